"""Outcomes in place of dice, and games from notes."""

import json
import os
import random
import re
from fractions import Fraction

import pytest

import zalp
from helpers import SCENARIOS, cli, flat, foot, pick, play, record_of, result, save, script, text_of

CLUB_NIGHT = SCENARIOS / "club-night.yaml"
PASSES = {"order": "pass"}


def fire(lost=None, at=10, **dice):
    rolls = ({} if lost is None else {"fire": {"casualties": lost}}) | dice
    return {"action": "fire", "target": "b"} | ({"range": at} if at else {}) | ({"dice": rolls} if rolls else {})


def notes(*actions, **options):
    return script(*actions, script="notes", **options)


def codes(data):
    with pytest.raises(zalp.InputError) as caught:
        zalp.loads(text_of(data))
    return [each.code for each in caught.value.diagnostics]


@pytest.mark.parametrize(("morale", "markers", "retreated"), [("pass", 0, 0), ("fail", 1, 0), ("collapse", 2, 3)])
def test_an_outcome_does_what_its_dice_would(morale, markers, retreated):
    found = result(fire(2, morale=morale))
    assert pick(found["units"]["b"], "models", "markers", "retreated") == (10, markers, retreated)
    assert "hits" not in found


@pytest.mark.parametrize(
    ("action", "options", "rule"),
    [
        (fire(7), {}, "fire.casualties"),  # 12 dice, 2 hits a model
        (fire(5, "long"), {}, "fire.casualties"),  # 3 hits a model
        (fire(3), {"b": {"models": 2, "size": 2}}, "fire.casualties"),
        (fire(6, morale="pass"), {}, "morale.test"),  # 12 - 6 - 1 is 5
        (fire(1, morale="collapse"), {"b": {"discipline": 2}}, "morale.test"),  # 2 - 1 + 2 is 3
        ({"action": "rally", "dice": {"rally": "panic"}}, {"a": {"markers": 1, "discipline": 2}}, "rally.test"),
    ],
)
def test_an_outcome_that_no_roll_could_give_is_illegal_and_changes_nothing(action, options, rule):
    played = play(script(action, **options))
    assert played.steps[0].result["illegal"] == rule
    assert played.state == played.start


def test_any_game_ends_the_same_when_told_by_its_outcomes():
    words = {"morale": ("collapse", "fail", "pass"), "rally": ("panic", "fail", "pass"), "order": ("", "fail", "pass")}
    words["officer"] = ("", "falls", "survives")
    for seed in range(40):
        chance = random.Random(seed)
        data = script(a={"officer": True}, b={"officer": True}) | {"script": "adaptive", "turns": []}
        for unit, side, target in [("a", "red", "b"), ("b", "blue", "a")] * 4:
            action = {"action": chance.choice(["fire", "attack"]), "target": target, "range": chance.randint(1, 6)}
            data["turns"].append({"side": side, "actions": [{"unit": unit} | action]})
        rolled = play(data, seed)
        for step in rolled.steps:
            told = {
                ask.key: words[ask.roll][throw.outcome] if ask.need is None else {"casualties": throw.outcome}
                for ask, throw in step.dice.rolls
            }
            data["turns"][step.turn.number]["actions"][0]["dice"] = told
        retold = play(data)
        assert (retold.state, retold.findings) == (rolled.state, [])


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("command", ["run", "judge"])
def test_no_page_shows_dice_or_a_distance_that_was_not_given(command, lang, tmp_path):
    game = save(tmp_path, script(fire(2, "long", morale="fail", officer="survives"), b={"officer": True}))
    page = cli(command, game, "--lang", lang, "--format", "html").stdout
    assert not re.search(r'class="die |\d+ (?:hits?|попадани\w+)\b(?! a | to | на )|12[.,]01|None|players rolled', page)
    rolls = json.loads(cli(command, game, "--format", "json").stdout)["inputs"]["rolls"]
    assert not any(roll.keys() & {"score", "faces"} for roll in rolls)


def test_a_band_is_the_range_of_the_result():
    assert pick(result(fire(1, "long", morale="pass")), "range", "hits_per_model") == ("long", 3)
    assert pick(result(fire(1, "short", morale="pass")), "range", "hits_per_model") == ("short", 2)
    assert result(fire(0, "long"), a={"type": "skirmishers"})["illegal"] == "fire.range"
    assert codes(script({"action": "attack", "target": "b", "range": "short"})) == ["band-in-attack"]


