"""`zalp rules`."""

from pathlib import Path

import click

from zalp.cli.common import Session, command, format_options, from_command_line
from zalp.report.pages.reference import changes_page, reference_page
from zalp.scenario.rulesets import resolve


@command("rules", templates=True)
@click.argument("word", metavar="[ID]", required=False)
@click.option(
    "--open", "open_questions", is_flag=True, help="List every reading, inference and supplement as a question."
)
@click.option("--changes", is_flag=True, help="Print only what the overlay changes, as a handout.")
@format_options
def rules_command(
    session: Session, word: str | None, open_questions: bool, changes: bool, format: str | None, output: Path | None
) -> int:
    """Print the rule reference, or one part of it.

    ID is a rule (fire.dice), a chapter (cover), a reading (volley-range), or one of readings, types,
    formations, terrain, special and traits. The json format is the whole ruleset in force.
    """
    style, destination = session.page(format, output, "ruleset")
    rules = resolve(session.overlay())
    if changes + open_questions + bool(word) > 1:
        raise click.UsageError("Give only one of ID, --open and --changes.")
    word = word and from_command_line(word)
    page = changes_page(rules, style.phrases) if changes else reference_page(rules, style.phrases, word, open_questions)
    destination.write(style.render(lambda: page, lambda: rules.data))
    return 0
