"""Who has won: the ways to score, and what they come to when a game ends."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from zalp.rules.game import Game
from zalp.rules.measures import Number
from zalp.rules.objectives import sides_at
from zalp.rules.ruleset import Numbers, Text
from zalp.rules.table import Objective
from zalp.rules.units import Muster, Unit, UnitState
from zalp.rules.vocabulary import Edge, Status

DRAW = "draw"
EACH_UNIT = "each-unit"
RULE = "turn.victory"


class When(StrEnum):
    END = "end"
    EACH_ROUND = "each-round"
    MOST_ROUNDS = "most-rounds"


class Condition(NamedTuple):
    """A way to score. Just one of `hold`, `losses_under`, `fewest_losses` and `left` is set."""

    points: int = 1
    side: str | None = None
    hold: str | None = None
    when: When = When.END
    losses_under: Number | None = None
    """Per cent."""
    fewest_losses: bool = False
    """As a share of the side's own models."""
    left: str | None = None
    edge: Edge | None = None


class Holding(NamedTuple):
    """Without a table, who is said to hold an objective."""

    id: str
    side: str | None


Stake = Objective | Holding


class Agreed(NamedTuple):
    winner: str
    by: Text = ""


class Victory(NamedTuple):
    conditions: tuple[Condition, ...] = ()
    agreed: Agreed | None = None
    stakes: tuple[Stake, ...] = ()
    """The objectives, as they stand after the last turn."""


class Award(NamedTuple):
    condition: Condition
    side: str
    points: int
    amount: int
    """The rounds that it held the place (1 at the end), the models that it lost, or the units that left."""


class Ending(NamedTuple):
    winner: str
    """A side, or DRAW."""
    score: dict[str, int]
    awards: tuple[Award, ...]
    agreed: Agreed | None


def holder(stake: Stake, musters: Sequence[Muster | Unit], state: Sequence[UnitState], numbers: Numbers) -> str | None:
    if isinstance(stake, Holding):
        return stake.side
    sides = sides_at(stake, musters, state, numbers)
    return sides[0] if len(sides) == 1 else None


def count_round(game: Game, stakes: tuple[Stake, ...]) -> None:
    units = list(game.units.values())
    for stake in stakes:
        if side := holder(stake, units, units, game.numbers):
            keeper = game.sides[side][0]
            keeper.held = tuple(sorted((*keeper.held, stake.id)))


def mustered(musters: Sequence[Muster], side: str) -> int:
    """The models that a side began with."""
    return sum(muster.start.remaining for muster in musters if muster.side == side)


def losses(musters: Sequence[Muster], state: Sequence[UnitState]) -> dict[str, int]:
    """Each side's models that have fallen or fled since the set-up."""
    lost = dict.fromkeys((muster.side for muster in musters), 0)
    for muster, unit in zip(musters, state, strict=True):
        lost[muster.side] += muster.start.remaining - unit.remaining
    return lost


def _awards(
    condition: Condition, victory: Victory, musters: Sequence[Muster], state: Sequence[UnitState], numbers: Numbers
) -> Iterator[Award]:
    points, units = condition.points, list(zip(musters, state, strict=True))
    sides = dict.fromkeys(muster.side for muster in musters)
    if condition.losses_under is not None or condition.fewest_losses:
        lost = losses(musters, state)
        strength = {side: mustered(musters, side) for side in sides}
        for side in sides:
            bounds = [(lost[rival], strength[rival]) for rival in sides if rival != side]
            if condition.losses_under is not None:
                bounds = [(round(condition.losses_under * 100), 10_000)]
            if all(lost[side] * whole < part * strength[side] for part, whole in bounds):
                yield Award(condition, side, points, lost[side])
    elif condition.left:
        gone = [
            muster.side
            for muster, unit in units
            if unit.absent is Status.LEFT
            and condition.left in (EACH_UNIT, muster.id)
            and condition.edge in (None, unit.edge)
        ]
        yield from (Award(condition, side, points * count, count) for side in sides if (count := gone.count(side)))
    elif condition.when is When.END:
        stake = next(stake for stake in victory.stakes if stake.id == condition.hold)
        if holding := holder(stake, musters, state, numbers):
            yield Award(condition, holding, points, 1)
    else:
        rounds = {
            side: sum(unit.held.count(condition.hold) for each, unit in units if each.side == side) for side in sides
        }
        for side, count in rounds.items():
            if count and condition.when is When.EACH_ROUND:
                yield Award(condition, side, points * count, count)
            elif count and all(count > other for rival, other in rounds.items() if rival != side):
                yield Award(condition, side, points, count)


def ending(victory: Victory, musters: Sequence[Muster], state: Sequence[UnitState], numbers: Numbers) -> Ending:
    score = dict.fromkeys((muster.side for muster in musters), 0)
    earned = (award for each in victory.conditions for award in _awards(each, victory, musters, state, numbers))
    awards = tuple(award for award in earned if award.condition.side in (None, award.side))
    for award in awards:
        score[award.side] += award.points
    leaders = [side for side, points in score.items() if points == max(score.values())]
    winner = leaders[0] if len(leaders) == 1 else DRAW
    return Ending(victory.agreed.winner if victory.agreed else winner, score, awards, victory.agreed)
