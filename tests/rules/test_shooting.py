"""Each expected value is worked out from the rules; the comments show the sums."""

import pytest

from helpers import pick, result, shot

CLOSE = {"formation": "close"}


@pytest.mark.parametrize(("unit", "dice"), [({}, 12), ({"models": 7}, 12), ({"markers": 1}, 6), ({"models": 6}, 6)])
def test_a_marker_halves_the_dice_and_the_number_of_models_does_not(unit, dice):
    assert result(shot(), a=unit)["dice"] == dice


@pytest.mark.parametrize(
    ("distance", "cover", "per_model"),
    [(12, "none", 2), (12.01, "none", 3), (12, "light", 3), (12, "hard", 4), (18, "light", 4), (18, "hard", 5)],
)
def test_hits_needed_for_a_model(distance, cover, per_model):
    ruled = result(shot(11, range=distance, cover=cover))
    assert pick(ruled, "hits_per_model", "casualties") == (per_model, 11 // per_model)


def test_modifiers_add_up_and_a_one_can_hit():
    ones = {"action": "volley", "target": "b", "range": 5, "modifier": 1, "dice": {"fire": [1] * 12, "morale": 12}}
    assert pick(result(ones, a=CLOSE | {"modifier": 2}), "need", "hits") == (1, 12)  # 5 - 1 - 2 - 1


def test_a_six_can_miss():
    sixes = {"action": "fire", "target": "b", "range": 5, "modifier": -2, "dice": {"fire": [6] * 12}}
    assert pick(result(sixes), "need", "hits", "morale") == (7, 0, "none")


def test_a_unit_cannot_lose_more_than_it_has():
    ruled = result(shot(12, dice={}), b={"models": 2})
    assert pick(ruled, "casualties", "morale") == (2, "none")
    assert ruled["units"]["b"]["status"] == "destroyed"


@pytest.mark.parametrize(
    ("shooter", "target", "seen", "ruled"),
    [
        ("line-infantry", "line-infantry", ["light", "hard"], "hard"),
        ("line-infantry", "line-infantry", ["behind-hard", "disputed"], "light"),
        ("line-infantry", "line-infantry", "partly-hidden", "hard"),
        ("line-infantry", "heavy-cavalry", "hard", "light"),
        ("light-artillery", "line-infantry", "partly-hidden", "light"),
        ("light-artillery", "heavy-cavalry", "hard", "light"),
        ("light-artillery", "line-infantry", "light", "light"),
        ("light-artillery", "skirmishers", "none", "light"),
        ("line-infantry", "heavy-artillery", "none", "light"),
        ("line-infantry", "light-infantry", "hard", "hard"),
        ("line-infantry", "light-cavalry", "none", "none"),
    ],
)
def test_cover_as_it_counts(shooter, target, seen, ruled):
    assert result(shot(cover=seen), a={"type": shooter}, b={"type": target})["cover"] == ruled


@pytest.mark.parametrize(
    ("action", "unit", "rule"),
    [
        (shot(cover="hidden"), {"type": "heavy-artillery"}, "cover.hidden"),
        (shot(), {"type": "heavy-cavalry"}, "fire.range"),
        (shot(7), {"markers": 1}, "fire.dice"),
        (shot(7, "skirmish"), {"type": "skirmishers"}, "skirmish.fire"),
        (shot(in_arc=False), {"formation": "column"}, "fire.arc"),
        (shot(in_arc=False), {"formation": "square"}, False),
        # When several rules are broken, the first in the rules' order is the ruling.
        (shot(0, "volley", range=30), {"markers": 2}, "rally.compulsory"),
        (shot(0, "volley", target="a"), {}, "volley.formation"),
        (shot(0, "skirmish", distance=9, target="a"), {"type": "skirmishers"}, "skirmish.move"),
        (shot(0, range=30, target="a"), {}, "fire.target"),
        (shot(0, range=30, cover="hidden"), {}, "fire.range"),
        (shot(0, "volley", cover="hidden", nearest=False), CLOSE, "cover.hidden"),
        (shot(13, "volley", in_arc=False), CLOSE, "volley.target"),
        (shot(13, in_arc=False), CLOSE, "fire.arc"),
        (shot(13, dice={"order": "fail"}), {}, "fire.dice"),
    ],
)
def test_which_rule_an_action_breaks(action, unit, rule):
    assert result(action, a=unit)["illegal"] == rule


def test_a_skirmish_move_is_half_of_the_formations_move():
    column = {"type": "light-infantry", "formation": "column"}  # 8 * 1.5 / 2
    assert result({"action": "skirmish", "distance": 6}, a=column)["illegal"] is False
    assert result({"action": "skirmish", "distance": 6.01}, a=column)["illegal"] == "skirmish.move"


def test_an_overlay_changes_the_numbers():
    rules = {"numbers": {"fire_dice": 10, "short_range": 8, "long_range_hits": 4}}
    assert pick(result(shot(9), rules=rules), "dice", "hits_per_model", "casualties") == (10, 4, 2)
