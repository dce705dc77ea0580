"""Lines of terrain as straight segments, and the stretches of them that troops line."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from zalp.rules.measures import Point, box, heading
from zalp.rules.table import Piece
from zalp.rules.vocabulary import Shape

_CORNER = heading(7500)
"""A wall that has turned further than this from where it is lined is another side of an enclosure."""


def _runs_on(way: Point, start: Point, end: Point) -> bool:
    x, y = end[0] - start[0], end[1] - start[1]
    return abs(way[0] * y - way[1] * x) * _CORNER[1] <= (way[0] * x + way[1] * y) * _CORNER[0]


class Walls:
    """A segment is known by its index in `ends`, `boxes`, `shapes` and `pieces`."""

    def __init__(self, terrain: tuple[Piece, ...]) -> None:
        self.terrain = terrain
        self.ends: list[tuple[Point, Point]] = []
        self.pieces: list[int] = []
        self.of_piece: defaultdict[int, list[int]] = defaultdict(list)
        self._joints: defaultdict[tuple[str, Point], list[tuple[int, Point]]] = defaultdict(list)
        for index, piece in enumerate(terrain):
            for start, end in pairwise(piece.points) if piece.type.shape is Shape.LINE else ():
                if start != end:
                    self._joints[piece.type.id, start].append((len(self.ends), end))
                    self._joints[piece.type.id, end].append((len(self.ends), start))
                    self.of_piece[index].append(len(self.ends))
                    self.ends.append((start, end))
                    self.pieces.append(index)
        self.boxes = [box(ends) for ends in self.ends]
        self.shapes = np.asarray(shapely.linestrings(np.array(self.ends, dtype=float).reshape(-1, 2, 2)))
        self._tree = shapely.STRtree(self.shapes)

    def within(self, centres: BaseGeometry, reach: int) -> list[int]:
        """The segments no further than this from some centre, nearest first."""
        near = self._tree.query(centres, "dwithin", reach + 1)
        gaps = np.floor(shapely.distance(self.shapes[near], centres) + 0.5)
        return [segment for gap, segment in sorted(zip(gaps.tolist(), near.tolist(), strict=True)) if gap <= reach]

    def stretches(self, lined: list[int]) -> Iterator[set[int]]:
        """These segments, each carried on to a corner, through any pieces of its type that are laid end to end."""
        done: set[int] = set()
        for first in lined:
            if first in done:
                continue
            kind, stretch = self.terrain[self.pieces[first]].type.id, {first}
            for start, end in (self.ends[first], self.ends[first][::-1]):
                way, joints = (end[0] - start[0], end[1] - start[1]), [end]
                for joint in joints:
                    for segment, other in self._joints[kind, joint]:
                        if segment not in stretch and _runs_on(way, joint, other):
                            stretch.add(segment)
                            joints.append(other)
            done |= stretch
            yield stretch
