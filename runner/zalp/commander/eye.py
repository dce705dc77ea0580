"""The table judged by eye: quick guesses at range, arc and cover, which decide only what is worth measuring.

A point is a complex number of hundredths, and a heading is one of length 1.
"""

from cmath import phase
from functools import lru_cache
from itertools import pairwise
from math import degrees, radians, tan
from typing import NamedTuple

from zalp.rules.layout import arrange
from zalp.rules.measures import UNIT_LENGTH, Place, box, heading
from zalp.rules.ruleset import Formation, Numbers
from zalp.rules.table import Piece, Table
from zalp.rules.vocabulary import Aspect, Cover, SeenCover, Shape

NONE, LIGHT, HARD, HIDDEN = SeenCover.NONE, SeenCover.LIGHT, SeenCover.HARD, SeenCover.HIDDEN
FRONT = Aspect.FRONT
_RANK = {NONE: 0, LIGHT: 1, HARD: 2}
_MOST_EDGES = 12
"""A piece with more is judged by an outline."""


class Stance(NamedTuple):
    """A unit as a box around its models' centres."""

    centre: complex
    ahead: complex
    depth: float
    width: float
    """These two are measured from the centre."""
    radius: int

    def nearest_to(self, point: complex) -> complex:
        centre, ahead, depth, width, _ = self
        seen = (point - centre) / ahead
        x, y = seen.real, seen.imag
        x = depth if x > depth else -depth if x < -depth else x
        y = width if y > width else -width if y < -width else y
        return centre + complex(x, y) * ahead

    def gap(self, other: "Stance") -> float:
        """Between the nearest bases, and if anything too long."""
        near = self.nearest_to(other.centre)
        return abs(other.nearest_to(near) - near) - self.radius - other.radius


def towards(start: complex, end: complex, otherwise: complex = 1j) -> complex:
    return (end - start) / abs(end - start) if end != start else otherwise


def facing_of(ahead: complex) -> int:
    """In whole degrees, as an order gives it."""
    return round(90 - degrees(phase(ahead))) % 360


@lru_cache(maxsize=1024)
def stance_of(place: Place) -> Stance:
    ahead = complex(*heading(place.facing)) / UNIT_LENGTH
    seen = [complex(*point) / ahead for point in place.points]
    xs, ys = [each.real for each in seen], [each.imag for each in seen]
    low, high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    half = (high - low) / 2
    return Stance((low + half) * ahead, ahead, half.real, half.imag, place.radius)


@lru_cache(maxsize=1024)
def footprint(formation: Formation, models: int, base: int) -> tuple[float, float, int]:
    """The last three parts of a stance, for a unit that has just been drawn up."""
    return stance_of(arrange(Place((), tuple(range(models))), formation, (0, 0), 0, base))[2:]


