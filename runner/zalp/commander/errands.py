"""What each unit is to do for its side this turn: its goal, or a share of the victory conditions."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from zalp.commander.board import Board, Seen
from zalp.commander.eye import Stance, towards
from zalp.commander.prospects import Fighter
from zalp.commander.ways import Way
from zalp.rules.victory import EACH_UNIT, Condition, When
from zalp.rules.vocabulary import Arm, Edge

_STEADY, _PRESSING, _URGENT = 0.3, 1.4, 2.5
"""What a turn's march is worth, in points. A fair volley takes about 1 from its target."""
_DELAYS = 1.4
"""How much longer a march takes than it should, what with failed orders."""


class Errand(NamedTuple):
    goal: complex
    within: float
    """How near a base must come."""
    pull: float
    edge: Edge | None = None
    """The one that it is to leave by, once it is there."""

    def gap(self, stance: Stance) -> float:
        return abs(stance.nearest_to(self.goal) - self.goal) - stance.radius - self.within

    def way(self, board: Board, stance: Stance, fighter: Fighter) -> Way:
        """To the near side of the ground that will do."""
        short = min(self.within, abs(self.goal - stance.centre))
        return board.way(stance, fighter, self.goal - towards(stance.centre, self.goal) * short)


def _turns(board: Board, seen: Seen, errand: Errand) -> float:
    gap = errand.gap(seen.stance)
    if gap > 0 and len((way := errand.way(board, seen.stance, seen.fighter)).points) > 1:
        gap = max(gap, min(2 * gap, way.left_from(seen.stance.centre)))
    return max(0, gap) / max(1, seen.fighter.pace)


def _is_late(board: Board, turns: float) -> bool:
    return board.turns_left < turns * _DELAYS + 1


def _exit(board: Board, seen: Seen, edges: list[Edge]) -> Errand:
    """To the handiest stretch of these edges."""
    (width, depth), here, inch = board.table.size, seen.stance.centre, board.inch
    troops, exits = board.troops(seen.fighter), []
    for edge in edges:
        for aside in range(-24 * inch, 25 * inch, 8 * inch):
            x, y = min(max(here.real + aside, inch), width - inch), min(max(here.imag + aside, inch), depth - inch)
            x, y = {Edge.NORTH: (x, depth), Edge.EAST: (width, y), Edge.SOUTH: (x, 0), Edge.WEST: (0, y)}[edge]
            exits.append(Errand(complex(x, y), 0, _URGENT, edge))
    exits.sort(key=lambda each: abs(each.goal - here))
    spots = ((each, (round(each.goal.real), round(each.goal.imag))) for each in exits)
    return next((each for each, spot in spots if board.table.impassable_at((spot,), troops) is None), exits[0])


def _holds(board: Board, conditions: tuple[Condition, ...], places: dict[str, complex]) -> list[tuple[Errand, bool]]:
    """An errand for each objective that either side can score by, and whether it counts only at the end."""
    stakes: Counter[str] = Counter()
    for each in conditions:
        if each.hold and each.points > 0:
            stakes[each.hold] += each.points * (board.turns_left + 1 if each.when is When.EACH_ROUND else 1)
    top = max([*stakes.values(), *(each.points for each in conditions), 1])
    return [
        (
            Errand(places[key], board.game.numbers.objective_range, 0.5 + 0.5 * points / top),
            all(each.when is When.END for each in conditions if each.hold == key),
        )
        for key, points in stakes.items()
    ]


def _holders(board: Board, free: list[Seen], holds: list[tuple[Errand, bool]]) -> Iterator[tuple[str, Errand]]:
    """The handiest unit for each objective and, as time runs out, a second for one that isn't safe."""
    offers = []
    for index, (errand, _) in enumerate(holds):
        for number, seen in enumerate(free):
            if errand.gap(seen.stance) <= (board.turns_left + 1) * max(each.pace for each in seen.fighter.formations):
                unfit = 3 * (seen.unit.profile.arm is Arm.ARTILLERY) + seen.unit.markers - seen.fighter.worth / 4
                turns = _turns(board, seen, errand)
                offers.append(((turns + unfit + 2) / errand.pull, number, index, turns))
    sent: dict[int, int] = {}
    for needed in (0, 1):
        for _, number, index, turns in sorted(offers):
            (errand, at_end), late = holds[index], _is_late(board, turns)
            if number not in sent and list(sent.values()).count(index) == needed:
                if needed and not (late and any(errand.gap(foe.stance) <= foe.fighter.pace for foe in board.foes)):
                    continue
                sent[number] = index
                pull = _STEADY if needed else _URGENT if late else _STEADY if at_end else _PRESSING
                yield free[number].unit.id, errand._replace(pull=pull * errand.pull)


def errands(board: Board) -> dict[str, Errand]:
    """By unit. One that has none seeks out the enemy."""
    command, victory = board.scenario.command, board.scenario.victory
    assert command
    conditions = victory.conditions if victory else ()
    places = {objective.id: complex(*objective.at) for objective in board.table.objectives}
    exits = [each for each in conditions if each.left and each.points > 0 and each.side in (None, board.occasion.side)]
    found: dict[str, Errand] = {}

    def send_off(whom: str, seen: Seen) -> None:
        if ways := [each for each in exits if each.left == whom]:
            edge = max(ways, key=lambda each: each.points).edge
            errand = _exit(board, seen, [edge] if edge else list(Edge))
            if _is_late(board, _turns(board, seen, errand) + 1):
                found[seen.unit.id] = errand

    for seen in board.friends:
        goal = command.goals.get(seen.unit.id)
        if goal is None:
            send_off(seen.unit.id, seen)
        elif goal.kind == "hold":
            found[seen.unit.id] = Errand(places[goal.at], board.game.numbers.objective_range, _URGENT)
        elif goal.kind == "leave":
            found[seen.unit.id] = _exit(board, seen, [Edge(goal.at)])
    free = [seen for seen in board.friends if seen.unit.id not in found and seen.unit.id not in command.goals]
    sent = ((seen, found[seen.unit.id]) for seen in board.friends if seen.unit.id in found)
    taken = {errand.goal for seen, errand in sent if _turns(board, seen, errand) * _DELAYS <= board.turns_left}
    found |= _holders(board, free, [each for each in _holds(board, conditions, places) if each[0].goal not in taken])
    for seen in free:
        if seen.unit.id not in found:
            send_off(EACH_UNIT, seen)
    return found
