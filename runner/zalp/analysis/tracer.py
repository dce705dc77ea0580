"""Runs the engine on a state packed into one integer, and notes which parts of it the rules looked at.

Two states that agree on everything an action read must end it the same way. Odds and simulation
use that to resolve an action once and reuse the result, without knowing anything about the rules.
"""

from typing import Any

from zalp.play.activation import Activation, new_game, untold_error
from zalp.play.dice import Chance
from zalp.play.walker import ScriptOrders, TurnPoint, walk
from zalp.rules.game import Game
from zalp.rules.ruleset import Ruleset
from zalp.rules.units import STATE, Muster, State, Unit, UnitState
from zalp.rules.vocabulary import Edge, Key, Officer
from zalp.scenario.diagnostics import Diagnostic, InputError
from zalp.scenario.model import Scenario, stated

START = 0
"""The packed set-up: every slot holds its first value."""

_COUNTLESS = 2**32
_set = object.__setattr__


def _few_values(muster: Muster, rules: Ruleset) -> dict[str, int]:
    """How many values an attribute can take, where that is known. Any other has room for more than memory holds."""
    strength = {"models": muster.size + 1, "markers": rules.numbers.routed_markers + 1, "in_play": 2, "acted": 2}
    absence = {"absent": 3, "edge": len(Edge) + 1}
    return (
        strength
        | {"officer": len(Officer), "formation": len(rules.formations), "near_officer": 3, "pressing": 2}
        | absence
    )


class Slot:
    """The bits that hold one attribute of one unit, as an index into the values met so far."""

    def __init__(self, shift: int, room: int, first: Any) -> None:
        self.shift, self.room, self.width = shift, room, (room - 1).bit_length()
        self.mask = (1 << self.width) - 1 << shift
        self.values, self._indexes = [first], {first: 0}

    def get(self, state: int) -> Any:
        return self.values[(state & self.mask) >> self.shift]

    def bits(self, value: Any) -> int:
        index = self._indexes.setdefault(value, len(self.values))
        if index == len(self.values):
            if index >= self.room:
                raise OverflowError(f"{value!r} is one value more than the {self.room} that its slot can hold")
            self.values.append(value)
        return index << self.shift


class _Watched(Unit):
    """Has no state of its own: the rules read and write the tracer's."""

    __slots__ = ("slots", "tracer")
    tracer: "Tracer"
    slots: dict[str, Slot]

    def __init__(self, muster: Muster) -> None:
        _set(self, "slots", {})
        super().__init__(muster)

    def watch(self, tracer: "Tracer", slots: dict[str, Slot]) -> None:
        for name in Unit.__slots__:
            hash(getattr(self, name))  # Anything that could be altered in place would be altered unseen.
        self.tracer, self.slots = tracer, slots

    def __setattr__(self, name: str, value: Any) -> None:
        if not self.slots:
            if name not in STATE:
                _set(self, name, value)
        elif name not in self.slots:
            raise AttributeError(f"play may not assign {name!r}, as it isn't declared in UnitState")
        elif value != getattr(self, name):
            slot, tracer = self.slots[name], self.tracer
            tracer.now ^= tracer.now & slot.mask ^ slot.bits(value)


def _reader(name: str) -> property:
    def read(unit: _Watched) -> Any:
        slot, tracer = unit.slots[name], unit.tracer
        tracer.read |= slot.mask
        return slot.values[(tracer.now & slot.mask) >> slot.shift]

    return property(read)


for _name in STATE:
    setattr(_Watched, _name, _reader(_name))


def check_playable(scenario: Scenario, point: TurnPoint, played: Activation) -> None:
    """Raise InputError if what the script records doesn't fit the way that this game has gone."""
    if played.untold:
        raise untold_error(scenario, played.order, point.line)
    refused, scripted = played.refused, point.scripted
    if refused and refused.wrong_dice and not (scripted and stated(scripted.expect, Key.ILLEGAL)):
        facts = refused.facts | {"unit": refused.unit, "hits": refused.why == "hits"}
        code = "misfit-outcome" if refused.why == "outcome" else "misfit"
        raise InputError([Diagnostic(code, facts, scenario.name, point.line)])
    if (ask := played.waiting) and (entry := ask.find(played.order.dice)):
        facts = {"key": entry.key, "unit": ask.unit, "dice": ask.dice, "hits": not entry.faces}
        facts["rolled"] = len(entry.faces) if entry.faces else entry.score
        raise InputError([Diagnostic("misfit", facts, scenario.name, point.line)])


class Tracer:
    def __init__(self, scenario: Scenario, game: type[Game] = Game) -> None:
        self.scenario, self._source = scenario, ScriptOrders(scenario)
        self.game = new_game(scenario, _Watched, game)
        self.begin(START)
        self.slots: list[dict[str, Slot]] = [{} for _ in scenario.musters]
        rooms, shift = [_few_values(muster, scenario.rules) for muster in scenario.musters], 0
        # The narrow slots go lowest, which keeps the integers small and quick.
        for name in dict.fromkeys([*rooms[0], "place", *STATE]):
            for slots, muster, room in zip(self.slots, scenario.musters, rooms, strict=True):
                slots[name] = Slot(shift, room.get(name, _COUNTLESS), getattr(muster.start, name))
                shift += slots[name].width
        for unit, slots in zip(self.game.units.values(), self.slots, strict=True):
            assert isinstance(unit, _Watched)
            unit.watch(self, slots)

    def begin(self, state: int) -> None:
        """Put the units in a state. `now` follows what play makes of it, and `read` gathers the bits looked at."""
        self.state = self.now = state
        self.read = 0

    def run(self, point: TurnPoint, state: int, chance: Chance) -> tuple[int, bool]:
        """The bits that a point flips, and whether the script's order lapsed."""
        self.begin(state)
        lapsed = False
        for played in walk(self.game, self._source, point, chance):
            check_playable(self.scenario, point, played)
            lapsed = played.refused is not None and point.scripted is not None
        return state ^ self.now, lapsed

    def pack(self, state: State) -> int:
        units = zip(self.slots, state, strict=True)
        return sum([slots[name].bits(getattr(unit, name)) for slots, unit in units for name in STATE])

    def unpack(self, state: int) -> State:
        return tuple([UnitState(*[slots[name].get(state) for name in STATE]) for slots in self.slots])
