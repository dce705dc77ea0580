"""Sight lines between two units: what they cross, and who is seen. Arrays are shooters by targets."""

from collections.abc import Iterable
from functools import cached_property, lru_cache, reduce
from itertools import compress, pairwise
from math import dist
from operator import or_

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from zalp.field.boxes import apart, joined, off_the_line
from zalp.field.ground import Ground, Points, Shapes, hull, outline, segments
from zalp.rules.facts import Screen, Shelter
from zalp.rules.measures import QUARTER_TURN, REMEMBERED, Box, Place, Point, box, heading
from zalp.rules.vocabulary import Aspect, Cover, Shape

Mask = NDArray[np.bool_]
Ends = tuple[Point, Point]
_GRAZE = 1e-6


def _side(start: Point, end: Point, point: Point) -> int:
    """Positive to the left of a line, negative to its right."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


@lru_cache(maxsize=REMEMBERED)
def _rows(points: Points) -> NDArray[np.int64]:
    """As rows of x, y and 1, so that one product with a line gives the `_side` of them all."""
    return np.array([(x, y, 1) for x, y in points], dtype=np.int64)


def _crossing(shooters: Points, targets: Points, edges: list[Ends]) -> Mask:
    """The sight lines that meet any of these segments. It is exact, and far quicker than asking line by line."""
    met = np.zeros((len(shooters), len(targets)), dtype=bool)
    starts, ends = _rows(shooters), _rows(targets).T
    for edge in edges:
        line, pivots = _tests(*edge)
        before, after = np.sign(starts @ line), np.sign(line @ ends)
        first, second = np.sign(starts @ pivots @ ends)
        meets = np.maximum(before[:, None] * after, first * second) <= 0
        if 0 in before.tolist() and 0 in after.tolist():  # a sight line may be in line with a segment, yet short of it
            near, far = starts[:, None, :2], ends.T[None, :, :2]
            low = np.maximum(np.minimum(near, far), np.minimum(*edge))
            meets &= (low <= np.minimum(np.maximum(near, far), np.maximum(*edge))).all(axis=-1)
        met |= meets
    return met


@lru_cache(maxsize=REMEMBERED)
def _tests(first: Point, second: Point) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """`_side` as products: `point @ line` against a segment, and `start @ pivots @ end` for its ends against a line."""
    pivots = [[(0, 1, -y), (-1, 0, x), (y, -x, 0)] for x, y in (first, second)]
    return np.cross(*_rows((first, second))), np.array(pivots, dtype=np.int64)


def _edges(corners: Points) -> list[Ends]:
    return [(start, end) for start, end in pairwise((*corners, corners[0])) if start != end]


@lru_cache(maxsize=REMEMBERED)
def _near_edge(corners: Points, eye: Point) -> Ends:
    """An area's nearest edge; of two that share the nearest corner, the one seen more squarely."""
    edges = _edges(corners)
    gaps = shapely.distance(segments(*zip(*edges, strict=True)), shapely.Point(eye))
    nearest = compress(edges, gaps <= gaps.min() + _GRAZE)
    return max(nearest, key=lambda edge: abs(_side(edge[0], edge[1], eye)) / dist(*edge))


@lru_cache(maxsize=REMEMBERED)
def _touching(ground: Ground, part: Ends | int, points: Points, radius: int) -> Mask:
    """The models that touch a segment, or a whole piece."""
    shape = ground.shapes[part] if isinstance(part, int) else shapely.LineString(part)
    reach = radius + ground.numbers.touch + 0.5 - _GRAZE
    return np.asarray(shapely.dwithin(shape, shapely.points(np.array(points, dtype=float)), reach))


@lru_cache(maxsize=REMEMBERED)
def in_arc(place: Place, points: Points, spread: int) -> list[bool]:
    """Which points are in the front arc, its edges included."""
    (x, y), (sine, cosine) = heading(place.facing), heading(spread)
    across = [px * y - py * x for px, py in place.points]
    left, right, front = min(across), max(across), max(px * x + py * y for px, py in place.points)
    seen_from_unit = ((px * y - py * x, px * x + py * y - front) for px, py in points)
    return [ahead >= 0 and max(left - aside, aside - right) * cosine <= ahead * sine for aside, ahead in seen_from_unit]


