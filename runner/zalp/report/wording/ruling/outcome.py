"""What an action comes to, as clauses."""

from collections.abc import Iterator

from zalp.play.steps import Step
from zalp.report.wording.names import Names
from zalp.report.wording.ruling.statements import is_claimed, stated
from zalp.report.wording.working import reason
from zalp.rules import events as ev
from zalp.rules.vocabulary import Key, Outcome, Roll, Status, UnitKey

_ALWAYS_TOLD = (Key.ILLEGAL, Key.CASUALTIES, Key.OFFICER, Key.MORALE, Key.RALLY, Key.REACTION)
_STATE = (UnitKey.MARKERS, UnitKey.STATUS, UnitKey.RETREATED)


def _changed(step: Step, unit: str) -> bool:
    was, now = step.state_of(unit, step.before), step.state_of(unit, step.after)
    return bool(step.events_of(ev.Retreated, unit)) or (was.markers, was.in_play) != (now.markers, now.in_play)


def _claimed(names: Names, step: Step) -> Iterator[str]:
    """The ruled value of whatever a claim names that the other clauses leave out."""
    played = not step.refused and step.outcome.order is not Outcome.FAIL
    for statement in (each for claim in step.claims for each in claim.statements):
        key, unit, _ = statement
        if unit is None:
            value = getattr(step.claimable, key)
            told = value is not Outcome.NONE and key in _ALWAYS_TOLD
            told |= (key is Key.ORDER and not played) or bool(
                key is Key.DICE and step.refused and step.refused.wrong_dice
            )
        else:
            value = getattr(step.unit_result(unit, step.state_of(unit, step.after)), key)
            told = (key in _STATE and _changed(step, unit)) or (key is UnitKey.MORALE and value is not Outcome.NONE)
        if value is not None and not told and not any(each.open for each in step.differences([statement])):
            yield stated(names, key, unit, value)


def _events(names: Names, step: Step, brief: bool) -> Iterator[str]:
    say, usual = names.phrases.say, step.target or step.order.unit
    one_sided = len(step.events_of(ev.Felled)) < 2
    for event in step.events:
        unit = None if one_sided and event.unit == usual else event.unit
        if isinstance(event, ev.Felled):
            who = None if brief and not unit else names.unit(event.unit)
            yield say("sheet.outcome.lost", unit=who, lost=event.casualties)
        elif isinstance(event, ev.Phase) and event.target is None:
            yield say("sheet.outcome.trigger", unit=names.unit(event.unit), name=names.rule(event.rule))
        elif isinstance(event, ev.Tested) and event.test is Roll.RALLY:
            yield say(f"sheet.outcome.rally.{event.outcome}", unit=names.unit(event.unit))
        elif isinstance(event, ev.Tested) and event.test is not Roll.ORDER:
            clause = stated(names, event.test, None, event.outcome)
            yield say("sheet.unit", unit=names.unit(unit), clause=clause) if unit else clause


def _states(names: Names, step: Step, brief: bool, pronoun: bool) -> Iterator[str]:
    rallies = [event for event in step.events_of(ev.Tested) if event.test is Roll.RALLY]
    for unit in (unit for unit in names.musters if _changed(step, unit)):
        now = step.unit_result(unit, step.state_of(unit, step.after))
        alone = {event.unit for event in step.events_of(ev.Felled) or rallies} == {unit}
        alone &= not any(_changed(step, other) for other in names.musters if other != unit)
        yield names.phrases.say(
            "sheet.outcome.state",
            unit=names.unit(unit).they if alone and pronoun else names.unit(unit),
            left=now.status is Status.LEFT,
            brief=brief and alone,
            status=names.status(unit, now.status),
            markers=now.markers * bool(now.models),
            halved=any(event.rule == "disorder.permanent" for event in step.events_of(ev.Marked, unit)),
            back=now.retreated,
        )


def clauses(names: Names, step: Step, brief: bool = False, whole: bool = True) -> list[str]:
    """Unless they are to be told `whole`, each stands by itself. `brief` leaves unnamed the only unit to suffer."""
    say, claimed = names.phrases.say, list(dict.fromkeys(_claimed(names, step)))
    facts = {"unit": names.unit(step.order.unit), "action": names.phrases.word("action", step.order.action.name)}
    if step.refused:
        return [reason(names, step.refused), *claimed]
    if step.outcome.order is Outcome.FAIL:
        return [say("sheet.outcome.order", **facts), *claimed]
    found = [*_events(names, step, brief), *_states(names, step, brief, pronoun=whole and not brief)]
    if step.slips:
        return [*(say("sheet.outcome.slip", reason=reason(names, each)) for each in step.slips), *claimed, *found]
    allowed = [say("sheet.outcome.allowed", **facts)] if is_claimed(step, Key.ILLEGAL) or not found else []
    return [*allowed, *claimed, *found]


def changes(names: Names, step: Step, other: Step | None, brief: bool = False) -> list[str]:
    """What is so in one telling of an action and not in another, or all of it if that would say too little."""
    own, theirs = (
        clauses(names, step, brief, whole=not other),
        clauses(names, other, brief, whole=False) if other else [],
    )
    changed = [clause for clause in own if clause not in theirs]
    if step.refused:
        return [names.phrases.say("sheet.outcome.illegal", reason=own[0]), *own[1:]]
    return changed if changed and len(own) >= len(theirs) else own
