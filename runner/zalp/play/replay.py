"""A scenario played from start to finish, with whatever it gets wrong."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import groupby
from time import monotonic
from typing import NamedTuple

from zalp.play.activation import Activation, activate, new_game, untold_error
from zalp.play.dice import Chance, Seeded, Uneventful
from zalp.play.results import UnitResult
from zalp.play.steps import Difference, Step
from zalp.play.walker import TurnPoint, assumed_at_start, orders_for, turn_points, walk
from zalp.rules.dice import ENDS, Ask
from zalp.rules.events import Assumed, Marked, Refused, rules_of
from zalp.rules.objectives import sides_at
from zalp.rules.situation import Occasion
from zalp.rules.special import FIXED
from zalp.rules.turn import overdue
from zalp.rules.units import State
from zalp.rules.victory import RULE as VICTORY
from zalp.rules.victory import Ending, ending
from zalp.rules.vocabulary import EndKey, Key, Roll, Status, UnitKey
from zalp.scenario.diagnostics import input_error
from zalp.scenario.model import Scenario, Statement, Turn, Value, stated

_COMPULSORY = "rally.compulsory"


class Progress(StrEnum):
    COMPLETE = "complete"
    WAITING = "waiting"
    STOPPED = "stopped"


class Fault(StrEnum):
    ILLEGAL = "illegal"
    MISMATCH = "mismatch"
    UNCALLED_ROLL = "uncalled-roll"
    MISSING_ROLL = "missing-roll"
    QUESTION = "question"
    """Notes that contradict themselves."""


class Finding(NamedTuple):
    kind: Fault
    turn: Turn
    step: Step | None
    """None when the trouble is with the way that the turn ended."""
    refused: Refused | None = None
    difference: Difference | None = None
    roll: str | None = None
    final_line: int | None = None
    """That of the game's own `expect`, if the trouble is with that."""

    @property
    def line(self) -> int:
        return (self.step or self.turn).line if self.final_line is None else self.final_line


