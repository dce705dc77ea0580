"""A handful of dice rolled at an enemy: the part that shooting and fighting share."""

from functools import lru_cache

from zalp.rules.dice import Ask
from zalp.rules.events import Felled, Illegal, Prepared, Struck
from zalp.rules.game import Game
from zalp.rules.measures import Place
from zalp.rules.orders import NEAREST, Order
from zalp.rules.units import Unit


def choose_target(game: Game, unit: Unit, place: Place, order: Order, rule: str) -> Unit:
    """The enemy that an order names, or the nearest."""
    target = game.units.get(order.target or NEAREST) or game.field.target(unit, place, order.action != "attack")
    if target is None:
        raise Illegal(rule, unit.id, "no-enemy")
    game.target = target.id
    if target.side == unit.side:
        raise Illegal(rule, unit.id, "friend", target=target.id)
    if not target.in_play:
        raise Illegal(rule, unit.id, "target-gone", target=target.id)
    return target


def check_dice(
    game: Game, roll: str, unit: Unit, dice: int, order: Order, rule: str, readings: tuple[str, ...] = ()
) -> None:
    """Refuse recorded dice that this unit could not have rolled."""
    recorded = game.ask(roll, unit, dice, None, ()).find(order.dice) if order.dice else None
    if recorded is None:
        return
    facts = {"key": recorded.key, "dice": dice, "markers": unit.markers}
    if recorded.faces is not None and len(recorded.faces) != dice:
        raise Illegal(rule, unit.id, "dice", readings, rolled=len(recorded.faces), **facts)
    if recorded.score is not None and recorded.score > dice:
        raise Illegal(rule, unit.id, "hits", readings, rolled=recorded.score, **facts)


@lru_cache(maxsize=4096)
def _casualties(dice: int, hits_per_model: int, models: int) -> tuple[int, ...]:
    return tuple(min(hits // hits_per_model, models) for hits in range(dice + 1))


def strike(game: Game, roll: str, plan: Prepared, hit_rule: str, loss_rule: str) -> int:
    """Roll the prepared dice and return the casualties, which are not removed yet."""
    target = game.units[plan.target]
    outcomes = _casualties(plan.dice, plan.hits_per_model, target.models)
    ask: Ask = game.ask(roll, game.units[plan.unit], plan.dice, plan.need, outcomes)
    throw = game.dice.throw(ask)
    game.events.append(Struck(hit_rule, plan.unit, plan.target, throw, throw.score or 0))
    game.events.append(Felled(loss_rule, plan.target, throw.outcome, target.models))
    return throw.outcome
