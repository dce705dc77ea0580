"""Fire, volleys and skirmishing."""

from typing import NamedTuple

from zalp.rules import movement
from zalp.rules.blows import check_dice, choose_target, strike
from zalp.rules.cover import is_hidden, rule_cover
from zalp.rules.events import Assumed, Event, Illegal, Prepared, Ranged, Term
from zalp.rules.facts import Aim, Rival
from zalp.rules.game import Game
from zalp.rules.measures import Place, plain
from zalp.rules.morale import Aftermath, Loss
from zalp.rules.nerve import obeys
from zalp.rules.orders import Order
from zalp.rules.units import Unit


class _Shot(NamedTuple):
    """A shot that has been found legal."""

    target: Unit
    aim: Aim
    working: list[Event]
    prepared: Prepared


def fire(game: Game, unit: Unit, order: Order) -> None:
    shot = _declare(game, unit, unit.place, order)
    if obeys(game, unit):
        _resolve(game, unit, shot, order)


def volley(game: Game, unit: Unit, order: Order) -> None:
    if not unit.formation.volleys:
        raise Illegal(
            "volley.formation", unit.id, "formation", formation=unit.formation.id, inferred=unit.formation.square
        )
    if unit.profile.arm != "infantry":
        raise Illegal("volley.formation", unit.id, "arm", type=unit.type, inferred=True)
    fire(game, unit, order)


def skirmish(game: Game, unit: Unit, order: Order) -> None:
    if not unit.profile.skirmishes:
        raise Illegal("skirmish.who", unit.id, "type", type=unit.type)
    limit = movement.allowance(unit) * game.numbers.skirmish_move // 100
    stays = {order.distance, order.to, order.step, order.towards, order.facing, order.face} == {None}
    route = None if stays else movement.plan(game, unit, order, limit, "skirmish.move")
    origin = route.place if route and order.shoot == "after" else unit.place
    shot = None if order.target is None else _declare(game, unit, origin, order)
    if not obeys(game, unit):
        return
    if shot and order.shoot == "before":
        _resolve(game, unit, shot, order)
        shot = None
        route = route and game.field.as_far_as(unit, route, limit)
    if route:
        movement.go(game, unit, route, limit, "skirmish.move")
    if shot:
        _resolve(game, unit, shot, order)


def _declare(game: Game, unit: Unit, place: Place, order: Order) -> _Shot:
    target = choose_target(game, unit, place, order, "fire.target")
    reach, accuracy = unit.profile.range, unit.profile.accuracy
    if reach is None or accuracy is None:
        raise Illegal("fire.range", unit.id, "unarmed")
    aim = game.field.aim(unit, place, target, order)
    ranged = _ranged(game, unit, target, aim, reach, order)
    cover, covered = rule_cover(game, unit, target, order.cover, aim.shelter, shot=True)
    prepared = _prepare(game, unit, target, accuracy, aim, cover, order)
    working = [ranged, *covered, prepared]
    game.settled += working
    _check_range(game, unit, target, aim, reach, ranged)
    if is_hidden(order.cover, aim.shelter):
        terrain = aim.shelter.hidden.terrain if aim.shelter and order.cover is None else ()
        raise Illegal(
            "cover.hidden",
            unit.id,
            "hidden",
            target=target.id,
            terrain=terrain,
            inferred=unit.profile.arm == "artillery",
        )
    if not aim.seen:
        raise Illegal("fire.sight", unit.id, "blocked", target=target.id, blockers=aim.blockers)
    assumed = _check_arc(game, unit, target, aim, order)
    check_dice(game, "fire", unit, prepared.dice, order, prepared.rule, prepared.readings)
    _check_choice(unit, target, aim, order.remove)
    game.events.extend(assumed)
    return _Shot(target, aim, working, prepared)


def _ranged(game: Game, unit: Unit, target: Unit, aim: Aim, reach: int, order: Order) -> Ranged:
    measured = None if aim.measured is None else plain(aim.measured)
    ranged = Ranged("fire.range", unit.id, target.id, plain(aim.range), plain(reach), measured, aim.exposed)
    if order.action == "volley" and aim.range > game.numbers.short_range:
        return ranged._replace(rule="volley.range", cause="fire.range", readings=("volley-range",))
    return ranged


