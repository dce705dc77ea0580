"""Who may act, and the way in to every action: plan it, then resolve the plan."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from zalp.rules import triggers
from zalp.rules.action import Action, definitions
from zalp.rules.dice import PASS
from zalp.rules.discipline import take_test
from zalp.rules.events import Illegal, Refused
from zalp.rules.game import Game
from zalp.rules.morale import Aftermath
from zalp.rules.orders import Order
from zalp.rules.situation import Draft, Occasion, Situation
from zalp.rules.special import FOLLOW_UP
from zalp.rules.units import Unit, absence
from zalp.rules.vocabulary import Roll, Status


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


def _check_turn(game: Game, unit: Unit, action: Action[Any, Any], draft: Draft) -> None:
    if unit.side != draft.occasion.side:
        draft.breach(Illegal("turn.side", unit.id, "other-side"))
    if not (unit.in_play or (action.from_reserve and unit.absent is Status.RESERVE)):
        raise Illegal("turn.side", unit.id, "gone", **absence(unit))
    if unit.acted:
        draft.follows_up = action.follows_up(unit, draft)
        if not draft.follows_up:
            draft.breach(Illegal("turn.once", unit.id, "twice"))
    if not action.while_broken and game.is_broken(unit):
        draft.breach(Illegal("rally.compulsory", unit.id, "broken"))


def _check_who(game: Game, unit: Unit, action: Action[Any, Any], draft: Draft) -> None:
    situation = draft.situation(unit)
    try:
        action.check_unit(game, unit)
    except Illegal as illegal:
        if not situation.allows(action.name, draft.granted):
            draft.settled += draft.granted
            draft.breach(illegal)
    if game.rules.special:
        situation.check_forbidden(action.name, draft.assumed)


def plan(game: Game, occasion: Occasion, order: Order) -> Plan | Refusal:
    """Judge an order. The game is left as it is."""
    unit, action, draft = game.units[order.unit], order.action, Draft(game, occasion, order)
    draft.enter(Situation(draft, unit, action.name))
    try:
        if action.activates:
            _check_turn(game, unit, action, draft)
            _check_who(game, unit, action, draft)
        return Plan(order, draft, None if order.lacking else action.plan(game, unit, order.details, draft))
    except Illegal as illegal:
        return Refusal(illegal.event, draft)


def can_take(game: Game, occasion: Occasion, order: Order) -> bool:
    """Whether a unit is fit for an order. Its target, its march and its dice may still be at fault."""
    unjudged = order.lacking or next((key for key in ("target", "distance") if key in order.action.keys), None)
    return isinstance(plan(game, occasion._replace(noted=False), order._replace(dice=(), lacking=unjudged)), Plan)


def resolve(game: Game, planned: Plan) -> None:
    order, draft, steps = planned
    unit, action = game.units[order.unit], order.action
    game.events += draft.assumed
    if action.activates:
        unit.acted = unit.side == draft.occasion.side
        _stop_pressing(game, unit.comrades)
    untested = not action.tests_order or draft.follows_up
    obeyed = untested or take_test(game, unit, Roll.ORDER, game.numbers.order_pass) == PASS
    if obeyed:
        if order.lacking:
            raise Untold
        game.events += draft.granted
        action.resolve(game, unit, steps)
    triggered = game.rules.special and action.triggers
    if triggered:
        triggers.conclude(game)
    if obeyed and draft.occasion.noted and order.dice:
        concluded = len(game.events)
        Aftermath(game).test_as_noted()
        if triggered:
            triggers.conclude(game, concluded)


def _stop_pressing(game: Game, units: tuple[Unit, ...]) -> None:
    """A follow-up comes at once or not at all."""
    for unit in units if game.rules.special else ():
        if unit.specials.mention(FOLLOW_UP):
            unit.pressing = False


def legal_orders(game: Game, occasion: Occasion, unit: Unit) -> Iterator[Plan]:
    """What a unit may do now."""
    for action in definitions():
        for details in action.options(game, unit):
            if isinstance(planned := plan(game, occasion, Order(unit.id, action, details)), Plan):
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
    _stop_pressing(game, game.sides.get(side, ()))
    for unit in game.sides.get(side, ()):
        unit.acted = False
