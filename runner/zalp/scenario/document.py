"""A file's clean values, with the position of each and whatever has been found wrong so far."""

from typing import Any

from zalp.scenario import limits, russian
from zalp.scenario.diagnostics import Diagnostic, InputError, Source
from zalp.scenario.nodes import Collection, Node

Where = tuple[str | int, ...]


class Document:
    def __init__(self, source: Source, root: Node) -> None:
        self.source = source
        self.typed = root.start_mark is not None
        """False for a record's data, which was clean when it was made and is taken at its word."""
        self.data: Any = None
        self.places: dict[Where, tuple[Node, Node]] = {(): (root, root)}
        """The key's node and the value's, by path."""
        self.distances: dict[Where, tuple[float, str | None]] = {}
        """Each distance, and the unit that was written after it."""
        self.put_off: list[tuple[Where, Collection]] = []
        """The lists of actions that have lines in them, and are still to be read."""
        self.problems: list[Diagnostic] = []
        self.faulty: set[Where] = set()
        self._borrowed: dict[Node, Source] = {}

    def fresh(self) -> "Document":
        """The same places, with no problems yet."""
        copy = Document(self.source, self.places[()][0])
        copy.places, copy.distances = self.places, self.distances
        return copy

    def borrow(self, other: "Document", theirs: Where, ours: Where, keys: list[str]) -> None:
        """These keys of a mapping came from another file, so a complaint about them points there."""
        for path, pair in other.places.items():
            rest = path[len(theirs) :]
            if path[: len(theirs)] == theirs and (rest[0] in keys if rest else ours not in self.places):
                self.places[(*ours, *rest)] = pair
                self._borrowed |= dict.fromkeys(pair, other.source)
                if path in other.distances:
                    self.distances[(*ours, *rest)] = other.distances[path]

    def line(self, path: Where) -> int:
        mark = self.places[path][0].start_mark
        return mark.line + 1 if mark else 0

    def as_written(self, path: Where) -> str:
        """A key as it was typed or, if it is absent, in the language of the first key beside it."""
        if path in self.places:
            return str(getattr(self.places[path][0], "value", path[-1]))
        holder = self.places.get(path[:-1], (None, None))[1]
        first = holder.items[0] if isinstance(holder, Collection) and holder.items else None
        return russian.like(getattr(first, "value", ""), str(path[-1]))

    def complain(self, path: Where, code: str, /, *, on_key: bool = False, **facts: Any) -> None:
        """Note a problem at a value, or the nearest thing above it. One is enough for each place."""
        if path in self.faulty:
            return
        self.faulty.add(path)
        keyed = path
        while keyed and isinstance(keyed[-1], int):
            keyed = keyed[:-1]
        facts.setdefault("key", self.as_written(keyed) if keyed else None)
        if on_key and "other" in facts:
            facts["other"] = self.as_written((*keyed[:-1], facts["other"]))
        while path not in self.places:
            # A list may be written as one word, which is then the place of its items.
            path, on_key = path[:-1], on_key or not isinstance(path[-1], int)
        self.complain_at(self.places[path][not on_key], code, **facts)

    def complain_at(self, node: Node, code: str, /, **facts: Any) -> None:
        mark, source = node.start_mark, self._borrowed.get(node, self.source)
        found = source.at(mark.line, mark.column, code, **facts) if mark else Diagnostic(code, facts, source.name)
        self.problems.append(found)
        if code in ("limit", "newer-format"):
            raise InputError([found])
        if len(self.problems) >= limits.DIAGNOSTICS:
            raise InputError(
                [*self.in_order(), Diagnostic("too-many", {"limit": limits.DIAGNOSTICS}, self.source.name)]
            )

    def in_order(self) -> list[Diagnostic]:
        # An alias shows one mistake in several places, all of which point at the same text.
        unique = {
            (found.file, found.line, found.column, found.code, str(found.facts)): found for found in self.problems
        }
        return sorted(
            unique.values(), key=lambda found: (found.file != self.source.name, found.file, found.line, found.column)
        )


def raise_problems(*documents: Document) -> None:
    if problems := [found for document in documents for found in document.in_order()]:
        raise InputError(problems)
