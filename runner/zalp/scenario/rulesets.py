"""The built-in ruleset, and overlays on it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

import zalp.rules
from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario import limits
from zalp.scenario.diagnostics import suggest
from zalp.scenario.document import Document, Where, raise_problems
from zalp.scenario.files import read_text
from zalp.scenario.nodes import parse, tidy
from zalp.scenario.validation import read_document

_TABLES = ("types", "formations", "terrain")


class Overlay(NamedTuple):
    data: Data
    document: Document
    path: Where = ()
    """Where the overlay is in its document."""


@cache
def builtin() -> Ruleset:
    text = (Path(zalp.rules.__path__[0]) / "builtin.yaml").read_bytes()
    return Ruleset(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def read_overlay(path: Path) -> Overlay:
    source = tidy(str(path), read_text(path, limits.FILE_BYTES))
    document = read_document(source, parse(source), "ruleset")
    raise_problems(document)
    return Overlay(document.data, document)


def resolve(*layers: Overlay | None) -> Ruleset:
    """Lay each overlay on the one before. Raises InputError if the whole doesn't make sense."""
    data, overlays = builtin().data, [overlay for overlay in layers if overlay]
    if not overlays:
        return builtin()
    for overlay in overlays:
        data = _merge(data, overlay.data, ())
    checker = _Checker(overlays)
    data |= {table: {key: checker.inherit(data[table], table, key) for key in data[table]} for table in _TABLES}
    checker.check(data)
    raise_problems(*checker.copies.values())
    return Ruleset(data)


def _merge(under: Data, over: Data, path: tuple[str, ...]) -> Data:
    if len(path) == 2:
        if over.get("based_on", path[1]) != path[1]:
            return over
        return under | {key: value for key, value in over.items() if key != "based_on"}
    return under | {
        key: _merge(under.get(key, {}), value, (*path, key)) if isinstance(value, dict) else value
        for key, value in over.items()
    }


class _Checker:
    def __init__(self, overlays: Sequence[Overlay]) -> None:
        self.overlays = overlays
        self.copies = {overlay.document: overlay.document.fresh() for overlay in overlays}
        """Complaints go to copies, as one overlay may serve many scenarios."""

    def complain(self, path: Where, code: str, **facts: Any) -> None:
        """Blame the last overlay that has most of this path."""

        def depth(overlay: Overlay) -> int:
            return sum((*overlay.path, *path[: n + 1]) in overlay.document.places for n in range(len(path)))

        overlay = max(reversed(self.overlays), key=depth)
        self.copies[overlay.document].complain((*overlay.path, *path), code, **facts)

    def inherit(self, entries: dict[str, Data], table: str, key: str) -> Data:
        chain = [key]
        while (parent := entries[chain[-1]].get("based_on")) is not None:
            if parent in chain or parent not in entries:
                code = "circular" if parent in chain else "unknown-word"
                self.complain((table, chain[-1], "based_on"), code, **suggest(parent, entries))
                return {}
            chain.append(parent)
        entry: Data = {}
        for ancestor in reversed(chain):
            entry.pop("name", None)
            entry |= entries[ancestor]
        entry.pop("based_on", None)
        if lacking := [name for name in next(iter(builtin().data[table].values())) if name not in entry]:
            facts = suggest(chain[-1], builtin().data[table])
            self.complain((table, chain[-1]), "incomplete", on_key=True, lacking=lacking, **facts)
        return entry

    def check(self, data: Data) -> None:
        for key, entry in data["types"].items():
            for index, formation in enumerate(entry.get("formations", ())):
                if formation not in data["formations"]:
                    where = ("types", key, "formations", index)
                    self.complain(where, "unknown-word", **suggest(formation, data["formations"]))
            if entry.get("accuracy") == "none" and entry.get("range", "none") != "none":
                self.complain(("types", key, "range"), "range-without-accuracy")
        if data["numbers"]["broken_markers"] >= data["numbers"]["routed_markers"]:
            self.complain(("numbers", "broken_markers"), "most", bound=data["numbers"]["routed_markers"] - 1)
