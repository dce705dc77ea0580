"""Finding the marked regions of a Markdown document."""

import re
from bisect import bisect_right
from hashlib import sha256
from typing import NamedTuple

from markdown_it import MarkdownIt

from zalp.scenario.diagnostics import Diagnostic, InputError, Source

_MARKER = re.compile(r"<!--\s*(?:zalp\s*:(?P<spec>[^\r\n]*?)|/\s*zalp\s*)-->", re.IGNORECASE)
_OPENING = re.compile(r"(?<!\\)<!--\s*/?\s*zalp\s*(?::|-->|$)", re.IGNORECASE | re.MULTILINE)
_SEAL = re.compile(r"<!-- zalp-sum ([0-9a-f]{8}) -->")
_LINE_END = re.compile(r"\r\n|\r|\n")
_CODE_SPAN = re.compile(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)")


class Region(NamedTuple):
    spec: str
    marker: int
    """The offset of the opening marker."""
    start: int
    end: int
    """What lies between `start` and `end` is Zalp's to write."""
    margin: str
    """The indent or the quote marks that its lines need."""
    line_end: str


def _seal(lines: list[str]) -> str:
    """Deaf to line ends and re-wrapping, which editors and git change by themselves."""
    words = [word for line in lines for word in line.lstrip("> \t").split()]
    return sha256(" ".join(words).encode()).hexdigest()[:8]


def is_hand_edited(text: str, region: Region) -> bool:
    body = text[region.start : region.end]
    seal = _SEAL.search(body)
    lines = _LINE_END.split(_SEAL.sub("", body, 1))
    return _seal(lines) not in (_seal([]), seal and seal[1])


def filling(region: Region, markdown: str) -> str:
    """The text for a region, with a seal by which a later edit is noticed."""
    lines = ["", *markdown.strip("\n").split("\n"), ""]
    lines.append(f"<!-- zalp-sum {_seal(lines)} -->")
    return (
        "".join(region.line_end + (region.margin + line).rstrip() for line in lines) + region.line_end + region.margin
    )


def _code_lines(text: str) -> set[int]:
    tokens = MarkdownIt("commonmark").disable("inline").parse(text)
    return {
        line for token in tokens if token.type in ("fence", "code_block") and token.map for line in range(*token.map)
    }


def find_regions(source: Source) -> list[Region]:
    text, regions = source.text, []
    problems: list[Diagnostic] = []
    code, starts = _code_lines(text), [0, *(found.end() for found in _LINE_END.finditer(text))]
    opened: re.Match[str] | None = None
    margin = ""
    for candidate in _OPENING.finditer(text):
        at = candidate.start()
        line = bisect_right(starts, at) - 1
        line_end = starts[line + 1] if line + 1 < len(starts) else len(text)
        if line in code or any(
            span.start() < at < span.end() for span in _CODE_SPAN.finditer(text, starts[line], line_end)
        ):
            continue
        marker = _MARKER.match(text, at)
        if marker is None:
            problems.append(source.at_offset(at, "marker-broken"))
        elif marker["spec"] is not None:
            if opened:
                problems.append(source.at_offset(opened.start(), "marker-unclosed"))
            opened, margin = marker, text[starts[line] : at]
            margin = re.sub(r"[^>\s]", " ", margin) if re.fullmatch(r"[>\s]*(?:[-*+]|\d+[.)])?\s*", margin) else ""
        elif opened:
            ending = _LINE_END.search(text, opened.end()) or _LINE_END.search(text)
            regions.append(
                Region(opened["spec"].strip(), opened.start(), opened.end(), at, margin, ending[0] if ending else "\n")
            )
            opened = None
        else:
            problems.append(source.at_offset(at, "marker-unopened"))
        if len(problems) > 20:
            break
    if opened:
        problems.append(source.at_offset(opened.start(), "marker-unclosed"))
    if problems:
        raise InputError(problems)
    return regions
