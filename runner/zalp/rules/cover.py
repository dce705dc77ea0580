"""From what the players see, or the table shows, to the cover that counts."""

from functools import lru_cache

from zalp.rules.events import Applied, Covered, Event, assumed
from zalp.rules.facts import Screen, Shelter
from zalp.rules.game import Game
from zalp.rules.measures import REMEMBERED, plain
from zalp.rules.situation import Situation
from zalp.rules.special import SPECIAL
from zalp.rules.vocabulary import Arm, Assumption, Cover, Figure, Role, SeenCover

NONE, LIGHT, HARD = Cover
_HIDDEN = SeenCover.HIDDEN
_RANK = {cover: rank for rank, cover in enumerate(Cover)}
_STATED = {
    SeenCover.NONE: ("cover.majority", NONE),
    SeenCover.LIGHT: ("cover.majority", LIGHT),
    SeenCover.HARD: ("cover.majority", HARD),
    SeenCover.BEHIND_HARD: ("cover.distant", LIGHT),
    SeenCover.DISPUTED: ("cover.disputed", LIGHT),
    SeenCover.PARTLY_HIDDEN: ("cover.hidden", HARD),
    SeenCover.HIDDEN: ("cover.hidden", HARD),
}


def is_hidden(stated: tuple[SeenCover, ...] | None, shelter: Shelter | None) -> bool:
    if stated is not None:
        return _HIDDEN in stated
    return shelter is not None and len(shelter.hidden.models) == shelter.models


@lru_cache(maxsize=REMEMBERED)
def _measured(unit: str, shelter: Shelter, hard_reach: int, any_hidden_will_do: bool) -> tuple[Covered, ...]:
    def ground(rule: str, why: str, cover: Cover, screen: Screen) -> Covered:
        return Covered(rule, unit, why, cover, screen.models, shelter.models, screen.terrain, cause="table.measure")

    def most(screen: Screen) -> bool:
        return 2 * len(screen.models) > shelter.models

    grounds = []
    if most(shelter.hard):
        near = shelter.hard_gap <= hard_reach
        rule, why, cover = ("cover.majority", "most", HARD) if near else ("cover.distant", "far", LIGHT)
        found = ground(rule, why, cover, shelter.hard)
        grounds.append(found._replace(distance=plain(shelter.hard_gap), cause="cover.reach"))
    elif most(shelter.screened):
        grounds.append(ground("cover.majority", "most", LIGHT, shelter.screened))
    elif 2 * len(shelter.screened.models) == shelter.models:
        grounds.append(ground("cover.disputed", "half", LIGHT, shelter.screened))
    elif shelter.screened.models or not (shelter.touching or shelter.hidden.models):
        grounds.append(ground("cover.majority", "few", NONE, shelter.screened))
    for cover, screen in shelter.touching:
        if not any(known.cover == cover and set(screen.terrain) <= set(known.terrain) for known in grounds):
            grounds.append(ground("cover.contact", "touching", cover, screen))
    if most(shelter.hidden):
        grounds.append(ground("cover.hidden", "out-of-sight", HARD, shelter.hidden))
    elif shelter.hidden.models:
        why, cover = ("out-of-sight", HARD) if any_hidden_will_do else ("few-out-of-sight", NONE)
        grounds.append(ground("cover.hidden", why, cover, shelter.hidden)._replace(readings=("partly-hidden",)))
    return _best(unit, sorted(grounds, key=lambda found: _RANK[found.cover]))


def _best(unit: str, grounds: list[Covered]) -> tuple[Covered, ...]:
    """Only the best cover counts, and where there is more than one, that is a step of its own."""
    several = len(grounds) > 1 and grounds[-2].cover is not NONE
    return (*grounds, Covered("cover.single", unit, "best", grounds[-1].cover)) if several else tuple(grounds)


@lru_cache(maxsize=1024)
def _stated(unit: str, words: tuple[SeenCover, ...], measured: Cover | SeenCover | None) -> tuple[Covered, ...]:
    words = tuple(sorted(words, key=lambda word: _RANK[_STATED[word][1]]))
    grounds = [Covered(_STATED[word][0], unit, word, _STATED[word][1]) for word in words]
    return _best(unit, [*grounds[:-1], *(last._replace(measured=measured) for last in grounds[-1:])])


def rule_cover(
    game: Game, attacker: Situation, defender: Situation, stated: tuple[SeenCover, ...] | None, shelter: Shelter | None
) -> list[Event]:
    """Settle the defender's cover, and give each step to it."""
    target = defender.unit
    notes: list[Event] = []
    measured: tuple[Covered, ...] = ()
    if shelter is not None:
        # A ruling tries the other value of every reading that is looked at.
        few_hidden = 0 < 2 * len(shelter.hidden.models) <= shelter.models
        any_will_do = few_hidden and game.rules.readings["partly-hidden"] == "any-model"
        measured = _measured(target.id, shelter, game.numbers.hard_cover_reach, any_will_do)
    if stated is not None:
        found = None if not measured else _HIDDEN if is_hidden(None, shelter) else measured[-1].cover
        grounds = list(_stated(target.id, stated, found))
    elif not (grounds := list(measured)):
        notes.append(assumed("cover.majority", target.id, Assumption.COVER))
    cover = grounds[-1].cover if grounds else NONE
    if cover is HARD and target.profile.arm is Arm.CAVALRY:
        grounds.append(Covered("cover.cavalry", target.id, "cavalry", LIGHT))
    elif cover is HARD and defender.doing == Role.UNDER_FIRE and attacker.unit.profile.arm is Arm.ARTILLERY:
        grounds.append(Covered("cover.artillery", target.id, "artillery", LIGHT))
    defender.cover = grounds[-1].cover if grounds else NONE
    for rule, value, added in attacker.changes(Figure.COVER, notes):
        cover = list(Cover)[min(max(_RANK[defender.cover] + value, 0), _RANK[HARD])] if added else value
        if cover is not defender.cover:
            defender.cover = cover
            grounds.append(Covered(rule.cites or rule.id, target.id, rule.why, cover))
            if rule.why == SPECIAL:
                notes.append(Applied(rule.id, attacker.unit.id, Figure.COVER, value, added))
    return [*notes, *grounds]
