import json
import random
import subprocess
import sys
from collections import Counter

import pytest
from declined import labelled, marks

import zalp
from helpers import cli, foot, play, record_of, save, script, shot, text_of
from zalp.report.grammar import english, russian
from zalp.report.grammar.declension import decline
from zalp.report.grammar.name import CASES, Gender, Kind
from zalp.report.rendering.phrasebook import phrasebook
from zalp.report.wording.names import Names

TIMARIOTS = ["тимариоты", "тимариотов", "тимариотам", "тимариотов", "тимариотами", "тимариотах"]


def names(lang, **options):
    return Names(zalp.loads(text_of(script(**options))), phrasebook(lang))


def cases(name):
    return [getattr(name, case) for case in CASES]


def test_every_name_that_the_rules_were_fitted_to():
    assert [each for each in marks("tuning") if each[1] != "right"] == []


def test_other_names_are_nearly_all_right_and_the_rest_not_misdeclined():
    found = Counter(mark for _, mark, _ in marks("held-out"))
    assert found["right"] >= 0.95 * found.total()
    assert not found["wrong"]


@pytest.mark.parametrize(
    "name",
    ["Musketeers", "Два орудия", "3 пушки", "Вперёд!", "А", "рота1", "Шмыгуны", "«Ура»", "ГВАРДИЯ", "Рота, стой"],
)
def test_a_doubtful_name_is_quoted_after_a_noun(name):
    quoted = name if name[0] == "«" else f"«{name}»"
    unit = names("ru", a={"name": name}).unit("a")
    assert (unit.dat, unit.agree("отошёл")) == (f"отряду {quoted}", "отошёл")


def test_the_noun_fits_what_is_named():
    found = names("ru", a={"type": "light-artillery", "officer": "Smith"})
    assert (found.unit("a").ins, found.unit("a").agree("дал")) == ("орудием «a»", "дало")
    assert (found.side("red").acc, found.officer("red").gen) == ("сторону «Red»", "офицера «Smith»")
    assert (found.side("red"), found.officer("red"), found.officer("blue").ins) == ("Red", "Smith", "офицером")


def test_any_jumble_of_words_is_declined_or_quoted_and_keeps_its_nominative():
    rng = random.Random(14)
    words = [word for written, *_ in labelled("tuning") for word in written.split()] + ["-", "и", "а-", "ё", "1-", "."]
    for _ in range(600):
        name = " ".join(rng.choices(words, k=rng.randint(1, 4)))
        if forms := decline(name, rng.choice(list(Kind))):
            assert forms.cases[0].lower() == name.lower()
            assert {len(form.split()) for form in forms.cases} == {len(name.split())}


@pytest.mark.parametrize(
    "forms",
    [
        "открыл открыла открыло открыли",
        "собрался собралась собралось собрались",
        "отошёл отошла отошло отошли",
        "понёс понесла понесло понесли",
        "пронёсся пронеслась пронеслось пронеслись",
        "смог смогла смогло смогли",
        "полёг полегла полегло полегли",
        "настиг настигла настигло настигли",
        "разбит разбита разбито разбиты",
        "уничтожен уничтожена уничтожено уничтожены",
        "окружён окружена окружено окружены",
        "разбитый разбитая разбитое разбитые",
        "бежавший бежавшая бежавшее бежавшие",
        "должен должна должно должны",
    ],
)
def test_russian_agreement(forms):
    assert [russian.agreeing(forms.split()[0], gender) for gender in Gender] == forms.split()


@pytest.mark.parametrize(
    ("preposition", "words", "expected"),
    [
        ("с", "стрелками", "со стрелками"),
        ("с", "2-й ротой", "со 2-й ротой"),
        ("с", "сипахами", "с сипахами"),
        ("К", "второй роте", "Ко второй роте"),
        ("к", "12-й роте", "к 12-й роте"),
        ("в", "взводе", "во взводе"),
        ("о", "орудии", "об орудии"),
        ("у", "их", "у них"),
        ("навстречу", "им", "навстречу им"),
    ],
)
def test_russian_prepositions(preposition, words, expected):
    assert russian.after(words, preposition) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("The hussars", "the hussars were they their the hussars'"),
        ("Riflemen", "the Riflemen were they their the Riflemen's"),
        ("2nd Company", "the 2nd Company was it its the 2nd Company's"),
        ("Company B", "Company B was it its Company B's"),
        ("Platov's Cossacks", "Platov's Cossacks were they their Platov's Cossacks'"),
        ("Regiment of Guards", "the Regiment of Guards was it its the Regiment of Guards's"),
        ("Musketeers 2", "Musketeers 2 were they their Musketeers 2's"),
        ("The Azov foot", "the Azov foot were they their the Azov foot's"),
        ("Itzenplitz", "Itzenplitz was it its Itzenplitz's"),
    ],
)
def test_english_articles_number_and_pronouns(name, expected):
    unit = names("en", a={"name": name}).unit("a")
    assert " ".join([unit, unit.agree("was"), unit.they, unit.their, unit.possessive]) == expected


