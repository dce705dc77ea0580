"""Coming onto the table, and marching off it."""

from collections.abc import Iterator

from zalp.field import paths
from zalp.field.ground import Ground
from zalp.rules.facts import Obstacle, Route
from zalp.rules.layout import arrange
from zalp.rules.measures import FULL_TURN, Place, Point
from zalp.rules.orders import Changes
from zalp.rules.ruleset import Formation
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Edge

_OUTWARDS = {Edge.NORTH: (0, 1), Edge.EAST: (1, 0), Edge.SOUTH: (0, -1), Edge.WEST: (-1, 0)}


def _distance(size: Point, edge: Edge, point: Point) -> int:
    (x, y), (width, depth) = point, size
    return {Edge.NORTH: depth - y, Edge.EAST: width - x, Edge.SOUTH: y, Edge.WEST: x}[edge]


def _nearest(size: Point, point: Point) -> Edge:
    return min(Edge, key=lambda edge: _distance(size, edge, point))


def _home(size: Point, unit: Unit) -> Edge:
    """The edge that is most behind its side as the enemy sees it, however far that side has advanced."""

    def mean(edge: Edge, units: tuple[Unit, ...]) -> int:
        distances = [_distance(size, edge, each.place.centre) for each in units if each.in_play]
        return sum(distances) // max(1, len(distances))

    return min(Edge, key=lambda edge: mean(edge, unit.comrades) - mean(edge, unit.enemies))


def _room(size: Point, edge: Edge, place: Place) -> int:
    """How far it can go before a base touches the edge."""
    return min(_distance(size, edge, point) for point in place.points) - place.radius


def _cost(ground: Ground, unit: Unit, edge: Edge, centre: Point, formation: Formation) -> tuple[int, int]:
    length = _distance(ground.table.size, edge, centre)
    x, y = paths.scaled(_OUTWARDS[edge], length)
    return length, ground.going(unit, formation).cost(centre, (centre[0] + x, centre[1] + y), length)


def _along(size: Point, edge: Edge, place: Place) -> Iterator[Place]:
    """Places that touch an edge, from the middle outwards."""
    x, y = _OUTWARDS[edge]
    middle = place.shifted(paths.scaled((x, y), _room(size, edge, place)))
    for aside in range(0, size[abs(x)] // 2, place.base):
        yield from (middle.shifted((way * abs(y), way * abs(x))) for way in (aside, -aside))


def enter(ground: Ground, unit: Unit, edge: Edge | None, where: Changes, formation: Formation) -> tuple[Edge, Route]:
    """With no place given, it takes the first clear one. With no edge either, it comes on behind its friends."""
    size, own = ground.table.size, unit.place
    at = where.at or (own.pivot if own.points else None)
    by = edge or (_nearest(size, at) if at else _home(size, unit))
    inwards = (list(Edge).index(by) + 2) * FULL_TURN // 4 if where.at or not own.points else own.facing
    facing = (inwards if where.facing is None else where.facing) % FULL_TURN
    models = Place((), tuple(range(1, unit.models + 1)), facing)
    drawn_up = arrange(models, formation, at or (size[0] // 2, size[1] // 2), facing, own.base)

    def route(place: Place) -> Route:
        going, others = ground.going(unit, formation), paths.bystanders(unit)
        start = place.shifted(paths.scaled(_OUTWARDS[by], _room(size, by, place)))
        found = paths.crowding(ground, unit, place, others, True) or paths.footing(going, place)
        found = found or paths.in_the_way(ground, going, start, place, unit.enemies)
        return Route(*_cost(ground, unit, by, place.centre, formation), place, found)

    if at:
        return by, route(drawn_up)
    clear = (each for each in map(route, _along(size, by, drawn_up)) if not each.obstacle)
    return by, next(clear, Route(0, 0, own, Obstacle("no-room")))


def leave(ground: Ground, unit: Unit, edge: Edge | None) -> tuple[Edge, Route]:
    size, place = ground.table.size, unit.place
    by = edge or _nearest(size, place.centre)
    end = place.shifted(paths.scaled(_OUTWARDS[by], _room(size, by, place)))
    found = paths.in_the_way(ground, ground.going(unit), place, end, unit.enemies)
    return by, Route(*_cost(ground, unit, by, place.centre, unit.formation), end, found)
