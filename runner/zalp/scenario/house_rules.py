"""Which rules an overlay has made its own."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from zalp.rules.ruleset import Data
from zalp.scenario.packaged import packaged


@cache
def settings() -> dict[str, list[str]]:
    """By rule, the settings that it is made of, such as `numbers.rally_pass` or `types.speed`."""
    return packaged("settings.yaml")


def _lineage(entries: dict[str, Data], key: str) -> Iterator[str]:
    """An entry, then each that it is based on."""
    seen = set()
    while key in entries and key not in seen:
        yield key
        seen.add(key)
        key = entries[key].get("based_on", "")


def _value(entries: dict[str, Data], key: str, field: str) -> Any:
    return next((entries[each][field] for each in _lineage(entries, key) if field in entries[each]), False) or False


def _differs(setting: str, was: Data, now: Data) -> bool:
    """A new type, formation or terrain type is held against the one that it is based on."""
    table, _, field = setting.partition(".")
    if table in ("special", "traits"):
        return bool(was[table].get(field) != now[table].get(field))
    if table == "numbers":
        return bool(was[table][field] != now[table][field])
    for key in now[table]:
        known = next((each for each in _lineage(now[table], key) if each in was[table]), "")
        if _value(now[table], key, field) != _value(was[table], known, field):
            return True
    return False


def sources(overlays: Sequence[Data], stages: Sequence[Data]) -> dict[str, Data]:
    """Each rule's source. `stages` are the built-in ruleset, and what each overlay in turn made of it.

    A rule is a house rule if it differs from what it was when its basis was last given.
    """
    built_in, final = stages[0], stages[-1]
    # An overlay that began as a copy of the whole ruleset hasn't said anything about its own changes.
    said: list[Data] = [
        {} if each.get("sources") == built_in["sources"] else each.get("sources", {}) for each in overlays
    ]
    found = dict(final["sources"])
    for rule, source in found.items():
        last = max((index + 1 for index, each in enumerate(said) if "basis" in each.get(rule, ())), default=0)
        changed = any(
            _differs(setting, stages[last], final)
            for setting in settings().get(rule, (f"special.{rule}", f"traits.{rule}"))
        )
        if changed or source.get("basis") == "house":
            since = said[last if changed else max(0, last - 1) :]
            cited = [each[rule]["citation"] for each in since if "citation" in each.get(rule, ())]
            found[rule] = {"basis": "house"} | ({"citation": cited[-1]} if cited else {})
            found[rule] |= {"inferred": True} if source.get("inferred") else {}
    return found
