"""`zalp judge`."""

from pathlib import Path

import click

from zalp.analysis.judge import judge
from zalp.cli.common import Session, command, file_argument, format_options, seed_option
from zalp.cli.finishing import finish
from zalp.play.replay import replay
from zalp.report.outputs import render_ruling


@command("judge", templates=True)
@file_argument
@format_options
@seed_option
@click.option("--working", is_flag=True, help="Add every die and sum, with the rule for each.")
def judge_command(
    session: Session, file: Path, format: str | None, output: Path | None, seed: str | None, working: bool
) -> int:
    """Rule on a dispute, and say how firm the ruling is."""
    style, destination = session.page(format, output, "record", file)
    played = replay(session.load(file, seed))
    return finish(session, played, render_ruling(judge(played), style, working), destination)
