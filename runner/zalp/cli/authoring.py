"""`zalp book`."""

import difflib
import shlex
from contextlib import suppress
from pathlib import Path

import click

from zalp.cli.common import FINDINGS, PATH, Session, command
from zalp.cli.output import say, write_files
from zalp.report.book import Plan, Refresher
from zalp.report.escaping import printable
from zalp.report.messages import describe_all
from zalp.scenario.diagnostics import Diagnostic, InputError, refusal
from zalp.scenario.files import why


def _stale_diagrams(plan: Plan) -> dict[Path, bytes]:
    def is_fresh(path: Path, content: bytes) -> bool:
        with suppress(OSError):
            return path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == content
        return False

    return {path: content for path, content in plan.diagrams.items() if not is_fresh(path, content)}


def _plans(session: Session, documents: tuple[Path, ...]) -> list[Plan]:
    refresher, plans = Refresher(session.book, session.overlay()), []
    problems: list[Diagnostic] = []
    for path in dict.fromkeys(documents):
        try:
            plans.append(refresher.plan(path))
        except InputError as error:
            problems += error.diagnostics
    if problems:
        raise InputError(problems)
    return plans


def _show_changes(session: Session, plan: Plan) -> None:
    name = str(plan.path)
    for line in difflib.unified_diff(plan.old.splitlines(), plan.new.splitlines(), name, name, lineterm=""):
        say(printable(line))
    for path in _stale_diagrams(plan):
        say(session.plain_book.say("commands.book.diagram", file=str(path)))


def _write(plans: list[Plan]) -> None:
    contents = {path: content for plan in plans for path, content in _stale_diagrams(plan).items()}
    for folder in {path.parent for path in contents}:
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise refusal("unwritable", folder, **why(error)) from None
    write_files(contents | {plan.path: plan.content for plan in plans if plan.new != plan.old})


@command("book", templates=True)
@click.argument("documents", nargs=-1, required=True, type=PATH)
@click.option("--check", is_flag=True, help="Change nothing: print the difference, and exit 1 if there is one.")
@click.option("--force", is_flag=True, help="Overwrite regions that were edited by hand.")
def book_command(session: Session, documents: tuple[Path, ...], check: bool, force: bool) -> int:
    """Fill in or update the examples of a Markdown rulebook.

    \b
    An example is the region between these markers, and options follow the path:
      <!-- zalp: volley.yaml lang=ru steps=1-2 ids=yes diagram=yes book_only=yes -->
      <!-- /zalp -->
    """
    plans, book = _plans(session, documents), session.plain_book
    failures = list(dict.fromkeys(failure for plan in plans for failure in plan.failures))
    edited = [] if force else [found for plan in plans for found in plan.edited]
    if edited:
        click.echo(describe_all(edited, book), err=True)
    if failures or (edited and not check):
        click.echo("\n".join([*failures, book.say("commands.book.unchanged")]), err=True)
        return FINDINGS
    stale = [plan for plan in plans if plan.new != plan.old or _stale_diagrams(plan)]
    if check and stale:
        for plan in stale:
            _show_changes(session, plan)
        options = {
            "--lang": session.lang != "en" and session.lang,
            "--rules": session.rules,
            "--templates": session.templates,
        }
        words = [*(plan.path for plan in stale), *(word for pair in options.items() if pair[1] for word in pair)]
        say(book.say("commands.book.stale", command=shlex.join(["zalp", "book", *map(str, words)])))
        return FINDINGS
    _write(stale)
    for plan in plans:
        say(
            book.say(
                "commands.book.updated" if plan in stale else "commands.book.fresh",
                file=str(plan.path),
                regions=plan.regions,
            )
        )
    return 0
