"""`zalp check`."""

from functools import partial
from pathlib import Path

import click

from zalp.analysis.parallel import cores, in_order
from zalp.checking import Checked, Checker, counts, junit
from zalp.cli.common import FINDINGS, PATH, UNUSABLE, Session, command, workers_option
from zalp.cli.output import progress, say
from zalp.report.wording.messages import describe
from zalp.scenario.diagnostics import Diagnostic
from zalp.scenario.files import find_files
from zalp.scenario.rulesets import resolve

_BATCH = 20
_FILES_A_WORKER = 50
"""Starting a process costs about as much as checking this many files."""


@command("check")
@click.argument("paths", nargs=-1, required=True, type=PATH)
@click.option("--junit", "junit_file", type=PATH, metavar="OUT")
@click.option("--coverage", is_flag=True)
@workers_option
def check_command(
    session: Session, paths: tuple[Path, ...], junit_file: Path | None, coverage: bool, workers: int | None
) -> int:
    # A fault in a folder's settings spoils only that folder's files, but one in a flag spoils all.
    phrases = session.phrases if session.flags.lang else session.plain_phrases
    rules = resolve(session.overlay() if session.rules or session.flags.no_rules or coverage else None)
    files, problems = find_files(paths)
    destination = session.destination(junit_file, "junit", *files)
    batches = [files[start : start + _BATCH] for start in range(0, len(files), _BATCH)]
    flags = session.flags._replace(overlay=session.overlay()) if session.rules else session.flags
    checker = partial(Checker, flags, coverage)
    results: list[Checked] = []
    with progress(phrases.say("commands.progress.check"), len(files)) as advance:
        for batch in in_order(checker, batches, workers or min(cores(), len(files) // _FILES_A_WORKER)):
            results += batch
            advance(len(batch))
    if not problems and all(each.verdict in ("ruleset", "settings") for each in results):
        problems = [Diagnostic("no-scenarios", {}, str(path)) for path in paths if path.is_dir()]
    results += [Checked(found.file, "unusable", details=describe(found, phrases)) for found in problems]
    # A fault in a file that many scenarios share is told once.
    for details, verdict in dict.fromkeys((each.details, each.verdict) for each in results if each.details):
        click.echo(details + "\n", err=verdict == "unusable")
    totals = counts(results)
    say(phrases.say("commands.check.summary", **totals))
    if coverage:
        from zalp.report.wording.names import rule_name

        unused = [rule for rule in rules.sources if not any(rule in each.rules for each in results)]
        say(
            phrases.say(
                "commands.check.uncovered" if unused else "commands.check.covered", rules=unused, of=len(rules.sources)
            )
        )
        for rule in unused:
            say(f"  {rule:<19} {rule_name(phrases, rules, rule)}")
    if junit_file:
        read = (file for each in results for file in each.files)
        destination.write(junit(results, phrases).encode(), *read)
    return UNUSABLE if totals["unusable"] else FINDINGS if totals["failed"] else 0
