"""Each thing that Zalp works out, in any output format. A command imports only the pages that it needs."""

from typing import TYPE_CHECKING

from zalp.play.replay import Replay
from zalp.report.rendering.layouts import ILLUSTRATED
from zalp.report.rendering.style import Style

if TYPE_CHECKING:
    from zalp.analysis.contest import Contest
    from zalp.analysis.event import Event
    from zalp.analysis.judge import Ruling
    from zalp.analysis.odds import Odds


def render_report(replay: Replay, style: Style, odds: bool = False, story: bool = False) -> bytes:
    from zalp.play.record import record
    from zalp.report.pages.battle import report_page, story_data, story_page

    style = style.under(replay.scenario.rules)
    if story:
        phrases = style.phrases
        return style.render(lambda: story_page(replay, phrases, style.format), lambda: story_data(replay, phrases))
    return style.render(lambda: report_page(replay, style.phrases, style.format, odds), lambda: record(replay))


def render_ruling(ruling: "Ruling", style: Style, working: bool = False) -> bytes:
    from zalp.analysis.judge import ruling_record
    from zalp.report.pages.sheet import Detail, sheet_page

    style, pictures = style.under(ruling.replay.scenario.rules), style.format in ILLUSTRATED
    detail = Detail.FULL if working else Detail.FOLDED if style.format == "html" else Detail.NONE
    return style.render(
        lambda: sheet_page(ruling, style.phrases, pictures, detail=detail), lambda: ruling_record(ruling)
    )


def render_event(event: "Event", style: Style) -> bytes:
    from zalp.report.pages.event import event_data, event_page

    return style.render(lambda: event_page(event, style.phrases), lambda: event_data(event, style.phrases))


def render_odds(odds: "Odds", style: Style) -> bytes:
    from zalp.report.pages.odds import odds_data, odds_page
    from zalp.report.wording.names import Names

    return style.render(lambda: odds_page(Names(odds.scenario, style.phrases), odds), lambda: odds_data(odds))


def render_simulation(run: "Contest", style: Style, other: "Contest | None" = None, overlay: str = "") -> bytes:
    """`other` is the same games with one more overlay."""
    from zalp.report.pages.simulation import simulation_data, simulation_page
    from zalp.report.wording.names import Names

    names = Names(run.scenario, style.phrases)
    return style.render(lambda: simulation_page(names, run, other, overlay), lambda: simulation_data(run, other))
