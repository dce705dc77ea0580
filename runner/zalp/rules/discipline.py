"""The 2d6 sum that order, morale and rally tests share."""

from functools import lru_cache

from zalp.rules.dice import DISASTER, FAIL, PASS, TEST_DICE, TEST_SCORES
from zalp.rules.events import Assumed, Term, Tested
from zalp.rules.game import Game
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Assumption, Figure, Officer, Outcome, Roll, Source, Trigger

_SUMS = {
    Roll.ORDER: (Figure.ORDER, "order.test"),
    Roll.REACTION: (Figure.ORDER, "order.test"),
    Roll.MORALE: (Figure.MORALE, "morale.test"),
    Roll.RALLY: (Figure.RALLY, "rally.test"),
}
_DOUBLES, _ON_DOUBLES = (2, 12), (Trigger.ORDER_2, Trigger.ORDER_12)
_OUTCOMES = {DISASTER: Outcome.FAIL, FAIL: Outcome.FAIL, PASS: Outcome.PASS}


@lru_cache(maxsize=1024)
def bands(modifier: int, needs: int, disaster: range = range(0)) -> tuple[int, ...]:
    """The outcome of each 2d6 score. `disaster` holds the totals that are worse than a failure."""
    totals = (score + modifier for score in TEST_SCORES)
    return tuple(PASS if total >= needs else DISASTER if total in disaster else FAIL for total in totals)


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
    terms = [Term("casualties", -lost * numbers.casualty_penalty)] if lost else []
    if unit.markers:
        terms.append(Term("markers", -unit.markers * numbers.marker_penalty))
    own = [Term("discipline", unit.profile.discipline)] if unit.profile.discipline else []
    terms += situation.sum(Figure.DISCIPLINE, own, log) if game.rules.special else own
    terms = [term for term in situation.sum(figure, terms, log, rule) if term.value or term.rule]
    modifier = sum([term.value for term in terms])
    notable = () if unit.specials.triggers.isdisjoint(_ON_DOUBLES) or test is not Roll.ORDER else _DOUBLES
    if unit.officer is Officer.PRESENT:
        readings += ("officer-own-unit",)
    ask, throw = game.throw(test, unit, TEST_DICE, None, bands(modifier, needs, disaster), notable)
    total = None if throw.score is None else throw.score + modifier
    outcome = _OUTCOMES[throw.outcome]
    if test is Roll.RALLY:
        outcome = Outcome.PANIC if throw.outcome == DISASTER else outcome
        readings += ("rally-panic",) if total is not None and total < numbers.rally_panic else ()
    if throw.source is Source.ASSUMED and test is Roll.ORDER:
        game.events.append(Assumed(rule, unit.id, Assumption.ORDER))
    game.events.append(Tested(rule, unit.id, test, outcome, ask, throw, tuple(terms), total, needs, cause, readings))
    return throw.outcome
