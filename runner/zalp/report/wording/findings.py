"""What a script gets wrong, in words."""

from typing import Any

from zalp.play.replay import Fault, Finding
from zalp.report.wording.names import Names
from zalp.report.wording.next_roll import roll_due
from zalp.report.wording.working import reason
from zalp.scenario.model import Bounds


def as_written(value: Any) -> str:
    if isinstance(value, Bounds):
        return "{" + ", ".join(f"{key}: {bound}" for key, bound in value._asdict().items() if bound is not None) + "}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def finding_text(names: Names, finding: Finding) -> str:
    """What is wrong, without where."""
    say, step = names.phrases.say, finding.step
    if (refused := finding.refused) and finding.kind is Fault.QUESTION:
        return say("played.question", reason=reason(names, refused))
    if refused:
        basis = names.phrases.word("basis", names.rules.basis(refused.rule, refused.readings))
        return say("report.finding.illegal", reason=reason(names, refused), rule=refused.rule, basis=basis)
    if difference := finding.difference:
        ruled = None if difference.ruled is None else as_written(difference.ruled)
        return say(
            "report.finding.mismatch",
            key=difference.statement.path,
            expected=as_written(difference.statement.value),
            ruled=ruled,
        )
    if finding.kind is Fault.MISSING_ROLL and step:
        return say("report.finding.missing-roll", key=finding.roll, due=roll_due(names, step))
    return say("report.finding.uncalled-roll", key=finding.roll)


def finding_place(names: Names, finding: Finding) -> str:
    if finding.final_line is not None:
        return names.phrases.say("played.the-end")
    return names.place(finding.turn, finding.step.order if finding.step else None)


def finding_lines(names: Names, found: list[Finding]) -> list[str]:
    return [
        names.phrases.say(
            "report.finding", place=finding_place(names, each), line=each.line, text=finding_text(names, each)
        )
        for each in found
    ]
