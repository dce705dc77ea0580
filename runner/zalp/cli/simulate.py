"""`zalp simulate`."""

from pathlib import Path

import click

from zalp.analysis.contest import contest, openings
from zalp.analysis.parallel import cores
from zalp.analysis.simulate import MOST_GAMES
from zalp.cli.common import PATH, Session, command, file_argument, format_options, number_option, workers_option
from zalp.cli.output import progress
from zalp.report.outputs import render_simulation
from zalp.scenario.loader import load_file
from zalp.scenario.rulesets import read_overlay


@command("simulate", templates=True)
@file_argument
@number_option("-n", "--games", least=1, most=MOST_GAMES, default=1000)
@click.option("--compare", type=PATH, metavar="FILE")
@format_options
@workers_option
def simulate_command(
    session: Session,
    file: Path,
    games: int,
    compare: Path | None,
    format: str | None,
    output: Path | None,
    workers: int | None,
) -> int:
    style, destination = session.page(format, output, "odds", file)
    overlay = session.overlay()
    scenarios = [load_file(file, overlay)]
    if compare:
        scenarios.append(load_file(file, overlay, read_overlay(compare)))
    with progress(
        style.phrases.say("commands.progress.simulate"), games * sum(len(openings(each)) for each in scenarios)
    ) as advance:
        first, *rest = [contest(scenario, games, workers or cores(), advance) for scenario in scenarios]
    content = render_simulation(first, style, next(iter(rest), None), compare.name if compare else "")
    destination.write(content, *scenarios[-1].files)
    return 0
