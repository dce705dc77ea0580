"""The ruling on a dispute, and how firm it is."""

from itertools import pairwise, zip_longest
from typing import NamedTuple

from zalp.analysis.decisive_rules import decisive_rules
from zalp.analysis.departure import first_departure
from zalp.analysis.doubts import Doubt, Ground
from zalp.analysis.rolls_due import rolls_due
from zalp.analysis.verdicts import Verdict, Weighed, weigh_claims
from zalp.analysis.what_if import Search, WhatIf, outcome_of
from zalp.play.record import record
from zalp.play.replay import Finding, Replay
from zalp.play.results import UnitResult, as_data
from zalp.play.steps import Step
from zalp.rules.ruleset import Data

_STRENGTH = {verdict: rank for rank, verdict in enumerate(Verdict)}


class Alternative(NamedTuple):
    doubts: tuple[Doubt, ...]
    replay: Replay
    step: Step | None
    """The first that goes differently."""
    claims: list[Weighed]
    """Those that change."""
    rescued: frozenset[object]
    """The claims that fare better, each with its new verdict."""
    contested: bool = False
    """True if its facts have to be checked before anyone is right."""

    def includes(self, other: "Alternative") -> bool:
        mine = [(doubt.question, doubt.value) for doubt in self.doubts]
        return all((doubt.question, doubt.value) in mine for doubt in other.doubts)


class Ruling(NamedTuple):
    replay: Replay
    focus: list[Step]
    """The actions in dispute."""
    claims: list[Weighed]
    departure: Finding | None
    """The first point where play left the rules."""
    decisive: list[str]
    """The rules that decided the matter."""
    to_check: list[Doubt]
    """The facts on which some verdict hangs."""
    turns_on: list[Alternative]
    untested: int
    due: list[Step]
    """Each waits on a roll that must be made next."""


def _alternative(what_if: WhatIf, replay: Replay, claims: list[Weighed]) -> Alternative | None:
    pairs = zip(claims, weigh_claims(what_if.replay, what_if=True), strict=True)
    changes = [(old, new) for old, new in pairs if old.verdict != new.verdict]
    changed = [new for _, new in changes]
    rescued = frozenset(
        (new.claimant, new.verdict)
        for old, new in changes
        if new.step and _STRENGTH[new.verdict] > _STRENGTH[old.verdict]
    )
    for old, new in zip_longest(replay.steps, what_if.replay.steps):
        if old is None or new is None or outcome_of(old) != outcome_of(new):
            return Alternative(*what_if, new, changed, rescued)
    return Alternative(*what_if, changed[0].step, changed, rescued) if changed else None


def _least(search: Search, claims: list[Weighed]) -> list[Alternative]:
    """What changes the outcome. A combination counts only where it does something that its parts don't."""
    found: list[Alternative] = []
    for what_if in search:
        if each := _alternative(what_if, search.original, claims):
            parts = [part for part in found if each.includes(part)]
            if not parts or each.rescued.difference(*(part.rescued for part in parts)):
                found.append(each)
    return found


def _distinct(found: list[Alternative]) -> list[Alternative]:
    """Hard cover is worth a line of its own only where it differs from light."""

    def gist(each: Alternative) -> object:
        return [doubt.question for doubt in each.doubts], each.rescued, list(map(outcome_of, each.replay.steps))

    return found[:1] + [second for first, second in pairwise(found) if gist(first) != gist(second)]


def _is_contested(each: Alternative, claims: list[Weighed]) -> bool:
    """Whether facts that the judge can check would help a claim, or are all that a party claims."""
    disputed = any(claim.claim.only_facts and each.doubts[0].claimant == claim.claimant for claim in claims)
    checkable = all(doubt.kind is not Ground.READING for doubt in each.doubts)
    return checkable and bool(each.rescued or disputed)


def _final(claim: Weighed, search: Search, found: list[Alternative], contested: list[Alternative]) -> Weighed:
    """Zalp can't measure the table again, so a verdict that hangs on a fact in doubt stays open."""

    def theirs(doubts: tuple[Doubt, ...]) -> bool:
        return len(doubts) == 1 and doubts[0].claimant == claim.claimant

    def under(alternatives: list[Alternative]) -> list[Verdict]:
        return [new.verdict for each in alternatives for new in each.claims if new.claimant == claim.claimant]

    hangs, own = bool(under(contested)), None
    if any(map(theirs, search.untested)):
        hangs, own = True, Verdict.OPEN
    elif any(theirs((doubt,)) for doubt in search.parties):
        own = next(iter(under([each for each in found if theirs(each.doubts)])), claim.verdict)
        hangs = hangs or claim.claim.only_facts
    return claim._replace(verdict=Verdict.OPEN if hangs else claim.verdict, on_own_facts=own, as_written=claim.verdict)


def judge(replay: Replay) -> Ruling:
    claims, departure = weigh_claims(replay), first_departure(replay)
    focus = list(dict.fromkeys(claim.step for claim in claims if claim.step))
    focus = focus or [step for step in replay.steps if step.scripted and step.scripted.decision]
    if not focus and not (departure and departure.step is None):
        focus = [departure.step] if departure and departure.step else replay.steps[-1:]
    search = Search(replay, focus)
    found = [each._replace(contested=_is_contested(each, claims)) for each in _least(search, claims)]
    contested = [each for each in found if each.contested]
    return Ruling(
        replay,
        focus,
        [_final(claim, search, found, contested) for claim in claims],
        departure,
        decisive_rules(focus, claims, departure),
        list({doubt.question: doubt for each in contested for doubt in each.doubts}.values()),
        _distinct(found),
        len(search.untested),
        rolls_due(replay),
    )


def _doubt_data(doubt: Doubt) -> Data:
    about = {"unit": doubt.unit, "other": doubt.other, "party": doubt.party}
    return {"id": doubt.id, "kind": doubt.kind, "value": doubt.value} | {k: v for k, v in about.items() if v}


def _alternative_data(alternative: Alternative) -> Data:
    other = alternative.replay
    data, *rest = map(_doubt_data, alternative.doubts)
    data |= {"with": rest} if rest else {}
    units = zip(other.scenario.musters, other.state, strict=True)
    data |= {
        "status": other.status,
        "units": {m.id: as_data(UnitResult.of(unit, other.scenario.rules)) for m, unit in units},
    }
    if alternative.step:
        data |= {"step": alternative.step.number, "result": as_data(alternative.step.outcome)}
    return data | ({"needs_roll": other.waiting.key} if other.waiting else {})


def ruling_record(ruling: Ruling) -> Data:
    claims = [
        {"party": each.party, "verdict": each.verdict, "step": each.step and each.step.number}
        | ({"on_own_facts": each.on_own_facts} if each.on_own_facts else {})
        for each in ruling.claims
    ]
    return record(ruling.replay) | {"claims": claims, "turns_on": [_alternative_data(each) for each in ruling.turns_on]}
