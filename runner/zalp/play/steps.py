"""A played action, and how its result compares with what somebody states."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import cached_property
from itertools import dropwhile, pairwise
from typing import NamedTuple, TypeVar

from zalp.play.activation import Activation
from zalp.play.results import Result, UnitResult, as_data, read_result
from zalp.play.walker import TurnPoint
from zalp.rules import events as ev
from zalp.rules.action import definition
from zalp.rules.orders import Order
from zalp.rules.ruleset import Data, Text
from zalp.rules.triggers import TURN_START
from zalp.rules.units import Moment, State, UnitState
from zalp.rules.vocabulary import EndKey, Key, Officer, Outcome, Role, Roll, UnitKey
from zalp.scenario.model import Claim, Position, Scenario, Statement, Value

Kind = TypeVar("Kind")


class Difference(NamedTuple):
    """A statement against the ruling."""

    statement: Statement
    ruled: Value | None
    """None if the key doesn't apply to this action."""
    open: bool = False
    """True if it depends on a roll still to be made."""


class Step:
    """One action as it was played."""

    def __init__(
        self, scenario: Scenario, number: int, point: TurnPoint, played: Activation, moments: tuple[Moment, Moment]
    ) -> None:
        self.scenario, self.number, self.turn, self.line = scenario, number, point.turn, point.line
        self.scripted = point.scripted
        """None for an order that the script doesn't have, such as a rally that an adaptive one added."""
        self.order, self.dice, self.target, self.events, self._foreseen = played[:5]
        self.refused, self.waiting, self.untold, self.slips = played[5:]
        self._moments = moments

    @property
    def before(self) -> State:
        return self._moments[0].state

    @property
    def after(self) -> State:
        return self._moments[1].state

    @property
    def planned(self) -> str | None:
        """The action that a compulsory rally replaced."""
        written = self.scripted.order.action if self.scripted else self.order.action
        return None if written is self.order.action else written.name

    @property
    def position(self) -> Position:
        """Its place in the script. An added order comes after its turn's actions."""
        return self.scripted.position if self.scripted else (self.turn.number, len(self.turn.actions))

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self.scripted.claims if self.scripted else ()

    @property
    def note(self) -> Text:
        return self.scripted.note if self.scripted else ""

    @property
    def picture(self) -> str:
        return str(self.scripted.keys.get("picture", "")) if self.scripted else ""

    @property
    def settled(self) -> list[ev.Event]:
        """What was worked out for an action that then didn't happen, such as its range, cover and dice."""
        return [event for event in self._foreseen if event not in self.events]

    @property
    def phases(self) -> list["Step"]:
        """Itself, cut where another actor takes over. Each later part begins with the Phase that says so."""
        cuts = [index for index, event in enumerate(self.events) if isinstance(event, ev.Phase)]
        return [self._part(start, end) for start, end in pairwise([0, *cuts, len(self.events)])] if cuts else [self]

    def _part(self, start: int, end: int) -> "Step":
        part = copy(self)
        vars(part).pop("outcome", None)
        part.events, part.waiting = self.events[start:end], self.waiting if end == len(self.events) else None
        if part.events and isinstance(phase := part.events[0], ev.Phase):
            action = (
                definition("skirmish")
                if phase.kind == Role.EVADE
                else self.order.action
                if phase.target
                else TURN_START
            )
            part.order, part.target, part.scripted = Order(phase.unit, action), phase.target, None
        return part

    def events_of(self, kind: type[Kind], unit: str | None = None) -> list[Kind]:
        return [event for event in self.events if isinstance(event, kind) and unit in (None, event.unit)]

    def state_of(self, unit: str, state: State) -> UnitState:
        return state[list(self.scenario.labels.units).index(unit)]

    @cached_property
    def outcome(self) -> Result:
        result, target = read_result(self.events, self.order.unit, self.target), self.target
        if target is None or self.refused:
            return result
        pending = self.waiting is not None and result.casualties != 0
        if result.officer is None and not (pending and self.state_of(target, self.before).officer is Officer.PRESENT):
            result = result._replace(officer=Outcome.NONE)
        if result.morale is None and not (pending and self.state_of(target, self.after).in_play):
            result = result._replace(morale=Outcome.NONE)
        return result

    @cached_property
    def claimable(self) -> Result:
        """The outcome, and with it whatever was settled before a refusal or a failed order."""
        if self.outcome.dice is not None:
            return self.outcome
        foreseen = read_result(self._foreseen, self.order.unit, self.target)
        result = self.outcome._replace(range=foreseen.range, cover=foreseen.cover, dice=foreseen.dice)
        if self.refused and not self.refused.wrong_dice:
            return result
        return result._replace(need=foreseen.need, hits_per_model=foreseen.hits_per_model)

    def unit_result(self, unit: str, state: UnitState) -> UnitResult:
        retreated: float = 0
        morale = Outcome.NONE
        for event in self.events:
            if event.unit == unit:
                if isinstance(event, ev.Retreated):
                    retreated = round(retreated + event.distance, 2)
                elif isinstance(event, ev.Tested) and event.test is Roll.MORALE:
                    morale = event.outcome
        return UnitResult(*UnitResult.of(state, self.scenario.rules)[:-2], retreated, morale)

    @property
    def result(self) -> Data:
        """Everything that `expect` can ask about, as plain values."""
        units = zip(self.scenario.labels.units, self.after, strict=True)
        return as_data(self.outcome) | {"units": {key: as_data(self.unit_result(key, unit)) for key, unit in units}}

    def differences(self, statements: Iterable[Statement]) -> Iterator[Difference]:
        """Where an `expect` or a claim differs from the result, or can't be answered yet."""
        for statement in statements:
            key, unit, value = statement
            if unit is None:
                ruled = self._ruled(key)
                if not (statement.admits(ruled) or (value is True and ruled)):
                    yield Difference(statement, ruled, ruled is None and self._is_open(key))
            else:
                result = self.unit_result(unit, self.state_of(unit, self.after))
                unsettled = self._is_unit_open(unit, key, result)
                if unsettled or not statement.admits(getattr(result, key)):
                    yield Difference(statement, getattr(result, key), unsettled)

    def _ruled(self, key: Key | UnitKey | EndKey) -> Value | None:
        if key is Key.ILLEGAL:  # Known without reading the events.
            broken = self.refused or next(iter(self.slips), None)
            return broken.rule if broken else False
        ruled: Value | None = getattr(self.claimable, key)
        return ruled

    def _is_open(self, key: Key | UnitKey | EndKey) -> bool:
        ask, settles = self.waiting, self.order.action.settles
        if key in self._untold():
            return True
        if ask is None or ask.roll is Roll.ORDER:
            return ask is not None
        if self.order.action.two_sided and self.outcome.dice is None:  # A reaction is still being played out.
            return True
        return any(key in settles[roll] for roll in dropwhile(lambda roll: roll is not ask.roll, settles))

    def _untold(self) -> list[Key]:
        """What only the dice could say, where their outcome was given in their place."""
        rolls = [ask.roll for ask, throw in self.dice.rolls if throw.score is None and ask.unit == self.order.unit]
        return [Key.TOTAL if roll is Roll.RALLY else Key.HITS for roll in rolls if roll is self.order.action.roll]

    def _is_unit_open(self, unit: str, key: Key | UnitKey | EndKey, result: UnitResult) -> bool:
        """Whether the rolls still to come could change this value."""
        if self.waiting is None or self.waiting.roll is Roll.ORDER:
            return self.waiting is not None
        if any(muster.specials.triggers for muster in self.scenario.musters) or self.waiting.roll is Roll.REACTION:
            return True
        sides, action = {muster.id: muster.side for muster in self.scenario.musters}, self.order.action
        exposed = {self.target or self.order.unit, *([self.order.unit] if action.two_sided else ())}
        at_risk = sides[unit] in (sides[each] for each in exposed)
        if key is UnitKey.FORMATION or not at_risk or not self.state_of(unit, self.after).in_play:
            return False
        if key is UnitKey.MODELS:
            fight_to_come = action.two_sided and self.outcome.casualties is None
            return unit in exposed and (
                self.waiting.need is not None or self.waiting.roll is Roll.OFFICER or fight_to_come
            )
        if result.morale is not Outcome.NONE:
            return key is UnitKey.RETREATED and action.two_sided and unit in exposed and not result.retreated
        return key is not UnitKey.OFFICER or result.officer
