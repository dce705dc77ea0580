"""The 2d6 sum that order, morale and rally tests share."""

from functools import lru_cache

from zalp.rules.dice import DISASTER, FAIL, PASS, TEST_DICE, TEST_SCORES
from zalp.rules.events import Assumed, Term, Tested
from zalp.rules.game import Game
from zalp.rules.units import PRESENT, Unit


@lru_cache(maxsize=1024)
def bands(modifier: int, needs: int, disaster: range = range(0)) -> tuple[int, ...]:
    """The outcome of each 2d6 score. `disaster` holds the totals that are worse than a failure."""
    totals = (score + modifier for score in TEST_SCORES)
    return tuple(PASS if total >= needs else DISASTER if total in disaster else FAIL for total in totals)


@lru_cache(maxsize=1024)
def _sum_of(**parts: int) -> tuple[tuple[Term, ...], int]:
    return tuple(Term(why, value) for why, value in parts.items() if value), sum(parts.values())


def at_most(total: int) -> range:
    return range(-(10**6), total + 1)


def _officer_helps(game: Game, unit: Unit, rule: str) -> bool:
    holder = unit.officers_unit()
    if holder is not None and holder.officer != PRESENT:
        return False
    if holder is unit:
        return game.rules.readings["officer-own-unit"] == "counts"
    near = game.field.near_officer(unit, holder)
    if near is None:
        game.events.append(Assumed(rule, unit.id, "near_officer"))
    return bool(near)


def take_test(
    game: Game,
    unit: Unit,
    test: str,
    needs: int,
    disaster: range = range(0),
    *,
    lost: int = 0,
    cause: str | None = None,
    readings: tuple[str, ...] = (),
) -> int:
    numbers, rule = game.numbers, f"{test}.test"
    terms, modifier = _sum_of(
        casualties=-lost * numbers.casualty_penalty,
        markers=-unit.markers * numbers.marker_penalty,
        discipline=unit.profile.discipline,
        formation=unit.formation.test_bonus,
        officer=numbers.officer_bonus * _officer_helps(game, unit, rule),
    )
    if unit.officer == PRESENT:
        readings += ("officer-own-unit",)
    throw = game.dice.throw(game.ask(test, unit, TEST_DICE, None, bands(modifier, needs, disaster)))
    total = None if throw.score is None else throw.score + modifier
    panic = test == "rally" and throw.outcome == DISASTER
    outcome = "pass" if throw.outcome == PASS else "panic" if panic else "fail"
    if test == "rally" and total is not None and total < game.numbers.rally_panic:
        readings += ("rally-panic",)
    if throw.source == "assumed":
        game.events.append(Assumed(rule, unit.id, "order"))
    game.events.append(Tested(rule, unit.id, test, outcome, throw, terms, total, needs, cause, readings))
    return throw.outcome


def obeys(game: Game, unit: Unit) -> bool:
    """Spend the unit's activation on an order test."""
    unit.acted = True
    return take_test(game, unit, "order", game.numbers.order_pass) == PASS
