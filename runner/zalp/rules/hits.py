"""A handful of dice rolled at an enemy: the part that shooting and fighting share."""

from functools import lru_cache
from typing import NamedTuple

from zalp.rules.dice import find_recorded
from zalp.rules.events import Event, Felled, Illegal, Prepared, Struck, Terms
from zalp.rules.game import Game
from zalp.rules.measures import Place
from zalp.rules.orders import Order, Recorded
from zalp.rules.situation import Draft, Situation
from zalp.rules.units import Unit, absence
from zalp.rules.vocabulary import Figure, Over, Roll, Trigger

MOST_DICE = 100
_ON_A_HIT = Trigger.HIT


def choose_target(game: Game, unit: Unit, place: Place, named: str, rule: str, draft: Draft, over: Over | None) -> Unit:
    """The enemy that an order names, or the nearest. `over` is None for an attack."""
    target = game.units.get(named) or game.field.target(unit, place, over is not None, over or Over.NONE)
    draft.target = draft.target or target
    if target is None:
        raise Illegal(rule, unit.id, "no-enemy")
    if target.side == unit.side:
        raise Illegal(rule, unit.id, "friend", target=target.id)
    if not target.in_play:
        raise Illegal(rule, unit.id, "target-gone", target=target.id, **absence(target))
    return target


class Handful(NamedTuple):
    """A unit's dice before special rules, and the figures by which those change them."""

    rule: str
    dice: int
    skill: int
    terms: Terms
    costs: Terms
    figures: tuple[Figure, Figure]
    """For the number of dice, and for what is added to each."""
    readings: tuple[str, ...] = ()


def prepare(situation: Situation, enemy: Situation, handful: Handful, log: list[Event]) -> Prepared:
    unit, (how_many, to_hit) = situation.unit, handful.figures
    dice, terms = situation.figure(how_many, handful.dice, log), situation.sum(to_hit, handful.terms, log)
    costs = enemy.sum(Figure.HITS_PER_MODEL, handful.costs, log)
    return _prepared(handful, unit.id, enemy.unit.id, unit.markers > 0, dice, terms, costs)


@lru_cache(maxsize=4096)
def _prepared(usual: Handful, unit: str, target: str, shaken: bool, dice: int, terms: Terms, costs: Terms) -> Prepared:
    # The unit's and the shot's own modifiers are told last.
    terms = tuple(sorted(terms, key=usual.terms.__contains__))
    aimed = usual.skill, terms, usual.skill - sum(term.value for term in terms)
    dice, per_model = min(max(1, dice), MOST_DICE), max(1, sum(term.value for term in costs))
    return Prepared(usual.rule, unit, target, dice, shaken, *aimed, costs, per_model, usual.readings)


def _recorded(roll: Roll, unit: str, order: Order) -> Recorded | None:
    return find_recorded(order.dice, roll if unit == order.unit else f"{roll}.{unit}", unit)


def check_dice(game: Game, roll: Roll, prepared: Prepared, draft: Draft) -> None:
    """Refuse recorded dice that this unit could not have rolled."""
    if not (draft.order.dice and (recorded := _recorded(roll, prepared.unit, draft.order))):
        return
    rule, unit, dice = prepared.rule, prepared.unit, prepared.dice
    facts = {"key": recorded.key, "dice": dice, "markers": game.units[unit].markers}
    if recorded.faces is not None and len(recorded.faces) != dice:
        draft.breach(Illegal(rule, unit, "dice", prepared.readings, rolled=len(recorded.faces), **facts))
    if recorded.score is not None and recorded.score > dice:
        draft.breach(Illegal(rule, unit, "hits", prepared.readings, rolled=recorded.score, **facts))


@lru_cache(maxsize=4096)
def casualties_by_hits(dice: int, hits_per_model: int, models: int) -> tuple[int, ...]:
    return tuple(min(hits // hits_per_model, models) for hits in range(dice + 1))


def strike(game: Game, roll: Roll, prepared: Prepared, hit_rule: str, loss_rule: str) -> int:
    """Roll the prepared dice and return the casualties, which are not removed yet."""
    unit, target = game.units[prepared.unit], game.units[prepared.target]
    models, dice = target.models, prepared.dice
    if game.draft.occasion.noted and (noted := _recorded(roll, unit.id, game.draft.order)):
        check_dice(game, roll, prepared, game.draft)
        dice = len(noted.faces) if noted.faces else max(dice, noted.score or 0)
    outcomes = casualties_by_hits(dice, prepared.hits_per_model, models)
    misses = (0,) if _ON_A_HIT in target.specials.triggers else ()
    ask, throw = game.throw(roll, unit, dice, prepared.need, outcomes, misses)
    hits, lost = throw.score, throw.outcome
    if lost > models:
        raise Illegal(loss_rule, target.id, "too-few", lost=lost, models=models)
    game.events.append(Struck(hit_rule, unit.id, prepared.target, ask, throw, hits))
    game.events.append(Felled(loss_rule, prepared.target, lost, models))
    return lost
