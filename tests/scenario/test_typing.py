"""What people type is read as they meant it, or asked about. A record is taken at its word."""

import json
import random

import pytest
import yaml
from test_fuzz import SEEDS, SOURCES, mutate
from test_loading import CLEAN

import zalp
from helpers import ROOT, cli, foot, save, script, shot, text_of
from zalp.scenario.loader import load_data
from zalp.scenario.rulesets import builtin


def outcome(text):
    """The clean data, or each diagnostic's code and place."""
    try:
        return zalp.loads(text).data
    except zalp.InputError as error:
        return [(found.code, found.line, found.column) for found in error.diagnostics]


def codes(text):
    found = outcome(text)
    return [code for code, _, _ in found] if isinstance(found, list) else []


def with_b(more):
    return CLEAN.replace("type: line-infantry", f"type: line-infantry, {more}")


@pytest.fixture(params=["as installed", "without libyaml"])
def _either_parser(request, monkeypatch):
    if request.param == "without libyaml":
        monkeypatch.setattr(yaml, "__with_libyaml__", False)


either_parser = pytest.mark.usefixtures("_either_parser")


@pytest.mark.parametrize(
    ("claim", "column"),
    [
        *[(claim, 19) for claim in ("", "~", "{}")],
        *[(f"{{casualties:{gap}}}", 23) for gap in ("", " ", " ~", " ''")],
        ("{hits: 8, casualties: }", 32),
        ("{units: {}}", 23),
        ("{units: {b: }}", 31),
        ("{units: {b: {models: }}}", 35),
        ("{hits: 8, facts: {range: }}", 40),
    ],
)
def test_a_gap_in_a_claim_is_an_error_at_its_key(claim, column):
    assert outcome(f"{CLEAN}        claims:\n{' ' * 18}A: {claim}\n") == [("empty-claim", 18, column)]


@either_parser
@pytest.mark.parametrize(
    "word",
    [
        *[
            "—",
            "–",
            "-",
            "--",
            "0",
            "nobody",
            "No one",
            "no officer",
            "N/A",
            "n.a.",
            "(none)",
            "None.",
            "' '",
            "'null'",
        ],
        *["без офицера", "Нет офицера", "офицера нет", "никого", "отсутствует", "н/д", "{en: none, ru: нет}"],
    ],
)
def test_ways_of_saying_that_there_is_no_officer(word):
    assert outcome(with_b(f"officer: {word}")) == outcome(with_b("officer: false"))
    assert outcome(text_of(script(b={"officer": "X"})).replace("X", word))["units"]["b"]["officer"] is False


@pytest.mark.parametrize(
    "word", ["?", "+", "2", "✓", "tbd", "убит", "Ozerov (killed)", "not yet", "не назначен", "flase"]
)
def test_a_doubtful_officer_is_a_question(word):
    assert codes(with_b(f"officer: {word}")) == ["officer-or-none"]
    assert outcome(with_b(f"officer: {{en: '{word}'}}"))["units"]["b"]["officer"] == {"en": word}


@pytest.mark.parametrize("name", ["Nolan", "Безбородко", "Нетребко", "Пален", "Captain N.", "A", "Officer", "Dr No"])
def test_a_name_is_a_name(name):
    assert outcome(with_b(f"officer: {name}"))["units"]["b"]["officer"] == name


@either_parser
@pytest.mark.parametrize("bare", ["officer", "officer , size: 12", "near_officer", "markers", "name: Foot, range"])
def test_a_key_alone_in_braces_is_a_question(bare):
    assert codes(with_b(bare)) == ["bare-key"]


@either_parser
@pytest.mark.parametrize("empty", ["name:", "name: ", "name:, officer:", "name : ~", "name:\n    "])
def test_a_key_with_only_its_colon_is_left_out(empty):
    assert outcome(with_b(empty)) == outcome(CLEAN)


def armies(*sides, playing=1):
    units = {f"u{n}": foot(side) for n, side in enumerate(sides)}
    return text_of({"units": units, "turns": [{"side": side} for side in sides[:playing]]})


@pytest.mark.parametrize(
    "pair",
    [
        *[
            "austria austrians",
            "austria autsria",
            "russia Russian-army",
            "france french",
            "britain british",
            "red reds",
        ],
        *["sweden swedes", "saxony saxons", "россия Русские", "пруссия пруссаки", "австрия австрийцы", "турция турки"],
        *["франция французы", "russia россия", "austria австрийцы", "синие синий"],
    ],
)
def test_two_names_for_one_side_are_a_question_unless_listed(pair):
    meant, slip = pair.split()
    for others, playing in (([], 1), (["hesse"], 1), (["hesse"], 3)):
        text = armies(meant, slip, *others, playing=playing)
        assert outcome(text) == [("similar-sides", 6, 11)]
        assert codes(f"{text}sides: {{{', '.join([meant, slip, *others])}}}") == []


@pytest.mark.parametrize(
    "sides",
    [
        *["russia prussia austria", "россия пруссия австрия", "green grey red", "sweden swiss saxony savoy spain"],
        *["ally-1 ally-2 ally-11", "corps-I corps-II corps-III", "hesse-kassel hesse-darmstadt hanover", "a e o u"],
        *["north south", "congress crown continentals", "poland portugal", "player1 player2"],
    ],
)
def test_different_sides_are_no_question(sides):
    for playing in (0, 1, 9):
        assert codes(armies(*sides.split(), playing=playing)) == []


