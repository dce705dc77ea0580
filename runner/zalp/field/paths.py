"""What stands in the way of moving models."""

from math import hypot

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from zalp.field.ground import Ground, Points, apart, box, cloud, gaps, hull, segments, snap
from zalp.rules.facts import Obstacle
from zalp.rules.layout import SNAP_ERROR
from zalp.rules.measures import Point, span
from zalp.rules.units import Unit


def scaled(direction: Point, length: int) -> Point:
    """A step of this length. Python rounds halves to even, so mirror images stay mirror images."""
    whole = hypot(*direction) or 1
    return round(direction[0] * length / whole), round(direction[1] * length / whole)


def bystanders(unit: Unit, but: Unit | None = None) -> list[Unit]:
    """Every other unit on the table."""
    return [other for other in (*unit.comrades, *unit.enemies) if other not in (unit, but) and other.in_play]


def _grazes(start: Points, end: Points, shape: BaseGeometry, room: int) -> bool:
    """Whether some model comes nearer than `room` to a shape on its way. Leaving one is always allowed."""
    closest = gaps(segments(start, end), shape)
    if closest.min() >= room:
        return False
    at_start = gaps(shapely.points(start), shape)
    return bool(((closest < room) & (closest < at_start)).any())


def terrain_in_way(ground: Ground, start: Points, end: Points) -> Obstacle | None:
    if not ground.table.holds(end, ground.base):
        return Obstacle("edge")
    for index, piece, shape in ground.pieces_near(box(start + end), ground.radius):
        if piece.type.impassable and _grazes(start, end, shape, ground.radius):
            return Obstacle("impassable", terrain=index)
    return None


def footing(ground: Ground, points: Points) -> Obstacle | None:
    """What in the table itself stops models being put down here."""
    if not ground.table.holds(points, ground.base):
        return Obstacle("edge")
    index = ground.table.impassable_at(points)
    return None if index is None else Obstacle("impassable", terrain=index)


def crowding(ground: Ground, unit: Unit, end: Points, others: list[Unit], keep_away: bool) -> Obstacle | None:
    """What stops a unit standing here: another unit's bases or, if it must keep away, an enemy close by."""
    numbers, area = ground.numbers, box(end)
    margin = ground.base + numbers.enemy_gap + numbers.touch
    near = [other for other in others if not apart(area, box(other.place.points), margin)]
    for gap, _, other in sorted((span(end, o.place.points) - ground.base, n, o) for n, o in enumerate(near)):
        if keep_away and other.side != unit.side and gap <= max(numbers.enemy_gap, numbers.touch):
            return Obstacle("contact" if gap <= numbers.touch else "too-close", other.id)
        if gap < 0:
            return Obstacle("overlap", other.id)
    return None


def obstacle(ground: Ground, unit: Unit, end: Points, attacked: Unit | None = None) -> Obstacle | None:
    """Why a unit may not march, model by model in straight lines, to these places."""
    start, others = unit.place.points, bystanders(unit, attacked)
    found = crowding(ground, unit, end, others, attacked is None) or terrain_in_way(ground, start, end)
    if found:
        return found
    area = box(start + end)
    for other in others:
        points = other.place.points
        near_enemy = other.side != unit.side and not apart(area, box(points), ground.base)
        if near_enemy and _grazes(start, end, hull(points), ground.base):
            return Obstacle("through", other.id)
    return None


def slide(ground: Ground, unit: Unit, direction: Point, distance: int) -> int:
    """How far a unit gets in a straight line before it meets an enemy, impassable terrain or the edge."""
    start, others = unit.place.points, [enemy for enemy in unit.enemies if enemy.in_play]

    def clear(length: int) -> bool:
        end = unit.place.shifted(scaled(direction, length)).points
        area = box(start + end)
        return not terrain_in_way(ground, start, end) and not any(
            _grazes(start, end, cloud(other.place.points), ground.base)
            for other in others
            if not apart(area, box(other.place.points), ground.base)
        )

    if clear(distance):
        return distance
    reached, blocked = 0, distance
    while blocked - reached > 1:
        middle = (reached + blocked) // 2
        reached, blocked = (middle, blocked) if clear(middle) else (reached, middle)
    return reached


def short_of_friends(ground: Ground, unit: Unit, direction: Point, distance: int) -> int:
    """The most of this distance that a unit can go without ending on a friend."""
    start = unit.place.points
    area = box(start + unit.place.shifted(scaled(direction, distance)).points)
    near = [other.place.points for other in bystanders(unit) if other.side == unit.side]
    friends = [cloud(points) for points in near if not apart(area, box(points), ground.base)]
    # A set-up may leave bases a hair too close.
    rooms = [min(ground.base, snap(cloud(start).distance(friend))) for friend in friends]
    while friends and distance > 0:
        end = cloud(unit.place.shifted(scaled(direction, distance)).points)
        overlap = int((rooms - gaps(np.array(friends), end)).max())
        if overlap <= 0:
            break
        distance -= max(1, overlap - SNAP_ERROR)
    return max(0, distance)
