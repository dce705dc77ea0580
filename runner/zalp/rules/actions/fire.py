"""Fire: a shot at any enemy."""

from collections.abc import Iterable

from zalp.rules.game import Game
from zalp.rules.orders import SHOT_KEYS, Keys, Targeting
from zalp.rules.shooting import Shooting, Shot
from zalp.rules.situation import Draft
from zalp.rules.units import Unit


class Fire(Shooting[Targeting, Shot]):
    name, rule = "fire", "fire.dice"
    keys: tuple[str, ...] = SHOT_KEYS

    def read(self, keys: Keys) -> Targeting:
        return Targeting.read(keys)

    def lacking(self, keys: Keys, on_table: bool) -> str | None:
        return Targeting.lacking(keys, on_table)

    def targeting(self, details: Targeting) -> Targeting:
        return details

    def options(self, game: Game, unit: Unit) -> Iterable[Targeting]:
        return map(Targeting, game.field.targets(unit))

    def plan(self, game: Game, unit: Unit, details: Targeting, draft: Draft) -> Shot:
        return self.plan_shot(game, unit, unit.place, details, draft)

    def resolve(self, game: Game, unit: Unit, plan: Shot) -> None:
        self.shoot(game, unit, plan)


ACTION = Fire()
