"""Where play first left the rules."""

from zalp.play.replay import Fault, Finding, Replay
from zalp.play.steps import Step


def first_departure(replay: Replay) -> Finding | None:
    """Unlike the replay's findings, this counts what the script expected to be illegal."""
    by_step: dict[Step | None, Finding] = {finding.step: finding for finding in reversed(replay.findings)}
    for turn, steps in replay.by_turn():
        for step in steps:
            if step.slips:
                return Finding(Fault.ILLEGAL, turn, step, step.slips[0])
            if step.refused and (not replay.scenario.adaptive or step.claims):
                return Finding(Fault.ILLEGAL, turn, step, step.refused)
            if step.waiting and (step.dice.unused() or step.scripted is not replay.scenario.actions()[-1]):
                return Finding(Fault.MISSING_ROLL, turn, step, roll=step.waiting.key)
            if step in by_step and by_step[step].kind is not Fault.MISSING_ROLL:
                return by_step[step]
        for finding in replay.neglected:
            if finding.turn is turn:
                return finding
    return None
