"""YAML text to a tree in which every scalar is still text, with its position.

PyYAML's own constructors guess (010 is 8, no is false) and keep the last of two equal keys, and
its composer has no limits. So the tree is built here, from the parser's events.
"""

import re
import unicodedata
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent, SequenceStartEvent

from zalp.scenario import limits
from zalp.scenario.diagnostics import Diagnostic, InputError, Source, refusal

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_HARD_SPACES = re.compile("(?:^|(?<=[-:,]))[ \xa0]*\xa0", re.MULTILINE)
_BULLET = re.compile(" *(?=[–—•])")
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
    """Compose й and ё, and turn the hard spaces that Word puts into layout back into spaces."""
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
    if "\xa0" in text:
        text = _HARD_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)
    return Source(name, text)


def parse(source: Source) -> Node:
    if bad := _UNPRINTABLE.search(source.text):
        raise InputError([source.at_offset(bad.start(), "control", code=f"U+{ord(bad[0]):04X}")])
    try:
        documents = _compose(source)
    except yaml.MarkedYAMLError as error:
        raise InputError([_explain(source, error)]) from None
    documents = [node for node in documents if not is_empty(node)]
    if not documents:
        raise refusal("empty", source.name)
    if len(documents) > 1:
        raise _stop(source, documents[1], "documents")
    return documents[0]


def _stop(source: Source, event: Any, code: str, /, **facts: Any) -> InputError:
    return InputError([source.at(event.start_mark.line, event.start_mark.column, code, **facts)])


def _compose(source: Source) -> list[Node]:
    top = current = Collection(False)
    open_above: list[tuple[Collection, str | None, int]] = []
    anchors: dict[str, tuple[Node, int]] = {}
    count, most = 0, limits.VALUES
    event: Any
    for event in iter(_Parser(source.text).get_event, None):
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
    mark: Any = error.problem_mark
    opened: Any = error.context_mark or mark
    problem, context, line = error.problem or "", error.context or "", source.line(mark.line)
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent or line[mark.column : mark.column + 1] == "\t":
        return source.at(mark.line, line.index("\t"), "tab")
    for number in range(max(0, mark.line - 1), mark.line + 1):
        if bullet := _BULLET.match(source.line(number)):
            return source.at(number, bullet.end(), "bullet")
    if line.startswith("```"):
        return source.at(mark.line, 0, "fence")
    if "depth" in problem:
        return source.at(mark.line, mark.column, "limit", what="nesting", limit=limits.NESTING)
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
