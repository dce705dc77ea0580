"""Runs the engine on a state packed into one integer, and notes which parts of it the rules looked at.

Two states that agree on everything an action read must end it the same way. Odds and simulation
use that to resolve an action once and reuse the result, without knowing anything about the rules.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from zalp.play.activation import activate, closing_rallies, new_game, untold_error
from zalp.play.dice import Chance
from zalp.rules.orders import Order
from zalp.rules.turn import end_turn
from zalp.rules.units import Muster, State, Unit, UnitState
from zalp.scenario.diagnostics import Diagnostic, InputError
from zalp.scenario.model import Scenario

START = 0
"""The packed set-up: every slot holds its first value."""

_BITS = {"models": 7, "markers": 5, "in_play": 1, "acted": 1, "officer": 2, "formation": 6, "near_officer": 2}
_OPEN_ENDED_BITS = 28


class Beat(NamedTuple):
    """An order or, with None, the end of a turn."""

    turn: str
    side: str
    order: Order | None
    line: int

    @property
    def kind(self) -> tuple[str, Order | None]:
        """Equal for beats that do the same thing, whatever turn they are in."""
        return self.side, self.order


def beats(scenario: Scenario) -> Iterator[Beat]:
    for turn in scenario.turns:
        yield from (Beat(turn.id, turn.side, action.order, action.line) for action in turn.actions)
        yield Beat(turn.id, turn.side, None, turn.line)


class Slot:
    """The bits that hold one attribute of one unit, as an index into the values met so far."""

    def __init__(self, shift: int, bits: int, first: Any) -> None:
        self.shift, self.mask = shift, (1 << bits) - 1 << shift
        self.values, self._indexes = [first], {first: 0}

    def get(self, state: int) -> Any:
        return self.values[(state & self.mask) >> self.shift]

    def bits(self, value: Any) -> int:
        index = self._indexes.setdefault(value, len(self.values))
        if index == len(self.values):
            self.values.append(value)
        return index << self.shift


class _Watched(Unit):
    """Has no state of its own until the rules ask for it."""

    tracer: "Tracer"
    slots: dict[str, Slot]

    def __init__(self, muster: Muster) -> None:
        vars(self).update(vars(Unit(muster)), slots={})
        for name in UnitState._fields:
            del vars(self)[name]

    def __getattr__(self, name: str) -> Any:
        slot, tracer = self.slots[name], self.tracer
        tracer.read |= slot.mask
        tracer.loaded.append((self.__dict__, name))
        value = self.__dict__[name] = slot.get(tracer.state)
        return value

    def __setattr__(self, name: str, value: Any) -> None:
        if slot := self.slots.get(name):
            if value == getattr(self, name):
                return
            self.tracer.written[slot] = value
        self.__dict__[name] = value


class Tracer:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self._adaptive = scenario, scenario.adaptive
        self._game = new_game(scenario, _Watched)
        self.state = self.read = 0
        self.loaded: list[tuple[dict[str, Any], str]] = []
        self.written: dict[Slot, Any] = {}
        self.slots: list[dict[str, Slot]] = [{} for _ in scenario.musters]
        shift = 0
        # What changes most goes lowest, which keeps the integers small and quick.
        for name in (*_BITS, "place", "near"):
            for slots, muster in zip(self.slots, scenario.musters, strict=True):
                bits = _BITS.get(name, _OPEN_ENDED_BITS)
                slots[name] = Slot(shift, bits, getattr(muster.start, name))
                shift += bits
        for unit, slots in zip(self._game.units.values(), self.slots, strict=True):
            vars(unit).update(tracer=self, slots=slots)

    def run(self, beat: Beat, state: int, chance: Chance) -> tuple[int, bool]:
        """The bits that a beat flips, and whether its order lapsed. `read` gathers the bits looked at."""
        for attributes, name in self.loaded:
            del attributes[name]
        self.state, self.read, self.loaded, self.written = state, 0, [], {}
        game, lapsed = self._game, False
        if beat.order is None:
            for order in closing_rallies(game, beat.side, self._adaptive):
                activate(game, beat.turn, beat.side, order, True, chance)
            end_turn(game, beat.side)
        else:
            played = activate(game, beat.turn, beat.side, beat.order, self._adaptive, chance)
            if played.untold:
                raise untold_error(self.scenario, beat.order, beat.line)
            if (refused := played.refused) and refused.wrong_dice:
                facts = refused.facts | {"unit": refused.unit, "hits": refused.why == "hits"}
                raise InputError([Diagnostic("misfit", facts, self.scenario.name, beat.line)])
            lapsed = refused is not None
        flipped = 0
        for slot, value in self.written.items():
            flipped |= state & slot.mask ^ slot.bits(value)
        return flipped, lapsed

    def unpack(self, state: int) -> State:
        return tuple(UnitState(*(slots[name].get(state) for name in UnitState._fields)) for slots in self.slots)
