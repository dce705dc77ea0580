"""Placing labels so that none covers another or is crossed by a pointer. Measures are pixels."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product, takewhile
from math import inf
from typing import NamedTuple

from zalp.field.boxes import FloatBox, around

FONT = 12
HEIGHT = 16
LONGEST = 28
_ELBOW = 9
_SQUARE, _FULL = 40, 16
"""A square of the map that holds so many things is crowded, whatever else is put there."""
_GAPS = (3, 14, 30, 52, 80)
_SIDES = ((0, 1, 0), (0, -1, 0), (1, 0, 0), (-1, 0, 0), (0, 1, 0.4), (0, -1, 0.4), (0, 1, -0.4), (0, -1, -0.4))
"""Which way from its subject a label lies, and how far it is slid along, as a share of its width."""
_COVERING = 10
"""What it costs to hide a pixel of a model, where one of a line costs 1."""
_CLUTTER = 500
"""What any label may cost."""

Pixel = tuple[float, float]
Box = FloatBox


class Spot(NamedTuple):
    """Where a label's top left corner goes, and the ends of its pointer if it needs one."""

    x: int
    y: int
    pointer: tuple[int, int, int, int] | None


@lru_cache(maxsize=1024)
def text_width(text: str) -> int:
    """A generous guess, as the reader's font isn't known."""
    narrow = sum(letter in " iljtfr.,'’:;!|()\"-" for letter in text)
    wide = sum(letter.isupper() or letter in "mwжмшщюыф" or letter > "\u2e80" for letter in text)
    return round(FONT * (0.6 * len(text) - 0.24 * narrow + 0.2 * wide))


def shortened(text: str, longest: int = LONGEST) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def distinct(texts: dict[str, str]) -> dict[str, str]:
    """Each text made short and unlike the rest: by keeping the words that differ, or failing that with a number."""
    alike, short = defaultdict(list), {}
    for text in dict.fromkeys(texts.values()):
        alike[shortened(text)].append(text)
    for key, text in texts.items():
        short[key] = shortened(text)
        if len(others := alike[short[key]]) > 1 and len(text) > LONGEST:
            same = text[: len(list(takewhile(lambda letters: len(set(letters)) == 1, zip(*others, strict=False))))]
            differs = max(same.rfind(" ") + 1, len(same) - LONGEST // 4)
            head = shortened(text, max(LONGEST // 3, LONGEST - len(text) + differs - 1))
            short[key] = shortened(f"{head} {text[differs:]}")
    counts, seen = Counter(short.values()), Counter[str]()
    for key, text in short.items():
        if counts[text] > 1:
            seen[text] += 1
            short[key] = f"{text} ({seen[text]})"
    return short


class Boxes:
    """Boxes filed under the squares of a grid, so that a crowded map is as quick to search as an empty one."""

    def __init__(self, frame: Box, most: float = _FULL) -> None:
        self.frame, self.most = frame, most
        self._squares: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def _under(self, box: Box) -> Iterator[list[Box]]:
        left, top, right, bottom = self.frame
        across = range(int(max(box[0], left) // _SQUARE), int(min(box[2], right) // _SQUARE) + 1)
        down = range(int(max(box[1], top) // _SQUARE), int(min(box[3], bottom) // _SQUARE) + 1)
        return map(self._squares.__getitem__, product(across, down))

    def add(self, *boxes: Box) -> None:
        for box in boxes:
            for filed in self._under(box):
                if len(filed) < self.most:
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
        self._taken = Boxes(frame, inf)
        """Labels and their pointers."""

    def _candidates(self, width: int, points: Sequence[Pixel], radius: float, gaps: Sequence[int]) -> Iterator[Spot]:
        """A pointer is level or upright, and runs from whichever point of the subject is outermost that way."""
        edges, (left, top, right, bottom) = around(points), self.frame
        middle = (edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2
        for gap, (dx, dy, slide) in product(gaps, _SIDES):
            x, y = middle[0] + dx * (edges[2] - middle[0]), middle[1] + dy * (edges[3] - middle[1])
            if gap > _GAPS[0]:
                x, y = min(points, key=lambda p: abs(p[0] - x) * (1 + 9 * abs(dx)) + abs(p[1] - y) * (1 + 9 * abs(dy)))
            x, y = x + dx * radius, y + dy * radius
            ends = round(x), round(y), round(x + dx * gap), round(y + dy * gap)
            u, v = ends[2] + width * ((dx - 1) / 2 + slide), ends[3] + HEIGHT * (dy - 1) / 2
            u, v = (
                (u, min(max(v, top + 1), bottom - HEIGHT - 1)) if dx else (min(max(u, left + 1), right - width - 1), v)
            )
            if left <= u <= right - width and top <= v <= bottom - HEIGHT:
                yield Spot(round(u), round(v), ends if gap > _GAPS[0] else None)

    def _cost(self, box: Box, pointer: Box | None, own: Pixel | None, most: float) -> float:
        """Counted only until it passes `most`. A unit's label right beside another unit would be read as that one's."""
        if self._taken.overlap(box) or (pointer and self._taken.overlap(pointer)):
            return inf
        if (cost := _COVERING * self.models.overlap(box)) > most or (cost := cost + self.lines.overlap(box)) > most:
            return cost
        near = box[0] - _ELBOW, box[1] - _ELBOW, box[2] + _ELBOW, box[3] + _ELBOW
        crossed = self.models.overlap(pointer, own) if pointer else 0
        return cost + 5 * _COVERING * crossed + (self.models.overlap(near, own) / 10 if own else 0)

    def place(
        self, width: int, points: Sequence[Pixel], radius: float, hides: float, unit: bool = False
    ) -> Spot | None:
        """The clearest spot near some points, unless even that would hide more than `hides` pixels of models."""
        best, least, boxes = None, _COVERING * hides + _CLUTTER, list[Box]()
        for spot in self._candidates(width, points, radius, _GAPS if hides else _GAPS[:3]):
            ends = spot.pointer
            gap = abs(ends[2] - ends[0]) + abs(ends[3] - ends[1]) if ends else _GAPS[0]
            if least <= 2 * gap:
                break
            box = spot.x - 1, spot.y - 1, spot.x + width + 1, spot.y + HEIGHT + 1
            pointer = ends and around([ends[:2], ends[2:]], 1)
            cost = 2 * gap + self._cost(box, pointer, points[0] if unit else None, least - 2 * gap)
            if cost < least:
                best, least, boxes = spot, cost, [box, pointer] if pointer else [box]
        self._taken.add(*boxes)
        return best

    def place_on(self, width: int, points: Sequence[Pixel], hides: float) -> Spot | None:
        """Right in the middle of some points, if there is room."""
        middle = [sum(along) / len(points) for along in zip(*points, strict=True)]
        x, y = round(middle[0] - width / 2), round(middle[1] - HEIGHT / 2)
        box, (left, top, right, bottom) = (x - 1, y - 1, x + width + 1, y + HEIGHT + 1), self.frame
        inside = left <= x <= right - width and top <= y <= bottom - HEIGHT
        if not inside or self._taken.overlap(box) or self.models.overlap(box) > hides:
            return None
        self._taken.add(box)
        return Spot(x, y, None)
