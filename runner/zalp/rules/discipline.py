"""The 2d6 sum that order, morale and rally tests share."""

from functools import cache, lru_cache

from zalp.rules.dice import DISASTER, FAIL, PASS, TEST_DICE, TEST_SCORES
from zalp.rules.events import Assumed, Term, Terms, Tested
from zalp.rules.game import Game
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Assumption, Figure, Officer, Outcome, Roll, Source, Trigger

_SUMS = {
    Roll.ORDER: (Figure.ORDER, "order.test"),
    Roll.REACTION: (Figure.ORDER, "order.test"),
    Roll.MORALE: (Figure.MORALE, "morale.test"),
    Roll.RALLY: (Figure.RALLY, "rally.test"),
}
_ORDER, _RALLY, _PRESENT = Roll.ORDER, Roll.RALLY, Officer.PRESENT
_DOUBLES, _ON_DOUBLES = (2, 12), (Trigger.ORDER_2, Trigger.ORDER_12)
_OUTCOMES = {DISASTER: Outcome.FAIL, FAIL: Outcome.FAIL, PASS: Outcome.PASS}


@lru_cache(maxsize=1024)
def bands(modifier: int, needs: int, disaster: range = range(0)) -> tuple[int, ...]:
    """The outcome of each 2d6 score. `disaster` holds the totals that are worse than a failure."""
    totals = (score + modifier for score in TEST_SCORES)
    return tuple(PASS if total >= needs else DISASTER if total in disaster else FAIL for total in totals)


@lru_cache(maxsize=1024)
def _usual(for_losses: int, for_markers: int, discipline: int) -> tuple[Terms, Terms]:
    return (Term("casualties", -for_losses), Term("markers", -for_markers)), (Term("discipline", discipline),)


@lru_cache(maxsize=1024)
def _summed(terms: Terms, needs: int, disaster: range) -> tuple[Terms, int, tuple[int, ...]]:
    """The terms that are worth telling, what they come to, and the outcome of each score."""
    modifier = sum(each.value for each in terms)
    return tuple(each for each in terms if each.value or each.rule), modifier, bands(modifier, needs, disaster)


@cache
def at_most(total: int) -> range:
    return range(-(10**6), total + 1)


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
    """A reaction is tested as an order is."""
    numbers, log, situation = game.numbers, game.events, game.draft.situation(unit)
    figure, rule = _SUMS[test]
    terms, own = _usual(lost * numbers.casualty_penalty, unit.markers * numbers.marker_penalty, unit.profile.discipline)
    terms += situation.sum(Figure.DISCIPLINE, own, log) if game.rules.special else own
    terms, modifier, outcomes = _summed(situation.sum(figure, terms, log, rule), needs, disaster)
    notable = _DOUBLES if test is _ORDER and not unit.specials.triggers.isdisjoint(_ON_DOUBLES) else ()
    if unit.officer is _PRESENT:
        readings += ("officer-own-unit",)
    ask, throw = game.throw(test, unit, TEST_DICE, None, outcomes, notable)
    total = None if throw.score is None else throw.score + modifier
    outcome = _OUTCOMES[throw.outcome]
    if test is _RALLY:
        outcome = Outcome.PANIC if throw.outcome == DISASTER else outcome
        readings += ("rally-panic",) if total is not None and total < numbers.rally_panic else ()
    if total is None and test is _ORDER and throw.source is Source.ASSUMED:
        log.append(Assumed(rule, unit.id, Assumption.ORDER))
    log.append(Tested(rule, unit.id, test, outcome, ask, throw, terms, total, needs, cause, readings))
    return throw.outcome
