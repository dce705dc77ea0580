"""A field that measures everything on the table."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import compress, product, repeat
from math import dist, hypot
from typing import NamedTuple

from zalp.field import edges, paths
from zalp.field.boxes import joined, off_the_line, reaching
from zalp.field.ground import Ground, Points, ground_for
from zalp.field.sight import Sight, aspect, in_arc, sight_for
from zalp.rules.facts import Aim, Obstacle, Rival, Route, Shelter
from zalp.rules.layout import SNAP_ERROR, arrange
from zalp.rules.measures import FULL_TURN, REMEMBERED, Place, Point, bearing, divide, heading, least_span, offset, span
from zalp.rules.orders import NEAREST, Changes, March, Targeting
from zalp.rules.ruleset import Formation, Numbers
from zalp.rules.table import Table
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Arc, Aspect, Edge, Over

STRIDES = 4
"""A move that must stop short gives up ground in this many steps to the inch."""


def _gap(place: Place, other: Place) -> int:
    return max(0, place.gap(other))


def _towards(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


@lru_cache(maxsize=REMEMBERED)
def _shortest_way(place: Place, other: Place) -> Point:
    return _towards(*min(product(place.points, other.points), key=lambda pair: round(dist(*pair))))


def _setting_out(place: Place, goal: Point) -> Point:
    """Where a march starts: at the centre, but on the unit's axis if the goal is, so that losses can't slant it."""
    return place.pivot if abs(place.aside(goal)) <= SNAP_ERROR else place.centre


def _in_arc(place: Place, target: Place, arc: int | None) -> list[bool]:
    return [True] * len(target.points) if arc is None else in_arc(place, target.points, arc)


class _View(NamedTuple):
    """A shot's facts, short of the target's shelter, which choosing a target doesn't need."""

    range: int
    exposed: tuple[int, ...]
    seen: bool
    blockers: tuple[str, ...]
    sight: Sight


@lru_cache(maxsize=REMEMBERED)
def _view(
    ground: Ground, place: Place, target: Place, arc: int | None, others: tuple[tuple[str, Place], ...], stated: bool
) -> _View:
    sight = sight_for(ground, place.points, place.radius, target)
    # A stated cover overrules a measurement that found the whole target hidden.
    overruled = stated and len(sight.shelter.hidden.models) == sight.shelter.models
    seen, blockers = sight.seen(others, overruled)
    exposed = [a and b for a, b in zip(seen, _in_arc(place, target, arc), strict=True)]
    nearest = tuple(compress(target.points, exposed)) or target.points
    distance = max(0, span(place.points, nearest) - place.contact(target))
    return _View(distance, tuple(compress(target.numbers, exposed)), any(seen), blockers, sight)


@lru_cache(maxsize=REMEMBERED)
def _falling_order(enemy: Points, place: Place, first: tuple[tuple[int, ...], ...]) -> list[int]:
    groups = {number: index for index, group in reversed(list(enumerate(first))) for number in group}
    models = zip(place.numbers, place.points, strict=True)
    ranked = [(groups.get(n, len(first)), round(min(map(dist, enemy, repeat(point)))), n) for n, point in models]
    return [number for _, _, number in sorted(ranked)]


