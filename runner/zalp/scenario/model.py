"""A scenario as typed values."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from zalp.rules.orders import Order, Recorded
from zalp.rules.ruleset import Data, Ruleset, Text
from zalp.rules.situation import Occasion
from zalp.rules.table import Table
from zalp.rules.units import Muster
from zalp.rules.victory import Stake, Victory
from zalp.rules.vocabulary import EndKey, Key, UnitKey
from zalp.scenario.diagnostics import input_error
from zalp.scenario.limits import LONGEST_SEED
from zalp.scenario.scalars import string

Position = tuple[int, int]
"""A turn's place in the script, and an action's in that turn."""
SET_UP: Position = -1, 0


class Bounds(NamedTuple):
    """What an `expect` may say in place of a number."""

    at_least: float | None = None
    at_most: float | None = None

    def admits(self, value: object) -> bool:
        if isinstance(value, bool) or not isinstance(value, int | float):
            return False
        return (self.at_least is None or value >= self.at_least) and (self.at_most is None or value <= self.at_most)


Value = bool | int | float | str


class Script(StrEnum):
    STRICT = "strict"
    ADAPTIVE = "adaptive"
    NOTES = "notes"


class Statement(NamedTuple):
    """What an `expect` or a claim says of one part of a result."""

    key: Key | UnitKey | EndKey
    unit: str | None
    """For a score, the side."""
    value: Value | Bounds

    @property
    def path(self) -> str:
        """Its key as `expect` nests it."""
        if self.key is EndKey.SCORE:
            return f"{self.key}.{self.unit}"
        return f"units.{self.unit}.{self.key}" if self.unit else self.key.value

    def admits(self, ruled: Value | None) -> bool:
        return self.value.admits(ruled) if isinstance(self.value, Bounds) else self.value == ruled


class Claim(NamedTuple):
    party: str
    statements: tuple[Statement, ...]
    facts: Data
    """The party's own version of the action's keys, as written."""

    @property
    def only_facts(self) -> bool:
        return bool(self.facts) and not self.statements


class Decision(NamedTuple):
    """What a judge decided about an action."""

    by: Text
    text: Text


def stated(statements: tuple[Statement, ...], key: Key) -> Value | Bounds | None:
    return next((each.value for each in statements if each.key is key), None)


class ScriptedAction(NamedTuple):
    order: Order
    position: Position
    line: int
    expect: tuple[Statement, ...]
    claims: tuple[Claim, ...]
    note: Text
    keys: Data
    """As written, so that it can be read again with other facts."""
    premises: tuple[Order, ...] = ()
    """In a what-if, the adjustments that make the units stand as a party says that they did."""

    @property
    def decision(self) -> Decision | None:
        said = self.keys.get("decision")
        return said and Decision(said.get("by", ""), said["text"])


class Turn(NamedTuple):
    number: int
    """Its place in the script, from 0."""
    id: str
    occasion: Occasion
    actions: tuple[ScriptedAction, ...] = ()
    line: int = 0
    note: Text = ""
    neglects_rally: bool = False
    """Whether it is expected to end with a broken unit not rallied."""
    round: int = 1
    """A new one begins when the side that began the game acts again after another has."""
    dice: tuple[Recorded, ...] = ()
    """For what is triggered as it starts."""
    stakes: tuple[Stake, ...] = ()
    """If it ends a round, the objectives that score by the round."""
    picture: str = ""

    @property
    def side(self) -> str:
        return self.occasion.side


class Appointment(NamedTuple):
    """An officer's name, given in the set-up or by the umpire."""

    position: Position
    side: str
    name: Text
    unit: str


class Labels(NamedTuple):
    """What the scenario calls things. A name that it doesn't give is empty."""

    title: Text
    description: Text
    units: Mapping[str, Text]
    sides: Mapping[str, Text]
    colours: Mapping[str, str]
    pieces: tuple[Text, ...]
    objectives: Mapping[str, Text]
    officers: tuple[Appointment, ...]
    grammar: Mapping[str, Data]
    """The forms that the author gives, by the name in lower case."""


class Goal(NamedTuple):
    kind: str
    """`hold` an objective, `attack` a unit or `leave` by an edge."""
    at: str


class Command(NamedTuple):
    """What a scenario leaves to be decided in play."""

    sides: tuple[str, ...]
    """Those that have a commander."""
    goals: Mapping[str, Goal]
    usual_victory: bool
    """Whether the file has no victory conditions of its own."""


class Scenario(NamedTuple):
    """A checked scenario."""

    rules: Ruleset
    musters: tuple[Muster, ...]
    turns: tuple[Turn, ...]
    table: Table | None
    script: Script
    seed: str | None
    labels: Labels
    data: Data
    """Its normalised form, without `rules`, for the record."""
    name: str = ""
    files: tuple[Path, ...] = ()
    """Every file that was read for it."""
    pictures: Mapping[str, Path] = {}
    """By the name that it gives each. One that has no folder has none."""
    victory: Victory | None = None
    expect: tuple[Statement, ...] = ()
    """Of the end of the game."""
    expect_line: int = 0
    command: Command | None = None
    commanded: tuple[str, ...] = ()
    """Once a game is written out, the sides whose orders a commander gave. A record doesn't say."""
    own_rules: Data | str | None = None
    """Its `rules`, for writing it out again."""

    @property
    def adaptive(self) -> bool:
        return self.script is Script.ADAPTIVE

    @property
    def noted(self) -> bool:
        return self.script is Script.NOTES

    def actions(self) -> list[ScriptedAction]:
        return [action for turn in self.turns for action in turn.actions]

    def with_seed(self, seed: str) -> "Scenario":
        if not 0 < len(seed) <= LONGEST_SEED:
            raise input_error("seed", limit=LONGEST_SEED)
        return self._replace(seed=string(seed), data=self.data | {"seed": string(seed)})
