"""A replay or a ruling in any output format."""

from collections.abc import Callable
from typing import Any, NamedTuple

from zalp.play.replay import Replay
from zalp.report.blocks import Page
from zalp.report.layouts import ILLUSTRATED, WIDTH, as_json, as_pdf, as_text
from zalp.report.phrasebook import Phrasebook


class Style(NamedTuple):
    book: Phrasebook
    format: str = "text"
    width: int = WIDTH
    colour: bool = False

    def render(self, page: Callable[[], Page], data: Callable[[], Any]) -> bytes:
        """UTF-8 with LF, or a PDF. Only the one of `page` and `data` that the format needs is made."""
        if self.format == "json":
            return as_json(data()).encode()
        if self.format == "pdf":
            return as_pdf(page(), self.book)
        return as_text(page(), self.book, self.format, self.width, self.colour).encode()


def render_report(replay: Replay, style: Style, odds: bool = False) -> bytes:
    from zalp.play.record import record
    from zalp.report.battle import report_page

    return style.render(lambda: report_page(replay, style.book, style.format, odds), lambda: record(replay))


def render_ruling(replay: Replay, style: Style) -> bytes:
    from zalp.analysis.judge import judge, ruling_record
    from zalp.report.sheet import sheet_page

    ruling = judge(replay)
    return style.render(
        lambda: sheet_page(ruling, style.book, style.format in ILLUSTRATED), lambda: ruling_record(ruling)
    )
