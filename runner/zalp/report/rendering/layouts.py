"""Pages and pictures through the layout templates, each format with its own escaping."""

import json
import textwrap
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from zalp.report.blocks import Page
from zalp.report.rendering.environments import BUILT_IN, environment
from zalp.report.rendering.escaping import markdown, printable
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.scenario.diagnostics import input_error
from zalp.scenario.patterns import pattern

FORMATS = ("text", "md", "html", "json", "pdf")
ILLUSTRATED = ("html", "pdf")
WIDTH = 100
_JSON_CONTROLS = pattern("[\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_ANSI = {
    "title": "1",
    "heading": "1;36",
    "answer": "1",
    "bad": "31",
    "warning": "33",
    "note": "3",
    "aside": "2",
    "good": "32",
}


def _wrap(text: str, width: int, first: str = "", rest: str | None = None) -> Markup:
    text, rest = printable(text), " " * len(first) if rest is None else rest
    if len(first) + len(text) <= width:
        return Markup(first + text)
    return Markup(textwrap.fill(text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False))


def _paint(text: str, tone: str, colour: bool) -> Markup:
    text = printable(text)
    return Markup(f"\x1b[{_ANSI[tone]}m{text}\x1b[0m" if colour and tone in _ANSI else text)


def _columns(rows: list[list[str]], width: int) -> list[Markup]:
    """Rows of cells as aligned lines, the widest columns wrapping if they must."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) or 1 for column in zip(*cells, strict=True)]
    widths = [min(each, width) for each in widths]
    while sum(widths) + 2 * len(widths) > width and max(widths) > 10:
        widths[widths.index(max(widths))] -= 1
    lines = []
    for row in cells:
        parts = [
            [cell] if len(cell) <= most else textwrap.wrap(cell, most) for cell, most in zip(row, widths, strict=True)
        ]
        folded = (
            "".join(f"  {''.join(part[n : n + 1]):<{most}}" for part, most in zip(parts, widths, strict=True)).rstrip()
            for n in range(max(map(len, parts)))
        )
        lines.append(Markup("\n".join(folded)))
    return lines


_FILTERS: dict[str, Callable[..., Any]] = {"wrap": _wrap, "paint": _paint, "columns": _columns}


@lru_cache(maxsize=32)
def _environment(phrases: Phrasebook, folder: str) -> Environment:
    loader = FileSystemLoader([*filter(None, [phrases.folder]), BUILT_IN], encoding="utf-8-sig")
    finalize = markdown if folder == "md" else printable
    jinja = environment(loader, finalize, folder not in ("text", "md"), bool(phrases.folder), phrases.keep_compiled)
    jinja.globals |= {"say": phrases.say, "lang": phrases.lang}
    jinja.filters |= phrases.filters | _FILTERS
    return jinja


def lay_out(phrases: Phrasebook, template: str, /, **context: Any) -> str:
    """Render a template. Its folder decides how values are escaped."""
    return _environment(phrases, template.partition("/")[0]).get_template(template).render(context)


def as_json(data: Any) -> str:
    text = json.dumps(data, ensure_ascii=False, indent=1)
    return _JSON_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"


def as_text(
    page: Page,
    phrases: Phrasebook,
    format: str,
    width: int = WIDTH,
    colour: bool = False,
    paper: bool = False,
    folder: Path = Path(),
) -> str:
    ending = "txt" if format == "text" else format
    text = lay_out(
        phrases, f"{format}/page.{ending}.j2", page=page, width=width, colour=colour, paper=paper, folder=folder
    )
    return text.strip("\n") + "\n"


def as_pdf(page: Page, phrases: Phrasebook) -> bytes:
    return printed(as_text(page, phrases, "html", paper=True))


def printed(html: str) -> bytes:
    """A PDF, made without reading any file or address that the page names."""
    try:
        from weasyprint import HTML, URLFetcher
    except (ImportError, OSError) as error:
        raise input_error("no-pdf", libraries=isinstance(error, OSError)) from None
    return bytes(HTML(string=html, url_fetcher=URLFetcher(allowed_protocols={"data"})).write_pdf())
