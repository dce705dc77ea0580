"""One-line actions, written out as the mappings that they stand for. Each new node points at its word in the line."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from yaml import Mark, ScalarEvent

from zalp.rules.action import definition
from zalp.scenario import limits, russian, schemas, shapes
from zalp.scenario.diagnostics import InputError
from zalp.scenario.document import Document
from zalp.scenario.line_cursor import Unclear, only_reading
from zalp.scenario.line_grammar import Line, Names, Reading
from zalp.scenario.line_rolls import Path, Value
from zalp.scenario.line_words import Lexicon, Word, split
from zalp.scenario.nodes import Collection, Node, is_empty
from zalp.scenario.reader import Reader, is_line

_LONGEST, _LONGEST_NAME = 1000, 100


class _Text:
    """A line as it was typed. If it has a colon, YAML has made a key and a value of it."""

    def __init__(self, document: Document, node: Node) -> None:
        self.source, self.start = document.source, node.start_mark
        key, *rest = node.items if isinstance(node, Collection) else [node]
        self.more = rest[0].items if rest and isinstance(rest[0], Collection) and rest[0].is_mapping else []
        """Keys of the long form that are indented under it."""
        values = [] if self.more else [each for part in rest for each in getattr(part, "items", [part])]
        self.parts = [key, *(value for value in values if not is_empty(value))]
        first, *others = (getattr(part, "value", "?") for part in self.parts)
        self.line: str = f"{first}: {', '.join(others)}" if others else first
        self.words = split(self.line[:_LONGEST])
        self._marks = dict(self._locate())

    def _locate(self) -> Iterator[tuple[int, Any]]:
        """Find each word in the source, where a line may be quoted or folded."""
        start: Any = self.start
        row, column = start.line, start.column
        last = getattr(self.parts[-1], "end_mark", start).line
        for word in self.words:
            typed = self.line[word.start : word.end].split()[0]
            while (found := self.source.line(row).find(typed, column)) < 0 and row < last:
                row, column = row + 1, 0
            if found >= 0:
                yield word.start, Mark("", 0, row, found, None, 0)
                column = found + len(typed)

    def mark(self, word: Word) -> Any:
        return self._marks.get(word.start, self.start)

    def node(self, value: Value) -> Node:
        if isinstance(value, Word):
            return ScalarEvent(None, None, (False, True), value.text, self.mark(value), style='"')
        items = Collection(False, self.mark(value[0]))
        items.items = [self.node(word) for word in value]
        return items

    def mapping(self, keys: dict[Path, tuple[Word, Value]]) -> Collection:
        """Its own keys are in the verb's language, as errors quote them."""
        verb = keys["action",][0]
        holders: dict[Path, Collection] = {(): Collection(True, self.start)}

        def add(path: Path, word: Word, child: Node) -> None:
            if (above := path[:-1]) not in holders:
                holders[above] = Collection(True, self.mark(word))
                add(above, word, holders[above])
            name = russian.like(self.line[verb.start], path[-1]) if above in ((), ("set",)) else path[-1]
            holders[above].items += self.node(word.saying(name)), child

        for path, (word, value) in keys.items():
            add(path, word, self.node(value))
        holders[()].items += self.more
        return holders[()]


def read_lines(document: Document) -> None:
    """Read the lists of actions that were put off until the units were known."""
    units = {key: unit or {} for key, unit in (document.data.get("units") or {}).items()}
    if not units:
        return  # That is reported, and every line would only repeat it.
    objectives = (document.data.get("table") or {}).get("objectives") or {}
    names = Names(_lexicon(units), _lexicon(units | {key: each or {} for key, each in objectives.items()}))
    room, shape = limits.ACTIONS, shapes.Shape({"type": "array", "items": {"$ref": "#/$defs/step"}})
    for path, node in document.put_off:
        turn = document.data["turns"][path[1]]
        own = [key for key, unit in units.items() if unit.get("side") == turn.get("side")]
        written = Collection(False, node.start_mark)
        for action in _written_out(document, node.items, names, own):
            written.items.append(action)
            if (room := room - 1) < 0:
                document.complain(path[:1], "limit", on_key=True, what="actions", limit=limits.ACTIONS)
        turn["actions"] = Reader(document).read(written, shape, path)


def _lexicon(entries: dict[str, Any]) -> Lexicon:
    def names(entry: Any) -> list[str]:
        name = entry.get("name")
        return [each[:_LONGEST_NAME] for each in (name.values() if isinstance(name, dict) else [name]) if each]

    return Lexicon([(name, key) for key, entry in entries.items() for name in (key, *names(entry))], ids=entries)


def _read(document: Document, node: Node, names: Names) -> tuple[_Text, Reading] | None:
    text = _Text(document, node)
    try:
        if not text.words or len(text.line) > _LONGEST:
            raise Unclear(Word("", -1, 0), "line-length", limit=_LONGEST, empty=not text.words)
        return text, only_reading(text.line, text.words, lambda cursor: Line(cursor, names).read())
    except Unclear as trouble:
        word = trouble.word
        facts = trouble.facts | {"word": text.line[word.start : word.end]}
        document.complain_at(text.node(word), trouble.code, **facts)
        return None


def _written_out(document: Document, items: list[Node], names: Names, own: list[str]) -> Iterator[Node]:
    lines = {id(item): _read(document, item, names) for item in items if is_line(item)}
    readings = [line[1] for line in lines.values() if line]
    busy: set[str] = set()
    if any(reading.everyone for reading in readings):
        busy = {unit.text for each in readings if not each.everyone and _orders(each.action) for unit in each.units}
        busy |= {_ordered(document, item) for item in items if id(item) not in lines}
    for item in items:
        if id(item) not in lines:
            yield item
        elif (line := lines[id(item)]) and line[1].action:
            text, (units, everyone, action, keys) = line
            if everyone:
                left_out = {unit.text for unit in units} | (busy if _orders(action) else set())
                units = [everyone.saying(key) for key in own if key not in left_out]
                keys = keys | {("if_able",): (everyone, everyone.saying("true"))}
            yield from (text.mapping({("unit",): (unit, unit)} | keys) for unit in units)


def _orders(action: str | None) -> bool:
    """Whether it is the unit's order for the turn. Standing still is, and what the umpire does isn't."""
    return action not in schemas.keywords("action") or definition(str(action)).activates


def _ordered(document: Document, action: Node) -> str:
    """The unit that a long form gives an order to. Its faults are found when it is read in its place."""
    with suppress(InputError):
        keys = Reader(Document(document.source, action)).read(action, shapes.named("step"), ()) or {}
        return str(keys.get("unit")) if _orders(keys.get("action")) else ""
    return ""
