"""Options that several commands share, and the one place where errors become messages and exit codes."""

import os
import shutil
import sys
from collections.abc import Callable
from functools import cached_property, wraps
from pathlib import Path
from typing import Any

import click

from zalp.cli.output import ENDINGS, Destination
from zalp.cli.paths import expanded
from zalp.report.rendering.environments import blaming
from zalp.report.rendering.layouts import FORMATS, WIDTH
from zalp.report.rendering.phrasebook import FALLBACK, Phrasebook, languages, phrasebook
from zalp.report.rendering.style import Style
from zalp.report.wording.messages import describe_all
from zalp.scenario.diagnostics import InputError, input_error
from zalp.scenario.loader import load_file
from zalp.scenario.model import Scenario
from zalp.scenario.rulesets import Overlay, read_overlay

FINDINGS, UNUSABLE, INTERRUPTED = 1, 2, 130
PATH = click.Path(path_type=Path, readable=False)
Command = Callable[..., Any]

_LEAST_WIDTH = 40


def from_command_line(text: str) -> str:
    """An argument as it was typed, even where the locale isn't UTF-8."""
    return text if text.isprintable() else os.fsencode(text).decode(errors="replace")


class Session:
    """What the shared options ask for."""

    def __init__(self, lang: str = FALLBACK, rules: Path | None = None, templates: Path | None = None) -> None:
        self.lang, self.rules, self.templates = lang.lower(), rules, templates

    @property
    def phrases(self) -> Phrasebook:
        if self.templates and not self.templates.is_dir():
            raise input_error("unreadable", self.templates, errno="ENOENT", reason="")
        return phrasebook(self.lang, self.templates)

    @cached_property
    def plain_phrases(self) -> Phrasebook:
        """Built-in wording only, so that an error can be told even when the templates are at fault."""
        return phrasebook(self.lang if self.lang in languages() else FALLBACK)

    def overlay(self) -> Overlay | None:
        return read_overlay(self.rules) if self.rules else None

    def inputs(self, *files: Path) -> list[Path]:
        return [*files, *filter(None, [self.rules]), *(self.templates.glob("*/*") if self.templates else ())]

    def load(self, file: Path, seed: str | None = None) -> Scenario:
        scenario = load_file(file, self.overlay())
        return scenario if seed is None else scenario.with_seed(from_command_line(seed))

    def destination(self, output: Path | None, kind: str, *files: Path) -> Destination:
        return Destination(output, kind, self.inputs(*files), self.templates)

    def page(self, format: str | None, output: Path | None, data: str, *files: Path) -> tuple[Style, Destination]:
        """How and where to write a page. `data` is the kind of file that it makes as JSON."""
        implied = ENDINGS.get(output.suffix.lower()) if output else None
        destination = self.destination(output, data if (format or implied) == "json" else "page", *files)
        if output and output.suffix and not implied and not format:
            raise input_error("ending", output, endings=list(ENDINGS))
        terminal = output is None and sys.stdout.isatty()
        if format == "pdf" and terminal:
            raise input_error("no-output")
        width = max(_LEAST_WIDTH, min(WIDTH, shutil.get_terminal_size().columns - 1)) if terminal else WIDTH
        colour = terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return Style(self.phrases, format or implied or "text", width, colour), destination

    def attempt(self, work: Callable[[], int]) -> int:
        try:
            with blaming(self.templates):
                return work()
        except InputError as error:
            return self.refuse(error)

    def refuse(self, error: InputError) -> int:
        click.echo(describe_all(error.diagnostics, self.plain_phrases), err=True)
        return UNUSABLE


def command(name: str, rules: bool = True, templates: bool = False) -> Callable[[Command], click.Command]:
    """Declare a subcommand. Its function takes a Session and its own options, and returns the exit status."""

    def declare(function: Command) -> click.Command:
        @wraps(function)
        def call(lang: str, rules: Path | None = None, templates: Path | None = None, **options: Any) -> None:
            session = Session(lang, expanded(rules), expanded(templates))
            options = {name: expanded(value) for name, value in options.items()}
            try:
                sys.exit(session.attempt(lambda: function(session, **options)))
            except KeyboardInterrupt:
                click.echo("\n" + session.plain_phrases.say("commands.interrupted"), err=True)
                sys.exit(INTERRUPTED)

        declared = click.command(name)(call)
        declared.params.append(
            click.Option(["--lang"], default=FALLBACK, metavar="en|ru", help="The language to write in.")
        )
        if rules:
            declared.params.append(
                click.Option(["--rules"], type=PATH, metavar="FILE", help="An overlay on the ruleset.")
            )
        if templates:
            help = "A folder of your own templates and phrases."
            declared.params.append(click.Option(["--templates"], type=PATH, metavar="DIR", help=help))
        return declared

    return declare


file_argument = click.argument("file", type=PATH)
seed_option = click.option("--seed", help="Use this seed in place of the file's.")
workers_option = click.option(
    "--workers", type=click.IntRange(1, 256), help="How many processes to use. Default: one a core."
)


def output_option(help: str = "Write to this file. Its ending picks the format.") -> Callable[[Command], Command]:
    return click.option("-o", "--output", type=PATH, metavar="OUT", help=help)


def format_options(function: Command) -> Command:
    choice = click.option("--format", type=click.Choice(FORMATS, case_sensitive=False), help="Default: text.")
    return choice(output_option()(function))
