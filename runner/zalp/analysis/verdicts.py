"""Each party's claim against a replay."""

from typing import NamedTuple

from zalp.play.replay import Replay
from zalp.play.steps import Difference, Step
from zalp.rules.ruleset import Data
from zalp.scenario.model import Action

_NOTHING = {"hits": 0, "casualties": 0, "officer": "none", "morale": "none"}
"""To claim these of an action that never happened is to be right."""


class Verdict(NamedTuple):
    party: str
    action: Action
    claim: Data
    verdict: str
    """`upheld`, `overruled` or `open`."""
    step: Step | None
    """None if the replay never reached the action."""
    differences: tuple[Difference, ...] = ()
    on_own_facts: str | None = None
    """The verdict under the party's own version of the facts, if that differs from the file's."""
    hangs: bool = False
    """True if it is open until some fact has been checked."""

    @property
    def claimant(self) -> tuple[str, tuple[int, int]]:
        return self.party, self.action.position


def steps_by_action(replay: Replay) -> dict[tuple[int, int], Step]:
    return {step.action.position: step for step in replay.steps if step.action}


def _holds(difference: Difference) -> bool:
    """Whether a claim is right although it differs from the result."""
    if difference.key == "illegal":
        return bool(difference.stated and difference.ruled)
    return not difference.open and difference.ruled is None and _NOTHING.get(difference.key) == difference.stated


def _unknown(difference: Difference, step: Step, what_if: bool) -> bool:
    """Whether nothing was ruled that could bear a claim out or refute it."""
    if difference.ruled is None and difference.key in ("range", "cover") and "target" in step.written:
        return True
    # Under other facts the players would have rolled other dice.
    unplayed = step.untold or (what_if and step.refused is not None and step.refused.wrong_dice)
    return unplayed and (difference.ruled is None or difference.unit is not None)


def _weigh(party: str, action: Action, claim: Data, step: Step | None, what_if: bool) -> Verdict:
    if step is None:
        return Verdict(party, action, claim, "open", None)
    differences = tuple(
        each._replace(open=each.open or _unknown(each, step, what_if))
        for each in step.differences(claim)
        if not _holds(each)
    )
    verdict = "upheld" if not differences else "open" if all(each.open for each in differences) else "overruled"
    return Verdict(party, action, claim, verdict, step, differences)


def verdicts(replay: Replay, what_if: bool = False) -> list[Verdict]:
    steps = steps_by_action(replay)
    return [
        _weigh(party, action, claim, steps.get(action.position), what_if)
        for action in replay.scenario.actions()
        for party, claim in action.data.get("claims", {}).items()
    ]
