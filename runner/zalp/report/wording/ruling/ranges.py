"""The distances at which a ruling turns."""

from typing import NamedTuple

from zalp.play.steps import Step
from zalp.rules import events as ev
from zalp.rules.conditions import ENDLESS, Fact
from zalp.rules.measures import hundredths, plain
from zalp.rules.special import asked_about
from zalp.rules.vocabulary import Roll

_MARGIN = 0.5
"""How many of the book's inches two careful measurements may differ by."""


class Boundary(NamedTuple):
    kind: str
    """`short`, `limit`, `special` or `rival`."""
    at: float
    """The greatest distance on its near side."""


def range_of(step: Step) -> float | None:
    """None unless the action had a range, and that was given as a distance or measured."""
    if step.scripted and isinstance(step.scripted.keys.get("range"), str):
        return None
    facts = step.refused.facts if step.refused else {}
    found = facts.get("distance") if step.refused and step.refused.why == "out-of-reach" else step.claimable.range
    return found if isinstance(found, int | float) else None


def boundaries(step: Step) -> list[Boundary]:
    refused, rules = step.refused, step.scenario.rules
    if refused and not refused.wrong_dice:
        if refused.why in ("far", "out-of-reach", "rival"):
            key = "rival" if refused.why == "rival" else "limit"
            return [Boundary(key, refused.facts["rival_range" if key == "rival" else key])]
        if refused.rule not in rules.special:
            return []
    ranged = [each for each in (*step.events, *step.settled) if isinstance(each, ev.Ranged)]
    found = [Boundary("limit", each.limit) for each in ranged if each.unit == step.order.unit][:1]
    if Roll.FIRE in step.order.action.settles:
        found.append(Boundary("short", plain(rules.numbers.short_range)))
    edges = [edge for span in asked_about(rules, Fact.RANGE) for edge in (span.start, span.stop)]
    found += [Boundary("special", plain(edge - 1)) for edge in edges if 0 < edge < ENDLESS]
    return list({each.at: each for each in reversed(found)}.values())


def close_call(step: Step) -> Boundary | None:
    """The boundary that a slip of the tape could put the range on the other side of."""
    if (distance := range_of(step)) is None:
        return None
    nearest = min(boundaries(step), key=lambda each: abs(each.at - distance), default=None)
    return nearest if nearest and hundredths(abs(nearest.at - distance)) <= _MARGIN * step.scenario.rules.inch else None


def only_between(step: Step, other: Step) -> float | None:
    """The one boundary that lies between two ranges for the same action, if there is just one."""
    if (first := range_of(step)) is None or (second := range_of(other)) is None:
        return None
    near, far = sorted((first, second))
    between = {each.at for each in (*boundaries(step), *boundaries(other)) if near <= each.at < far}
    return between.pop() if len(between) == 1 else None
