import pytest

from helpers import pick, result


def charge(dealt, taken, dice=None, **more):
    rolls = {"fight": {"hits": dealt}, "fight.b": {"hits": taken}, "morale": 12, "morale.a": 12} | (dice or {})
    return {"action": "attack", "target": "b", "range": 3, "dice": rolls} | more


def both(ruled, key):
    return ruled["units"]["a"][key], ruled["units"]["b"][key]


HORSE = {"type": "heavy-cavalry"}


@pytest.mark.parametrize(
    ("a", "b", "cover", "models"),
    [
        ({}, {}, "none", (9, 9)),
        ({}, {}, "light", (9, 10)),
        ({}, {}, "hard", (9, 10)),
        ({}, {"type": "light-infantry"}, "none", (9, 9)),
        (HORSE, {}, "none", (4, 9)),
        (HORSE, {"type": "light-artillery"}, "none", (4, 1)),
        (HORSE, {"formation": "square"}, "none", (3, 10)),
        (HORSE, HORSE, "none", (3, 3)),
        ({}, HORSE, "light", (9, 5)),
    ],
)
def test_what_six_hits_each_way_remove(a, b, cover, models):
    assert both(result(charge(6, 6, cover=cover), a=a, b=b), "models") == models


@pytest.mark.parametrize(
    ("dealt", "taken", "retreats"), [(4, 2, (0, 3)), (2, 4, (3, 0)), (2, 2, (3, 0)), (0, 1, (3, 0))]
)
def test_the_loser_or_on_a_tie_the_attacker_retreats(dealt, taken, retreats):
    assert both(result(charge(dealt, taken)), "retreated") == retreats


def test_a_winner_that_breaks_spares_the_loser_its_retreat():
    assert both(result(charge(4, 2, {"morale.a": 2})), "retreated") == (3, 0)


def test_a_destroyed_defender_still_strikes_back():
    ruled = result(charge(4, 4), b={"models": 2})
    assert (both(ruled, "models"), both(ruled, "retreated")) == ((10, 0), (0, 0))


def test_the_result_reports_the_attackers_blows():
    assert pick(result(charge(5, 1), a={"type": "grenadiers", "markers": 1}), "dice", "need", "hits") == (6, 5, 5)


@pytest.mark.parametrize(
    ("action", "a", "b", "rule"),
    [
        (charge(0, 0), {"type": "light-artillery"}, {}, "attack.who"),
        (charge(0, 0), {"formation": "square"}, {}, "attack.who"),
        (charge(0, 0, range=9), {"formation": "column"}, {}, False),
        (charge(0, 0, range=9.01), {"formation": "column"}, {}, "attack.reach"),
        (charge(0, 0), {}, {"markers": 3}, "attack.reach"),
        (charge(0, 7), {}, {"markers": 1}, "attack.fight"),
    ],
)
def test_who_may_attack_whom(action, a, b, rule):
    assert result(action, a=a, b=b)["illegal"] == rule
