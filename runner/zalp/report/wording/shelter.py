"""Where a unit stands to the terrain that covers it: in a wood, but behind a hedge."""

from typing import NamedTuple

from zalp.play.steps import Step
from zalp.report.grammar.name import Name
from zalp.report.wording.names import Names
from zalp.rules import events as ev
from zalp.rules.special import SPECIAL
from zalp.rules.vocabulary import Cover, Shape


def _stance(step: Step, event: ev.Covered) -> str:
    """`by` is for a unit that is partly in an area, or that has moved since the action began."""
    assert step.scenario.table
    pieces = [step.scenario.table.terrain[index] for index in event.terrain]
    areas = [piece for piece in pieces if piece.type.shape is not Shape.LINE]
    if not areas:
        return "behind"
    if step.events_of(ev.Phase):
        return "by"
    from shapely import Point

    place = step.state_of(event.unit, step.before).place
    points = [Point(at) for at, number in zip(place.points, place.numbers, strict=True) if number in event.models]
    shapes = [piece.shape() for piece in areas]
    inside = [any(shape.intersects(point) for shape in shapes) for point in points]
    return "behind" if not any(inside) else "in" if all(inside) and areas == pieces else "by"


def whereabouts(names: Names, step: Step, event: ev.Covered) -> tuple[str, str]:
    """How the models that an event counts stand to its terrain, as a keyword and in words."""
    if not event.terrain:
        return "", ""
    stance = _stance(step, event)
    return stance, names.phrases.say(f"words.stance.{stance}", place=names.terrain(event.terrain))


class Shelter(NamedTuple):
    """What gave the cover that was ruled. Both are empty where no terrain is known."""

    cover: Name
    where: str


def shelter(names: Names, step: Step) -> Shelter:
    covers = [each for each in step.events_of(ev.Covered) if each.cover is not Cover.NONE]
    found = next((each for each in reversed(covers) if each.terrain or each.why == SPECIAL), None)
    return Shelter(names.terrain(found.terrain if found else ()), whereabouts(names, step, found)[1] if found else "")