class MeasuredField:
    def __init__(self, table: Table, numbers: Numbers, inch: int) -> None:
        self.ground, self.numbers = ground_for(table, numbers), numbers
        self.stride = divide(inch, STRIDES)

    def _enemies(self, unit: Unit, place: Place, wanted: Callable[[int], bool] = lambda _: True) -> Iterator[Unit]:
        """Those in play, nearest first, ties in file order, while a gap is wanted. Few have to be measured."""
        area, enemies = place.extent, enumerate(unit.enemies)
        queue = sorted([(least_span(area, each.place.extent), index, False) for index, each in enemies if each.in_play])
        while queue and wanted(queue[0][0]):
            _, index, measured = heappop(queue)
            if measured:
                yield unit.enemies[index]
            else:
                heappush(queue, (_gap(place, unit.enemies[index].place), index, True))

    def _arc(self, unit: Unit) -> int | None:
        """How far its front arc spreads, if it can fire only to its front."""
        return self.numbers.front_arc if unit.formation.arc is Arc.FRONT else None

    def _in_the_way(self, unit: Unit, target: Unit, over: Over) -> list[Unit]:
        """The units that would block a shot if they stood in its line."""
        others = paths.bystanders(unit, target)
        if over is Over.NONE:
            return others
        if over is Over.FRIENDS:
            return [other for other in others if other.side != unit.side]
        if over is Over.BELOW:
            return [other for other in others if any(kind.high for kind in self.ground.under(other.place))]
        return []

    def _look(self, unit: Unit, place: Place, target: Unit, over: Over, cover_stated: bool = False) -> _View:
        there = target.place
        others = reaching(joined(place.box, there.box), self._in_the_way(unit, target, over))
        near = [(each.id, each.place) for each in others if not off_the_line(place.box, there.box, each.place.extent)]
        return _view(self.ground, place, there, self._arc(unit), tuple(near), cover_stated)

    def _nearest_shot(self, unit: Unit, place: Place, over: Over, under: int | None = None) -> tuple[int, Unit] | None:
        """The nearest enemy with a model in the field of fire, if it is nearer than `under`."""
        best = None

        def may_be_nearer(gap: int) -> bool:
            return under is None or gap < under

        for enemy in self._enemies(unit, place, may_be_nearer):
            if any(_in_arc(place, enemy.place, self._arc(unit))):
                view = self._look(unit, place, enemy, over)
                if view.exposed and (under is None or view.range < under):
                    under, best = view.range, (view.range, enemy)
        return best

    def targets(self, unit: Unit) -> list[str]:
        return [enemy.id for enemy in unit.enemies if enemy.in_play]

    def goals(self, unit: Unit) -> list[str]:
        return [*self.targets(unit), *(objective.id for objective in self.ground.table.objectives)]

    def target(self, unit: Unit, place: Place, shooting: bool, over: Over = Over.NONE) -> Unit | None:
        found = self._nearest_shot(unit, place, over) if shooting else None
        return found[1] if found else next(self._enemies(unit, place), None)

    def aim(self, unit: Unit, place: Place, target: Unit, said: Targeting, over: Over = Over.NONE) -> Aim:
        measured, exposed, seen, blockers, sight = self._look(unit, place, target, over, said.cover is not None)
        distance = measured if said.range is None else said.range
        return Aim(distance, bool(exposed), measured, seen, blockers, sight.shelter, exposed)

    def nearer(self, unit: Unit, target: Unit, said: Targeting, over: Over = Over.NONE) -> Rival | bool:
        found = self._nearest_shot(unit, unit.place, over, self.aim(unit, unit.place, target, said, over).range)
        return Rival(found[1].id, found[0]) if found and found[1] is not target else False

    def aspect(self, place: Place, target: Place, formation: Formation) -> Aspect:
        return Aspect.FRONT if formation.square else aspect(target, place.points, self.numbers.front_arc)

    def terrain_under(self, place: Place) -> frozenset[str]:
        return frozenset(kind.id for kind in self.ground.under(place))

    def casualties(self, origin: Place, target: Unit, count: int, first: list[tuple[int, ...]]) -> tuple[int, ...]:
        return tuple(sorted(_falling_order(origin.points, target.place, tuple(first))[:count]))

    def _locate(self, unit: Unit, goal: str | Point) -> Point | None:
        """A point, a unit's centre, an objective or the nearest enemy. None if it has left the table."""
        if not isinstance(goal, str):
            return goal
        for other in (*unit.comrades, *unit.enemies):
            if other.id == goal:
                return other.place.centre if other.in_play else None
        for objective in self.ground.table.objectives:
            if objective.id == goal:
                return objective.at
        enemy = self.target(unit, unit.place, False) if goal == NEAREST else None
        return enemy.place.centre if enemy else None

    def _facing(self, unit: Unit, march: March, at: Point, otherwise: int) -> int:
        goal = None if march.face is None else self._locate(unit, march.face)
        if goal is not None and goal != at:
            return bearing(at, goal)
        return otherwise if march.facing is None else march.facing

    def route(self, unit: Unit, march: March, formation: Formation, limit: int) -> Route:
        place, start = unit.place, unit.place.pivot
        if march.towards is not None:
            goal = self._locate(unit, march.towards)
            if goal is None:
                return Route(0, 0, place, Obstacle("no-goal"))
            start = _setting_out(place, goal)
            facing = self._facing(unit, march, start, place.facing if goal == start else bearing(start, goal))
            wanted = min(round(dist(start, goal)), limit if march.distance is None else march.distance)
            return self._advance(unit, start, goal, wanted, facing, limit)
        if march.step is not None:
            x, y = offset(place.facing, *march.step)
            end, length = (start[0] + x, start[1] + y), round(hypot(*march.step))
        else:
            end = march.to or start
            start = _setting_out(place, end)
            length = round(dist(start, end))
        arrived = arrange(place, formation, end, self._facing(unit, march, end, place.facing), place.base)
        cost = self.ground.going(unit, formation).cost(start, end, length)
        return Route(length, cost, arrived, paths.obstacle(self.ground, unit, arrived, formation=formation))

    def _advance(self, unit: Unit, start: Point, goal: Point, wanted: int, facing: int, limit: int) -> Route:
        """As much of a straight move as is legal, which may be none of it."""
        direction = _towards(start, goal)
        drawn_up = arrange(unit.place, unit.formation, start, facing, unit.place.base)

        going = self.ground.going(unit)

        def cost(length: int) -> int:
            x, y = paths.scaled(direction, length)
            return going.cost(start, (start[0] + x, start[1] + y), length)

        lengths = (*range(min(wanted, limit), 0, -self.stride), 0)
        longest = 0 if cost(lengths[0]) <= limit else bisect_left(lengths, True, key=lambda each: cost(each) <= limit)
        for length in lengths[longest:]:
            arrived = drawn_up.shifted(paths.scaled(direction, length))
            if not paths.obstacle(self.ground, unit, arrived):
                return Route(length, cost(length), arrived)
        return Route(0, 0, unit.place)

    def as_far_as(self, unit: Unit, route: Route, limit: int) -> Route:
        if not paths.obstacle(self.ground, unit, route.place):
            return route
        goal = route.place.centre
        return self._advance(unit, _setting_out(unit.place, goal), goal, route.distance or 0, route.place.facing, limit)

    def _into_contact(self, place: Place, enemy: Place) -> Place:
        direction, gap = _shortest_way(place, enemy), _gap(place, enemy)
        # Snapping a slanted step can overshoot by a hundredth.
        tries = (place.shifted(paths.scaled(direction, length)) for length in range(gap, 0, -1))
        return next((end for end in tries if end.gap(enemy) >= 0), place)

    def charge(self, unit: Unit, target: Unit, said: Targeting) -> tuple[Route, Shelter | None]:
        place = unit.place
        gap, arrived = _gap(place, target.place), self._into_contact(place, target.place)
        cost = self.ground.going(unit).cost(place.centre, arrived.centre, gap)
        route = Route(gap, cost, arrived, paths.obstacle(self.ground, unit, arrived, target))
        return route, sight_for(self.ground, place.points, place.radius, target.place).shelter

    def meet(self, unit: Unit, target: Unit) -> tuple[Place, Place]:
        x, y = _shortest_way(unit.place, target.place)
        direction, others = (-x, -y), paths.bystanders(unit, target)
        reach = paths.slide(self.ground, target, direction, _gap(unit.place, target.place) // 2)
        # Neither may end on a friend that it was passing through.
        while (reach := paths.short_of_friends(target, direction, reach)) > 0:
            met = target.place.shifted(paths.scaled(direction, reach))
            arrived = self._into_contact(unit.place, met)
            if not paths.crowding(self.ground, unit, arrived, others, False):
                return arrived, met
            reach -= self.stride
        return self._into_contact(unit.place, target.place), target.place

    def retreat(self, unit: Unit, cause: Place | None, distance: int) -> tuple[int, Place]:
        place = unit.place
        if cause is None:
            enemy = self.target(unit, place, False)
            cause = enemy.place if enemy else place

        def away(start: Point, end: Point) -> tuple[int, int, Point]:
            direction = _towards(start, end) if start != end else _towards(heading(place.facing), (0, 0))
            reach = paths.slide(self.ground, unit, direction, distance)
            return paths.short_of_friends(unit, direction, reach), reach, direction

        gone, reach, direction = away(cause.centre, place.centre)
        if gone < reach:
            # Losses slant the line between two centres, which must not wedge a unit against its neighbour.
            further, room, straighter = away(cause.was or cause.centre, place.was or place.centre)
            if gone < further == room:
                gone, direction = further, straighter
        return gone, place.shifted(paths.scaled(direction, gone))

    def put(self, unit: Unit, changes: Changes, formation: Formation) -> Route:
        place = unit.place
        spare = 0 if changes.models is None else len(place.numbers) - changes.models
        if spare >= 0 and {changes.at, changes.facing, changes.formation} == {None}:
            place = place.without(place.numbers[len(place.numbers) - spare :])
            if unit.in_play or unit.absent or not place.points:
                return Route(None, None, place)
        elif not place.points and changes.at is None:
            return Route(None, None, place, Obstacle("nowhere"))
        else:
            returning = [number for number in range(1, unit.size + 1) if number not in place.numbers]
            numbers = tuple(sorted([*place.numbers, *returning][: len(place.numbers) - spare]))
            facing = place.facing if changes.facing is None else changes.facing % FULL_TURN
            centre = changes.at or place.pivot
            place = arrange(Place((), numbers, facing, place.hand), formation, centre, facing, place.base)
        if not place.points:
            return Route(None, None, place)
        found = paths.crowding(self.ground, unit, place, paths.bystanders(unit), False)
        return Route(None, None, place, found or paths.footing(self.ground.going(unit, formation), place))

    def near_friend(self, unit: Unit, place: Place, friend: Unit) -> bool:
        return place.is_within(self.numbers.friends_range, friend.place)

    def near_officer(self, unit: Unit, holders: list[Unit], sole: bool) -> bool:
        reach = self.numbers.officer_range
        return unit.in_play and any(unit.place.is_within(reach, holder.place) for holder in holders)

    def enter(self, unit: Unit, edge: Edge | None, where: Changes, formation: Formation) -> tuple[Edge, Route]:
        return edges.enter(self.ground, unit, edge, where, formation)

    def leave(self, unit: Unit, edge: Edge | None) -> tuple[Edge, Route]:
        return edges.leave(self.ground, unit, edge)
