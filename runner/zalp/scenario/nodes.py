"""YAML text to a tree in which every scalar is still text, with its position.

PyYAML's own constructors guess (010 is 8, no is false) and keep the last of two equal keys, and
its composer has no limits. So the tree is built here, from the parser's events.
"""

import unicodedata
from contextlib import suppress
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent, SequenceStartEvent

from zalp.scenario import limits
from zalp.scenario.diagnostics import Diagnostic, InputError, Source, input_error
from zalp.scenario.patterns import pattern
from zalp.scenario.russian import in_english
from zalp.scenario.scalars import ODD_SPACE, ODD_SPACES

_UNPRINTABLE = pattern("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = pattern(
    "[\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0\ufff9-\ufffc]"
)
_JOINER = "[\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]"
_IDLE_JOINERS = pattern(f"{_JOINER}(?<![^\0-\xa8\xaf-\u052f\u2000-\u200a\u2010-\u205f\u3000].)(?!\u20e3){_JOINER}*")
"""Emoji and some scripts need these marks. After a Latin or Cyrillic letter, a space or a stop, they do nothing."""
_SPACE = f"(?: |{ODD_SPACES})"
_LAYOUT = pattern(rf"(?:(?<![^-:,\[{{\r\n])|&[\w-]+){_SPACE}+|(?<!{_SPACE}){_SPACE}+(?=[,:\]}}\r\n]|#\s|\Z)")
_COLON = pattern(r"\s*:")
_BULLET = pattern(" *(?=[–—•])")
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")}
_WEIGHT = 64
"""A long text counts as one more value for so many characters."""
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))


class Collection:
    """A list, or a mapping whose keys and values alternate in `items`."""

    __slots__ = ("flow", "height", "is_mapping", "items", "start_mark")

    def __init__(self, is_mapping: bool, start_mark: Any = None, flow: bool = False) -> None:
        self.is_mapping, self.start_mark, self.flow = is_mapping, start_mark, flow
        self.items: list[Node] = []
        self.height = 1


Node = Collection | ScalarEvent


def is_empty(node: Node) -> bool:
    return type(node) is ScalarEvent and node.value in _NULLS and not (node.style and node.value)


def entries(node: Node) -> dict[str, Node]:
    """A glance at a mapping, before it is known which schema it follows."""
    items = node.items if isinstance(node, Collection) and node.is_mapping else []
    return {in_english(getattr(key, "value", "")): value for key, value in zip(items[::2], items[1::2], strict=True)}


def lacks_colon(source: Source, key: ScalarEvent) -> bool:
    """Whether a key stands alone, as YAML allows in braces."""
    mark: Any = key.end_mark
    return bool(mark) and not _COLON.match(source.line(mark.line), mark.column)


def from_data(value: Any) -> Node:
    """Plain values as nodes without positions, so that they get the same checks as a file."""
    if not isinstance(value, dict | list):
        text = isinstance(value, str)
        return ScalarEvent(None, None, (True, True), "" if value is None else str(value), style='"' if text else None)
    node = Collection(isinstance(value, dict))
    parts = [part for pair in value.items() for part in pair] if isinstance(value, dict) else value
    node.items = [from_data(part) for part in parts]
    return node


