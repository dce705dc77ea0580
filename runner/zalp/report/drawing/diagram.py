"""A scene drawn as SVG. This works out the pixels; svg/diagram.svg.j2 has the look."""

from collections.abc import Iterable
from itertools import pairwise
from math import dist
from textwrap import wrap
from typing import Any

from zalp.report.drawing.labels import Box, Labeller, Pixel, shortened, text_width
from zalp.report.drawing.scene import Figure, Measure, Scene
from zalp.report.rendering.layouts import lay_out
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording.names import Names, ruleset_name
from zalp.rules.measures import UNIT_LENGTH, Place, Point, divide, heading, offset
from zalp.rules.ruleset import TerrainType
from zalp.rules.table import Piece
from zalp.rules.vocabulary import Cover, Shape

_PALETTE = ("#1f3f77", "#c8442f", "#3c7a3f", "#b8860b", "#6b3f8c", "#2b8a8a")
_NAMED = {
    "red": "#c0392b", "blue": "#2453a6", "green": "#2e7040", "yellow": "#e3c13d", "white": "#fbfbf7", "grey": "#888888",
}  # fmt: skip
_GRID = 6
"""In the rulebook's inches."""
_LEGEND_ROW = 20


def side_colour(names: Names, side: str) -> str:
    colour = names.labels.colours.get(side, "")
    return str(_NAMED.get(colour, colour) or _PALETTE[names.sides.index(side) % len(_PALETTE)])


def _path(points: Iterable[Pixel]) -> str:
    return " ".join(f"{x},{y}" for x, y in points)


def _look(kind: TerrainType) -> str:
    """By what the terrain does, unless only its name tells it from another type."""
    if (kind.id, kind.shape) in (("bridge", Shape.AREA), ("stream", Shape.LINE)):
        return kind.id
    traits = {"water": kind.impassable is True, "building": kind.blocks_sight, kind.cover: kind.cover is not Cover.NONE}
    traits |= {"hill": kind.high, "road": kind.spans}
    return next((look for look, has in traits.items() if has), Cover.NONE)


def _stacked(terrain: tuple[Piece, ...]) -> list[tuple[int, Piece]]:
    """From the bottom up: areas as listed, and each line above them all unless a later one spans it."""

    def level(index: int, piece: Piece) -> float:
        if piece.type.shape is Shape.AREA:
            return index
        later = [(n, other) for n, other in enumerate(terrain) if n > index and other.type.spans]
        return next((n - 0.5 for n, other in later if other.shape().intersects(piece.shape())), len(terrain))

    return sorted(enumerate(terrain), key=lambda each: level(*each))


