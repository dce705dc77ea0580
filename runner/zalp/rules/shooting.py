"""A shot: what fire, a volley and a skirmish have in common."""

from functools import lru_cache, partial
from types import MappingProxyType
from typing import NamedTuple

from zalp.rules.action import Action, Details, Planned
from zalp.rules.cover import LIGHT, NONE, is_hidden, rule_cover
from zalp.rules.dice import SIDES
from zalp.rules.events import Assumed, Event, Illegal, Prepared, Ranged, Terms, term
from zalp.rules.facts import Aim
from zalp.rules.game import Game, Stages
from zalp.rules.hits import Handful, check_dice, choose_target, prepare, strike
from zalp.rules.measures import ANY_DISTANCE, Place, plain
from zalp.rules.morale import Aftermath, Loss
from zalp.rules.movement import unless_needed
from zalp.rules.orders import Targeting
from zalp.rules.situation import Draft, Situation
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Arc, Arm, Assumption, Band, Cover, Figure, Key, Over, Role, Roll

DiceDue = tuple[int, str, tuple[str, ...]]
"""How many, by which rule, and under which readings."""

_RANGE = "fire.range"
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
        situation = draft.situation(unit)
        log: list[Event] = []
        situation.place = place
        over = situation.figure(Figure.OVER, Over.NONE, log)
        target = choose_target(game, unit, place, said.target, "fire.target", draft, over)
        aim = game.field.aim(unit, place, target, said, over)
        if log:
            log = unless_needed(log, aim.exposed != game.field.aim(unit, place, target, said).exposed)
        taken = said.band
        if said.range is None and aim.measured is None and not taken:
            taken = Band.LONG if draft.supposes(Assumed(_RANGE, unit.id, Assumption.RANGE), log) else Band.SHORT
        span = _span(game, aim, said.range, taken)
        exact = len(span) == 1
        if not exact:
            aim = aim._replace(range=span.start)
        enemy = draft.enter(situation.facing(target, Role.UNDER_FIRE, place, span))
        covered = rule_cover(game, situation, enemy, said.cover, aim.shelter)
        reach, accuracy = self._arms(situation, aim, log)
        measured = None if aim.measured is None else plain(aim.measured)
        distance, band = (plain(aim.range), None) if exact else (None, said.band)
        ranged = Ranged(
            _RANGE, unit.id, target.id, distance, plain(reach), measured, aim.exposed, place=place, band=band
        )
        prepared = prepare(situation, enemy, self._handful(game, unit, accuracy, aim, enemy.cover, said.modifier), log)
        working: list[Event] = [*log, self.cite_range(game, aim, ranged), *covered, prepared]
        draft.settled += working
        if game.rules.special:
            situation.check_forbidden(situation.doing or self.name, draft.assumed)
        if aim.range > reach:
            draft.breach(too_far(ranged))
        self.check_range(game, aim, ranged, draft)
        _check_sight(unit, target, aim, said, draft)
        draft.check(self.check_arc, game, unit, target, aim, said, over, draft)
        check_dice(game, Roll.FIRE, prepared, draft)
        if said.remove:
            draft.check(_check_choice, unit, target, aim, said.remove)
        return Shot(target, working, prepared, aim.exposed or (), said.remove)

    @staticmethod
    def _arms(situation: Situation, aim: Aim, log: list[Event]) -> tuple[int, int]:
        """The unit's range and accuracy."""
        usual = situation.unit.profile.range
        ranges: list[Event] = []
        reach = situation.figure(Figure.RANGE, usual, ranges)
        if ranges:
            log += unless_needed(ranges, usual is None or reach is None or reach < usual or aim.range > usual)
        accuracy = situation.figure(Figure.ACCURACY, situation.unit.profile.accuracy, log)
        if reach is None or accuracy is None:
            situation.draft.settled += log
            situation.draft.breach(Illegal(_RANGE, situation.unit.id, "unarmed"))
            return aim.range, accuracy or SIDES
        return max(0, reach), accuracy

    def _handful(self, game: Game, unit: Unit, accuracy: int, aim: Aim, cover: Cover, modifier: int) -> Handful:
        numbers = game.numbers
        short = aim.range <= numbers.short_range
        costs: Terms = (term("short", numbers.short_range_hits) if short else term("long", numbers.long_range_hits),)
        if cover is not NONE:
            costs += (term(cover, numbers.light_cover_hits if cover is LIGHT else numbers.hard_cover_hits),)
        return _handful(self.dice_due(game, unit), accuracy, unit.modifier, modifier, costs)

    def shoot(self, game: Game, unit: Unit, shot: Shot) -> None:
        game.events += shot.working
        game.in_step({shot.target: partial(_take_fire, unit, shot)})

    def dice_due(self, game: Game, unit: Unit) -> DiceDue:
        return game.numbers.disordered_dice if unit.markers else game.numbers.fire_dice, "fire.dice", ()

    def cite_range(self, game: Game, aim: Aim, ranged: Ranged) -> Ranged:
        return ranged

    def check_range(self, game: Game, aim: Aim, ranged: Ranged, draft: Draft) -> None:
        """Refuse a target that the weapon would reach, but this kind of shot may not."""

    def check_arc(
        self, game: Game, unit: Unit, target: Unit, aim: Aim, said: Targeting, over: Over, draft: Draft
    ) -> None:
        if unit.formation.arc is Arc.FRONT:
            require_arc("fire.arc", unit, target, aim, draft)


