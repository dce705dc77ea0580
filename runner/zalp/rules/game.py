"""A game in progress, and the action that it is resolving."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from functools import lru_cache
from itertools import zip_longest
from typing import Any, TypeVar

from zalp.rules.dice import DISASTER, ENDS, FAIL, Ask, Dice, Throw
from zalp.rules.events import Assumed, Event, Illegal
from zalp.rules.facts import Field
from zalp.rules.ruleset import Ruleset
from zalp.rules.situation import Draft
from zalp.rules.units import STATE, Moment, State, Unit, take_sides
from zalp.rules.vocabulary import Assumption, Roll, Source, Status

Result = TypeVar("Result")
Stages = Generator[None, None, Result]
"""What befalls one unit, with a `yield` between its stages. What follows may go only by its result and the units."""
Strand = Callable[["Game"], Stages[Result]]

_TARGETS_ROLLS = {Roll.OFFICER, Roll.MORALE, Roll.REACTION}
_RULES = {
    Roll.FIRE: "fire.casualties",
    Roll.FIGHT: "attack.fight",
    Roll.OFFICER: "officer.test",
    Roll.MORALE: "morale.test",
    Roll.RALLY: "rally.test",
    Roll.REACTION: "order.test",
}


@lru_cache(maxsize=4096)
def _ask(roll: Roll, made: tuple[str, str], nth: int, owner: str, actor: str, follows_up: bool, *throw: Any) -> Ask:
    """A roll under its names. One that its usual owner makes needn't say whose it is."""
    name, unit = made
    name = str(name) if nth == 1 else f"{name}-{nth}"
    key = name if unit == owner else f"{name}.{unit}"
    return Ask(roll, unit, actor, f"follow-up.{name}" if follows_up else name, key, *throw)


class Game:
    """All that play alters is in the units. The rest is either fixed or made anew for each action."""

    __slots__ = (
        "actor",
        "dice",
        "draft",
        "events",
        "field",
        "numbers",
        "rolled",
        "rules",
        "sides",
        "target",
        "tested",
        "units",
    )

    def __init__(self, rules: Ruleset, units: Iterable[Unit], field: Field) -> None:
        self.rules = rules
        self.numbers = rules.numbers
        self.units = {unit.id: unit for unit in units}
        self.sides = take_sides(self.units.values())
        self.field = field

    def begin(self, draft: Draft, dice: Dice) -> None:
        self.draft, self.dice, self.actor = draft, dice, draft.order.unit
        self.target = draft.target.id if draft.target else None
        self.events: list[Event] = []
        self.tested: set[str] = set()
        """The units that have tested their morale in this action."""
        self.rolled: dict[tuple[str, str], int] = {}

    def in_step(self, strands: "dict[Unit, Strand[Result]]") -> list[Result]:
        """Play what befalls units of different sides at once: the first stage of each, then the second, and so on."""
        results: dict[Unit, Any] = dict.fromkeys(strands)

        def play(unit: Unit) -> "Stages[None]":
            results[unit] = yield from strands[unit](self)

        deque(zip_longest(*map(play, strands)), 0)
        return list(results.values())

    def moment(self) -> Moment:
        return Moment(self.units.values())

    def state(self) -> State:
        return self.moment().state

    def restore(self, state: State) -> None:
        for unit, was in zip(self.units.values(), state, strict=True):
            for name in STATE:
                setattr(unit, name, getattr(was, name))

    def throw(
        self,
        roll: Roll,
        unit: Unit,
        dice: int,
        need: int | None,
        outcomes: tuple[int, ...],
        notable: tuple[int, ...] = (),
        table: str = "",
    ) -> tuple[Ask, Throw]:
        """Call for a roll."""
        made = table or roll, unit.id
        nth = self.rolled[made] = self.rolled.get(made, 0) + 1
        if table:  # Whoever rolls on a table first needn't be named.
            owner = next(roller for rolled, roller in self.rolled if rolled == table)
        else:
            owner = self.target or self.actor if roll in _TARGETS_ROLLS else self.actor
        ask = _ask(roll, made, nth, owner, self.actor, self.draft.follows_up, dice, need, outcomes, notable)
        throw = self.dice.throw(ask)
        if throw.score is None and roll is not Roll.ORDER:
            if throw.told in ENDS and (FAIL not in ask.possible or self._takes_a_collapse(unit, throw)):
                throw = throw._replace(outcome=DISASTER)
            self._account_for(ask, throw)
        return ask, throw

    def _takes_a_collapse(self, unit: Unit, throw: Throw) -> bool:
        numbers = self.numbers
        wanted = numbers.routed_markers if throw.told == Status.ROUTED else numbers.broken_markers
        return numbers.morale_fail_markers < wanted - unit.markers <= numbers.morale_collapse_markers

    def _account_for(self, ask: Ask, throw: Throw) -> None:
        """A throw without dice was either assumed, or is an outcome that some dice must be able to give."""
        rule = _RULES.get(ask.roll, ask.name)
        if throw.source is Source.ASSUMED:
            self.events.append(Assumed(rule, ask.unit, Assumption.ROLL, ask.roll))
        elif throw.outcome not in (possible := ask.possible):
            facts = {"key": ask.key, "roll": ask.roll, "told": throw.told, "dice": ask.dice, "best": max(possible)}
            self.draft.breach(Illegal(rule, ask.unit, "outcome", (), **facts))

    def is_broken(self, unit: Unit) -> bool:
        return unit.in_play and unit.markers >= self.numbers.broken_markers
