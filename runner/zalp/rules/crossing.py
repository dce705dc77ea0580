"""A march over the table's edge: the part that entering and leaving share."""

from typing import NamedTuple

from zalp.rules import movement
from zalp.rules.action import Action
from zalp.rules.events import Crossed, Event
from zalp.rules.facts import Route
from zalp.rules.game import Game
from zalp.rules.measures import Place, plain
from zalp.rules.orders import Changes, Keys
from zalp.rules.ruleset import Formation
from zalp.rules.situation import Draft
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Edge, Status


class Passage(NamedTuple):
    edge: Edge | None = None
    where: Changes = Changes()
    """A reserve's place, facing and formation."""


class Planned(NamedTuple):
    applied: list[Event]
    crossed: Crossed
    formation: Formation
    place: Place


class Crossing(Action[Passage, Planned]):
    def read(self, keys: Keys) -> Passage:
        where = Changes.read({key: keys[key] for key in ("at", "facing", "formation") if key in keys})
        return Passage(Edge(keys["edge"]) if "edge" in keys else None, where)

    def plan_march(self, unit: Unit, edge: Edge | None, route: Route, formation: Formation, draft: Draft) -> Planned:
        allowed = movement.allowance(draft.situation(unit), formation)
        if route.cost is not None:
            movement.check_length(unit, route, allowed.limit, self.rule, draft)
        draft.check(movement.check_clear, unit, route)
        distance = movement.inches(route.distance)
        crossed = Crossed(self.rule, unit.id, self.from_reserve, edge, distance, plain(allowed.limit))
        return Planned(allowed.applied(route.cost or 0), crossed, formation, route.place)

    def resolve(self, game: Game, unit: Unit, plan: Planned) -> None:
        applied, crossed, unit.formation, unit.place = plan
        game.events += [*applied, crossed]
        unit.in_play = crossed.entering
        unit.absent, unit.edge = (None, None) if crossed.entering else (Status.LEFT, crossed.edge)
