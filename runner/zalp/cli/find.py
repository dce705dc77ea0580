"""`zalp find`."""

from pathlib import Path

import click

from zalp.analysis.find import TRIES, find
from zalp.cli.common import FINDINGS, Session, command, file_argument, number_option
from zalp.cli.output import progress, say
from zalp.report.wording.findings import finding_lines
from zalp.report.wording.names import Names


@command("find")
@file_argument
@number_option("--tries", least=1, default=TRIES)
def find_command(session: Session, file: Path, tries: int) -> int:
    phrases, scenario = session.phrases, session.load(file)
    with progress(phrases.say("commands.progress.find"), tries) as advance:
        search = find(scenario, tries, advance)
    if search.obstacle is None:
        say(str(search.seed))
        return 0
    (finding,) = finding_lines(Names(scenario, phrases), [search.obstacle])
    keys = ["fixed", "obstacle"] if search.fixed else ["none", "obstacle", "alone" if search.alone else "together"]
    for key in keys:
        click.echo(phrases.say(f"commands.find.{key}", **search._asdict(), finding=finding), err=True)
    return FINDINGS
