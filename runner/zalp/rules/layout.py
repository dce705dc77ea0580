"""How a formation stands on the table."""

from functools import lru_cache

from zalp.rules.measures import QUARTER_TURN, Place, Point, divide, heading, offset
from zalp.rules.ruleset import Formation

SNAP_ERROR = 2
"""The most that snapping two points to hundredths can take from the distance between them."""


def _row(count: int) -> list[int]:
    """A centred row, in half steps from left to right."""
    return list(range(1 - count, count, 2))


def _rows(formation: Formation, count: int) -> list[list[int]]:
    if formation.layout == "hollow" and count > 2:
        half_ring = (count + 1) // 2 + 2
        width, depth = (half_ring + 1) // 2, half_ring // 2
        return [_row(width), *[[1 - width, width - 1]] * (depth - 2), _row(width - count % 2)]
    width = formation.lines if formation.layout == "files" else -(-count // formation.lines)
    return [_row(min(width, count - start)) for start in range(0, count, width)]


@lru_cache(maxsize=4096)
def _offsets(formation: Formation, count: int, base: int, facing: int, hand: int) -> tuple[Point, ...]:
    # At a slant, bases that touch exactly could overlap once snapped, so they get a hair of room.
    step = base + max(formation.gap, SNAP_ERROR if facing % QUARTER_TURN else 0)
    slots = [(across, rank) for rank, row in enumerate(_rows(formation, count)) for across in row]
    block = Place(tuple(offset(facing, divide(hand * across * step, 2), -rank * step) for across, rank in slots))
    x, y = block.centre
    return block.shifted((-x, -y)).points


def arrange(place: Place, formation: Formation, centre: Point, facing: int, base: int) -> Place:
    """Stand a unit's models in formation around a centre, the lowest numbers in front."""
    if not place.numbers:
        return place
    points = _offsets(formation, len(place.numbers), base, facing, place.hand)
    return Place(points, place.numbers, facing, place.hand).shifted(centre)


def as_placed(points: tuple[Point, ...], facing: int) -> Place:
    """Models standing just where the scenario puts them."""
    x, y = heading(facing)
    across = [px * y - py * x for px, py in points]
    hand = next((1 if value > across[0] else -1 for value in across if value != across[0]), 1)
    return Place(points, tuple(range(1, len(points) + 1)), facing, hand)
