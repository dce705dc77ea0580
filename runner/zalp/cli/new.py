"""`zalp new`."""

import os
from pathlib import Path

import click

from zalp.cli.common import Session, command, output_option
from zalp.report.rendering.environments import BUILT_IN
from zalp.scenario.diagnostics import input_error


@command("new", rules=False)
@click.argument(
    "kind", type=click.Choice(["example", "dispute", "notes", "battle"], case_sensitive=False), default="example"
)
@output_option
def new_command(session: Session, kind: str, output: Path | None) -> int:
    if output and os.path.lexists(output):
        raise input_error("exists", output)
    starter = BUILT_IN / session.phrases.lang / "starters" / f"{kind}.yaml"
    session.destination(output, "starter").write(starter.read_bytes())
    return 0
