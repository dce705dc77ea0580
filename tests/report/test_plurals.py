import pytest

from zalp.report.rendering.phrasebook import Phrasebook
from zalp.report.rendering.plurals import cldr_rule, plural_rule


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_built_in_rules_are_cldrs(lang):
    assert list(map(plural_rule(lang), range(1200))) == list(map(cldr_rule(lang), range(1200)))


@pytest.mark.parametrize(
    ("lang", "forms", "expected"),
    [
        ("pl", "model|modele|modeli", ["0 modeli", "1 model", "2 modele", "21 modeli", "22 modele"]),
        ("fr", "figurine|figurines", ["0 figurine", "1 figurine", "2 figurines", "21 figurines", "22 figurines"]),
        ("qq", "x|xs", ["0 xs", "1 x", "2 xs", "21 xs", "22 xs"]),
    ],
)
def test_an_added_language_has_its_own_rule(lang, forms, expected, tmp_path):
    (tmp_path / lang).mkdir()
    (tmp_path / lang / "words.yaml").write_text(f"model: {forms}")
    phrases = Phrasebook(lang, tmp_path)
    assert [phrases.count(number, "model") for number in (0, 1, 2, 21, 22)] == expected
    assert phrases.count(0, "hit") == "0 hits"
