"""What a map shows, in table measures: the whole table, one action, or an episode of several."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from zalp.play.steps import Step
from zalp.report.drawing.tracks import CHARGE, MOVE, Leg, legs, nearest
from zalp.rules import events as ev
from zalp.rules.fighting import REACH
from zalp.rules.measures import Number, Place, Point, hundredths, plain
from zalp.rules.table import Piece
from zalp.rules.units import State, UnitState
from zalp.rules.vocabulary import Arc, Officer, Outcome, Roll, SeenCover
from zalp.scenario.model import Scenario

SHOT, RULER = "shot", "ruler"
_MARGIN = 3
_LEAST_VIEW = 22, 12
"""These two are in the rulebook's inches."""

View = tuple[int, int, int, int]


class Figure(NamedTuple):
    unit: str
    place: Place
    markers: int
    officer: bool
    in_play: bool = True
    earlier: tuple[Place, ...] = ()
    """Where it stood before it moved, and where it fought if it then gave ground."""
    fallen: tuple[Point, ...] = ()
    screened: tuple[Point, ...] = ()
    bystander: bool = False
    absent: bool = False
    """Whether it has marched off the table, from the place given."""
    balked: bool = False
    """Whether it has just failed its order."""

    @property
    def points(self) -> tuple[Point, ...]:
        return self.place.points + self.fallen + tuple(point for place in self.earlier for point in place.points)


class Arrow(NamedTuple):
    """A move, a charge, a retreat or a shot. A ruler has no head: it measures what nobody crossed."""

    kind: str
    unit: str
    points: tuple[Point, ...]
    length: Number | None = None
    wording: str = "measured"
    """The phrase that gives its length."""
    radius: int = 0
    """Of the wider of two bases that it runs between."""


