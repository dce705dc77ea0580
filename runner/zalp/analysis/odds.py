"""Exact odds: every outcome of every roll, with equal states merged. Weights stay whole numbers."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import partial
from itertools import permutations
from math import lcm

from zalp.analysis.outcomes import Branching, End, Entangled, Fork, ForkingGame, Outcomes, Step
from zalp.analysis.tally import Tally, tally
from zalp.analysis.tracer import START, Tracer
from zalp.play.walker import TurnPoint, turn_points
from zalp.scenario.diagnostics import input_error
from zalp.scenario.model import Scenario

BUDGET = 30_000_000
"""In steps of work. One carries one state through one outcome; running the rules costs many."""
RUN_COST = 200
TABLE_RUN_COST = 1000
_STRANDS_A_RUN = 3
"""A strand needs no planning, so this many cost as much as a run."""
_STATE_COST = 10
_WEIGHT_BITS_PER_STEP = 1000
_STATES_PER_STEP = 20_000
"""Long fractions and many states make each step slower, so they make it count for more."""

Weights = dict[int, int]
"""How many throws lead to each state."""


class _Solver:
    def __init__(self, scenario: Scenario, budget: int) -> None:
        self.tracer, self.budget, self.spent = Tracer(scenario, ForkingGame), budget, 0
        assert isinstance(self.tracer.game, ForkingGame)
        self.game = self.tracer.game
        self.run_cost = TABLE_RUN_COST if scenario.table else RUN_COST
        self.steps: dict[Hashable, Step] = {}
        self.strands: dict[Fork, list[Step]] = {}

    def spend(self, steps: int, foreseen: int = 0) -> None:
        self.spent += steps
        if self.spent + foreseen > self.budget:
            raise input_error("budget", self.tracer.scenario.name, budget=self.budget // 10**6)

    def _step(self, play: Callable[[int, Branching], End], cost: int) -> Step:
        return Step(self.tracer, play, partial(self.spend, cost))

    def _play(self, point: TurnPoint, forking: bool, state: int, dice: Branching) -> End:
        self.game.forking = forking and not point.turn.occasion.noted
        try:
            return self.tracer.run(point, state, dice)[0], None
        except ForkingGame.Reached as reached:
            fork = Fork(self.tracer, self.game, point, dice, *reached.args)
            cost = self.run_cost // _STRANDS_A_RUN
            self.strands[fork] = [self._step(partial(fork.play, share), cost) for share in fork.shares]
            return fork.flipped, fork

    def _check(self, fork: Fork, states: Weights) -> None:
        """Raise Entangled unless, from these states, the strands ignore each other and nothing comes of the rest."""
        for state in states.keys() - fork.checked:
            found = [step[state] for step in self.strands[fork]]
            if any(one.read & other.written for one, other in permutations(found, 2)):
                raise Entangled
            fork.check_rest(state, found, partial(self.spend, self.run_cost))
        fork.checked.update(states)

    def _carry(self, found: list[Outcomes], weights: Weights, after: Weights, throws: int) -> None:
        """Add to `after` where some states go, as shares of so many throws."""
        size = 1 + next(iter(weights.values())).bit_length() // _WEIGHT_BITS_PER_STEP
        size += len(weights) // _STATES_PER_STEP
        self.spend(sum([len(each.flips) for each in found]) * size + len(found) * _STATE_COST)
        so_far = after.get
        for (state, weight), each in zip(weights.items(), found, strict=True):
            if each.throws != throws:
                weight *= throws // each.throws
            for flipped, ways in each.flips:
                end = state ^ flipped
                after[end] = so_far(end, 0) + weight * ways

    def _through(self, step: Step, weights: Weights) -> Weights:
        found = list(map(step.__getitem__, weights))
        forked: defaultdict[Fork, Weights] = defaultdict(dict)
        throws = lcm(*{each.throws for each in found})
        for (state, weight), each in zip(weights.items(), found, strict=True) if self.strands else ():
            for fork, ways in each.forks:
                forked[fork][state ^ fork.flipped] = weight * (ways * throws // each.throws)
        # Each strand is a step of its own, so their outcomes are added where they would be multiplied.
        last, scale = [], 1
        for fork, states in forked.items():
            self._check(fork, states)
            so_far = 1
            for strand in self.strands[fork]:
                outcomes = list(map(strand.__getitem__, states))
                own = lcm(*{each.throws for each in outcomes})
                if strand is self.strands[fork][-1]:
                    last.append((outcomes, states, so_far))
                else:
                    self._carry(outcomes, states, states := {}, own)
                so_far *= own
            scale = lcm(scale, so_far)
        after: Weights = {}
        self._carry(found, weights, after, throws * scale)
        for outcomes, states, so_far in last:
            self._carry(outcomes, states, after, scale // so_far)
        return after

    def advance(self, point: TurnPoint, weights: Weights) -> Weights:
        kind = point.kind
        if kind not in self.steps:
            self.steps[kind] = self._step(partial(self._play, point, True), self.run_cost)
        try:
            return self._through(self.steps[kind], weights)
        except Entangled:
            self.steps[kind] = self._step(partial(self._play, point, False), self.run_cost)
            return self._through(self.steps[kind], weights)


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
