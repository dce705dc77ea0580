"""Quick ways to rule things out by their boxes, before anything is measured exactly."""

from collections.abc import Iterable

from zalp.rules.measures import Box
from zalp.rules.units import Unit

FloatBox = tuple[float, float, float, float]
"""One that needn't be in whole hundredths, such as a shape's or a label's."""


def joined(first: Box, second: Box) -> Box:
    (west, south, east, north), (w, s, e, n) = first, second
    return w if w < west else west, s if s < south else south, e if e > east else east, n if n > north else north


def around(points: Iterable[tuple[float, float]], margin: float = 0) -> FloatBox:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def apart(first: FloatBox, second: FloatBox) -> bool:
    return first[0] > second[2] or second[0] > first[2] or first[1] > second[3] or second[1] > first[3]


def reaching(area: Box, units: Iterable[Unit]) -> list[Unit]:
    """Those whose bases may reach into an area."""
    return [unit for unit in units if not apart(area, unit.place.extent)]


def off_the_line(first: Box, second: Box, other: Box) -> bool:
    """True if a box lies to one side of every line between two others. All is doubled, to stay whole."""
    x, y = first[0] + first[2], first[1] + first[3]
    east, north = second[0] + second[2] - x, second[1] + second[3] - y
    aside = abs((other[0] + other[2] - x) * north - (other[1] + other[3] - y) * east)
    east, north = abs(east), abs(north)
    aside -= north * (other[2] - other[0]) + east * (other[3] - other[1])
    return aside > 0 and all(aside > north * (e - w) + east * (n - s) for w, s, e, n in (first, second))
