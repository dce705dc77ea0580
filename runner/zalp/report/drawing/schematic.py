"""An action without a table: the units drawn up face to face, with what was stated between them."""

from zalp.play.steps import Step
from zalp.report.drawing.scene import (
    RULER,
    SHOT,
    Arrow,
    Figure,
    Scene,
    figure_of,
    models_at,
    officer_helped,
    view_of,
)
from zalp.report.drawing.tracks import CHARGE, RETREAT
from zalp.rules import events as ev
from zalp.rules.fighting import REACH
from zalp.rules.layout import arrange
from zalp.rules.measures import QUARTER_TURN, Place, hundredths, offset, plain
from zalp.rules.table import Piece
from zalp.rules.vocabulary import Outcome, SeenCover

_GAP, _RETREAT = (6, 14), 4
"""The least and the most that is drawn between two units, and the length of a retreat, in the rulebook's inches."""
_UNCROPPED = 0, 0, 0, 0
_SLIGHT = SeenCover.LIGHT, SeenCover.DISPUTED


def _drawn_up(step: Step, unit: str, facing: int, edge: int, before_only: bool) -> Figure:
    was, now = step.state_of(unit, step.before), step.state_of(unit, step.after)
    shown, base = was if step.target else now, step.scenario.rules.base_of(step.scenario.data["units"][unit])
    numbers = tuple(range(1, max(1, shown.models) + 1))
    place = arrange(Place((), numbers), shown.formation, (0, 0), facing, base)
    front = (max if facing == QUARTER_TURN else min)(x for x, _ in place.points)
    place = place.shifted((edge - front, 0))
    fallen = numbers[: shown.models - now.models]
    balked = unit == step.order.unit and step.outcome.order is Outcome.FAIL
    figure = figure_of(unit, was if before_only else now)
    return figure._replace(place=place.without(fallen), fallen=models_at(place, fallen), balked=balked)


def _alone(step: Step, figure: Figure) -> Scene:
    inch = step.scenario.rules.inch
    if not officer_helped(step):
        return Scene([figure], _UNCROPPED)
    rear = min(x for x, _ in figure.points), max(y for _, y in figure.points)
    officer = rear[0] - _GAP[1] * inch, rear[1]
    ruler = Arrow(RULER, figure.unit, (rear, officer), 0, "officer-near", figure.place.radius)
    return Scene([figure], _UNCROPPED, arrows=(ruler,), lone_officer=officer)


def _face_to_face(step: Step, before_only: bool) -> Scene:
    rules, actor, said = step.scenario.rules, step.order.unit, step.order.targeting
    figures = [_drawn_up(step, actor, QUARTER_TURN, 0, before_only)]
    if step.target is None or step.target == actor or said is None:
        return _alone(step, figures[0])
    base = rules.base_of(step.scenario.data["units"][step.target])
    far = min(max(said.range or 0, _GAP[0] * rules.inch), _GAP[1] * rules.inch) + base
    figures.append(_drawn_up(step, step.target, 3 * QUARTER_TURN, far, before_only))
    scene = Scene(figures, _UNCROPPED)
    kind = next((CHARGE if each.rule == REACH else SHOT for each in step.events_of(ev.Ranged, actor)), RULER)
    if step.outcome.order is not Outcome.FAIL and (kind != RULER or said.range is not None):
        length, radius = None if said.range is None else plain(said.range), max(each.place.radius for each in figures)
        scene = scene._replace(arrows=(Arrow(kind, actor, ((0, 0), (far, 0)), length, radius=radius),))
    seen = [word for word in said.cover or () if word is not SeenCover.NONE]
    if not seen:
        return scene
    word = next((word for word in seen if word not in _SLIGHT), seen[0])
    x = far - base * (7 if word is SeenCover.BEHIND_HARD else 3) // 2
    reach = max(y for _, y in figures[1].points) + base
    piece = Piece(rules.terrain["hedge" if word in _SLIGHT else "wall"], ((x, -reach), (x, reach)))
    return scene._replace(terrain=(piece,), cover=word)


def schematic(step: Step, before_only: bool) -> Scene:
    """A unit that gave ground is left where it stood, with an arrow from its rear."""
    scene, inch = _face_to_face(step, before_only), step.scenario.rules.inch
    arrows, points = list(scene.arrows), [point for each in scene.figures for point in each.points]
    for figure in scene.figures[: 1 if before_only else None]:
        if gone := step.unit_result(figure.unit, step.state_of(figure.unit, step.after)).retreated:
            place = figure.place
            rear = (min if place.facing == QUARTER_TURN else max)(x for x, _ in figure.points)
            end = rear + offset(place.facing, 0, -_RETREAT * inch)[0]
            arrows.append(
                Arrow(RETREAT, figure.unit, ((rear, 0), (end, 0)), plain(hundredths(gone)), radius=place.radius)
            )
    points += [point for arrow in arrows for point in arrow.points]
    return scene._replace(arrows=tuple(arrows), view=view_of(points, inch))
