"""Options that several commands share, and the one place where errors become messages and exit codes."""

import os
import shutil
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from zalp.cli.language import Worded
from zalp.cli.output import ENDINGS, Destination
from zalp.cli.paths import expanded
from zalp.folders import Flags, Folder
from zalp.report.rendering.environments import blaming
from zalp.report.rendering.layouts import FORMATS, WIDTH
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.report.rendering.style import Style
from zalp.report.wording.messages import describe_all
from zalp.scenario.diagnostics import InputError, input_error
from zalp.scenario.loader import load_file
from zalp.scenario.model import Scenario
from zalp.scenario.rulesets import Overlay

FINDINGS, UNUSABLE, INTERRUPTED = 1, 2, 130
PATH = click.Path(path_type=Path, readable=False)
Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

_LEAST_WIDTH = 40


def from_command_line(text: str) -> str:
    """An argument as it was typed, even where the locale isn't UTF-8."""
    return text if text.isprintable() else os.fsencode(text).decode(errors="replace")


class Session:
    """What the shared options ask for, and where they are silent, the settings of the folder that `place` is in."""

    def __init__(
        self,
        lang: str | None = None,
        rules: Path | None = None,
        templates: Path | None = None,
        no_rules: bool = False,
        place: Path = Path(),
    ) -> None:
        self.flags = Flags(lang and lang.lower(), rules, no_rules)
        self.rules, self.templates, self.place = rules, templates, place
        self.reread()

    def reread(self) -> None:
        self.folder = Folder(self.flags, self.place)

    @property
    def lang(self) -> str:
        return self.folder.lang

    @property
    def phrases(self) -> Phrasebook:
        if self.templates and not self.templates.is_dir():
            raise input_error("unreadable", self.templates, errno="ENOENT", reason="")
        return self.folder.phrases(self.templates)

    @property
    def plain_phrases(self) -> Phrasebook:
        """Built-in wording only, so that an error can be told even when the templates are at fault."""
        return self.folder.plain_phrases

    def overlay(self) -> Overlay | None:
        return self.folder.overlay

    def inputs(self, *files: Path) -> list[Path]:
        return [*files, *self.folder.files(), *(self.templates.glob("*/*") if self.templates else ())]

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
        return Style(self.phrases, format or implied or "text", width, colour, (output or Path()).parent), destination

    def attempt(self, work: Callable[[], int]) -> int:
        try:
            with blaming(self.templates):
                return work()
        except InputError as error:
            return self.refuse(error)

    def refuse(self, error: InputError) -> int:
        click.echo(describe_all(self.folder.traced(error).diagnostics, self.plain_phrases), err=True)
        return UNUSABLE


def _first_file(declared: click.Command, options: dict[str, Any]) -> Path:
    """The first path among a command's arguments, or else the current folder."""
    given = (options[each.name or ""] for each in declared.params if isinstance(each, click.Argument))
    values = (value for each in given for value in (each if isinstance(each, tuple) else [each]))
    return next((value for value in values if isinstance(value, Path)), Path())


def command(name: str, rules: bool = True, templates: bool = False) -> Callable[[Command], click.Command]:
    """Declare a subcommand. Its function takes a Session and its own options, and returns the exit status."""

    def declare(function: Command) -> click.Command:
        @wraps(function)
        def call(lang: str | None, rules: Path | None = None, templates: Path | None = None, **options: Any) -> None:
            options = {name: expanded(value) for name, value in options.items()}
            no_rules = options.pop("without_rules", False)
            session = Session(lang, expanded(rules), expanded(templates), no_rules, _first_file(declared, options))
            try:
                sys.exit(session.attempt(lambda: function(session, **options)))
            except KeyboardInterrupt:
                click.echo("\n" + session.plain_phrases.say("commands.interrupted"), err=True)
                sys.exit(INTERRUPTED)

        declared = click.command(name, cls=Worded)(call)
        declared.params.append(click.Option(["--lang"], metavar="en|ru"))
        if rules:
            declared.params.append(click.Option(["--rules"], type=PATH, metavar="FILE"))
        if rules and not any("--no-rules" in each.opts for each in declared.params):
            declared.params.append(click.Option(["--no-rules", "without_rules"], is_flag=True))
        if templates:
            declared.params.append(click.Option(["--templates"], type=PATH, metavar="DIR"))
        return declared

    return declare


def number_option(*names: str, least: int, most: int | None = None, default: int | None = None) -> Decorator:
    """Its bounds are told only when a value is outside them, as click's way of showing them in help is algebra."""
    bounds = click.IntRange(least, most)

    def checked(ctx: click.Context, option: click.Parameter, value: int | None) -> int | None:
        return value if value is None else bounds.convert(value, option, ctx)

    return click.option(*names, type=int, metavar="N", default=default, show_default=True, callback=checked)


file_argument = click.argument("file", type=PATH)
seed_option = click.option("--seed", metavar="SEED")
workers_option = number_option("--workers", least=1, most=256)
output_option = click.option("-o", "--output", type=PATH, metavar="OUT")


def format_options(function: Command) -> Command:
    choice = click.option("--format", type=click.Choice(FORMATS, case_sensitive=False))
    return choice(output_option(function))
