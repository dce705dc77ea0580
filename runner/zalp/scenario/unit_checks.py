"""Checks of meaning for the units. Data that broke the schema has been cut out, so anything may be absent."""

from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario import limits
from zalp.scenario.building import DEFAULT_FORMATION, officers_units, profile_of, strength
from zalp.scenario.diagnostics import LOOK_ALIKES, suggest
from zalp.scenario.document import Document, Where
from zalp.scenario.scalars import mixed_letter

TABLE_ONLY = frozenset(
    ("at", "positions", "facing", "face", "to", "towards", "forward", "back", "left", "right", "remove")
)
STATED_ONLY = frozenset(("near", "near_officer", "in_arc", "nearest", "aspect", "in", "holds"))


class Checks:
    """What every check of meaning needs to hand."""

    def __init__(self, document: Document, rules: Ruleset) -> None:
        self.document, self.complain, self.rules = document, document.complain, rules
        self.data: Data = document.data
        self.units: dict[str, Data] = self.data.get("units", {})
        self.turns: list[Data] = self.data.get("turns", [])
        self.on_table = "table" in self.data or ("table",) in document.faulty
        self.most_actions = limits.ACTIONS
        """As many as its table can be measured for."""

    @property
    def once(self) -> Data:
        return {key: entry for key, entry in self.rules.special.items() if entry.get("once")}

    def known(self, path: Where, word: str | None, choices: Data, on_key: bool = False) -> bool:
        if word is not None and word not in choices:
            self.complain(path, "unknown-word", on_key=on_key, **suggest(word, choices))
        return word in choices

    def is_unit(self, path: Where, unit: str | None, on_key: bool = False) -> bool:
        if unit is not None and unit not in self.units and self.units:
            self.complain(path, "unknown-unit", on_key=on_key, **suggest(unit, self.units))
        return unit in self.units

    def right_keys(self, path: Where, data: Data) -> None:
        for key in data.keys() & (STATED_ONLY if self.on_table else TABLE_ONLY):
            self.complain((*path, key), "measured" if self.on_table else "needs-table", on_key=True)

    def state(self, path: Where, unit_id: str, state: Data) -> None:
        """Check a unit's state, as it is set up or as the umpire sets it."""
        self.right_keys(path, state)
        unit = self.units[unit_id]
        friends: dict[Where, str] = {(*path, "near", n): friend for n, friend in enumerate(state.get("near", ()))}
        friends |= {(*path, "officer_from"): state["officer_from"]} if "officer_from" in state else {}
        for where, friend in friends.items():
            if self.is_unit(where, friend) and len({self.units[friend].get("side"), unit.get("side")} - {None}) > 1:
                self.complain(where, "not-a-friend", unit=friend)
        if unit.get("type") not in self.rules.data["types"]:
            return
        for name, known in (("traits", self.rules.data["traits"]), ("in", self.rules.terrain), ("spent", self.once)):
            for index, word in enumerate(state.get(name, ())):
                self.known((*path, name, index), word, known)
        allowed = (
            profile_of(unit, self.rules).formations
            if self.rules.special
            else self.rules.data["types"][unit["type"]]["formations"]
        )
        formation = state.get("formation", DEFAULT_FORMATION if state is unit else None)
        if self.known((*path, "formation"), formation, self.rules.formations) and formation not in allowed:
            self.complain((*path, "formation"), "no-formation", type=unit["type"], word=formation, choices=allowed)
        size, models = strength(unit, self.rules)
        models = models if state is unit else state.get("models", size)
        if models > size and (*path, "size") not in self.document.faulty:
            self.complain((*path, "positions" if "positions" in state else "models"), "too-many-models", size=size)
        if state.get("markers", 1) < self.rules.permanent_markers(models, size) and models:
            self.complain((*path, "markers"), "permanent-marker", models=models, size=size)
        if state.get("markers", 0) > self.rules.numbers.routed_markers:
            self.complain((*path, "markers"), "most", bound=self.rules.numbers.routed_markers)


def check_units(checks: Checks) -> None:
    for key, unit in checks.units.items():
        path = ("units", key)
        if checks.known((*path, "type"), unit.get("type"), checks.rules.data["types"]):
            profile = checks.rules.data["types"][unit["type"]] | unit
            if profile["accuracy"] == "none" and profile["range"] != "none":
                checks.complain((*path, "range" if "range" in unit else "accuracy"), "range-without-accuracy")
        checks.state(path, key, unit)
    for key, unit in checks.units.items():
        holders = officers_units(checks.units, unit.get("side")) if unit.get("near_officer") is False else []
        for holder in (holder for holder in holders if holder != key):
            beside = holder in unit.get("near", ()) or key in checks.units[holder].get("near", ())
            if beside:
                checks.complain(("units", key, "near_officer"), "near-conflict", unit=holder)
    _check_spelling(checks, {key: ("units", key) for key in checks.units}, on_key=True)
    _check_sides(checks)


def _check_spelling(checks: Checks, ids: dict[str, Where], on_key: bool) -> None:
    skeletons: dict[str, str] = {}
    for name, path in ids.items():
        twin = skeletons.setdefault(name.translate(LOOK_ALIKES), name)
        if letter := mixed_letter(name):
            checks.complain(path, "look-alike", on_key=on_key, word=name, letter=letter)
        elif twin != name and not mixed_letter(twin):
            checks.complain(path, "look-alike", on_key=on_key, **suggest(name, [twin]))


def _check_sides(checks: Checks) -> None:
    sides: dict[str, Where] = {}
    for key, unit in checks.units.items():
        if "side" in unit:
            sides.setdefault(unit["side"], ("units", key, "side"))
    _check_spelling(checks, sides, on_key=False)
    declared = checks.data.get("sides", {})
    playing = [turn.get("side") for turn in checks.data.get("turns", ())]
    if all("side" in unit for unit in checks.units.values()) and checks.units:
        unnamed = [side for side in sides if side not in declared]
        for side in declared if unnamed else ():
            if side not in sides and side not in playing:
                checks.complain(("sides", side), "unknown-side", on_key=True, **suggest(side, unnamed))
        for index, turn in enumerate(checks.data.get("turns", ())):
            side = turn.get("side")
            if side is not None and side not in sides and side not in declared:
                facts = suggest(side, sides)
                if turn.get("actions") or facts["suggestion"]:
                    checks.complain(("turns", index, "side"), "unknown-side", **facts)
