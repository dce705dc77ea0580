"""What the records of earlier revisions held."""

from typing import Any

_UNIT = "models markers formation status officer"
_RESULT = "illegal order rally total range cover dice need hits hits_per_model casualties officer morale units"
_EVENTS_1 = {
    "refused": "why facts readings",
    "assumed": "key other",
    "tested": "test outcome throw terms total needs cause readings",
    "ranged": "target range limit measured exposed cause readings",
    "covered": "why cover models of terrain distance measured cause readings",
    "prepared": "target dice disordered skill terms need costs hits_per_model readings",
    "struck": "target throw hits",
    "felled": "casualties of",
    "removed": "casualties left models chosen",
    "marked": "change markers status cause readings",
    "officerlost": "",
    "alarmed": "friends",
    "retreated": "distance full cause",
    "moved": "distance cost limit",
    "reformed": "was formation",
    "adjusted": "models markers status",
}
HELD: dict[int, dict[str, str]] = {
    1: {
        "": "format fingerprint status findings units objectives waiting steps inputs seals claims turns_on",
        "steps": "turn side unit action planned target result events",
        "steps.result": _RESULT,
        "steps.result.units.*": f"{_UNIT} retreated morale",
        "units.*": f"{_UNIT} facing positions model_numbers",
        "claims": "party verdict step on_own_facts",
        "turns_on.result": _RESULT,
        "turns_on.units.*": _UNIT,
        "steps.events": " ".join(_EVENTS_1),
        **{f"steps.events.{kind}": f"event rule basis unit {fields}" for kind, fields in _EVENTS_1.items()},
    }
}
"""By revision, the keys at each place in a record. For `steps.events` it is the kinds of event."""


def as_of(revision: int, value: Any, place: str = "") -> Any:
    """A record made today, cut down to what one of that revision held."""
    held = HELD.get(revision)
    if held is None or not isinstance(value, dict | list):
        return value
    keys = held[place].split() if place in held else None
    if isinstance(value, list) and place == "steps.events":
        return [as_of(revision, each, f"{place}.{each['event']}") for each in value if each["event"] in (keys or ())]
    if isinstance(value, list):
        return [as_of(revision, each, place) for each in value]
    return {
        key: as_of(revision, item, f"{place}.*" if f"{place}.*" in held else f"{place}.{key}".lstrip("."))
        for key, item in value.items()
        if keys is None or key in keys
    }