def test_a_rule_about_the_range_holds_for_a_band_only_if_it_holds_for_all_of_it():
    def need(over):
        rules = {"special": {"far": {"when": {"range": {"over": over}}, "add": {"hit": -1}}}}
        return result(fire(0, "long"), rules=rules)["need"]

    assert (need(12), need(15)) == (6, 5)


def test_a_judge_leaves_open_what_only_the_dice_could_say():
    claims = {"A": {"hits": 4}, "B": {"casualties": 2}, "C": {"casualties": 1, "facts": {"cover": "hard"}}}
    ruling = zalp.judge(play(script(fire(2, morale="pass") | {"claims": claims})))
    assert [claim.verdict for claim in ruling.claims] == ["open"] * 3
    del claims["C"]
    ruling = zalp.judge(play(script(fire(2, morale="pass") | {"claims": claims})))
    assert [claim.verdict for claim in ruling.claims] == ["open", "upheld"]


def test_odds_take_an_outcome_as_given_and_roll_the_rest():
    odds = zalp.odds(zalp.loads(text_of(script(fire(2, **PASSES)))))
    assert odds.shares("models", "b") == {10: 1}
    assert odds.shares("status", "b")["steady"] == Fraction(15, 36)  # 8 or more


def test_notes_roll_nothing_whatever_the_seed_and_list_what_they_assumed():
    data = notes(fire(at=None), b={"officer": True})
    played = play(data, seed=1)
    assert (played.status, played.state[1]) == ("complete", played.start[1])
    assumed = {each["key"] for each in record_of(data)["steps"][0]["events"] if each["event"] == "assumed"}
    assert {"order", "range", "roll"} <= assumed
    assert "range" not in played.steps[0].result


@pytest.mark.parametrize(
    ("actions", "options", "rule", "models"),
    [
        ([fire(1) | {"action": "volley"}], {}, "volley.formation", 11),
        ([fire(1, 30)], {}, "fire.range", 11),
        ([fire(1)], {"a": {"type": "heavy-cavalry"}}, "fire.range", 11),
        ([fire(1), fire(2)], {}, "turn.once", 9),
        ([fire(1)], {"a": {"markers": 2}}, "rally.compulsory", 11),
        ([fire(4)], {"a": {"markers": 1}}, "fire.casualties", 8),
        ([fire(fire=[6] * 8)], {"a": {"markers": 1}}, "fire.dice", 8),
        ([fire(1) | {"cover": "hidden"}], {}, "cover.hidden", 11),
        (
            [{"action": "attack", "target": "b", "range": 9, "dice": {"fight": {"casualties": 1}}}],
            {},
            "attack.reach",
            11,
        ),
        ([{"action": "move", "distance": 9}], {}, "move.distance", 12),
        ([{"action": "rally"}], {}, "rally.who", 12),
    ],
)
def test_a_slip_is_played_as_noted_and_is_no_finding(actions, options, rule, models):
    data = notes(*actions, **options)
    record = record_of(data)
    assert ([slip["rule"] for slip in record["slips"]], record["findings"]) == ([rule], [])
    assert record["units"]["b"]["models"] == models
    for lang in ("en", "ru"):
        assert re.search(rf"¹ [^¹]+\({re.escape(rule)}°?\)\. \w", flat(zalp.render(play(data), lang=lang)))


@pytest.mark.parametrize("kind", ["notes", "strict"])
@pytest.mark.parametrize(
    ("word", "target", "markers"),
    [
        ("broke", {}, 2),
        ("broke", {"markers": 1}, 2),
        ("routed", {"markers": 1}, 3),
        ("routed", {"markers": 2, "models": 8}, 3),  # by the half-strength marker, before any test
    ],
)
def test_a_state_stands_for_whatever_test_brings_it_about(kind, word, target, markers):
    played = play(
        script(b=target, script=kind) | {"turns": [{"side": "red", "actions": [f"a fire b 9, lost 2, {word}"]}]}
    )
    assert (played.state[1].markers, played.findings, played.slips) == (markers, [], [])


def test_no_seed_is_found_for_what_notes_never_roll(tmp_path):
    assert cli("find", save(tmp_path, notes(fire() | {"expect": {"casualties": 1}}))).exit_code == 1


