"""A scene drawn as SVG. This works out the pixels; the templates in svg/ have the look."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist
from typing import Any, NamedTuple

from zalp.field.boxes import apart, around
from zalp.report.drawing.labels import Box, Labeller, Pixel, Spot, shortened
from zalp.report.drawing.legend import Legend
from zalp.report.drawing.parts import Part, Parts, Placed, path
from zalp.report.drawing.scene import RULER, SHOT, Arrow, Figure, Scene, stretched
from zalp.report.drawing.tracks import CHARGE, RETREAT
from zalp.report.rendering.layouts import lay_out
from zalp.rules.measures import UNIT_LENGTH, Point, heading, offset, plain
from zalp.rules.table import Piece
from zalp.rules.vocabulary import Arm, Shape

_MOST_NUMBERED, _MOST_NAMED = 30, 60
"""In a crowd, the units that get a number in the key, and that a label is sought for at all."""
_LEAST_ARROW, _HEAD, _ASIDE = 20, 9, 12
_HIDES_SOME, _HIDES_MUCH = 60, 2000
"""How many pixels of models a name may cover, and a distance or a number."""
_COMMONPLACE = {*Arm, "objective", "officer", "marker"}
_USUAL_SCALE = 13
"""Pixels to the rulebook's inch, for which the terrain that a page's maps share is drawn."""


class Sheet(NamedTuple):
    """The room that a map has, in pixels."""

    width: int
    height: int
    keyed: bool = False
    """Whether units get numbers, with their names below."""
    frame: bool = False
    """Whether it is a frame of the stepping map: always of one size, with its parts and its key given elsewhere."""
    brief: bool = False
    """Whether its key leaves out what every map has."""


TABLE, DETAIL, PHONE = Sheet(880, 700), Sheet(600, 460), Sheet(344, 340)
FRAME = PHONE._replace(height=290, frame=True)


class Drawing:
    def __init__(self, parts: Parts, scene: Scene, sheet: Sheet, numbered: bool = False) -> None:
        self.parts, self.names, self.scene, self.sheet, self.numbered = parts, parts.names, scene, sheet, numbered
        self.pad = 26 if scene.whole and sheet.width > PHONE.width else 1
        (left, bottom, right, top), table = scene.view, self.names.scenario.table
        width, height = sheet.width - 2 * self.pad, sheet.height - 2 * self.pad
        self.scale = round(min(width / (right - left), height / (top - bottom)), 6)
        left, right = stretched(left, right, int(width / self.scale), table and table.size[0])
        if sheet.frame:
            bottom, top = stretched(bottom, top, int(height / self.scale), table and table.size[1])
        self.view = left, bottom, right, top
        self.origin = (
            round((sheet.width - (right + left) * self.scale) / 2, 1),
            round(self.pad + top * self.scale, 1),
        )
        (x1, y1), (x2, y2) = self.pixel((left, top)), self.pixel((right, bottom))
        self.frame: Box = round(x1), round(y1), round(x2), round(y2)
        self.labeller = Labeller(self.frame)
        self.keys: set[str] = set()
        self.figures = [figure for figure in scene.figures if any(map(self._visible, figure.points))]
        self.sides = {self.names.musters[figure.unit].side for figure in self.figures}
        self.labels: list[Placed] = []
        self.pointers: list[tuple[int, int, int, int]] = []
        self.listed: list[tuple[Part, str]] = []
        self.used: list[Placed] = []

    def pixel(self, point: Point) -> Pixel:
        return round(self.origin[0] + point[0] * self.scale, 1), round(self.origin[1] - point[1] * self.scale, 1)

    def _visible(self, point: Point) -> bool:
        left, bottom, right, top = self.view
        return left <= point[0] <= right and bottom <= point[1] <= top

    def _keep_clear(self, points: Sequence[Pixel], weight: int = 3) -> list[Pixel]:
        """Gives the spots along a line that are in the frame."""
        (left, top, right, bottom), spots = self.frame, []
        for (x1, y1), (x2, y2) in pairwise(points):
            count = min(60, max(1, round(dist((x1, y1), (x2, y2)) / 14)))
            spots += [(x1 + (x2 - x1) * n / count, y1 + (y2 - y1) * n / count) for n in range(count + 1)]
        spots = [(x, y) for x, y in spots if left <= x <= right and top <= y <= bottom]
        self.labeller.lines.add(*((x - weight, y - weight, x + weight, y + weight) for x, y in spots))
        return spots

    def _put(self, label: Part, spot: Spot | None) -> bool:
        if spot:
            self.labels.append(Placed(label, f"translate({spot.x} {spot.y})"))
            self.pointers += [spot.pointer] if spot.pointer else []
        return spot is not None

    def _extent(self, figure: Figure) -> tuple[Point, ...]:
        """Its models and, for guns, the muzzle before them."""
        place = figure.place
        if not place.points or self.names.arm(figure.unit) is not Arm.ARTILLERY:
            return place.points
        (hx, hy), (x, y) = heading(place.facing), place.centre
        front = max((u - x) * hx + (v - y) * hy for u, v in place.points) // UNIT_LENGTH
        dx, dy = offset(place.facing, 0, front + 2 * place.base)
        return (*place.points, (x + dx, y + dy))

    def _models(self) -> list[Placed]:
        """From the bottom up. A frame has those out of view too, for the plan of the table that goes with it."""
        layers: dict[str, list[Placed]] = {"screened": [], "moved": [], "routed": [], "standing": [], "fallen": []}
        for figure in self.scene.figures if self.sheet.frame else self.figures:
            unit, place = figure.unit, figure.place
            layers["moved"] += [self.parts.models("moved", unit, each) for each in figure.earlier]
            present = "standing" if figure.in_play else "moved" if figure.absent else "routed"
            for look, points in (("screened", figure.screened), (present, place.points), ("fallen", figure.fallen)):
                layers[look] += [self.parts.models(look, unit, place, points)] if points else []
        for figure in self.figures:
            radius = figure.place.radius * self.scale
            if figure.place.points:
                self.labeller.models.add(around(list(map(self.pixel, self._extent(figure))), 1.4 * radius))
                self.keys.add(self.names.arm(figure.unit))
            for points in filter(None, (figure.fallen, *(each.points for each in figure.earlier))):
                self.labeller.lines.add(around(list(map(self.pixel, points)), radius))
        self.keys |= {look for look, placed in layers.items() if placed}
        return [each for placed in layers.values() for each in placed]

    def _arrow(self, arrow: Arrow) -> dict[str, Any]:
        """One too short to see is drawn out backwards. A retreat keeps to its right, clear of the charge before it."""
        points = list(map(self.pixel, arrow.points))
        (x1, y1), (x2, y2) = points[-2:]
        length, trim = dist((x1, y1), (x2, y2)) or 1, arrow.radius * self.scale
        dx, dy = (x2 - x1) / length, (y2 - y1) / length
        charged = any(each.kind == CHARGE and each.unit == arrow.unit for each in self.scene.arrows)
        aside = _ASIDE if arrow.kind == RETREAT and charged else 0

        def point(back: float, right: float = 0) -> Pixel:
            return round(x2 - dx * back - dy * (aside + right)), round(y2 - dy * back + dx * (aside + right))

        ruler = arrow.kind == RULER
        least = 0 if ruler else _LEAST_ARROW if len(points) == 2 else _HEAD
        tail = max(length - trim, trim + least)
        line = [*points[:-2], point(tail), point(trim if ruler else trim + _HEAD - 2)]
        self._keep_clear([*line, point(trim)], 6)
        self.keys.add(arrow.kind)
        half = 4 if arrow.kind == SHOT else 6
        return {
            "kind": arrow.kind,
            "livery": self.parts.liveries[self.names.musters[arrow.unit].side],
            "line": path(line),
            "head": path([point(trim), point(trim + _HEAD + 1, half), point(trim + _HEAD + 1, -half)]),
            "ticks": [path([point(end, 4), point(end, -4)]) for end in (trim, tail)] if ruler else [],
            "middle": point((tail + trim) / 2),
        }

    def _name_distance(self, arrow: Arrow, middle: Pixel) -> None:
        phrases, reach = self.names.phrases, plain(self.names.rules.numbers.officer_range)
        text = phrases.say(f"map.distance.{arrow.wording}", length=arrow.length, reach=reach)
        label = self.parts.label(text, "distance")
        self._put(label, self.labeller.place(label.width, [middle], 3, _HIDES_MUCH))

    def _name_unit(self, figure: Figure) -> None:
        """By its name if there is room, and otherwise by a number that the key explains."""
        points = [self.pixel(point) for point in self._extent(figure) or figure.fallen if self._visible(point)]
        if not points:
            return
        name, radius = self.parts.unit_names[figure.unit], 1.5 * figure.place.radius * self.scale + 1
        spare = figure.bystander and not self.scene.whole
        plate = self.parts.plate(figure, name)
        hides = 0 if spare else _HIDES_SOME
        if self.sheet.keyed or not self._put(plate, self.labeller.place(plate.width, points, radius, hides, True)):
            if spare or len(self.listed) == _MOST_NUMBERED:
                return
            number = str(len(self.listed) + 1)
            plate = self.parts.plate(figure, number)
            near = self.labeller.place(plate.width, points, radius, _HIDES_SOME, True)
            if not self._put(plate, near or self.labeller.place_on(plate.width, points, _HIDES_MUCH)):
                return
            self.listed.append((self.parts.plate(figure._replace(markers=0, officer=False), number), name))
        self.keys |= {key for key, has in (("officer", figure.officer), ("marker", figure.markers)) if has}

    def _outlines(self) -> dict[int, tuple[Piece, list[Pixel]]]:
        """The terrain in view, each piece with spots along what shows of its edge."""
        found = {}
        for index, piece in enumerate(self.scene.terrain):
            if not apart(around(piece.points), self.view):
                corners = [self.pixel(point) for point in piece.points[:: 1 + len(piece.points) // 20]]
                found[index] = piece, self._keep_clear(corners + corners[: piece.type.shape is Shape.AREA])
        return found

    def _name_terrain(self, index: int, piece: Piece, spots: list[Pixel]) -> None:
        names, cover, place = self.names, self.scene.cover, self.labeller.place
        name = names.phrases.word("cover", cover) if cover else names.piece_name(index)
        label = self.parts.label(shortened(name or names.terrain_type(piece.type.id)), "terrain")
        if piece.type.shape is Shape.AREA:
            self._put(label, self.labeller.place_on(label.width, spots, 0) or place(label.width, spots, 0, 0))
        else:
            along = [spots[-1]] if cover else [spots[len(spots) * sixth // 6] for sixth in (1, 5)]
            any(self._put(label, place(label.width, [spot], 2, _HIDES_MUCH if cover else 0)) for spot in along)

    def _outline(self, points: Iterable[Point]) -> str:
        return f"M{path((round(x), round(y)) for x, y in map(self.pixel, points))}z"

    def _arc(self) -> str:
        if self.scene.arc is None:
            return ""
        place, reach = self.scene.arc
        (hx, hy), (cx, cy) = heading(place.facing), place.centre
        across = [((x - cx) * hy - (y - cy) * hx) // UNIT_LENGTH for x, y in place.points]
        front = max(((x - cx) * hx + (y - cy) * hy) // UNIT_LENGTH for x, y in place.points)
        spread = self.names.rules.numbers.front_arc
        fan = [(0, 0), *(offset(spread * n // 6, 0, reach + place.base) for n in range(6, -1, -1))]
        outline = [(min(across) - x, front + y) for x, y in fan] + [(max(across) + x, front + y) for x, y in fan[::-1]]
        self.keys.add("arc")
        return self._outline((cx + x, cy + y) for x, y in (offset(place.facing, *each) for each in outline))

    def _command(self) -> str:
        """The ground within the officer's reach, which is measured from any base of his unit."""
        if (place := self.scene.command) is None:
            return ""
        import shapely

        zone = shapely.MultiPoint(place.points).buffer(self.names.rules.numbers.officer_range + place.radius)
        self.keys.add("command")
        outlines = (each.exterior.simplify(0.3 / self.scale).coords for each in shapely.get_parts(zone))
        return "".join(self._outline((round(x), round(y)) for x, y in each) for each in outlines)

    def _landmarks(self) -> list[tuple[str, Pixel, str]]:
        table, lone = self.names.scenario.table, self.scene.lone_officer
        marks = [("officer", self.pixel(lone), "")] if lone else []
        for each in table.objectives if table else ():
            if self._visible(each.at):
                marks.append(("objective", self.pixel(each.at), self.names.objective(each.id)))
        for kind, spot, _ in marks:
            self.keys.add(kind)
            self.labeller.models.add(around([spot], 7))
        return marks

    def _scales(self) -> list[tuple[float, float, int]]:
        """The figures along two edges of a large map of the whole table."""
        (_, _, right, top), step = self.view, self.parts.grid_step
        if self.pad == 1:
            return []
        across = [(self.pixel((x, 0))[0], self.frame[3] + 14, x // 100) for x in range(0, right + 1, step)]
        return across + [(self.frame[0] - 13, self.pixel((0, y))[1] + 4, y // 100) for y in range(0, top + 1, step)]

    def _numbers(self) -> list[tuple[Pixel, int, float]]:
        return [
            (self.pixel(point), number, round(figure.place.radius * self.scale, 1))
            for figure in (self.figures if self.numbered else ())
            for point, number in zip(figure.place.points, figure.place.numbers, strict=True)
        ]

    def svg(self, title: str, description: str = "", footnote: str = "") -> str:
        scene, sheet = self.scene, self.sheet
        models, outlines, landmarks = self._models(), self._outlines(), self._landmarks()
        arrows = list(map(self._arrow, scene.arrows))
        for arrow, drawn in zip(scene.arrows, arrows, strict=True):
            if arrow.length is not None:
                self._name_distance(arrow, drawn["middle"])
        for figure in sorted(self.figures, key=lambda each: each.bystander)[:_MOST_NAMED]:
            self._name_unit(figure)
        for figure in self.figures:
            if figure.balked:
                label = self.parts.label(self.names.phrases.say("map.balked"), "distance")
                points, radius = list(map(self.pixel, self._extent(figure))), figure.place.base * self.scale
                self._put(label, self.labeller.place(label.width, points, radius, _HIDES_SOME, True))
        for _, spot, name in landmarks:
            label = self.parts.label(shortened(name), "objective")
            self._put(label, self.labeller.place(label.width, [spot], 6, 0) if name else None)
        for index, (piece, spots) in outlines.items():
            if spots and not sheet.keyed:
                self._name_terrain(index, piece, spots)
        common = self.parts.shared and self.scale * self.names.rules.inch > _USUAL_SCALE / 3
        shown = scene.terrain if common or sheet.frame else [piece for piece, _ in outlines.values()]
        pixel = self.names.rules.inch / _USUAL_SCALE if common else 1 / self.scale
        ground = [self.parts.ground(scene.terrain, shown, pixel), *models]
        zones = {"arc": self._arc(), "command": self._command()}
        legend = Legend(self.parts, sheet.width, round(self.frame[3]) + self.pad)
        legend.numbered(self.listed)
        if not sheet.frame:
            legend.symbols(self.sides, self.keys - _COMMONPLACE if sheet.brief else self.keys)
            legend.note(footnote)
        self.used, stock = ground + self.labels + legend.entries, self.parts.stock
        return lay_out(
            self.names.phrases,
            "svg/diagram.svg.j2",
            title=title,
            description=description,
            pointing=self.parts.shared,
            parts=[] if sheet.frame else self.parts.new_among(self.used),
            stock=[stock.setdefault(each, len(stock)) for each in ground] if sheet.frame else None,
            width=sheet.width,
            height=max(legend.bottom, sheet.height if sheet.frame else 0),
            frame=self.frame,
            view=self.view,
            matrix=(self.scale, 0, 0, -self.scale, *self.origin),
            ground=ground,
            arrows=arrows,
            landmarks=landmarks,
            numbers=self._numbers(),
            scales=self._scales(),
            labels=self.labels,
            pointers=self.pointers,
            legend=legend.entries,
            **zones,
        )