def _check_range(game: Game, unit: Unit, target: Unit, aim: Aim, reach: int, ranged: Ranged) -> None:
    facts = {"target": target.id, "range": ranged.range}
    if aim.range > reach:
        raise Illegal("fire.range", unit.id, "far", (), **facts, limit=ranged.limit)
    if ranged.readings and game.rules.readings["volley-range"] == "short":
        raise Illegal("volley.range", unit.id, "far", ranged.readings, **facts, limit=plain(game.numbers.short_range))


def _check_arc(game: Game, unit: Unit, target: Unit, aim: Aim, order: Order) -> list[Assumed]:
    """Refuse a target outside the arc or, for a volley, not the nearest. Returns what had to be assumed."""
    assumed = []
    is_volley = order.action == "volley"
    rule = "volley.target" if is_volley else "fire.arc"
    if is_volley or unit.formation.arc == "front":
        if aim.in_arc is False:
            raise Illegal(rule, unit.id, "arc", target=target.id)
        if aim.in_arc is None:
            assumed.append(Assumed(rule, unit.id, "in_arc", target.id))
    if is_volley:
        rival = game.field.nearer(unit, target, order)
        if isinstance(rival, Rival):
            facts = {"rival": rival.unit, "rival_range": plain(rival.range), "range": plain(aim.range)}
            raise Illegal(rule, unit.id, "rival", (), target=target.id, **facts)
        if rival:
            raise Illegal(rule, unit.id, "not-nearest", target=target.id)
        if rival is None:
            assumed.append(Assumed(rule, unit.id, "nearest", target.id))
    return assumed


def _count_dice(game: Game, unit: Unit, order: Order) -> tuple[int, str, tuple[str, ...]]:
    numbers = game.numbers
    if order.action != "skirmish":
        return numbers.disordered_dice if unit.markers else numbers.fire_dice, "fire.dice", ()
    if not unit.markers:
        return numbers.skirmish_dice, "skirmish.fire", ()
    compounds = game.rules.readings["disordered-skirmish"] == "three-dice"
    dice = numbers.disordered_skirmish_dice if compounds else min(numbers.skirmish_dice, numbers.disordered_dice)
    return dice, "skirmish.fire", ("disordered-skirmish",)


def _check_choice(unit: Unit, target: Unit, aim: Aim, chosen: tuple[int, ...]) -> None:
    """The owner may pick a model outside the field of fire only along with all those inside it."""
    exposed = aim.exposed or ()
    for model in chosen:
        if model not in target.place.numbers:
            raise Illegal("fire.removal", unit.id, "no-model", target=target.id, model=model)
        if model not in exposed and not set(exposed) <= set(chosen):
            raise Illegal("fire.removal", unit.id, "not-exposed", target=target.id, model=model)


def _prepare(game: Game, unit: Unit, target: Unit, accuracy: int, aim: Aim, cover: str, order: Order) -> Prepared:
    numbers = game.numbers
    dice, rule, readings = _count_dice(game, unit, order)
    short = aim.range <= numbers.short_range
    costs = [Term("short", numbers.short_range_hits) if short else Term("long", numbers.long_range_hits)]
    if cover != "none":
        costs.append(Term(cover, numbers.light_cover_hits if cover == "light" else numbers.hard_cover_hits))
    terms = [Term(why, value) for why, value in (("unit", unit.modifier), ("shot", order.modifier)) if value]
    if order.action == "volley":
        terms.insert(0, Term("volley", numbers.volley_bonus, "volley.accuracy"))
    need, per_model = accuracy - sum([term.value for term in terms]), sum([term.value for term in costs])
    return Prepared(
        rule,
        unit.id,
        target.id,
        dice,
        bool(unit.markers),
        accuracy,
        tuple(terms),
        need,
        tuple(costs),
        per_model,
        readings,
    )


def _resolve(game: Game, unit: Unit, shot: _Shot, order: Order) -> None:
    game.events += shot.working
    casualties = strike(game, "fire", shot.prepared, "fire.hit", "fire.casualties")
    if casualties:
        Aftermath(game).suffer([Loss(shot.target, casualties, unit, shot.aim.exposed or (), order.remove)], shot=True)
