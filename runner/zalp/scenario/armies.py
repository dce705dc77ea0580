"""Army files, and bringing their units into a scenario before it is validated."""

from collections import Counter
from pathlib import Path

from zalp.rules.ruleset import Data
from zalp.scenario import limits, nodes
from zalp.scenario.diagnostics import InputError, Source, suggest
from zalp.scenario.document import Document, raise_problems
from zalp.scenario.files import read_text
from zalp.scenario.validation import read_document

_SIDE = "army"


def as_scenario(source: Source, root: nodes.Node) -> Document:
    """An army by itself, as the only side of a game with no turns."""
    army = read_document(source, root, "army")
    if ("units",) in army.faulty:
        raise_problems(army)
    name = army.data.get("name") or Path(source.name).stem.encode(errors="replace").decode()
    units = {key: {"side": _SIDE} | unit for key, unit in army.data["units"].items()}
    army.data = {"sides": {_SIDE: {"name": name}}, "units": units, "turns": []}
    return army


def enlist(document: Document, files: dict[str, Path]) -> None:
    """Put each side's army ahead of the scenario's own units. An entry under an army's id adds to that unit."""
    armies = _read_all(document, files)
    own: Data = document.data.get("units") or {}
    uses = Counter(key for army in armies.values() for key in army.data["units"])
    units: Data = {}
    for side, army in armies.items():
        enlisted = []
        for listed, unit in army.data["units"].items():
            key = listed if uses[listed] == 1 else f"{side}-{listed}"
            if key in units:
                document.complain(("sides", side, "army"), "army-same-id", unit=key)
            more = own.get(key) or {}
            if more.get("side") not in (side, None):
                document.complain(("units", key, "side"), "army-other-side", unit=key, side=side)
            units[key] = {"side": side} | unit | more
            document.borrow(army, ("units", listed), ("units", key), [name for name in unit if name not in more])
            document.places.setdefault(("units", key, "side"), (document.places["sides", side][0],) * 2)
            enlisted.append(key)
        if "table" in document.data and (unplaced := [key for key in enlisted if key not in own]):
            document.complain(("sides", side, "army"), "army-unplaced", units=unplaced)
            document.faulty |= {("units", key, "at") for key in unplaced}
    for key, unit in own.items():
        if key not in units and unit is not None and not unit.keys() & {"side", "type"}:
            twins = [f"{side}-{key}" for side, army in armies.items() if key in army.data["units"]]
            code = "army-twins" if twins else "unknown-unit"
            document.complain(("units", key), code, on_key=True, **suggest(key, twins or units))
            document.faulty |= {("units", key, "side"), ("units", key, "type")}
    document.data["units"] = units | {key: unit for key, unit in own.items() if key not in units}


def _read_all(document: Document, files: dict[str, Path]) -> dict[str, Document]:
    armies, problems = {}, []
    for path in dict.fromkeys(files.values()):
        try:
            source = nodes.tidy(str(path), read_text(path, limits.FILE_BYTES))
            armies[path] = read_document(source, nodes.parse(source), "army")
            raise_problems(armies[path])
        except InputError as error:
            problems += error.diagnostics
    if problems:
        raise InputError(document.in_order() + problems)
    return {side: armies[path] for side, path in files.items()}


def forget_files(data: Data) -> None:
    """Leave what the same game would be if it were written out in one file."""
    sides = {
        key: {name: value for name, value in side.items() if name != "army"}
        for key, side in data.pop("sides", {}).items()
        if side.keys() != {"army"}
    }
    if sides:
        data["sides"] = sides
