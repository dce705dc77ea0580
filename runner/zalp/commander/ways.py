"""The way from one point to another, round what a unit can't cross and round buildings."""

from functools import lru_cache
from itertools import pairwise
from math import ceil, hypot
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from zalp.commander.eye import Stance, towards
from zalp.field.boxes import apart, around
from zalp.rules.table import Table, Troops

_MOST_CORNERS = 120
_CUT_OFF = 4
"""What each step that can't be taken counts for, in comparing one formation's way with another's."""


class Way(NamedTuple):
    points: tuple[complex, ...]
    """Each bend, and last the goal."""
    length: float
    """From the first of them."""
    tight: bool = False
    """Whether it leaves no room to cut a corner."""

    def left_from(self, point: complex) -> float:
        """What remains of it after the first bend, plus the distance to that or, once it is passed, the next."""
        first = self.points[0]
        if len(self.points) > 1 and not self.tight and ((point - first) / (leg := self.points[1] - first)).real > 0:
            return abs(self.points[1] - point) - abs(leg) + self.length
        return abs(first - point) + self.length


def _xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag


class _Region:
    """Ground that is all of a piece, with the shortest ways between its corners."""

    def __init__(self, shape: shapely.Polygon, slack: float) -> None:
        self.shape, self.loose = shape, shape.buffer(slack, join_style="mitre")
        shapely.prepare([self.shape, self.loose])
        outline: BaseGeometry = shape
        while shapely.get_num_coordinates(outline) > _MOST_CORNERS and slack < shape.length:
            outline, slack = shape.simplify(slack, preserve_topology=False), slack * 2
        self.corners = np.unique(shapely.get_coordinates(outline), axis=0)
        self.spans = np.array([self.sight(complex(*corner)) for corner in self.corners])
        for via in range(len(self.corners)):
            self.spans = np.minimum(self.spans, self.spans[:, via, None] + self.spans[via])
        self.onward = lru_cache(maxsize=4096)(self._onward)

    def sight(self, point: complex) -> NDArray[np.float64]:
        """The distance to each corner, or infinity if the way isn't straight."""
        ends = np.stack([np.broadcast_to(_xy(point), self.corners.shape), self.corners], axis=1)
        lengths = np.hypot(*(self.corners - _xy(point)).T)
        return np.where(shapely.covers(self.loose, shapely.linestrings(ends)) | (lengths == 0), lengths, np.inf)

    def nearest(self, point: complex) -> complex:
        if shapely.intersects_xy(self.shape, *_xy(point)):
            return point
        return complex(*shapely.get_coordinates(shapely.shortest_line(self.shape, shapely.points(_xy(point))))[0])

    def is_clear(self, start: complex, end: complex) -> bool:
        return start == end or bool(shapely.covers(self.loose, shapely.linestrings([_xy(start), _xy(end)])))

    def _onward(self, goal: complex) -> NDArray[np.float64]:
        """From each corner to a goal."""
        return np.asarray((self.spans + self.sight(goal)).min(axis=1, initial=np.inf))

    def bends(self, start: complex, goal: complex, passed: float) -> list[complex]:
        """Leaving out any within `passed` of the one before."""
        found: list[complex] = []
        here = start
        while len(found) < _MOST_CORNERS and len(self.corners) and not self.is_clear(here, goal):
            sight = self.sight(here)
            totals = np.where(sight > passed, sight * 0.999 + self.onward(goal), np.inf)
            if totals.min() == np.inf or (here := complex(*self.corners[totals.argmin()])) in found:
                break
            found.append(here)
        return found


class Chart:
    """Where the centre of a unit can go, if it must keep so far from what stops it."""

    def __init__(self, table: Table, troops: Troops, clearance: int, inch: int) -> None:
        self.inch = inch
        stops = [
            part.buffer(clearance, join_style="mitre", cap_style="square", mitre_limit=1.5)
            for part in table.impassable_for(troops).values()
        ]
        for index, part in table.rough_for(troops).items():
            if table.terrain[index].type.blocks_sight:
                stops.append(part.buffer(min(clearance, 3 * inch), join_style="mitre", mitre_limit=1.2))
        self._boxes = [stop.bounds for stop in stops]
        free = shapely.box(0, 0, *table.size).buffer(-clearance).difference(shapely.union_all(stops))
        self._parts = [part for part in shapely.get_parts(free) if not part.is_empty] if stops else []
        self._regions: dict[int, _Region] = {}
        self._bends = lru_cache(maxsize=8192)(self._find)

    def _part_at(self, point: complex) -> int:
        return int(shapely.distance(self._parts, shapely.points(_xy(point))).argmin()) if len(self._parts) > 1 else 0

    def _find(self, start: complex, goal: complex) -> tuple[list[complex], float]:
        """The bends, and how far short of the goal the way is cut off."""
        part = self._part_at(start)
        if part not in self._regions:
            self._regions[part] = _Region(self._parts[part], self.inch / 5)
        region = self._regions[part]
        end = region.nearest(goal)
        bends = region.bends(region.nearest(start), end, self.inch / 2)
        return ([*bends, end], abs(goal - end)) if self._part_at(goal) != part else (bends, 0)

    def has_room(self, point: complex) -> bool:
        return any(shapely.intersects_xy(self._parts, *_xy(point))) if self._parts else not self._boxes

    def way(self, start: complex, goal: complex) -> Way:
        area = around((_xy(start), _xy(goal)))
        if not self._parts or all(apart(area, bounds) for bounds in self._boxes):
            return Way((goal,), 0)
        bends, short = self._bends(_snapped(start, self.inch / 4), _snapped(goal, self.inch * 2))
        return _through(*(bend for bend in bends if bend != goal), goal, extra=short * _CUT_OFF)


_chart_for = lru_cache(maxsize=128)(Chart)


def _through(*points: complex, extra: float = 0) -> Way:
    return Way(points, sum(abs(end - bend) for bend, end in pairwise(points)) + extra)


def find_way(table: Table, troops: Troops, stance: Stance, goal: complex, inch: int) -> Way:
    """With room to turn at every step, unless the unit is deep and narrow enough to gain by threading a gap."""

    def chart(extent: float) -> Chart:
        return _chart_for(table, troops, ceil((extent + stance.radius) * 4 / inch + 0.5) * inch // 4, inch)

    here, roomy = stance.centre, chart(hypot(stance.depth, stance.width))
    way = roomy.way(here, goal)
    if stance.depth <= stance.width or (len(way.points) == 1 and roomy.has_room(here)):
        return way
    narrow = chart(stance.width).way(here, goal)
    if roomy.has_room(here) and way.left_from(here) < narrow.left_from(here) + 6 * inch:
        return way
    return _threaded(narrow, stance, roomy)


def _threaded(way: Way, stance: Stance, roomy: Chart) -> Way:
    """A column lines up with a gap before it enters, and clears it before it turns."""
    here, points, length = stance.centre, way.points, stance.depth + 2 * stance.radius
    ahead = towards(here, points[0], stance.ahead)
    while len(points) > 1:
        bend, onward = points[0], towards(*points[:2])
        seen = (here - bend) / onward
        if abs(seen.imag) < stance.radius / 2 and seen.real > -2 * length:
            points, ahead = points[1:], onward
            continue
        for gate, then in ((bend - onward * length, points), (bend + ahead * length, points[1:])):
            if roomy.has_room(gate):
                return _through(gate, *then)._replace(tight=True)
        break
    return _through(*points)._replace(tight=True)


def _snapped(point: complex, step: float) -> complex:
    return complex(round(point.real / step), round(point.imag / step)) * step
