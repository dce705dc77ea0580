"""Exact odds: every outcome of every roll, with equal states merged. Weights stay whole numbers."""

from collections import defaultdict
from math import gcd, lcm
from typing import NamedTuple

from zalp.analysis.tally import Tally, tally
from zalp.analysis.tracer import START, Tracer
from zalp.play.dice import EveryRoll
from zalp.play.walker import TurnPoint, turn_points
from zalp.rules.dice import SIDES, Ask, Throw, outcome_ways
from zalp.rules.vocabulary import Source
from zalp.scenario.diagnostics import input_error
from zalp.scenario.model import Scenario

BUDGET = 30_000_000
"""In steps of work. One carries one state through one outcome; running the rules costs many."""
RUN_COST = 200
TABLE_RUN_COST = 1000
_STATE_COST = 10
_SUPPOSED = Source.SUPPOSED
_WEIGHT_BITS_PER_STEP = 1000
_STATES_PER_STEP = 20_000
"""Long fractions and many states make each step slower, so they make it count for more."""


class _Outcomes(NamedTuple):
    """Everything that one point in a turn can do to the states that agree on what it reads."""

    throws: int
    flips: list[tuple[int, int]]
    """The bits flipped, and in how many of the throws."""


class _Branches(EveryRoll):
    """Dice that give a chosen run of outcomes, then the first of each, noting the others for later."""

    def __init__(self) -> None:
        self.untried: list[tuple[int, ...]] = [()]
        self.ways = self.throws = 1

    def start_next(self) -> None:
        self._chosen, self._depth, self.ways, self.throws = self.untried.pop(), 0, 1, 1

    def roll(self, turn: str, ask: Ask) -> Throw:
        options = outcome_ways(ask.dice, ask.need, ask.branches)
        if self._depth == len(self._chosen):
            self.untried += [(*self._chosen, score) for score in options]
            self._chosen = self.untried.pop()
        score = self._chosen[self._depth]
        self._depth += 1
        self.ways *= options[score]
        self.throws *= SIDES**ask.dice
        return Throw(ask.outcomes[score], _SUPPOSED, score)


class _Solver:
    def __init__(self, scenario: Scenario, budget: int) -> None:
        self.tracer, self.budget, self.spent = Tracer(scenario), budget, 0
        self.run_cost = TABLE_RUN_COST if scenario.table else RUN_COST
        self.known: defaultdict[object, dict[int, dict[int, _Outcomes]]] = defaultdict(dict)
        """By the kind of point, the bits that it read, and their values."""
        self.met: defaultdict[object, dict[int, _Outcomes]] = defaultdict(dict)
        """The same by whole state, as a short cut for scripts that repeat themselves."""

    def spend(self, steps: int, foreseen: int = 0) -> None:
        self.spent += steps
        if self.spent + foreseen > self.budget:
            raise input_error("budget", self.tracer.scenario.name, budget=self.budget // 10**6)

    def resolve(self, point: TurnPoint, state: int) -> tuple[int, _Outcomes]:
        dice, read, ends = _Branches(), 0, []
        while dice.untried:
            self.spend(self.run_cost)
            dice.start_next()
            flipped, _ = self.tracer.run(point, state, dice)
            read |= self.tracer.read
            ends.append((flipped, dice.ways, dice.throws))
        throws = max(throws for _, _, throws in ends)
        flips: defaultdict[int, int] = defaultdict(int)
        for flipped, ways, out_of in ends:
            flips[flipped] += ways * (throws // out_of)
        common = gcd(*flips.values())
        return read, _Outcomes(throws // common, [(flipped, ways // common) for flipped, ways in flips.items()])

    def look_up(self, point: TurnPoint, known: dict[int, dict[int, _Outcomes]], state: int) -> _Outcomes:
        for mask, by_state in known.items():
            if outcomes := by_state.get(state & mask):
                return outcomes
        mask, outcomes = self.resolve(point, state)
        known.setdefault(mask, {})[state & mask] = outcomes
        return outcomes

    def advance(self, point: TurnPoint, weights: dict[int, int]) -> dict[int, int]:
        met, known = self.met[point.kind], self.known[point.kind]
        met |= {state: self.look_up(point, known, state) for state in weights if state not in met}
        found = [met[state] for state in weights]
        size = 1 + next(iter(weights.values())).bit_length() // _WEIGHT_BITS_PER_STEP
        size += len(weights) // _STATES_PER_STEP
        self.spend(sum([len(flips) for _, flips in found]) * size + len(found) * _STATE_COST)
        throws = lcm(*{own_throws for own_throws, _ in found})
        after: dict[int, int] = {}
        so_far = after.get
        for (state, weight), (own_throws, flips) in zip(weights.items(), found, strict=True):
            if own_throws != throws:
                weight *= throws // own_throws
            for flipped, ways in flips:
                end = state ^ flipped
                after[end] = so_far(end, 0) + weight * ways
        return after


class Odds(Tally):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario


def odds(scenario: Scenario, budget: int = BUDGET) -> Odds:
    """Raises InputError past the budget, or if recorded dice don't fit some way that play can go."""
    if scenario.command:
        raise input_error("odds-commanded", scenario.name)
    solver, weights, script = _Solver(scenario, budget), {START: 1}, list(turn_points(scenario))
    for done, point in enumerate(script):
        # States seldom get fewer, so a script that can't be finished is refused before it is tried.
        solver.spend(0, foreseen=len(weights) * (len(script) - done) * _STATE_COST)
        weights = solver.advance(point, weights)
    found = Odds(scenario)
    found.merge(tally(solver.tracer, weights))
    return found
