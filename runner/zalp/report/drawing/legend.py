"""The key under a map."""

from collections.abc import Iterable
from textwrap import wrap

from zalp.report.drawing.labels import FONT, HEIGHT, distinct
from zalp.report.drawing.parts import Part, Parts, Placed
from zalp.rules.measures import plain

_ROW, _INSET, _SPACE = 19, 3, 7
_ORDER = (
    "infantry", "cavalry", "artillery", "move", "charge", "retreat", "shot", "ruler", "arc", "command",
    "moved", "fallen", "routed", "screened", "officer", "marker", "objective",
)  # fmt: skip


class Legend:
    """Entries set in rows, as words are in a paragraph."""

    def __init__(self, parts: Parts, width: int, top: int) -> None:
        self.parts, self.width, self.bottom = parts, width, top
        self.entries: list[Placed] = []
        self._x = width

    def _add(self, *together: Part) -> None:
        if self._x + sum(part.width for part in together) > self.width:
            self._x, self.bottom = _INSET, self.bottom + _ROW + 2 * (not self.entries)
        for part in together:
            self.entries.append(Placed(part, f"translate({self._x} {self.bottom - HEIGHT - 2})"))
            self._x += part.width
        self._x += _SPACE

    def numbered(self, units: Iterable[tuple[Part, str]]) -> None:
        for plate, name in units:
            self._add(plate, self.parts.entry("name", name))
        self._x = self.width

    def symbols(self, sides: set[str], keys: set[str]) -> None:
        names, reach = self.parts.names, plain(self.parts.names.rules.numbers.officer_range)
        for side, text in distinct({side: str(names.side(side)) for side in names.sides if side in sides}).items():
            self._add(self.parts.entry("side", text, side))
        for key in filter(keys.__contains__, _ORDER):
            self._add(self.parts.entry(key, names.phrases.say(f"map.key.{key}", reach=reach)))

    def note(self, text: str) -> None:
        for line in wrap(text, round(self.width / FONT / 0.62)):
            self._x = self.width
            self._add(self.parts.entry("name", line))
