"""The terrain as it hinders one kind of troops."""

from functools import cached_property, lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from zalp.field.boxes import apart, around
from zalp.rules.measures import REMEMBERED, Point, snap
from zalp.rules.ruleset import Numbers
from zalp.rules.table import Table, Troops
from zalp.rules.vocabulary import Shape


class Going:
    def __init__(self, table: Table, numbers: Numbers, troops: Troops) -> None:
        self.table, self.numbers, self.troops = table, numbers, troops
        self.rough, self.impassable = table.rough_for(troops), table.impassable_for(troops)
        self._bounds = [part.bounds for part in self.rough.values()]
        self.cost = lru_cache(maxsize=REMEMBERED)(self._cost)

    def _rough(self, shape: Shape) -> list[BaseGeometry]:
        return [part for index, part in self.rough.items() if self.table.terrain[index].type.shape is shape]

    @cached_property
    def _areas(self) -> BaseGeometry:
        return shapely.union_all(self._rough(Shape.AREA))

    def _lines(self, path: shapely.LineString) -> float:
        """A standard base's width for each place where a path meets a rough line, and all that it runs along one."""
        met = [line for line in self._rough(Shape.LINE) if line.intersects(path)]
        parts = shapely.get_parts([line.intersection(path) for line in met])
        # A move that starts on the line paid for it on arriving.
        crossings = {snap(path.project(part)) for part in parts if not part.length} - {0}
        return len(crossings) * self.numbers.base + shapely.union_all(parts).length

    def _cost(self, start: Point, end: Point, length: int) -> int:
        """What a straight path of this length takes from a move, given the rough terrain on it."""
        area = around((start, end))
        if start == end or all(apart(area, bounds) for bounds in self._bounds):
            return length
        path = shapely.LineString([start, end])
        if not any(part.intersects(path) for part in self.rough.values()):
            return length
        rough = path.intersection(self._areas).length / path.length * length + self._lines(path)
        return length + snap(round(rough * (self.numbers.rough_cost - 100) / 100, 6))
