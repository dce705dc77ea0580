"""The pieces that maps are put together from. Each is laid out once, however many maps it is in."""

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from zalp.report.drawing.colours import liveries
from zalp.report.drawing.labels import distinct, text_width
from zalp.report.drawing.scene import Figure
from zalp.report.rendering.layouts import lay_out
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording.names import Names
from zalp.rules.measures import FULL_TURN, UNIT_LENGTH, Place, Point, divide, heading, plain
from zalp.rules.ruleset import TerrainType
from zalp.rules.table import Piece
from zalp.rules.vocabulary import Cover, Shape

_BASE = 100
"""A model's width in the templates."""
_GRID = 6
"""In the rulebook's inches."""
_ICON = 12


class Part(NamedTuple):
    id: str
    markup: Markup
    width: int = 0


class Placed(NamedTuple):
    part: Part
    transform: str


def path(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x},{y}" for x, y in points)


def _look(kind: TerrainType) -> str:
    """By what the terrain does, unless only its name tells it from another type."""
    if (kind.id, kind.shape) in (("bridge", Shape.AREA), ("stream", Shape.LINE)):
        return kind.id
    traits = {"water": kind.impassable is True, "building": kind.blocks_sight, kind.cover: kind.cover is not Cover.NONE}
    traits |= {"hill": kind.high, "road": kind.spans}
    return next((look for look, has in traits.items() if has), Cover.NONE)


@lru_cache(maxsize=4)
def _stacked(terrain: tuple[Piece, ...]) -> list[tuple[Piece, tuple[str, bool, str]]]:
    """From the bottom up: areas as listed, and each line above them all unless a later one spans it."""

    def level(index: int, piece: Piece) -> float:
        if piece.type.shape is Shape.AREA:
            return index
        later = [(n, other) for n, other in enumerate(terrain) if n > index and other.type.spans]
        return next((n - 0.5 for n, other in later if other.shape().intersects(piece.shape())), len(terrain))

    ordered = sorted(enumerate(terrain), key=lambda each: level(*each))
    return [(piece, (path(piece.points), piece.type.shape is Shape.LINE, _look(piece.type))) for _, piece in ordered]


class Parts:
    def __init__(self, names: Names, shared: bool = False) -> None:
        """With `shared`, the maps are all for one HTML page, and point to a part that another has brought."""
        self.names, self.shared, self.liveries = names, shared, liveries(names)
        self.stock: dict[Placed, int] = {}
        """All that stands on the table in any frame of the stepping map, numbered."""
        self._made: dict[Hashable, Part] = {}
        self._brought: set[str] = set()

    def new_among(self, placed: Iterable[Placed]) -> list[Part]:
        """The parts that the page lacks, and that the caller is to bring."""
        new = {part.id: part for part, _ in placed if self.shared and part.id not in self._brought}
        self._brought.update(new)
        return list(new.values())

    def _part(self, template: str, width: int = 0, **facts: Hashable) -> Part:
        if (key := (template, *facts.values())) not in self._made:
            markup = lay_out(self.names.phrases, f"svg/{template}.svg.j2", width=width, **facts)
            self._made[key] = Part(f"p{len(self._made)}", Markup(markup.replace("\n", "")), width)
        return self._made[key]

    @cached_property
    def unit_names(self) -> dict[str, str]:
        """A name that another unit shares gets its side, or its id if they share that too."""
        names, say = self.names, self.names.phrases.say
        called = {unit: capital(names.name(unit)) for unit in names.musters}
        bearers = Counter(called.values())
        comrades = Counter((name, names.musters[unit].side) for unit, name in called.items())
        for unit, name in called.items():
            if bearers[name] > 1:
                side = names.musters[unit].side
                called[unit] = say(
                    "map.unit-of", unit=name, side=unit if comrades[name, side] > 1 else names.side(side)
                )
        return distinct(called)

    @cached_property
    def grid_step(self) -> int:
        table, least = self.names.scenario.table, 100 * divide(_GRID * self.names.rules.inch, 100)
        return least * (1 + max(table.size) // (20 * least)) if table else 0

    def ground(self, terrain: tuple[Piece, ...], shown: Iterable[Piece], pixel: float) -> Placed:
        """The grid and some of the terrain, with lines as thick as suits a pixel of that length."""
        table, kept = self.names.scenario.table, set(shown)
        pieces = tuple(drawn for piece, drawn in _stacked(terrain) if piece in kept)
        size = table.size if table else None
        return Placed(self._part("ground", size=size, step=self.grid_step, pieces=pieces, pixel=round(pixel, 2)), "")

    def models(self, look: str, unit: str, place: Place, points: tuple[Point, ...] | None = None) -> Placed:
        """Drawn as the unit sees itself, so that one part serves wherever it marches."""
        points, (hx, hy), scale = points or place.points, heading(place.facing), UNIT_LENGTH * place.base / _BASE
        (left, up), muster = points[0], self.names.musters[unit]
        spots = tuple(
            (round(((x - left) * hy - (y - up) * hx) / scale), round(((x - left) * hx + (y - up) * hy) / scale))
            for x, y in points
        )
        part = self._part("models", look=look, arm=muster.profile.arm, livery=self.liveries[muster.side], spots=spots)
        turned = f"rotate({plain(-place.facing % FULL_TURN)})" if place.facing else ""
        scaled = f"scale({place.base / _BASE})" if place.base != _BASE else ""
        return Placed(part, f"translate({left} {up}){turned}{scaled}")

    def label(self, text: str, kind: str) -> Part:
        return self._part("label", text_width(text) + 6, text=text, kind=kind)

    def entry(self, key: str, text: str, side: str = "") -> Part:
        """For the key: a symbol and what it means, or with `name` only words."""
        indent = 3 if key == "name" else 2 * _ICON + 2
        livery = self.liveries.get(side)
        return self._part("entry", indent + text_width(text), key=key, text=text, indent=indent, livery=livery)

    def plate(self, figure: Figure, text: str) -> Part:
        """A unit's label, in its side's colours, with its officer and its markers."""
        icons = ("officer",) * figure.officer + ("marker",) * figure.markers
        livery, width = self.liveries[self.names.musters[figure.unit].side], text_width(text) + 8 + _ICON * len(icons)
        return self._part(
            "label",
            width,
            text=text,
            kind="unit",
            livery=livery,
            icons=icons,
            out=not (figure.in_play or figure.absent),
        )