def aspect(place: Place, points: Points, spread: int) -> Aspect:
    """The side of a unit on which most of these points lie. A tie goes to the front, and then to the flank."""
    ahead = in_arc(place, points, spread)
    behind = in_arc(place._replace(facing=place.facing + 2 * QUARTER_TURN), points, spread)
    sides = [Aspect.FRONT if a else Aspect.REAR if b else Aspect.FLANK for a, b in zip(ahead, behind, strict=True)]
    return max(Aspect, key=sides.count)


class Sight:
    """The lines from every shooter to every model of a target."""

    def __init__(self, ground: Ground, shooters: Points, radius: int, target: Place) -> None:
        self.ground, self.shooters, self.radius, self.target = ground, shooters, radius, target
        self._ends = box(shooters), target.box
        self._area = joined(*self._ends)
        self._pieces = [(index, ground.table.terrain[index].type) for index in ground.pieces_near(self._area)]
        self._masks: dict[int, tuple[Mask, Mask] | None] = {}
        self._blocked: dict[Place, Mask | None] = {}
        self.cut = {n: found[1] for n, kind in self._pieces if kind.blocks_sight and (found := self._meeting(n))}

    @cached_property
    def crossed(self) -> dict[int, Mask]:
        covering = (index for index, kind in self._pieces if kind.cover is not Cover.NONE)
        return {index: found[0] for index in covering if (found := self._meeting(index))}

    @cached_property
    def corridor(self) -> BaseGeometry:
        return outline(np.concatenate((_rows(self.shooters), _rows(self.target.points)))[:, :2])

    @cached_property
    def _own(self) -> set[int]:
        """The segments of the walls that the shooters line and the target doesn't."""
        walls, lined = self.ground.walls, self.ground.lined(self.shooters, self.radius)
        shared = set(self.ground.lined(self.target.points, self.target.radius)) if lined else set()
        return {segment for stretch in walls.stretches(lined) if not stretch & shared for segment in stretch}

    def _may_meet(self, other: Box) -> bool:
        return not (apart(self._area, other) or off_the_line(*self._ends, other))

    def _meeting(self, index: int) -> tuple[Mask, Mask] | None:
        """The lines that a piece screens, and those that it would cut. None if it meets none."""
        if index not in self._masks:
            self._masks[index] = self._cross(index)
        return self._masks[index]

    def _cross(self, index: int) -> tuple[Mask, Mask] | None:
        piece, walls, targets = self.ground.table.terrain[index], self.ground.walls, self.target.points
        if not self._may_meet(self.ground.boxes[index]):
            return None
        if piece.type.shape is Shape.LINE:
            near = [segment for segment in walls.of_piece[index] if self._may_meet(walls.boxes[segment])]
            if not (edges := [walls.ends[segment] for segment in near if segment not in self._own]):
                return None
            cut = _crossing(self.shooters, targets, edges)
            return (cut, cut) if cut.any() else None
        if not self.ground.shapes[index].intersects(self.corridor):
            return None
        inside = self.ground.inside(index, targets)
        entering = _crossing(self.shooters, targets, [e for e in _edges(piece.points) if self._may_meet(box(e))])
        cut = entering & ~self.ground.inside(index, self.shooters)[:, None] & ~inside
        return cut | inside, cut

    def _screen(self, pieces: dict[int, Mask], least: int) -> Screen:
        """The models whose lines to at least so many shooters cross these pieces, taken together."""
        if not pieces:
            return Screen()
        screened = reduce(or_, pieces.values()).sum(axis=0) >= least
        if not (models := tuple(compress(self.target.numbers, screened.tolist()))):
            return Screen()
        return Screen(models, tuple([n for n, mask in pieces.items() if len(pieces) == 1 or mask[:, screened].any()]))

    def _hard(self, pieces: dict[int, Mask]) -> dict[int, Mask]:
        return {
            index: mask for index, mask in pieces.items() if self.ground.table.terrain[index].type.cover is Cover.HARD
        }

    @cached_property
    def shelter(self) -> Shelter:
        everyone, most = len(self.shooters), len(self.shooters) // 2 + 1
        hard = self._screen(self._hard(self.crossed), most)
        gap = min((self.ground.gap_to(self.target, index) for index in hard.terrain), default=0)
        lined = [(index, self._lining(index, most)) for index in self.crossed]
        touching = tuple(
            (self.ground.table.terrain[index].type.cover, Screen(models, (index,))) for index, models in lined if models
        )
        hidden = self._screen(self._hard(self.cut), everyone)
        return Shelter(len(self.target.points), hidden, self._screen(self.crossed, most), hard, gap, touching)

    def _lining(self, index: int, most: int) -> tuple[int, ...]:
        """The screened models that touch a piece which the unit stands behind."""
        ground, piece = self.ground, self.ground.table.terrain[index]
        if ground.gap_to(self.target, index) > ground.numbers.touch:
            return ()
        screened = self.crossed[index].sum(axis=0) >= most
        if piece.type.shape is Shape.LINE:
            parts: list[Ends | int] = [ends for ends in pairwise(piece.points) if self._beyond(*ends)]
        else:
            parts = [index] if 2 * (screened | self._past(index)).sum() > len(screened) else []
        touches = [_touching(ground, part, self.target.points, self.target.radius) for part in parts]
        return tuple(compress(self.target.numbers, reduce(or_, touches) & screened)) if parts else ()

    def _beyond(self, start: Point, end: Point) -> bool:
        """Whether most of the target is on the other side of a segment, extended, from the shooters."""
        shooters = sum(_side(start, end, point) for point in self.shooters)
        far = sum(_side(start, end, point) * shooters < 0 for point in self.target.points)
        return 2 * far > len(self.target.points)

    def _past(self, index: int) -> Mask:
        """The target models beyond an area's near edge, extended, but for those that have the area at their backs."""
        eye, targets = Place(self.shooters).centre, self.target.points
        if self.ground.inside(index, (eye,))[0]:
            return np.zeros(len(targets), dtype=bool)
        edge = _near_edge(self.ground.table.terrain[index].points, eye)
        beyond = np.array([_side(*edge, point) * _side(*edge, eye) < 0 for point in targets])
        far = sum(self.ground.table.size)
        onward = tuple((x + (x - eye[0]) * far, y + (y - eye[1]) * far) for x, y in targets)
        return np.asarray(beyond & ~shapely.intersects(self.ground.shapes[index], segments(targets, onward)))

    def _lines(self) -> Shapes:
        ends = np.empty((len(self.shooters), len(self.target.points), 2, 2))
        ends[:, :, 0], ends[:, :, 1] = _rows(self.shooters)[:, None, :2], _rows(self.target.points)[:, :2]
        return np.asarray(shapely.linestrings(ends))

    def _blocked_by(self, place: Place) -> Mask | None:
        """The lines that a unit stands in, if there are any."""
        shape, reach = hull(place.points), place.radius + _GRAZE
        if self.corridor.distance(shape) > reach:
            return None
        mask = np.asarray(shapely.dwithin(shape, self._lines(), reach))
        return mask if mask.any() else None

    def seen(self, others: Iterable[tuple[str, Place]], through_terrain: bool) -> tuple[list[bool], tuple[str, ...]]:
        """Which target models have a clear line to some shooter, and the units that are in the way."""
        blocked = [] if through_terrain else list(self.cut.values())
        blockers = []
        for unit, place in others:
            if place not in self._blocked:
                self._blocked[place] = self._blocked_by(place)
            if (mask := self._blocked[place]) is not None:
                blocked.append(mask)
                blockers.append(unit)
        if not blocked:
            return [True] * len(self.target.points), ()
        return np.asarray(~reduce(or_, blocked).all(axis=0)).tolist(), tuple(blockers)


sight_for = lru_cache(maxsize=REMEMBERED)(Sight)
