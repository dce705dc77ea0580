import pytest

from helpers import foot, pick, play, result, script, shot

AFTER = {"readings": {"half-strength-marker": "after-morale"}}


def state(ruled, unit="b"):
    return pick(ruled["units"][unit], "markers", "status", "retreated")


@pytest.mark.parametrize(
    ("roll", "expected"),
    [(8, (0, "steady", 0)), (7, (1, "disordered", 0)), (5, (1, "disordered", 0)), (4, (2, "broken", 3))],
)
def test_the_bands_of_a_morale_test_after_two_casualties(roll, expected):
    assert state(result(shot(4, dice={"morale": roll}))) == expected


def test_every_modifier_counts():
    target = {"formation": "square", "discipline": 1, "markers": 1, "near_officer": True}  # +1 +1 -1 +1, -1 lost
    assert result(shot(2, dice={"morale": 5}), b=target)["morale"] == "pass"
    assert result(shot(2, dice={"morale": 4}), b=target)["morale"] == "fail"


def test_a_broken_unit_that_passes_stands():
    assert state(result(shot(2, dice={"morale": 9}), b={"markers": 2})) == (2, "broken", 0)


def test_markers_stop_at_three_and_a_routed_unit_keeps_its_models():
    ruled = result(shot(2, dice={"morale": 2}), b={"markers": 2})
    assert (state(ruled), ruled["units"]["b"]["models"]) == ((3, "routed", 0), 11)


def test_the_half_strength_marker_can_rout_a_unit_without_a_test():
    ruled = result(shot(2, dice={}), b={"models": 7, "markers": 2})
    assert (state(ruled), ruled["morale"]) == ((3, "routed", 0), "none")


def test_after_morale_the_new_marker_can_break_a_unit_that_passed_without_moving_it():
    ruled = result(shot(2, dice={"morale": 8}), b={"models": 7, "markers": 1}, rules=AFTER)
    assert (ruled["morale"], state(ruled)) == ("pass", (2, "broken", 0))


def test_the_half_strength_marker_is_placed_only_once():
    assert state(result(shot(2), b={"models": 6})) == (1, "disordered", 0)


def test_an_officer_who_survives_his_test_is_still_lost_with_his_unit():
    ruled = result(shot(4, dice={"officer": 12}), b={"models": 2, "officer": True})
    assert (ruled["officer"], ruled["units"]["b"]["officer"]) == ("survives", False)


def test_after_a_fight_both_sides_friends_test_before_a_rout_among_them_spreads():
    others = {"c": foot("blue", markers=2, near=["b"]), "d": foot("blue", near=["c"]), "e": foot("red", near=["a"])}
    dice = {"fight": {"hits": 2}, "fight.b": {"hits": 2}, "morale.c": 2, "morale.d": 12, "morale.e": 12}
    charge = {"action": "attack", "target": "b", "range": 3, "dice": dice}
    (step,) = play(script(charge, a={"models": 1}, b={"models": 1}, others=others)).steps
    assert [ask.unit for ask, _ in step.dice.rolls if ask.roll == "morale"] == ["c", "e", "d"]


def test_a_rout_among_friends_spreads_and_nobody_tests_twice():
    others = {
        "d": foot("blue", near=["c"]),
        "c": foot("blue", markers=2, near=["b", "e"]),
        "e": foot("blue", near=["b"]),
    }
    played = play(script(shot(4, dice={"morale.c": 7, "morale.e": 6, "morale.d": 2}), b={"models": 2}, others=others))
    step = played.steps[0]
    assert [ask.unit for ask, _ in step.dice.rolls if ask.roll == "morale"] == ["c", "e", "d"]
    assert [state(step.result, unit) for unit in "ced"] == [(3, "routed", 0), (0, "steady", 0), (2, "broken", 3)]
    assert played.findings == []


@pytest.mark.parametrize(
    ("unit", "roll", "rally", "expected"),
    [
        ({"markers": 2}, 8, "pass", (0, "steady", 0)),
        ({"markers": 2, "models": 6}, 8, "pass", (1, "disordered", 0)),
        ({"markers": 2}, 5, "fail", (2, "broken", 3)),
        ({"markers": 1}, 3, "panic", (2, "broken", 3)),
        ({"markers": 2}, 2, "panic", (3, "routed", 0)),
        ({"markers": 1, "formation": "column"}, 6, "fail", (1, "disordered", 3)),
    ],
)
def test_rally(unit, roll, rally, expected):
    ruled = result({"action": "rally", "dice": {"rally": roll}}, a=unit)
    assert (ruled["rally"], state(ruled, "a")) == (rally, expected)
    assert "order" not in ruled


def test_a_rout_in_a_rally_makes_friends_test():
    rally = {"action": "rally", "dice": {"rally": 3, "morale.c": 5}}
    ruled = result(rally, a={"markers": 2}, others={"c": foot("red", near=["a"])})
    assert state(ruled, "c") == (1, "disordered", 0)
