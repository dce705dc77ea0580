"""What an action comes to, in the terms that `expect` and `claims` use."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, Literal, NamedTuple

from zalp.rules import events as ev
from zalp.rules.measures import Number
from zalp.rules.ruleset import Data, Ruleset
from zalp.rules.units import UnitState
from zalp.rules.vocabulary import Band, Cover, Officer, Outcome, Roll, Status

_RALLY, _IN_THE_OPEN = Roll.RALLY, Cover.NONE
_OWN_TESTS = Roll.ORDER, Roll.RALLY


class Result(NamedTuple):
    """Its fields are the members of `Key`. None means that the action has no such result, or not yet."""

    illegal: str | Literal[False] = False
    order: Outcome | None = None
    reaction: Outcome | None = None
    rally: Outcome | None = None
    total: int | None = None
    range: Number | Band | None = None
    cover: Cover | None = None
    dice: int | None = None
    need: int | None = None
    hits_per_model: int | None = None
    hits: int | None = None
    casualties: int | None = None
    officer: Outcome | None = None
    morale: Outcome | None = None


class UnitResult(NamedTuple):
    """Its fields are the members of `UnitKey`. The last two are None apart from an action."""

    models: int
    markers: int
    formation: str
    status: Status
    officer: bool
    retreated: Number | None = None
    morale: Outcome | None = None

    @classmethod
    def of(cls, unit: UnitState, rules: Ruleset) -> "UnitResult":
        status = rules.status(unit)
        return cls(unit.models, unit.markers, unit.formation.id, status, unit.officer is Officer.PRESENT)


def as_data(result: Result | UnitResult) -> Data:
    """Plain values, for the record and the Python API."""
    pairs = zip(result._fields, result, strict=True)
    return {key: value.value if isinstance(value, Enum) else value for key, value in pairs if value is not None}


def read_result(events: Iterable[ev.Event], actor: str, target: str | None) -> Result:
    found: dict[str, Any] = {}
    for event in events:
        if type(event) is ev.Tested:
            if event.unit == (actor if event.test in _OWN_TESTS else target or actor):
                found[event.test] = event.outcome
            if event.test is _RALLY and event.unit == actor:
                found["total"] = event.total
        elif type(event) is ev.Ranged and event.unit == actor:
            found["range"], found["cover"] = event.band or event.range, _IN_THE_OPEN
        elif type(event) is ev.Covered and event.unit == target:
            found["cover"] = event.cover
        elif type(event) is ev.Prepared and event.unit == actor:
            found["dice"], found["need"], found["hits_per_model"] = event.dice, event.need, event.hits_per_model
        elif type(event) is ev.Struck and event.unit == actor:
            found["hits"] = event.hits
        elif type(event) is ev.Felled and event.unit == target:
            found["casualties"] = event.casualties
        elif type(event) is ev.Refused:
            found["illegal"] = event.rule
    return Result(**found)
