"""`zalp odds`, `zalp simulate` and `zalp find`."""

from pathlib import Path

import click

from zalp.analysis.find import TRIES, find
from zalp.analysis.odds import BUDGET, odds
from zalp.analysis.parallel import cores
from zalp.analysis.simulate import MOST_GAMES, simulate
from zalp.cli.common import FINDINGS, PATH, Session, command, file_argument, format_options, workers_option
from zalp.cli.output import emit, progress, refuse_own_input, say
from zalp.report import remarks
from zalp.report.cast import Cast
from zalp.report.chances import odds_data, odds_page, simulation_data, simulation_page
from zalp.scenario.loader import load_file
from zalp.scenario.rulesets import read_overlay

_MILLION = 10**6


@command("odds", templates=True)
@file_argument
@format_options()
@click.option(
    "--budget",
    type=click.IntRange(1),
    default=BUDGET // _MILLION,
    show_default=True,
    help="Millions of steps of work to allow.",
)
def odds_command(session: Session, file: Path, format: str | None, output: Path | None, budget: int) -> int:
    """Work out the exact odds of every way that a script can end.

    The file's seed and expectations are ignored, and an illegal order lapses.
    """
    refuse_own_input(output, session.inputs(file))
    style, scenario = session.style(format, output), session.load(file)
    tally = odds(scenario, budget * _MILLION)
    content = style.render(lambda: odds_page(Cast(scenario, style.book), tally), lambda: odds_data(tally))
    emit(content, output, session.inputs(*scenario.files))
    return 0


@command("simulate", templates=True)
@file_argument
@click.option(
    "-n", "--games", type=click.IntRange(1, MOST_GAMES), default=1000, show_default=True, help="Play seeds 1 to this."
)
@click.option(
    "--compare", type=PATH, metavar="OVERLAY", help="Play the same seeds again with this overlay on the rules."
)
@format_options()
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
    """Estimate the odds by playing many seeded games."""
    refuse_own_input(output, session.inputs(file))
    style, scenarios = session.style(format, output), [session.load(file)]
    if compare:
        scenarios.append(load_file(file, session.overlay(), read_overlay(compare)))
    with progress(style.book.say("commands.progress.simulate"), games * len(scenarios)) as advance:
        first, *rest = [simulate(scenario, games, workers or cores(), advance) for scenario in scenarios]
    cast, other = Cast(scenarios[0], style.book), next(iter(rest), None)
    content = style.render(
        lambda: simulation_page(cast, first, other, compare.name if compare else ""),
        lambda: simulation_data(cast, first, other),
    )
    emit(content, output, session.inputs(*scenarios[-1].files))
    return 0


@command("find")
@file_argument
@click.option("--tries", type=click.IntRange(1), default=TRIES, show_default=True, help="Give up after this seed.")
def find_command(session: Session, file: Path, tries: int) -> int:
    """Print the lowest seed on which every expectation holds."""
    book, scenario = session.book, session.load(file)
    with progress(book.say("commands.progress.find"), tries) as advance:
        search = find(scenario, tries, advance)
    if search.obstacle is None:
        say(str(search.seed))
        return 0
    (finding,) = remarks.findings(Cast(scenario, book), [search.obstacle])
    keys = ["fixed", "obstacle"] if search.fixed else ["none", "obstacle", "alone" if search.alone else "together"]
    for key in keys:
        click.echo(book.say(f"commands.find.{key}", **search._asdict(), finding=finding), err=True)
    return FINDINGS
