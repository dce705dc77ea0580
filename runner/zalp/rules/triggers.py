"""What happens when an action is over: its triggers go off, and the once-a-game rules that it used are spent."""

from collections.abc import Iterable
from itertools import islice

from zalp.rules import events as ev
from zalp.rules.action import Action, definition
from zalp.rules.dice import SIDES
from zalp.rules.disorder import retreat, set_markers
from zalp.rules.game import Game
from zalp.rules.morale import Aftermath
from zalp.rules.orders import Keys, March
from zalp.rules.situation import Draft, Situation
from zalp.rules.special import Effect, Special
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Outcome, Roll, Status, Trigger

_ORDER_SCORES = {2: Trigger.ORDER_2, 12: Trigger.ORDER_12}


def _is_halved(side: tuple[Unit, ...]) -> bool:
    return 2 * sum(unit.remaining for unit in side) <= sum(unit.size for unit in side)


def _set_off(game: Game, event: ev.Event) -> list[tuple[Unit, Trigger]]:
    unit, own, shared = game.units[event.unit], [], []
    match event:
        case ev.Marked():
            own += [Trigger.MARKER] if event.change > 0 else []
            shared += [Trigger.HALF_FORCE] if event.status is Status.ROUTED else []
        case ev.Removed():
            shared.append(Trigger.HALF_FORCE)
        case ev.Struck() if event.hits or event.throw.outcome:
            return [(game.units[event.target], Trigger.HIT)]
        case ev.Retreated():
            own.append(Trigger.RETREAT)
        case ev.OfficerLost() | ev.Tested(outcome=Outcome.FALLS):
            shared.append(Trigger.OFFICER_LOST)
        case ev.Tested(test=Roll.ORDER) if event.throw.score in _ORDER_SCORES:
            own.append(_ORDER_SCORES[event.throw.score or 0])
    if not (own or shared):
        return []
    side = [(friend, trigger) for trigger in shared for friend in unit.comrades if trigger in friend.specials.triggers]
    side = [each for each in side if each[1] is not Trigger.HALF_FORCE or _is_halved(unit.comrades)]
    return [(unit, trigger) for trigger in own] + side


def conclude(game: Game, since: int = 0) -> None:
    """A rule goes off once at most for each unit in an action, so every chain ends."""
    fired = {(event.unit, event.rule) for event in game.events if isinstance(event, ev.Phase)}
    for event in islice(game.events, since, None):  # It grows meanwhile.
        for unit, trigger in _set_off(game, event):
            if trigger in unit.specials.triggers:
                _fire(game, unit, trigger, fired)
    for event in game.events:
        used = isinstance(event, ev.Phase) or (isinstance(event, ev.Applied) and not event.idle)
        if used and game.rules.special.get(event.rule, {}).get("once"):
            game.units[event.unit].spent |= {event.rule}


def _fire(game: Game, unit: Unit, trigger: Trigger, fired: set[tuple[str, str]]) -> None:
    for rule in game.draft.situation(unit).holding(f"after {trigger}", game.events) if unit.in_play else ():
        if rule.effect and unit.in_play and (unit.id, rule.id) not in fired:
            fired.add((unit.id, rule.id))
            game.events.append(ev.Phase(rule.id, unit.id, trigger))
            _take_effect(game, unit, rule, rule.effect)


def _take_effect(game: Game, unit: Unit, rule: Special, effect: Effect) -> None:
    aftermath = Aftermath(game)
    if (name := effect.sets.get("formation")) in unit.profile.formations and name != unit.formation.id:
        formation = game.rules.formations[name]
        route = game.field.route(unit, March(), formation, 0)
        game.events.append(ev.Reformed(rule.id, unit.id, unit.formation.id, formation.id))
        # With no room to spread out, the models stay where they are.
        unit.formation, unit.place = formation, unit.place if route.obstacle else route.place
    if lost := -effect.adds.get("models", 0):
        aftermath.lose(unit, lost, rule.id)
    if unit.in_play and ("markers" in effect.sets or "markers" in effect.adds):
        wanted = effect.sets.get("markers", unit.markers) + effect.adds.get("markers", 0)
        if (markers := max(wanted, game.rules.permanent_markers(unit.models, unit.size))) != unit.markers:
            set_markers(game, unit, markers, rule.id)
            aftermath.alarm_if_gone(unit, unit.place)
    if unit.in_play and effect.retreats:
        retreat(game, unit, rule.id)
    if unit.in_play and effect.test == Roll.MORALE:
        aftermath.call_test(unit, rule.id)
    elif unit.in_play and effect.test == Roll.RALLY and unit.markers:
        definition("rally").resolve(game, unit, None)
    if unit.in_play and effect.table:
        rows = (next((n for n, (faces, _) in enumerate(effect.table) if face in faces), 0) for face in range(SIDES + 1))
        ask, throw = game.throw(Roll.TABLE, unit, 1, None, tuple(rows), table=rule.id)
        if throw.score is None:  # Notes don't mention it.
            return
        row = effect.table[throw.outcome][1]
        game.events.append(ev.Tabled(rule.id, unit.id, ask, throw, not any(row)))
        _take_effect(game, unit, rule, row)


class TurnStart(Action[None, None]):
    """Not an order that anybody gives: the walk through a turn plays it for each unit with something due."""

    name, rule = Trigger.TURN_START.value, "turn.side"
    activates = tests_order = False

    def is_due(self, draft: Draft, unit: Unit, log: list[ev.Event]) -> bool:
        """Whatever has to be assumed to tell goes into the log."""
        waiting = Trigger.TURN_START in unit.specials.triggers and unit.in_play
        return waiting and bool(Situation(draft, unit).holding(f"after {Trigger.TURN_START}", log))

    def read(self, keys: Keys) -> None:
        return None

    def options(self, game: Game, unit: Unit) -> Iterable[None]:
        return []

    def plan(self, game: Game, unit: Unit, details: None, draft: Draft) -> None:
        draft.enter(Situation(draft, unit))

    def resolve(self, game: Game, unit: Unit, plan: None) -> None:
        _fire(game, unit, Trigger.TURN_START, set())


TURN_START = TurnStart()
