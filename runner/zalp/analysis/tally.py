"""How games ended, by weight: shares of all throws for odds, numbers of games for a simulation."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import partial
from typing import TypeVar

from zalp.analysis.tracer import Tracer
from zalp.rules.units import Unit
from zalp.rules.victory import ending, holder
from zalp.rules.vocabulary import Officer, Status


class Topic(StrEnum):
    """A unit's models or status, an officer, who holds an objective, or who wins.

    An officer goes by his side or, if it has several, by his unit. The winner goes by no name.
    """

    MODELS = "models"
    REMAINING = "remaining"
    """Its models, or none if it has fled."""
    STATUS = "status"
    OFFICER = "officer"
    OBJECTIVE = "objective"
    WINNER = "winner"


Question = tuple[Topic, str]
"""What is counted, and about whom."""

Answer = int | str
Found = TypeVar("Found")
FATES = {Officer.PRESENT: "survives", Officer.FALLEN: "falls", Officer.LOST: "lost"}
NOBODY = ""


class Tally:
    def __init__(self) -> None:
        self.total = 0
        self.counts: defaultdict[Question, Counter[Answer]] = defaultdict(Counter)

    def shares(self, topic: str, about: str = "") -> dict[Answer, Fraction]:
        """The share of each answer, such as each number of `models` that a unit may be left with."""
        if (question := (Topic(topic), about)) not in self.counts:
            raise KeyError(about)
        return {answer: Fraction(weight, self.total) for answer, weight in sorted(self.counts[question].items())}

    def merge(self, other: "Tally") -> None:
        self.total += other.total
        for question, answers in other.counts.items():
            self.counts[question].update(answers)


def _marginal(tracer: Tracer, weights: Mapping[int, int], ask: Callable[[], Found]) -> dict[Found, int]:
    """The weight of each answer about the tracer's units. States that agree on all that is read are asked once."""
    mask, found = 0, defaultdict[Found, int](int)
    known: dict[int, Found] = {}
    for state, weight in weights.items():
        if state & mask not in known:
            tracer.begin(state)
            answer = ask()
            mask |= tracer.read
            known[state & mask] = answer
        found[known[state & mask]] += weight
    return found


def tally(tracer: Tracer, weights: Mapping[int, int]) -> Tally:
    scenario, result, units = tracer.scenario, Tally(), list(tracer.game.units.values())
    musters, rules, result.total = scenario.musters, scenario.rules, sum(weights.values())
    officers = Counter(muster.side for muster in musters if muster.start.officer is not Officer.NONE)

    def fate(unit: Unit) -> tuple[int, int, Status, Officer]:
        return unit.models, unit.remaining, rules.status(unit), unit.officer

    for unit in units:
        for (models, remaining, status, officer), weight in _marginal(tracer, weights, partial(fate, unit)).items():
            result.counts[Topic.MODELS, unit.id][models] += weight
            result.counts[Topic.REMAINING, unit.id][remaining] += weight
            result.counts[Topic.STATUS, unit.id][status] += weight
            if officer is not Officer.NONE:
                whose = unit.id if officers[unit.side] > 1 else unit.side
                result.counts[Topic.OFFICER, whose][FATES[officer]] += weight
    if victory := scenario.victory:
        winners = _marginal(tracer, weights, lambda: ending(victory, musters, units, rules.numbers).winner)
        result.counts[Topic.WINNER, ""].update(winners)
    for objective in scenario.table.objectives if scenario.table else ():
        holders = _marginal(tracer, weights, partial(holder, objective, musters, units, rules.numbers))
        for side, weight in holders.items():
            result.counts[Topic.OBJECTIVE, objective.id][side or NOBODY] += weight
    return result
