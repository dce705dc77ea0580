"""A charge, and the fight that follows it."""

from functools import partial
from typing import NamedTuple

from zalp.rules import movement
from zalp.rules.cover import rule_cover
from zalp.rules.disorder import retreat
from zalp.rules.events import Event, Illegal, Prepared, Ranged, term
from zalp.rules.facts import Route
from zalp.rules.game import Game, Stages
from zalp.rules.hits import Handful, prepare, strike
from zalp.rules.measures import ANY_DISTANCE, plain
from zalp.rules.morale import Aftermath, Loss
from zalp.rules.orders import Targeting
from zalp.rules.situation import Draft, Situation
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Figure, Role, Roll

REACH, FIGHT = "attack.reach", "attack.fight"


class Charge(NamedTuple):
    attacker: Situation
    defender: Situation
    route: Route
    cost: int
    limit: int
    approach: list[Event]
    ranged: Ranged
    covered: list[Event]

    def check(self) -> None:
        unit, target = self.attacker.unit, self.defender.unit
        if self.cost > self.limit:
            facts = {"distance": self.ranged.range, "cost": plain(self.cost), "limit": self.ranged.limit}
            raise Illegal(REACH, unit.id, "out-of-reach", (), target=target.id, **facts)
        movement.check_clear(unit, self.route)


def measure_charge(game: Game, attacker: Situation, target: Unit, said: Targeting, draft: Draft) -> Charge:
    unit = attacker.unit
    route, shelter = game.field.charge(unit, target, said)
    measured = None if shelter is None else plain(route.distance or 0)
    distance, cost = (route.distance or 0, route.cost or 0) if said.range is None else (said.range,) * 2
    known = said.range is not None or measured is not None
    span = range(distance, distance + 1) if known else ANY_DISTANCE
    defender = draft.enter(draft.enter(attacker).facing(target, Role.DEFEND, unit.place, span))
    covered = rule_cover(game, attacker, defender, said.cover, shelter)
    allowed = movement.allowance(attacker, unit.formation)
    apart = plain(distance) if known else None
    ranged = Ranged(REACH, unit.id, target.id, apart, plain(allowed.limit), measured, place=route.place)
    return Charge(attacker, defender, route, cost, allowed.limit, allowed.applied(cost), ranged, covered)


def prepare_fight(game: Game, charge: Charge, log: list[Event]) -> tuple[Prepared, Prepared]:
    """The attacker's dice, and the defender's."""

    def dice_of(situation: Situation, enemy: Situation) -> Prepared:
        numbers, unit = game.numbers, situation.unit
        dice = numbers.disordered_fight_dice if unit.markers else numbers.fight_dice
        skill = situation.figure(Figure.FIGHTING, unit.profile.fighting, log)
        costs, figures = (term("melee", numbers.fight_hits),), (Figure.FIGHT_DICE, Figure.FIGHT_HIT)
        return prepare(situation, enemy, Handful(FIGHT, dice, skill, (), costs, figures), log)

    return dice_of(charge.attacker, charge.defender), dice_of(charge.defender, charge.attacker)


def _take_blows(blows: Prepared, game: Game) -> Stages[int | None]:
    """Gives the unit's casualties, if it is still in play and hasn't given ground."""
    unit, aftermath = game.units[blows.target], Aftermath(game)
    lost = strike(game, Roll.FIGHT, blows, FIGHT, FIGHT)
    yield
    yield from aftermath.stages(Loss(unit, lost, game.units[blows.unit]), shot=False)
    return lost if unit.in_play and unit.id not in aftermath.retreated else None


def fight(game: Game, unit: Unit, target: Unit, prepared: tuple[Prepared, Prepared]) -> bool:
    """True if the attacker drove its enemy back or out of play, and stood its own ground."""
    game.events += prepared
    dealt, taken = game.in_step({game.units[blows.target]: partial(_take_blows, blows) for blows in prepared})
    if dealt is None or taken is None:
        return taken is not None
    loser, winner = (target, unit) if dealt > taken else (unit, target)
    retreat(game, loser, "attack.result", winner.place)
    return loser is target
