"""The attack: a charge and the fight that follows."""

from types import MappingProxyType
from typing import NamedTuple

from zalp.rules.action import Targeted
from zalp.rules.events import Assumed, Event, Illegal, Prepared
from zalp.rules.fighting import REACH, Charge, fight, measure_charge, prepare_fight
from zalp.rules.game import Game
from zalp.rules.hits import check_dice, choose_target
from zalp.rules.orders import Targeting
from zalp.rules.shooting import LOSSES_SETTLE
from zalp.rules.situation import Draft, Situation
from zalp.rules.special import FOLLOW_UP
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Arm, Assumption, Key, Role, Roll


class _Plan(NamedTuple):
    said: Targeting
    charge: Charge
    applied: list[Event]
    prepared: tuple[Prepared, Prepared]
    reaction: list[Event] | None
    """What allows the target's reaction, if it is to make one."""


class Attack(Targeted[_Plan]):
    name, rule = "attack", REACH
    keys = ("target", "range", "cover", "aspect", "reaction")
    roll = Roll.FIGHT
    settles = MappingProxyType(
        {Roll.REACTION: (Key.REACTION,), Roll.FIRE: (), Roll.FIGHT: (Key.HITS, Key.CASUALTIES)} | LOSSES_SETTLE
    )
    two_sided = True

    def check_unit(self, game: Game, unit: Unit) -> None:
        if unit.profile.arm is Arm.ARTILLERY:
            raise Illegal("attack.who", unit.id, "guns")
        if unit.formation.square:
            raise Illegal("attack.who", unit.id, "square")

    def follows_up(self, unit: Unit, draft: Draft) -> bool:
        if not (unit.specials.mention(FOLLOW_UP) and unit.pressing):
            return False
        situation = draft.enter(Situation(draft, unit, Role.FOLLOW_UP))
        situation.check_forbidden(Role.FOLLOW_UP, draft.assumed)
        return situation.allows(Role.FOLLOW_UP, draft.granted)

    def plan(self, game: Game, unit: Unit, details: Targeting, draft: Draft) -> _Plan:
        target = choose_target(game, unit, unit.place, details.target, self.rule, draft, None)
        charge = measure_charge(game, draft.situation(unit), target, details, draft)
        applied: list[Event] = []
        if draft.follows_up:
            charge = charge._replace(ranged=charge.ranged._replace(cause="attack.follow-up"))
        prepared = prepare_fight(game, charge, applied)
        draft.settled += [*charge.approach, charge.ranged, *charge.covered, *applied, *prepared]
        if game.rules.special:
            charge.attacker.check_forbidden(self.name, draft.assumed)
        draft.check(charge.check)
        if charge.ranged.range is None:
            draft.assumed.append(Assumed(self.rule, unit.id, Assumption.DISTANCE))
        reaction = self._allow_reaction(game, charge, details.reaction, draft) if details.reaction else None
        for each in prepared if reaction is None else ():
            check_dice(game, Roll.FIGHT, each, draft)
        return _Plan(details, charge, applied, prepared, reaction)

    @staticmethod
    def _allow_reaction(game: Game, charge: Charge, reaction: Role, draft: Draft) -> list[Event] | None:
        from zalp.rules.reactions import check_reaction

        try:
            return check_reaction(game, charge, reaction, draft)
        except Illegal as illegal:
            if draft.occasion.lenient and not illegal.event.wrong_dice:
                return None
            draft.breach(illegal)
        return []

    def resolve(self, game: Game, unit: Unit, plan: _Plan) -> None:
        said, charge, applied, prepared, allowed = plan
        if said.reaction and allowed is not None:
            from zalp.rules.reactions import react

            if (met := react(game, charge, said, said.reaction, allowed)) is None:
                return
            charge, applied = met, []
            prepared = prepare_fight(game, charge, applied)
        game.events += [*charge.approach, charge.ranged, *charge.covered, *applied]
        unit.place = charge.route.place
        won = fight(game, unit, charge.defender.unit, prepared)
        if won and not game.draft.follows_up and unit.specials.mention(FOLLOW_UP):
            unit.pressing = True


ACTION = Attack()
