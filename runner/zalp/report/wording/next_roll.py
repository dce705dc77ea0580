"""The roll that is due."""

from zalp.play.steps import Step
from zalp.report.wording.names import Names
from zalp.report.wording.working import chance
from zalp.rules import events as ev
from zalp.rules.dice import PASS, TEST_DICE, TEST_SCORES
from zalp.rules.vocabulary import Roll


def roll_due(names: Names, step: Step, with_key: bool = True) -> str:
    """Who rolls what, needing what, at what odds."""
    ask = step.waiting
    if ask is None:
        return ""
    facts = {"unit": names.unit(ask.unit), "key": ask.key if with_key else "", "roll": ask.roll}
    if ask.roll is Roll.TABLE:
        return names.phrases.say("report.due.table", **facts, name=names.rule(step.events_of(ev.Phase)[-1].rule))
    if ask.need is not None:
        plan = step.events_of(ev.Prepared, ask.unit)[-1]
        facts |= {"target": names.unit(plan.target)}
        return names.phrases.say(
            "report.due.hits",
            **facts,
            dice=ask.dice,
            need=ask.need,
            per_model=plan.hits_per_model,
            share=chance(ask, 1),
        )
    least = next((score for score in TEST_SCORES[TEST_DICE:] if ask.outcomes[score] == PASS), None)
    return names.phrases.say("report.due.test", **facts, least=least, share=chance(ask, PASS))
