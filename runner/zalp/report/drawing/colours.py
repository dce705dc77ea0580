"""How each side is painted, so that no two look alike, in colour or in grey."""

from math import dist
from typing import NamedTuple

from zalp.report.wording.names import Names

INK, PAPER = "#1c1710", "#fff"
_PALETTE = ("#1f3f77", "#c8442f", "#3c7a3f", "#b8860b", "#6b3f8c", "#2b8a8a")
_NAMED = {
    "black": "#000", "white": "#fbfbf7", "grey": "#888", "silver": "#c0c0c0", "red": "#c0392b", "crimson": "#dc143c",
    "maroon": "#800000", "orange": "#ffa500", "gold": "#ffd700", "yellow": "#e3c13d", "olive": "#808000",
    "green": "#2e7040", "teal": "#008080", "blue": "#2453a6", "navy": "#000080", "purple": "#800080",
    "brown": "#a52a2a",
}  # fmt: skip
_ALIKE = 100
"""Colours nearer than this, as points of red, green and blue, could be taken for one another."""
_PATTERNS = "solid", "hollow", "barred"


class Livery(NamedTuple):
    colour: str
    contrast: str
    """What shows up on that colour."""
    pattern: str


def _channels(code: str) -> bytes:
    return bytes.fromhex(code[1:] if len(code) > len("#rgb") else "".join(2 * digit for digit in code[1:]))


def liveries(names: Names) -> dict[str, Livery]:
    """A side that chose no colour takes the first that is unlike any other side's."""
    colours = {side: _NAMED.get(colour, colour) for side, colour in names.labels.colours.items() if colour}
    found = {}
    for index, side in enumerate(names.sides):
        if side not in colours:
            taken = set(map(_channels, colours.values()))
            room = {each: min([_ALIKE, *(dist(_channels(each), other) for other in taken)]) for each in _PALETTE}
            colours[side] = max(room, key=room.__getitem__)
        red, green, blue = _channels(colours[side])
        contrast = INK if 0.3 * red + 0.59 * green + 0.11 * blue > 130 else PAPER
        found[side] = Livery(colours[side], contrast, _PATTERNS[index % len(_PATTERNS)])
    return found
