"""Checking files, and telling how they fared: as text, or as JUnit XML."""

from pathlib import Path
from typing import NamedTuple

from zalp.folders import Flags, Folders
from zalp.play.replay import replay
from zalp.report.rendering.layouts import lay_out
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.report.wording.messages import describe_all
from zalp.scenario.diagnostics import InputError
from zalp.scenario.loader import load_any

_SCENARIOS = ("passed", "failed", "unusable")
_OTHERS = ("ruleset", "army", "settings")


class Checked(NamedTuple):
    file: str
    verdict: str
    """`passed`, `failed`, `unusable`, or the kind of a sound file that holds no scenario."""
    title: str = ""
    details: str = ""
    rules: frozenset[str] = frozenset()
    files: tuple[Path, ...] = ()

    @property
    def is_scenario(self) -> bool:
        return self.verdict in _SCENARIOS

    @property
    def classname(self) -> str:
        """The file as folder.folder.name, since JUnit readers split a class from its package at the last dot."""
        path = Path(self.file)
        folders = [part for part in path.parent.parts if part not in (path.anchor, "..")]
        return ".".join(part.replace(".", "_") for part in [*(folders or ["zalp"]), path.stem])


class Checker:
    """Checks batches of files. It is built from plain values, once in each process."""

    def __init__(self, flags: Flags, coverage: bool) -> None:
        self.folders, self.coverage = Folders(flags), coverage

    def __call__(self, paths: list[Path]) -> list[Checked]:
        return [self._check(path) for path in paths]

    def _check(self, path: Path) -> Checked:
        folder = self.folders.of(path)
        try:
            phrases = folder.phrases()
            kind, scenario = load_any(path, folder.overlay)
            if scenario is None or kind != "scenario":
                return Checked(str(path), kind)
            played = replay(scenario)
        except InputError as error:
            problems = folder.traced(error).diagnostics
            files = tuple({Path(found.file) for found in problems})
            return Checked(str(path), "unusable", details=describe_all(problems, folder.plain_phrases), files=files)
        title = phrases.text(scenario.labels.title)
        rules = frozenset(played.rules_used() if self.coverage else ())
        if played.findings:
            from zalp.report.pages.failures import failure_details

            return Checked(str(path), "failed", title, failure_details(played, phrases), rules, scenario.files)
        return Checked(str(path), "passed", title, "", rules, scenario.files)


def counts(results: list[Checked]) -> dict[str, int]:
    return {name: sum(each.verdict == name for each in results) for name in (*_SCENARIOS, *_OTHERS)}


def junit(results: list[Checked], phrases: Phrasebook) -> str:
    cases = [each for each in results if each.is_scenario]
    return lay_out(phrases, "xml/junit.xml.j2", cases=cases, counts=counts(results)) + "\n"
