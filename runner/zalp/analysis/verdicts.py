"""Each party's claim against a replay."""

from enum import StrEnum
from typing import NamedTuple

from zalp.play.replay import Replay
from zalp.play.steps import Difference, Step
from zalp.rules.measures import hundredths
from zalp.rules.vocabulary import Band, Key, Outcome
from zalp.scenario.model import Claim, Position, ScriptedAction, Value

_NOTHING: dict[str, Value] = {Key.HITS: 0, Key.CASUALTIES: 0, Key.OFFICER: Outcome.NONE, Key.MORALE: Outcome.NONE}
"""To claim these of an action that never happened is to be right."""


class Verdict(StrEnum):
    """From the worst for a claim to the best."""

    OVERRULED = "overruled"
    OPEN = "open"
    UPHELD = "upheld"


class Weighed(NamedTuple):
    """A claim with its verdict."""

    claim: Claim
    scripted: ScriptedAction
    verdict: Verdict
    step: Step | None
    """None if the replay never reached the action."""
    differences: tuple[Difference, ...] = ()
    on_own_facts: Verdict | None = None
    """The verdict under the party's own version of the facts, if that differs from the file's."""
    as_written: Verdict | None = None
    """The verdict on the file's facts, before any doubt about them left it open."""

    @property
    def party(self) -> str:
        return self.claim.party

    @property
    def claimant(self) -> tuple[str, Position]:
        return self.party, self.scripted.position


def _in_band(band: object, distance: object, step: Step) -> bool:
    if band not in tuple(Band) or not isinstance(distance, int | float):
        return False
    return (hundredths(distance) <= step.scenario.rules.numbers.short_range) == (band == Band.SHORT)


def _holds(difference: Difference, step: Step) -> bool:
    """Whether a claim is right although it differs from the result."""
    key, _, value = difference.statement
    if key is Key.ILLEGAL:
        return bool(value and difference.ruled)
    if key is Key.RANGE and _in_band(value, difference.ruled, step):
        return True
    return not difference.open and difference.ruled is None and _NOTHING.get(key) == value


def _unknown(difference: Difference, step: Step, what_if: bool) -> bool:
    """Whether nothing was ruled that could bear a claim out or refute it."""
    key, unit, value = difference.statement
    if key is Key.RANGE and _in_band(difference.ruled, value, step):
        return True
    if difference.ruled is None and key in (Key.RANGE, Key.COVER) and step.scripted and step.scripted.order.targeting:
        return True
    # Under other facts the players would have rolled other dice.
    unplayed = step.untold or (what_if and step.refused is not None and step.refused.wrong_dice)
    return unplayed and (difference.ruled is None or unit is not None)


def _weigh(claim: Claim, scripted: ScriptedAction, step: Step | None, what_if: bool) -> Weighed:
    if step is None:
        return Weighed(claim, scripted, Verdict.OPEN, None)
    differences = tuple(
        each._replace(open=each.open or _unknown(each, step, what_if))
        for each in step.differences(claim.statements)
        if not _holds(each, step)
    )
    refuted = not all(each.open for each in differences)
    verdict = Verdict.OVERRULED if refuted else Verdict.OPEN if differences else Verdict.UPHELD
    return Weighed(claim, scripted, verdict, step, differences)


def weigh_claims(replay: Replay, what_if: bool = False) -> list[Weighed]:
    steps = {step.position: step for step in replay.steps if step.scripted}
    return [
        _weigh(claim, scripted, steps.get(scripted.position), what_if)
        for scripted in replay.scenario.actions()
        for claim in scripted.claims
    ]
