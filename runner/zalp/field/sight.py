"""Sight lines between two units: what they cross, and who is seen. Arrays are shooters by targets."""

from functools import lru_cache
from itertools import compress, pairwise
from math import hypot

import numpy as np
import shapely
from numpy.typing import NDArray

from zalp.field.ground import Ground, Points, Shapes, apart, box, hull, snap
from zalp.rules.facts import Screen, Shelter
from zalp.rules.measures import Place, Point, heading

Mask = NDArray[np.bool_]
_GRAZE = 1e-6


def _side(start: Point, end: Point, point: Point) -> int:
    """Positive to the left of a line, negative to its right."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def _along(start: Point, end: Point, point: Point) -> int:
    return (end[0] - start[0]) * (point[0] - start[0]) + (end[1] - start[1]) * (point[1] - start[1])


def _crossings(start: Point, end: Point, wall: Points) -> list[tuple[int, int]]:
    """Where a sight line meets a line of terrain, as exact fractions of the way along it."""
    found = []
    for first, second in pairwise(wall):
        before, after = _side(first, second, start), _side(first, second, end)
        if before == after == 0:
            whole = _along(start, end, end)
            near, far = sorted(_along(start, end, point) for point in (first, second))
            if whole and near <= whole and far >= 0 and not _side(start, end, first):
                found += [(max(near, 0), whole), (min(far, whole), whole)]
        elif before * after <= 0 and _side(start, end, first) * _side(start, end, second) <= 0:
            found.append((before, before - after))
    return found


def in_arc(place: Place, points: Points, spread: int) -> list[bool]:
    """Which points are in the front arc, its edges included."""
    (x, y), (sine, cosine) = heading(place.facing), heading(spread)
    across = [px * y - py * x for px, py in place.points]
    left, right, front = min(across), max(across), max(px * x + py * y for px, py in place.points)
    seen_from_unit = ((px * y - py * x, px * x + py * y - front) for px, py in points)
    return [ahead >= 0 and max(left - aside, aside - right) * cosine <= ahead * sine for aside, ahead in seen_from_unit]


class Sight:
    """The lines from every shooter to every model of a target."""

    def __init__(self, ground: Ground, shooters: Points, target: Place) -> None:
        self.ground, self.shooters, self.target = ground, shooters, target
        self.box = box(shooters + target.points)
        ends = np.empty((len(shooters), len(target.points), 2, 2))
        ends[:, :, 0], ends[:, :, 1] = np.array(shooters)[:, None], np.array(target.points)
        self.lines: Shapes = np.asarray(shapely.linestrings(ends))
        self.corridor = hull(shooters + target.points)
        self.crossed: dict[int, Mask] = {}
        self.cut: dict[int, Mask] = {}
        for index, piece, shape in ground.pieces_near(self.box):
            if (piece.type.cover != "none" or piece.type.blocks_sight) and shape.intersects(self.corridor):
                self._cross(index)
        self.shelter = self._shelter()

    def _cross(self, index: int) -> None:
        piece, shape = self.ground.table.terrain[index], self.ground.shapes[index]
        crossed: Mask = np.asarray(shapely.intersects(shape, self.lines))
        target_inside = np.zeros(len(self.target.points), dtype=bool)
        if piece.type.shape == "area":
            shooter_inside = np.asarray(shapely.intersects_xy(shape, np.array(self.shooters)))
            target_inside = np.asarray(shapely.intersects_xy(shape, np.array(self.target.points)))
            crossed &= ~shooter_inside[:, None] | target_inside
        elif self.ground.gap_to(self.shooters, index) <= self.ground.numbers.own_cover_reach:
            for row, column in np.argwhere(crossed).tolist():
                crossed[row, column] = self._counts(self.shooters[row], self.target.points[column], piece.points)
        if piece.type.cover != "none":
            self.crossed[index] = crossed
        if piece.type.blocks_sight:
            self.cut[index] = crossed & ~target_inside

    def _counts(self, start: Point, end: Point, wall: Points) -> bool:
        """False if the line meets the wall only where it is the shooters' own cover."""
        reach = self.ground.numbers.own_cover_reach + self.ground.radius

        def beside(points: Points, part: int, whole: int) -> bool:
            dx, dy = (end[0] - start[0]) * part, (end[1] - start[1]) * part
            return any(
                snap(hypot(((start[0] - x) * whole + dx) / whole, ((start[1] - y) * whole + dy) / whole)) <= reach
                for x, y in points
            )

        return any(
            not beside(self.shooters, *at) or beside(self.target.points, *at) for at in _crossings(start, end, wall)
        )

    def _union(self, masks: list[Mask]) -> Mask:
        return np.logical_or.reduce(masks) if masks else np.zeros(self.lines.shape, dtype=bool)

    def _screen(self, pieces: dict[int, Mask], least: int) -> Screen:
        """The models whose lines to at least so many shooters cross these pieces, taken together."""
        if not pieces:
            return Screen()
        screened = self._union(list(pieces.values())).sum(axis=0) >= least
        terrain = tuple(index for index, mask in pieces.items() if mask[:, screened].any())
        return Screen(tuple(compress(self.target.numbers, screened)), terrain)

    def _hard(self, pieces: dict[int, Mask]) -> dict[int, Mask]:
        return {index: mask for index, mask in pieces.items() if self.ground.table.terrain[index].type.cover == "hard"}

    def _shelter(self) -> Shelter:
        everyone, most = len(self.shooters), len(self.shooters) // 2 + 1
        hard = self._screen(self._hard(self.crossed), most)
        gap = min((self.ground.gap_to(self.target.points, index) for index in hard.terrain), default=0)
        lined = [(index, self._lining(index, most)) for index in self.crossed]
        touching = tuple(
            (self.ground.table.terrain[index].type.cover, Screen(models, (index,))) for index, models in lined if models
        )
        hidden = self._screen(self._hard(self.cut), everyone)
        return Shelter(len(self.target.points), hidden, self._screen(self.crossed, most), hard, gap, touching)

    def _lining(self, index: int, most: int) -> tuple[int, ...]:
        """The screened models that touch a piece which the unit stands behind."""
        ground, piece = self.ground, self.ground.table.terrain[index]
        if ground.gap_to(self.target.points, index) > ground.numbers.touch:
            return ()
        parts = [ground.shapes[index]]
        if piece.type.shape == "line":
            parts = [shapely.LineString(ends) for ends in pairwise(piece.points) if self._beyond(*ends)]
        centres = shapely.points(np.array(self.target.points, dtype=float))
        reach = ground.radius + ground.numbers.touch + 0.5 - _GRAZE
        touches = np.zeros(len(self.target.points), dtype=bool)
        for part in parts:
            touches |= shapely.dwithin(part, centres, reach)
        return tuple(compress(self.target.numbers, touches & (self.crossed[index].sum(axis=0) >= most)))

    def _beyond(self, start: Point, end: Point) -> bool:
        """Whether most of the target is on the other side of a segment, extended, from the shooters."""
        shooters = sum(_side(start, end, point) for point in self.shooters)
        far = sum(_side(start, end, point) * shooters < 0 for point in self.target.points)
        return 2 * far > len(self.target.points)

    def seen(self, others: list[tuple[str, Points]], through_terrain: bool) -> tuple[list[bool], tuple[str, ...]]:
        """Which target models have a clear line to some shooter, and the units that are in the way."""
        blocked = [] if through_terrain else list(self.cut.values())
        blockers = []
        radius = self.ground.radius
        for unit, points in others:
            if apart(self.box, box(points), radius) or self.corridor.distance(hull(points)) > radius + _GRAZE:
                continue
            mask = np.asarray(shapely.dwithin(hull(points), self.lines, radius + _GRAZE))
            if mask.any():
                blocked.append(mask)
                blockers.append(unit)
        clear = ~self._union(blocked)
        return np.asarray(clear.any(axis=0)).tolist(), tuple(blockers)


sight_for = lru_cache(maxsize=512)(Sight)
