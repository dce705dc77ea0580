"""Who may act, and the way in to every action."""

from collections.abc import Callable, Iterator

from zalp.rules import attack, movement, rally, shooting, umpire
from zalp.rules.events import Illegal
from zalp.rules.game import Game
from zalp.rules.nerve import obeys
from zalp.rules.orders import Order
from zalp.rules.units import Unit

_ACTIONS: dict[str, Callable[[Game, Unit, Order], None]] = {
    "fire": shooting.fire,
    "volley": shooting.volley,
    "skirmish": shooting.skirmish,
    "move": movement.move,
    "reform": movement.reform,
    "attack": attack.attack,
    "rally": rally.rally,
}


class Untold(Exception):  # noqa: N818 - not an error
    """An order passed its test, and the script doesn't say what it was."""


def perform(game: Game, side: str, order: Order) -> None:
    """Resolve one action, or raise Illegal with the game untouched."""
    unit = game.units[order.unit]
    if order.action == "adjust":
        umpire.adjust(game, unit, order.changes)
        return
    if unit.side != side:
        raise Illegal("turn.side", unit.id, "other-side")
    if not unit.in_play:
        raise Illegal("turn.side", unit.id, "gone")
    if unit.acted:
        raise Illegal("turn.once", unit.id, "twice")
    if order.action != "rally" and game.is_broken(unit):
        raise Illegal("rally.compulsory", unit.id, "broken")
    if order.lacking is None:
        _ACTIONS[order.action](game, unit, order)
    elif obeys(game, unit):
        raise Untold


def must_rally(game: Game, side: str, unit: Unit) -> bool:
    return unit.side == side and not unit.acted and game.is_broken(unit)


def overdue(game: Game, side: str) -> Iterator[Unit]:
    """Each unit that still owes its compulsory rally, looking afresh after every one."""
    waiting = list(game.sides.get(side, ()))
    while unit := next((unit for unit in waiting if must_rally(game, side, unit)), None):
        waiting.remove(unit)
        yield unit


def end_turn(game: Game, side: str) -> None:
    for unit in game.sides.get(side, ()):
        unit.acted = False
