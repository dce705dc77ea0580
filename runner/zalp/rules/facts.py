"""What the rules ask of the field, whether it is stated or measured. Distances are hundredths."""

from typing import NamedTuple, Protocol

from zalp.rules.measures import NOWHERE, Place
from zalp.rules.orders import Changes, March, Targeting
from zalp.rules.ruleset import Formation
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Aspect, Cover, Edge, Over


class Screen(NamedTuple):
    """Some of a target's models, and the terrain pieces that stand before them."""

    models: tuple[int, ...] = ()
    terrain: tuple[int, ...] = ()


class Shelter(NamedTuple):
    """How a target stands to the terrain, seen from one enemy unit."""

    models: int
    hidden: Screen
    screened: Screen
    hard: Screen
    hard_gap: int
    """From the nearest model to the terrain of `hard`."""
    touching: tuple[tuple[Cover, Screen], ...]
    """Each obstacle that the unit lines, with the cover that it gives."""


class Aim(NamedTuple):
    """A shot's facts. None means that nobody said, and nothing was measured."""

    range: int
    """The least that it can be, if only its band is known, or not even that."""
    in_arc: bool | None
    measured: int | None = None
    seen: bool = True
    blockers: tuple[str, ...] = ()
    shelter: Shelter | None = None
    exposed: tuple[int, ...] | None = None
    """The models in the field of fire."""


class Rival(NamedTuple):
    """An enemy nearer than a volley's target."""

    unit: str
    range: int


class Obstacle(NamedTuple):
    why: str
    unit: str | None = None
    terrain: int | None = None


class Route(NamedTuple):
    distance: int | None
    cost: int | None
    place: Place = NOWHERE
    obstacle: Obstacle | None = None


class Field(Protocol):
    def targets(self, unit: Unit) -> list[str]:
        """The enemies that an order can name without anything being stated about them."""

    def goals(self, unit: Unit) -> list[str]:
        """What a unit can be sent towards."""

    def target(self, unit: Unit, place: Place, shooting: bool, over: Over = Over.NONE) -> Unit | None:
        """The nearest enemy, or for a shot the nearest that it can fire on from `place`."""

    def aim(self, unit: Unit, place: Place, target: Unit, said: Targeting, over: Over = Over.NONE) -> Aim:
        """`over` names the units that don't block the shot. Terrain still does."""

    def nearer(self, unit: Unit, target: Unit, said: Targeting, over: Over = Over.NONE) -> Rival | bool | None:
        """Whether, or which, enemy in the field of fire is nearer than the target."""

    def aspect(self, place: Place, target: Place, formation: Formation) -> Aspect | None:
        """The side of the target that most of these models face. None without a table."""

    def terrain_under(self, place: Place) -> frozenset[str] | None:
        """The terrain types that most of these models stand in, or that they line. None without a table."""

    def casualties(self, origin: Place, target: Unit, count: int, first: list[tuple[int, ...]]) -> tuple[int, ...]:
        """The models to remove: the nearest, but group by group those in `first` before others."""

    def route(self, unit: Unit, march: March, formation: Formation, limit: int) -> Route: ...

    def as_far_as(self, unit: Unit, route: Route, limit: int) -> Route:
        """The longest legal part of a move that play may have blocked since it was ordered."""

    def charge(self, unit: Unit, target: Unit, said: Targeting) -> tuple[Route, Shelter | None]: ...

    def meet(self, unit: Unit, target: Unit) -> tuple[Place, Place]:
        """Where an attacker whose way is clear, and a target that charges to meet it, come into contact."""

    def retreat(self, unit: Unit, cause: Place | None, distance: int) -> tuple[int, Place]: ...

    def put(self, unit: Unit, changes: Changes, formation: Formation) -> Route:
        """Where the umpire's changes leave the models."""

    def near_friend(self, unit: Unit, place: Place, friend: Unit) -> bool | None: ...

    def near_officer(self, unit: Unit, holders: list[Unit], sole: bool) -> bool | None:
        """Whether it is near any of these. `sole` says that its side has only ever had one officer."""

    def enter(self, unit: Unit, edge: Edge | None, where: Changes, formation: Formation) -> tuple[Edge | None, Route]:
        """A reserve's march in from an edge."""

    def leave(self, unit: Unit, edge: Edge | None) -> tuple[Edge | None, Route]:
        """A march straight to an edge."""
