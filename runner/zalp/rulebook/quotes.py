"""Finding the figures that a document quotes inside its sentences.

The author types `{zalp: fire_dice}`, which becomes `<span zalp="fire_dice" sum="6b51">12</span>`. A comment wouldn't
do: at the start of a line it opens a block of HTML, and the rest of that line is no longer Markdown.
"""

import re
from typing import NamedTuple

from zalp.report.rendering.escaping import markdown
from zalp.rulebook.regions import Region, outside_code
from zalp.rulebook.seals import short_sum, words
from zalp.scenario import limits
from zalp.scenario.diagnostics import Diagnostic, InputError, Source

_LIKE_A_QUOTE = re.compile(r"(?<!\\)(?:\{\s*(?:zalp|залп)\s*:|<span\s+zalp\b)", re.IGNORECASE)
_TYPED = re.compile(r"\{\s*\w+\s*:(?P<spec>(?:[^{}<>\"|\r\n]|(?:\r\n?+|\n)[> \t]*+(?![\r\n])){1,500})\}")
_FILLED = re.compile(
    r'<span\s+zalp="(?P<spec>[^<>"|]{1,500})"(?:\s+sum="(?P<sum>\w*)")?\s*>(?P<text>(?:\\.|[^<\\]){0,5000})</span>',
    re.IGNORECASE,
)


def _plain(text: str) -> str:
    return re.sub(r"\\([^\w\s]|_)", r"\1", words(text))


class Quote(NamedTuple):
    spec: str
    start: int
    end: int
    text: str
    """What it says now, whatever a formatter has done to it."""
    sum: str

    def is_fresh(self, wanted: str) -> bool:
        return self.text == wanted and self.sum == short_sum(self.text)

    def is_edited(self, wanted: str) -> bool:
        return self.text not in ("", wanted) and self.sum != short_sum(self.text)

    def holding(self, text: str) -> str:
        return f'<span zalp="{self.spec}" sum="{short_sum(text)}">{markdown(text)}</span>'


def find_quotes(source: Source, regions: list[Region]) -> list[Quote]:
    quotes: list[Quote] = []
    problems: list[Diagnostic] = []
    for at, _ in outside_code(source.text, _LIKE_A_QUOTE, regions):
        if quotes and at < quotes[-1].end:
            problems.append(source.at_offset(quotes[-1].start, "quote-broken"))
        elif found := _TYPED.match(source.text, at) or _FILLED.match(source.text, at):
            parts = found.groupdict("")
            text = _plain(parts.get("text", ""))
            quotes.append(Quote(_plain(parts["spec"]), at, found.end(), text, parts.get("sum", "")))
        else:
            problems.append(source.at_offset(at, "quote-broken"))
        if len(problems) >= limits.DIAGNOSTICS:
            break
    if problems:
        raise InputError(problems)
    return quotes