def test_english_verbs_and_places():
    assert [english.agreeing(verb, Gender.PLURAL) for verb in ("fires", "tries", "passes", "has", "loses")] == [
        *("fire", "try", "pass", "have", "lose")
    ]
    assert [english.where(f"the {place}") for place in ("beech wood", "hill", "ford")] == [
        *("in the beech wood", "on the hill", "at the ford")
    ]


def test_namesakes_are_told_apart_by_side_or_else_by_id():
    name = {"name": {"en": "Musketeers", "ru": "Мушкетёры"}}
    sides = {"blue": {"name": {"en": "Austria", "ru": "Австрия"}}}
    both = [names(lang, a=name, b=name, others={"c": foot("red", **name)}, sides=sides) for lang in ("en", "ru")]
    assert [both[0].unit(unit) for unit in "abc"] == [
        "the Musketeers (a)",
        "Austria's Musketeers",
        "the Musketeers (c)",
    ]
    assert [both[1].unit(unit).dat for unit in "ab"] == ["мушкетёрам (a)", "мушкетёрам Австрии"]


def test_an_authors_forms_are_used_and_survive_in_a_record(tmp_path):
    grammar = {"Тимариоты": {"род": "множественное", "падежи": TIMARIOTS}, "The Sipah": {"gender": "plural"}}
    options = {"b": {"name": {"en": "The Sipah", "ru": "Тимариоты"}}, "grammar": grammar}
    assert cases(names("ru", **options).unit("b")) == TIMARIOTS
    assert names("en", **options).unit("b").they == "they"
    record = record_of(script(shot(4), **options))
    assert record["inputs"]["scenario"]["grammar"]["Тимариоты"] == {"gender": "plural", "cases": TIMARIOTS}
    assert zalp.verify(save(tmp_path, json.dumps(record), "record.json")).verdict == "consistent"


@pytest.mark.parametrize(
    ("grammar", "message"),
    [
        ({"Тимароты": {"gender": "plural"}}, 'Did you mean "Тимариоты"'),
        ({"Тимариоты": {"cases": TIMARIOTS}}, "gender"),
        ({"Тимариоты": {"gender": "plural", "cases": TIMARIOTS[:5]}}, "at least 6"),
    ],
)
def test_faulty_forms_are_refused(grammar, message, tmp_path):
    refused = cli("run", save(tmp_path, script(b={"name": "Тимариоты"}, grammar=grammar)))
    assert (refused.exit_code, message in refused.stderr) == (2, True), refused.stderr


def test_a_users_phrase_gets_the_bare_name_as_ever_and_its_forms(tmp_path):
    (tmp_path / "ru").mkdir()
    phrase = "Отряд {{ unit }}: {{ unit.they }} {{ unit.agree('шёл') }} {{ target.dat|after('к') }}."
    save(tmp_path, {"fire": phrase}, "ru/story.yaml")
    played = play(script(shot(), a={"name": "Лёгкая рота"}, b={"name": "2-й полк"}))
    assert "Отряд «Лёгкая рота»: она шла ко 2-му полку." in zalp.render(played, lang="ru", templates=tmp_path)


@pytest.mark.parametrize(("lang", "name", "loaded"), [("en", "Егеря", False), ("ru", "A", False), ("ru", "Рота", True)])
def test_the_dictionary_is_loaded_only_for_russian_names(lang, name, loaded, tmp_path):
    game = save(tmp_path, script(shot(4), a={"name": name}))
    code = "import sys, zalp; zalp.render(zalp.replay(zalp.load(sys.argv[1])), lang=sys.argv[2]); print(*sys.modules)"
    assert ("pymorphy3" in subprocess.check_output([sys.executable, "-c", code, game, lang], text=True)) == loaded
