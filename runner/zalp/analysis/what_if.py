"""The same dice under every combination of doubts that could make a difference."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from zalp.analysis import doubts
from zalp.analysis.doubts import Doubt
from zalp.play.dice import Chance, Uneventful, Waiting, throw_of
from zalp.play.replay import Replay
from zalp.play.steps import Step
from zalp.rules.dice import Ask, Throw, ways
from zalp.rules.events import Retreated
from zalp.rules.vocabulary import Source

MOST_WHAT_IFS = 600
FEWEST_WHAT_IFS = 12
_REPLAYED_ACTIONS = 4000


class WhatIf(NamedTuple):
    doubts: tuple[Doubt, ...]
    replay: Replay


class _SameDice(Chance):
    """The rolls that a replay made, and no others."""

    def __init__(self, original: Replay) -> None:
        self._chance = original.chance
        rolls = ((step.turn.id, *roll) for step in original.steps for roll in step.dice.rolls)
        self._rolls = {(turn, *ask[:4]): (ask, throw) for turn, ask, throw in rolls}

    def passes_order(self, some_recorded: bool) -> bool:
        return self._chance.passes_order(some_recorded)

    def roll(self, turn: str, ask: Ask) -> Throw:
        if isinstance(self._chance, Uneventful):
            return self._chance.roll(turn, ask)
        _, throw = self._rolls.get((turn, *ask[:4]), (None, None))
        faces = (throw and throw.source is Source.SEEDED and throw.faces) or ()
        if len(faces) < ask.dice:
            raise Waiting(ask)
        return throw_of(ask, faces[: ask.dice], Source.SEEDED)

    def accept(self, turn: str, ask: Ask, recorded: Throw) -> Throw:
        """A count of hits, or an outcome, holds under other numbers only if every roll that gave it would."""
        asked, throw = self._rolls.get((turn, *ask[:4]), (ask, None))
        if throw is None or throw.source is not Source.RECORDED:
            return recorded
        same_dice = (ask.dice, ask.need) == (asked.dice, asked.need)
        if recorded.score is None and same_dice:
            pairs = zip(asked.outcomes, ask.outcomes, ways(ask.dice, ask.need), strict=True)
            holds = all(now == was for was, now, count in pairs if count and was == recorded.outcome)
        else:
            holds = recorded.faces is not None or same_dice
        if not holds:
            raise Waiting(ask)
        return recorded


class _Consulted(dict[str, str]):
    """Readings that note which of them the rules looked at."""

    def __init__(self, readings: dict[str, str]) -> None:
        super().__init__(readings)
        self.switches: set[str] = set()

    def __getitem__(self, switch: str) -> str:
        self.switches.add(switch)
        return super().__getitem__(switch)


def outcome_of(step: Step) -> object:
    """What a step comes to, without the arithmetic that led there."""
    units = [(unit.models, unit.markers, unit.formation.id, unit.officer) for unit in step.after]
    retreats = [(event.unit, event.distance) for event in step.events if isinstance(event, Retreated)]
    result = step.outcome
    decisive = (
        result.illegal,
        result.order,
        result.reaction,
        result.rally,
        result.casualties,
        result.officer,
        result.morale,
    )
    return decisive, units, retreats, step.waiting


class Search:
    """Each replay shows which questions it rested on, and only those are asked of it in turn.

    So every combination of doubts plays out just as one of these replays does. Small combinations come
    first, and doubts about the disputed actions before others.
    """

    def __init__(self, original: Replay, focus: list[Step]) -> None:
        self.original, self._dice = original, _SameDice(original)
        self._focus = {step.position for step in focus}
        self.parties = list(doubts.of_parties(original.scenario))
        self._queue: list[tuple[int, int, tuple[Doubt, ...], frozenset[Hashable]]] = []
        self._arrivals = count()

    @property
    def untested(self) -> list[tuple[Doubt, ...]]:
        return [entry[2] for entry in self._queue]

    def __iter__(self) -> Iterator[WhatIf]:
        most = min(MOST_WHAT_IFS, max(FEWEST_WHAT_IFS, _REPLAYED_ACTIONS // max(1, len(self.original.steps))))
        self._play(0, (), frozenset())
        for _ in range(most):
            if not self._queue:
                return
            rank, _, chosen, answered = heappop(self._queue)
            yield WhatIf(chosen, self._play(rank, chosen, answered))

    def _play(self, rank: int, chosen: tuple[Doubt, ...], answered: frozenset[Hashable]) -> Replay:
        scenario = self.original.scenario
        for doubt in chosen:
            scenario = doubt.vary(scenario)
        readings = _Consulted(scenario.rules.readings)
        scenario = scenario._replace(rules=scenario.rules.with_readings(readings))
        played = Replay(scenario, self._dice, self.original.deadline).finish()
        for weight, answers in self._questions(played, readings.switches, answered):
            answered |= {answers[0].question}
            for doubt in answers:
                heappush(self._queue, (rank + weight, next(self._arrivals), (*chosen, doubt), answered))
        return played

    def _questions(
        self, played: Replay, switches: set[str], answered: frozenset[Hashable]
    ) -> list[tuple[int, list[Doubt]]]:
        """The questions that a replay rested on and that are still open, each with how remote it is."""
        groups = [(1, self.parties), (1, list(doubts.of_readings(self.original.scenario.rules, switches)))]
        for step in sorted(played.steps, key=lambda step: (step.position not in self._focus, -step.number)):
            groups.append((1 if step.position in self._focus else 2, list(doubts.of_assumptions(step))))
        groups.append((2, [doubt for _, event in played.assumed for doubt in doubts.of_set_up(event)]))
        questions: dict[Hashable, tuple[int, list[Doubt]]] = {}
        for weight, group in groups:
            for doubt in (doubt for doubt in group if doubt.question not in answered):
                answers = questions.setdefault(doubt.question, (weight, []))[1]
                if all(doubt.value != known.value for known in answers):
                    answers.append(doubt)
        return list(questions.values())
