"""A simulation as a contest between sides: who wins, with commanders too, and whom a change of rules helps."""

from collections.abc import Callable
from math import hypot, sqrt
from typing import NamedTuple

from zalp.analysis.simulate import Simulation, simulate
from zalp.analysis.tally import Topic
from zalp.rules.victory import DRAW
from zalp.scenario.model import Scenario
from zalp.scenario.scoring import usual_victory, with_victory

Z_95 = 1.959964


def interval(count: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    middle = (count + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * sqrt(count * (games - count) / games + Z_95**2 / 4) / (games + Z_95**2)
    return 0.0 if not count else middle - margin, 1.0 if count == games else middle + margin


class Contest(Simulation):
    """The games of a scenario as it is written."""

    def __init__(self, runs: list[Simulation], usual_victory: bool) -> None:
        super().__init__(runs[0].scenario)
        self.merge(runs[0])
        self.runs = runs
        """Those, and where commanders play every side, as many again with each other side moving first."""
        self.usual_victory = usual_victory
        """Whether the winner was decided without victory conditions."""
        self.sides = list(dict.fromkeys(muster.side for muster in self.scenario.musters))

    @property
    def has_winners(self) -> bool:
        return self.scenario.victory is not None

    def winners(self, *runs: Simulation) -> dict[str, int]:
        """In some of its runs, or in all."""
        counts = [run.tally.counts[Topic.WINNER, ""] for run in runs or self.runs]
        return {side: sum(each[side] for each in counts) for side in (*self.sides, DRAW)}

    def loss(self, side: str) -> tuple[float, float]:
        """A side's average in models, and the margin of its 95% interval."""
        index, games = self.sides.index(side), self.tally.total
        mean = self.mean_losses()[index]
        squares = sum((game[index] - mean) ** 2 * count for game, count in self.losses.items())
        return mean, Z_95 * sqrt(squares / max(1, games - 1) / games)


def openings(scenario: Scenario) -> list[Scenario]:
    """Itself and, if commanders play the whole of it, the same with each other side moving first."""
    sides = list(dict.fromkeys(muster.side for muster in scenario.musters))
    if not scenario.command or scenario.data["turns"] or not set(sides) <= set(scenario.command.sides):
        return [scenario]
    from zalp.scenario.command import begun_by

    return [scenario, *(begun_by(scenario, side) for side in sides if side != scenario.turns[0].side)]


def contest(
    scenario: Scenario, games: int, workers: int = 1, progress: Callable[[int], None] = lambda _: None
) -> Contest:
    """Play seeds 1 to `games` for each opening. A game in which two sides act always has a winner, or is drawn."""
    sides = {muster.side for muster in scenario.musters}
    usual = bool(scenario.command and scenario.command.usual_victory)
    if not scenario.victory and len(sides & {turn.side for turn in scenario.turns}) > 1 and DRAW not in sides:
        usual, scenario = (
            True,
            with_victory(scenario._replace(data=scenario.data | {"victory": usual_victory(scenario.data)})),
        )
    return Contest([simulate(each, games, workers, progress) for each in openings(scenario)], usual)


class Change(NamedTuple):
    """In a side's share of wins or, where nobody wins, in the models that it loses."""

    side: str
    before: float
    after: float
    low: float
    high: float
    """The 95% interval of the difference."""

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0


def _in_wins(side: str, first: Contest, second: Contest) -> Change:
    """By Newcombe's method, which builds on Wilson's intervals."""
    games, old, new = sum(first.winners().values()), first.winners()[side], second.winners()[side]
    before, after, (old_low, old_high), (low, high) = (
        old / games,
        new / games,
        interval(old, games),
        interval(new, games),
    )
    below, above = hypot(after - low, old_high - before), hypot(high - after, before - old_low)
    return Change(side, before, after, after - before - below, after - before + above)


def _in_losses(side: str, first: Contest, second: Contest) -> Change:
    (before, one), (after, other) = first.loss(side), second.loss(side)
    # A handful of games that happen to agree show no spread, and yet prove nothing.
    margin = max(hypot(one, other), 3 / first.tally.total * max(1, abs(after - before)))
    return Change(side, before, after, after - before - margin, after - before + margin)


def chief_change(first: Contest, second: Contest) -> Change:
    """A clear one if there is any, and of those a side's gain in wins before another's fall."""
    if first.has_winners:
        changes = [_in_wins(side, first, second) for side in first.sides]
        return max(changes, key=lambda each: (each.is_clear, each.after > each.before, abs(each.after - each.before)))
    changes = [_in_losses(side, first, second) for side in first.sides]
    return max(changes, key=lambda each: (each.is_clear, abs(each.after - each.before), each.high))
