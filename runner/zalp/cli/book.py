"""`zalp book`."""

import difflib
import shlex
from pathlib import Path

import click

from zalp.cli.common import FINDINGS, PATH, Session, command, output_option
from zalp.cli.output import ENDINGS, Destination, say, write_files
from zalp.report.rendering.escaping import printable
from zalp.report.rendering.layouts import ILLUSTRATED, printed
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.report.wording.messages import describe_all
from zalp.rulebook.changes import changes_told
from zalp.rulebook.plan import Plan
from zalp.rulebook.refresh import Refresher
from zalp.rulebook.settings import Asked
from zalp.scenario.diagnostics import Diagnostic, InputError, input_error
from zalp.scenario.files import why


def _asked(session: Session, no_rules: bool, no_templates: bool) -> Asked:
    paths: dict[str, Path | None] = {}
    for key, path, built_in in (("rules", session.rules, no_rules), ("templates", session.templates, no_templates)):
        if path and built_in:
            raise input_error("book-both", option=key)
        if path or built_in:
            paths[key] = path
    if session.templates:
        _ = session.phrases  # It refuses a folder that isn't there.
    return Asked(session.flags.lang, paths)


def _plans(refresher: Refresher, documents: tuple[Path, ...]) -> list[Plan]:
    plans = []
    problems: list[Diagnostic] = []
    for path in dict.fromkeys(documents):
        try:
            plans.append(refresher.plan(path))
        except InputError as error:
            problems += [found for found in error.diagnostics if found not in problems]
    if problems:
        raise InputError(problems)
    return plans


def _cure(stale: list[Plan], asked: Asked) -> str:
    words = ["zalp", "book", *(str(plan.path) for plan in stale), *(["--lang", asked.lang] if asked.lang else [])]
    for key, path in asked.paths.items():
        words += [f"--{key}", str(path)] if path else [f"--no-{key}"]
    return shlex.join(words)


def _show_changes(phrases: Phrasebook, stale: list[Plan], asked: Asked) -> None:
    for plan in stale:
        name, old = str(plan.path), plan.source.text
        for line in difflib.unified_diff(old.splitlines(), plan.new.splitlines(), name, name, lineterm=""):
            say(printable(line))
        for diagram in plan.diagrams:
            if not diagram.is_fresh:
                say(phrases.say("commands.book.diagram", file=str(diagram.path)))
    for plan in stale:
        for line in changes_told(plan, phrases, is_written=False):
            say(line)
    say(phrases.say("commands.book.stale", command=_cure(stale, asked)))


def _destination(session: Session, output: Path, documents: tuple[Path, ...], check: bool) -> Destination:
    if check or len(set(documents)) > 1:
        raise input_error("chapter-alone")
    if ENDINGS.get(output.suffix.lower()) not in ILLUSTRATED:
        raise input_error("chapter-ending", output)
    return session.destination(output, "page", *documents)


def _print(phrases: Phrasebook, plan: Plan, asked: Asked, destination: Destination) -> None:
    from zalp.rulebook.chapter import chapter_html

    html, is_pdf = chapter_html(plan), str(destination.path).lower().endswith(".pdf")
    destination.write(printed(html) if is_pdf else html.encode())
    say(phrases.say("rulebook.printed", file=str(destination.path)))
    if not plan.is_fresh:
        for line in changes_told(plan, phrases, is_written=False):
            say(line)
        say(phrases.say("rulebook.printed-stale", file=str(plan.path), command=_cure([plan], asked)))


def _write(plans: list[Plan]) -> list[Plan]:
    """Give the plans that had something to write."""
    writes = [(plan, contents) for plan in plans if (contents := plan.writes())]
    if saved := [path for plan, _ in writes for path in plan.saved_since()]:
        raise InputError(Diagnostic("saved-meanwhile", {}, str(path)) for path in saved)
    files = {path: content for _, contents in writes for path, content in contents.items()}
    for folder in {path.parent for path in files}:
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise input_error("unwritable", folder, **why(error)) from None
    write_files(files)
    return [plan for plan, _ in writes]


def _tell(phrases: Phrasebook, plan: Plan, asked: Asked, written: bool) -> None:
    file = str(plan.path)
    key = "rulebook.with-quotes" if plan.quotations else "commands.book.updated" if written else "commands.book.fresh"
    say(phrases.say(key, file=file, regions=len(plan.fillings), quotes=len(plan.quotations), written=written))
    for line in changes_told(plan, phrases, written):
        say(line)
    if plan.guessed(asked):
        say(phrases.say("rulebook.unrecorded", file=file))
    for path in dict.fromkeys(diagram.instead_of for diagram in plan.diagrams if diagram.instead_of):
        say(phrases.say("rulebook.diagram-kept", file=str(path)))


@command("book", templates=True)
@click.argument("documents", nargs=-1, required=True, type=PATH)
@click.option("--check", is_flag=True)
@output_option
@click.option("--force", is_flag=True)
@click.option("--no-rules", is_flag=True)
@click.option("--no-templates", is_flag=True)
def book_command(
    session: Session,
    documents: tuple[Path, ...],
    check: bool,
    output: Path | None,
    force: bool,
    no_rules: bool,
    no_templates: bool,
) -> int:
    asked, phrases = _asked(session, no_rules, no_templates), session.plain_phrases
    destination = _destination(session, output, documents, check) if output else None
    plans = _plans(Refresher(asked, force), documents)
    failures = list(dict.fromkeys(failure for plan in plans for failure in plan.failures))
    edited = [] if force else [found for plan in plans for found in plan.edits()]
    if edited:
        click.echo(describe_all(edited, phrases), err=True)
    if failures or (edited and not check):
        click.echo("\n".join([*failures, phrases.say("commands.book.unchanged")]), err=True)
        return FINDINGS
    if destination:
        _print(phrases, plans[0], asked, destination)
        return 0
    if check and (stale := [plan for plan in plans if not plan.is_fresh]):
        _show_changes(phrases, stale, asked)
        return FINDINGS
    written = {plan.path for plan in ([] if check else _write(plans))}
    for plan in plans:
        _tell(phrases, plan, asked, plan.path in written)
    return 0
