"""Fire: a shot at any enemy."""

from zalp.rules.action import Targeted
from zalp.rules.game import Game
from zalp.rules.orders import SHOT_KEYS, Targeting
from zalp.rules.shooting import Shooting, Shot
from zalp.rules.situation import Draft
from zalp.rules.units import Unit


class Fire(Targeted[Shot], Shooting[Targeting, Shot]):
    name, rule = "fire", "fire.dice"
    keys: tuple[str, ...] = SHOT_KEYS

    def plan(self, game: Game, unit: Unit, details: Targeting, draft: Draft) -> Shot:
        return self.plan_shot(game, unit, unit.place, details, draft)

    def resolve(self, game: Game, unit: Unit, plan: Shot) -> None:
        self.shoot(game, unit, plan)


ACTION = Fire()
