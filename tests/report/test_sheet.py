"""The ruling sheet: what it says first, what it names, and what it never says."""

import random
import re
from hashlib import sha256

import pytest

import zalp
from generators import on_table, stated, with_special_rules
from helpers import SCENARIOS, cli, flat, play, script, shot
from zalp.scenario.rulesets import builtin

DISPUTES = sorted((SCENARIOS / "disputes").glob("*.yaml"))
KNOWN = {"near_officer": False}
LANGUAGES = pytest.mark.parametrize("lang", ["en", "ru"])


def text_of(ruling, lang="en"):
    return zalp.render(zalp.judge(ruling), lang=lang)


def sheet(*actions, lang="en", **options):
    """Without its title."""
    return flat(text_of(play(script(*actions, **options)), lang).split("\n\n", 1)[1])


def shipped(name, lang="en"):
    return flat(text_of(zalp.load(SCENARIOS / "disputes" / f"{name}.yaml"), lang).split("\n\n", 1)[1])


@LANGUAGES
@pytest.mark.parametrize("path", DISPUTES, ids=lambda path: path.stem)
def test_a_plain_ruling_is_short_and_has_no_key_or_id(path, lang):
    text = text_of(zalp.load(path), lang)
    assert len([word for word in text.split() if re.search(r"\w", word)]) <= 110
    ids = [*builtin().sources, *builtin().readings, *(key for key in builtin().data["types"] if "-" in key), "_"]
    assert [each for each in ids if each in text] == []


@pytest.mark.parametrize(
    ("name", "lang", "opening"),
    [
        (
            "twelve-dice-with-a-marker",
            "en",
            "Prussia is right: the musketeers, with 1 marker, must roll 6 dice, not 12.",
        ),
        ("twelve-dice-with-a-marker", "ru", "Права Пруссия: "),
        ("missed-officer-test", "en", "Roll the officer test for the fusiliers: two dice, needing 3 (97%)."),
        ("missed-officer-test", "ru", "Бросьте тест на выживание офицера за фузилёров"),
        ("twelve-or-twelve-and-a-half", "ru", 'Измерьте ещё раз. До 12" включительно: 3 потери'),
    ],
)
def test_it_begins_with_what_a_judge_says_aloud(name, lang, opening):
    assert shipped(name, lang).startswith(opening)


@pytest.mark.parametrize(("written", "other"), [(12, 12.5), (12.5, 12)])
def test_the_nearer_range_comes_first_whoever_wrote_the_file(written, other):
    # Six hits remove three models at short range, and two at long.
    claims = {"Near": {"casualties": 3, "facts": {"range": 12}}, "Far": {"casualties": 2, "facts": {"range": 12.5}}}
    text = sheet(shot(6, range=written, cover="none", claims=claims))
    assert text.startswith('Measure again. Up to 12": 3 casualties. Near is right. Beyond: 2 casualties. Far is right.')


def test_two_boundaries_between_the_versions_are_not_passed_off_as_one():
    text = sheet(shot(6, cover="none", claims={"A": {"casualties": 3}, "B": {"illegal": True, "facts": {"range": 19}}}))
    assert text.startswith('Check first: what B says (range 19").')
    assert "Up to" not in text


def test_a_fact_that_the_parties_only_disagree_on_is_checked_before_any_outcome_is_given():
    claims = {"A": {"facts": {"cover": "none"}}, "B": {"facts": {"cover": "hard"}}}
    assert sheet(shot(6, cover="none", claims=claims)).startswith("Check first: what B says (hard cover).")


def test_a_verdict_that_another_reading_reverses_says_so_at_once():
    rally = {"action": "rally", "dice": {"rally": 2}, "claims": {"A": {"rally": "fail"}}}
    text = sheet(rally, a=KNOWN | {"markers": 1})
    assert text.startswith("As the rules are read here, A is wrong")
    assert "Under the other reading" in text


def test_a_verdict_that_an_assumption_could_unsettle_says_so_at_once():
    # A 5 fails the order test by one, and the officer would add one.
    text = sheet(shot(dice={"order": 5}, claims={"A": {"order": "fail"}}))
    assert text.startswith("On the facts as given and assumed, A is right")