def tidy(name: str, text: str) -> Source:
    """Drop invisible marks, compose й and ё, and turn the odd spaces that Word puts into layout back into spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _IDLE_JOINERS.sub("", _INVISIBLE.sub("", text)))
        if ODD_SPACE.search(text):
            text = _LAYOUT.sub(lambda spaces: ODD_SPACE.sub(" ", spaces[0]), text)
    return Source(name, text)


def parse(source: Source) -> Node:
    if bad := _UNPRINTABLE.search(source.text):
        raise InputError([source.at_offset(bad.start(), "control", code=f"U+{ord(bad[0]):04X}")])
    try:
        documents = _documents(source)
    except yaml.MarkedYAMLError as error:
        raise InputError([_explain(source, error)]) from None
    documents = [node for node in documents if not is_empty(node)]
    if not documents:
        raise input_error("empty", source.name)
    if len(documents) > 1:
        raise _stop(source, documents[1], "documents")
    return documents[0]


def _stop(source: Source, event: Any, code: str, /, **facts: Any) -> InputError:
    return InputError([source.at(event.start_mark.line, event.start_mark.column, code, **facts)])


def _documents(source: Source) -> list[Node]:
    """libyaml is only a short cut. What it refuses goes to Parser, so a file means the same with it and without."""
    if yaml.__with_libyaml__:
        with suppress(yaml.MarkedYAMLError):
            return _compose(source, yaml.CBaseLoader(source.text))
    from zalp.scenario.parser import Parser

    return _compose(source, Parser(source.text))


def _compose(source: Source, parser: Any) -> list[Node]:
    top = current = Collection(False)
    open_above: list[tuple[Collection, str | None, int]] = []
    anchors: dict[str, tuple[Node, int]] = {}
    count, most = 0, limits.VALUES
    event: Any
    for event in iter(parser.get_event, None):
        kind = type(event)
        if kind is ScalarEvent and event.anchor is event.tag is None and len(event.value) < _WEIGHT and count < most:
            current.items.append(event)  # Most events are this simple.
            count += 1
            continue
        if kind is MappingEndEvent or kind is SequenceEndEvent:
            closed = current
            current, anchor, count_before = open_above.pop()
            if closed.height >= current.height:
                current.height = closed.height + 1
            if anchor:
                anchors[anchor] = closed, count - count_before
            continue
        if kind is ScalarEvent:
            weight = 1 + len(event.value) // _WEIGHT
            count += weight
            current.items.append(event)
            if event.anchor:
                anchors[event.anchor] = event, weight
        elif kind is MappingStartEvent or kind is SequenceStartEvent:
            opened = Collection(kind is MappingStartEvent, event.start_mark, event.flow_style)
            current.items.append(opened)
            open_above.append((current, event.anchor, count))
            current, count = opened, count + 1
            if len(open_above) > limits.NESTING:
                raise _stop(source, event, "limit", what="nesting", limit=limits.NESTING)
        elif kind is AliasEvent:
            if event.anchor not in anchors:
                raise _stop(source, event, "alias", name=event.anchor)
            node, weight = anchors[event.anchor]
            count += weight
            current.items.append(node)
            current.height = max(current.height, getattr(node, "height", 0) + 1)
            if current.height > limits.NESTING:
                raise _stop(source, event, "limit", what="nesting", limit=limits.NESTING)
        else:
            continue
        if count > most:
            raise _stop(source, event, "limit", what="values", limit=most)
        if kind is not AliasEvent and event.tag and event.tag not in _HARMLESS_TAGS:
            raise _stop(source, event, "tag")
    return top.items


def _explain(source: Source, error: yaml.MarkedYAMLError) -> Diagnostic:
    """Name the usual slips, which the parser describes in its own terms."""
    from zalp.scenario.parser import NO_SUCH_CHARACTER

    mark: Any = error.problem_mark
    opened: Any = error.context_mark or mark
    problem, context, line = error.problem or "", error.context or "", source.line(mark.line)
    indent = line[: len(line) - len(line.lstrip())]
    if problem == NO_SUCH_CHARACTER:
        return source.at(mark.line, mark.column, "escape")
    if "\t" in indent:
        return source.at(mark.line, line.index("\t"), "tab")
    first = opened.line if "simple key" in context else mark.line
    if first and (end := source.text.splitlines(keepends=True)[first - 1][-1]) in "\x85\u2028\u2029":
        return source.at(first - 1, len(source.line(first - 1)), "control", code=f"U+{ord(end):04X}")
    for number in range(max(0, mark.line - 1), mark.line + 1):
        if bullet := _BULLET.match(source.line(number)):
            return source.at(number, bullet.end(), "bullet")
    if line.startswith("```"):
        return source.at(mark.line, 0, "fence")
    if "an anchor" in context or "an alias" in context:
        return source.at(opened.line, opened.column, "anchor")
    if "mapping values are not allowed" in problem:
        own_key = line.index(":") == mark.column if ":" in line else False
        return source.at(mark.line, mark.column, "indent" if own_key else "colon")
    if "quoted" in context:
        return source.at(opened.line, opened.column, "quote")
    if "flow node" in context and not line[mark.column :]:
        return source.at_offset(max(map(source.text.rfind, "[{")), "bracket", line=mark.line + 1)
    if "flow" in context:
        return source.at(opened.line, opened.column, "bracket", line=mark.line + 1)
    if "simple key" in context:
        return source.at(opened.line, opened.column, "no-colon")
    return source.at(
        mark.line, mark.column, "indent" if mark.column == len(indent) and "block" in context else "syntax"
    )
