"""Dice, findings and the two kinds of script."""

from fractions import Fraction
from hashlib import sha256

import pytest

import zalp
from helpers import cli_json, flat, foot, pick, play, record_of, result, save, script, shot, text_of
from zalp.play.dice import seeded_faces

FIRE = {"action": "fire", "target": "b", "range": 10}


def kinds(played):
    return [finding.kind for finding in played.findings]


def rolls(played):
    return {(step.turn.id, ask.key): throw.faces for step in played.steps for ask, throw in step.dice.rolls}


def test_seeded_dice_are_pinned():
    data = {
        "seed": 1757,
        "units": {"musketeers": foot("p", discipline=9), "b": foot("a")},
        "turns": [{"side": "p", "actions": [FIRE | {"unit": "musketeers"}]}],
    }
    assert rolls(play(data))["1", "fire"] == (2, 2, 1, 3, 5, 1, 2, 5, 1, 5, 1, 3)


def test_long_rolls_continue_into_further_blocks_and_skip_biased_bytes():
    text = "zalp1|зерно|1|а|б|fire|"
    stream = b"".join(sha256(f"{text}{block}".encode()).digest() for block in range(8))
    assert max(stream[:200]) >= 252
    assert list(seeded_faces(text.encode(), 200)) == [byte % 6 + 1 for byte in stream if byte < 252][:200]


def test_a_seed_is_text():
    rest = text_of(script({"action": "move"}))
    for seed in ("010", "no", "3:1", "1.50"):
        digest = sha256(f"zalp1|{seed}|1|a|a|order|0".encode()).digest()
        played = zalp.replay(zalp.loads(f"seed: {seed}\n{rest}"))
        assert list(rolls(played)["1", "order"]) == [byte % 6 + 1 for byte in digest if byte < 252][:2]


def test_a_turn_with_an_id_keeps_its_dice_when_another_is_inserted():
    data = script(FIRE, a={"discipline": 9}, seed=5)
    data["turns"][0]["id"] = "assault"
    before = rolls(play(data))
    data["turns"].insert(0, {"side": "blue", "actions": [{"unit": "b", "action": "move"}]})
    assert before.items() <= rolls(play(data)).items()


@pytest.mark.parametrize(
    ("dice", "seed", "source"), [({}, None, "assumed"), ({"morale": 7}, 1, "assumed"), ({}, 1, "seeded")]
)
def test_when_an_order_test_is_assumed(dice, seed, source):
    assert play(script(FIRE | {"dice": dice}), seed).steps[0].dice.rolls[0][1].source == source


def test_without_a_seed_the_replay_waits_and_says_what_for():
    played = play(
        script(shot(4, dice={}, expect={"casualties": 2, "units": {"b": {"models": 10}, "a": {"markers": 0}}}))
    )
    assert (played.status, played.findings) == ("waiting", [])
    # 2d6 - 2 needs an 8: 15 throws in 36.
    assert "the morale test for b, on two dice. It passes on 8 or more, a chance of 42%" in flat(zalp.render(played))


@pytest.mark.parametrize(
    "actions",
    [
        [shot(4, dice={}, expect={"morale": "pass"})],
        [shot(4, dice={}, expect={"units": {"b": {"markers": 0}}})],
        [FIRE | {"expect": {"units": {"b": {"models": 12}}}}],
        [shot(4, dice={}), {"action": "adjust", "set": {"markers": 1}}],
    ],
)
def test_a_missing_roll_is_a_finding_only_when_something_depends_on_it(actions):
    played = play(script(*actions))
    assert (played.status, kinds(played), len(played.steps)) == ("waiting", ["missing-roll"], 1)


def test_play_goes_on_after_a_mismatch_and_an_uncalled_roll():
    played = play(script(shot(1, expect={"hits": 2, "total": 6}), {"action": "adjust", "set": {"markers": 1}}))
    assert (played.status, kinds(played)) == ("complete", ["mismatch", "mismatch", "uncalled-roll"])


