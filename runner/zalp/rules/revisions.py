"""What the ruleset has gained since the first release, and the values at which each addition does nothing.

A recorded ruleset is complete as of its own revision. It takes whatever came later from here, and never from
the built-in ruleset, whose figures may have changed. For the same reason a value equal to these isn't written.
"""

from typing import Any

TABLES = ("types", "formations", "terrain")

NEUTRAL: dict[str, Any] = {
    "name": "",
    "settled": [],
    "measure": {"unit": "in", "per_inch": 1},
    "readings": {},
    "numbers": {},
    "sources": {
        rule: {"basis": "supplement"}
        for rule in (
            "attack.evade",
            "attack.counter-charge",
            "attack.follow-up",
            "move.enter",
            "move.leave",
            "turn.victory",
        )
    },
    "special": {},
    "traits": {},
    "special_order": [],
    "types": {"traits": []},
    "formations": {},
    "terrain": {"high": False, "spans": False},
}
"""Shaped like a ruleset, except that each of TABLES holds the fields of one entry."""

_GROUPS = ("readings", "numbers", "sources")


def filled(data: dict[str, Any]) -> dict[str, Any]:
    """A ruleset with a neutral value for each addition that it lacks."""

    def with_rest(own: dict[str, Any], neutral: dict[str, Any]) -> dict[str, Any]:
        return own | {key: value for key, value in neutral.items() if key not in own}

    whole = with_rest(data, NEUTRAL) | {group: with_rest(data.get(group, {}), NEUTRAL[group]) for group in _GROUPS}
    for table in TABLES:
        whole[table] = {key: with_rest(entry, NEUTRAL[table]) for key, entry in data.get(table, {}).items()}
    return whole


def written(data: dict[str, Any]) -> dict[str, Any]:
    """A ruleset as it is stored: without the additions that are at their neutral values."""

    def without(own: dict[str, Any], neutral: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in own.items() if key not in neutral or neutral[key] != value}

    stored = without(data, NEUTRAL) | {group: without(data[group], NEUTRAL[group]) for group in _GROUPS}
    for table in TABLES:
        stored[table] = {key: without(entry, NEUTRAL[table]) for key, entry in data[table].items()}
    return stored
