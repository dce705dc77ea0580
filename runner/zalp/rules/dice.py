"""What the rules ask of dice.

A rule asks for an outcome and acts on nothing else, but for scores that it calls notable; the faces go only into
events. That is what lets exact odds branch on a few outcomes, and players give an outcome in place of dice.
"""

from functools import lru_cache
from math import comb
from typing import NamedTuple, Protocol

from zalp.rules.orders import Recorded
from zalp.rules.vocabulary import Roll, Source

DISASTER, FAIL, PASS = range(3)
"""The outcomes of a test. The outcome of fire or fight dice is the number of casualties."""
TOLD = {"pass": PASS, "survives": PASS, "fail": FAIL, "falls": FAIL, "collapse": DISASTER, "panic": DISASTER}
ENDS = {"broken": FAIL, "routed": FAIL}
"""A morale test told by the state that it left. The rules work out whether that took more than a failure."""

SIDES = 6
_FACES = bytes(range(SIDES + 1))
TEST_DICE = 2
TEST_SCORES = range(TEST_DICE * SIDES + 1)


def find_recorded(recorded: tuple[Recorded, ...], key: str, unit: str) -> Recorded | None:
    """The entry for a roll, under its shortest name or with its unit spelt out."""
    for entry in recorded:
        if entry.key == key or entry.key == f"{key}.{unit}":
            return entry
    return None


@lru_cache(maxsize=4096)
def _branches(outcomes: tuple[int, ...], notable: tuple[int, ...]) -> tuple[int, ...]:
    kinds = [(outcome, score if score in notable else None) for score, outcome in enumerate(outcomes)]
    return tuple(map(kinds.index, kinds))


class Ask(NamedTuple):
    """A roll that the rules call for."""

    roll: Roll
    unit: str
    actor: str
    name: str
    """The roll's keyword or its table's id, with `-2` if the unit makes it again in the action. It seeds the dice."""
    key: str
    """Its shortest name under `dice`."""
    dice: int
    need: int | None
    """The face that hits. None for a test, which scores the sum."""
    outcomes: tuple[int, ...]
    """The outcome of each score."""
    notable: tuple[int, ...] = ()
    """The scores that some trigger tells from others with the same outcome."""

    @property
    def branches(self) -> tuple[int, ...]:
        """For each score, the lowest that the rules would treat just the same."""
        return _branches(self.outcomes, self.notable)

    @property
    def possible(self) -> list[int]:
        """The outcomes that some throw gives."""
        return list(outcome_ways(self.dice, self.need, self.outcomes))

    def score(self, faces: tuple[int, ...] | bytes) -> int:
        need = self.need
        return sum(faces) if need is None else len(bytes(faces).translate(None, _FACES[: need if need > 0 else 0]))

    def find(self, recorded: tuple[Recorded, ...]) -> Recorded | None:
        return find_recorded(recorded, self.key, self.unit)


class Throw(NamedTuple):
    outcome: int
    source: Source
    score: int | None = None
    faces: tuple[int, ...] | None = None
    told: str | int | None = None
    """What the players gave in place of dice."""


class Dice(Protocol):
    def throw(self, ask: Ask) -> Throw: ...


@lru_cache(maxsize=512)
def ways(dice: int, need: int | None) -> tuple[int, ...]:
    """How many of the 6**dice throws give each score."""
    if need is None and dice == 1:
        return (0, *[1] * SIDES)
    if need is None:
        return tuple(max(0, SIDES - abs(score - SIDES - 1)) for score in TEST_SCORES)
    hitting = min(SIDES, max(0, SIDES + 1 - need))
    return tuple(comb(dice, hits) * hitting**hits * (SIDES - hitting) ** (dice - hits) for hits in range(dice + 1))


@lru_cache(maxsize=4096)
def outcome_ways(dice: int, need: int | None, outcomes: tuple[int, ...]) -> dict[int, int]:
    """How many throws give each outcome that can happen."""
    counts: dict[int, int] = {}
    for outcome, count in zip(outcomes, ways(dice, need), strict=True):
        if count:
            counts[outcome] = counts.get(outcome, 0) + count
    return counts