class _Screen:
    """A piece of terrain that gives cover or blocks sight."""

    def __init__(self, piece: Piece) -> None:
        self.area, self.hides = piece.type.shape is Shape.AREA, piece.type.blocks_sight
        self.cover = SeenCover(piece.type.cover)
        corners = [complex(*point) for point in piece.points]
        corners = [*corners[: -1 : -(-len(corners) // _MOST_EDGES)], corners[-1], *corners[: self.area]]
        self.edges = [(start, end - start) for start, end in pairwise(corners) if start != end]
        self.box = box(piece.points)

    def crossings(self, start: complex, line: complex) -> list[tuple[complex, complex]]:
        found, back = [], line.conjugate()
        for corner, edge in self.edges:
            if turn := (back * edge).imag:
                offset = (corner - start).conjugate()
                if 0 <= (offset * line).imag / turn < 1 and 0 <= (offset * edge).imag / turn <= 1:
                    found.append((corner, edge))
        return found

    def holds(self, point: complex) -> bool:
        left, low, right, high = self.box
        inside = left <= point.real <= right and low <= point.imag <= high
        return inside and len(self.crossings(point, complex(right - left + 1, 0.37))) % 2 == 1


class Eye:
    def __init__(self, table: Table, numbers: Numbers) -> None:
        self.size, self.numbers = table.size, numbers
        self.spread = tan(radians(min(numbers.front_arc / 100, 89)))
        pieces = [piece for piece in table.terrain if piece.type.cover is not Cover.NONE or piece.type.blocks_sight]
        self._screens = [(*screen.box, screen) for screen in map(_Screen, pieces)]

    def faces(self, stance: Stance, other: Stance) -> bool:
        """Whether the other is in its front arc."""
        seen = (other.centre - stance.centre) / stance.ahead
        return seen.real > stance.depth and abs(seen.imag) - stance.width <= (seen.real - stance.depth) * self.spread

    def aspect(self, stance: Stance, other: Stance) -> Aspect:
        """The side that it shows to the other."""
        if self.faces(stance, other):
            return FRONT
        return Aspect.REAR if self.faces(stance._replace(ahead=-stance.ahead), other) else Aspect.FLANK

    def _lines(self, stance: Stance, corner: complex, edge: complex) -> bool:
        along = edge / abs(edge)
        slant = stance.ahead / along
        extent = abs(slant.imag) * stance.depth + abs(slant.real) * stance.width + stance.radius
        return abs(((stance.centre - corner) / along).imag) - extent <= self.numbers.own_cover_reach

    def covers(self, first: Stance, second: Stance) -> tuple[SeenCover, SeenCover]:
        """The cover that each seems to have from the other, along the line between their centres."""
        start, end = first.centre, second.centre
        west, east = (start.real, end.real) if start.real < end.real else (end.real, start.real)
        south, north = (start.imag, end.imag) if start.imag < end.imag else (end.imag, start.imag)
        one = other = NONE
        for left, low, right, high, screen in self._screens:
            if left > east or right < west or low > north or high < south:
                continue
            crossed = screen.crossings(start, end - start)
            if screen.area:
                here = screen.holds(start)
                there = here != len(crossed) % 2
            elif crossed:
                here, there = self._lines(first, *crossed[0]), self._lines(second, *crossed[0])
            else:
                continue
            if here and _RANK[screen.cover] > _RANK[one]:
                one = screen.cover
            if there and _RANK[screen.cover] > _RANK[other]:
                other = screen.cover
            if crossed and not here and not there:
                if screen.hides:
                    return HIDDEN, HIDDEN
                one, other = LIGHT if one is NONE else one, LIGHT if other is NONE else other
        return one, other

    def shelters(self, stance: Stance, within: float, enemy: complex) -> list[tuple[complex, complex]]:
        """For each piece at hand, a centre and a heading that would put it between a unit and an enemy."""
        found, here = [], stance.centre
        for left, low, right, high, screen in self._screens:
            if max(left - here.real, here.real - right, low - here.imag, here.imag - high) > within:
                continue
            spots = []
            for corner, edge in screen.edges:
                length = abs(edge)
                along, inset = edge / length, min(stance.width, length / 2)
                foot = corner + along * min(max(((here - corner) / along).real, inset), length - inset)
                ahead = along * (1j if ((enemy - corner) / along).imag > 0 else -1j)
                spot = foot - ahead * (stance.depth + stance.radius * 1.5)
                if (towards(spot, enemy) / ahead).real > 0.5 and (not screen.area or screen.holds(spot)):
                    spots.append((spot, ahead))
            found += sorted(spots, key=lambda spot: abs(spot[0] - here))[:1]
        return sorted(found, key=lambda spot: abs(spot[0] - here))

    def on_table(self, stance: Stance) -> Stance:
        """The same, drawn in from the edges."""
        centre, ahead, depth, width, radius = stance
        x, y, margin = centre.real, centre.imag, depth + width + 2 * radius
        if margin < x < self.size[0] - margin and margin < y < self.size[1] - margin:
            return stance
        across = abs(ahead.real) * depth + abs(ahead.imag) * width + radius * 1.5
        up = abs(ahead.imag) * depth + abs(ahead.real) * width + radius * 1.5
        x, y = min(max(x, across), self.size[0] - across), min(max(y, up), self.size[1] - up)
        return Stance(complex(x, y), ahead, depth, width, radius)


def masks(unit: Stance, start: complex, end: complex) -> bool:
    """Whether a unit stands squarely in the way of a shot."""
    seen = (unit.centre - start) / (end - start or 1)
    return 0 < seen.real < 1 and abs(seen.imag * (end - start)) < unit.width * 0.7
