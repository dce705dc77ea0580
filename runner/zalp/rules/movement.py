"""Marching: the part that a move, a skirmish, a change of formation and a charge share."""

from collections.abc import Iterator
from typing import NamedTuple

from zalp.rules.action import Draft
from zalp.rules.events import Assumed, Illegal, Moved
from zalp.rules.facts import Route
from zalp.rules.game import Game
from zalp.rules.measures import Number, Point, plain
from zalp.rules.orders import March
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Assumption


class Move(NamedTuple):
    rule: str
    route: Route
    limit: int
    towards: str | Point | None

    def event(self, unit: Unit) -> Moved:
        route = self.route
        return Moved(self.rule, unit.id, _inches(route.distance), _inches(route.cost), plain(self.limit), self.towards)


def allowance(unit: Unit) -> int:
    return unit.profile.speed * unit.formation.speed_factor // 100


def marches(game: Game, unit: Unit) -> Iterator[March]:
    return (March(towards=goal) for goal in game.field.goals(unit))


def check_clear(unit: Unit, route: Route) -> None:
    if route.obstacle:
        why, other, terrain = route.obstacle
        raise Illegal("move.clear", unit.id, why, other=other, terrain=() if terrain is None else (terrain,))


def plan_move(game: Game, unit: Unit, march: March, limit: int, rule: str, draft: Draft) -> Move:
    """The ordered move, if it is no longer than allowed. Its path is still to be checked."""
    route = game.field.route(unit, march, unit.formation, limit)
    move = Move(rule, route, limit, march.towards)
    if route.cost is None:
        draft.assumed.append(Assumed(rule, unit.id, Assumption.DISTANCE))
        draft.settled.append(move.event(unit))
    elif route.cost > limit:
        facts = {"distance": _inches(route.distance), "cost": plain(route.cost), "limit": plain(limit)}
        raise Illegal(rule, unit.id, "long", (), **facts)
    return move


def go(game: Game, unit: Unit, move: Move) -> None:
    unit.place = move.route.place
    game.events.append(move.event(unit))


def _inches(length: int | None) -> Number | None:
    return None if length is None else plain(length)
