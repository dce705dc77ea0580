"""A field without a table. It knows only what the script says."""

from zalp.rules.facts import Aim, Route, Shelter
from zalp.rules.measures import NOWHERE, Place
from zalp.rules.orders import Changes, March, Targeting
from zalp.rules.ruleset import Formation
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Aspect, Edge, Over


class StatedField:
    def targets(self, unit: Unit) -> list[str]:
        return []

    def goals(self, unit: Unit) -> list[str]:
        return []

    def target(self, unit: Unit, place: Place, shooting: bool, over: Over = Over.NONE) -> Unit | None:
        return None

    def aim(self, unit: Unit, place: Place, target: Unit, said: Targeting, over: Over = Over.NONE) -> Aim:
        return Aim(said.range or 0, said.in_arc)

    def nearer(self, unit: Unit, target: Unit, said: Targeting, over: Over = Over.NONE) -> bool | None:
        return None if said.nearest is None else not said.nearest

    def aspect(self, place: Place, target: Place, formation: Formation) -> Aspect | None:
        return None

    def terrain_under(self, place: Place) -> frozenset[str] | None:
        return None

    def casualties(self, origin: Place, target: Unit, count: int, first: list[tuple[int, ...]]) -> tuple[int, ...]:
        return ()

    def route(self, unit: Unit, march: March, formation: Formation, limit: int) -> Route:
        return Route(march.distance, march.distance)

    def as_far_as(self, unit: Unit, route: Route, limit: int) -> Route:
        return route

    def charge(self, unit: Unit, target: Unit, said: Targeting) -> tuple[Route, Shelter | None]:
        return Route(said.range, said.range), None

    def meet(self, unit: Unit, target: Unit) -> tuple[Place, Place]:
        return NOWHERE, NOWHERE

    def retreat(self, unit: Unit, cause: Place | None, distance: int) -> tuple[int, Place]:
        return distance, NOWHERE

    def put(self, unit: Unit, changes: Changes, formation: Formation) -> Route:
        return Route(None, None)

    def near_friend(self, unit: Unit, place: Place, friend: Unit) -> bool | None:
        if friend.id in unit.near:
            return True
        return False if unit.near_stated or friend.near_stated else None

    def near_officer(self, unit: Unit, holders: list[Unit], sole: bool) -> bool | None:
        if unit.near and any(holder.id in unit.near for holder in holders):
            return True
        return False if sole and unit.near_officer else unit.near_officer

    def enter(self, unit: Unit, edge: Edge | None, where: Changes, formation: Formation) -> tuple[Edge | None, Route]:
        return edge, Route(None, None)

    def leave(self, unit: Unit, edge: Edge | None) -> tuple[Edge | None, Route]:
        return edge, Route(None, None)
