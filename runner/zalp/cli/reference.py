"""`zalp rules`, `zalp new` and `zalp schema`."""

import os
from pathlib import Path

import click

from zalp.cli.common import Session, command, format_options, from_command_line, output_option
from zalp.report.environments import BUILT_IN
from zalp.report.layouts import as_json
from zalp.report.reference import reference_page
from zalp.scenario import schemas
from zalp.scenario.diagnostics import refusal
from zalp.scenario.rulesets import resolve


@command("rules", templates=True)
@click.argument("word", metavar="[ID]", required=False)
@click.option(
    "--open", "open_questions", is_flag=True, help="List every reading, inference and supplement as a question."
)
@format_options
def rules_command(
    session: Session, word: str | None, open_questions: bool, format: str | None, output: Path | None
) -> int:
    """Print the rule reference, or one part of it.

    ID is a rule (fire.dice), a chapter (cover), a reading (volley-range), or one of readings, types,
    formations and terrain. The json format is the whole ruleset in force.
    """
    style, destination = session.page(format, output, "ruleset")
    rules = resolve(session.overlay())
    page = reference_page(rules, style.book, word and from_command_line(word), open_questions)
    destination.write(style.render(lambda: page, lambda: rules.data))
    return 0


@command("new", rules=False)
@click.argument("kind", type=click.Choice(["example", "dispute", "battle"], case_sensitive=False), default="example")
@output_option("Write to this file, which must not exist yet.")
def new_command(session: Session, kind: str, output: Path | None) -> int:
    """Print a commented scenario to start from."""
    if output and os.path.lexists(output):
        raise refusal("exists", output)
    starter = BUILT_IN / session.book.lang / "starters" / f"{kind}.yaml"
    session.destination(output, "starter").write(starter.read_bytes())
    return 0


@command("schema", rules=False)
@click.argument("kind", type=click.Choice(schemas.KINDS, case_sensitive=False), default="scenario")
@output_option("Write to this file.")
def schema_command(session: Session, kind: str, output: Path | None) -> int:
    """Print a JSON Schema, for completion in an editor."""
    session.destination(output, "schema").write(as_json(schemas.for_editor(kind)).encode())
    return 0
