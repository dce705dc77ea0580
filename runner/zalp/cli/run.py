"""`zalp run`."""

import time
from collections.abc import Callable
from pathlib import Path

import click

from zalp.cli.common import Session, command, file_argument, format_options, seed_option
from zalp.cli.finishing import finish
from zalp.play.replay import replay
from zalp.report.outputs import render_report
from zalp.scenario.diagnostics import InputError

_POLL_SECONDS = 0.25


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
                session.reread()
                session.attempt(once)
                seen = _stamps(session.inputs(*files)) | now
                click.echo(session.plain_phrases.say("commands.watching", file=str(files[0])), err=True)
            time.sleep(_POLL_SECONDS)
    except KeyboardInterrupt:
        return 0


@command("run", templates=True)
@file_argument
@format_options
@seed_option
@click.option("--story", is_flag=True)
@click.option("--odds", is_flag=True)
@click.option("--orders", is_flag=True)
@click.option("--watch", is_flag=True)
def run_command(
    session: Session,
    file: Path,
    format: str | None,
    output: Path | None,
    seed: str | None,
    story: bool,
    odds: bool,
    orders: bool,
    watch: bool,
) -> int:
    if orders:
        from zalp.cli.orders import write_orders

        return write_orders(session, file, seed, output, not (format or story or odds or watch))
    files, data = [file], "story" if story else "record"
    if watch:
        session.page(format, output, data, file)  # No edit would mend a wrong output, so it is refused at once.

    def once() -> int:
        style, destination = session.page(format, output, data, file)
        try:
            played = replay(session.load(file, seed))
        except InputError as error:
            files.extend({Path(found.file) for found in error.diagnostics} - set(files))
            raise
        files[:] = played.scenario.files
        return finish(session, played, render_report(played, style, odds, story), destination)

    return _watch(session, files, once, output) if watch else once()
