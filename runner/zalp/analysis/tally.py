"""How games ended, by weight: shares of all throws for odds, numbers of games for a simulation."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction

from zalp.analysis.tracer import Slot, Tracer
from zalp.rules.objectives import sides_at
from zalp.rules.victory import ending
from zalp.rules.vocabulary import Officer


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


def _marginal(weights: Mapping[int, int], *slots: Slot) -> dict[int, int]:
    mask = sum(slot.mask for slot in slots)
    merged: defaultdict[int, int] = defaultdict(int)
    for state, weight in weights.items():
        merged[state & mask] += weight
    return merged


def tally(tracer: Tracer, weights: Mapping[int, int]) -> Tally:
    scenario, result = tracer.scenario, Tally()
    result.total = sum(weights.values())
    officers = Counter(muster.side for muster in scenario.musters if muster.start.officer is not Officer.NONE)
    for index, (muster, slots) in enumerate(zip(scenario.musters, tracer.slots, strict=True)):
        read = (slots[name] for name in ("models", "markers", "officer", "in_play", "absent"))
        for state, weight in _marginal(weights, *read).items():
            unit = tracer.unpack_unit(state, index)
            result.counts[Topic.MODELS, muster.id][unit.models] += weight
            result.counts[Topic.REMAINING, muster.id][unit.remaining] += weight
            result.counts[Topic.STATUS, muster.id][scenario.rules.status(unit)] += weight
            if unit.officer is not Officer.NONE:
                whose = muster.id if officers[muster.side] > 1 else muster.side
                result.counts[Topic.OFFICER, whose][FATES[unit.officer]] += weight
    if victory := scenario.victory:
        for state, weight in weights.items():
            winner = ending(victory, scenario.musters, tracer.unpack(state), scenario.rules.numbers).winner
            result.counts[Topic.WINNER, ""][winner] += weight
    if scenario.table and scenario.table.objectives:
        positions = (slots[name] for slots in tracer.slots for name in ("place", "in_play"))
        for state, weight in _marginal(weights, *positions).items():
            units = tracer.unpack(state)
            for objective in scenario.table.objectives:
                sides = sides_at(objective, scenario.musters, units, scenario.rules.numbers)
                result.counts[Topic.OBJECTIVE, objective.id][sides[0] if len(sides) == 1 else NOBODY] += weight
    return result
