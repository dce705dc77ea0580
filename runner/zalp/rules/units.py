"""A unit: what never changes about it, and the state that play alters."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from zalp.rules.measures import Place
from zalp.rules.ruleset import Formation, Profile

NO_OFFICER, PRESENT, FALLEN, LOST = "none", "present", "fallen", "lost"


class UnitState(NamedTuple):
    models: int
    markers: int
    formation: Formation
    in_play: bool
    """Follows from models and markers. It is held apart so that asking reads neither of them."""
    acted: bool
    officer: str
    near_officer: bool | None
    """None while nobody has said."""
    near: frozenset[str]
    place: Place


_read_state = attrgetter(*UnitState._fields)
State = tuple[UnitState, ...]
"""A whole game at one moment, the units in file order."""


class Muster(NamedTuple):
    """A unit as the scenario sets it up."""

    id: str
    side: str
    type: str
    profile: Profile
    size: int
    modifier: int
    near_stated: bool
    start: UnitState


class Unit:
    """A unit during play. Rules read and assign the attributes that `UnitState` lists."""

    def __init__(self, muster: Muster) -> None:
        self.id, self.side, self.type, self.profile, self.size, self.modifier, self.near_stated, _ = muster
        self.comrades: list[Unit] = []
        """Its whole side in file order, itself included."""
        self.enemies: list[Unit] = []
        (
            self.models,
            self.markers,
            self.formation,
            self.in_play,
            self.acted,
            self.officer,
            self.near_officer,
            self.near,
            self.place,
        ) = muster.start

    def state(self) -> UnitState:
        return UnitState._make(_read_state(self))

    def officers_unit(self) -> "Unit | None":
        """The unit that holds, or last held, this side's officer."""
        for unit in self.comrades:
            if unit.officer != NO_OFFICER:
                return unit
        return None


def take_sides(units: Iterable[Unit]) -> dict[str, list[Unit]]:
    """Introduce units to their comrades and enemies."""
    everyone = list(units)
    sides: dict[str, list[Unit]] = {}
    for unit in everyone:
        unit.comrades = sides.setdefault(unit.side, [])
        unit.comrades.append(unit)
        unit.enemies = [other for other in everyone if other.side != unit.side]
    return sides