def test_an_illegal_action_stops_the_replay_unless_expected():
    played = play(script(shot(range=19), shot()))
    assert (played.status, kinds(played), len(played.steps)) == ("stopped", ["illegal"], 1)
    assert kinds(play(script(shot(range=19, expect={"illegal": "fire.arc"})))) == ["illegal"]
    assert play(script(shot(range=19, expect={"illegal": "fire.range"}), shot(2))).findings == []


def test_a_neglected_rally_is_illegal_only_once_a_new_turn_starts():
    data = script(a={"markers": 2})
    assert play(data).findings == []
    data["turns"].append({"side": "blue", "actions": []})
    assert pick(record_of(data)["findings"][0], "kind", "rule", "unit") == ("illegal", "rally.compulsory", "a")


def test_an_adaptive_script_rallies_and_lets_orders_lapse():
    others = {"idle": foot("red", markers=2), "far": foot("red")}
    data = script(FIRE, FIRE | {"unit": "far", "range": 30}, a={"markers": 2}, others=others, script="adaptive", seed=3)
    record = record_of(data)
    assert [pick(step, "unit", "action") for step in record["steps"]] == [
        ("a", "rally"),
        ("far", "fire"),
        ("idle", "rally"),
    ]
    assert (record["steps"][1]["result"]["illegal"], record["findings"], record["status"]) == (
        "fire.range",
        [],
        "complete",
    )


def test_a_failed_order_has_no_shot_in_its_result():
    assert result(FIRE | {"dice": {"order": 5}}).keys() == {"illegal", "order", "officer", "morale", "units"}


def test_every_event_names_its_rule_and_basis():
    record = record_of(script(shot(4, "volley", range=15), a={"formation": "close"}))
    bases = {event["rule"]: event["basis"] for event in record["steps"][0]["events"]}
    assert pick(bases, "order.test", "volley.range", "fire.hit") == ("supplement", "reading", "book")


def test_only_defaults_that_were_relied_on_are_assumptions():
    def assumed(action, **options):
        events = record_of(script(action, **options))["steps"][0]["events"]
        return {event["key"] for event in events if event["event"] == "assumed"}

    stated = shot(0, dice={"order": 7}, cover="none")
    assert assumed(stated, a={"near_officer": False}) == set()
    assert assumed(shot(0, "volley", dice={}), a={"formation": "close"}) == {
        "order",
        "cover",
        "in_arc",
        "nearest",
        "near_officer",
    }


@pytest.mark.parametrize("action", ["fire", "volley", "attack", "reform"])
def test_a_failed_order_needs_no_particulars(action):
    assert result({"action": action, "dice": {"order": 4}}, a={"formation": "close"})["order"] == "fail"
    with pytest.raises(zalp.InputError, match="this order passed its test"):
        play(script({"action": action, "dice": {"order": 6}}, a={"formation": "close"}))
    with pytest.raises(zalp.InputError, match="is missing here"):
        play(script({"action": action}))


def test_a_failed_move_on_a_table_needs_no_destination():
    table = {"table": {"size": [48, 48]}, "a": {"at": [10, 10]}, "b": {"at": [30, 30]}}
    assert result({"action": "move", "dice": {"order": [1, 1]}}, **table)["order"] == "fail"


def test_odds_roll_the_order_test_although_other_dice_are_recorded(tmp_path):
    game = save(tmp_path, script({"action": "fire", "target": "b", "range": 9, "dice": {"morale": 7}}))
    # The order fails 10 times in 36; otherwise it takes fewer than two hits in twelve dice.
    unhurt = Fraction(10, 36) + Fraction(26, 36) * Fraction(2**12 + 12 * 2**11, 3**12)
    assert Fraction(cli_json("odds", game)["units"]["b"]["models"]["12"]) == unhurt
    assert abs(cli_json("simulate", game, "-n", 2000)["units"]["b"]["models"]["12"] / 2000 - unhurt) < 0.04
