import pytest

from helpers import foot, pick, play, result, script, shot


def adjust(unit="a", **changes):
    return {"unit": unit, "action": "adjust", "set": changes}


MOVE_ON_FIVE = {"action": "move", "dice": {"order": 5}}


@pytest.mark.parametrize(
    ("start", "changes", "expected"),
    [
        ({"markers": 1}, {"models": 6}, (6, 2)),
        ({"models": 6, "markers": 2}, {"models": 7}, (7, 1)),
        ({"models": 6, "markers": 2}, {"markers": 0}, (6, 1)),
        ({}, {"models": 5, "markers": 1}, (5, 1)),
    ],
)
def test_the_half_strength_marker_follows_the_models(start, changes, expected):
    assert pick(result(adjust(**changes), a=start)["units"]["a"], "models", "markers") == expected


def test_it_is_no_activation_and_works_on_either_side():
    played = play(script(adjust(formation="close"), adjust("b", markers=1), shot(0, "volley", dice={})))
    assert played.findings == []
    assert played.steps[-1].result["units"]["b"]["markers"] == 1


def test_an_officer_moved_to_another_unit_leaves_the_first():
    ruled = result(adjust("c", officer=True), MOVE_ON_FIVE, a={"officer": True}, others={"c": foot("red")})
    assert (ruled["order"], ruled["units"]["a"]["officer"], ruled["units"]["c"]["officer"]) == ("fail", False, True)


@pytest.mark.parametrize(
    ("changes", "order"), [({"near": ["c"]}, "pass"), ({"near_officer": True}, "pass"), ({"near": []}, "fail")]
)
def test_nearness_can_be_set(changes, order):
    assert result(adjust(**changes), MOVE_ON_FIVE, others={"c": foot("red", officer=True)})["order"] == order


def test_being_near_a_lost_officers_unit_is_no_help():
    others = {"c": foot("red", officer=True)}
    assert result(adjust("c", officer=False), adjust(near_officer=True), MOVE_ON_FIVE, others=others)["order"] == "fail"