class Scene(NamedTuple):
    figures: list[Figure]
    view: View
    terrain: tuple[Piece, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    arc: tuple[Place, int] | None = None
    """The shooters, and how far they reach."""
    command: Place | None = None
    """The unit of an officer whose reach is drawn."""
    lone_officer: Point | None = None
    """In a schematic, one who is only said to be near."""
    whole: bool = False
    cover: SeenCover | None = None
    """In a schematic, the stated cover that its one terrain piece stands for."""


def figure_of(unit: str, state: UnitState) -> Figure:
    markers, officer = state.markers * state.in_play, state.officer is Officer.PRESENT
    return Figure(unit, state.place, markers, officer, state.in_play, absent=bool(state.absent))


def models_at(place: Place, numbers: Iterable[int]) -> tuple[Point, ...]:
    wanted = set(numbers)
    return tuple(point for number, point in zip(place.numbers, place.points, strict=True) if number in wanted)


def view_of(points: Sequence[Point], inch: int, bounds: Point | None = None) -> View:
    (left, right), (bottom, top) = (
        stretched(min(along) - _MARGIN * inch, max(along) + _MARGIN * inch, least * inch, bounds and bounds[axis])
        for axis, (along, least) in enumerate(zip(zip(*points, strict=True), _LEAST_VIEW, strict=True))
    )
    return left, bottom, right, top


def stretched(low: int, high: int, least: int, bound: int | None) -> tuple[int, int]:
    """A range widened evenly to some length, and kept on the table."""
    spare = max(0, least - (high - low))
    low, high = low - spare // 2, high + spare // 2
    if not bound:
        return low, high
    shift = max(0, -low) - max(0, high - bound)
    return max(0, low + shift), min(bound, high + shift)


def whole_table(scenario: Scenario, state: State) -> Scene:
    assert scenario.table
    units = zip(scenario.musters, state, strict=True)
    figures = [figure_of(muster.id, unit) for muster, unit in units if unit.in_play]
    return Scene(figures, (0, 0, *scenario.table.size), scenario.table.terrain, whole=True)


def _cropped(scenario: Scenario, figures: Iterable[Figure], arrows: Iterable[Arrow]) -> Scene:
    """To the arrows, and to all but the bystanders."""
    assert scenario.table
    figures, arrows, size = list(figures), tuple(arrows), scenario.table.size
    points = [point for each in figures if not each.bystander for point in each.points]
    points += [point for arrow in arrows for point in arrow.points]
    view = view_of(points, scenario.rules.inch, size) if points else (0, 0, *size)
    return Scene(figures, view, scenario.table.terrain, arrows)


def _fallen(step: Step, unit: str, was: Place, way: list[Leg]) -> tuple[Point, ...]:
    """In a fight they lie where the charge ended."""
    fought = next((leg.end for leg in way if leg.kind == CHARGE), was)
    if unit == step.target and any(event.target == unit and event.rule == REACH for event in step.events_of(ev.Ranged)):
        evaded = step.events_of(ev.Moved, unit)
        fought = way[0].end if evaded and way else fought
    return models_at(fought, (model for event in step.events_of(ev.Removed, unit) for model in event.models))


def _distance(ranged: ev.Ranged) -> tuple[Number | None, str]:
    return ranged.range, "measured" if ranged.measured in (None, ranged.range) else "stated"


def _aim(step: Step, ranged: ev.Ranged, kind: str) -> Arrow:
    enemy = step.state_of(ranged.target, step.before).place
    origin = step.state_of(ranged.unit, step.before).place if ranged.rule == REACH else ranged.place
    ends = nearest(origin.points, models_at(enemy, ranged.exposed or ()) or enemy.points)
    return Arrow(kind, ranged.unit, ends, *_distance(ranged), max(origin.radius, enemy.radius))


def _shots(step: Step) -> list[Arrow]:
    return [_aim(step, event, SHOT) for event in step.events_of(ev.Ranged) if event.rule != REACH]


def measured_only(step: Step) -> list[ev.Ranged]:
    """The range of an action that was refused or is yet to be rolled for. A failed order has none to show."""
    if step.outcome.order is Outcome.FAIL or step.events_of(ev.Ranged):
        return []
    return [event for event in step.settled if isinstance(event, ev.Ranged)][:1]


def _rulers(step: Step) -> list[Arrow]:
    rulers = [_aim(step, event, RULER) for event in measured_only(step)]
    if step.refused and "rival" in (facts := step.refused.facts):
        origin, rival = (step.state_of(unit, step.before).place for unit in (step.order.unit, facts["rival"]))
        ends, radius = nearest(origin.points, rival.points), max(origin.radius, rival.radius)
        rulers.append(Arrow(RULER, step.order.unit, ends, facts["rival_range"], radius=radius))
    return rulers


def officer_helped(step: Step) -> bool:
    """Whether the action is itself a test, such as a rally, and an officer with another unit added to it."""
    tests = [each for each in step.events_of(ev.Tested, step.order.unit) if each.test in (Roll.RALLY, Roll.MORALE)]
    own = step.state_of(step.order.unit, step.before).officer is Officer.PRESENT
    own = own and step.scenario.rules.readings["officer-own-unit"] == "counts"
    return not (own or step.target) and any(term.why == "officer" for each in tests for term in each.terms)


def _commander(step: Step) -> tuple[str, Place, Arrow]:
    """The unit with the nearest officer, and a ruler to it."""
    musters, actor = step.scenario.musters, step.order.unit
    side, place = next(each.side for each in musters if each.id == actor), step.state_of(actor, step.before).place
    gap, unit, held = min(
        (place.gap(state.place), muster.id, state.place)
        for muster, state in zip(musters, step.before, strict=True)
        if muster.side == side and muster.id != actor and state.officer is Officer.PRESENT and state.in_play
    )
    ends, radius = nearest(place.points, held.points), max(place.radius, held.radius)
    return unit, held, Arrow(RULER, actor, ends, plain(max(0, gap)), "officer", radius)


def _arc(step: Step) -> tuple[Place, int] | None:
    ranged = next((each for each in step.events_of(ev.Ranged) + measured_only(step) if each.rule != REACH), None)
    if ranged and step.state_of(ranged.unit, step.before).formation.arc is Arc.FRONT:
        return ranged.place, hundredths(ranged.limit)
    return None


def action(step: Step, before_only: bool = False) -> Scene:
    """With `before_only`, casualties are marked but nothing that followed them is."""
    facts, actor = step.refused.facts if step.refused else {}, step.order.unit
    cast = {actor, step.target, facts.get("rival"), facts.get("other"), *facts.get("blockers", ())}
    cast |= {event.unit for event in step.events if not before_only}
    figures, arrows, command = [], _shots(step) + _rulers(step), None
    if officer_helped(step):
        holder, command, ruler = _commander(step)
        cast.add(holder)
        arrows.append(ruler)
    for muster, was, now in zip(step.scenario.musters, step.before, step.after, strict=True):
        unit = muster.id
        if not (was.in_play or now.in_play):
            continue
        if unit not in cast:
            figures.append(figure_of(unit, was if before_only else now)._replace(bystander=True))
            continue
        way = legs(step, unit, was.place, now.place)
        fallen = _fallen(step, unit, was.place, way)
        if before_only and unit != actor:
            lost = tuple(set(was.place.numbers) - set(now.place.numbers))
            now, way = replace(was, place=was.place.without(lost)), []
        earlier = tuple(leg.start for leg in way if not was.absent)
        if not (way or was.absent) and not set(now.place.points) <= set(was.place.points):
            earlier = (was.place,)
        screened = models_at(was.place, (model for each in step.events_of(ev.Covered, unit) for model in each.models))
        balked = unit == actor and step.outcome.order is Outcome.FAIL
        figures.append(figure_of(unit, now)._replace(earlier=earlier, fallen=fallen, screened=screened, balked=balked))
        reach = next((_distance(each) for each in step.events_of(ev.Ranged, unit) if each.rule == REACH), ())
        arrows += [Arrow(leg.kind, unit, leg.line, *(reach if leg.kind == CHARGE else ())) for leg in way]
    return _cropped(step.scenario, figures, arrows)._replace(arc=_arc(step), command=command)


def _joined(unit: str, way: list[Leg]) -> list[Arrow]:
    """One arrow for a run of marches, or of retreats."""
    arrows: list[Arrow] = []
    for leg in way:
        if arrows and arrows[-1].kind == leg.kind != CHARGE:
            arrows[-1] = arrows[-1]._replace(points=(*arrows[-1].points, leg.line[1]))
        else:
            arrows.append(Arrow(leg.kind, unit, leg.line))
    return arrows


def episode(told: Sequence[Step], meanwhile: Sequence[Step], cast: set[str]) -> Scene:
    """The shots and losses of the steps told, and all that their units marched from the first of those to the last."""
    scenario, figures, numbers = told[0].scenario, [], {step.number for step in told}
    latest = {(step.order.unit, step.target): step for step in told if step.events_of(ev.Ranged)}
    arrows = [
        arrow._replace(length=None) for pair, step in latest.items() if cast.issuperset(pair) for arrow in _shots(step)
    ]
    for index, muster in enumerate(scenario.musters):
        unit, now = muster.id, meanwhile[-1].after[index]
        if unit not in cast:
            continue
        way: list[Leg] = []
        fallen: tuple[Point, ...] = ()
        for step in meanwhile:
            was = step.before[index].place
            way += (went := legs(step, unit, was, step.after[index].place))
            fallen += _fallen(step, unit, was, went) if step.number in numbers else ()
        if any(state[index].in_play for step in meanwhile for state in (step.before, step.after)):
            earlier = tuple(leg.start for leg in way[:1] if not meanwhile[0].before[index].absent)
            figures.append(figure_of(unit, now)._replace(earlier=earlier, fallen=fallen))
            arrows += _joined(unit, way)
    return _cropped(scenario, figures, sorted(arrows, key=lambda arrow: arrow.kind not in (SHOT, MOVE)))
