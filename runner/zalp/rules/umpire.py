"""The umpire's hand: `adjust` sets a unit's state outright and causes no test."""

from zalp.rules.disorder import leave_play
from zalp.rules.events import Adjusted
from zalp.rules.game import Game
from zalp.rules.movement import check_clear
from zalp.rules.orders import Changes
from zalp.rules.units import LOST, NO_OFFICER, PRESENT, Unit


def adjust(game: Game, unit: Unit, changes: Changes) -> None:
    rules = game.rules
    models = unit.models if changes.models is None else changes.models
    markers = _markers(game, unit, models, changes.markers)
    formation = unit.formation if changes.formation is None else rules.formations[changes.formation]
    in_play = rules.in_play(models, markers)
    route = game.field.put(unit, changes, formation)
    if in_play:
        check_clear(unit, route)
    unit.models, unit.markers, unit.formation, unit.place = models, markers, formation, route.place
    unit.in_play = in_play
    if changes.officer is not None:
        _set_officer(unit, changes.officer)
    if changes.near is not None:
        for friend in unit.comrades:
            _link(unit, friend, friend.id in changes.near)
    if changes.near_officer is not None:
        unit.near_officer = changes.near_officer
        if holder := unit.officers_unit():
            _link(unit, holder, changes.near_officer)
    game.events.append(Adjusted("turn.adjust", unit.id, models, markers, rules.status(models, markers)))
    if not in_play:
        leave_play(game, unit)


def _markers(game: Game, unit: Unit, models: int, stated: int | None) -> int:
    """The half-strength marker follows the models."""
    was, now = (game.rules.permanent_markers(count, unit.size) for count in (unit.models, models))
    markers = unit.markers - was + now if stated is None else stated
    return min(max(markers, now), game.numbers.routed_markers)


def _set_officer(unit: Unit, present: bool) -> None:
    holder = unit.officers_unit()
    if not present:
        if unit.officer == PRESENT:
            unit.officer = LOST
        return
    if holder:
        holder.officer = NO_OFFICER
    else:
        for friend in unit.comrades:
            if friend.near_officer:
                _link(unit, friend, True)
    unit.officer = PRESENT


def _link(unit: Unit, friend: Unit, near: bool) -> None:
    if unit is not friend:
        for one, other in ((unit, friend), (friend, unit)):
            one.near = one.near | {other.id} if near else one.near - {other.id}
