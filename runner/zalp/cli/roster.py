"""`zalp roster`."""

from pathlib import Path

import click

from zalp.analysis.roster import Card, cards
from zalp.cli.common import FINDINGS, PATH, Session, command, format_options, number_option
from zalp.folders import Folder, Folders
from zalp.report.pages.roster import faults, roster_data, roster_page
from zalp.report.rendering.escaping import printable
from zalp.report.wording.names import Names
from zalp.scenario.diagnostics import Diagnostic, InputError, input_error
from zalp.scenario.loader import load_any


def _cards(file: Path, folder: Folder, points: int | None) -> list[Card]:
    _, scenario = load_any(file, folder.overlay)
    if scenario is None:
        raise input_error("no-army", file)
    return cards(scenario, folder.settings.points if points is None else points)


@command("roster", templates=True)
@click.argument("files", nargs=-1, required=True, type=PATH)
@number_option("--points", least=0)
@format_options
def roster_command(
    session: Session, files: tuple[Path, ...], points: int | None, format: str | None, output: Path | None
) -> int:
    style, destination = session.page(format, output, "roster", *files)
    phrases, folders = style.phrases, Folders(session.flags)
    found: list[Card] = []
    read: list[Path] = []
    problems: list[Diagnostic] = []
    for file in dict.fromkeys(files):
        folder = folders.of(file)
        try:
            found += _cards(file, folder, points)
            read += [*folder.files(), *found[-1].scenario.files]
        except InputError as error:
            problems += [each for each in folder.traced(error).diagnostics if each not in problems]
    if problems:
        raise InputError(problems)
    destination.write(style.render(lambda: roster_page(found, phrases), lambda: roster_data(found, phrases)), *read)
    for card in found if output else ():
        for line in faults(card, phrases):
            click.echo(
                printable(f"{card.scenario.name}: {Names(card.scenario, phrases).side(card.side)}: {line}"), err=True
            )
    return 0 if all(card.allowed for card in found) else FINDINGS
