"""A handful of dice rolled at an enemy: the part that shooting and fighting share."""

from functools import lru_cache

from zalp.rules.action import Draft
from zalp.rules.dice import find_recorded, roll_key
from zalp.rules.events import Felled, Illegal, Prepared, Struck
from zalp.rules.game import Game
from zalp.rules.measures import Place
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Roll


def choose_target(game: Game, unit: Unit, place: Place, named: str, rule: str, draft: Draft, shooting: bool) -> Unit:
    """The enemy that an order names, or the nearest."""
    target = draft.target = game.units.get(named) or game.field.target(unit, place, shooting)
    if target is None:
        raise Illegal(rule, unit.id, "no-enemy")
    if target.side == unit.side:
        raise Illegal(rule, unit.id, "friend", target=target.id)
    if not target.in_play:
        raise Illegal(rule, unit.id, "target-gone", target=target.id)
    return target


def check_dice(game: Game, roll: Roll, prepared: Prepared, actor: Unit, draft: Draft) -> None:
    """Refuse recorded dice that this unit could not have rolled."""
    rule, unit, dice = prepared.rule, prepared.unit, prepared.dice
    recorded = find_recorded(draft.dice, roll_key(roll, 1, unit, actor.id), unit) if draft.dice else None
    if recorded is None:
        return
    facts = {"key": recorded.key, "dice": dice, "markers": game.units[unit].markers}
    if recorded.faces is not None and len(recorded.faces) != dice:
        raise Illegal(rule, unit, "dice", prepared.readings, rolled=len(recorded.faces), **facts)
    if recorded.score is not None and recorded.score > dice:
        raise Illegal(rule, unit, "hits", prepared.readings, rolled=recorded.score, **facts)


@lru_cache(maxsize=4096)
def _casualties(dice: int, hits_per_model: int, models: int) -> tuple[int, ...]:
    return tuple(min(hits // hits_per_model, models) for hits in range(dice + 1))


def strike(game: Game, roll: Roll, prepared: Prepared, hit_rule: str, loss_rule: str) -> int:
    """Roll the prepared dice and return the casualties, which are not removed yet."""
    unit, models = game.units[prepared.unit], game.units[prepared.target].models
    outcomes = _casualties(prepared.dice, prepared.hits_per_model, models)
    ask, throw = game.throw(roll, unit, prepared.dice, prepared.need, outcomes)
    hits = throw.score or 0
    game.events.append(Struck(hit_rule, unit.id, prepared.target, ask, throw, hits))
    uncovered = min(hits // prepared.costs[0].value, models)
    game.events.append(Felled(loss_rule, prepared.target, throw.outcome, models, uncovered))
    return throw.outcome
