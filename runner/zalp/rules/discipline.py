"""The 2d6 sum that order, morale and rally tests share."""

from functools import lru_cache

from zalp.rules.dice import DISASTER, FAIL, PASS, TEST_DICE, TEST_SCORES
from zalp.rules.events import Assumed, Term, Tested
from zalp.rules.game import Game
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Assumption, Officer, Outcome, Roll, Source

_OUTCOMES = {DISASTER: Outcome.FAIL, FAIL: Outcome.FAIL, PASS: Outcome.PASS}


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
    if holder is not None and holder.officer is not Officer.PRESENT:
        return False
    if holder is unit:
        return game.rules.readings["officer-own-unit"] == "counts"
    near = game.field.near_officer(unit, holder)
    if near is None:
        game.events.append(Assumed(rule, unit.id, Assumption.NEAR_OFFICER))
    return bool(near)


def take_test(
    game: Game,
    unit: Unit,
    test: Roll,
    needs: int,
    disaster: range = range(0),
    *,
    lost: int = 0,
    cause: str | None = None,
    readings: tuple[str, ...] = (),
) -> int:
    numbers, rule = game.numbers, test + ".test"
    terms, modifier = _sum_of(
        casualties=-lost * numbers.casualty_penalty,
        markers=-unit.markers * numbers.marker_penalty,
        discipline=unit.profile.discipline,
        formation=unit.formation.test_bonus,
        officer=numbers.officer_bonus * _officer_helps(game, unit, rule),
    )
    if unit.officer is Officer.PRESENT:
        readings += ("officer-own-unit",)
    ask, throw = game.throw(test, unit, TEST_DICE, None, bands(modifier, needs, disaster))
    total = None if throw.score is None else throw.score + modifier
    outcome = _OUTCOMES[throw.outcome]
    if test is Roll.RALLY:
        outcome = Outcome.PANIC if throw.outcome == DISASTER else outcome
        readings += ("rally-panic",) if total is not None and total < numbers.rally_panic else ()
    if throw.source is Source.ASSUMED:
        game.events.append(Assumed(rule, unit.id, Assumption.ORDER))
    game.events.append(Tested(rule, unit.id, test, outcome, ask, throw, terms, total, needs, cause, readings))
    return throw.outcome
