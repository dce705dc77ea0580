"""The Python API: load, replay, render."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Literal, overload

from zalp.play import replay as playing
from zalp.play.replay import Replay
from zalp.report.environments import blaming
from zalp.report.layouts import FORMATS
from zalp.report.messages import describe_all
from zalp.report.phrasebook import phrasebook
from zalp.report.rendering import Style, render_report
from zalp.scenario.diagnostics import InputError
from zalp.scenario.loader import load_file, load_text
from zalp.scenario.model import Scenario
from zalp.scenario.rulesets import read_overlay

__all__ = ["InputError", "Replay", "Scenario", "load", "loads", "render", "replay"]

FilePath = str | PathLike[str]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.message = describe_all(error.diagnostics, phrasebook())
        raise


def load(path: FilePath, *, rules: FilePath | None = None) -> Scenario:
    """Read and check a scenario file, with an optional overlay on its rules. Raises InputError."""
    with _explained():
        return load_file(Path(path), None if rules is None else read_overlay(Path(rules)))


def loads(text: str) -> Scenario:
    """Check a scenario given as YAML text. It can read no file. Raises InputError."""
    with _explained():
        return load_text(text)


def replay(scenario: Scenario, *, seed: str | int | None = None) -> Replay:
    """Play a scenario. `seed` replaces its own. What breaks the rules is in `findings`, not raised."""
    with _explained():
        return playing.replay(scenario if seed is None else scenario.with_seed(str(seed)))


@overload
def render(
    replay: Replay,
    format: Literal["text", "md", "html", "json"] = "text",
    *,
    lang: str = "en",
    odds: bool = False,
    templates: FilePath | None = None,
) -> str: ...
@overload
def render(
    replay: Replay, format: Literal["pdf"], *, lang: str = "en", odds: bool = False, templates: FilePath | None = None
) -> bytes: ...
def render(
    replay: Replay, format: str = "text", *, lang: str = "en", odds: bool = False, templates: FilePath | None = None
) -> str | bytes:
    """The after-action report, or with "json" the record. A PDF comes as bytes."""
    if format not in FORMATS:
        raise ValueError(f"format must be one of {', '.join(FORMATS)}, not {format!r}")
    folder = None if templates is None else Path(templates)
    with _explained(), blaming(folder):
        content = render_report(replay, Style(phrasebook(lang, folder), format), odds)
    return content if format == "pdf" else content.decode()
