"""A pasted scenario: its limits, and the page or the record that it gives."""

from functools import cache
from time import monotonic

from zalp.analysis.judge import judge
from zalp.play.replay import replay
from zalp.report.blocks import Page
from zalp.report.outputs import render_ruling
from zalp.report.pages.battle import report_page
from zalp.report.pages.sheet import sheet_page
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.report.rendering.style import Style
from zalp.scenario.diagnostics import input_error
from zalp.scenario.loader import load_text
from zalp.scenario.model import Scenario
from zalp.scenario.rulesets import Overlay

MOST_BYTES = 256 * 1024
SECONDS = 10
LIMITS = {"actions": 300, "units": 40, "models": 36, "points": 300}


@cache
def phrases_in(lang: str) -> Phrasebook:
    """The page leaves nothing on the disk."""
    return Phrasebook(lang, keep_compiled=False)


def _check_size(scenario: Scenario) -> None:
    table = scenario.table
    sizes = {
        "actions": len(scenario.actions()) + len(scenario.turns),
        "units": len(scenario.musters),
        "models": max(muster.size for muster in scenario.musters) if table else 0,
        "points": sum(len(piece.points) for piece in table.terrain) if table else 0,
    }
    for what, size in sizes.items():
        if size > LIMITS[what]:
            raise input_error("web-limit", what=what, limit=LIMITS[what])


def tell(text: str, wanted: str, lang: str, overlay: Overlay | None) -> Page | bytes:
    """The `report`, the `ruling` or the `record`. Not for two threads at once, which would share shapely's shapes."""
    scenario = load_text(text, "", overlay)
    _check_size(scenario)
    played, phrases = replay(scenario, deadline=monotonic() + SECONDS), phrases_in(lang).under(scenario.rules)
    if wanted == "record":
        return render_ruling(judge(played), Style(phrases, "json"))
    return sheet_page(judge(played), phrases, True) if wanted == "ruling" else report_page(played, phrases, "html")
