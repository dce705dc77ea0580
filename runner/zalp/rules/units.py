"""A unit: what never changes about it, and the state that play alters."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import starmap
from operator import attrgetter
from typing import Any, NamedTuple

from zalp.rules.measures import Place
from zalp.rules.ruleset import Formation, Profile
from zalp.rules.special import Specials
from zalp.rules.vocabulary import Edge, Officer, Status

_NO_OFFICER = Officer.NONE


@dataclass(slots=True)
class UnitState:
    """All that play can alter, declared here and nowhere else. Every value is immutable."""

    models: int
    markers: int
    formation: Formation
    in_play: bool
    """Follows from models, markers and absence. It is held apart so that asking reads none of them."""
    acted: bool
    officer: Officer
    near_officer: bool | None
    """None while nobody has said."""
    near: frozenset[str]
    place: Place
    ground: frozenset[str] | None = None
    """Without a table, the kinds of terrain that it is said to be in."""
    spent: frozenset[str] = frozenset()
    """The rules that it may use once a game, and has."""
    pressing: bool = False
    """Whether it has just won a fight, and may yet follow up."""
    absent: Status | None = None
    """`reserve` or `left`. It is then out of play, but no loss."""
    edge: Edge | None = None
    """The one that it left by, if that is known."""
    held: tuple[str, ...] = ()
    """In each side's first unit: an objective for each round that has ended with the side holding it."""

    @property
    def remaining(self) -> int:
        """Its models that aren't lost. Those who fled are."""
        return self.models if self.in_play or self.absent else 0


STATE = tuple(field.name for field in fields(UnitState))
_read_state = attrgetter(*STATE)
State = tuple[UnitState, ...]
"""A whole game at one moment, the units in file order. Nothing alters these copies."""


class Moment:
    """The units as they stand. Few moments are ever looked at, so each becomes a State only when that is wanted."""

    def __init__(self, units: Iterable[UnitState]) -> None:
        self._values = list(map(_read_state, units))

    @cached_property
    def state(self) -> State:
        return tuple(starmap(UnitState, self._values))


class Muster(NamedTuple):
    """A unit as the scenario sets it up."""

    id: str
    side: str
    type: str
    profile: Profile
    size: int
    modifier: int
    near_stated: bool
    traits: tuple[str, ...]
    specials: Specials
    start: UnitState


class Unit(UnitState):
    """A unit during play. Its own attributes are fixed once the game is set up."""

    __slots__ = (
        "comrades",
        "enemies",
        "id",
        "modifier",
        "near_stated",
        "profile",
        "side",
        "size",
        "specials",
        "traits",
        "type",
    )
    __eq__, __hash__, __repr__ = object.__eq__, object.__hash__, object.__repr__

    def __init__(self, muster: Muster) -> None:
        super().__init__(*_read_state(muster.start))
        self.id, self.side, self.type, self.profile, self.size, self.modifier, self.near_stated = muster[:7]
        self.traits, self.specials = muster.traits, muster.specials
        self.comrades: tuple[Unit, ...] = ()
        """Its whole side in file order, itself included."""
        self.enemies: tuple[Unit, ...] = ()

    def officers_units(self) -> "list[Unit]":
        """The units that hold, or last held, this side's officers."""
        return [unit for unit in self.comrades if unit.officer is not _NO_OFFICER]


def absence(unit: UnitState) -> dict[str, Any]:
    """For a refusal, what keeps a unit that isn't lost out of play."""
    return {"absent": unit.absent} if unit.absent else {}


def take_sides(units: Iterable[Unit]) -> dict[str, tuple[Unit, ...]]:
    """Introduce units to their comrades and enemies."""
    everyone = tuple(units)
    sides = {}
    for side in dict.fromkeys(unit.side for unit in everyone):
        sides[side] = tuple([unit for unit in everyone if unit.side == side])
        enemies = tuple([unit for unit in everyone if unit.side != side])
        for unit in sides[side]:
            unit.comrades, unit.enemies = sides[side], enemies
    return sides
