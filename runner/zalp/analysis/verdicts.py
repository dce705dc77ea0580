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


def steps_by_action(replay: Replay) -> dict[tuple[int, int], Step]:
    return {step.action.position: step for step in replay.steps if step.action}


def _weigh(party: str, action: Action, claim: Data, step: Step | None) -> Verdict:
    if step is None:
        return Verdict(party, action, claim, "open", None)
    differences = tuple(
        each
        for each in step.differences(claim)
        if each.open or each.ruled is not None or _NOTHING.get(each.key) != each.stated
    )
    verdict = "upheld" if not differences else "open" if all(each.open for each in differences) else "overruled"
    return Verdict(party, action, claim, verdict, step, differences)


def verdicts(replay: Replay) -> list[Verdict]:
    steps = steps_by_action(replay)
    return [
        _weigh(party, action, claim, steps.get(action.position))
        for action in replay.scenario.actions()
        for party, claim in action.data.get("claims", {}).items()
    ]
