"""How `run` and `judge` end."""

import click

from zalp.cli.common import FINDINGS, Session
from zalp.cli.output import Destination
from zalp.play.replay import Replay
from zalp.report.wording.findings import finding_lines
from zalp.report.wording.names import Names


def finish(session: Session, played: Replay, content: bytes, destination: Destination) -> int:
    destination.write(content, *played.scenario.files)
    if destination.path and played.findings:
        click.echo("\n".join(finding_lines(Names(played.scenario, session.phrases), played.findings)), err=True)
    return FINDINGS if played.findings else 0
