"""`zalp odds`."""

from pathlib import Path

from zalp.analysis.odds import BUDGET, odds
from zalp.cli.common import Session, command, file_argument, format_options, number_option
from zalp.report.outputs import render_odds

_MILLION = 10**6


@command("odds", templates=True)
@file_argument
@format_options
@number_option("--budget", least=1, default=BUDGET // _MILLION)
def odds_command(session: Session, file: Path, format: str | None, output: Path | None, budget: int) -> int:
    style, destination = session.page(format, output, "odds", file)
    scenario = session.load(file)
    content = render_odds(odds(scenario, budget * _MILLION), style)
    destination.write(content, *scenario.files)
    return 0
