"""`zalp map`."""

from pathlib import Path

import click

from zalp.cli.common import Session, command, file_argument, number_option, output_option, seed_option
from zalp.play.replay import replay
from zalp.report.drawing.pictures import Pictures
from zalp.report.wording.citing import subtitle
from zalp.report.wording.names import Names
from zalp.scenario.diagnostics import input_error


@command("map", templates=True)
@file_argument
@number_option("--step", least=0)
@click.option("--whole", is_flag=True)
@click.option("--numbers", is_flag=True)
@output_option
@seed_option
def map_command(
    session: Session, file: Path, step: int | None, whole: bool, numbers: bool, output: Path | None, seed: str | None
) -> int:
    destination = session.destination(output, "map", file)
    if output and output.suffix.lower() not in (".svg", ""):
        raise input_error("not-svg", output)
    phrases, scenario = session.phrases, session.load(file, seed)
    set_up = scenario.table is not None and not step
    played = replay(scenario._replace(turns=()) if set_up else scenario)
    pictures = Pictures(Names(scenario, phrases), played, numbers, subtitle(scenario.rules, phrases))
    if set_up:
        svg = pictures.table_svg(played.start, phrases.say("map.set-up"))
    elif not played.steps or (step or 0) > len(played.steps):
        raise input_error("no-such-step" if step else "nothing-to-draw", file, steps=len(played.steps))
    else:
        first_shot = next((each for each in played.steps if each.target), played.steps[0])
        svg = pictures.step_svg(played.steps[step - 1] if step else first_shot, whole)
    destination.write(f"{svg}\n".encode(), *scenario.files)
    return 0
