"""What must hold under any special rules."""

import json
import random
from collections import Counter
from fractions import Fraction

import pytest

import generators
import zalp
from helpers import brute_force, foot, text_of
from zalp.analysis.verify import verify
from zalp.rules.events import Phase


def usable(make, seed):
    """The first of a seed's scenarios in which every rule can apply."""
    rng = random.Random(seed)
    while True:
        try:
            return zalp.loads(text_of(make(rng)))
        except zalp.InputError as error:
            assert {each.code for each in error.diagnostics} <= {"never-applies", "in-impassable"}, error


def small(rng):
    """Few enough dice for every throw to be tried."""
    units = {
        "a": foot("a", size=3, formation="close"),
        "b": foot("b", size=4, models=3, near=["c"]),
        "c": foot("b", size=1),
    }
    action = {
        "unit": "a",
        "action": rng.choice(["fire", "volley", "attack"]),
        "target": "b",
        "range": rng.choice([2, 6]),
    }
    numbers = dict.fromkeys(("fire_dice", "disordered_dice", "skirmish_dice"), 2) | {"short_range_hits": 1}
    numbers |= dict.fromkeys(("fight_dice", "disordered_fight_dice", "fight_hits"), 1)
    data = {
        "script": "adaptive",
        "rules": {"numbers": numbers},
        "units": units,
        "turns": [{"side": "a", "actions": [action]}],
    }
    return generators.with_special_rules(rng, data, 3)


@pytest.mark.parametrize("batch", range(4))
def test_odds_equal_brute_force(batch):
    tried = 0
    for seed in range(batch * 14, batch * 14 + 14):
        scenario = usable(small, seed)
        if expected := brute_force(scenario, most=1200):
            tried += 1
            odds = zalp.odds(scenario)
            found = {
                (*question, answer): Fraction(weight, odds.total)
                for question, answers in odds.counts.items()
                for answer, weight in answers.items()
            }
            assert found == expected, seed
    assert tried >= 4


def game(rng):
    return generators.with_special_rules(rng, rng.choice([generators.stated] * 3 + [generators.on_table])(rng), 6)


@pytest.mark.parametrize("seed", range(30))
def test_a_game_ends_is_told_and_verifies(seed):
    played = zalp.replay(usable(game, seed))
    assert (played.status, played.findings) == ("complete", [])
    for step in played.steps:
        fired = Counter((event.unit, event.rule) for event in step.events_of(Phase) if event.target is None)
        assert set(fired.values()) <= {1}
    once = [rule for rule, entry in played.scenario.rules.special.items() if entry.get("once")]
    used = [
        {(e.unit, e.rule) for e in step.events if e.rule in once and hasattr(e, "figure") and not e.idle}
        for step in played.steps
        if not step.refused
    ]
    assert set(Counter(each for step in used for each in step).values()) <= {1}
    assert zalp.render(played, "html" if seed % 5 == 0 else "text", lang=("en", "ru")[seed % 2])
    record = json.loads(json.dumps(json.loads(zalp.render(played, "json")), sort_keys=True))
    assert verify(record).verdict == "consistent"


@pytest.mark.parametrize("seed", range(12))
def test_a_simulation_plays_the_same_games_as_run(seed):
    scenario = usable(lambda rng: generators.with_special_rules(rng, generators.stated(rng), 6), 100 + seed)
    ends = [zalp.replay(scenario, seed=number).state for number in range(1, 41)]
    run = zalp.simulate(scenario, 40)
    for index, muster in enumerate(scenario.musters):
        assert run.tally.counts["models", muster.id] == Counter(end[index].models for end in ends)


@pytest.mark.parametrize("seed", range(8))
def test_a_ruling_can_be_given(seed):
    scenario = usable(lambda rng: generators.with_special_rules(rng, generators.stated(rng, 4, 1), 6), 200 + seed)
    assert "Fingerprint" in zalp.render(zalp.judge(scenario))
