"""The table as a scenario describes it."""

from typing import NamedTuple

from zalp.rules.measures import Point
from zalp.rules.ruleset import TerrainType
from zalp.rules.vocabulary import Shape


class Piece(NamedTuple):
    type: TerrainType
    points: tuple[Point, ...]


class Objective(NamedTuple):
    id: str
    at: Point


class Table(NamedTuple):
    size: Point
    terrain: tuple[Piece, ...]
    objectives: tuple[Objective, ...]

    def holds(self, points: tuple[Point, ...], base: int) -> bool:
        """Whether every base is wholly on the table."""
        (width, depth), radius = self.size, base // 2
        return all(radius <= x <= width - radius and radius <= y <= depth - radius for x, y in points)

    def impassable_at(self, points: tuple[Point, ...]) -> int | None:
        """The first impassable piece that one of these models stands in."""
        for index, piece in enumerate(self.terrain):
            if piece.type.impassable:
                import shapely  # slow to import, and needed only with a table

                # A slanted line seldom passes through a whole hundredth.
                kind, reach = (shapely.Polygon, 0.0) if piece.type.shape is Shape.AREA else (shapely.LineString, 0.5)
                if kind(piece.points).distance(shapely.MultiPoint(points)) <= reach:
                    return index
        return None
