"""A shot: what fire, a volley and a skirmish have in common."""

from types import MappingProxyType
from typing import NamedTuple

from zalp.rules.action import Action, Details, Draft, Planned
from zalp.rules.cover import is_hidden, rule_cover
from zalp.rules.events import Assumed, Event, Illegal, Prepared, Ranged, Term
from zalp.rules.facts import Aim
from zalp.rules.game import Game
from zalp.rules.hits import check_dice, choose_target, strike
from zalp.rules.measures import Place, plain
from zalp.rules.morale import Aftermath, Loss
from zalp.rules.orders import Targeting
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Arc, Arm, Assumption, Cover, Key, Roll

DiceDue = tuple[int, str, tuple[str, ...]]
"""How many, by which rule, and under which readings."""

LOSSES_SETTLE = {Roll.OFFICER: (Key.OFFICER,), Roll.MORALE: (Key.MORALE,)}


class Shot(NamedTuple):
    """A shot that has been found legal."""

    target: Unit
    working: list[Event]
    prepared: Prepared
    exposed: tuple[int, ...]
    chosen: tuple[int, ...]


class Shooting(Action[Details, Planned]):
    """An action that has a shot in it. The methods after `shoot` are where one kind differs from another."""

    roll = Roll.FIRE
    settles = MappingProxyType({Roll.FIRE: (Key.HITS, Key.CASUALTIES)} | LOSSES_SETTLE)

    def plan_shot(self, game: Game, unit: Unit, place: Place, said: Targeting, draft: Draft) -> Shot:
        target = choose_target(game, unit, place, said.target, "fire.target", draft, shooting=True)
        reach, accuracy = unit.profile.range, unit.profile.accuracy
        if reach is None or accuracy is None:
            raise Illegal("fire.range", unit.id, "unarmed")
        aim = game.field.aim(unit, place, target, said)
        measured = None if aim.measured is None else plain(aim.measured)
        ranged = Ranged(
            "fire.range", unit.id, target.id, plain(aim.range), plain(reach), measured, aim.exposed, place=place
        )
        cover, covered = rule_cover(game, unit, target, said.cover, aim.shelter, shot=True)
        prepared = self._prepare(game, unit, target, accuracy, aim, cover, said.modifier)
        working: list[Event] = [self.cite_range(game, aim, ranged), *covered, prepared]
        draft.settled += working
        if aim.range > reach:
            raise Illegal("fire.range", unit.id, "far", target=target.id, range=ranged.range, limit=ranged.limit)
        self.check_range(game, aim, ranged)
        _check_sight(unit, target, aim, said)
        self.check_arc(game, unit, target, aim, said, draft)
        check_dice(game, Roll.FIRE, prepared, unit, draft)
        _check_choice(unit, target, aim, said.remove)
        return Shot(target, working, prepared, aim.exposed or (), said.remove)

    def _prepare(
        self, game: Game, unit: Unit, target: Unit, accuracy: int, aim: Aim, cover: Cover, modifier: int
    ) -> Prepared:
        numbers = game.numbers
        dice, rule, readings = self.dice_due(game, unit)
        short = aim.range <= numbers.short_range
        costs = [Term("short", numbers.short_range_hits) if short else Term("long", numbers.long_range_hits)]
        if cover is not Cover.NONE:
            costs.append(Term(cover, numbers.light_cover_hits if cover is Cover.LIGHT else numbers.hard_cover_hits))
        terms = self.bonuses(game)
        terms += [Term(why, value) for why, value in (("unit", unit.modifier), ("shot", modifier)) if value]
        need, per_model = accuracy - sum([term.value for term in terms]), sum([term.value for term in costs])
        aimed = accuracy, tuple(terms), need
        return Prepared(rule, unit.id, target.id, dice, bool(unit.markers), *aimed, tuple(costs), per_model, readings)

    def shoot(self, game: Game, unit: Unit, shot: Shot) -> None:
        game.events += shot.working
        if casualties := strike(game, Roll.FIRE, shot.prepared, "fire.hit", "fire.casualties"):
            Aftermath(game).suffer([Loss(shot.target, casualties, unit, shot.exposed, shot.chosen)], shot=True)

    def dice_due(self, game: Game, unit: Unit) -> DiceDue:
        return game.numbers.disordered_dice if unit.markers else game.numbers.fire_dice, "fire.dice", ()

    def bonuses(self, game: Game) -> list[Term]:
        return []

    def cite_range(self, game: Game, aim: Aim, ranged: Ranged) -> Ranged:
        return ranged

    def check_range(self, game: Game, aim: Aim, ranged: Ranged) -> None:
        """Refuse a target that the weapon would reach, but this kind of shot may not."""

    def check_arc(self, game: Game, unit: Unit, target: Unit, aim: Aim, said: Targeting, draft: Draft) -> None:
        if unit.formation.arc is Arc.FRONT:
            require_arc("fire.arc", unit, target, aim, draft)


def require_arc(rule: str, unit: Unit, target: Unit, aim: Aim, draft: Draft) -> None:
    if aim.in_arc is False:
        raise Illegal(rule, unit.id, "arc", target=target.id)
    if aim.in_arc is None:
        draft.assumed.append(Assumed(rule, unit.id, Assumption.IN_ARC, target.id))


def _check_sight(unit: Unit, target: Unit, aim: Aim, said: Targeting) -> None:
    if is_hidden(said.cover, aim.shelter):
        terrain = aim.shelter.hidden.terrain if aim.shelter and said.cover is None else ()
        guns = unit.profile.arm is Arm.ARTILLERY
        raise Illegal("cover.hidden", unit.id, "hidden", target=target.id, terrain=terrain, inferred=guns)
    if not aim.seen:
        raise Illegal("fire.sight", unit.id, "blocked", target=target.id, blockers=aim.blockers)


def _check_choice(unit: Unit, target: Unit, aim: Aim, chosen: tuple[int, ...]) -> None:
    """The owner may pick a model outside the field of fire only along with all those inside it."""
    exposed = aim.exposed or ()
    for model in chosen:
        if model not in target.place.numbers:
            raise Illegal("fire.removal", unit.id, "no-model", target=target.id, model=model)
        if model not in exposed and not set(exposed) <= set(chosen):
            raise Illegal("fire.removal", unit.id, "not-exposed", target=target.id, model=model)
