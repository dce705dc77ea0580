"""A page or its data in one output format."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from zalp.report.blocks import Page
from zalp.report.rendering.layouts import WIDTH, as_json, as_pdf, as_text
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.rules.ruleset import Ruleset


class Style(NamedTuple):
    phrases: Phrasebook
    format: str = "text"
    width: int = WIDTH
    colour: bool = False
    folder: Path = Path()
    """Where the page is to be saved."""

    def under(self, rules: Ruleset) -> "Style":
        return self._replace(phrases=self.phrases.under(rules))

    def render(self, page: Callable[[], Page], data: Callable[[], Any]) -> bytes:
        """UTF-8 with LF, or a PDF. Only the one of `page` and `data` that the format needs is made."""
        if self.format == "json":
            return as_json(data()).encode()
        if self.format == "pdf":
            return as_pdf(page(), self.phrases)
        return as_text(page(), self.phrases, self.format, self.width, self.colour, folder=self.folder).encode()
