"""What every action must say about itself. Each is the module of its name in `zalp.rules.actions`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from zalp.rules.game import Game
from zalp.rules.orders import Keys, Targeting
from zalp.rules.situation import Draft
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Key, Roll

Details = TypeVar("Details")
Planned = TypeVar("Planned")


class Action(ABC, Generic[Details, Planned]):
    name: str
    rule: str
    """The rule that gives it, which an example cites."""
    keys: tuple[str, ...] = ()
    """Those that it takes besides the ones that every action may have."""
    roll: Roll | None = None
    """Its own roll, apart from the order test."""
    settles: Mapping[Roll, tuple[Key, ...]] = MappingProxyType({})
    """Its rolls in the order that they are made, with the parts of the result that each decides."""
    activates = True
    """Whether it is the unit's own doing, in its side's turn."""
    tests_order = True
    while_broken = False
    from_reserve = False
    triggers = True
    """Whether what it does can set off special rules."""
    two_sided = False
    """Whether the unit risks losses as well as its target."""

    @abstractmethod
    def read(self, keys: Keys) -> Details: ...

    def lacking(self, keys: Keys, on_table: bool) -> str | None:
        """A key without which it can't be carried out."""
        return None

    def targeting(self, details: Details) -> Targeting | None:
        return None

    @abstractmethod
    def options(self, game: Game, unit: Unit) -> Iterable[Details]:
        """The ways of doing it that are worth planning. Not all need be legal."""

    def follows_up(self, unit: Unit, draft: Draft) -> bool:
        """Whether a unit that has acted may do this all the same, without an order test."""
        return False

    def check_unit(self, game: Game, unit: Unit) -> None:
        """Raise Illegal if this unit may not do it, unless a special rule allows that."""

    @abstractmethod
    def plan(self, game: Game, unit: Unit, details: Details, draft: Draft) -> Planned:
        """Work out all that needs no dice, or raise Illegal. It changes nothing but the draft."""

    @abstractmethod
    def resolve(self, game: Game, unit: Unit, plan: Planned) -> None:
        """Carry out a plan whose order test, if it has one, has been passed."""

    def __reduce__(self) -> tuple[Any, ...]:
        return definition, (self.name,)

    def __repr__(self) -> str:
        return self.name


class Targeted(Action[Targeting, Planned]):
    """An action whose order says only whom it is at."""

    def read(self, keys: Keys) -> Targeting:
        return Targeting.read(keys)

    def lacking(self, keys: Keys, on_table: bool) -> str | None:
        return Targeting.lacking(keys, on_table)

    def targeting(self, details: Targeting) -> Targeting:
        return details

    def options(self, game: Game, unit: Unit) -> Iterable[Targeting]:
        return map(Targeting, game.field.targets(unit))


@cache
def definition(name: str) -> Action[Any, Any]:
    action: Action[Any, Any] = import_module(f"zalp.rules.actions.{name}").ACTION
    return action


@cache
def definitions() -> list[Action[Any, Any]]:
    from pkgutil import iter_modules

    return [definition(module.name) for module in iter_modules(import_module("zalp.rules.actions").__path__)]
