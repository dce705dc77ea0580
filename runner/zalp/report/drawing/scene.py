"""What a diagram shows, in table measures: of the whole table, of one action, or a schematic without a table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from math import dist
from typing import NamedTuple

from zalp.play.steps import Step
from zalp.rules import events as ev
from zalp.rules.layout import arrange
from zalp.rules.measures import QUARTER_TURN, Number, Place, Point, plain, span
from zalp.rules.table import Piece
from zalp.rules.units import State, UnitState
from zalp.rules.vocabulary import Arc, Officer, Roll, SeenCover
from zalp.scenario.model import Scenario

_MARGIN = 3.5
_LEAST_VIEW = 26, 13
_SCHEMATIC_GAP = 5, 16
"""These three are in the rulebook's inches."""
_SLIGHT = SeenCover.LIGHT, SeenCover.DISPUTED


class Figure(NamedTuple):
    unit: str
    place: Place
    markers: int
    officer: bool
    in_play: bool = True
    origin: Place | None = None
    """Where it stood before it moved."""
    fallen: tuple[Point, ...] = ()
    screened: tuple[Point, ...] = ()

    @property
    def points(self) -> tuple[Point, ...]:
        return self.place.points + self.fallen + (self.origin.points if self.origin else ())


class Measure(NamedTuple):
    start: Point
    end: Point
    length: Number
    radius: int
    """Of the wider of the two bases that it runs between."""


class Scene(NamedTuple):
    figures: list[Figure]
    view: tuple[int, int, int, int]
    terrain: tuple[Piece, ...] = ()
    measures: tuple[Measure, ...] = ()
    arc: tuple[Place, int] | None = None
    """The shooters, and how far they reach."""
    whole: bool = False
    cover: SeenCover | None = None
    """In a schematic, the stated cover that its one terrain piece stands for."""


def _figure(unit: str, state: UnitState) -> Figure:
    return Figure(unit, state.place, state.markers, state.officer is Officer.PRESENT, state.in_play)


def whole_table(scenario: Scenario, state: State) -> Scene:
    assert scenario.table
    units = zip(scenario.musters, state, strict=True)
    figures = [_figure(muster.id, unit) for muster, unit in units if unit.in_play]
    return Scene(figures, (0, 0, *scenario.table.size), scenario.table.terrain, whole=True)


def _at(place: Place, numbers: set[int]) -> tuple[Point, ...]:
    return tuple(point for number, point in zip(place.numbers, place.points, strict=True) if number in numbers)


def _acted_on(step: Step, unit: str, was: UnitState, now: UnitState) -> Figure:
    fallen = {model for event in step.events_of(ev.Removed, unit) for model in event.models}
    screened = {model for event in step.events_of(ev.Covered, unit) for model in event.models}
    moved = bool(now.place.points and was.place.points) and not set(now.place.points) <= set(was.place.points)
    origin = was.place.without(tuple(fallen)) if moved else None
    fell_at = next((event.place for event in step.events_of(ev.Ranged, unit)), was.place)
    return _figure(unit, now)._replace(origin=origin, fallen=_at(fell_at, fallen), screened=_at(was.place, screened))


def _nearest(first: tuple[Point, ...], second: tuple[Point, ...]) -> tuple[Point, Point]:
    """The nearest pair; of equals, the most central."""
    middle = Place(first).centre
    return min(product(first, second), key=lambda pair: (round(dist(*pair)), dist(pair[0], middle)))


def _view(points: list[Point], inch: int, bounds: Point | None = None) -> tuple[int, int, int, int]:
    edges, margin = [], round(_MARGIN * inch)
    for axis, least in enumerate(_LEAST_VIEW):
        low, high = min(p[axis] for p in points) - margin, max(p[axis] for p in points) + margin
        spare = max(0, least * inch - (high - low))
        low, high = low - spare // 2, high + spare // 2
        if bounds:
            shift = max(0, -low) - max(0, high - bounds[axis])
            low, high = max(0, low + shift), min(bounds[axis], high + shift)
        edges.append((low, high))
    return edges[0][0], edges[1][0], edges[0][1], edges[1][1]


