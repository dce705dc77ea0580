"""A replay's findings as `check` and `book` print them."""

from zalp.play.replay import Replay
from zalp.report.rendering.escaping import printable
from zalp.report.rendering.layouts import WIDTH, lay_out
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.report.wording.citing import Citer
from zalp.report.wording.findings import finding_place, finding_text
from zalp.report.wording.names import Names
from zalp.report.wording.working import Working


def failure_details(played: Replay, phrases: Phrasebook) -> str:
    """Each finding, and once for each action the working behind it."""
    names = Names(played.scenario, phrases)
    working, lines = Working(names, Citer(names.rules, phrases)), []
    for finding, following in zip(played.findings, [*played.findings[1:], None], strict=True):
        where = f"{played.scenario.name}:{finding.line}: {finding_place(names, finding)}"
        lines.append(printable(f"{where}: {finding_text(names, finding)}"))
        if finding.step and not finding.refused and (following is None or following.step is not finding.step):
            rows = working.rows(finding.step)
            lines.append(
                lay_out(phrases, "text/working.txt.j2", rows=rows, cited=False, width=WIDTH, colour=False).rstrip()
            )
    return "\n".join(filter(None, lines))