def test_two_players_with_like_names_may_fight():
    assert codes(armies("Миша", "Маша", playing=2)) == []
    assert codes(CLEAN.replace("red", "Миша").replace("blue", "Маша")) == []


def test_a_lone_unit_of_a_third_side_that_never_plays_is_a_question_unless_listed():
    text = armies("russia", "ottomans", "turks", playing=2)
    assert outcome(text) == [("stray-side", 9, 11)]
    assert codes(text + "sides: {turks: }") == []


@pytest.mark.parametrize("officer", ["—", "nobody", "0", "?", "1", "убит", "Ar\u200enim", {"en": "none"}])
def test_a_record_s_data_is_not_read_afresh(officer):
    data = script(
        shot(claims={"A": {}, "B": {"units": {"b": {}}, "facts": {}}}),
        a={"officer": officer},
        others={"c": foot("reds"), "d": foot("green")},
        sides={"red": {}, "blue": {}},
    )
    assert load_data(data, builtin(), "record").data == {"format": 1, "script": "strict"} | data


def test_a_released_record_keeps_its_dash_of_an_officer_its_empty_claim_and_its_third_side():
    path = ROOT / "tests" / "records" / "format-1-taken-at-its-word.json"
    recorded = json.loads(path.read_text("utf-8"))["inputs"]["scenario"]
    assert recorded["units"]["fusiliers"]["officer"] == "—"
    assert load_data(recorded, builtin(), "record").data == recorded
    assert cli("verify", path).exit_code == 0


@either_parser
@pytest.mark.parametrize("seed", range(8))
def test_invisible_marks_and_odd_spaces_change_nothing(seed):
    rng = random.Random(seed)
    clean = CLEAN.replace("Йорк и ёлка", "Йорк # a comment").replace("b: {", "b: &b { ").replace("3]", "3 ] ")
    marks = "\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\u2066\ufeff\ufe0f\xad"
    typed = "".join(
        (rng.choice(" \xa0\u2002\u2009\u202f\u3000") if letter == " " else letter)
        + "".join(rng.choices(marks, k=rng.choice([0, 0, 0, 1, 2])))
        for letter in clean
    )
    assert outcome("\u200e\u200d" + typed) == zalp.loads(clean).data


def test_marks_that_a_text_needs_are_kept():
    title = "🏴\u200d☠\ufe0f 1\ufe0f\u20e3 می\u200cرود"
    assert outcome(CLEAN.replace("Йорк и ёлка", f"{title}\xa0#3"))["title"] == f"{title} #3"


@either_parser
def test_an_anchor_may_be_in_any_alphabet():
    units = outcome("units: {a: &линия {side: x, type: grenadiers}, b: {<<: *линия, models: 9}}\nturns: []")["units"]
    assert units["b"] == {"side": "x", "type": "grenadiers", "models": 9}


@either_parser
@pytest.mark.parametrize(
    ("text", "code"),
    [
        (CLEAN + 'description: "\\ud83d\\ude00"', "escape"),
        (CLEAN + 'description: "\\U00110000"', "escape"),
        (CLEAN + 'description: "\\UFFFFFFFF"', "escape"),
        (CLEAN + "description: &a.b text", "anchor"),
        (CLEAN + "description: *Bold* text", "anchor"),
        (CLEAN + "description: one\u2028two\nscript: strict", "control"),
        (with_b("officer"), "bare-key"),
        (with_b("markers"), "bare-key"),
        (with_b("officer: '?'"), "officer-or-none"),
        (CLEAN + "        claims: {A}", "empty-claim"),
        (CLEAN + "        claims: {A: {hits: }}", "empty-claim"),
        (armies("a", "b", "c", playing=2), "stray-side"),
    ],
    ids=lambda value: value[-20:],
)
def test_the_cause_is_told_in_both_languages(text, code, tmp_path):
    assert codes(text) == [code]
    english, russian = (cli("run", save(tmp_path, text), "--lang", lang) for lang in ("en", "ru"))
    assert english.exit_code == russian.exit_code == 2
    assert english.stderr != russian.stderr


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="needs libyaml to compare with")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_file_means_the_same_without_libyaml(seed, monkeypatch):
    rng = random.Random(seed)
    for _ in range(25):
        text = rng.choice([mutate(rng, rng.choice(SOURCES)), rng.choice(SOURCES), CLEAN])
        for _ in range(rng.choice([0, 1, 1, 2])):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice([*"\t\t\t??:-,#&*!|>%@\\\"'[]{}\n\r\x85 ", "\n\t", ": "]) + text[at:]
        with monkeypatch.context() as patch:
            patch.setattr(yaml, "__with_libyaml__", False)
            without = outcome(text)
        assert without == outcome(text), text


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="needs libyaml to compare with")
def test_the_built_in_wording_and_rules_mean_the_same_without_libyaml():
    for path in [*ROOT.glob("templates/**/*.yaml"), *ROOT.glob("runner/**/*.yaml")]:
        assert yaml.load(path.read_bytes(), yaml.BaseLoader) == yaml.load(path.read_bytes(), yaml.CBaseLoader), path
