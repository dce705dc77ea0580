"""Whole-number measures. Lengths, angles and factors are all held in hundredths."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property, lru_cache
from itertools import compress, product, starmap
from math import atan2, degrees, dist, floor, hypot, radians, sin
from typing import NamedTuple

Point = tuple[int, int]
Box = tuple[int, int, int, int]
"""West, south, east and north."""
Number = int | float

QUARTER_TURN = 9000
ANY_DISTANCE = range(10**6)
FULL_TURN = 4 * QUARTER_TURN
UNIT_LENGTH = 10**6
REMEMBERED = 8192
"""How many of each kind of measurement are kept. Games of one scenario make the same ones over and over."""


def hundredths(value: Number | str) -> int:
    """Snap a decimal number as it was written, halves up."""
    if isinstance(value, int):
        return value * 100
    return int((Decimal(str(value)) * 100).to_integral_value(ROUND_HALF_UP))


def plain(value: int) -> Number:
    """Hundredths back as the number that a player would write."""
    return value / 100 if value % 100 else value // 100


def snap(length: float) -> int:
    return floor(length + 0.5)


def point(pair: Sequence[Number]) -> Point:
    return hundredths(pair[0]), hundredths(pair[1])


def divide(top: int, bottom: int) -> int:
    """Round a quotient with halves away from zero, so that mirror images round alike."""
    whole = (2 * abs(top) + bottom) // (2 * bottom)
    return whole if top >= 0 else -whole


@lru_cache(maxsize=4096)
def heading(facing: int) -> Point:
    """The direction of a facing, UNIT_LENGTH long.

    Both parts come from the sine in the first quadrant, so quarter turns and mirrors are exact.
    """
    quarters, angle = divmod(facing % FULL_TURN, QUARTER_TURN)
    x, y = (round(sin(radians(part / 100)) * UNIT_LENGTH) for part in (angle, QUARTER_TURN - angle))
    for _ in range(quarters):
        x, y = y, -x
    return x, y


def bearing(start: Point, end: Point) -> int:
    """The facing that looks from one point at another, exact under quarter turns and mirrors."""
    x, y = end[0] - start[0], end[1] - start[1]
    angle = round(degrees(atan2(*sorted((abs(x), abs(y))))) * 100)
    if abs(x) > abs(y):
        angle = QUARTER_TURN - angle
    if y < 0:
        angle = 2 * QUARTER_TURN - angle
    return (angle if x >= 0 else -angle) % FULL_TURN


def offset(facing: int, right: int, forward: int) -> Point:
    """A step given from a unit's point of view, in the table's axes."""
    x, y = heading(facing)
    return divide(right * y + forward * x, UNIT_LENGTH), divide(forward * y - right * x, UNIT_LENGTH)


@lru_cache(maxsize=REMEMBERED)
def span(first: tuple[Point, ...], second: tuple[Point, ...]) -> int:
    """The least distance between two sets of points."""
    return round(min(starmap(dist, product(first, second))))


@lru_cache(maxsize=REMEMBERED)
def _centre(points: tuple[Point, ...]) -> Point:
    # Rounded as an offset from the first model, which no shift or turn of the table can bias.
    (x, y), count = points[0], len(points)
    xs, ys = zip(*points, strict=True)
    return x + divide(sum(xs) - x * count, count), y + divide(sum(ys) - y * count, count)


@lru_cache(maxsize=REMEMBERED)
def box(points: tuple[Point, ...]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def grown(area: Box, margin: int) -> Box:
    return area[0] - margin, area[1] - margin, area[2] + margin, area[3] + margin


def least_span(first: Box, second: Box) -> int:
    """Nothing in one box is nearer than this to anything in the other."""
    (west, south, east, north), (w, s, e, n) = first, second
    across = w - east if w > east else west - e if west > e else 0
    return int(hypot(across, s - north if s > north else south - n if south > n else 0))


class _Standing(NamedTuple):
    points: tuple[Point, ...] = ()
    numbers: tuple[int, ...] = ()
    facing: int = 0
    hand: int = 1
    """1 if the numbers run from the unit's left to its right, -1 if the other way."""
    was: Point | None = None
    """The centre before losses left gaps in the ranks."""
    base: int = 0
    """The width of each model's base."""


class Place(_Standing):
    """Where a unit's models stand. A model keeps its number for the whole game."""

    @cached_property
    def box(self) -> Box:
        """Around the models' centres."""
        return box(self.points)

    @cached_property
    def extent(self) -> Box:
        """Around their bases, with a hair to spare."""
        return grown(self.box, self.radius + 1)

    @property
    def radius(self) -> int:
        return self.base // 2

    def contact(self, other: "Place") -> int:
        """How far apart two models' centres are when their bases touch."""
        return (self.base + other.base) // 2

    def gap(self, other: "Place") -> int:
        """Between the nearest base edges, and negative if they overlap."""
        return span(self.points, other.points) - self.contact(other)

    def is_within(self, reach: int, other: "Place") -> bool:
        """Whether the gap is no more than this. Few pairs have to be measured to tell."""
        if least_span(self.extent, other.extent) > reach:
            return False
        return dist(self.points[0], other.points[0]) <= reach or self.gap(other) <= reach

    @property
    def centre(self) -> Point:
        return _centre(self.points)

    def aside(self, point: Point) -> int:
        """How far a point is to the right of the unit's axis, which runs from front to rear and ignores losses."""
        (x, y), (ahead_x, ahead_y) = self.was or self.centre, heading(self.facing)
        return divide((point[0] - x) * ahead_y - (point[1] - y) * ahead_x, UNIT_LENGTH)

    @property
    def pivot(self) -> Point:
        """Where the ranks close up: on the axis, level with the centre."""
        centre = self.centre
        x, y = offset(self.facing, self.aside(centre), 0)
        return centre[0] - x, centre[1] - y

    def shifted(self, by: Point) -> "Place":
        (right, up), (points, numbers, facing, hand, was, base) = by, self
        points = tuple([(x + right, y + up) for x, y in points])
        return Place(points, numbers, facing, hand, was and (was[0] + right, was[1] + up), base)

    def without(self, numbers: tuple[int, ...]) -> "Place":
        kept = [number not in numbers for number in self.numbers]
        points, left = tuple(compress(self.points, kept)), tuple(compress(self.numbers, kept))
        was = (self.was or self.centre) if 0 < len(left) < len(self.points) else self.was
        return Place(points, left, self.facing, self.hand, was, self.base)


NOWHERE = Place()
"""The place of every unit in a scenario without a table."""
