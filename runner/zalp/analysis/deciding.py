"""Which rules decided a dispute, so that the sheet can warn when one of them isn't the book's."""

from collections.abc import Iterator
from typing import Any

from zalp.analysis.verdicts import Verdict
from zalp.play.replay import Finding
from zalp.play.steps import Step
from zalp.rules import events as ev

_Point = tuple[str, str | None, Any]
"""A key of a result, the unit that it is about, and what was claimed for it."""


def _refuted_untested(step: Step, point: _Point) -> bool:
    """Whether a unit already had more markers than were claimed, before its morale was tested."""
    key, unit, stated = point
    if unit is None or key not in ("markers", "status") or stated is None:
        return False
    halved = [event for event in step.events_of(ev.Marked, unit) if event.rule == "disorder.permanent"]
    least = step.state_of(unit, step.before).markers + len(halved)
    return bool(stated < least if key == "markers" else stated == "steady" and least)


def _decides(step: Step, event: ev.Event, point: _Point) -> bool:
    """Whether a key of a result comes from this event."""
    key, unit, _ = point
    match event:
        case ev.Refused() | ev.Tested(test="order", outcome="fail"):
            return unit is not None or key in step.outcome or key not in step.claimable
        case ev.Tested(test="morale") | ev.Marked(rule="morale.test") if _refuted_untested(step, point):
            return False
        case ev.Tested(test="morale") if unit:
            return event.unit == unit and key in ("markers", "status", "morale", "retreated")
        case ev.Tested():
            return key in (event.test, "total" if event.test == "rally" else None) and unit in (None, event.unit)
        case ev.Marked():
            return event.unit == unit and key in ("markers", "status")
        case ev.Retreated():
            return event.unit == unit and key == "retreated"
        case ev.Covered() | ev.Ranged():
            return key in ("cover", "range", "hits_per_model", "casualties", "models")
        case ev.Prepared():
            return key in ("dice", "need", "hits", "hits_per_model", "casualties", "models")
        case ev.Felled():
            return key in ("hits_per_model", "casualties", "models")
    return False


def _points(step: Step, claims: list[Verdict]) -> list[_Point]:
    """What is disputed; failing that, what is claimed; failing that, whatever the action came to."""
    points: list[_Point] = [(each.key, each.unit, each.stated) for verdict in claims for each in verdict.differences]
    for verdict in () if points else claims:
        points += [(key, None, None) for key in verdict.claim if key not in ("units", "facts")]
        points += [(key, unit, None) for unit, values in verdict.claim.get("units", {}).items() for key in values]
    if not claims:
        keys = ("casualties", "officer", "morale", "rally", *(() if step.target else ("order",)))
        points = [*((key, None, None) for key in keys), *(("markers", each.id, None) for each in step.scenario.musters)]
    return points


def _rules_of_step(step: Step, claims: list[Verdict]) -> Iterator[str]:
    for point in _points(step, claims):
        if point[0] == "illegal" and isinstance(point[2], str):
            yield point[2]  # It was found not to be broken.
        settled = step.settled if point[0] in step.claimable else []
        for event in (event for event in (*step.events, *settled) if _decides(step, event, point)):
            if isinstance(event, ev.Ranged):
                yield from ["table.measure"] if event.measured == event.range and point[0] == "range" else []
            elif not (isinstance(event, ev.Tested) and event.throw.source == "assumed"):
                yield from ev.rules_of(event)
    undecided = not claims or any(verdict.verdict == "open" for verdict in claims)
    if step.waiting and step.waiting.need is None and undecided:
        yield f"{step.waiting.roll}.test"


def deciding_rules(focus: list[Step], claims: list[Verdict], departure: Finding | None) -> list[str]:
    unreached = not claims or any(verdict.step is None for verdict in claims)
    rules = [departure.refused.rule] if departure and departure.refused and unreached else []
    for step in focus:
        rules += _rules_of_step(step, [verdict for verdict in claims if verdict.step is step])
    return list(dict.fromkeys(rules))
