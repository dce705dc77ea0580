"""Short ways to write a scenario in a test, and to run the command."""

import copy
import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import yaml
from click.testing import CliRunner

import zalp
from zalp.cli import main
from zalp.play.dice import EveryRoll, throw_of
from zalp.play.replay import Replay

ROOT = Path(__file__).parents[1]
SCENARIOS = ROOT / "scenarios"
CASES = ROOT / "tests" / "cases"
BATTLES = sorted(SCENARIOS.glob("*.yaml"))
SHIPPED = sorted(path for path in SCENARIOS.rglob("*.yaml") if path.parent.name not in ("overlays", "armies"))


def foot(side, **more):
    return {"side": side, "type": "line-infantry"} | more


def script(*actions, a=None, b=None, others=None, **top):
    """Red's `a` against blue's `b`, both line infantry unless changed. Actions are `a`'s, in one red turn."""
    units = {"a": foot("red") | (a or {}), "b": foot("blue") | (b or {})} | (others or {})
    return {"units": units, "turns": [{"side": "red", "actions": [{"unit": "a"} | each for each in actions]}]} | top


def shot(hits=0, action="fire", dice=None, **more):
    """A shot at `b` from 10", which passes its morale test if it takes one."""
    rolls = {"fire": {"hits": hits}, "morale": 12} if dice is None else {"fire": {"hits": hits}} | dice
    return {"action": action, "target": "b", "range": 10, "dice": rolls} | more


def text_of(data):
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)


def play(data, seed=None):
    return zalp.replay(zalp.loads(text_of(data)), seed=seed)


def result(*actions, **options):
    """The last action's result."""
    return play(script(*actions, **options)).steps[-1].result


def record_of(data):
    return json.loads(zalp.render(play(data), "json"))


def save(folder, data, name="game.yaml"):
    path = folder / name
    path.write_text(data if isinstance(data, str) else text_of(data), "utf-8")
    return path


def cli(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def cli_json(*arguments):
    return json.loads(cli(*arguments, "--format", "json").stdout)


def flat(text):
    """Text without its wrapping."""
    return " ".join(text.split())


def pick(mapping, *keys):
    return tuple(mapping[key] for key in keys)


def leaves(value, path=()):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(item, dict | list):
            yield from leaves(item, (*path, key))
        else:
            yield (*path, key), item


def changed(data, path, value):
    copied = holder = copy.deepcopy(data)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return copied


class EveryScore(EveryRoll):
    """Dice for brute force: whole replays, branching on every score that real faces can give."""

    def __init__(self, chosen):
        self.chosen, self.used, self.weight, self.others = list(chosen), 0, Fraction(1), []

    def roll(self, turn, ask):
        throws = list(product(range(1, 7), repeat=ask.dice))
        by_score, counts = {ask.score(faces): faces for faces in throws}, Counter(map(ask.score, throws))
        if self.used == len(self.chosen):
            first, *rest = by_score
            self.others += [[*self.chosen, score] for score in rest]
            self.chosen.append(first)
        score = self.chosen[self.used]
        self.used += 1
        self.weight *= Fraction(counts[score], len(throws))
        return throw_of(ask, by_score[score], "seeded")


def brute_force(scenario, most=10**6):
    """None if it takes more than so many replays."""
    found, pending = Counter(), [[]]
    while pending:
        if (most := most - 1) < 0:
            return None
        dice = EveryScore(pending.pop())
        played = Replay(scenario, dice).finish()
        pending += dice.others
        for muster, unit in zip(scenario.musters, played.state, strict=True):
            found["models", muster.id, unit.models] += dice.weight
            found["remaining", muster.id, unit.models * unit.in_play] += dice.weight
            found["status", muster.id, scenario.rules.status(unit)] += dice.weight
    return found
