"""`zalp rules`."""

from pathlib import Path

import click

from zalp.cli.common import Session, command, format_options, from_command_line
from zalp.report.pages.reference import changes_page, reference_page
from zalp.scenario.rulesets import resolve


@command("rules", templates=True)
@click.argument("word", metavar="[ID]", required=False)
@click.option("--open", "open_questions", is_flag=True)
@click.option("--changes", is_flag=True)
@format_options
def rules_command(
    session: Session, word: str | None, open_questions: bool, changes: bool, format: str | None, output: Path | None
) -> int:
    style, destination = session.page(format, output, "ruleset")
    rules = resolve(session.overlay())
    if changes + open_questions + bool(word) > 1:
        raise click.UsageError(session.plain_phrases.say("help.rules.only-one"))
    word = word and from_command_line(word)
    page = changes_page(rules, style.phrases) if changes else reference_page(rules, style.phrases, word, open_questions)
    destination.write(style.render(lambda: page, lambda: rules.data))
    return 0
