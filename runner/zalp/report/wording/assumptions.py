"""What Zalp had to assume, in words."""

from zalp.play.replay import Replay
from zalp.play.steps import Step
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording.names import Names
from zalp.rules import events as ev
from zalp.rules.vocabulary import Assumption

MOST_LISTED = 12
"""A report only counts an assumption that was made for more units and turns than this."""


def asks_what_was_settled(step: Step) -> bool:
    """Whether somebody claims the range, cover or dice of an action that didn't happen."""
    keys = {each.key for claim in step.claims for each in claim.statements if each.unit is None}
    return any(getattr(step.outcome, key) != getattr(step.claimable, key) for key in keys)


def _whom(names: Names, event: ev.Assumed) -> str:
    unit, other = names.label(event.unit), event.other or ""
    if event.key is Assumption.GIVEN:
        return other.replace("-", " ")
    if event.key is Assumption.ROLL:
        return f"{unit} / {names.phrases.word('roll', other)}"
    if event.key is Assumption.IN:
        return f"{unit} / {names.terrain_type(other)}"
    return f"{unit} / {names.label(other)}" if event.key is Assumption.NEAR else unit


def assumption_lines(names: Names, replay: Replay) -> list[str]:
    """One line for each kind of default that was relied on, with the units and turns concerned."""
    found: dict[str, dict[str, dict[str, None]]] = {}
    assumed = [*replay.assumed, *((step.turn, each) for step in replay.steps for each in step.events_of(ev.Assumed))]
    for turn, event in sorted(assumed, key=lambda each: each[0].number):
        key = f"{event.key}.{event.other}" if event.key is Assumption.RANGE and event.other else event.key
        found.setdefault(key, {}).setdefault(_whom(names, event), {})[str(names.round(turn) or turn.id)] = None
    numbers, several = names.rules.data["numbers"], len(names.scenario.turns) > 1
    lines = []
    for key, units in found.items():
        whom = [
            names.phrases.say(
                "report.assumed.who", name=name, turns=list(turns) * several, rounds=bool(names.round(assumed[0][0]))
            )
            for name, turns in units.items()
        ]
        if (times := sum(map(len, units.values()))) > MOST_LISTED:
            whom = [names.phrases.say("played.often", times=times)]
        lines.append(capital(names.phrases.say(f"report.assumed.{key}", whom="; ".join(whom), n=numbers)))
    return lines
