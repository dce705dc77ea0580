"""A skirmish: part of a move, a lesser shot, or both in either order."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from zalp.rules import movement
from zalp.rules.events import Illegal
from zalp.rules.game import Game
from zalp.rules.movement import Move
from zalp.rules.orders import MARCH_KEYS, SHOT_KEYS, Keys, March, Targeting
from zalp.rules.shooting import DiceDue, Shooting, Shot
from zalp.rules.situation import Draft
from zalp.rules.units import Unit

_MOVE = "skirmish.move"


class Sortie(NamedTuple):
    targeting: Targeting | None
    march: March | None
    shoots_first: bool = False


class _Plan(NamedTuple):
    shot: Shot | None
    move: Move | None
    shoots_first: bool


class Skirmish(Shooting[Sortie, _Plan]):
    name, rule = "skirmish", "skirmish.fire"
    keys = (*SHOT_KEYS, "shoot", *MARCH_KEYS)

    def read(self, keys: Keys) -> Sortie:
        march = None if keys.keys().isdisjoint(MARCH_KEYS) else March.read(keys)
        return Sortie(Targeting.read(keys) if "target" in keys else None, march, keys.get("shoot") == "before")

    def lacking(self, keys: Keys, on_table: bool) -> str | None:
        return None if keys.keys().isdisjoint(SHOT_KEYS) else Targeting.lacking(keys, on_table)

    def targeting(self, details: Sortie) -> Targeting | None:
        return details.targeting

    def options(self, game: Game, unit: Unit) -> Iterable[Sortie]:
        shots = [None, *map(Targeting, game.field.targets(unit))]
        return (Sortie(*each) for each in product(shots, [None, *movement.marches(game, unit)]))

    def check_unit(self, game: Game, unit: Unit) -> None:
        if not unit.profile.skirmishes:
            raise Illegal("skirmish.who", unit.id, "type", type=unit.type)

    def plan(self, game: Game, unit: Unit, details: Sortie, draft: Draft) -> _Plan:
        said, march, shoots_first = details
        move = None if march is None else self._plan_move(game, unit, march, draft)
        origin = move.route.place if move and not shoots_first else unit.place
        return _Plan(said and self.plan_shot(game, unit, origin, said, draft), move, shoots_first)

    def _plan_move(self, game: Game, unit: Unit, march: March, draft: Draft) -> Move:
        move = movement.plan_move(game, unit, march, game.numbers.skirmish_move, _MOVE, draft)
        if (obstacle := move.route.obstacle) and obstacle.why == "contact":
            draft.breach(Illegal(_MOVE, unit.id, "contact", other=obstacle.unit))
        else:
            draft.check(movement.check_clear, unit, move.route)
        return move

    def resolve(self, game: Game, unit: Unit, plan: _Plan) -> None:
        shot, move, shoots_first = plan
        if shot and shoots_first:
            self.shoot(game, unit, shot)
            move = move and move._replace(route=game.field.as_far_as(unit, move.route, move.limit))
        if move:
            movement.go(game, unit, move)
        if shot and not shoots_first:
            self.shoot(game, unit, shot)

    def dice_due(self, game: Game, unit: Unit) -> DiceDue:
        numbers = game.numbers
        if not unit.markers:
            return numbers.skirmish_dice, "skirmish.fire", ()
        compounds = game.rules.readings["disordered-skirmish"] == "three-dice"
        dice = numbers.disordered_skirmish_dice if compounds else min(numbers.skirmish_dice, numbers.disordered_dice)
        return dice, "skirmish.fire", ("disordered-skirmish",)


ACTION = Skirmish()
