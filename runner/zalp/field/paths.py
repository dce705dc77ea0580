"""What stands in the way of moving models."""

from collections.abc import Iterable
from math import hypot

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from zalp.field.boxes import joined, reaching
from zalp.field.going import Going
from zalp.field.ground import Ground, Points, cloud, gaps, hull, segments
from zalp.rules.facts import Obstacle
from zalp.rules.layout import SNAP_ERROR
from zalp.rules.measures import Place, Point, grown
from zalp.rules.ruleset import Formation
from zalp.rules.units import Unit


def scaled(direction: Point, length: int) -> Point:
    """A step of this length. Python rounds halves to even, so mirror images stay mirror images."""
    whole = hypot(*direction) or 1
    return round(direction[0] * length / whole), round(direction[1] * length / whole)


def bystanders(unit: Unit, but: Unit | None = None) -> list[Unit]:
    """Every other unit on the table."""
    return [
        other for other in (*unit.comrades, *unit.enemies) if other is not unit and other is not but and other.in_play
    ]


def _grazes(start: Points, end: Points, shape: BaseGeometry, room: int) -> bool:
    """Whether some model comes nearer than `room` to a shape on its way. Leaving one is always allowed."""
    closest = gaps(segments(start, end), shape)
    if closest.min() >= room:
        return False
    at_start = gaps(shapely.points(start), shape)
    return bool(((closest < room) & (closest < at_start)).any())


def terrain_in_way(ground: Ground, going: Going, start: Place, end: Place) -> Obstacle | None:
    if not ground.table.holds(end.box, end.base):
        return Obstacle("edge")
    for index in ground.pieces_near(joined(start.extent, end.extent)) if going.impassable else ():
        if index in going.impassable and _grazes(start.points, end.points, going.impassable[index], end.radius):
            return Obstacle("impassable", terrain=index)
    return None


def footing(going: Going, place: Place) -> Obstacle | None:
    """What in the table itself stops models being put down here."""
    if not going.table.holds(place.box, place.base):
        return Obstacle("edge")
    index = going.table.impassable_at(place.points, going.troops)
    return None if index is None else Obstacle("impassable", terrain=index)


def crowding(ground: Ground, unit: Unit, end: Place, others: list[Unit], keep_away: bool) -> Obstacle | None:
    """What stops a unit standing here: another unit's bases or, if it must keep away, an enemy close by."""
    numbers = ground.numbers
    near = reaching(grown(end.extent, numbers.enemy_gap + numbers.touch), others)
    for gap, _, other in sorted((end.gap(other.place), n, other) for n, other in enumerate(near)):
        if keep_away and other.side != unit.side and gap <= max(numbers.enemy_gap, numbers.touch):
            return Obstacle("contact" if gap <= numbers.touch else "too-close", other.id)
        if gap < 0:
            return Obstacle("overlap", other.id)
    return None


def obstacle(
    ground: Ground, unit: Unit, end: Place, attacked: Unit | None = None, formation: Formation | None = None
) -> Obstacle | None:
    """Why a unit may not march, model by model in straight lines, to these places."""
    start, others, going = unit.place, bystanders(unit, attacked), ground.going(unit, formation)
    found = crowding(ground, unit, end, others, attacked is None) or terrain_in_way(ground, going, start, end)
    if not found and formation not in (None, unit.formation):
        found = footing(going, end)  # It may already stand where its new formation can't.
    return found or _enemy_in_way(start, end, [other for other in others if other.side != unit.side])


def _enemy_in_way(start: Place, end: Place, enemies: Iterable[Unit]) -> Obstacle | None:
    for other in reaching(joined(start.extent, end.extent), enemies):
        if _grazes(start.points, end.points, hull(other.place.points), end.contact(other.place)):
            return Obstacle("through", other.id)
    return None


def in_the_way(ground: Ground, going: Going, start: Place, end: Place, enemies: Iterable[Unit]) -> Obstacle | None:
    """The terrain or enemy that a straight march would meet, whoever may stand where it ends."""
    present = (enemy for enemy in enemies if enemy.in_play)
    return terrain_in_way(ground, going, start, end) or _enemy_in_way(start, end, present)


def slide(ground: Ground, unit: Unit, direction: Point, distance: int) -> int:
    """How far a unit gets in a straight line before it meets an enemy, impassable terrain or the edge."""
    start, others, going = unit.place, [enemy for enemy in unit.enemies if enemy.in_play], ground.going(unit)

    def clear(length: int) -> bool:
        end = unit.place.shifted(scaled(direction, length))
        return not terrain_in_way(ground, going, start, end) and not any(
            _grazes(start.points, end.points, cloud(other.place.points), end.contact(other.place))
            for other in reaching(joined(start.extent, end.extent), others)
        )

    if clear(distance):
        return distance
    reached, blocked = 0, distance
    while blocked - reached > 1:
        middle = (reached + blocked) // 2
        reached, blocked = (middle, blocked) if clear(middle) else (reached, middle)
    return reached


def short_of_friends(unit: Unit, direction: Point, distance: int) -> int:
    """The most of this distance that a unit can go without ending on a friend."""
    area = joined(unit.place.extent, unit.place.shifted(scaled(direction, distance)).extent)
    near = reaching(area, (other for other in bystanders(unit) if other.side == unit.side))
    friends = [cloud(other.place.points) for other in near]
    # A set-up may leave bases a hair too close.
    rooms = [unit.place.contact(other.place) + min(0, unit.place.gap(other.place)) for other in near]
    while friends and distance > 0:
        end = cloud(unit.place.shifted(scaled(direction, distance)).points)
        overlap = int((rooms - gaps(np.array(friends), end)).max())
        if overlap <= 0:
            break
        distance -= max(1, overlap - SNAP_ERROR)
    return max(0, distance)
