"""A move."""

from collections.abc import Iterable

from zalp.rules import movement
from zalp.rules.action import Action
from zalp.rules.game import Game
from zalp.rules.orders import MARCH_KEYS, Keys, March
from zalp.rules.situation import Draft
from zalp.rules.units import Unit


class Move(Action[March, movement.Move]):
    name, rule = "move", "move.distance"
    keys = MARCH_KEYS

    def read(self, keys: Keys) -> March:
        return March.read(keys)

    def lacking(self, keys: Keys, on_table: bool) -> str | None:
        return "to" if on_table and keys.keys().isdisjoint(MARCH_KEYS) else None

    def options(self, game: Game, unit: Unit) -> Iterable[March]:
        return list(movement.marches(game, unit)) or [March()]

    def plan(self, game: Game, unit: Unit, details: March, draft: Draft) -> movement.Move:
        move = movement.plan_move(game, unit, details, 100, self.rule, draft)
        draft.check(movement.check_clear, unit, move.route)
        return move

    def resolve(self, game: Game, unit: Unit, plan: movement.Move) -> None:
        movement.go(game, unit, plan)


ACTION = Move()
