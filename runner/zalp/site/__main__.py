"""`make site`."""

from pathlib import Path

import click

from zalp.cli.common import PATH, Session, command
from zalp.cli.output import say
from zalp.cli.streams import prepare_streams
from zalp.scenario.diagnostics import input_error
from zalp.scenario.files import why
from zalp.scenario.rulesets import read_overlay, resolve
from zalp.scenario.settings import FILE_NAME
from zalp.site.build import LATE, site_files


def _rules_file(session: Session, event: Path | None) -> Path | None:
    """A ruleset as it is named, or the one in a folder's settings."""
    if event and not (event.is_dir() or (event.name == FILE_NAME and event.is_file())):
        resolve(read_overlay(event))
        return event
    if event and not session.folder.settings.file:
        raise input_error("site-no-settings", event)
    resolve(session.overlay())
    return session.folder.settings.rules


def _is_ours(folder: Path) -> bool:
    """Hidden files, such as a .git, don't count."""
    return (folder / "zalp.bin").is_file() or not any(folder.glob("[!.]*"))


@command("site", rules=False)
@click.argument("event", type=PATH, required=False)
@click.option("--into", "output", type=PATH, default="build/site", show_default=True)
def site_command(session: Session, event: Path | None, output: Path) -> int:
    phrases, rules = session.phrases, _rules_file(session, event)
    if not _is_ours(output):
        raise input_error("site-taken", output)
    files = site_files(rules, session.flags.lang or session.folder.settings.lang)
    try:
        output.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (output / name).write_bytes(content)
    except OSError as error:
        raise input_error("unwritable", output, **why(error)) from None
    late = len(files[LATE]) / 10**6
    first = sum(map(len, files.values())) / 10**6 - late
    say(phrases.say("site.built", folder=output, rules=rules, first=first, late=late))
    return 0


if __name__ == "__main__":
    prepare_streams()
    site_command()
