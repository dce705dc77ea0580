"""Finding the marked regions of a Markdown document."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt

from zalp.scenario.diagnostics import Diagnostic, InputError, Source

LINE_END = re.compile(r"\r\n|\r|\n")
_MARKER = re.compile(r"<!--\s*(?:zalp\s*:(?P<spec>[^\r\n]*?)|/\s*zalp\s*)-->", re.IGNORECASE)
_DASH, _GAP = r"\-\u2010-\u2015\u2212", r"\s\\\u00ad\u200b-\u200f\u2060\ufeff"
_LIKE_A_MARKER = re.compile(
    rf"""(?:<|&lt;) [{_GAP}]* [!{_DASH}] [!/{_DASH}{_GAP}]* (?:end[{_GAP}]*)? (?:z[alpар]{{2,4}}|залп)
    (?= [/{_GAP}]* (?: [:：=] | [{_DASH}\\]*(?:>|&gt;|→|$) ) | \s+ (?: rules\b | [^\r\n>]{{1,200}}\.ya?ml ) )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
"""A marker, or what a word processor or a slip of the hand makes of one."""
_ESCAPE_OR_CODE = re.compile(r"\\.|(?P<ticks>`++)(?P<code>.{1,10000}?(?<!`)(?P=ticks)(?!`))?", re.DOTALL)
_FOOTNOTE = r"\[\^[^\]\s]+\]:[ \t]*"
_PANDOC_ITEM = rf"{_FOOTNOTE}|(?:[:~]|\(?(?:[a-z#@]|[ivx]+|[IVX]{{2,}})[.)]|\(\d+\)|[A-Z](?:\)|\. ))[ \t]+"
"""What opens a footnote, a definition or a lettered item. Text indented under it belongs to it, and isn't code."""
_CONTAINERS = re.compile(rf"(?:[> \t]|(?:[-*+]|\d+[.)])[ \t]|{_PANDOC_ITEM})*")
_MOST_PROBLEMS = 20


class Region(NamedTuple):
    spec: str
    marker: int
    """The offset of the opening marker."""
    start: int
    body: str
    """What lies between the markers, from the offset `start`. It is Zalp's to write."""
    margin: str
    """The indent or the quote marks that its lines need."""
    line_end: str

    @property
    def end(self) -> int:
        return self.start + len(self.body)

    def holding(self, lines: list[str]) -> str:
        """A body that has these lines."""
        return "".join(self.line_end + (self.margin + line).rstrip() for line in lines) + self.line_end + self.margin


def _as_bullet(item: re.Match[str]) -> str:
    """CommonMark indents under a bullet as pandoc does under its own items."""
    return item["indent"] + "-".ljust(min(4, len(item["opening"].expandtabs(4)))) + "item "


def _code(text: str, starts: list[int]) -> Iterator[tuple[int, int]]:
    """Where each block and span of code starts and ends."""
    common = re.sub(rf"(?m)^(?P<indent>[> \t]*)(?P<opening>{_PANDOC_ITEM})", _as_bullet, LINE_END.sub("\n", text))
    parser = MarkdownIt("commonmark").disable("inline")
    for token in parser.parse(common):
        if token.map and token.type in ("fence", "code_block"):
            yield starts[token.map[0]], starts[token.map[1]]
    # A comment that opens a line doesn't end a span of code for pandoc, nor for the author.
    for token in parser.disable("html_block").parse(common):
        if token.map and token.type == "inline":
            spans = _ESCAPE_OR_CODE.finditer(text, starts[token.map[0]], starts[token.map[1]])
            yield from (span.span() for span in spans if span["code"])


def outside_code(text: str, pattern: re.Pattern[str], regions: Iterable[Region] = ()) -> Iterator[tuple[int, int]]:
    """The offset of each match that is neither in code nor in one of these regions, and that of its line."""
    if not pattern.search(text):
        return
    starts = [0, *(found.end() for found in LINE_END.finditer(text))]
    is_code = bytearray(len(text))
    for start, end in (*_code(text, [*starts, len(text)]), *((each.marker, each.end) for each in regions)):
        is_code[start:end] = b"\1" * (end - start)
    for found in pattern.finditer(text):
        if not is_code[at := found.start()]:
            yield at, starts[bisect_right(starts, at) - 1]


def _margin(before: str) -> str:
    containers = _CONTAINERS.match(before)
    return re.sub(r"[^>\s]", " ", re.sub(_FOOTNOTE, "    ", containers[0] if containers else ""))


def find_regions(source: Source) -> list[Region]:
    text, regions = source.text, []
    problems: list[Diagnostic] = []
    opened: re.Match[str] | None = None
    margin = ""
    for at, line in outside_code(text, _LIKE_A_MARKER):
        escaped = text.endswith("\\", 0, at)
        if escaped and (opened or text.startswith("<!--", at)):
            continue  # A name in an example, or a marker that the author means to show.
        marker = _MARKER.match(text, at)
        if marker is None:
            problems.append(source.at_offset(at, "marker-broken"))
        elif marker["spec"] is not None:
            if opened:
                problems.append(source.at_offset(opened.start(), "marker-unclosed"))
            if text.rfind("^[", line, at) > text.rfind("]", line, at):
                problems.append(source.at_offset(at, "marker-inline-note"))
            opened, margin = marker, _margin(text[line:at])
        elif opened:
            ending = LINE_END.search(text, opened.end()) or LINE_END.search(text)
            body, line_end = text[opened.end() : at], ending[0] if ending else "\n"
            regions.append(Region(opened["spec"].strip(), opened.start(), opened.end(), body, margin, line_end))
            opened = None
        elif not problems or problems[-1].code != "marker-broken":
            problems.append(source.at_offset(at, "marker-unopened"))
        if len(problems) > _MOST_PROBLEMS:
            break
    if opened and not (problems and problems[-1].code == "marker-broken"):
        problems.append(source.at_offset(opened.start(), "marker-unclosed"))
    if problems:
        raise InputError(problems)
    return regions