class Replay:
    """What came of a scenario."""

    def __init__(self, scenario: Scenario, chance: Chance, deadline: float | None = None) -> None:
        self.scenario, self.chance, self.deadline = scenario, chance, deadline
        self.status = Progress.COMPLETE
        self.steps: list[Step] = []
        self.findings: list[Finding] = []
        self.neglected: list[Finding] = []
        """Each compulsory rally that a turn left out, whether the script expected that or not."""
        self.slips: list[Finding] = []
        """In notes, each rule that was broken and played on. These aren't among the findings."""
        self.ending: Ending | None = None
        """Who won, if the game has a way to tell and was played out."""
        self.turns: list[Turn] = []
        """The turns that were begun."""
        self.assumed: list[tuple[Turn, Assumed]] = []
        """What was assumed as each turn started, which is in no step."""
        self.source, self._game = orders_for(scenario), new_game(scenario)
        self._first = self._latest = self._game.moment()

    @property
    def start(self) -> State:
        return self._first.state

    @property
    def state(self) -> State:
        return self._latest.state

    @property
    def waiting(self) -> Ask | None:
        return self.steps[-1].waiting if self.steps else None

    def by_turn(self) -> list[tuple[Turn, list[Step]]]:
        """Each turn that was begun, with its steps."""
        steps = {key: list(group) for key, group in groupby(self.steps, lambda step: step.turn.number)}
        return [(turn, steps.get(turn.number, [])) for turn in self.turns]

    def objectives(self) -> dict[str, list[str]]:
        scenario = self.scenario
        return {
            objective.id: sides_at(objective, scenario.musters, self.state, scenario.rules.numbers)
            for objective in (scenario.table.objectives if scenario.table else ())
        }

    def rules_used(self) -> set[str]:
        used = {rule for step in self.steps for event in step.events for rule in rules_of(event)}
        if any(step.events and not step.refused and step.order.action.activates for step in self.steps):
            used.add("unit.profile")
        for muster in self.scenario.musters:
            used |= {rule.id for rule in muster.specials.rules if rule.changes.keys() <= set(FIXED)}
        if self.ending and self.scenario.victory and self.scenario.victory.conditions:
            used.add(VICTORY)
        if self.objectives():
            used.add("table.objective")
        return used | {finding.refused.rule for finding in self.neglected if finding.refused}

    def play(self) -> Iterator[None]:
        """Play on, pausing after every action so that a caller can give up early."""
        game, source, unnoted = self._game, self.source, None
        if self.scenario.noted:
            from zalp.play.benefit import Unnoted

            unnoted = Unnoted()
        for point in turn_points(self.scenario):
            if not self.turns or self.turns[-1] is not point.turn:
                self.turns.append(point.turn)
            if point.opens:
                self.assumed += [(point.turn, each) for each in assumed_at_start(game, point.turn)]
            for premise in point.scripted.premises if point.scripted else ():
                activate(game, point.turn, premise, self.chance)
                self._latest = game.moment()
            for played in walk(game, source, point, self.chance, self._close):
                self._step(point, unnoted.excusing(played, point.disputed) if unnoted else played)
                yield
                if self.status is not Progress.COMPLETE:
                    return
            if self.status is not Progress.COMPLETE:
                return
        self._conclude()

    def _conclude(self) -> None:
        scenario = self.scenario
        if scenario.victory:
            self._latest = self._game.moment()
            self.ending = ending(scenario.victory, scenario.musters, self.state, scenario.rules.numbers)
        for statement in scenario.expect:
            if not statement.admits(ruled := self._final(statement)):
                self._fault_end(Difference(statement, ruled))

    def _final(self, statement: Statement) -> Value | None:
        if isinstance(statement.key, EndKey):
            return self.ending and (self.ending.score[statement.unit] if statement.unit else self.ending.winner)
        unit = self.state[list(self.scenario.labels.units).index(str(statement.unit))]
        ruled: Value = getattr(UnitResult.of(unit, self.scenario.rules), statement.key)
        return ruled

    def _fault_end(self, difference: Difference) -> None:
        last = self.turns[-1] if self.turns else Turn(0, "1", Occasion(self.scenario.musters[0].side))
        line = self.scenario.expect_line
        self.findings.append(Finding(Fault.MISMATCH, last, None, difference=difference, final_line=line))

    def finish(self) -> "Replay":
        for _ in self.play():
            pass
        return self

    def _step(self, point: TurnPoint, played: Activation) -> None:
        if self.deadline is not None and monotonic() > self.deadline:
            raise input_error("too-slow")
        scenario, turn = self.scenario, point.turn
        before, self._latest = self._latest, self._game.moment()
        step = Step(scenario, len(self.steps) + 1, point, played, (before, self._latest))
        self.steps.append(step)
        expect = point.scripted.expect if point.scripted else ()
        if step.untold:
            self.status = Progress.STOPPED
            return
        for slip in step.slips:
            self.slips.append(Finding(Fault.ILLEGAL, turn, step, slip))
        if step.refused and not scenario.adaptive and stated(expect, Key.ILLEGAL) not in (True, step.refused.rule):
            self.findings.append(Finding(Fault.QUESTION if scenario.noted else Fault.ILLEGAL, turn, step, step.refused))
            self.status = Progress.COMPLETE if scenario.noted else Progress.STOPPED
            return
        differences = list(step.differences([*expect, *_told_states(step, expect)] if step.order.dice else expect))
        wrong = differences and [each for each in differences if not (each.open and step.waiting)]
        for each in wrong:
            self.findings.append(Finding(Fault.MISMATCH, turn, step, difference=each))
        if step.waiting:
            self.status = Progress.WAITING
            more = scenario.expect or any(each.position > step.position for each in scenario.actions())
            if more or len(wrong) < len(differences):
                self.findings.append(Finding(Fault.MISSING_ROLL, turn, step, roll=step.waiting.key))
        elif step.scripted and step.order.dice and not step.refused and not scenario.adaptive:
            self.findings += [Finding(Fault.UNCALLED_ROLL, turn, step, roll=key) for key in _uncalled(step)]

    def _close(self, turn: Turn) -> None:
        if turn.dice and not self.scenario.adaptive:
            spare = [step.dice.unused() for step in self.steps if step.turn is turn and step.order.dice is turn.dice]
            unused = [entry.key for entry in turn.dice if all(entry.key in keys for keys in spare)]
            self.findings += [Finding(Fault.UNCALLED_ROLL, turn, None, roll=key) for key in unused]
        # The script may stop in the middle of its last turn, with the rally still to come.
        unfinished = turn is self.scenario.turns[-1] and not turn.neglects_rally
        owing = [] if unfinished else overdue(self._game, turn.side)
        missed = [Finding(Fault.ILLEGAL, turn, None, Refused(_COMPULSORY, unit.id, "neglected", {})) for unit in owing]
        self.neglected += missed
        if missed and self.scenario.noted:
            self.slips += missed
        elif missed and not turn.neglects_rally:
            self.findings += missed
            self.status = Progress.STOPPED
        elif turn.neglects_rally and not missed:
            difference = Difference(Statement(Key.ILLEGAL, None, _COMPULSORY), False)
            self.findings.append(Finding(Fault.MISMATCH, turn, None, difference=difference))


def _told_states(step: Step, expect: tuple[Statement, ...]) -> Iterator[Statement]:
    """A morale test that is told as `broken` or `routed` must leave its unit so."""
    for ask, throw in step.dice.rolls:
        if throw.told in ENDS and (state := Statement(UnitKey.STATUS, ask.unit, throw.told)) not in expect:
            yield state


def _uncalled(step: Step) -> Iterator[str]:
    """Not a morale test that is a slip already, nor the word that a unit routed when its losses alone did that."""
    gone = any(event.status is Status.ROUTED for event in step.events_of(Marked))
    excused = [
        entry.key
        for entry in step.order.dice
        if entry.key.startswith(Roll.MORALE) and (step.slips or (gone and entry.told == Status.ROUTED))
    ]
    return (key for key in step.dice.unused() if key not in excused)


def chance_for(scenario: Scenario, seed: str | None) -> Chance:
    return Uneventful() if scenario.noted else Chance() if seed is None else Seeded(seed)


def replay(scenario: Scenario, deadline: float | None = None) -> Replay:
    """Play a scenario with its recorded dice, and for the rest its seed.

    Past `deadline`, a `time.monotonic` value, it gives up with an InputError.
    """
    chance = chance_for(scenario, scenario.seed)
    played = Replay(scenario, chance, deadline).finish()
    if scenario.command:
        # Everything that follows, from the report to the record, is of a script that has all its orders.
        return replay(played.source.written_out(), deadline)
    if played.steps and (last := played.steps[-1]).untold:
        raise untold_error(scenario, last.order, last.line)
    return played
