"""A game in progress, and the action that it is resolving."""

from collections.abc import Iterable

from zalp.rules.dice import Ask, Dice, Throw, roll_key
from zalp.rules.events import Event
from zalp.rules.facts import Field
from zalp.rules.ruleset import Ruleset
from zalp.rules.units import State, Unit, take_sides
from zalp.rules.vocabulary import Roll

_TARGETS_ROLLS = (Roll.OFFICER, Roll.MORALE)


class Game:
    """All that play alters is in the units. The rest is either fixed or made anew for each action."""

    __slots__ = ("_rolled", "actor", "dice", "events", "field", "numbers", "rules", "sides", "target", "units")

    def __init__(self, rules: Ruleset, units: Iterable[Unit], field: Field) -> None:
        self.rules = rules
        self.numbers = rules.numbers
        self.units = {unit.id: unit for unit in units}
        self.sides = take_sides(self.units.values())
        self.field = field

    def begin(self, actor: str, target: str | None, dice: Dice) -> None:
        self.actor, self.target, self.dice = actor, target, dice
        self.events: list[Event] = []
        self._rolled: dict[tuple[Roll, str], int] = {}

    def state(self) -> State:
        return tuple([unit.state() for unit in self.units.values()])

    def throw(
        self, roll: Roll, unit: Unit, dice: int, need: int | None, outcomes: tuple[int, ...]
    ) -> tuple[Ask, Throw]:
        """Call for a roll."""
        nth = self._rolled[roll, unit.id] = self._rolled.get((roll, unit.id), 0) + 1
        owner = self.target if roll in _TARGETS_ROLLS else self.actor
        ask = Ask(roll, unit.id, self.actor, nth, roll_key(roll, nth, unit.id, owner), dice, need, outcomes)
        return ask, self.dice.throw(ask)

    def is_broken(self, unit: Unit) -> bool:
        return unit.in_play and unit.markers >= self.numbers.broken_markers
