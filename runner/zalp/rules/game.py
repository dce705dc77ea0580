"""A game in progress, and the action that it is resolving."""

from collections.abc import Iterable

from zalp.rules.dice import Ask, Dice
from zalp.rules.events import Event
from zalp.rules.facts import Field
from zalp.rules.ruleset import Ruleset
from zalp.rules.units import State, Unit, take_sides

_TARGETS_ROLLS = ("officer", "morale")


class Game:
    dice: Dice

    def __init__(self, rules: Ruleset, units: Iterable[Unit], field: Field) -> None:
        self.rules = rules
        self.numbers = rules.numbers
        self.units = {unit.id: unit for unit in units}
        self.sides = take_sides(self.units.values())
        self.field = field
        self.events: list[Event] = []
        self.settled: list[Event] = []
        """What the action would have come to before any roll: its range, cover and dice, as far as it got."""
        self.actor = ""
        self.target: str | None = None

    def begin(self, actor: str, dice: Dice) -> None:
        self.actor, self.target, self.dice = actor, None, dice
        self.events, self.settled = [], []

    def state(self) -> State:
        return tuple([unit.state() for unit in self.units.values()])

    def ask(self, roll: str, unit: Unit, dice: int, need: int | None, outcomes: tuple[int, ...]) -> Ask:
        owner = self.target if roll in _TARGETS_ROLLS else self.actor
        key = roll if unit.id == owner else f"{roll}.{unit.id}"
        return Ask(roll, unit.id, self.actor, key, dice, need, outcomes)

    def is_broken(self, unit: Unit) -> bool:
        return unit.in_play and unit.markers >= self.numbers.broken_markers
