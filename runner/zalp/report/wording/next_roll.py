"""The roll that is due."""

from typing import Any

from zalp.play.steps import Step
from zalp.report.wording.names import Names
from zalp.report.wording.working import chance
from zalp.rules import events as ev
from zalp.rules.dice import PASS, TEST_DICE, TEST_SCORES
from zalp.rules.vocabulary import Roll


def needs(names: Names, step: Step) -> tuple[str, dict[str, Any]]:
    """The kind of roll that a step waits on, and for a phrase: who rolls what, needing what, at what odds."""
    ask = step.waiting
    assert ask
    facts = {"unit": names.unit(ask.unit), "roll": ask.roll}
    if ask.roll is Roll.TABLE:
        return "table", facts | {"name": names.rule(step.events_of(ev.Phase)[-1].rule)}
    if ask.need is not None:
        plan = step.events_of(ev.Prepared, ask.unit)[-1]
        aim = {"dice": ask.dice, "need": ask.need, "per_model": plan.hits_per_model, "share": chance(ask, 1)}
        return "hits", facts | aim | {"target": names.unit(plan.target)}
    least = next((score for score in TEST_SCORES[TEST_DICE:] if ask.outcomes[score] == PASS), None)
    return "test", facts | {"least": least, "share": chance(ask, PASS)}


def roll_due(names: Names, step: Step, with_key: bool = True) -> str:
    if step.waiting is None:
        return ""
    kind, facts = needs(names, step)
    return names.phrases.say(f"report.due.{kind}", **facts, key=step.waiting.key if with_key else "")