def action(step: Step, before_only: bool = False) -> Scene:
    """With `before_only`, casualties are marked but nothing that followed them is."""
    scenario = step.scenario
    if scenario.table is None:
        return _schematic(step, before_only)
    figures = {}
    for muster, was, now in zip(scenario.musters, step.before, step.after, strict=True):
        if before_only and muster.id != step.order.unit:
            now = replace(was, place=was.place.without(tuple(set(was.place.numbers) - set(now.place.numbers))))
        if was.in_play or now.in_play:
            figures[muster.id] = _acted_on(step, muster.id, was, now)
    facts = step.refused.facts if step.refused else {}
    named = [step.order.unit, step.target, facts.get("rival"), facts.get("other"), *facts.get("blockers", ())]
    named += [event.unit for event in step.events_of(ev.Retreated)]
    points = [point for unit in named if unit in figures for point in figures[unit].points]
    view = _view(points, scenario.rules.inch, scenario.table.size) if points else (0, 0, *scenario.table.size)
    scene = Scene(list(figures.values()), view, scenario.table.terrain)
    return _with_shot(scene, step) if step.target in figures and step.order.unit in figures else scene


def episode(steps: Sequence[Step], units: Iterable[str]) -> Scene | None:
    scenario = steps[0].scenario
    assert scenario.table
    cast = set(units) or {unit for step in steps for unit in (step.order.unit, step.target) if unit}
    figures = [
        _figure(muster.id, now)._replace(origin=was.place if now.place.points != was.place.points else None)
        for muster, was, now in zip(scenario.musters, steps[0].before, steps[-1].after, strict=True)
        if muster.id in cast and now.place.points
    ]
    points = [point for figure in figures for point in figure.points]
    if not points:
        return None
    return Scene(figures, _view(points, scenario.rules.inch, scenario.table.size), scenario.table.terrain)


def _with_shot(scene: Scene, step: Step) -> Scene:
    actor, shooting = step.order.unit, step.order.action.roll is Roll.FIRE
    shooter, enemy = step.state_of(actor, step.before), step.state_of(step.target or actor, step.before).place
    ranged = next(iter(step.events_of(ev.Ranged, actor)), None)
    origin = ranged.place if ranged and shooting else shooter.place
    points = _at(enemy, set(ranged.exposed or ()) if ranged else set()) or enemy.points
    length = plain(max(0, span(origin.points, points) - origin.contact(enemy)))
    reach = next(muster.profile.range for muster in step.scenario.musters if muster.id == actor)
    arc = (origin, reach) if reach and shooter.formation.arc is Arc.FRONT and shooting else None
    measures = [Measure(*_nearest(origin.points, points), length, max(origin.radius, enemy.radius))]
    if step.refused and "rival" in (facts := step.refused.facts):
        rival = step.state_of(facts["rival"], step.before).place
        measures.append(
            Measure(*_nearest(origin.points, rival.points), facts["rival_range"], max(origin.radius, rival.radius))
        )
    return scene._replace(measures=tuple(measures), arc=arc)


def _schematic(step: Step, before_only: bool) -> Scene:
    rules, order, said = step.scenario.rules, step.order, step.order.targeting
    units = step.scenario.data["units"]

    def drawn_up(unit: str, facing: int, edge: int) -> Figure:
        was, now = step.state_of(unit, step.before), step.state_of(unit, step.after)
        shown = was if step.target else now
        numbers = tuple(range(1, max(1, shown.models) + 1))
        place = arrange(Place((), numbers), shown.formation, (0, 0), facing, rules.base_of(units[unit]))
        front = (max if facing == QUARTER_TURN else min)(x for x, _ in place.points)
        place = place.shifted((edge - front, 0))
        fallen = numbers[: shown.models - now.models]
        figure = _figure(unit, was if before_only else now)
        return figure._replace(place=place.without(fallen), fallen=_at(place, set(fallen)))

    figures = [drawn_up(order.unit, QUARTER_TURN, 0)]
    if step.target is None or step.target == order.unit or said is None or said.range is None:
        return Scene(figures, _view(list(figures[0].points), rules.inch))
    base = rules.base_of(units[step.target])
    far = min(max(said.range, _SCHEMATIC_GAP[0] * rules.inch), _SCHEMATIC_GAP[1] * rules.inch) + base
    figures.append(drawn_up(step.target, 3 * QUARTER_TURN, far))
    points = [point for figure in figures for point in figure.points]
    scene = Scene(
        figures,
        _view(points, rules.inch),
        measures=(Measure((0, 0), (far, 0), plain(said.range), max(each.place.radius for each in figures)),),
    )
    seen = [word for word in said.cover or () if word is not SeenCover.NONE]
    if not seen:
        return scene
    word = next((word for word in seen if word not in _SLIGHT), seen[0])
    x, reach = (
        far - base * (7 if word is SeenCover.BEHIND_HARD else 3) // 2,
        max(y for _, y in figures[1].points) + base,
    )
    piece = Piece(rules.terrain["hedge" if word in _SLIGHT else "wall"], ((x, -reach), (x, reach)))
    return scene._replace(terrain=(piece,), cover=word)