def test_every_fact_that_it_ruled_on_is_named():
    rules = {
        "traits": {"veteran": {"add": {"discipline": 1}}},
        "special": {"mist": {"when": {"given": "fog"}, "add": {"hit": -1}}},
    }
    a = {"type": "grenadiers", "models": 6, "formation": "close", "traits": ["veteran"], "modifier": 1}
    text = sheet(
        shot(2, cover="light", modifier=-1, given=["fog"]), a=a, b={"officer": True, "formation": "column"}, rules=rules
    )
    facts = text.partition("Facts")[2]
    assert "A: grenadiers, 6 of 12 models, close order, 1 marker (permanent), veteran" in facts
    assert "B: line infantry, 12 models, column, no markers, with the officer" in facts
    for words in (
        'range 10"',
        "light cover",
        "−1 to hit",
        "“fog”",
        "special rule “mist”",
        "the unit's +1",
        "b in the arc",
    ):
        assert words in facts


@pytest.mark.parametrize(
    ("distance", "warning"),
    [(11, None), (11.5, 'ends at 12"'), (12, 'ends at 12"'), (12.5, 'ends at 12"'),
     (15, None), (18, 'limit is 18"'), (18.25, 'limit is 18"'), (20, None)],
)  # fmt: skip
def test_a_range_on_a_boundary_gets_a_warning(distance, warning):
    found = re.search(r"On the boundary: .*?Measure", sheet(shot(0, range=distance)))
    assert warning in found[0] if warning else not found


def test_a_special_rules_range_is_a_boundary_too():
    rules = {"special": {"canister": {"when": {"range": {"at_most": 6}}, "add": {"hit": 1}}}}
    assert 'a special rule turns at 6"' in sheet(shot(0, range=6.25), rules=rules)


def test_a_table_has_only_the_units_that_changed():
    assert "Markers" not in shipped("activated-twice")
    rows = text_of(play(script(shot(4), shot(0)))).partition("The units now")[2].split("\n\n")[0].splitlines()[2:]
    assert [(row.split()[0], "10 of 12" in row) for row in rows] == [("b", True)]


def test_the_printed_text_hashes_to_the_printed_faces():
    text = sheet({"action": "fire", "target": "b", "range": 9}, seed="Кунерсдорф")
    rolls = re.findall(r"(zalp1\S+) → ([1-6](?: [1-6])*)", text)
    assert rolls[0][0] == "zalp1|Кунерсдорф|1|a|a|order|0"
    for hashed, faces in rolls:
        expected = [str(byte % 6 + 1) for byte in sha256(hashed.encode()).digest() if byte < 252]
        assert faces.split() == expected[: len(faces.split())]


@LANGUAGES
def test_outcomes_in_place_of_dice_imply_no_dice_and_no_distance(lang):
    action = {"action": "fire", "target": "b", "range": "short", "cover": "none", "claims": {"A": {"casualties": 2}}}
    text = sheet(action | {"dice": {"order": "pass", "fire": {"casualties": 2}, "morale": "fail"}}, b=KNOWN, lang=lang)
    assert {"en": "rests on the outcome as reported", "ru": "итог со слов игроков"}[lang] in text
    assert not re.search(r'\d"|\d\+|\d (hit|dice|попадан|кубик)', text)


@pytest.mark.parametrize(
    ("written", "claimed", "verdict"),
    [("short", 10, "open"), ("short", 13, "overruled"), (12, "short", "upheld"), (12, "long", "overruled")],
)
def test_a_band_refutes_only_a_distance_outside_it(written, claimed, verdict):
    (claim,) = zalp.judge(play(script(shot(0, range=written, claims={"A": {"range": claimed}})))).claims
    assert claim.verdict == verdict


def test_a_slip_in_notes_is_never_called_allowed():
    text = sheet(shot(4, "volley", claims={"A": {"illegal": True}}), script="notes")
    assert text.startswith("A is right: played as noted, but against the rules")
    assert "is allowed" not in text


def test_an_unnoted_roll_is_never_called_firm():
    text = sheet({"action": "fire", "target": "b", "range": 9, "cover": "none", "dice": {"order": 9}}, script="notes")
    assert "nobody noted" in text
    assert "No other reading" not in text


def test_the_full_working_is_there_when_asked_for():
    path = DISPUTES[3]
    assert "6 6 6 6 5 5 5 5 | 4 3 2 1" in cli("judge", path, "--working").stdout
    assert "fire.hit" in cli("judge", path, "--format", "html").stdout.partition("<details")[2]


@pytest.mark.parametrize("seed", range(12))
def test_any_game_gets_a_sheet_without_ids(seed):
    rng = random.Random(seed)
    game = on_table(rng, 2) if seed % 3 == 0 else with_special_rules(rng, stated(rng, turns=2), seed % 3 * 2)
    ruling = zalp.judge(play(game, seed=seed))
    for lang in ("en", "ru"):
        text = zalp.render(ruling, lang=lang).partition("SHA-256")[0]
        assert [rule for rule in builtin().sources if rule in text] == []