@lru_cache(maxsize=1024)
def _handful(due: DiceDue, accuracy: int, units_modifier: int, shots_modifier: int, costs: Terms) -> Handful:
    dice, rule, readings = due
    terms = tuple(term(why, value) for why, value in (("unit", units_modifier), ("shot", shots_modifier)) if value)
    return Handful(rule, dice, accuracy, terms, costs, (Figure.DICE, Figure.HIT), readings)


def _take_fire(unit: Unit, shot: Shot, game: Game) -> Stages[None]:
    if casualties := strike(game, Roll.FIRE, shot.prepared, "fire.hit", "fire.casualties"):
        yield from Aftermath(game).stages(Loss(shot.target, casualties, unit, shot.exposed, shot.chosen), shot=True)


def _span(game: Game, aim: Aim, stated: int | None, band: Band | None) -> range:
    """The distances that a shot may be at. A measurement gives way to a stated band that it falls outside."""
    if stated is None and band:
        beyond = game.numbers.short_range + 1
        span = range(beyond) if band is Band.SHORT else ANY_DISTANCE[beyond:]
        if aim.measured is None or aim.range not in span:
            return span
    return range(aim.range, aim.range + 1)


def too_far(ranged: Ranged, readings: tuple[str, ...] = ()) -> Illegal:
    why, distance = ("far-band", {}) if ranged.range is None else ("far", {"range": ranged.range})
    return Illegal(ranged.rule, ranged.unit, why, readings, target=ranged.target, **distance, limit=ranged.limit)


def require_arc(rule: str, unit: Unit, target: Unit, aim: Aim, draft: Draft) -> None:
    if aim.in_arc is False:
        raise Illegal(rule, unit.id, "arc", target=target.id)
    if aim.in_arc is None:
        draft.assumed.append(Assumed(rule, unit.id, Assumption.IN_ARC, target.id))


def _check_sight(unit: Unit, target: Unit, aim: Aim, said: Targeting, draft: Draft) -> None:
    if is_hidden(said.cover, aim.shelter):
        terrain = aim.shelter.hidden.terrain if aim.shelter and said.cover is None else ()
        guns = unit.profile.arm is Arm.ARTILLERY
        draft.breach(Illegal("cover.hidden", unit.id, "hidden", target=target.id, terrain=terrain, inferred=guns))
    elif not aim.seen:
        draft.breach(Illegal("fire.sight", unit.id, "blocked", target=target.id, blockers=aim.blockers))


def _check_choice(unit: Unit, target: Unit, aim: Aim, chosen: tuple[int, ...]) -> None:
    """The owner may pick a model outside the field of fire only along with all those inside it."""
    exposed = aim.exposed or ()
    for model in chosen:
        if model not in target.place.numbers:
            raise Illegal("fire.removal", unit.id, "no-model", target=target.id, model=model)
        if model not in exposed and not set(exposed) <= set(chosen):
            raise Illegal("fire.removal", unit.id, "not-exposed", target=target.id, model=model)