class _Drawing:
    def __init__(self, names: Names, scene: Scene, numbered: bool, footnote: str) -> None:
        self.footnote = footnote
        self.names, self.scene, self.numbered, self.say = names, scene, numbered, names.phrases.say
        left, bottom, right, top = scene.view
        width, height = (880, 700) if scene.whole else (600, 460)
        self.scale = min(width / (right - left), height / (top - bottom))
        self.pad = 26 if scene.whole else 4
        self.width = max(round((right - left) * self.scale) + 2 * self.pad, 420)
        self.left = (self.width - (right - left) * self.scale) / 2
        self.frame: Box = (*self.pixel((left, top)), *self.pixel((right, bottom)))
        self.labeller = Labeller(self.frame)
        self.keys: dict[str, None] = {}

    def pixel(self, point: Point) -> Pixel:
        left, _, _, top = self.scene.view
        return round(self.left + (point[0] - left) * self.scale, 1), round(self.pad + (top - point[1]) * self.scale, 1)

    def _radius(self, place: Place) -> float:
        return round(place.base / 2 * self.scale, 1)

    def _box(self, points: Iterable[Point], margin: float) -> Box:
        xs, ys = zip(*map(self.pixel, points), strict=True)
        return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin

    def _visible(self, point: Point) -> bool:
        left, bottom, right, top = self.scene.view
        return left <= point[0] <= right and bottom <= point[1] <= top

    def _keep_clear(self, start: Pixel, end: Pixel) -> list[Pixel]:
        count = min(60, max(1, round(dist(start, end) / 14)))
        spots = [
            (start[0] + (end[0] - start[0]) * n / count, start[1] + (end[1] - start[1]) * n / count)
            for n in range(count + 1)
        ]
        self.labeller.lines.add(*((x - 3, y - 3, x + 3, y + 3) for x, y in spots))
        return spots

    def _arrow(self, start: Point, end: Point, trim: float = 0) -> dict[str, Any] | None:
        (x1, y1), (x2, y2) = self.pixel(start), self.pixel(end)
        length = dist((x1, y1), (x2, y2))
        if length < 2 * trim + 6:
            return None
        dx, dy = (x2 - x1) / length, (y2 - y1) / length

        def point(along: float, aside: float = 0) -> Pixel:
            return round(x1 + dx * along - dy * aside, 1), round(y1 + dy * along + dx * aside, 1)

        tip = length - trim
        self._keep_clear(point(trim), point(tip))
        return {
            "line": _path([point(trim), point(tip - 6)]),
            "head": _path([point(tip), point(tip - 10, 4.5), point(tip - 10, -4.5)]),
        }

    def _front(self, place: Place) -> tuple[int, int, int]:
        """How far the unit reaches left, right and forward of its centre."""
        (hx, hy), (cx, cy) = heading(place.facing), place.centre
        across = [((x - cx) * hy - (y - cy) * hx) // UNIT_LENGTH for x, y in place.points]
        return min(across), max(across), max(((x - cx) * hx + (y - cy) * hy) // UNIT_LENGTH for x, y in place.points)

    def _from_centre(self, place: Place, *steps: tuple[float, float]) -> list[Point]:
        moves = (offset(place.facing, round(right), round(ahead)) for right, ahead in steps)
        return [(place.centre[0] + x, place.centre[1] + y) for x, y in moves]

    def _unit(self, figure: Figure) -> dict[str, Any]:
        place, side = figure.place, self.names.musters[figure.unit].side
        chevron: list[Point] = []
        if place.points and figure.in_play:
            ranks = place if figure.origin else place._replace(points=place.points + figure.fallen)
            size, ahead = max(place.base * 0.4, 5 / self.scale), self._front(ranks)[2] + place.base * 0.7
            chevron = self._from_centre(ranks, (-size, ahead), (0, ahead + size), (size, ahead))
        self.labeller.models.add(self._box(place.points + figure.fallen + tuple(chevron), self._radius(place)))
        if figure.origin:
            self.labeller.lines.add(self._box(figure.origin.points, self._radius(place)))
        arrow = figure.origin and self._arrow(figure.origin.centre, place.centre)
        shown = {"moved": figure.origin, "fallen": figure.fallen, "screened": figure.screened}
        shown |= {"marker": figure.markers and place.points, "officer": figure.officer}  # type: ignore[dict-item]
        self.keys |= {key: None for key, present in shown.items() if present}
        return {
            "colour": side_colour(self.names, side),
            "style": self.names.sides.index(side) % 3,
            "radius": self._radius(place),
            "faded": not figure.in_play,
            "bases": [self.pixel(point) for point in place.points],
            "numbers": place.numbers if self.numbered else (),
            "chevron": _path(map(self.pixel, chevron)),
            "ghosts": [self.pixel(point) for point in (figure.origin.points if figure.origin else ())],
            "arrow": arrow,
            "fallen": [self.pixel(point) for point in figure.fallen],
            "screened": [self.pixel(point) for point in figure.screened],
        }

    def _piece(self, piece: Piece) -> dict[str, Any]:
        kind = piece.type
        return {"points": _path(map(self.pixel, piece.points)), "line": kind.shape is Shape.LINE, "look": _look(kind)}

    def _outlines(self) -> list[list[Pixel]]:
        """Spots along the visible edge of each terrain piece."""
        left, top, right, bottom = self.frame
        outlines = []
        for piece in self.scene.terrain:
            corners = [self.pixel(point) for point in piece.points[:: 1 + len(piece.points) // 20]]
            closed = corners + corners[:1] if piece.type.shape is Shape.AREA else corners
            spots = [spot for start, end in pairwise(closed) for spot in self._keep_clear(start, end)]
            outlines.append([(x, y) for x, y in spots if left <= x <= right and top <= y <= bottom])
        return outlines

    def _name_terrain(self, outlines: list[list[Pixel]]) -> None:
        for index, (piece, spots) in enumerate(zip(self.scene.terrain, outlines, strict=True)):
            if not spots:
                continue
            if self.scene.cover:
                name = self.names.phrases.word("cover", self.scene.cover)
            else:
                name = self.names.piece_name(index) or ruleset_name(
                    self.names.phrases, self.names.rules, "terrain", piece.type.id
                )
            if piece.type.shape is Shape.AREA:
                xs, ys = zip(*spots, strict=True)
                x, y, half = sum(xs) / len(xs), sum(ys) / len(ys), text_width(name) / 2 + 4
                inside = self.labeller.is_clear((x - half, y - 9, x + half, y + 9))
                self.labeller.place(
                    name, "terrain", (x, y - 11, x, y - 11) if inside else (min(xs), min(ys), max(xs), max(ys))
                )
            else:
                x, y = spots[-1] if self.scene.cover else spots[len(spots) // 6]
                self.labeller.place(name, "terrain", (x - 3, y - 3, x + 3, y + 3))

    def _arc(self) -> str:
        if self.scene.arc is None:
            return ""
        place, reach = self.scene.arc
        left, right, front = self._front(place)
        spread, radius = self.names.rules.numbers.front_arc, reach + place.base
        rays = [heading(spread * n // 6) for n in range(7)]
        fan = [(x * radius / UNIT_LENGTH, y * radius / UNIT_LENGTH) for x, y in rays]
        outline = [
            (left, front),
            *((left - x, front + y) for x, y in reversed(fan)),
            *((right + x, front + y) for x, y in fan),
            (right, front),
        ]
        self.keys["arc"] = None
        return _path(map(self.pixel, self._from_centre(place, *outline)))

    def _measure(self, measure: Measure) -> dict[str, Any] | None:
        arrow = self._arrow(measure.start, measure.end, measure.radius * self.scale)
        (x1, y1), (x2, y2) = self.pixel(measure.start), self.pixel(measure.end)
        x, y = x1 + (x2 - x1) * 0.45, y1 + (y2 - y1) * 0.45
        self.labeller.place(self.names.phrases.inches(measure.length), "measure", (x - 4, y - 4, x + 4, y + 4))
        return arrow

    def _objectives(self) -> list[Pixel]:
        table, spots = self.names.scenario.table, []
        for objective in table.objectives if table else ():
            if self._visible(objective.at):
                x, y = self.pixel(objective.at)
                spots.append((x, y))
                self.keys["objective"] = None
                self.labeller.models.add((x - 7, y - 7, x + 7, y + 7))
                self.labeller.place(self.names.objective(objective.id), "objective", (x - 7, y - 7, x + 7, y + 7))
        return spots

    def _grid(self) -> dict[str, list[tuple[float, int]]]:
        left, bottom, right, top = self.scene.view
        if not self.names.scenario.table:
            return {"across": [], "up": []}
        least = 100 * divide(_GRID * self.names.rules.inch, 100)
        step = least * (1 + max(right - left, top - bottom) // (20 * least))
        return {
            "across": [(self.pixel((x, 0))[0], x // 100) for x in range(-(-left // step) * step, right + 1, step)],
            "up": [(self.pixel((0, y))[1], y // 100) for y in range(-(-bottom // step) * step, top + 1, step)],
        }

    def _legend(self, figures: list[Figure]) -> tuple[list[dict[str, Any]], int]:
        sides = dict.fromkeys(self.names.musters[figure.unit].side for figure in figures)
        entries: list[dict[str, Any]] = [
            {
                "key": "side",
                "text": shortened(self.names.side(side)),
                "colour": side_colour(self.names, side),
                "style": self.names.sides.index(side) % 3,
            }
            for side in sorted(sides, key=self.names.sides.index)
        ]
        entries += [{"key": key, "text": self.say(f"map.key.{key}")} for key in self.keys]
        x, y = self.pad + 8, round(self.frame[3]) + self.pad + 14
        for entry in entries:
            width = text_width(entry["text"]) + 28
            if x + width > self.width and x > self.pad + 8:
                x, y = self.pad + 8, y + _LEGEND_ROW
            entry |= {"x": x, "y": y}
            x += width
        for line in wrap(self.footnote, self.width // 8):
            y += _LEGEND_ROW
            entries.append({"key": "note", "text": line, "x": self.pad - 3, "y": y})
        return entries, y + 14

    def context(self) -> dict[str, Any]:
        scene = self.scene
        figures = [figure for figure in scene.figures if any(map(self._visible, figure.points))]
        units = [self._unit(figure) for figure in figures]
        outlines = self._outlines()
        measures = [arrow for measure in scene.measures if (arrow := self._measure(measure))]
        objectives = self._objectives()
        for figure in figures:
            if points := tuple(filter(self._visible, figure.place.points or figure.fallen)):
                name = capital(self.names.name(figure.unit))
                markers = figure.markers if figure.place.points else 0
                self.labeller.place(
                    name, "unit", self._box(points, self._radius(figure.place)), markers, figure.officer
                )
        self._name_terrain(outlines)
        arc = self._arc()
        legend, height = self._legend(figures)
        return {
            "width": self.width,
            "height": height,
            "frame": self.frame,
            "whole": scene.whole,
            "grid": self._grid(),
            "terrain": [
                self._piece(piece)
                for index, piece in _stacked(scene.terrain)
                if outlines[index] or piece.type.shape is Shape.AREA
            ],
            "arc": arc,
            "units": units,
            "measures": measures,
            "objectives": objectives,
            "labels": self.labeller.labels,
            "legend": legend,
        }


def draw(names: Names, scene: Scene, title: str, description: str, numbered: bool = False, footnote: str = "") -> str:
    context = _Drawing(names, scene, numbered, footnote).context()
    return lay_out(names.phrases, "svg/diagram.svg.j2", title=title, description=description, **context)
