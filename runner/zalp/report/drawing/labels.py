"""Placing labels so that they cover neither each other nor the models. Measures are pixels."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import inf
from typing import NamedTuple

FONT = 12
HEIGHT = 16
LONGEST = 34
_ELBOW = 9
_SQUARE, _FULL = 40, 16
"""A square of the map that holds so many things is crowded, whatever else is put there."""
_GAPS = (3, 14, 30, 52, 80)
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))

Pixel = tuple[float, float]
Box = tuple[float, float, float, float]


class Label(NamedTuple):
    text: str
    kind: str
    x: int
    y: int
    width: int
    leader: tuple[int, int, int, int] | None
    markers: int = 0
    officer: bool = False


def text_width(text: str) -> int:
    """A generous guess, as the reader's font isn't known."""
    narrow = sum(letter in " iljtfr.,'’:;!|()\"-" for letter in text)
    wide = sum(letter.isupper() or letter in "mwжмшщюыф" or letter > "\u2e80" for letter in text)
    return round(FONT * (0.6 * len(text) - 0.24 * narrow + 0.2 * wide))


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST else text[: LONGEST - 1].rstrip() + "…"


class Boxes:
    """Boxes filed under the squares of a grid, so that a crowded map is as quick to search as an empty one."""

    def __init__(self, frame: Box) -> None:
        self.frame = frame
        self._squares: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def _under(self, box: Box) -> Iterator[list[Box]]:
        across, down = (
            range(int(max(box[n], self.frame[n]) // _SQUARE), int(min(box[n + 2], self.frame[n + 2]) // _SQUARE) + 1)
            for n in (0, 1)
        )
        return (self._squares[square] for square in product(across, down))

    def add(self, *boxes: Box) -> None:
        for box in boxes:
            for filed in self._under(box):
                if len(filed) < _FULL:
                    filed.append(box)

    def overlap(self, box: Box, but_at: Pixel | None = None) -> float:
        """The area that they cover of a box, leaving out any that hold a certain point."""
        left, top, right, bottom = box
        return sum(
            (min(right, o[2]) - max(left, o[0])) * (min(bottom, o[3]) - max(top, o[1]))
            for o in set().union(*self._under(box))
            if o[0] < right and left < o[2] and o[1] < bottom and top < o[3]
            if not (but_at and o[0] <= but_at[0] <= o[2] and o[1] <= but_at[1] <= o[3])
        )


class Labeller:
    def __init__(self, frame: Box) -> None:
        self.frame = frame
        self.models = Boxes(frame)
        self.lines = Boxes(frame)
        """Things that a label had better not cover, but may."""
        self.labels: list[Label] = []
        self._taken = Boxes(frame)

    def _cost(self, box: Box, unit: Pixel | None, most: float) -> float:
        """Counted only until it passes `most`. A unit's label right beside another unit would be read as that one's."""
        cost = 0.0
        for weight, boxes in ((100, self._taken), (10, self.models), (1, self.lines)):
            if (cost := cost + weight * boxes.overlap(box)) > most:
                return cost
        around = box[0] - _ELBOW, box[1] - _ELBOW, box[2] + _ELBOW, box[3] + _ELBOW
        return cost + (self.models.overlap(around, unit) / 10 if unit else 0)

    def is_clear(self, box: Box) -> bool:
        return not (self._taken.overlap(box) or self.models.overlap(box))

    def place(self, text: str, kind: str, beside: Box, markers: int = 0, officer: bool = False) -> None:
        """Take the first clear spot around a box, nearest first, or else the least crowded."""
        text = shortened(text)
        width = text_width(text) + 6 + 12 * (markers + officer)
        middle = (beside[0] + beside[2]) / 2, (beside[1] + beside[3]) / 2
        unit = middle if kind == "unit" else None
        best: tuple[float, Box, int] | None = None
        for gap, (dx, dy) in ((gap, side) for gap in _GAPS for side in _SIDES):
            if best and best[0] <= gap:
                break
            x = middle[0] + dx * ((beside[2] - beside[0] + width) / 2 + gap) - width / 2
            y = middle[1] + dy * ((beside[3] - beside[1] + HEIGHT) / 2 + gap) - HEIGHT / 2
            x = max(self.frame[0] + 2, min(x, self.frame[2] - width - 2))
            y = max(self.frame[1] + 2, min(y, self.frame[3] - HEIGHT - 2))
            box = x, y, x + width, y + HEIGHT
            cost = self._cost((x - 1, y - 1, x + width + 1, y + HEIGHT + 1), unit, best[0] - gap if best else inf)
            if best is None or cost + gap < best[0]:
                best = cost + gap, box, gap
        assert best
        _, box, gap = best
        leader = None
        if gap > _GAPS[0]:
            x, y = min(max(middle[0], box[0]), box[2]), min(max(middle[1], box[1]), box[3])
            leader = (
                round(x),
                round(y),
                round(min(max(x, beside[0]), beside[2])),
                round(min(max(y, beside[1]), beside[3])),
            )
        self._taken.add(box)
        self.labels.append(Label(text, kind, round(box[0]), round(box[1]), width, leader, markers, officer))
