"""What the records of earlier revisions held, and what has been corrected in the rules since."""

from collections.abc import Callable
from typing import Any, NamedTuple

from zalp.play.steps import Step
from zalp.rules.ruleset import Data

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


class Divergence(NamedTuple):
    """The first part of a record that comes out differently."""

    part: str
    """`steps`, `claims` and so on."""
    step: Step | None
    """That step as it is played now."""
    recorded: Data
    replayed: Data
    """The two entries of that part, such as two steps or two claims."""


class Correction(NamedTuple):
    revision: int
    id: str
    explains: Callable[[Divergence], bool]


def _unplayed(step: Step | None) -> bool:
    return step is not None and (step.refused is not None or step.outcome.get("order") == "fail")


def _settled_first(found: Divergence) -> bool:
    about_settled = found.part == "findings" and found.recorded.get("key") in (
        "range",
        "cover",
        "dice",
        "need",
        "hits_per_model",
    )
    return (about_settled or (found.part == "claims" and found.recorded.get("verdict") == "overruled")) and _unplayed(
        found.step
    )


def _left_open(found: Divergence) -> bool:
    return found.part == "claims" and "open" in (found.replayed.get("verdict"), found.replayed.get("on_own_facts"))


CORRECTIONS = (
    Correction(2, "settled-first", _settled_first),
    Correction(2, "left-open", _left_open),
    Correction(2, "firmness", lambda found: found.part == "turns_on"),
)


def correction_for(revision: int, found: Divergence) -> str | None:
    """The correction since a revision that can have caused a difference."""
    return next((each.id for each in CORRECTIONS if each.revision > revision and each.explains(found)), None)
