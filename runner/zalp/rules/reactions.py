"""What the target of an attack may do about it, if a special rule allows."""

from contextlib import suppress
from copy import copy

from zalp.rules import movement
from zalp.rules.actions.skirmish import ACTION as SKIRMISH
from zalp.rules.dice import PASS, find_recorded
from zalp.rules.discipline import take_test
from zalp.rules.events import Covered, Event, Illegal, Moved, Phase, Retreated
from zalp.rules.fighting import Charge, measure_charge
from zalp.rules.game import Game
from zalp.rules.measures import hundredths, plain
from zalp.rules.orders import March, Targeting
from zalp.rules.shooting import Shot
from zalp.rules.situation import Draft, Situation
from zalp.rules.vocabulary import Cover, Role, Roll, SeenCover

_EVADE, _COUNTER = "attack.evade", "attack.counter-charge"
PURSUIT = "pursuit"


def _reacting(charge: Charge, reaction: Role) -> Situation:
    situation = copy(charge.defender)
    situation.doing = reaction
    return situation


def check_reaction(game: Game, charge: Charge, reaction: Role, draft: Draft) -> list[Event]:
    """The special rule that allows it. Raises Illegal if there is none."""
    situation = _reacting(charge, reaction)
    log: list[Event] = []
    if game.is_broken(situation.unit):
        raise Illegal(f"attack.{reaction}", situation.unit.id, "reaction-broken", action=reaction)
    if not situation.allows(reaction, log):
        draft.settled += log
        raise Illegal(f"attack.{reaction}", situation.unit.id, "no-reaction", action=reaction)
    situation.check_forbidden(reaction, log)
    if reaction is Role.EVADE:
        _parting_shot(game, charge, draft.apart())
    return log


def _parting_shot(game: Game, charge: Charge, draft: Draft) -> Shot | None:
    """None if it can't shoot. Without a table, the attacker is taken to be ahead of it and in the open."""
    unit, distance = charge.defender.unit, charge.ranged.range
    said = Targeting(charge.attacker.unit.id, None if distance is None else hundredths(distance))
    said = said if charge.ranged.measured is not None else said._replace(cover=(SeenCover.NONE,), in_arc=True)
    draft.enter(Situation(draft, unit, Role.EVADE))
    occasion = draft.occasion
    if not find_recorded(draft.order.dice, f"{Roll.FIRE}.{unit.id}", unit.id):
        draft.occasion = occasion._replace(noted=False)  # A shot that it couldn't take, and didn't, is no slip.
    try:
        return SKIRMISH.plan_shot(game, unit, unit.place, said, draft)
    except Illegal as illegal:
        if illegal.event.wrong_dice:
            raise
    finally:
        draft.occasion = occasion
    return None


def react(game: Game, charge: Charge, said: Targeting, reaction: Role, allowed: list[Event]) -> Charge | None:
    """The charge as the reaction leaves it, or None if there is no fight."""
    draft, defender = game.draft, charge.defender
    draft.enter(_reacting(charge, reaction))
    if take_test(game, defender.unit, Roll.REACTION, game.numbers.order_pass, cause=f"attack.{reaction}") != PASS:
        draft.enter(defender)
        return charge
    game.events += allowed
    return _evade(game, charge, said) if reaction is Role.EVADE else _counter_charge(game, charge)


def _counter_charge(game: Game, charge: Charge) -> Charge:
    defender, target = game.draft.enter(charge.defender), charge.defender.unit
    defender.doing, defender.cover, defender.place = Role.COUNTER_CHARGE, Cover.NONE, target.place
    contact, target.place = game.field.meet(charge.attacker.unit, target)
    covered: list[Event] = [Covered(_COUNTER, target.id, "met", Cover.NONE)]
    return charge._replace(
        route=charge.route._replace(place=contact), ranged=charge.ranged._replace(place=contact), covered=covered
    )


def _evade(game: Game, charge: Charge, said: Targeting) -> Charge | None:
    draft, unit, target, begun = game.draft, charge.attacker.unit, charge.defender.unit, len(game.events)
    game.events.append(Phase(_EVADE, target.id, Role.EVADE, unit.id))
    stood = unit.place
    if shot := _parting_shot(game, charge, draft):
        SKIRMISH.shoot(game, target, shot)
    full = movement.speed(draft.situation(target), game.events) // 2
    gone, target.place = game.field.retreat(target, stood, full)
    game.events.append(Moved(_EVADE, target.id, plain(gone), plain(gone), plain(full)))
    if not unit.in_play or any(isinstance(each, Retreated) and each.unit == unit.id for each in game.events[begun:]):
        return None
    game.events.append(Phase(_EVADE, unit.id, PURSUIT, target.id))
    measured = charge.ranged.measured is not None
    further = said._replace(
        range=None if said.range is None else said.range + gone, cover=None if measured else (SeenCover.NONE,)
    )
    again = measure_charge(game, charge.attacker, target, further, draft)
    with suppress(Illegal):
        again.check()
        if again.ranged.range is not None or any(entry.key.startswith(Roll.FIGHT) for entry in draft.order.dice):
            return again  # With no distance to go by, they fought if the notes have a fight.
    route = game.field.route(unit, March(again.limit, towards=target.id), unit.formation, again.limit)
    movement.go(game, unit, movement.Move(_EVADE, route, again.limit, target.id, again.approach))
    return None
