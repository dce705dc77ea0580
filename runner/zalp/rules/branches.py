"""Dice that go every way in turn, for working out what some play can come to."""

from collections.abc import Iterator

from zalp.rules.dice import SIDES, Ask, Throw, outcome_ways
from zalp.rules.vocabulary import Source

_SUPPOSED = Source.SUPPOSED


class Branches:
    """Each run gives a chosen series of scores and then any, noting the others that the rules would tell apart."""

    def __init__(self, first: tuple[int, ...] = ()) -> None:
        self._untried = [first]

    def runs(self) -> Iterator[None]:
        """Play once for each of these. That run then comes about in `ways` of so many `throws`."""
        while self._untried:
            self.chosen, self._depth, self.ways, self.throws = self._untried.pop(), 0, 1, 1
            yield

    def throw(self, ask: Ask) -> Throw:
        options = outcome_ways(ask.dice, ask.need, ask.branches)
        if self._depth == len(self.chosen):
            self._untried += [(*self.chosen, score) for score in options]
            self.chosen = self._untried.pop()
        score = self.chosen[self._depth]
        self._depth += 1
        self.ways *= options[score]
        self.throws *= SIDES**ask.dice
        return Throw(ask.outcomes[score], _SUPPOSED, score)
