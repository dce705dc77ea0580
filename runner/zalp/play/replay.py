"""A scenario played from start to finish, with whatever it gets wrong."""

from collections.abc import Iterator
from itertools import groupby
from time import monotonic
from typing import NamedTuple

from zalp.play.activation import activate, closing_rallies, new_game, untold_error
from zalp.play.dice import Chance, Seeded
from zalp.play.steps import Difference, Step
from zalp.rules import turn as turn_rules
from zalp.rules.dice import Ask
from zalp.rules.events import Refused, rules_of
from zalp.rules.objectives import sides_at
from zalp.rules.orders import Order
from zalp.scenario.diagnostics import refusal
from zalp.scenario.model import Action, Scenario, Turn


class Finding(NamedTuple):
    kind: str
    """`illegal`, `mismatch`, `uncalled-roll` or `missing-roll`."""
    turn: Turn
    step: Step | None
    """None when the trouble is with the way that the turn ended."""
    refused: Refused | None = None
    difference: Difference | None = None
    roll: str | None = None

    @property
    def line(self) -> int:
        return (self.step or self.turn).line


class Replay:
    """What came of a scenario. `status` is `complete`, `waiting` or `stopped`."""

    def __init__(self, scenario: Scenario, chance: Chance, deadline: float | None = None) -> None:
        self.scenario, self.chance, self.deadline = scenario, chance, deadline
        self.status = "complete"
        self.steps: list[Step] = []
        self.findings: list[Finding] = []
        self.neglected: list[Finding] = []
        """Each compulsory rally that a turn left out, whether the script expected that or not."""
        self.turns: list[Turn] = []
        """The turns that were begun."""
        self._game = new_game(scenario)
        self.start = self.state = self._game.state()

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
        if any(step.events and not step.refused and step.order.action != "adjust" for step in self.steps):
            used.add("unit.profile")
        if self.objectives():
            used.add("table.objective")
        return used | {finding.refused.rule for finding in self.neglected if finding.refused}

    def play(self) -> Iterator[None]:
        """Play on, pausing after every action so that a caller can give up early."""
        game, turns = self._game, self.scenario.turns
        actions_left = sum(len(turn.actions) for turn in turns)
        for turn in turns:
            self.turns.append(turn)
            for action in turn.actions:
                actions_left -= 1
                self._step(turn, action.order, action, actions_left)
                yield
                if self.status != "complete":
                    return
            for order in closing_rallies(game, turn.side, self.scenario.adaptive):
                self._step(turn, order, None, actions_left)
                if self.status != "complete":
                    return
            self._end_turn(turn, turn is turns[-1])
            if self.status != "complete":
                return

    def finish(self) -> "Replay":
        for _ in self.play():
            pass
        return self

    def _step(self, turn: Turn, order: Order, action: Action | None, actions_left: int) -> None:
        if self.deadline is not None and monotonic() > self.deadline:
            raise refusal("too-slow")
        game, scenario = self._game, self.scenario
        for premise in action.premises if action else ():
            activate(game, turn.id, turn.side, premise, False, self.chance)
            self.state = game.state()
        played = activate(game, turn.id, turn.side, order, scenario.adaptive, self.chance)
        before, self.state = self.state, game.state()
        step = Step(scenario, len(self.steps) + 1, turn, action, played, game, (before, self.state))
        self.steps.append(step)
        expect = step.written.get("expect", {})
        if step.untold:
            self.status = "stopped"
            return
        if step.refused and not scenario.adaptive and expect.get("illegal") not in (True, step.refused.rule):
            self.findings.append(Finding("illegal", turn, step, step.refused))
            self.status = "stopped"
            return
        differences = list(step.differences(expect)) if expect else []
        self.findings += [Finding("mismatch", turn, step, difference=each) for each in differences if not each.open]
        if step.waiting:
            self.status = "waiting"
            if actions_left or any(each.open for each in differences):
                self.findings.append(Finding("missing-roll", turn, step, roll=step.waiting.key))
        elif order.dice and not step.refused and not scenario.adaptive:
            self.findings += [Finding("uncalled-roll", turn, step, roll=key) for key in step.dice.unused()]

    def _end_turn(self, turn: Turn, last: bool) -> None:
        expected = "expect" in turn.data
        # The script may stop in the middle of its last turn, with the rally still to come.
        owing = [] if last and not expected else list(turn_rules.overdue(self._game, turn.side))
        missed = [
            Finding("illegal", turn, None, Refused("rally.compulsory", unit.id, "neglected", {})) for unit in owing
        ]
        self.neglected += missed
        if missed and not expected:
            self.findings += missed
            self.status = "stopped"
        elif expected and not missed:
            difference = Difference("illegal", None, turn.data["expect"]["illegal"], False)
            self.findings.append(Finding("mismatch", turn, None, difference=difference))
        turn_rules.end_turn(self._game, turn.side)


def replay(scenario: Scenario, deadline: float | None = None) -> Replay:
    """Play a scenario with its recorded dice, and for the rest its seed.

    Past `deadline`, a `time.monotonic` value, it gives up with an InputError.
    """
    played = Replay(scenario, Chance() if scenario.seed is None else Seeded(scenario.seed), deadline).finish()
    if played.steps and (last := played.steps[-1]).untold:
        raise untold_error(scenario, last.order, last.line)
    return played
