"""The attack: a charge and the fight that follows."""

from zalp.rules import movement
from zalp.rules.blows import check_dice, choose_target, strike
from zalp.rules.cover import rule_cover
from zalp.rules.disorder import retreat
from zalp.rules.events import Illegal, Prepared, Ranged, Term
from zalp.rules.game import Game
from zalp.rules.measures import plain
from zalp.rules.morale import Aftermath, Loss
from zalp.rules.nerve import obeys
from zalp.rules.orders import Order
from zalp.rules.units import Unit

_FIGHT = "attack.fight"


def attack(game: Game, unit: Unit, order: Order) -> None:
    if unit.profile.arm == "artillery":
        raise Illegal("attack.who", unit.id, "guns")
    if unit.formation.square:
        raise Illegal("attack.who", unit.id, "square")
    target = choose_target(game, unit, unit.place, order, "attack.reach")
    route, shelter = game.field.charge(unit, target, order)
    measured = None if shelter is None else plain(route.distance or 0)
    distance, cost = (route.distance or 0, route.cost or 0) if order.range is None else (order.range,) * 2
    limit = movement.allowance(unit)
    cover, covered = rule_cover(game, unit, target, order.cover, shelter, shot=False)
    plans = _prepare(game, unit, target, cover != "none"), _prepare(game, target, unit, False)
    game.settled += [
        Ranged("attack.reach", unit.id, target.id, plain(distance), plain(limit), measured),
        *covered,
        *plans,
    ]
    if cost > limit:
        facts = {"distance": plain(distance), "cost": plain(cost), "limit": plain(limit)}
        raise Illegal("attack.reach", unit.id, "out-of-reach", (), target=target.id, **facts)
    movement.check_clear(unit, route)
    for fighter in (unit, target):
        check_dice(game, "fight", fighter, _dice(game, fighter), order, _FIGHT)
    if not obeys(game, unit):
        return
    game.events += game.settled
    unit.place = route.place
    _fight(game, unit, target, plans)


def _dice(game: Game, unit: Unit) -> int:
    return game.numbers.disordered_fight_dice if unit.markers else game.numbers.fight_dice


def _prepare(game: Game, unit: Unit, enemy: Unit, covered: bool) -> Prepared:
    numbers = game.numbers
    mounted, enemy_mounted = unit.profile.arm == "cavalry", enemy.profile.arm == "cavalry"
    costs = [Term("melee", numbers.fight_hits)]
    if covered:
        costs.append(Term("defended", numbers.fight_cover_hits))
    if enemy_mounted and not mounted and not unit.formation.square:
        costs.append(Term("mounted", numbers.fight_cavalry_hits))
    if mounted and enemy.formation.square:
        costs.append(Term("square", numbers.fight_square_hits))
    skill, per_model = unit.profile.fighting, sum(term.value for term in costs)
    return Prepared(
        _FIGHT, unit.id, enemy.id, _dice(game, unit), bool(unit.markers), skill, (), skill, tuple(costs), per_model
    )


def _fight(game: Game, attacker: Unit, defender: Unit, plans: tuple[Prepared, Prepared]) -> None:
    dealt, taken = (strike(game, "fight", plan, _FIGHT, _FIGHT) for plan in plans)
    aftermath = Aftermath(game)
    aftermath.suffer([Loss(defender, dealt, attacker), Loss(attacker, taken, defender)], shot=False)
    if attacker.in_play and defender.in_play and not aftermath.retreated & {attacker.id, defender.id}:
        loser, winner = (defender, attacker) if dealt > taken else (attacker, defender)
        retreat(game, loser, "attack.result", winner.place)
