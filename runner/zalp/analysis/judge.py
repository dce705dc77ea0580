"""The ruling on a dispute, and how firm it is."""

from itertools import pairwise, zip_longest
from typing import NamedTuple

from zalp.analysis import what_if
from zalp.analysis.deciding import deciding_supplements
from zalp.analysis.standing import first_departure, rolls_due
from zalp.analysis.verdicts import Verdict, verdicts
from zalp.analysis.what_if import Doubt
from zalp.play.record import record
from zalp.play.replay import Finding, Replay
from zalp.play.steps import Step, unit_result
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
    due: list[Step]
    """Each waits on a roll that must be made next."""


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
    claims, departure = verdicts(replay), first_departure(replay)
    focus = list(dict.fromkeys(verdict.step for verdict in claims if verdict.step))
    if not focus and not (departure and departure.step is None):
        focus = [departure.step] if departure and departure.step else replay.steps[-1:]
    others = [step for step in reversed(replay.steps) if step not in focus]
    doubts = [*what_if.reading_doubts(replay), *what_if.fact_doubts(replay)]
    doubts += what_if.assumption_doubts(replay, focus + others)
    most = min(MOST_WHAT_IFS, max(_FEWEST_WHAT_IFS, _REPLAYED_ACTIONS // max(1, len(replay.steps))))
    found = _distinct([each for doubt in doubts[:most] if (each := _alternative(doubt, replay, claims))])
    supplements = deciding_supplements(replay, focus, claims, departure)
    untested = doubts[most:]
    claims = [_with_own_facts(verdict, doubts[:most], found) for verdict in claims]
    for index, verdict in enumerate(claims):
        if any(doubt.party == verdict.party and doubt.action is verdict.action for doubt in untested):
            claims[index] = verdict._replace(verdict="open", on_own_facts="open")
    return Ruling(replay, focus, claims, departure, supplements, found, len(untested), rolls_due(replay))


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
