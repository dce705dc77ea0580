"""What a report says about a replay: findings, the roll that is due, and assumptions."""

from typing import Any

from zalp.play.replay import Finding
from zalp.play.steps import Step
from zalp.report.cast import Cast
from zalp.report.phrasebook import capital
from zalp.report.working import chance, reason
from zalp.rules import events as ev
from zalp.rules.dice import PASS, TEST_DICE, TEST_SCORES


def as_written(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def roll_due(cast: Cast, step: Step, with_key: bool = True) -> str:
    """Who rolls what, needing what, at what odds."""
    ask = step.waiting
    if ask is None:
        return ""
    facts = {"unit": cast.unit(ask.unit), "key": ask.key if with_key else "", "roll": ask.roll}
    if ask.need is not None:
        plan = step.events_of(ev.Prepared, ask.unit)[0]
        facts |= {"target": cast.unit(plan.target)}
        return cast.book.say(
            "report.due.hits",
            **facts,
            dice=ask.dice,
            need=ask.need,
            per_model=plan.hits_per_model,
            share=chance(ask, 1),
        )
    least = next((score for score in TEST_SCORES[TEST_DICE:] if ask.outcomes[score] == PASS), None)
    return cast.book.say("report.due.test", **facts, least=least, share=chance(ask, PASS))


def finding_text(cast: Cast, finding: Finding) -> str:
    """What is wrong, without where."""
    say, step = cast.book.say, finding.step
    if refused := finding.refused:
        basis = cast.book.word("basis", cast.rules.basis(refused.rule, refused.readings))
        return say("report.finding.illegal", reason=reason(cast, refused), rule=refused.rule, basis=basis)
    if difference := finding.difference:
        ruled = None if difference.ruled is None else as_written(difference.ruled)
        return say("report.finding.mismatch", key=difference.path, expected=as_written(difference.stated), ruled=ruled)
    if finding.kind == "missing-roll" and step:
        return say("report.finding.missing-roll", key=finding.roll, due=roll_due(cast, step))
    return say("report.finding.uncalled-roll", key=finding.roll)


def finding_place(cast: Cast, finding: Finding) -> str:
    return cast.place(finding.turn, finding.step.order if finding.step else None)


def findings(cast: Cast, found: list[Finding]) -> list[str]:
    return [
        cast.book.say("report.finding", place=finding_place(cast, each), line=each.line, text=finding_text(cast, each))
        for each in found
    ]


def asks_what_was_settled(step: Step) -> bool:
    """Whether somebody claims the range, cover or dice of an action that didn't happen."""
    claimed = {key for claim in step.written.get("claims", {}).values() for key in claim}
    return bool(claimed & (step.claimable.keys() - step.outcome.keys()))


def assumptions(cast: Cast, steps: list[Step], settled: bool = False) -> list[str]:
    """One line for each kind of default that was relied on, with the units and turns concerned."""
    found: dict[str, dict[str, dict[str, None]]] = {}
    for step in steps:
        unplayed = step.settled if settled and asks_what_was_settled(step) else []
        for event in (event for event in (*step.events, *unplayed) if isinstance(event, ev.Assumed)):
            who = cast.name(event.unit) + (f" / {cast.name(event.other or '')}" if event.key == "near" else "")
            found.setdefault(event.key, {}).setdefault(who, {})[step.turn.id] = None
    numbers, several = cast.rules.data["numbers"], len(cast.scenario.turns) > 1
    lines = []
    for key, units in found.items():
        whom = [
            cast.book.say("report.assumed.who", name=name, turns=list(turns) * several) for name, turns in units.items()
        ]
        lines.append(capital(cast.book.say(f"report.assumed.{key}", whom="; ".join(whom), n=numbers)))
    return lines
