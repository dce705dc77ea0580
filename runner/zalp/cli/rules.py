"""`zalp rules`."""

from pathlib import Path

import click

from zalp.cli.common import Session, command, format_options, from_command_line
from zalp.report.pages.reference import reference_page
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
    page = reference_page(rules, style.phrases, word and from_command_line(word), open_questions)
    destination.write(style.render(lambda: page, lambda: rules.data))
    return 0
