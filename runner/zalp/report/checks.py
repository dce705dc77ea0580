"""Checking files, and telling how they fared: as text, or as JUnit XML."""

from pathlib import Path
from typing import NamedTuple

from zalp.play.replay import Replay, replay
from zalp.report import remarks
from zalp.report.cast import Cast
from zalp.report.citing import Citer
from zalp.report.escaping import printable
from zalp.report.layouts import WIDTH, lay_out
from zalp.report.messages import describe_all
from zalp.report.phrasebook import Phrasebook, phrasebook
from zalp.report.working import Working
from zalp.scenario.diagnostics import InputError
from zalp.scenario.loader import load_either
from zalp.scenario.rulesets import Overlay


class Checked(NamedTuple):
    file: str
    verdict: str
    """`passed`, `failed`, `unusable`, or `ruleset` for a sound file that holds no scenario."""
    title: str = ""
    details: str = ""
    rules: frozenset[str] = frozenset()
    files: tuple[Path, ...] = ()

    @property
    def classname(self) -> str:
        """The file as folder.folder.name, since JUnit readers split a class from its package at the last dot."""
        path = Path(self.file)
        folders = [part for part in path.parent.parts if part not in (path.anchor, "..")]
        return ".".join(part.replace(".", "_") for part in [*(folders or ["zalp"]), path.stem])


def failure_details(played: Replay, book: Phrasebook) -> str:
    """Each finding, and once for each action the working behind it."""
    cast = Cast(played.scenario, book)
    working, lines = Working(cast, Citer(cast.rules, book)), []
    for finding, following in zip(played.findings, [*played.findings[1:], None], strict=True):
        where = f"{played.scenario.name}:{finding.line}: {remarks.finding_place(cast, finding)}"
        lines.append(printable(f"{where}: {remarks.finding_text(cast, finding)}"))
        if finding.step and not finding.refused and (following is None or following.step is not finding.step):
            rows = working.rows(finding.step)
            lines.append(
                lay_out(book, "text/working.txt.j2", rows=rows, cited=False, width=WIDTH, colour=False).rstrip()
            )
    return "\n".join(filter(None, lines))


class Checker:
    """Checks batches of files. It is built from plain values, once in each process."""

    def __init__(self, lang: str, overlay: Overlay | None, coverage: bool) -> None:
        self.book, self.overlay, self.coverage = phrasebook(lang), overlay, coverage

    def __call__(self, paths: list[Path]) -> list[Checked]:
        return [self._check(path) for path in paths]

    def _check(self, path: Path) -> Checked:
        try:
            scenario = load_either(path, self.overlay)
            if scenario is None:
                return Checked(str(path), "ruleset")
            played = replay(scenario)
        except InputError as error:
            files = tuple({Path(found.file) for found in error.diagnostics})
            return Checked(str(path), "unusable", details=describe_all(error.diagnostics, self.book), files=files)
        title = self.book.text(scenario.data.get("title", ""))
        rules = frozenset(played.rules_used() if self.coverage else ())
        if played.findings:
            return Checked(str(path), "failed", title, failure_details(played, self.book), rules, scenario.files)
        return Checked(str(path), "passed", title, "", rules, scenario.files)


def counts(results: list[Checked]) -> dict[str, int]:
    return {name: sum(each.verdict == name for each in results) for name in ("passed", "failed", "unusable", "ruleset")}


def junit(results: list[Checked], book: Phrasebook) -> str:
    cases = [each for each in results if each.verdict != "ruleset"]
    return lay_out(book, "xml/junit.xml.j2", cases=cases, counts=counts(results)) + "\n"
