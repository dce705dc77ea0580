"""How games ended, by weight: shares of all throws for odds, numbers of games for a simulation."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction

from zalp.analysis.tracer import Slot, Tracer
from zalp.rules.objectives import sides_at
from zalp.rules.vocabulary import Officer


class Topic(StrEnum):
    """A unit's models or status, a side's officer, or who holds an objective."""

    MODELS = "models"
    STATUS = "status"
    OFFICER = "officer"
    OBJECTIVE = "objective"


Question = tuple[Topic, str]
"""What is counted, and about whom."""

Answer = int | str
FATES = {Officer.PRESENT: "survives", Officer.FALLEN: "falls", Officer.LOST: "lost"}
NOBODY = ""


class Tally:
    def __init__(self) -> None:
        self.total = 0
        self.counts: defaultdict[Question, Counter[Answer]] = defaultdict(Counter)

    def shares(self, topic: str, about: str) -> dict[Answer, Fraction]:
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
    for muster, slots in zip(scenario.musters, tracer.slots, strict=True):
        models, markers, officer = slots["models"], slots["markers"], slots["officer"]
        for state, weight in _marginal(weights, models, markers, officer).items():
            result.counts[Topic.MODELS, muster.id][models.get(state)] += weight
            result.counts[Topic.STATUS, muster.id][scenario.rules.status(models.get(state), markers.get(state))] += (
                weight
            )
            if officer.get(state) is not Officer.NONE:
                result.counts[Topic.OFFICER, muster.side][FATES[officer.get(state)]] += weight
    if scenario.table and scenario.table.objectives:
        positions = (slots[name] for slots in tracer.slots for name in ("place", "in_play"))
        for state, weight in _marginal(weights, *positions).items():
            units = tracer.unpack(state)
            for objective in scenario.table.objectives:
                sides = sides_at(objective, scenario.musters, units, scenario.rules.numbers)
                result.counts[Topic.OBJECTIVE, objective.id][sides[0] if len(sides) == 1 else NOBODY] += weight
    return result
