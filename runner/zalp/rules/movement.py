"""Marching: the part that a move, a skirmish, a change of formation and a charge share."""

from collections.abc import Iterator
from typing import NamedTuple

from zalp.rules.events import Applied, Assumed, Event, Illegal, Moved
from zalp.rules.facts import Route
from zalp.rules.game import Game
from zalp.rules.measures import Number, Point, plain
from zalp.rules.orders import March
from zalp.rules.ruleset import Formation
from zalp.rules.situation import Draft, Situation
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Assumption, Figure


class Move(NamedTuple):
    rule: str
    route: Route
    limit: int
    towards: str | Point | None
    applied: list[Event]

    def event(self, unit: Unit) -> Moved:
        route = self.route
        return Moved(self.rule, unit.id, inches(route.distance), inches(route.cost), plain(self.limit), self.towards)


def speed(situation: Situation, log: list[Event]) -> int:
    return max(0, int(situation.figure(Figure.SPEED, situation.unit.profile.speed, log)))


class Allowance(NamedTuple):
    """How far a unit may march."""

    limit: int
    usual: int
    """Without special rules."""
    log: list[Event]

    def applied(self, cost: int | None) -> list[Event]:
        """The special rules behind it, for a march that takes so much of it."""
        return unless_needed(self.log, self.limit < self.usual or cost is None or cost > self.usual)


def allowance(situation: Situation, formation: Formation, share: int = 100) -> Allowance:
    """So many hundredths of a full move."""
    log: list[Event] = []
    speeds = speed(situation, log), situation.unit.profile.speed
    limit, usual = [each * formation.speed_factor // 100 * share // 100 for each in speeds]
    return Allowance(limit, usual, log)


def unless_needed(log: list[Event], needed: bool) -> list[Event]:
    """A rule that gave more reach than the unit then used hasn't taken effect."""
    return [event._replace(idle=True) if isinstance(event, Applied) and not needed else event for event in log]


def marches(game: Game, unit: Unit) -> Iterator[March]:
    return (March(towards=goal) for goal in game.field.goals(unit))


def check_clear(unit: Unit, route: Route) -> None:
    if route.obstacle:
        why, other, terrain = route.obstacle
        raise Illegal("move.clear", unit.id, why, other=other, terrain=() if terrain is None else (terrain,))


def plan_move(game: Game, unit: Unit, march: March, share: int, rule: str, draft: Draft) -> Move:
    """The ordered move, if it is within so many hundredths of a full one. Its path is still to be checked."""
    allowed = allowance(draft.situation(unit), unit.formation, share)
    route = game.field.route(unit, march, unit.formation, allowed.limit)
    move = Move(rule, route, allowed.limit, march.towards, allowed.applied(route.cost))
    draft.settled += move.applied
    check_length(unit, route, allowed.limit, rule, draft)
    if route.cost is None:
        draft.settled.append(move.event(unit))
    return move


def check_length(unit: Unit, route: Route, limit: int, rule: str, draft: Draft) -> None:
    if route.cost is None:
        draft.assumed.append(Assumed(rule, unit.id, Assumption.DISTANCE))
    elif route.cost > limit:
        facts = {"distance": inches(route.distance), "cost": plain(route.cost), "limit": plain(limit)}
        draft.breach(Illegal(rule, unit.id, "long", (), **facts))


def drill(game: Game, unit: Unit, formation: str, draft: Draft) -> Formation:
    """The formation that a unit is ordered to take."""
    if formation not in unit.profile.formations:
        draft.breach(Illegal("reform.formation", unit.id, "no-formation", formation=formation, type=unit.type))
    return game.rules.formations[formation]


def go(game: Game, unit: Unit, move: Move) -> None:
    unit.place = move.route.place
    game.events += [*move.applied, move.event(unit)]


def inches(length: int | None) -> Number | None:
    return None if length is None else plain(length)
