"""The Python API: load a scenario, work something out from it, and render that."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, overload

from zalp.play import replay as playing
from zalp.play.replay import Replay
from zalp.report import outputs
from zalp.report.rendering.environments import blaming
from zalp.report.rendering.layouts import FORMATS
from zalp.report.rendering.phrasebook import phrasebook
from zalp.report.rendering.style import Style
from zalp.report.wording.messages import describe_all
from zalp.scenario.diagnostics import InputError
from zalp.scenario.loader import load_file, load_text
from zalp.scenario.model import Scenario
from zalp.scenario.rulesets import read_overlay, resolve
from zalp.scenario.settings import settings_for

if TYPE_CHECKING:  # Each function imports its own analysis, so that a plain replay loads none.
    from zalp.analysis.contest import Contest
    from zalp.analysis.event import Event
    from zalp.analysis.judge import Ruling
    from zalp.analysis.odds import Odds
    from zalp.analysis.verify import Verification

    Subject = Replay | Ruling | Event | Odds | Contest

FilePath = str | PathLike[str]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.message = describe_all(error.diagnostics, phrasebook())
        raise


def load(path: FilePath, *, rules: FilePath | Literal[False] | None = None) -> Scenario:
    """Read and check a scenario file. Raises InputError.

    `rules` is an overlay on its rules. By default that is the one in its folder's zalp.yaml, and False means none.
    """
    with _explained():
        if rules is not None:
            return load_file(Path(path), None if rules is False else read_overlay(Path(rules)))
        settings = settings_for(Path(path))
        try:
            return load_file(Path(path), settings.overlay)
        except InputError as error:
            raise settings.traced(error) from None


def loads(text: str) -> Scenario:
    """Check a scenario given as YAML text. It can read no file. Raises InputError."""
    with _explained():
        return load_text(text)


def replay(scenario: Scenario, *, seed: str | int | None = None) -> Replay:
    """Play a scenario. `seed` replaces its own. What breaks the rules is in `findings`, not raised."""
    with _explained():
        return playing.replay(scenario if seed is None else scenario.with_seed(str(seed)))


def judge(played: Replay | Scenario) -> "Ruling":
    """Rule on a replay's claims, and find how firm the ruling is."""
    from zalp.analysis.judge import judge

    with _explained():
        return judge(played if isinstance(played, Replay) else playing.replay(played))


def judge_event(folder: FilePath, *, rules: FilePath | None = None) -> "Event":
    """Rule on every dispute and record in a folder, under `rules` or else its zalp.yaml."""
    from zalp.folders import Flags, Folders
    from zalp.judging import judge_event

    with _explained():
        return judge_event(Path(folder), Folders(Flags(rules=None if rules is None else Path(rules))))


def verify(path: FilePath, *, rules: FilePath | None = None) -> "Verification":
    """Hold a record against a fresh replay of its own inputs, and against an overlay if one is given.

    Raises InputError if the file is no record.
    """
    from zalp.analysis.verify import verify_file

    with _explained():
        return verify_file(Path(path), None if rules is None else resolve(read_overlay(Path(rules))))


def odds(scenario: Scenario, *, budget: int | None = None) -> "Odds":
    """The exact odds of every way that a script can end. Past `budget`, in millions of steps, raises InputError."""
    from zalp.analysis.odds import BUDGET, odds

    with _explained():
        return odds(scenario, BUDGET if budget is None else budget * 10**6)


def simulate(scenario: Scenario, games: int = 1000, *, workers: int = 1) -> "Contest":
    """Play seeds 1 to `games`."""
    from zalp.analysis.contest import contest
    from zalp.analysis.simulate import MOST_GAMES

    if not 1 <= games <= MOST_GAMES:
        raise ValueError(f"games must be from 1 to {MOST_GAMES}, not {games!r}")
    with _explained():
        return contest(scenario, games, workers)


def _content(subject: "Subject", style: Style, odds: bool, story: bool) -> bytes:
    if isinstance(subject, Replay):
        return outputs.render_report(subject, style, odds, story)
    from zalp.analysis.event import Event
    from zalp.analysis.judge import Ruling
    from zalp.analysis.odds import Odds

    if isinstance(subject, Event):
        return outputs.render_event(subject, style)
    if isinstance(subject, Ruling):
        return outputs.render_ruling(subject, style)
    return (
        outputs.render_odds(subject, style) if isinstance(subject, Odds) else outputs.render_simulation(subject, style)
    )


@overload
def render(
    replay: "Subject",
    format: Literal["text", "md", "html", "json"] = "text",
    *,
    lang: str = "en",
    odds: bool = False,
    story: bool = False,
    templates: FilePath | None = None,
) -> str: ...
@overload
def render(
    replay: "Subject",
    format: Literal["pdf"],
    *,
    lang: str = "en",
    odds: bool = False,
    story: bool = False,
    templates: FilePath | None = None,
) -> bytes: ...
def render(
    replay: "Subject",
    format: str = "text",
    *,
    lang: str = "en",
    odds: bool = False,
    story: bool = False,
    templates: FilePath | None = None,
) -> str | bytes:
    """The page for a replay, a ruling, odds or a simulation, or with "json" its data. A PDF comes as bytes.

    With `story`, a replay's page or data is its story alone.
    """
    if format not in FORMATS:
        raise ValueError(f"format must be one of {', '.join(FORMATS)}, not {format!r}")
    folder = None if templates is None else Path(templates)
    with _explained(), blaming(folder):
        content = _content(replay, Style(phrasebook(lang, folder), format), odds, story)
    return content if format == "pdf" else content.decode()
