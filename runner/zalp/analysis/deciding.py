"""Which rules decided a dispute, so that the sheet can warn when one of them is ours."""

from collections.abc import Iterator

from zalp.analysis.verdicts import Verdict
from zalp.play.replay import Finding, Replay
from zalp.play.steps import Step
from zalp.rules import events as ev


def _deciding_events(step: Step, key: str, unit: str | None) -> Iterator[ev.Event]:
    """The events that one key of a result comes from."""
    for event in step.events:
        match event:
            case ev.Refused() | ev.Tested(test="order", outcome="fail"):
                decides = True
            case ev.Tested(test="morale") if unit:
                decides = event.unit == unit and key in ("markers", "status", "morale", "retreated")
            case ev.Tested():
                decides = key in (event.test, "total" if event.test == "rally" else None)
                decides = decides and (unit in (None, event.unit))
            case ev.Marked():
                decides = event.unit == unit and key in ("markers", "status")
            case ev.Retreated():
                decides = event.unit == unit and key == "retreated"
            case ev.Covered() | ev.Ranged():
                decides = key in ("cover", "range", "hits_per_model", "casualties", "models")
            case ev.Prepared():
                decides = key in ("dice", "need", "hits", "hits_per_model", "casualties", "models")
            case _:
                decides = False
        if decides:
            yield event


def _deciding_rules(step: Step, claims: list[Verdict]) -> Iterator[str]:
    disputed = [(each.key, each.unit) for verdict in claims for each in verdict.differences]
    for verdict in () if disputed else claims:
        disputed += [(key, None) for key in verdict.claim]
        disputed += [(key, unit) for unit, values in verdict.claim.get("units", {}).items() for key in values]
    if not claims:
        disputed = [(key, None) for key in ("casualties", "officer", "morale", "rally")]
        disputed += [("markers", unit) for unit in step.scenario.data["units"]]
        disputed += [] if step.target else [("order", None)]
    for key, unit in disputed:
        for event in _deciding_events(step, key, unit):
            if isinstance(event, ev.Ranged):
                yield from ["table.measure"] if event.measured == event.range and key == "range" else []
            elif not (isinstance(event, ev.Tested) and event.throw.source == "assumed"):
                yield from ev.rules_of(event)
    undecided = not claims or any(verdict.verdict == "open" for verdict in claims)
    if step.waiting and step.waiting.need is None and undecided:
        yield f"{step.waiting.roll}.test"


def deciding_supplements(
    replay: Replay, focus: list[Step], claims: list[Verdict], departure: Finding | None
) -> list[str]:
    later = departure and departure.step and focus and departure.step.number > focus[-1].number
    rules = [departure.refused.rule] if departure and departure.refused and not later else []
    for step in focus:
        rules += _deciding_rules(step, [verdict for verdict in claims if verdict.step is step])
    return [rule for rule in dict.fromkeys(rules) if replay.scenario.rules.basis(rule) == "supplement"]
