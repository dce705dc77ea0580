"""Odds work out the strands of an action apart where they can, which must change no answer."""

import random
from contextlib import suppress
from fractions import Fraction

import pytest

import generators
import zalp
from helpers import foot, script, text_of
from icepool_melee import melee
from inputs import DUEL, exchange, under_club_rules
from zalp.analysis.outcomes import ForkingGame
from zalp.rules.game import Game

FEW_DICE = {"fire_dice": 4, "fight_dice": 4, "disordered_dice": 2, "disordered_fight_dice": 2}
CHARGE = {"action": "attack", "target": "b", "range": 3}


def assert_same_played_whole(data, monkeypatch):
    scenario = zalp.loads(text_of(data | {"rules": data.get("rules", {}) | {"numbers": FEW_DICE}}))
    apart = zalp.odds(scenario)
    monkeypatch.setattr(ForkingGame, "in_step", Game.in_step)
    whole = zalp.odds(scenario)
    assert {each: apart.shares(*each) for each in apart.counts} == {each: whole.shares(*each) for each in whole.counts}


def test_a_melee_equals_an_independent_icepool_model():
    found = zalp.odds(zalp.loads(text_of(exchange(DUEL, 4, "attack"))))
    for unit, die in zip("xy", melee(4), strict=True):
        left = die.marginals[0]
        assert found.shares("models", unit) == {n: Fraction(ways, left.denominator()) for n, ways in left.items()}


def test_a_long_melee_fits_a_small_budget():
    """Played whole, each of its thousand fights is some two hundred runs of the rules."""
    found = zalp.odds(zalp.loads(text_of(exchange(DUEL, 8, "attack"))), budget=4)
    assert sum(found.shares("status", "x").values()) == 1


@pytest.mark.parametrize("seed", range(12))
def test_random_scripts(seed, monkeypatch):
    rng = random.Random(seed)
    data = generators.stated(rng, 2 + seed % 2, 3)
    assert_same_played_whole(generators.with_special_rules(rng, data, 2) if seed % 3 == 0 else data, monkeypatch)


@pytest.mark.parametrize("seed", range(12))
def test_each_sides_triggers_go_with_its_strand(seed, monkeypatch):
    rng = random.Random(seed)
    while True:
        with suppress(zalp.InputError):  # One of its rules can never apply.
            zalp.loads(text_of(data := generators.triggered_duel(rng)))
            break
    assert_same_played_whole(data, monkeypatch)


def test_a_melee_with_a_friend_near_fits_a_small_budget():
    data = exchange(DUEL, 4, "attack")
    data["units"]["friend"] = foot("a", near=["x"])
    assert zalp.odds(zalp.loads(text_of(data)), budget=4).shares("status", "friend")["disordered"] > 0


def test_a_melee_under_the_clubs_triggers_fits_a_small_budget():
    """Played whole, it is 64,000 runs of the rules, at 200 steps each."""
    found = zalp.odds(zalp.loads(text_of(under_club_rules(exchange(DUEL, 2, "attack")))), budget=2)
    assert sum(found.shares("status", "x").values()) == 1


SHAKY = {"models": 7, "markers": 1, "fighting": 3}
SHAKEN = {"status": "disordered"}
ENTANGLED = {
    "a test that goes by the enemy's state": {
        "rules": {"special": {"heartened": {"when": {"target": {"status": {"not": "steady"}}}, "add": {"morale": 3}}}},
        "a": {"fighting": 3},
        "b": {"fighting": 3},
    },
    "friends who see a rout, on both sides": {
        "a": SHAKY,
        "b": SHAKY,
        "others": {"c": foot("blue", near=["b"], markers=1), "d": foot("red", near=["a"], markers=1)},
    },
    "a trigger that goes by the enemy's state": {
        "a": SHAKY,
        "b": SHAKY,
        "rules": {"special": {"raw": {"after": "hit", "when": {"target": SHAKEN}, "add": {"markers": 1}}}},
    },
    "a trigger that the loser's retreat sets off": {
        "a": {"fighting": 3},
        "b": {"fighting": 3},
        "rules": {"special": {"straggle": {"after": "retreat", "add": {"models": -1}}}},
    },
    "a table": {"a": SHAKY | {"at": [10, 5]}, "b": SHAKY | {"at": [10, 9]}, "table": {"size": [30, 30]}},
}


@pytest.mark.parametrize("name", ENTANGLED)
def test_strands_that_may_bear_on_each_other_or_on_the_rest(name, monkeypatch):
    data = script(CHARGE, script="adaptive", **ENTANGLED[name])
    data["turns"].append({"side": "blue", "actions": [{"unit": "b", "action": "fire", "target": "a", "range": 5}]})
    assert_same_played_whole(data, monkeypatch)
