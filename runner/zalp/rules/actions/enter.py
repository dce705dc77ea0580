"""A reserve comes on."""

from collections.abc import Iterable

from zalp.rules.crossing import Crossing, Passage, Planned
from zalp.rules.events import Illegal
from zalp.rules.game import Game
from zalp.rules.movement import drill
from zalp.rules.situation import Draft
from zalp.rules.units import Unit


class Enter(Crossing):
    name, rule = "enter", "move.enter"
    keys = ("at", "facing", "formation", "edge")
    from_reserve = True

    def options(self, game: Game, unit: Unit) -> Iterable[Passage]:
        return [Passage()] if unit.absent else []

    def plan(self, game: Game, unit: Unit, details: Passage, draft: Draft) -> Planned:
        if unit.in_play:
            raise Illegal(self.rule, unit.id, "present")
        named = details.where.formation
        formation = drill(game, unit, named, draft) if named else unit.formation
        edge, route = game.field.enter(unit, details.edge, details.where, formation)
        if route.obstacle and route.obstacle.why == "no-room":
            raise Illegal(self.rule, unit.id, "no-room")
        return self.plan_march(unit, edge, route, formation, draft)


ACTION = Enter()
