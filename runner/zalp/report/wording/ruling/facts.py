"""The facts that a ruling rests on: the units as they stood, the action, and what had to be assumed."""

from collections.abc import Iterator

from zalp.analysis.roster import entry_of
from zalp.play.replay import Replay
from zalp.play.steps import Step
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording import figures
from zalp.report.wording.assumptions import asks_what_was_settled
from zalp.report.wording.names import Names
from zalp.report.wording.ruling.doubts import about
from zalp.report.wording.ruling.statements import is_claimed, stated
from zalp.report.wording.working import applied, cover_clause, is_summed
from zalp.rules import events as ev
from zalp.rules.units import UnitState
from zalp.rules.vocabulary import Assumption, Cover, Key, Officer, Outcome

_NOT_FACTS = ("unit", "action", "target", "dice", "expect", "claims", "decision", "note", "set", "given", "if_able")
_STATED_COVER = tuple(Cover)


def _events(step: Step) -> list[ev.Event]:
    """With what was settled for an action that didn't happen, where that bears on the ruling."""
    special = step.refused and step.refused.rule in step.scenario.rules.special
    return [*step.events, *(step.settled if special or asks_what_was_settled(step) else ())]


def _cover_steps(names: Names, step: Step) -> list[str]:
    """Why the cover is what it is, beyond what the players said."""
    found = (each for each in _events(step) if isinstance(each, ev.Covered))
    return [cover_clause(names, step, each) for each in found if each.why not in _STATED_COVER or each.measured]


def cover_causes(names: Names, step: Step) -> list[str]:
    """The last word on the cover, if the claims are about what it decides."""
    claimed = is_claimed(step, Key.COVER, Key.HITS_PER_MODEL, Key.CASUALTIES)
    return _cover_steps(names, step)[-1:] if claimed and not step.refused else []


def involved(names: Names, step: Step) -> list[str]:
    """The unit that acts, its target, and any other that the action touched or that a party speaks of."""
    refused = step.refused.facts if step.refused else {}
    named = step.scripted.keys.get("target") if step.scripted and not step.planned else None
    found = [step.order.unit, step.target or named, *(refused.get(key) for key in ("target", "rival", "other"))]
    found += [event.unit for event in step.events if not isinstance(event, ev.Assumed)]
    found += [each.unit for claim in step.claims for each in claim.statements]
    return [unit for unit in dict.fromkeys(found) if unit in names.musters]


def _officer(names: Names, unit: str, state: UnitState) -> Iterator[str]:
    if state.officer is Officer.PRESENT:
        yield names.phrases.word("officer", state.officer)
    elif state.near_officer is not None:
        yield stated(names, "near_officer", None, state.near_officer)
    if state.near or names.musters[unit].near_stated:
        yield stated(names, "near", None, sorted(state.near))


def unit_line(names: Names, unit: str, state: UnitState) -> str:
    phrases, muster = names.phrases, names.musters[unit]
    entry = entry_of(names.scenario, muster)
    notes = [*_officer(names, unit, state), *figures.traits(names, entry)]
    notes += [figures.named(phrases, entry.figures, name) for name in entry.changed if name not in ("size", "points")]
    notes += [
        stated(names, key, None, sorted(own)) for key, own in (("in", state.ground), ("spent", state.spent)) if own
    ]
    return phrases.say(
        "sheet.facts.unit",
        name=capital(names.label(unit)),
        type=names.type(muster.type),
        models=state.models,
        size=muster.size,
        formation=names.formation(state.formation.id),
        markers=state.markers,
        permanent=min(state.markers, names.rules.permanent_markers(state.models, muster.size)),
        notes=notes,
    )


def _special(names: Names, step: Step) -> Iterator[str]:
    for event in _events(step):
        if isinstance(event, ev.Applied):
            effect = "" if is_summed(event) else applied(names, event)
            yield names.phrases.say("sheet.facts.special", name=names.rule(event.rule), effect=effect)


def action_line(names: Names, step: Step, told: list[str]) -> str:
    """`told` is what the answer has said already."""
    phrases, written = names.phrases, step.scripted.keys if step.scripted and not step.planned else {}
    keys = {key: value for key, value in written.items() if key not in _NOT_FACTS} | written.get("set", {})
    found = [stated(names, key, None, value) for key, value in keys.items()]
    for ranged in [each for each in (*step.events, *step.settled) if isinstance(each, ev.Ranged)][:1]:
        if ranged.measured is not None and ranged.measured != keys.get("range"):
            found.append(phrases.say("sheet.facts.measured", range=ranged.measured))
    found += [clause for clause in _cover_steps(names, step) if clause not in told]
    if step.scenario.table and step.outcome.cover and "cover" not in keys:
        found.append(stated(names, "cover", None, step.outcome.cover))
    if given := dict(step.turn.occasion.given + step.order.given):
        found.append(stated(names, "given", None, given))
    if step.outcome.order is Outcome.PASS and any(each.key == "order" for each in step.order.dice):
        found.append(stated(names, "order", None, Outcome.PASS))
    found += dict.fromkeys(_special(names, step))
    action = phrases.word("action", step.order.action.name)
    return phrases.say("sheet.facts.action", action=action, facts=found) if found else ""


def _bears(step: Step, event: ev.Assumed) -> bool:
    """A unit that passed its tests had no need of an officer."""
    tests = [each.outcome for each in step.events_of(ev.Tested, event.unit)]
    return event.key is not Assumption.NEAR_OFFICER or set(tests) != {Outcome.PASS}


def assumed(names: Names, replay: Replay, steps: list[Step]) -> list[str]:
    events = (each for step in steps for each in _events(step) if isinstance(each, ev.Assumed) and _bears(step, each))
    at_start = [each for turn, each in replay.assumed if any(step.turn is turn for step in steps)]
    return list(
        dict.fromkeys(
            names.phrases.say(f"sheet.assumed.{key}", **about(names, key, unit, other))
            for _, unit, key, other in (*at_start, *events)
        )
    )
