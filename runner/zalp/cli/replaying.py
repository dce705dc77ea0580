"""`zalp run` and `zalp judge`."""

import time
from collections.abc import Callable
from pathlib import Path

import click

from zalp.cli.common import FINDINGS, Session, command, file_argument, format_options, seed_option
from zalp.cli.output import Destination
from zalp.play.replay import Replay, replay
from zalp.report import remarks
from zalp.report.cast import Cast
from zalp.report.rendering import render_report, render_ruling
from zalp.scenario.diagnostics import InputError

_POLL_SECONDS = 0.25


def _finish(session: Session, played: Replay, content: bytes, destination: Destination) -> int:
    destination.write(content, *played.scenario.files)
    if destination.path and played.findings:
        click.echo("\n".join(remarks.findings(Cast(played.scenario, session.book), played.findings)), err=True)
    return FINDINGS if played.findings else 0


def _stamps(paths: list[Path]) -> dict[Path, object]:
    def stamp(path: Path) -> object:
        try:
            status = path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    return {path: stamp(path) for path in paths}


def _watch(session: Session, files: list[Path], once: Callable[[], int], output: Path | None) -> int:
    """Run again whenever an input changes, until Ctrl-C. `once` adds to `files` what it finds that it reads."""
    seen: dict[Path, object] = {}
    try:
        while True:
            if seen != (now := _stamps(session.inputs(*files))):
                if output is None:
                    click.clear()
                session.attempt(once)
                seen = _stamps(session.inputs(*files)) | now
                click.echo(session.plain_book.say("commands.watching", file=str(files[0])), err=True)
            time.sleep(_POLL_SECONDS)
    except KeyboardInterrupt:
        return 0


@command("run", templates=True)
@file_argument
@format_options
@seed_option
@click.option("--odds", is_flag=True, help="Give each roll's exact chance.")
@click.option("--watch", is_flag=True, help="Run again whenever the file is saved.")
def run_command(
    session: Session, file: Path, format: str | None, output: Path | None, seed: str | None, odds: bool, watch: bool
) -> int:
    """Replay a scenario and print the after-action report.

    The json format is the record, which zalp verify checks.
    """
    files = [file]
    if watch:
        session.page(format, output, "record", file)  # No edit would mend a wrong output, so it is refused at once.

    def once() -> int:
        style, destination = session.page(format, output, "record", file)
        try:
            played = replay(session.load(file, seed))
        except InputError as error:
            files.extend({Path(found.file) for found in error.diagnostics} - set(files))
            raise
        files[:] = played.scenario.files
        return _finish(session, played, render_report(played, style, odds), destination)

    return _watch(session, files, once, output) if watch else once()


@command("judge", templates=True)
@file_argument
@format_options
@seed_option
def judge_command(session: Session, file: Path, format: str | None, output: Path | None, seed: str | None) -> int:
    """Rule on a dispute, and say how firm the ruling is."""
    style, destination = session.page(format, output, "record", file)
    played = replay(session.load(file, seed))
    return _finish(session, played, render_ruling(played, style), destination)
