"""A change of formation."""

from collections.abc import Iterable
from typing import NamedTuple

from zalp.rules.action import Action
from zalp.rules.events import Reformed
from zalp.rules.game import Game
from zalp.rules.measures import Place
from zalp.rules.movement import check_clear, drill
from zalp.rules.orders import Keys, March
from zalp.rules.ruleset import Formation
from zalp.rules.situation import Draft
from zalp.rules.units import Unit


class Drill(NamedTuple):
    formation: str
    march: March = March()
    """Only which way it is to face."""


class Reform(Action[Drill, tuple[Formation, Place]]):
    name, rule = "reform", "reform.order"
    keys = ("formation", "facing", "face")

    def read(self, keys: Keys) -> Drill:
        return Drill(keys["formation"], March.read(keys))

    def lacking(self, keys: Keys, on_table: bool) -> str | None:
        return None if "formation" in keys else "formation"

    def options(self, game: Game, unit: Unit) -> Iterable[Drill]:
        return [Drill(formation) for formation in unit.profile.formations if formation != unit.formation.id]

    def plan(self, game: Game, unit: Unit, details: Drill, draft: Draft) -> tuple[Formation, Place]:
        formation = drill(game, unit, details.formation, draft)
        route = game.field.route(unit, details.march, formation, 0)
        draft.check(check_clear, unit, route)
        return formation, route.place

    def resolve(self, game: Game, unit: Unit, plan: tuple[Formation, Place]) -> None:
        game.events.append(Reformed(self.rule, unit.id, unit.formation.id, plan[0].id))
        unit.formation, unit.place = plan


ACTION = Reform()
