"""The table as a scenario describes it."""

from functools import lru_cache
from itertools import compress
from typing import TYPE_CHECKING, NamedTuple

from zalp.rules.measures import Box, Point
from zalp.rules.ruleset import TerrainType
from zalp.rules.vocabulary import Shape

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

Parts = dict[int, "BaseGeometry"]
"""Shapes, by the number of the terrain piece that each is part of."""


class Troops(NamedTuple):
    """All that terrain asks of a unit."""

    arm: str
    type: str
    formation: str

    def among(self, whom: bool | tuple[str, ...]) -> bool:
        return whom if isinstance(whom, bool) else any(word in whom for word in self)


class Piece(NamedTuple):
    type: TerrainType
    points: tuple[Point, ...]

    def shape(self) -> "BaseGeometry":
        import shapely  # slow to import, and needed only with a table

        shape = (shapely.LineString if self.type.shape is Shape.LINE else shapely.Polygon)(self.points)
        shapely.prepare(shape)
        return shape


class Objective(NamedTuple):
    id: str
    at: Point


class Table(NamedTuple):
    size: Point
    terrain: tuple[Piece, ...]
    objectives: tuple[Objective, ...]

    def holds(self, centres: Box, base: int) -> bool:
        """Whether every base is wholly on the table."""
        (west, south, east, north), (width, depth) = centres, self.size
        return min(west, south, width - east, depth - north) >= base // 2

    def rough_for(self, troops: Troops) -> Parts:
        """What is left of each piece that slows these troops, once later pieces have been laid over it."""
        rough = tuple(troops.among(piece.type.rough) for piece in self.terrain)
        clear = (not (slows or troops.among(p.type.impassable)) for p, slows in zip(self.terrain, rough, strict=True))
        return _uncovered(self.terrain, rough, tuple(clear))

    def impassable_for(self, troops: Troops) -> Parts:
        """The same, of each piece that stops them."""
        stops = tuple(troops.among(piece.type.impassable) for piece in self.terrain)
        return _uncovered(self.terrain, stops, tuple(not each for each in stops))

    def impassable_at(self, points: tuple[Point, ...], troops: Troops) -> int | None:
        """The first piece that one of these models stands in and may not."""
        import shapely

        for index, part in self.impassable_for(troops).items():
            # A slanted line seldom passes through a whole hundredth.
            reach = 0.0 if self.terrain[index].type.shape is Shape.AREA else 0.5
            if part.distance(shapely.MultiPoint(points)) <= reach:
                return index
        return None


@lru_cache(maxsize=64)
def _uncovered(terrain: tuple[Piece, ...], wanted: tuple[bool, ...], clear: tuple[bool, ...]) -> Parts:
    """The wanted pieces, less the clear areas that come after each. Only an area that `spans` takes from a line."""
    import shapely

    areas = [
        (n, piece, piece.shape()) for n, piece in enumerate(terrain) if clear[n] and piece.type.shape is Shape.AREA
    ]
    parts = {}
    for index, piece in compress(enumerate(terrain), wanted):
        part, line = piece.shape(), piece.type.shape is Shape.LINE
        later = (shape for n, other, shape in areas if n > index and (other.type.spans or not line))
        if over := [shape for shape in later if part.intersects(shape) and not part.touches(shape)]:
            part = part.difference(shapely.union_all(over))
            if not line:
                # A bridge that ends flush with a slanted bank would leave a sliver of water across its end.
                part = part.buffer(-1, join_style="mitre").buffer(1, join_style="mitre")
        if not part.is_empty:
            parts[index] = part
    return parts
