"""A unit marches off."""

from collections.abc import Iterable

from zalp.rules.crossing import Crossing, Passage, Planned
from zalp.rules.game import Game
from zalp.rules.situation import Draft
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Edge


class Leave(Crossing):
    name, rule = "leave", "move.leave"
    keys = ("edge",)

    def options(self, game: Game, unit: Unit) -> Iterable[Passage]:
        return map(Passage, Edge) if unit.place.points else [Passage()]

    def plan(self, game: Game, unit: Unit, details: Passage, draft: Draft) -> Planned:
        return self.plan_march(unit, *game.field.leave(unit, details.edge), unit.formation, draft)


ACTION = Leave()
