"""The rolls of a ruling: those made, those only reported, those that a seed gave, and the one that is due."""

from collections.abc import Iterator

from zalp.play.dice import roll_name, turn_prefix
from zalp.play.steps import Step
from zalp.report.wording.names import Names
from zalp.report.wording.next_roll import needs
from zalp.report.wording.ruling.statements import is_claimed
from zalp.report.wording.working import plan_against, term_list, worded
from zalp.rules import events as ev
from zalp.rules.vocabulary import Assumption, Key, Outcome, Roll, Source


def to_roll(names: Names, step: Step) -> str:
    kind, facts = needs(names, step)
    return names.phrases.say(f"sheet.roll.{kind}", **facts)


def _aim(names: Names, step: Step, plan: ev.Prepared, hits: int | None) -> str:
    told = plan.unit == step.order.unit and is_claimed(step, Key.HITS_PER_MODEL)
    return names.phrases.say(
        "sheet.sum.hits",
        unit=names.unit(plan.unit) if len(step.events_of(ev.Prepared)) > 1 or plan.unit != step.order.unit else None,
        dice=plan.dice,
        skill=plan.skill,
        terms=worded(names, "aim", plan.terms),
        need=plan.need,
        hits=hits,
        per_model=None if told and len(plan.costs) > 1 else plan.hits_per_model,
        costs=worded(names, "cost", plan.costs) if len(plan.costs) > 1 else [],
    )


def _test(names: Names, step: Step, event: ev.Tested) -> str:
    throw, usual = event.throw, step.order.unit if event.test in (Roll.ORDER, Roll.RALLY) else step.target
    alone = sum(each.test is event.test for each in step.events_of(ev.Tested)) == 1
    return names.phrases.say(
        "sheet.sum.test",
        label=names.phrases.say(f"working.label.{event.test}"),
        unit=None if alone and event.unit == (usual or step.order.unit) else names.unit(event.unit),
        rolled="+".join(map(str, throw.faces or [throw.score])),
        terms=term_list(names, step, event),
        total=event.total,
        needs=event.needs,
    )


def sums(names: Names, step: Step) -> Iterator[str]:
    """The arithmetic of each roll whose dice are known. A passed order is only among the facts."""
    for phase in step.phases:
        for event in phase.events:
            if isinstance(event, ev.Struck) and event.throw.score is not None:
                yield _aim(names, step, plan_against(phase, event.target), event.hits)
            elif isinstance(event, ev.Tested) and event.throw.score is not None and _bears(step, event):
                yield _test(names, step, event)
            elif isinstance(event, ev.Tabled):
                yield names.phrases.say("sheet.sum.table", name=names.rule(event.rule), face=event.throw.score)


def _bears(step: Step, event: ev.Tested) -> bool:
    return event.test is not Roll.ORDER or event.outcome is Outcome.FAIL or is_claimed(step, Key.ORDER)


def reported(names: Names, steps: list[Step]) -> list[str]:
    """The rolls of which only the outcome is known."""
    found = [
        event.ask.roll
        for step in steps
        for event in step.events
        if isinstance(event, ev.Struck) or (isinstance(event, ev.Tested) and _bears(step, event))
        if event.throw.source is Source.RECORDED and event.throw.score is None
    ]
    return [names.phrases.word("roll", roll) for roll in dict.fromkeys(found)]


def unnoted(steps: list[Step]) -> bool:
    """Whether a game from notes took some roll as uneventful."""
    return any(event.key is Assumption.ROLL for step in steps for event in step.events_of(ev.Assumed))


def seeded(names: Names, steps: list[Step]) -> list[str]:
    """Each seeded roll as the text to hash, and the faces that it gives."""
    return [
        names.phrases.say(
            "sheet.seeded.roll",
            text=(turn_prefix(step.scenario.seed or "", step.turn.id) + roll_name(ask)).decode() + "0",
            faces=throw.faces,
        )
        for step in steps
        for ask, throw in step.dice.rolls
        if throw.source is Source.SEEDED
    ]
