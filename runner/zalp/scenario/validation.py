"""Read a file against its schema, turn violations into diagnostics, and cut out what is broken."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from zalp.rules.orders import NEAREST
from zalp.scenario import limits, russian, schemas, shapes
from zalp.scenario.diagnostics import Source, suggest
from zalp.scenario.document import Document, Where, raise_problems
from zalp.scenario.nodes import Node, is_empty
from zalp.scenario.reader import Reader

if TYPE_CHECKING:
    from jsonschema import ValidationError

_HOLD_ENTRIES = ("units", "turns", "actions", "terrain")
_BOUNDS = {
    "minimum": "least",
    "maximum": "most",
    "minItems": "fewest-entries",
    "maxItems": "most-entries",
    "minProperties": "fewest-entries",
    "maxProperties": "most-entries",
    "maxLength": "longest",
}


def read_document(
    source: Source, root: Node, kind: str, complete: Callable[[Document], None] | None = None
) -> Document:
    """The document keeps its problems, so that checks of meaning can add theirs before all are raised.

    `complete` may add to the values, once they are read and before they are validated.
    """
    document = Document(source, root)
    document.data = Reader(document).read(root, shapes.of_file(kind), ())
    if document.data is None:
        raise_problems(document)
    if complete:
        complete(document)
    if document.put_off:
        from zalp.scenario.lines import read_lines

        read_lines(document)
    _check_totals(document)
    for violation in schemas.violations(kind, document.data):
        for error in _causes(violation):
            _explain(document, error)
    for path in document.faulty:
        _cut(document.data, path)
    if NEAREST in source.text.lower() or not source.text.isascii():
        _spell_nearest(document.data)
    return document


def _spell_nearest(data: Any) -> None:
    """It is a keyword, and so may be in any case, unless something has that very id."""
    units = data.get("units", {})
    goals = {*units, *data.get("table", {}).get("objectives", ())}
    for action in (action for turn in data.get("turns", ()) for action in turn.get("actions", ())):
        for keys in (action, *(claim.get("facts", {}) for claim in action.get("claims", {}).values())):
            for key, ids in (("target", units), ("towards", goals), ("face", goals)):
                if isinstance(word := keys.get(key), str) and word not in ids and _is_nearest(word):
                    keys[key] = NEAREST


def _is_nearest(word: str) -> bool:
    return russian.in_english(word, "keywords") == NEAREST


def _check_totals(document: Document) -> None:
    """Limits that no one list shows. They come before validation, which is slow on a large faulty file."""

    def entries(holder: Any, key: str) -> Any:
        return (holder or {}).get(key) or ()

    turns, terrain = entries(document.data, "turns"), entries(document.data.get("table"), "terrain")
    actions = sum(len(entries(turn, "actions")) for turn in turns)
    points = sum(len(entries(piece, shape)) for piece in terrain for shape in ("line", "area"))
    for path, what, total, limit in (
        (("turns",), "actions", actions, limits.ACTIONS),
        (("turns",), "work", (actions + len(turns)) * len(entries(document.data, "units")), limits.UNITS_BY_ACTIONS),
        (("table", "terrain"), "points", points, limits.TERRAIN_POINTS),
    ):
        if total > limit:
            document.complain(path, "limit", on_key=True, what=what, limit=limit)


def _causes(error: "ValidationError") -> Iterator["ValidationError"]:
    """The errors of the `anyOf` branch that the writer was aiming at."""
    if error.validator != "anyOf" or error.schema.get("x-read") == "word":  # type: ignore[union-attr]
        yield error
        return
    aimed = [inner for inner in error.context or () if inner.path or inner.validator not in ("type", "const")]
    if isinstance(error.instance, dict | list):
        aimed = [inner for inner in aimed if inner.path or inner.validator not in ("anyOf", "enum")]
    for inner in aimed:
        yield from _causes(inner)
    if not aimed:
        yield error


def _explain(document: Document, error: "ValidationError") -> None:
    path: Where = tuple(error.absolute_path)
    schema: Any = error.schema
    keyword, wanted, value = str(error.validator), schema[error.validator], error.instance
    on_key = "propertyNames" in error.absolute_schema_path
    if on_key:
        path = (*path, str(value))
    if keyword == "additionalProperties":
        _unknown_keys(document, path, value, list(schema["properties"]))
    elif keyword == "required":
        for name in wanted:
            if name not in value:  # type: ignore[operator]
                _missing(document, path, name, value)
    elif on_key and "then" in error.absolute_schema_path:
        if value in schemas.definition("step")["properties"]:
            document.complain(path, "not-for-action", on_key=True, choices=_like(document.as_written(path), wanted))
    elif keyword == "enum":
        document.complain(path, "unknown-word", on_key=on_key, **suggest(value, _like(str(value), wanted, "keywords")))
    elif keyword == "anyOf" and schema.get("x-read") == "word":
        lists = schemas.word_lists(schema)
        facts = suggest(value, [word for words in lists for word in words])
        facts["choices"] = [words[0] for words in lists]
        document.complain(path, "unknown-word", **facts)
    elif keyword in _BOUNDS:
        point = schema.get("maxItems") == 2
        document.complain(path, "expected" if point else _BOUNDS[keyword], kind="point", value=None, bound=wanted)
    else:
        kind = "language" if on_key else "unique" if keyword == "uniqueItems" else schema.get("x-read", "other")
        document.complain(path, "expected", on_key=on_key, kind=kind, value=None)


def _like(typed: str, names: list[str], kind: russian.Kind = "keys") -> list[str]:
    """What to offer in place of a word. One with any Latin letter in it is taken for English."""
    latin = any(letter.isascii() and letter.isalpha() for letter in typed)
    return names if latin else [russian.like(typed, name, kind) for name in names]


def _unknown_keys(document: Document, path: Where, mapping: Any, known: list[str]) -> None:
    for name, value in mapping.items():
        if name not in known and value is None:
            bare = is_empty(document.places[(*path, name)][1])
            document.complain((*path, name), "unknown-key", on_key=True, bare=bare, **suggest(name, _like(name, known)))


def _missing(document: Document, path: Where, name: str, mapping: Any) -> None:
    """A key that is only misspelt is reported once, as unknown."""
    misspelt = (key for key, value in mapping.items() if value is None)
    if any(suggest(key, _like(key, [name]))["suggestion"] for key in misspelt):
        document.faulty.add((*path, name))
    else:
        document.complain((*path, name), "missing", on_key=True)


def _cut(data: Any, path: Where) -> None:
    """Drop a faulty value. An entry of a list or of `units` is emptied instead, to keep its place."""
    while len(path) > 1 and isinstance(path[-1], int) and path[-2] not in _HOLD_ENTRIES:
        path = path[:-1]
    try:
        for part in path[:-1]:
            data = data[part]
        if isinstance(path[-1], int) or path[:-1] == ("units",):
            data[path[-1]] = {}
        else:
            del data[path[-1]]
    except (LookupError, TypeError):
        pass  # It was missing in the first place, or went with something above it.
