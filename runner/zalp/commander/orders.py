"""A side's orders for one turn."""

from collections.abc import Iterator

from zalp.commander.asking import planned
from zalp.commander.board import Board
from zalp.commander.choices import Chooser
from zalp.commander.errands import errands
from zalp.commander.eye import FRONT, NONE
from zalp.commander.outlook import Outlook
from zalp.rules.game import Game
from zalp.rules.ruleset import Data
from zalp.rules.turn import Plan
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Status
from zalp.scenario.model import Scenario, Turn


def _exposure(board: Board) -> dict[str, list[tuple[float, Unit]]]:
    """For each enemy, the harm that it could do to each of the two friends nearest to it, were they in the open."""
    found = {}
    for foe in board.foes:
        near = sorted(board.friends, key=lambda friend: abs(friend.stance.centre - foe.stance.centre))[:2]
        found[foe.unit.id] = [
            (foe.fighter.fire(each.fighter, foe.stance.gap(each.stance), NONE, True, FRONT), each.unit) for each in near
        ]
    return found


def give_orders(scenario: Scenario, game: Game, turn: Turn, units: list[Unit]) -> Iterator[tuple[Data, Plan]]:
    """An order for each of these units that has something to do, as a script would have it, and its plan.

    Each must be played before the next is asked for.
    """
    board = Board(scenario, game, turn)
    tasks, exposure = errands(board), _exposure(board)

    def distance(unit: Unit) -> float:
        here = board.seen(unit).stance.centre
        return min((abs(foe.stance.centre - here) for foe in board.foes), default=0)

    def chooser(unit: Unit) -> Chooser:
        drawn = {
            foe: max([harm for harm, friend in harms if friend is not unit], default=0.0)
            for foe, harms in exposure.items()
        }
        return Chooser(Outlook(board, board.seen(unit), tasks.get(unit.id), drawn))

    def given(keys: Data) -> tuple[Data, Plan]:
        return next((keys, found) for asked, found in board.asked if asked is keys and isinstance(found, Plan))

    # The foremost go first, which clears the way for the rest.
    for unit in sorted((unit for unit in units if unit.in_play), key=distance):
        if unit.in_play and not unit.acted and (keys := chooser(unit).best()):
            yield given(keys)
            board.look()
            if unit.pressing and (keys := chooser(unit).blows.best().keys):
                yield given(keys)
                board.look()
    for unit in units:
        if unit.absent is Status.RESERVE and planned(board, entry := {"unit": unit.id, "action": "enter"}):
            yield given(entry)
