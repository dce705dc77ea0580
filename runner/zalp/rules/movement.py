"""Moving and re-forming."""

from zalp.rules.events import Assumed, Illegal, Moved, Reformed
from zalp.rules.facts import Route
from zalp.rules.game import Game
from zalp.rules.measures import Number, plain
from zalp.rules.nerve import obeys
from zalp.rules.orders import Order
from zalp.rules.units import Unit


def allowance(unit: Unit) -> int:
    return unit.profile.speed * unit.formation.speed_factor // 100


def check_clear(unit: Unit, route: Route) -> None:
    if route.obstacle:
        why, other, terrain = route.obstacle
        raise Illegal("move.clear", unit.id, why, other=other, terrain=() if terrain is None else (terrain,))


def plan(game: Game, unit: Unit, order: Order, limit: int, rule: str) -> Route:
    """The ordered move, if it is legal."""
    route = game.field.route(unit, order, unit.formation, limit)
    if route.cost is None:
        game.events.append(Assumed(rule, unit.id, "distance"))
        game.settled.append(Moved(rule, unit.id, None, None, plain(limit)))
    elif route.cost > limit:
        facts = {"distance": _inches(route.distance), "cost": plain(route.cost), "limit": plain(limit)}
        raise Illegal(rule, unit.id, "long", (), **facts)
    if rule == "skirmish.move" and route.obstacle and route.obstacle.why == "contact":
        raise Illegal(rule, unit.id, "contact", other=route.obstacle.unit)
    check_clear(unit, route)
    return route


def go(game: Game, unit: Unit, route: Route, limit: int, rule: str) -> None:
    unit.place = route.place
    game.events.append(Moved(rule, unit.id, _inches(route.distance), _inches(route.cost), plain(limit)))


def move(game: Game, unit: Unit, order: Order) -> None:
    limit = allowance(unit)
    route = plan(game, unit, order, limit, "move.distance")
    if obeys(game, unit):
        go(game, unit, route, limit, "move.distance")


def reform(game: Game, unit: Unit, order: Order) -> None:
    if order.formation is None or order.formation not in unit.profile.formations:
        raise Illegal("reform.formation", unit.id, "no-formation", formation=order.formation, type=unit.type)
    formation = game.rules.formations[order.formation]
    route = game.field.route(unit, order, formation, 0)
    check_clear(unit, route)
    if obeys(game, unit):
        game.events.append(Reformed("reform.order", unit.id, unit.formation.id, formation.id))
        unit.formation, unit.place = formation, route.place


def _inches(length: int | None) -> Number | None:
    return None if length is None else plain(length)
