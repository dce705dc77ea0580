"""A page in no particular format. Every text in it is plain; each format's layout does the escaping."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from zalp.rules.vocabulary import Basis


class Cite(NamedTuple):
    """A rule or a reading that a line of working rests on."""

    id: str
    basis: Basis
    mark: str
    source: str


class Row(NamedTuple):
    """One line of working."""

    label: str
    working: str
    result: str
    cites: tuple[Cite, ...]
    hits: tuple[int, ...] = ()
    misses: tuple[int, ...] = ()
    """With `hits`, a handful of dice sorted into those that hit and those that didn't."""
    pair: tuple[int, ...] = ()
    """The two dice of a test, which `working` also spells out."""
    aside: str = ""


class Bar(NamedTuple):
    label: str
    share: float
    figure: str


class Frame(NamedTuple):
    """One moment of the stepping map."""

    title: str
    text: str
    picture: str
    number: int
    """Of the last action played by then."""


class Block(NamedTuple):
    """What `items` holds depends on `kind`; docs/templates.md lists them."""

    kind: str
    text: str = ""
    items: Sequence[Any] = ()
    tone: str = ""
    common: str = ""
    """Markup that its items share."""


class Page(NamedTuple):
    kind: str
    title: str
    subtitle: str
    blocks: list[Block]
    footer: str = ""


def heading(text: str) -> Block:
    return Block("heading", text)


def paragraph(text: str, tone: str = "") -> Block:
    return Block("paragraph", text, tone=tone)


def paragraphs(text: str, tone: str = "") -> list[Block]:
    """A user's text, in which a blank line starts a new paragraph."""
    return [paragraph(" ".join(part.split()), tone) for part in text.split("\n\n") if part.strip()]


def section(title: str, items: Sequence[str], tone: str = "") -> list[Block]:
    """A list under a heading, or nothing if it is empty."""
    return [heading(title), Block("list", items=items, tone=tone)] if items else []


def table(caption: str, head: Sequence[str], rows: Sequence[Sequence[object]]) -> Block:
    return Block("table", caption, [list(head), *([str(cell) for cell in row] for row in rows)])
