"""Many seeded games. Where situations repeat, the engine resolves each once, and then only dice are rolled."""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from zalp.analysis.parallel import in_order
from zalp.analysis.tally import Answer, Tally, tally
from zalp.analysis.tracer import START, Tracer, check_playable
from zalp.play.activation import new_game
from zalp.play.dice import EveryRoll, Seeded, roll_name, seeded_faces, turn_prefix
from zalp.play.walker import TurnPoint, orders_for, turn_points, walk
from zalp.rules.dice import Ask, Throw
from zalp.rules.victory import losses
from zalp.scenario.model import Scenario

MOST_GAMES = 10**8
_REMEMBERED_RUNS = 60_000
_TRIAL_RUNS = 600
"""On a table, if over half of all points are still new after so many, remembering them costs more than it saves."""
_BATCH_POINTS = 40_000
_TABLE_POINT_COST = 40
_TABLE_RUN_SIZE = 10
_COMMANDED_BATCH = 10

_Node = dict[int, dict[int, tuple[Any, Any, Any]]]
"""By the bits that the rules read next, then by their values: what comes of it.

That is a roll as (its name, the Ask with its branches for outcomes, the next node by branch), or the end as
(None, flips, lapsed).
"""

Losses = tuple[int, ...]
"""Models out of action on each side, in file order."""


class Games:
    """How some games went."""

    def __init__(self) -> None:
        self.tally = Tally()
        self.orders = self.lapsed = 0
        self.losses: Counter[Losses] = Counter()
        self.first_seed: dict[Losses, int] = {}

    def merge(self, later: "Games") -> None:
        self.tally.merge(later.tally)
        self.orders += later.orders
        self.lapsed += later.lapsed
        self.losses.update(later.losses)
        self.first_seed = later.first_seed | self.first_seed


class Simulation(Games):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario

    def shares(self, topic: str, about: str = "") -> dict[Answer, Fraction]:
        return self.tally.shares(topic, about)

    def mean_losses(self) -> list[float]:
        sides = range(len(next(iter(self.losses))))
        return [sum(game[side] * count for game, count in self.losses.items()) / self.tally.total for side in sides]

    def typical(self) -> Losses:
        """The game whose losses are nearest the averages."""
        means = self.mean_losses()
        return self._least(lambda game: sum((lost - mean) ** 2 for lost, mean in zip(game, means, strict=True)))

    def best_for(self, side: int) -> Losses:
        """The game in which a side lost least compared with everyone else."""
        return self._least(lambda game: 2 * game[side] - sum(game))

    def _least(self, measure: Callable[[Losses], float]) -> Losses:
        return min(self.losses, key=lambda game: (measure(game), self.first_seed[game]))


class _Learner(EveryRoll):
    """Seeded dice that add the way an action went to its tree."""

    def __init__(self, tracer: Tracer, seed: str, node: _Node) -> None:
        self.tracer, self.seeded, self.node = tracer, Seeded(seed), node

    def note(self, what: tuple[Any, Any, Any]) -> Any:
        mask, self.tracer.read = self.tracer.read, 0
        return self.node.setdefault(mask, {}).setdefault(self.tracer.state & mask, what)[2]

    def roll(self, turn: str, ask: Ask) -> Throw:
        throw = self.seeded.roll(turn, ask)
        self.node = self.note((roll_name(ask), ask._replace(outcomes=ask.branches), {})).setdefault(
            ask.branches[throw.score or 0], {}
        )
        return throw


class _EveryOrderTested(Seeded):
    def passes_order(self, some_recorded: bool) -> bool:
        return False


class _Player:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.orders = sum(action.order.action.activates for action in scenario.actions())
        self.points = list(turn_points(scenario))
        self.remembering = scenario.command is None
        self._forget()

    def _forget(self) -> None:
        self.tracer, self.runs, self.games = Tracer(self.scenario), 0, 0
        trees: defaultdict[object, _Node] = defaultdict(dict)
        self.turns: list[tuple[str, list[tuple[TurnPoint, _Node]]]] = []
        for point in self.points:
            if not self.turns or self.turns[-1][0] != point.turn.id:
                self.turns.append((point.turn.id, []))
            self.turns[-1][1].append((point, trees[point.kind]))

    def _learn(self, point: TurnPoint, root: _Node, state: int, seed: str) -> tuple[Any, Any, Any]:
        self.runs += 1
        learner = _Learner(self.tracer, seed, root)
        end = None, *self.tracer.run(point, state, learner)
        learner.note(end)
        return end

    def _play_afresh(self, seed: str) -> tuple[int, int, int]:
        """A game's end, its orders, and how many of them lapsed."""
        scenario, orders, lapsed = self.scenario, 0, 0
        game, source, chance = new_game(scenario), orders_for(scenario), _EveryOrderTested(seed)
        for point in self.points:
            for played in walk(game, source, point, chance):
                check_playable(scenario, point, played)
                orders += played.order.action.activates
                lapsed += played.refused is not None and bool(point.scripted or scenario.command)
        self.runs += len(game.units)  # Where each one ended is remembered.
        return self.tracer.pack(game.state()), orders if scenario.command else self.orders, lapsed

    def _play_from_memory(self, seed: str) -> tuple[int, int, int]:
        state, lapsed = START, 0
        for turn, script in self.turns:
            prefix = turn_prefix(seed, turn)
            for point, root in script:
                node = root
                while True:
                    for mask in node:
                        if found := node[mask].get(state & mask):
                            break
                    else:
                        found = self._learn(point, root, state, seed)
                    name, what, then = found
                    if name is None:
                        break
                    node = then.get(what.outcomes[what.score(seeded_faces(prefix + name, what.dice))], ())
                state ^= what
                lapsed += then
        return state, self.orders, lapsed

    def _losses(self, state: int) -> Losses:
        return tuple(losses(self.scenario.musters, self.tracer.unpack(state)).values())

    def __call__(self, seeds: range) -> Games:
        table = self.scenario.table
        if table and self.runs > max(_TRIAL_RUNS, self.games * len(self.points) // 2):
            self.remembering = False
        if self.runs * (_TABLE_RUN_SIZE if table else 1) > _REMEMBERED_RUNS:
            self._forget()
        self.games += len(seeds)
        result, play = Games(), self._play_from_memory if self.remembering else self._play_afresh
        ends: Counter[int] = Counter()
        first_seed: dict[int, int] = {}
        for seed in seeds:
            state, orders, lapsed = play(str(seed))
            ends[state] += 1
            first_seed.setdefault(state, seed)
            result.orders += orders
            result.lapsed += lapsed
        for state, seed in first_seed.items():
            lost = self._losses(state)
            result.losses[lost] += ends[state]
            result.first_seed.setdefault(lost, seed)
        result.tally = tally(self.tracer, ends)
        return result


def simulate(
    scenario: Scenario, games: int, workers: int = 1, progress: Callable[[int], None] = lambda _: None
) -> Simulation:
    """Play seeds 1 to `games`. `progress` hears of each batch's size as it ends."""
    cost = max(1, len(list(turn_points(scenario)))) * (_TABLE_POINT_COST if scenario.table else 1)
    size = _COMMANDED_BATCH if scenario.command else max(1, _BATCH_POINTS // cost)
    starts = range(1, games + 1, size)
    batches = (range(start, min(start + size, games + 1)) for start in starts)
    whole = Simulation(scenario)
    for part in in_order(partial(_Player, scenario), batches, min(workers, len(starts))):
        whole.merge(part)
        progress(part.tally.total)
    return whole