def test_a_needless_morale_test_is_a_slip_whose_marker_stays():
    record = record_of(notes(fire(0, morale="fail")))
    assert (record["slips"][0]["rule"], record["units"]["b"]["markers"], record["findings"]) == ("morale.test", 1, [])


def test_a_claim_that_a_slip_was_illegal_is_upheld():
    action = fire(1) | {"action": "volley", "claims": {"A": {"illegal": True}}}
    assert zalp.judge(play(notes(action))).claims[0].verdict == "upheld"


def test_notes_that_contradict_themselves_get_every_question_at_once(tmp_path):
    data = notes(fire(3), b={"models": 2, "size": 2}, others={"c": foot("blue", markers=3)})
    data["turns"] += [
        {"side": "blue", "actions": ["c move", "b fire a, lost 1"]},
        {"side": "red", "actions": ["a fire c"]},
    ]
    done = cli("check", save(tmp_path, data))
    played = play(data)
    assert [(each.kind, each.step.number) for each in played.findings] == [("question", n) for n in (1, 2, 4)]
    assert (played.status, played.state[0].models, done.exit_code) == ("complete", 11, 1)
    assert all(f"game.yaml:{each.line}" in done.stdout for each in played.findings)


def test_the_club_game_is_short_to_write_and_has_two_slips(tmp_path):
    played = zalp.replay(zalp.load(CLUB_NIGHT))
    turns = re.search(r"^turns:.*?(?=^expect:)", CLUB_NIGHT.read_text("utf-8"), re.S | re.M)[0]
    assert (len(played.scenario.musters), played.turns[-1].round, played.findings) == (12, 8, [])
    assert len(played.steps) >= 70
    assert len(turns) < 40 * len(played.steps)
    assert [slip.refused.rule for slip in played.slips] == ["volley.formation", "rally.compulsory"]
    assert zalp.verify(save(tmp_path, zalp.render(played, "json"), "night.json")).verdict == "consistent"


def scrambled(seed):
    """Notes written at random, on a table for half the seeds."""
    choose, on_table = random.Random(seed).choice, seed % 4 > 1
    places = {"a": [20, 5], "b": None, "c": [20, 17], "d": [34, 16]}
    units = {key: foot("red" if key < "c" else "blue", officer=True) for key in places}
    units["b"] |= {"type": choose(["light-cavalry", "light-artillery"]), "reserve": True}
    units = {key: unit | ({"at": places[key]} if on_table and places[key] else {}) for key, unit in units.items()}

    def line():
        target, test = choose("abcd"), choose(["morale ok", "morale failed", "broke", "routed"])
        clash = f"{choose(['fire', 'volley', 'skirmish', 'charge'])} {target}, lost {choose(range(1, 8))}, {test}"
        met = f"charge {target}, {choose(['evade', 'counter-charge'])} ok"
        march = f"move towards {target}" if on_table else "move"
        others = [
            met,
            march,
            "rally panic",
            "enter",
            "enter",
            "leave",
            "reform square",
            "adjust models 3",
            "morale failed",
        ]
        return f"{choose('abcd')} {choose([clash] * 4 + others)}"

    turns = [{"side": side, "actions": [line(), line()]} for side in ["red", "blue"] * 4]
    table = {"table": {"size": [44, 22], "terrain": [{"type": "hill", "area": [[1, 1], [9, 1], [9, 9]]}]}}
    return {"script": "notes", "units": units, "turns": turns, "victory": [{"left": "each-unit"}]} | (
        table if on_table else {}
    )


@pytest.mark.parametrize("seed", range(16 * int(os.environ.get("ZALP_FUZZ", "1"))))
def test_scrambled_notes_never_stop_and_their_records_verify(seed, tmp_path):
    rules = SCENARIOS / "overlays" / "club.yaml" if seed % 2 else None
    played = zalp.replay(zalp.load(save(tmp_path, scrambled(seed)), rules=rules))
    assert (played.status, len(played.steps)) == ("complete", 16)
    lang = ("en", "ru", "en")[seed % 3]
    assert "None" not in zalp.render(played, "html", lang=lang) + zalp.render(zalp.judge(played), lang=lang)
    assert zalp.verify(save(tmp_path, zalp.render(played, "json"), "game.json")).verdict == "consistent"
