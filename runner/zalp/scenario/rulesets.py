"""The built-in ruleset, and overlays on it."""

import os
from collections.abc import Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from zalp.rules.revisions import NEUTRAL, TABLES, filled
from zalp.rules.ruleset import Data, Ruleset
from zalp.rules.vocabulary import Arm
from zalp.scenario import house_rules, limits, measuring
from zalp.scenario.diagnostics import input_error, suggest
from zalp.scenario.document import Document, Where, raise_problems
from zalp.scenario.files import read_text
from zalp.scenario.nodes import parse, tidy
from zalp.scenario.packaged import packaged
from zalp.scenario.validation import read_document


class Overlay(NamedTuple):
    data: Data
    document: Document
    path: Where = ()
    """Where the overlay is in its document."""

    @property
    def name(self) -> Any:
        """Its own name, or else its file's. One that is written into a scenario may have none."""
        return self.data.get("name") or (
            "" if self.path else os.fsencode(Path(self.document.source.name).name).decode(errors="replace")
        )


@cache
def builtin() -> Ruleset:
    return Ruleset(packaged("builtin.yaml"))


def builtin_in(measure: Data) -> Ruleset:
    """With its distances in another measure."""
    if measure == measuring.INCHES:
        return builtin()
    return Ruleset(measuring.scaled_ruleset(builtin().data, measure) | {"measure": measure})


def read_overlay(path: Path) -> Overlay:
    source = tidy(str(path), read_text(path, limits.FILE_BYTES))
    document = read_document(source, parse(source), "ruleset")
    raise_problems(document)
    return Overlay(document.data, document)


def resolve(*layers: Overlay | None) -> Ruleset:
    """Lay each overlay on the one before. Raises InputError if the whole doesn't make sense."""
    overlays = [overlay for overlay in layers if overlay]
    if not overlays:
        return builtin()
    checker = _Checker(overlays)
    measure, first = checker.measure()
    stages = [builtin_in(measure).data]
    for index, overlay in enumerate(overlays):
        # Rules that are written into a scenario are in the same unit as the rest of it, and are checked with it.
        in_inches = index < first and not overlay.path
        if not overlay.path:
            measuring.check_distances(checker.copies[overlay.document], measuring.INCHES if in_inches else measure)
        own = measuring.scaled(overlay.document, measure) if in_inches else overlay.data
        stages.append(_merge(stages[-1], own, ()))
    data = stages[-1] | {"measure": measure}
    data |= {table: {key: checker.inherit(data[table], table, key) for key in data[table]} for table in TABLES}
    data["special_order"] = _special_order(overlays, data)
    data["sources"] = data["sources"] | {
        key: {"basis": "house"} | data["sources"].get(key, {}) for key in data["special_order"]
    }
    checker.check(data)
    raise_problems(*checker.copies.values())
    # A ruleset that Zalp printed sets every reading, and says for itself which of them are settled.
    settled = {switch for each in overlays for switch in each.data.get("settled", each.data.get("readings")) or ()}
    data["settled"] = [switch for switch in data["readings"] if switch in settled]
    data["sources"] = house_rules.sources(
        [overlay.data for overlay in overlays], [*stages[:-1], stages[-1] | {"sources": data["sources"]}]
    )
    return Ruleset(data, tuple(overlay.name for overlay in overlays))


def _special_order(overlays: Sequence[Overlay], data: Data) -> list[str]:
    sections = ("special_order", "special", "traits")
    listed = [sorted(each.data, key=lambda name: name != "special_order") for each in overlays]
    ids = (
        key
        for each, names in zip(overlays, listed, strict=True)
        for name in names
        if name in sections
        for key in each.data[name]
    )
    return [key for key in dict.fromkeys(ids) if key in data["special"] or key in data["traits"]]


def recorded(data: Data, overlays: Sequence[Any] = ()) -> Ruleset:
    """A record's ruleset, which stands by itself. Raises InputError if it isn't whole."""
    data, model = filled(data), builtin().data
    groups = [(data[group], model[group]) for group in ("readings", "numbers", "sources")]
    groups += [(entry, _fields(table)) for table in TABLES for entry in data[table].values()]
    groups += [(data["formations"], entry.get("formations", ())) for entry in data["types"].values()]
    groups += [(source, ["basis"]) for source in data["sources"].values()]
    groups += [(data["special"] | data["traits"], data["special_order"]), (data["sources"], data["special_order"])]
    groups += [(data["traits"], entry["traits"]) for entry in data["types"].values()]
    if any(key not in given for given, needed in groups for key in needed):
        raise input_error("not-record")
    return Ruleset(data, tuple(overlays))


def _fields(table: str) -> list[str]:
    """What an entry must have. The fields added since the first release may be left out."""
    return [name for name in next(iter(builtin().data[table].values())) if name not in NEUTRAL[table]]


def _merge(under: Data, over: Data, path: tuple[str, ...]) -> Data:
    if len(path) == 2:
        if over.get("based_on", path[1]) != path[1]:
            return over
        return under | {key: value for key, value in over.items() if key != "based_on"}
    return under | {
        key: _merge(under.get(key, {}), value, (*path, key))
        if isinstance(value, dict) and (path or key != "name")
        else value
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

    def measure(self) -> tuple[Data, int]:
        """The measure in force, and the first overlay that is written in it."""
        measure, first = measuring.INCHES, 0
        for index, overlay in enumerate(self.overlays):
            if "measure" in overlay.data and (own := measuring.completed(overlay.data["measure"])) != measure:
                if measure == measuring.INCHES:
                    measure, first = own, index
                else:
                    self.copies[overlay.document].complain((*overlay.path, "measure"), "two-measures", **measure)
        return measure, first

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
            traits = [*entry.get("traits", ()), *entries[ancestor].get("traits", ())]
            entry |= entries[ancestor] | ({"traits": list(dict.fromkeys(traits))} if traits else {})
        entry.pop("based_on", None)
        if lacking := [name for name in _fields(table) if name not in entry]:
            facts = suggest(chain[-1], builtin().data[table])
            self.complain((table, chain[-1]), "incomplete", on_key=True, lacking=lacking, **facts)
        return entry

    def check(self, data: Data) -> None:
        for rule in data["sources"].keys() - builtin().sources.keys() - set(data["special_order"]):
            known = [*builtin().sources, *data["special_order"]]
            self.complain(("sources", rule), "unknown-word", on_key=True, **suggest(rule, known))
        if data["special_order"] or any(entry.get("traits") for entry in data["types"].values()):
            from zalp.scenario.special_checks import check_specials

            check_specials(data, self.complain)
        for key, entry in data["types"].items():
            for index, formation in enumerate(entry.get("formations", ())):
                if formation not in data["formations"]:
                    where = ("types", key, "formations", index)
                    self.complain(where, "unknown-word", **suggest(formation, data["formations"]))
            if entry.get("accuracy") == "none" and entry.get("range", "none") != "none":
                self.complain(("types", key, "range"), "range-without-accuracy")
        troops = [*map(str, Arm), *data["types"], *data["formations"]]
        for (key, entry), setting in product(data["terrain"].items(), ("rough", "impassable")):
            for index, word in enumerate(whom if isinstance(whom := entry.get(setting), list) else ()):
                if word not in troops:
                    self.complain(("terrain", key, setting, index), "unknown-word", **suggest(word, troops))
        if data["numbers"]["broken_markers"] >= data["numbers"]["routed_markers"]:
            self.complain(("numbers", "broken_markers"), "most", bound=data["numbers"]["routed_markers"] - 1)
