"""Checks of meaning for special rules and traits: each must name known things, and be able to do something."""

from collections.abc import Callable, Iterator
from typing import Any

from zalp.rules.action import definitions
from zalp.rules.conditions import Condition, read_condition, tests_in
from zalp.rules.measures import hundredths
from zalp.rules.ruleset import Data
from zalp.rules.special import FIXED, FIXED_FACTS, faces_of
from zalp.rules.vocabulary import Role, Roll
from zalp.scenario.applicability import Possibilities
from zalp.scenario.diagnostics import suggest
from zalp.scenario.document import Where

_STATE = {"add": ("markers", "models"), "set": ("markers", "formation")}
_AFTER_ONLY = ("test", "retreat", "roll")
_NAMED_IN = {"type": "types", "formation": "formations", "formations": "formations", "in": "terrain", "trait": "traits"}
_REACTIONS = (Role.EVADE, Role.COUNTER_CHARGE, Role.FOLLOW_UP)

Complain = Callable[..., None]


def check_specials(data: Data, complain: Complain) -> None:
    for key, entry in data["types"].items():
        _known(("types", key, "traits"), entry.get("traits", ()), data["traits"], complain)
    for section in ("special", "traits"):
        for key, entry in data[section].items():
            faults: list[tuple[Where, str, Data]] = []
            _check_rule(data, section, key, lambda path, code, found=faults, **facts: found.append((path, code, facts)))
            for path, code, facts in faults:
                complain((section, key, *path), code, **facts)
            if not faults and (dead := Possibilities(data).dead_part(entry, _condition(entry, data))):
                complain((section, key, *dead), "never-applies", on_key=True, rule=key, whole=dead == ("when",))


def _condition(entry: Data, data: Data) -> Condition:
    return read_condition(entry.get("when", {}), hundredths(data["numbers"]["short_range"]))


def _known(path: Where, words: Any, choices: Any, complain: Complain) -> None:
    for index, word in enumerate([words] if isinstance(words, str) else words):
        if word not in choices:
            complain(path if isinstance(words, str) else (*path, index), "unknown-word", **suggest(word, choices))


def _effects(entry: Data) -> Iterator[tuple[Where, Data]]:
    yield (), entry
    yield from ((("roll", faces), row) for faces, row in entry.get("roll", {}).items())


def _check_rule(data: Data, section: str, key: str, complain: Complain) -> None:
    entry, trigger = data[section][key], "after" in data[section][key]
    when = _condition(entry, data)
    if key in (*Roll, *data["readings"], *(data["special"] if section == "traits" else ())):
        complain((), "rule-id-taken", on_key=True)
    for test in tests_in(when):
        if test.fact in _NAMED_IN:
            _known(("when", *test.path), test.values, data[_NAMED_IN[test.fact]], complain)
    for path, effect in _effects(entry):
        for verb, state in _STATE.items():
            for figure, value in effect.get(verb, {}).items():
                where = (*path, verb, figure)
                if trigger != (figure in state):
                    complain(where, "not-after" if trigger else "needs-after", on_key=True, choices=state)
                elif figure in FIXED and (
                    entry.get("once") or any(t.of_target or t.fact not in FIXED_FACTS for t in tests_in(when))
                ):
                    complain(where, "fixed-figure", on_key=True)
                elif figure in _NAMED_IN:
                    _known(where, value, data["formations"], complain)
    for name in ("forbid", "allow") if trigger else _AFTER_ONLY:
        if name in entry:
            complain((name,), "not-after" if trigger else "needs-after", on_key=True, choices=[*_STATE, *_AFTER_ONLY])
    orders = [action.name for action in definitions() if action.activates]
    for verb in ("forbid", "allow"):
        _known((verb,), entry.get(verb, ()), [*orders, *_REACTIONS], complain)
    if "forbid" in entry and entry.get("once"):
        complain(("once",), "either", on_key=True, other="forbid")
    if "points" in entry and section == "special":
        complain(("points",), "special-points", on_key=True)
    if "roll" in entry and sorted(face for row in entry["roll"] for face in faces_of(row)) != list(range(1, 7)):
        complain(("roll",), "table-faces", on_key=True)
    if (section == "special" or trigger) and entry.keys().isdisjoint((*_STATE, *_AFTER_ONLY, "forbid", "allow")):
        complain((), "does-nothing", on_key=True)
