"""Which rules decided a dispute, so that the sheet can warn when one of them isn't the book's."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from zalp.analysis.verdicts import Verdict, Weighed
from zalp.play.replay import Finding
from zalp.play.steps import Step
from zalp.rules import events as ev
from zalp.rules.special import ALLOW
from zalp.rules.vocabulary import Cover, EndKey, Figure, Key, Outcome, Roll, Source, Status, UnitKey
from zalp.scenario.model import Bounds, Value

_LOSSES = (Key.HITS_PER_MODEL, Key.CASUALTIES, UnitKey.MODELS)
_DISORDER = (UnitKey.MARKERS, UnitKey.STATUS)
_FIGURES_DECIDE: dict[str, tuple[str, ...]] = dict.fromkeys(
    (Figure.SPEED, Figure.RANGE, Figure.OVER, ALLOW), (Key.ILLEGAL,)
)
_FIGURES_DECIDE |= dict.fromkeys(
    (Figure.DICE, Figure.FIGHT_DICE, Figure.ACCURACY, Figure.FIGHTING),
    (Key.ILLEGAL, Key.DICE, Key.NEED, Key.HITS, *_LOSSES[1:]),
)
"""A special rule that is a term of a sum is cited with that sum instead."""


class _Point(NamedTuple):
    """A part of a result that is at issue."""

    key: Key | UnitKey | EndKey
    unit: str | None = None
    refuted: Value | Bounds | None = None
    """What was wrongly claimed for it."""

    def is_in(self, result: tuple[object, ...]) -> bool:
        return self.unit is None and getattr(result, self.key) is not None


def _refuted_untested(step: Step, point: _Point) -> bool:
    """Whether a unit already had more markers than were claimed, before its morale was tested."""
    key, unit, claimed = point
    if unit is None or key not in _DISORDER or claimed is None:
        return False
    halved = [event for event in step.events_of(ev.Marked, unit) if event.rule == "disorder.permanent"]
    least = step.state_of(unit, step.before).markers + len(halved)
    return claimed < least if isinstance(claimed, int) else claimed == Status.STEADY and least > 0


def _decides(step: Step, event: ev.Event, point: _Point) -> bool:
    """Whether a part of a result comes from this event."""
    key, unit, _ = point
    match event:
        case ev.Refused() | ev.Tested(test=Roll.ORDER, outcome=Outcome.FAIL):
            return point.is_in(step.outcome) or not point.is_in(step.claimable)
        case ev.Tested(test=Roll.MORALE) | ev.Marked(rule="morale.test") if _refuted_untested(step, point):
            return False
        case ev.Tested(test=Roll.MORALE) if unit:
            return event.unit == unit and key in (*_DISORDER, UnitKey.MORALE, UnitKey.RETREATED)
        case ev.Tested():
            own = key.value == event.test.value or (key is Key.TOTAL and event.test is Roll.RALLY)
            return own and unit in (None, event.unit)
        case ev.Marked():
            return event.unit == unit and key in _DISORDER
        case ev.Retreated():
            return event.unit == unit and key is UnitKey.RETREATED
        case ev.Covered(why="none", measured=None):
            return key is Key.COVER
        case ev.Covered() | ev.Ranged():
            return key in (Key.COVER, Key.RANGE, *_LOSSES)
        case ev.Prepared():
            return key in (Key.DICE, Key.NEED, Key.HITS, *_LOSSES)
        case ev.Felled():
            return key in _LOSSES
        case ev.Applied():
            return key in _FIGURES_DECIDE.get(event.figure, ())
        case ev.Phase() | ev.Removed():
            return event.unit == unit and event.rule != "fire.removal"
        case ev.Assumed() | ev.Struck() | ev.Tabled() | ev.OfficerLost() | ev.Alarmed():
            return False
        case ev.Moved() | ev.Crossed() | ev.Reformed() | ev.Adjusted():
            return False
        case _:
            assert_never(event)


def _points(step: Step, claims: list[Weighed]) -> list[_Point]:
    """What is disputed; failing that, what is claimed; failing that, whatever the action came to."""
    if not claims:
        keys = (Key.CASUALTIES, Key.OFFICER, Key.MORALE, Key.RALLY, *(() if step.target else (Key.ORDER,)))
        return [*map(_Point, keys), *(_Point(UnitKey.MARKERS, muster.id) for muster in step.scenario.musters)]
    disputed = [_Point(*each.statement) for claim in claims for each in claim.differences]
    return disputed or [_Point(key, unit) for claim in claims for key, unit, _ in claim.claim.statements]


def _rules_of_step(step: Step, claims: list[Weighed]) -> Iterator[str]:
    for point in _points(step, claims):
        if point.key is Key.ILLEGAL and isinstance(point.refuted, str):
            yield point.refuted  # It was found not to be broken.
        settled = step.settled if point.is_in(step.claimable) else []
        for event in (event for event in (*step.events, *settled) if _decides(step, event, point)):
            if isinstance(event, ev.Ranged):
                yield from ["table.measure"] if event.measured == event.range and point.key is Key.RANGE else []
            elif not (isinstance(event, ev.Tested) and event.throw.source is Source.ASSUMED):
                yield from ev.rules_of(event)
    undecided = not claims or any(claim.verdict is Verdict.OPEN for claim in claims)
    if step.waiting and f"{step.waiting.roll}.test" in step.scenario.rules.sources and undecided:
        yield f"{step.waiting.roll}.test"


def decisive_rules(focus: list[Step], claims: list[Weighed], departure: Finding | None) -> list[str]:
    unreached = not claims or any(claim.step is None for claim in claims)
    rules = [departure.refused.rule] if departure and departure.refused and unreached else []
    for step in focus:
        rules += _rules_of_step(step, [claim for claim in claims if claim.step is step])
    return list(dict.fromkeys(rules))


def chief_rule(step: Step, claims: list[Weighed]) -> str | None:
    """The one rule that a dispute is about: the one broken, or else the least routine of those that decide it."""
    if broken := step.refused or next(iter(step.slips), None):
        return broken.rule
    rules = step.scenario.rules
    decisive = list(dict.fromkeys(_rules_of_step(step, claims)))
    if step.waiting and f"{step.waiting.roll}.test" in decisive:
        return f"{step.waiting.roll}.test"
    point = _points(step, claims)[0]
    if point.key is Key.ILLEGAL and isinstance(point.refuted, str):
        return point.refuted
    events = [event for event in step.events if _decides(step, event, point)]
    notable = [rule for rule in decisive if rule in rules.special]
    notable += [each.rule for each in events[::-1] if isinstance(each, ev.Covered) and each.why not in tuple(Cover)]
    notable += [each.rule for each in events if isinstance(each, ev.Marked)]
    acted = [event for event in step.events if event.unit == step.order.unit and not isinstance(event, ev.Assumed)]
    return next(iter([*notable, *(event.rule for event in (events or acted)[-1:])]), None)
