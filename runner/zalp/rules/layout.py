"""How a formation stands on the table."""

from functools import lru_cache

from zalp.rules.measures import QUARTER_TURN, REMEMBERED, Place, Point, divide, heading, offset
from zalp.rules.ruleset import Formation
from zalp.rules.vocabulary import Layout

SNAP_ERROR = 2
"""The most that snapping two points to hundredths can take from the distance between them."""


def _row(count: int) -> list[int]:
    """A centred row, in half steps from left to right."""
    return list(range(1 - count, count, 2))


def _hollow(count: int, thickness: int) -> list[list[int]]:
    """The smallest ring of this thickness that has room for everyone. Its rear row takes the shortfall."""
    width = depth = 1
    while (spare := width * depth - max(0, width - 2 * thickness) * max(0, depth - 2 * thickness) - count) < 0:
        width, depth = depth + 1, width
    full = _row(width)
    flanks = sorted({*full[:thickness], *full[-thickness:]})
    rows = [flanks if thickness <= rank < depth - thickness else full for rank in range(depth - 1)]
    return [*rows, _row(width - spare)]


def _rows(formation: Formation, count: int) -> list[list[int]]:
    if formation.layout is Layout.HOLLOW:
        return _hollow(count, formation.lines)
    width = formation.lines if formation.layout is Layout.FILES else -(-count // formation.lines)
    return [_row(min(width, count - start)) for start in range(0, count, width)]


@lru_cache(maxsize=4096)
def _offsets(formation: Formation, count: int, base: int, facing: int, hand: int) -> tuple[Point, ...]:
    # At a slant, bases that touch exactly could overlap once snapped, so they get a hair of room.
    step = base + max(formation.gap, SNAP_ERROR if facing % QUARTER_TURN else 0)
    slots = [(across, rank) for rank, row in enumerate(_rows(formation, count)) for across in row]
    block = Place(tuple(offset(facing, divide(hand * across * step, 2), -rank * step) for across, rank in slots))
    x, y = block.centre
    return block.shifted((-x, -y)).points


@lru_cache(maxsize=REMEMBERED)
def arrange(place: Place, formation: Formation, centre: Point, facing: int, base: int) -> Place:
    """Stand a unit's models in formation around a centre, the lowest numbers in front."""
    if not place.numbers:
        return place._replace(base=base)
    points = _offsets(formation, len(place.numbers), base, facing, place.hand)
    return Place(points, place.numbers, facing, place.hand, base=base).shifted(centre)


def as_placed(points: tuple[Point, ...], facing: int, base: int) -> Place:
    """Models standing just where the scenario puts them."""
    x, y = heading(facing)
    across = [px * y - py * x for px, py in points]
    hand = next((1 if value > across[0] else -1 for value in across if value != across[0]), 1)
    return Place(points, tuple(range(1, len(points) + 1)), facing, hand, base=base)
