"""`zalp judge`."""

import os
from pathlib import Path

import click

from zalp.analysis.judge import judge
from zalp.cli.common import FINDINGS, PATH, Session, command, format_options, seed_option
from zalp.cli.finishing import finish
from zalp.folders import Folders
from zalp.judging import from_record, judge_event, record_in, under_other_rules
from zalp.play.replay import replay
from zalp.report.outputs import render_event, render_ruling
from zalp.report.wording.messages import describe_all
from zalp.scenario.diagnostics import Diagnostic, input_error
from zalp.scenario.rulesets import resolve


def _tell(session: Session, notes: list[Diagnostic]) -> int:
    if notes:
        click.echo(describe_all(notes, session.plain_phrases), err=True)
    return FINDINGS if notes else 0


def _list_event(session: Session, folder: Path, format: str | None, output: Path | None) -> int:
    style, destination = session.page(format, output, "event")
    event = judge_event(folder, Folders(session.flags))
    destination.write(render_event(event, style))
    return _tell(session, event.problems) if output else FINDINGS if event.problems else 0


@command("judge", templates=True)
@click.argument("path", type=PATH)
@format_options
@seed_option
@click.option("--working", is_flag=True)
def judge_command(
    session: Session, path: Path, format: str | None, output: Path | None, seed: str | None, working: bool
) -> int:
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
        if seed is not None or working:
            raise input_error("one-dispute", path, option="--working" if working else "--seed")
        return _list_event(session, path, format, output)
    style, destination = session.page(format, output, "record", path)
    if (data := record_in(path)) is None:
        played, ruling, notes = replay(session.load(path, seed)), None, list[Diagnostic]()
    elif seed is not None:
        raise input_error("record-seed", path)
    else:
        played, ruling, notes = from_record(data, path)
        overlay = session.overlay()
        notes += under_other_rules(played, overlay and resolve(overlay), path)
    status = finish(session, played, render_ruling(ruling or judge(played), style, working), destination)
    return _tell(session, notes) or status
