"""The ruling on a dispute, and how firm it is."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from zalp.analysis import what_if
from zalp.analysis.verdicts import Verdict, verdicts
from zalp.analysis.what_if import Doubt
from zalp.play.record import record
from zalp.play.replay import Finding, Replay
from zalp.play.steps import Step, unit_result
from zalp.rules import events as ev
from zalp.rules.ruleset import Data

MOST_WHAT_IFS = 60
"""Each is a whole replay. Readings and disputed facts come first, then assumptions from the latest back."""
_REPLAYED_ACTIONS = 8000
_FEWEST_WHAT_IFS = 12


class Alternative(NamedTuple):
    doubt: Doubt
    replay: Replay
    step: Step | None
    """The first that goes differently."""
    verdicts: list[Verdict]
    """Those that change."""


class Ruling(NamedTuple):
    replay: Replay
    focus: list[Step]
    """The actions in dispute."""
    verdicts: list[Verdict]
    departure: Finding | None
    """The first point where play left the rules."""
    supplements: list[str]
    """The rules of ours that decided the matter."""
    turns_on: list[Alternative]
    untested: int


def _departure(replay: Replay) -> Finding | None:
    """Unlike the replay's findings, this counts what the script expected to be illegal."""
    by_step: dict[Step | None, Finding] = {finding.step: finding for finding in reversed(replay.findings)}
    for turn, steps in replay.by_turn():
        for step in steps:
            if step.refused and (not replay.scenario.adaptive or "claims" in step.written):
                return Finding("illegal", turn, step, step.refused)
            if step.waiting and (step.dice.unused() or step.action is not replay.scenario.actions()[-1]):
                return Finding("missing-roll", turn, step, roll=step.waiting.key)
            if step in by_step and by_step[step].kind != "missing-roll":
                return by_step[step]
        for finding in replay.neglected:
            if finding.turn is turn:
                return finding
    return None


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


def _supplements(replay: Replay, focus: list[Step], claims: list[Verdict], departure: Finding | None) -> list[str]:
    rules = [departure.refused.rule] if departure and departure.refused else []
    for step in focus:
        rules += _deciding_rules(step, [verdict for verdict in claims if verdict.step is step])
    return [rule for rule in dict.fromkeys(rules) if replay.scenario.rules.basis(rule) == "supplement"]


def _alternative(doubt: Doubt, replay: Replay, claims: list[Verdict]) -> Alternative | None:
    other = what_if.replay_with(doubt, replay)
    changed = [new for old, new in zip(claims, verdicts(other), strict=True) if old.verdict != new.verdict]
    for old, new in zip_longest(replay.steps, other.steps):
        if old is None or new is None or what_if.outcome_of(old) != what_if.outcome_of(new):
            return Alternative(doubt, other, new, changed)
    return Alternative(doubt, other, changed[0].step, changed) if changed else None


def _distinct(found: list[Alternative]) -> list[Alternative]:
    """Hard cover is worth a line of its own only where it differs from light."""

    def repeats(first: Alternative, second: Alternative) -> bool:
        same = first.doubt.id == second.doubt.id == "cover" and first.doubt.action is second.doubt.action
        same = same and first.doubt.kind == second.doubt.kind == "assumed"
        outcomes = ([what_if.outcome_of(step) for step in each.replay.steps] for each in (first, second))
        return same and next(outcomes) == next(outcomes)

    return found[:1] + [second for first, second in pairwise(found) if not repeats(first, second)]


def _with_own_facts(verdict: Verdict, doubts: list[Doubt], found: list[Alternative]) -> Verdict:
    """Zalp can't measure the table again, so a claim that only its facts would uphold stays open."""

    def is_theirs(doubt: Doubt) -> bool:
        return doubt.party == verdict.party and doubt.action is verdict.action

    if not any(map(is_theirs, doubts)):
        return verdict
    changed = (new for each in found if is_theirs(each.doubt) for new in each.verdicts)
    own = next(
        (
            new.verdict
            for new in changed
            if (new.party, new.action.position) == (verdict.party, verdict.action.position)
        ),
        verdict.verdict,
    )
    only_facts = verdict.claim.keys() == {"facts"}
    unsettled = only_facts or (verdict.verdict == "overruled" and own != "overruled")
    return verdict._replace(verdict="open" if unsettled else verdict.verdict, on_own_facts=own)


def judge(replay: Replay) -> Ruling:
    claims, departure = verdicts(replay), _departure(replay)
    focus = list(dict.fromkeys(verdict.step for verdict in claims if verdict.step))
    if not focus and not (departure and departure.step is None):
        focus = [departure.step] if departure and departure.step else replay.steps[-1:]
    others = [step for step in reversed(replay.steps) if step not in focus]
    doubts = [*what_if.reading_doubts(replay), *what_if.fact_doubts(replay)]
    doubts += what_if.assumption_doubts(replay, focus + others)
    most = min(MOST_WHAT_IFS, max(_FEWEST_WHAT_IFS, _REPLAYED_ACTIONS // max(1, len(replay.steps))))
    found = _distinct([each for doubt in doubts[:most] if (each := _alternative(doubt, replay, claims))])
    supplements = _supplements(replay, focus, claims, departure)
    untested = doubts[most:]
    claims = [_with_own_facts(verdict, doubts[:most], found) for verdict in claims]
    for index, verdict in enumerate(claims):
        if any(doubt.party == verdict.party and doubt.action is verdict.action for doubt in untested):
            claims[index] = verdict._replace(verdict="open", on_own_facts="open")
    return Ruling(replay, focus, claims, departure, supplements, found, len(untested))


def _alternative_data(alternative: Alternative) -> Data:
    doubt, other = alternative.doubt, alternative.replay
    about = {"unit": doubt.unit, "other": doubt.other, "party": doubt.party}
    data = {"id": doubt.id, "kind": doubt.kind, "value": doubt.value} | {k: v for k, v in about.items() if v}
    units = zip(other.scenario.musters, other.state, strict=True)
    data |= {"status": other.status, "units": {m.id: unit_result(unit, other.scenario.rules) for m, unit in units}}
    if alternative.step:
        data |= {"step": alternative.step.number, "result": alternative.step.outcome}
    return data | ({"needs_roll": other.waiting.key} if other.waiting else {})


def ruling_record(ruling: Ruling) -> Data:
    claims = [
        {"party": each.party, "verdict": each.verdict, "step": each.step and each.step.number}
        | ({"on_own_facts": each.on_own_facts} if each.on_own_facts else {})
        for each in ruling.verdicts
    ]
    return record(ruling.replay) | {"claims": claims, "turns_on": [_alternative_data(each) for each in ruling.turns_on]}
