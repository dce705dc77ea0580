"""Who may act, and the way in to every action: plan it, then resolve the plan."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from zalp.rules.action import Draft, definitions
from zalp.rules.dice import PASS
from zalp.rules.discipline import take_test
from zalp.rules.events import Illegal, Refused
from zalp.rules.game import Game
from zalp.rules.orders import Order
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Roll


class Plan(NamedTuple):
    """An order that has been found legal."""

    order: Order
    draft: Draft
    steps: Any
    """What its action has worked out."""


class Refusal(NamedTuple):
    event: Refused
    draft: Draft


class Untold(Exception):  # noqa: N818 - not an error
    """An order passed its test, and the script doesn't say what it was."""


def _check_turn(game: Game, side: str, unit: Unit, while_broken: bool) -> None:
    if unit.side != side:
        raise Illegal("turn.side", unit.id, "other-side")
    if not unit.in_play:
        raise Illegal("turn.side", unit.id, "gone")
    if unit.acted:
        raise Illegal("turn.once", unit.id, "twice")
    if not while_broken and game.is_broken(unit):
        raise Illegal("rally.compulsory", unit.id, "broken")


def plan(game: Game, side: str, order: Order) -> Plan | Refusal:
    """Judge an order in a side's turn. The game is left as it is."""
    unit, action, draft = game.units[order.unit], order.action, Draft(order.dice)
    try:
        if action.activates:
            _check_turn(game, side, unit, action.while_broken)
        action.check_unit(game, unit)
        return Plan(order, draft, None if order.lacking else action.plan(game, unit, order.details, draft))
    except Illegal as illegal:
        return Refusal(illegal.event, draft)


def resolve(game: Game, planned: Plan) -> None:
    order, draft, steps = planned
    unit, action = game.units[order.unit], order.action
    game.events += draft.assumed
    if action.activates:
        unit.acted = True
    if action.tests_order and take_test(game, unit, Roll.ORDER, game.numbers.order_pass) != PASS:
        return
    if order.lacking:
        raise Untold
    action.resolve(game, unit, steps)


def legal_orders(game: Game, unit: Unit) -> Iterator[Plan]:
    """What a unit may do if it is its side's turn."""
    for action in definitions():
        for details in action.options(game, unit):
            if isinstance(planned := plan(game, unit.side, Order(unit.id, action, details)), Plan):
                yield planned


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
