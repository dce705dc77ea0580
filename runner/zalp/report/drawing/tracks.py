"""The way that a unit went in one action, leg by leg, worked out from the events and from where it ended."""

from math import dist
from typing import NamedTuple

from zalp.play.steps import Step
from zalp.rules import events as ev
from zalp.rules.fighting import REACH
from zalp.rules.measures import QUARTER_TURN, Place, Point, bearing, hundredths, offset
from zalp.rules.vocabulary import Edge, Outcome, Role, Roll

MOVE, CHARGE, RETREAT = "move", "charge", "retreat"


class Leg(NamedTuple):
    kind: str
    start: Place
    end: Place

    @property
    def line(self) -> tuple[Point, Point]:
        """From centre to centre of the same models, so that losses on the way don't bend it."""
        return self.start.without(tuple(set(self.start.numbers) - set(self.end.numbers))).centre, self.end.centre


def nearest(first: tuple[Point, ...], second: tuple[Point, ...]) -> tuple[Point, Point]:
    """The nearest pair; of equals, the most central."""
    middle = Place(first).centre
    pairs = ((one, other) for one in first for other in second)
    return min(pairs, key=lambda pair: (round(dist(*pair)), dist(pair[0], middle)))


def _counter_charged(step: Step, unit: str) -> bool:
    tests = [event for event in step.events_of(ev.Tested, unit) if event.test is Roll.REACTION]
    return any(event.outcome is Outcome.PASS and event.cause == f"attack.{Role.COUNTER_CHARGE}" for event in tests)


def _stages(step: Step, unit: str, start: Place) -> list[tuple[str, Place | None]]:
    """Each kind of going in turn, with where it led if the events tell."""
    stages: list[tuple[str, Place | None]] = []
    for event in step.events:
        if isinstance(event, ev.Ranged) and event.rule == REACH:
            if event.unit == unit:
                stages.append((CHARGE, event.place))
            elif event.target == unit and _counter_charged(step, unit):
                way = bearing(*nearest(start.points, event.place.points))
                stages.append((CHARGE, start.shifted(offset(way, 0, max(0, start.gap(event.place))))))
        elif event.unit != unit:
            continue
        elif isinstance(event, ev.Retreated) and event.distance:
            stages.append((RETREAT, None))
        elif isinstance(event, ev.Moved) and unit != step.order.unit:
            away = bearing(step.state_of(step.order.unit, step.before).place.centre, start.centre)
            stages.append((RETREAT, start.shifted(offset(away, 0, hundredths(event.distance or 0)))))
        elif isinstance(event, ev.Moved | ev.Adjusted):
            stages.append((CHARGE if step.order.action.two_sided else MOVE, None))
    return stages


def _crossing(event: ev.Crossed, inside: Place) -> Leg:
    assert event.edge
    edge = inside.shifted(offset(list(Edge).index(event.edge) * QUARTER_TURN, 0, hundredths(event.distance or 0)))
    return Leg(MOVE, edge, inside) if event.entering else Leg(MOVE, inside, edge)


def legs(step: Step, unit: str, start: Place, end: Place) -> list[Leg]:
    """None for a unit that only turned, re-formed or closed its ranks."""
    if crossings := step.events_of(ev.Crossed, unit):
        return [_crossing(crossings[0], end if crossings[0].entering else start)]
    stages, found = _stages(step, unit, start) if start.points else [], []
    for number, (kind, known) in enumerate(stages, 1):
        last = number == len(stages)
        reached = (end if last and end.points and not (known and kind == CHARGE) else known) or start
        if reached.points and not _on_the_spot(step, unit, leg := Leg(kind, start, reached)):
            found.append(leg)
            start = reached
    return found


def _on_the_spot(step: Step, unit: str, leg: Leg) -> bool:
    still = leg.kind == MOVE and any(event.distance == 0 for event in step.events_of(ev.Moved, unit))
    return still or dist(*leg.line) < leg.start.radius / 5
