"""Where play stands: where it first left the rules, and what must be rolled next."""

from zalp.play.dice import Chance
from zalp.play.replay import Finding, Replay
from zalp.play.steps import Step
from zalp.rules.orders import Order
from zalp.scenario.model import Action, Turn


def first_departure(replay: Replay) -> Finding | None:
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


def rolls_due(replay: Replay) -> list[Step]:
    """The roll that the replay waits on, or else each compulsory rally that is still owed."""
    if replay.waiting or not replay.turns:
        return replay.steps[-1:]
    scenario, last = replay.scenario, replay.turns[-1]
    since = {muster.id: last.number for muster in scenario.musters if muster.side == last.side}
    since |= {each.refused.unit: each.turn.number for each in replay.neglected if each.refused}
    for step in replay.steps:
        if not step.refused and step.order.action != "adjust" and step.turn.number >= since.get(step.order.unit, 0):
            since.pop(step.order.unit, None)
    now = tuple(
        muster._replace(start=unit._replace(acted=False))
        for muster, unit in zip(scenario.musters, replay.state, strict=True)
    )
    due = []
    for muster in now:
        if muster.id in since and scenario.rules.status(muster.start.models, muster.start.markers) == "broken":
            rally = Action(Order(muster.id, "rally"), {}, (0, 0), 0)
            unrolled = Replay(
                scenario._replace(musters=now, turns=(Turn(0, last.id, muster.side, (rally,), {}, 0),)), Chance()
            )
            next(unrolled.play())
            due += unrolled.steps
    return due
