"""Everything that a part of play can do to a state, found by running the rules once for each way the dice can go.

A part is a point in a turn, or one side's share of an action, such as a unit's losses in a fight.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cached_property
from itertools import product
from math import gcd
from typing import Any, NamedTuple

from zalp.analysis.tracer import Tracer
from zalp.play.dice import EveryRoll, ScriptDice, Waiting
from zalp.play.walker import TurnPoint
from zalp.rules.branches import Branches
from zalp.rules.dice import Ask, Throw
from zalp.rules.events import Event, Illegal
from zalp.rules.game import Game, Result, Strand
from zalp.rules.triggers import conclude
from zalp.rules.units import Unit
from zalp.scenario.diagnostics import InputError

End = tuple[int, Hashable]
"""The bits that one run flipped, and a strand's result or the Fork at which the run stopped."""


class Entangled(Exception):  # noqa: N818 - not an error
    """An action's strands can't be worked out apart, so it must be played whole."""


class Branching(Branches, EveryRoll):
    """For the rolls that a script doesn't record."""

    def roll(self, turn: str, ask: Ask) -> Throw:
        return self.throw(ask)


class Outcomes(NamedTuple):
    """What a part does to the states that agree on the bits that it reads."""

    throws: int
    flips: list[tuple[int, int]]
    """The bits flipped, and in how many of the throws."""
    forks: "list[tuple[Fork, int]]"
    """Where the other throws stop."""
    results: frozenset[Hashable]
    read: int
    written: int


class Step(dict[int, Outcomes]):
    """A part's outcomes by state, each worked out when first asked for."""

    def __init__(self, tracer: Tracer, play: Callable[[int, Branching], End], pay: Callable[[], None]) -> None:
        self.tracer, self.play, self.pay = tracer, play, pay
        self.known: dict[int, dict[int, Outcomes]] = {}
        """By the bits read, and their values."""

    def __missing__(self, state: int) -> Outcomes:
        for mask, by_state in self.known.items():
            if outcomes := by_state.get(state & mask):
                break
        else:
            outcomes = self._resolve(state)
            self.known.setdefault(outcomes.read, {})[state & outcomes.read] = outcomes
        self[state] = outcomes
        return outcomes

    def _resolve(self, state: int) -> Outcomes:
        dice, read, written, ends = Branching(), 0, 0, []
        for _ in dice.runs():
            self.pay()
            flipped, result = self.play(state, dice)
            read, written = read | self.tracer.read, written | flipped
            ends.append((result if isinstance(result, Fork) else flipped, result, dice.ways, dice.throws))
        throws = max([end[-1] for end in ends])
        shares: defaultdict[int | Fork, int] = defaultdict(int)
        for end, _, ways, out_of in ends:
            shares[end] += ways * (throws // out_of)
        common = gcd(*shares.values())
        flips = [(end, ways // common) for end, ways in shares.items() if isinstance(end, int)]
        forks = [(end, ways // common) for end, ways in shares.items() if isinstance(end, Fork)]
        return Outcomes(throws // common, flips, forks, frozenset([end[1] for end in ends]), read, written)


class ForkingGame(Game):
    """A game that can stop where strands are to be played in step, or hand that moment to `instead`."""

    class Reached(Exception):  # noqa: N818 - not an error
        """Its argument is the strands."""

    forking = False
    instead: Callable[[], list[Any]] | None = None

    @cached_property
    def concludes(self) -> bool:
        """Whether an action's end may set off a rule, or spend one."""
        return any(rule.once or rule.effect for unit in self.units.values() for rule in unit.specials.rules)

    def in_step(self, strands: dict[Unit, Strand[Result]]) -> list[Result]:
        if instead := self.instead:
            self.instead = None
            return instead()
        if self.forking:
            raise self.Reached(strands)
        return super().in_step(strands)


class Share(NamedTuple):
    """One side's share of an action from where it forks: its strand, if it has one, and then its triggers."""

    strand: dict[Unit, Strand[Any]]
    so_far: list[Event]
    """What has happened to its units before that, which may set off triggers too."""


def _shares(game: ForkingGame, strands: dict[Unit, Strand[Any]]) -> list[Share]:
    """Those with strands come first."""
    shares = {unit.side: Share({unit: strand}, []) for unit, strand in strands.items()}
    for event in game.events if game.concludes else ():
        shares.setdefault(game.units[event.unit].side, Share({}, [])).so_far.append(event)
    return list(shares.values())


class Fork:
    """An action stopped where its strands begin."""

    def __init__(
        self, tracer: Tracer, game: ForkingGame, point: TurnPoint, dice: Branching, strands: dict[Unit, Strand[Any]]
    ) -> None:
        self.tracer, self.game, self.point = tracer, game, point
        if game.concludes and game.draft.order.dice:
            raise Entangled  # A table's recorded die goes to whoever rolls on it first.
        self.shares, self._strands = _shares(game, strands), len(strands)
        self.flipped = tracer.state ^ tracer.now
        self.checked: set[int] = set()
        self._chosen, self._draft, self._tested, self._rolled = dice.chosen, game.draft, game.tested, game.rolled
        self._rest_reads = 0
        self._idle: set[tuple[int, tuple[Hashable, ...]]] = set()
        """The values of those bits, with results or sets of results, after which the rest is known to do nothing."""

    def play(self, share: Share, state: int, dice: Branching) -> End:
        """One side's share by itself."""
        game = self.game
        game.begin(self._draft, ScriptDice(self._draft.order.dice, self.point.turn.id, dice))
        game.tested, game.rolled, game.events = self._tested.copy(), self._rolled.copy(), share.so_far.copy()
        self.tracer.begin(state)
        try:
            results = Game.in_step(game, share.strand)
        except (Waiting, Illegal):  # Recorded dice don't fit, which playing the action whole will explain.
            raise Entangled from None
        if game.concludes:
            conclude(game)
        return state ^ self.tracer.now, next(iter(results), None)

    def check_rest(self, state: int, shares: list[Outcomes], pay: Callable[[], None]) -> None:
        """Raise Entangled unless the rest of the action rolls and alters nothing, however the shares end."""
        possible = tuple([each.results for each in shares])
        if (state & self._rest_reads, possible) not in self._idle:
            for results in product(*possible):
                if (state & self._rest_reads, results) not in self._idle:
                    pay()
                    self._play_rest(state, results)
                    self._idle.add((state & self._rest_reads, results))
            self._idle.add((state & self._rest_reads, possible))
        if any(each.written & self._rest_reads for each in shares):
            raise Entangled

    def _play_rest(self, state: int, results: tuple[Hashable, ...]) -> None:
        def skip() -> list[Hashable]:
            self.tracer.begin(state)
            self.game.events.clear()  # What these set off is in the shares.
            return list(results[: self._strands])

        dice = Branching(self._chosen)
        next(dice.runs())
        self.game.forking, self.game.instead = True, skip
        try:
            self.tracer.run(self.point, state ^ self.flipped, dice)
        except (ForkingGame.Reached, InputError):
            raise Entangled from None
        if self.tracer.now != state or dice.chosen != self._chosen:
            raise Entangled
        self._rest_reads |= self.tracer.read
