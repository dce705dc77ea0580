"""`zalp schema`."""

from pathlib import Path

import click

from zalp.cli.common import Session, command, output_option
from zalp.report.rendering.layouts import as_json
from zalp.scenario import schemas


@command("schema", rules=False)
@click.argument("kind", type=click.Choice(schemas.KINDS, case_sensitive=False), default="scenario")
@output_option
def schema_command(session: Session, kind: str, output: Path | None) -> int:
    session.destination(output, "schema").write(as_json(schemas.for_editor(kind)).encode())
    return 0
