"""The table's terrain as shapes, and the few ways of measuring against them."""

from functools import lru_cache
from math import floor
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from zalp.rules.measures import Point
from zalp.rules.ruleset import Numbers
from zalp.rules.table import Piece, Table

Points = tuple[Point, ...]
Box = tuple[int, int, int, int]
Shapes = NDArray[np.object_]


def snap(length: float) -> int:
    return floor(length + 0.5)


@lru_cache(maxsize=2048)
def box(points: Points) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def apart(first: Box, second: Box, margin: int) -> bool:
    """True if nothing in one box can be within `margin` of anything in the other."""
    return (
        first[0] - margin > second[2]
        or second[0] - margin > first[2]
        or first[1] - margin > second[3]
        or second[1] - margin > first[3]
    )


@lru_cache(maxsize=2048)
def cloud(points: Points) -> BaseGeometry:
    return cast(BaseGeometry, shapely.multipoints(np.array(points, dtype=float)))


@lru_cache(maxsize=2048)
def hull(points: Points) -> BaseGeometry:
    return cloud(points).convex_hull


def segments(starts: Points, ends: Points) -> Shapes:
    """A line from each start to its own end."""
    return np.asarray(shapely.linestrings(np.array([starts, ends], dtype=float).swapaxes(0, 1)))


def gaps(shapes: Shapes, other: BaseGeometry) -> NDArray[np.float64]:
    return np.floor(shapely.distance(shapes, other) + 0.5)


def _shape(piece: Piece) -> BaseGeometry:
    shape = (shapely.LineString if piece.type.shape == "line" else shapely.Polygon)(piece.points)
    shapely.prepare(shape)
    return shape


class Ground:
    """Compared by identity, so it is a cheap key for cached measurements."""

    def __init__(self, table: Table, numbers: Numbers) -> None:
        self.table, self.numbers = table, numbers
        self.base, self.radius = numbers.base, numbers.base // 2
        self.shapes = [_shape(piece) for piece in table.terrain]
        self._boxes = [box(piece.points) for piece in table.terrain]

    def pieces_near(self, area: Box, margin: int = 0) -> list[tuple[int, Piece, BaseGeometry]]:
        return [
            (index, self.table.terrain[index], self.shapes[index])
            for index, bounds in enumerate(self._boxes)
            if not apart(area, bounds, margin)
        ]

    def gap_to(self, points: Points, piece: int) -> int:
        """From the nearest base edge to a terrain piece."""
        return max(0, snap(cloud(points).distance(self.shapes[piece])) - self.radius)

    def cost(self, start: Point, end: Point, length: int) -> int:
        """What a straight path of this length takes from a move, given the rough ground on it."""
        rough = [shape for _, piece, shape in self.pieces_near(box((start, end))) if piece.type.rough]
        if not rough or start == end:
            return length
        path = shapely.LineString([start, end])
        within = path.intersection(rough[0] if len(rough) == 1 else shapely.union_all(rough)).length
        return length + snap(round(within / path.length * length * (self.numbers.rough_cost - 100) / 100, 6))


ground_for = lru_cache(maxsize=8)(Ground)
