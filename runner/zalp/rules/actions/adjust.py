"""The umpire's hand: `adjust` sets a unit's state outright and causes no test."""

from collections.abc import Iterable
from typing import NamedTuple

from zalp.rules.action import Action
from zalp.rules.disorder import leave_play, lose_officer
from zalp.rules.events import Adjusted, Illegal
from zalp.rules.game import Game
from zalp.rules.measures import Place
from zalp.rules.movement import check_clear
from zalp.rules.orders import Changes, Keys
from zalp.rules.ruleset import Formation
from zalp.rules.situation import Draft
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Officer


class _Plan(NamedTuple):
    changes: Changes
    models: int
    markers: int
    formation: Formation
    place: Place


class Adjust(Action[Changes, _Plan]):
    name, rule = "adjust", "turn.adjust"
    keys = ("set",)
    activates = tests_order = triggers = False

    def read(self, keys: Keys) -> Changes:
        return Changes.read(keys["set"])

    def options(self, game: Game, unit: Unit) -> Iterable[Changes]:
        return []

    def plan(self, game: Game, unit: Unit, details: Changes, draft: Draft) -> _Plan:
        models = unit.models if details.models is None else details.models
        markers = _markers(game, unit, models, details.markers)
        formation = unit.formation if details.formation is None else game.rules.formations[details.formation]
        route = game.field.put(unit, details, formation)
        if game.rules.in_play(models, markers) and not unit.absent:
            draft.check(check_clear, unit, route)
        if details.officer_from and game.units[details.officer_from].officer is not Officer.PRESENT:
            raise Illegal(self.rule, details.officer_from, "no-officer")
        return _Plan(details, models, markers, formation, route.place)

    def resolve(self, game: Game, unit: Unit, plan: _Plan) -> None:
        changes, unit.models, unit.markers, unit.formation, unit.place = plan
        if not game.rules.in_play(plan.models, plan.markers):
            unit.absent = None
        unit.in_play = game.rules.in_play(plan.models, plan.markers) and not unit.absent
        if changes.officer_from:
            game.units[changes.officer_from].officer, unit.officer = Officer.NONE, Officer.PRESENT
        elif changes.officer is not None:
            _set_officer(unit, changes.officer)
        if changes.near is not None:
            for friend in unit.comrades:
                _link(unit, friend, friend.id in changes.near)
        if changes.near_officer is not None:
            unit.near_officer = changes.near_officer
            holders = unit.officers_units()
            for holder in holders if len(holders) == 1 or not changes.near_officer else ():
                _link(unit, holder, changes.near_officer)
        if changes.ground is not None:
            unit.ground = frozenset(changes.ground)
        if changes.spent is not None:
            unit.spent = frozenset(changes.spent)
        status = game.rules.status(unit)
        game.events.append(Adjusted(self.rule, unit.id, plan.models, plan.markers, status, changes))
        if not unit.remaining:
            leave_play(game, unit)


def _markers(game: Game, unit: Unit, models: int, stated: int | None) -> int:
    """The half-strength marker follows the models."""
    was, now = (game.rules.permanent_markers(count, unit.size) for count in (unit.models, models))
    markers = unit.markers - was + now if stated is None else stated
    return min(max(markers, now), game.numbers.routed_markers)


def _set_officer(unit: Unit, present: bool) -> None:
    """A side's only officer comes over. Where it has several, this is one more."""
    holders = unit.officers_units()
    if not present:
        if unit.officer is Officer.PRESENT:
            lose_officer(unit, Officer.LOST)
        return
    if len(holders) == 1:
        holders[0].officer = Officer.NONE
    elif not holders:
        for friend in unit.comrades:
            if friend.near_officer:
                _link(unit, friend, True)
    unit.officer = Officer.PRESENT


def _link(unit: Unit, friend: Unit, near: bool) -> None:
    if unit is not friend:
        for one, other in ((unit, friend), (friend, unit)):
            one.near = one.near | {other.id} if near else one.near - {other.id}


ACTION = Adjust()
