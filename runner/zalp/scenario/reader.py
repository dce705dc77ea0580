"""Nodes to clean values, each read as the schema says that its place should be."""

from collections.abc import Iterable
from typing import Any

from yaml import ScalarEvent

from zalp.scenario import officers, scalars, schemas, shapes
from zalp.scenario.document import Document, Where
from zalp.scenario.nodes import Collection, Node, is_empty, lacks_colon
from zalp.scenario.patterns import pattern
from zalp.scenario.scalars import Unreadable
from zalp.scenario.shapes import Shape

_FACES = {str(face): face for face in range(1, 7)}
_STRAY_DIGITS = pattern(r"[0-9]+\W?")
_COLOUR_AS_COMMENT = pattern(r":\s*(#(?:[0-9a-fA-F]{3}){1,2})\s*$")


class Reader:
    """A value that can't be read is reported and becomes None."""

    def __init__(self, document: Document) -> None:
        self.document, self.places, self.typed = document, document.places, document.typed

    def read(self, node: Node, shape: Shape, path: Where) -> Any:
        try:
            if (scalar := shape.scalar) is None:
                return getattr(self, shape.method)(node, shape, path)
            if isinstance(node, Collection):
                raise Unreadable("expected", kind=shape.kind)
            if not self.typed and shape.takes_new_words:
                return node.value  # A recorded ruleset's own word may since have become a spelling of a built-in one.
            value = scalar(node.value)
            if shape.is_distance and value != "none":
                self.document.distances[path] = value, scalars.unit_of(node.value)
            return value
        except Unreadable as error:
            self.document.complain(path, error.code, **error.facts, value=getattr(node, "value", None))
            return None

    def _check_size(self, count: int, shape: Shape, path: Where) -> None:
        if shape.most and shape.most > 2 and count > shape.most:
            self.document.complain(path, "limit", on_key=True, what="entries", limit=shape.most)

    def _array(self, node: Node, shape: Shape, path: Where) -> list[Any]:
        if not isinstance(node, Collection) or node.is_mapping:
            raise Unreadable("expected", kind="point" if shape.most == 2 else "array")
        self._check_size(len(node.items), shape, path)
        values = []
        for index, item in enumerate(node.items):
            where = (*path, index)
            self.places[where] = item, item
            values.append(self.read(item, shape.item, where))
        return values

    def _actions(self, node: Node, shape: Shape, path: Where) -> list[Any]:
        """A list with a line in it has to wait until the units are known."""
        if self.typed and isinstance(node, Collection) and not node.is_mapping and any(map(is_line, node.items)):
            self._check_size(len(node.items), shape, path)
            self.document.put_off.append((path, node))
            return []
        return self._array(node, shape, path)

    def _object(self, node: Node, shape: Shape, path: Where) -> dict[str, Any]:
        if not isinstance(node, Collection) or not node.is_mapping:
            raise Unreadable("expected", kind="object")
        self._check_size(len(node.items) // 2, shape, path)
        values: dict[str, Any] = {}
        self._entries(node, shape, path, values, ())
        return values

    def _entries(
        self, node: Collection, shape: Shape, path: Where, values: dict[str, Any], taken: Iterable[str]
    ) -> Iterable[str]:
        """Read a mapping's own entries, then those that it merges in. Gives the keys that are then taken."""
        own: dict[str, Node] = {}
        merged: list[Node] = []
        name, pairs, known, places = "", iter(node.items), shape.entries, self.places
        for key in pairs:
            value = next(pairs)
            if isinstance(key, Collection):
                self.document.complain_at(key, "expected", kind="key", key=None, value=None)
                continue
            empty = is_empty(value)
            if key.value in known:
                name, child = known[key.value]
            elif key.value == "<<":
                merged += value.items if isinstance(value, Collection) and not value.is_mapping else [value]
                continue
            elif empty and node.flow and name and _STRAY_DIGITS.fullmatch(key.value):
                self.document.complain((*path, name), "comma")
                continue
            else:
                name, child = self._key(key, shape)
            if name in own:
                self.document.complain_at(key, "repeated", key=key.value, line=_line(own[name]))
                continue
            own[name] = key
            if name in taken:
                continue
            where = path + (name,)  # noqa: RUF005 - twice as quick, for every value in a file
            places[where] = key, value
            if child is None:
                values[name] = None
            elif not empty:
                values[name] = self.read(value, child, where)
            elif child.kind == "object" and "properties" not in shape.schema:
                values[name] = {}  # An id with nothing under it still names something.
            elif node.flow and lacks_colon(self.document.source, key):
                self.document.complain(where, "bare-key", on_key=True, flag=child.kind in ("boolean", "officer"))
            elif child.kind == "colour":
                values.update(self._colour_in_comment(name, key))
        taken = {*taken, *own} if taken else own
        for other in merged:
            if isinstance(other, Collection) and other.is_mapping:
                taken = self._entries(other, shape, path, values, taken)
            else:
                self.document.complain_at(other, "expected", kind="object", key="<<", value=None)
        return taken

    def _key(self, key: ScalarEvent, shape: Shape) -> tuple[str, Shape | None]:
        try:
            return shape.entry(key.value)
        except Unreadable as error:
            self.document.complain_at(key, error.code, **error.facts, key=None, value=key.value)
            return key.value, shape.any_entry[1]

    def _colour_in_comment(self, name: str, key: Node) -> dict[str, Any]:
        found = key.start_mark and _COLOUR_AS_COMMENT.search(self.document.source.line(key.start_mark.line))
        return {name: found[1].lower()} if found else {}

    def _list(self, node: Node, shape: Shape, path: Where) -> list[Any]:
        """A list, which may be written without its brackets."""
        if isinstance(node, Collection):
            return self._array(node, shape, path)
        parts = node.value.split(",", 1000)
        return [(shape.item.scalar or str)(part) for part in parts]

    def _whom(self, node: Node, shape: Shape, path: Where) -> Any:
        """All troops, none, or a list of them."""
        everyone = scalars.truth(node.value) if isinstance(node, ScalarEvent) else None
        return self._list(node, shape, path) if everyone is None else everyone

    def _text(self, node: Node, _shape: Shape, path: Where) -> Any:
        if isinstance(node, ScalarEvent):
            return scalars.prose(node.value)
        if not node.is_mapping:
            raise Unreadable("expected", kind="text")
        return self._object(node, shapes.translations(), path)

    def _officer(self, node: Node, shape: Shape, path: Where) -> Any:
        name = self._text(node, shape, path)
        if isinstance(name, dict):
            nobody = self.typed and name and all(officers.is_nobody(each or "") for each in name.values())
            return False if nobody else name
        present = officers.presence(name) if self.typed else scalars.truth(name)
        return name if present is None else present

    def _goal(self, node: Node, _shape: Shape, path: Where) -> Any:
        return self.read(node, shapes.named("point" if isinstance(node, Collection) else "id"), path)

    def _either(self, node: Node, shape: Shape, path: Where) -> Any:
        """One of two shapes, the second being a mapping."""
        return self.read(node, shape.branches[isinstance(node, Collection) and node.is_mapping], path)

    def _count(self, node: Node, shape: Shape, path: Where) -> Any:
        """A number, or a word for one."""
        return self.read(node, shape.branches[isinstance(node, ScalarEvent) and node.value[:1].isalpha()], path)

    def _die(self, node: Node, _shape: Shape, _path: Where) -> int:
        """0 for what is no face: only the rules can tell whether it is the value or its key that is wrong."""
        items = node.items if isinstance(node, Collection) and not node.is_mapping else [node]
        return _FACES.get(getattr(items[0], "value", "").strip(), 0) if len(items) == 1 else 0

    def _rules(self, node: Node, _shape: Shape, path: Where) -> Any:
        return node.value if isinstance(node, ScalarEvent) else self._object(node, shapes.named("ruleset"), path)

    def _faces(self, node: Node, path: Where) -> list[int]:
        if isinstance(node, Collection) and node.is_mapping:
            raise Unreadable("expected", kind="faces")
        items = node.items if isinstance(node, Collection) else [node]
        self._check_size(len(items), shapes.named("faces"), path)
        rolled: list[int] = []
        for item in items:
            if isinstance(item, Collection):
                raise Unreadable("expected", kind="faces")
            if (face := _FACES.get(item.value)) is not None:
                rolled.append(face)
                continue
            for face in scalars.faces(item.value):
                self.places[(*path, len(rolled))] = item, item
                rolled.append(face)
        return rolled

    def _only_faces(self, rolled: list[int], path: Where) -> list[int]:
        for index, face in enumerate(rolled):
            if not 1 <= face <= 6:
                self.document.complain((*path, index), "face", value=face)
                self.document.faulty.add(path)
        return rolled

    def _handful(self, node: Node, _shape: Shape, path: Where) -> Any:
        if isinstance(node, Collection) and node.is_mapping:
            return self._object(node, shapes.named("hits"), path)
        rolled = self._faces(node, path)
        if isinstance(node, ScalarEvent) and len(rolled) == 1:
            raise Unreadable("faces-or-hits")
        return self._only_faces(rolled, path)

    def _test(self, node: Node, _shape: Shape, path: Where) -> Any:
        rolled = self._faces(node, path)
        if len(rolled) == 2:
            return self._only_faces(rolled, path)
        if isinstance(node, Collection) or len(rolled) != 1 or not 2 <= rolled[0] <= 12:
            raise Unreadable("expected", kind="test")
        return rolled[0]

    def _told(self, node: Node, shape: Shape, path: Where) -> Any:
        """A test's dice, or a word for its outcome."""
        dice, words = shape.branches
        outcomes = schemas.keywords_of(words.schema)
        if isinstance(node, ScalarEvent) and (word := self.read(node, words, path)) in outcomes:
            return word
        try:
            return self._test(node, dice, path)
        except Unreadable:
            raise Unreadable("test-or-outcome", outcomes=outcomes) from None


def is_line(action: Node) -> bool:
    """A line with a colon in it comes as a mapping, whose only key is no key of an action."""
    if isinstance(action, ScalarEvent):
        return not is_empty(action)
    if not action.is_mapping or action.flow or len(action.items) != 2:
        return False
    key = action.items[0]
    return isinstance(key, ScalarEvent) and key.value != "<<" and shapes.named("step").entry(key.value)[1] is None


def _line(node: Node) -> int:
    return node.start_mark.line + 1 if node.start_mark else 0
