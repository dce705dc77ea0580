"""A played action and its result, in the terms that `expect` and `claims` use."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from zalp.play.activation import Activation
from zalp.rules import events as ev
from zalp.rules.game import Game
from zalp.rules.ruleset import Data, Ruleset
from zalp.rules.units import PRESENT, State, UnitState
from zalp.scenario.model import Action, Scenario, Turn

Kind = TypeVar("Kind")
_SETTLED_KEYS = ("range", "cover", "dice")
"""What is true of a shot or an attack even if it isn't allowed."""
_TARGET_KEYS = ("hits", "casualties", "officer", "morale")


class Difference(NamedTuple):
    """A stated value against the ruled one."""

    key: str
    unit: str | None
    stated: Any
    ruled: Any
    """None if the key doesn't apply to this action."""
    open: bool = False
    """True if it depends on a roll still to be made."""

    @property
    def path(self) -> str:
        """Its key as `expect` nests it."""
        return f"units.{self.unit}.{self.key}" if self.unit else self.key


def unit_result(unit: UnitState, rules: Ruleset) -> Data:
    return {
        "models": unit.models,
        "markers": unit.markers,
        "formation": unit.formation.id,
        "status": rules.status(unit.models, unit.markers),
        "officer": unit.officer == PRESENT,
    }


class Step:
    """One action as it was played."""

    def __init__(
        self,
        scenario: Scenario,
        number: int,
        turn: Turn,
        action: Action | None,
        played: Activation,
        game: Game,
        states: tuple[State, State],
    ) -> None:
        self.scenario, self.number, self.turn = scenario, number, turn
        self.target, self.events, self._foreseen = game.target, game.events, game.settled
        self.action = action
        """None for a rally that an adaptive script added."""
        self.order, self.dice, self.refused, self.waiting, self.untold = played
        self.before, self.after = states
        self.written: Data = action.data if action else {}

    @property
    def planned(self) -> str | None:
        """The order that a compulsory rally replaced."""
        return self.action.order.action if self.action and self.action.order.action != self.order.action else None

    @property
    def position(self) -> tuple[int, int]:
        """Its place in the script. An added rally comes after its turn's actions."""
        return self.action.position if self.action else (self.turn.number, len(self.turn.actions))

    @property
    def line(self) -> int:
        return (self.action or self.turn).line

    @property
    def settled(self) -> list[ev.Event]:
        """What was worked out for an action that then didn't happen, such as its range, cover and dice."""
        return [event for event in self._foreseen if event not in self.events]

    @cached_property
    def claimable(self) -> Data:
        """The outcome, and with it whatever was settled before a refusal or a failed order."""
        settled = self._read(self.settled)
        if self.refused and not self.refused.wrong_dice:
            settled = {key: value for key, value in settled.items() if key in _SETTLED_KEYS}
        return settled | self.outcome

    def _read(self, events: list[ev.Event]) -> Data:
        actor, target = self.order.unit, self.target
        result: Data = {}
        for event in events:
            if isinstance(event, ev.Tested):
                if event.test in ("order", "rally") or event.unit == target:
                    result[event.test] = event.outcome
                if event.test == "rally":
                    result["total"] = event.total
            elif isinstance(event, ev.Ranged):
                result["range"], result["cover"] = event.range, "none"
            elif isinstance(event, ev.Covered):
                result["cover"] = event.cover
            elif isinstance(event, ev.Prepared) and event.unit == actor:
                result |= {"dice": event.dice, "need": event.need, "hits_per_model": event.hits_per_model}
            elif isinstance(event, ev.Struck) and event.unit == actor:
                result["hits"] = event.hits
            elif isinstance(event, ev.Felled) and event.unit == target:
                result["casualties"] = event.casualties
        return result

    @cached_property
    def outcome(self) -> Data:
        """The result, apart from `units`."""
        target = self.target
        result = {"illegal": self.refused.rule if self.refused else False} | self._read(self.events)
        if target is not None and not self.refused:
            for test in ("officer", "morale"):
                if test not in result and not self._may_yet_test(test, target, result):
                    result[test] = "none"
        return result

    def _may_yet_test(self, test: str, target: str, result: Data) -> bool:
        if self.waiting is None or result.get("casualties") == 0:
            return False
        if test == "officer":
            return self.state_of(target, self.before).officer == PRESENT
        return self.state_of(target, self.after).in_play

    def events_of(self, kind: type[Kind], unit: str | None = None) -> list[Kind]:
        return [event for event in self.events if isinstance(event, kind) and unit in (None, event.unit)]

    def state_of(self, unit: str, state: State) -> UnitState:
        return state[list(self.scenario.data["units"]).index(unit)]

    def _unit_result(self, unit: str, state: UnitState) -> Data:
        result = unit_result(state, self.scenario.rules) | {"retreated": 0, "morale": "none"}
        for event in self.events:
            if event.unit == unit:
                if isinstance(event, ev.Retreated):
                    result["retreated"] = event.distance
                elif isinstance(event, ev.Tested) and event.test == "morale":
                    result["morale"] = event.outcome
        return result

    @property
    def result(self) -> Data:
        """Everything that `expect` can ask about."""
        ids = self.scenario.data["units"]
        return self.outcome | {
            "units": {key: self._unit_result(key, s) for key, s in zip(ids, self.after, strict=True)}
        }

    def differences(self, stated: Data) -> Iterator[Difference]:
        """Where an `expect` or a claim differs from the result, or can't be answered yet."""
        for key, value in stated.items():
            ruled = self.claimable.get(key)
            if key not in ("units", "facts") and not (ruled == value or (value is True and ruled)):
                yield Difference(key, None, value, ruled, ruled is None and self._is_open(key))
        for unit, values in stated.get("units", {}).items():
            result = self._unit_result(unit, self.state_of(unit, self.after))
            for key, value in values.items():
                unsettled = self.waiting is not None and self._is_unit_open(unit, key, result)
                if unsettled or result[key] != value:
                    yield Difference(key, unit, value, result[key], unsettled)

    def _is_open(self, key: str) -> bool:
        if self.waiting is None or self.waiting.roll == "order":
            return self.waiting is not None
        return key in (("rally", "total") if self.waiting.roll == "rally" else _TARGET_KEYS if self.target else ())

    def _is_unit_open(self, unit: str, key: str, result: Data) -> bool:
        """Whether the rolls still to come could change this value."""
        if self._is_open("order"):
            return True
        units, actor = self.scenario.data["units"], self.order.unit
        exposed = [self.target, actor] if self.order.action == "attack" else [self.target or actor]
        at_risk = units[unit]["side"] in (units[key]["side"] for key in exposed)
        if key == "formation" or not at_risk or not self.state_of(unit, self.after).in_play:
            return False
        if key == "models":
            return unit in exposed and self.waiting is not None and self.waiting.roll in ("fire", "fight", "officer")
        if result["morale"] != "none":
            fighting = self.order.action == "attack" and unit in exposed
            return key == "retreated" and fighting and not result["retreated"]
        return key != "officer" or bool(result["officer"])
