"""The table's terrain as shapes, and the few ways of measuring against them."""

from functools import lru_cache
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from zalp.field.boxes import apart
from zalp.field.going import Going
from zalp.field.walls import Walls
from zalp.rules.measures import REMEMBERED, Box, Place, Point, box, grown, snap
from zalp.rules.ruleset import Formation, Numbers, TerrainType
from zalp.rules.table import Table, Troops
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Shape

Points = tuple[Point, ...]
Shapes = NDArray[np.object_]


@lru_cache(maxsize=REMEMBERED)
def cloud(points: Points) -> BaseGeometry:
    return cast(BaseGeometry, shapely.multipoints(np.array(points, dtype=float)))


@lru_cache(maxsize=REMEMBERED)
def hull(points: Points) -> BaseGeometry:
    return outline(np.array((*points, points[0])))


def outline(points: NDArray[np.int64]) -> BaseGeometry:
    """The hull of two or more points, by way of a line through them, which is far quicker to make than a cloud."""
    return cast(BaseGeometry, shapely.convex_hull(shapely.linestrings(points)))


def segments(starts: Points, ends: Points) -> Shapes:
    """A line from each start to its own end."""
    return np.asarray(shapely.linestrings(np.array([starts, ends], dtype=float).swapaxes(0, 1)))


def gaps(shapes: Shapes, other: BaseGeometry) -> NDArray[np.float64]:
    return np.floor(shapely.distance(shapes, other) + 0.5)


class Ground:
    """Compared by identity, so it is a cheap key for cached measurements."""

    def __init__(self, table: Table, numbers: Numbers) -> None:
        self.table, self.numbers = table, numbers
        self.shapes = [piece.shape() for piece in table.terrain]
        self.walls = Walls(table.terrain)
        self.boxes = [box(piece.points) for piece in table.terrain]
        self._going: dict[tuple[str, str, str], Going] = {}
        self.gap_to = lru_cache(maxsize=REMEMBERED)(self._gap_to)
        self.inside = lru_cache(maxsize=REMEMBERED)(self._inside)
        self.lined = lru_cache(maxsize=REMEMBERED)(self._lined)

    def pieces_near(self, area: Box) -> list[int]:
        return [index for index, bounds in enumerate(self.boxes) if not apart(area, bounds)]

    def _gap_to(self, place: Place, piece: int) -> int:
        """From the nearest base edge to a terrain piece."""
        return max(0, snap(cloud(place.points).distance(self.shapes[piece])) - place.radius)

    def _inside(self, piece: int, points: Points) -> NDArray[np.bool_]:
        return np.asarray(shapely.intersects_xy(self.shapes[piece], np.array(points)))

    def _lined(self, points: Points, radius: int) -> list[int]:
        """The segments of wall that some of these models are close enough to fire over, nearest first."""
        reach = self.numbers.own_cover_reach + radius
        near = any(index in self.walls.of_piece for index in self.pieces_near(grown(box(points), reach + 1)))
        return self.walls.within(cloud(points), reach) if near else []

    def under(self, place: Place) -> set[TerrainType]:
        """The types of the areas that hold most of these models, pieces counting together, and of the lines lined."""
        points, reach = place.points, self.numbers.own_cover_reach
        held: dict[TerrainType, NDArray[np.bool_]] = {}
        lined = set()
        for index in self.pieces_near(grown(place.extent, reach)) if points else ():
            piece = self.table.terrain[index]
            if piece.type.shape is Shape.AREA:
                held[piece.type] = self.inside(index, points) | held.get(piece.type, False)
            elif self.gap_to(place, index) <= reach:
                lined.add(piece.type)
        return lined | {kind for kind, models in held.items() if 2 * models.sum() > len(points)}

    def going(self, unit: Unit, formation: Formation | None = None) -> Going:
        """The terrain as it hinders a unit, in its own formation unless it is taking another."""
        troops = unit.profile.arm, unit.type, (formation or unit.formation).id
        if troops not in self._going:
            self._going[troops] = Going(self.table, self.numbers, Troops(*troops))
        return self._going[troops]


ground_for = lru_cache(maxsize=8)(Ground)
