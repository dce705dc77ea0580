"""The attack: a charge and the fight that follows."""

from collections.abc import Iterable
from types import MappingProxyType
from typing import NamedTuple

from zalp.rules import movement
from zalp.rules.action import Action, Draft
from zalp.rules.cover import rule_cover
from zalp.rules.disorder import retreat
from zalp.rules.events import Event, Illegal, Prepared, Ranged, Term
from zalp.rules.game import Game
from zalp.rules.hits import check_dice, choose_target, strike
from zalp.rules.measures import Place, plain
from zalp.rules.morale import Aftermath, Loss
from zalp.rules.orders import Keys, Targeting
from zalp.rules.shooting import LOSSES_SETTLE
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Arm, Cover, Key, Roll

_FIGHT = "attack.fight"


class Charge(NamedTuple):
    target: Unit
    contact: Place
    working: list[Event]
    prepared: tuple[Prepared, Prepared]
    """The attacker's dice, and the defender's."""


class Attack(Action[Targeting, Charge]):
    name, rule = "attack", "attack.reach"
    keys = ("target", "range", "cover")
    roll = Roll.FIGHT
    settles = MappingProxyType({Roll.FIGHT: (Key.HITS, Key.CASUALTIES)} | LOSSES_SETTLE)
    two_sided = True

    def read(self, keys: Keys) -> Targeting:
        return Targeting.read(keys)

    def lacking(self, keys: Keys, on_table: bool) -> str | None:
        return Targeting.lacking(keys, on_table)

    def targeting(self, details: Targeting) -> Targeting:
        return details

    def options(self, game: Game, unit: Unit) -> Iterable[Targeting]:
        return map(Targeting, game.field.targets(unit))

    def check_unit(self, game: Game, unit: Unit) -> None:
        if unit.profile.arm is Arm.ARTILLERY:
            raise Illegal("attack.who", unit.id, "guns")
        if unit.formation.square:
            raise Illegal("attack.who", unit.id, "square")

    def plan(self, game: Game, unit: Unit, details: Targeting, draft: Draft) -> Charge:
        target = choose_target(game, unit, unit.place, details.target, self.rule, draft, shooting=False)
        route, shelter = game.field.charge(unit, target, details)
        measured = None if shelter is None else plain(route.distance or 0)
        distance, cost = (route.distance or 0, route.cost or 0) if details.range is None else (details.range,) * 2
        limit = movement.allowance(unit)
        ranged = Ranged(self.rule, unit.id, target.id, plain(distance), plain(limit), measured, place=route.place)
        cover, covered = rule_cover(game, unit, target, details.cover, shelter, shot=False)
        prepared = _prepare(game, unit, target, cover is not Cover.NONE), _prepare(game, target, unit, False)
        working: list[Event] = [ranged, *covered, *prepared]
        draft.settled += working
        if cost > limit:
            facts = {"distance": ranged.range, "cost": plain(cost), "limit": ranged.limit}
            raise Illegal(self.rule, unit.id, "out-of-reach", (), target=target.id, **facts)
        movement.check_clear(unit, route)
        for each in prepared:
            check_dice(game, Roll.FIGHT, each, unit, draft)
        return Charge(target, route.place, working, prepared)

    def resolve(self, game: Game, unit: Unit, plan: Charge) -> None:
        game.events += plan.working
        unit.place, target = plan.contact, plan.target
        dealt, taken = (strike(game, Roll.FIGHT, each, _FIGHT, _FIGHT) for each in plan.prepared)
        aftermath = Aftermath(game)
        aftermath.suffer([Loss(target, dealt, unit), Loss(unit, taken, target)], shot=False)
        if unit.in_play and target.in_play and not aftermath.retreated & {unit.id, target.id}:
            loser, winner = (target, unit) if dealt > taken else (unit, target)
            retreat(game, loser, "attack.result", winner.place)


def _prepare(game: Game, unit: Unit, enemy: Unit, covered: bool) -> Prepared:
    numbers = game.numbers
    mounted, enemy_mounted = unit.profile.arm is Arm.CAVALRY, enemy.profile.arm is Arm.CAVALRY
    costs = [Term("melee", numbers.fight_hits)]
    if covered:
        costs.append(Term("defended", numbers.fight_cover_hits))
    if enemy_mounted and not mounted and not unit.formation.square:
        costs.append(Term("mounted", numbers.fight_cavalry_hits))
    if mounted and enemy.formation.square:
        costs.append(Term("square", numbers.fight_square_hits))
    dice = numbers.disordered_fight_dice if unit.markers else numbers.fight_dice
    skill, per_model = unit.profile.fighting, sum(term.value for term in costs)
    return Prepared(_FIGHT, unit.id, enemy.id, dice, bool(unit.markers), skill, (), skill, tuple(costs), per_model)


ACTION = Attack()
