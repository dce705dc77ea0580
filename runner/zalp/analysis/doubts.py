"""What might be otherwise in a dispute: a reading, something that Zalp assumed, or a party's own facts."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from zalp.play.steps import Step
from zalp.rules.events import Assumed, Moved
from zalp.rules.ruleset import Data, Ruleset
from zalp.rules.vocabulary import Assumption, Band, Key
from zalp.scenario import schemas
from zalp.scenario.model import Position, Scenario, ScriptedAction, stated
from zalp.scenario.retelling import with_facts, with_given, with_ground, with_nearness

_LEAST_LENGTH = 0.01
_NEARNESS = Assumption.NEAR_OFFICER, Assumption.NEAR


class Ground(StrEnum):
    """Why something is in doubt."""

    READING = "reading"
    ASSUMED = "assumed"
    FACTS = "facts"


class Doubt(NamedTuple):
    """One thing that might be otherwise."""

    kind: Ground
    id: str
    value: Any
    """As a file would say it."""
    vary: Callable[[Scenario], Scenario]
    unit: str | None = None
    other: str | None = None
    position: Position | None = None
    party: str | None = None

    @property
    def question(self) -> Hashable:
        """Equal for doubts that are different answers to one question."""
        return self.kind, self.id, self.unit, self.other, self.position, self.party

    @property
    def claimant(self) -> tuple[str | None, Position | None]:
        return self.party, self.position


def _with_reading(switch: str, value: str, scenario: Scenario) -> Scenario:
    return scenario._replace(rules=scenario.rules.with_readings(scenario.rules.readings | {switch: value}))


def of_readings(rules: Ruleset, consulted: Iterable[str]) -> Iterator[Doubt]:
    for switch in rules.in_doubt():
        for value in schemas.readings()[switch] if switch in consulted else ():
            if value != rules.readings[switch]:
                yield Doubt(Ground.READING, switch, value, partial(_with_reading, switch, value))


def of_parties(scenario: Scenario) -> Iterator[Doubt]:
    for action in scenario.actions():
        for party, _, version in action.claims:
            if facts := {key: value for key, value in version.items() if action.keys.get(key) != value}:
                vary = partial(with_facts, position=action.position, facts=version)
                yield Doubt(Ground.FACTS, min(facts), facts, vary, action.order.unit, None, action.position, party)


def _reversals(step: Step, action: ScriptedAction, event: Assumed) -> list[tuple[Any, Data]]:
    """Each other value that an assumption about an action could have, and the facts that say so."""
    _, unit, key, other = event
    if key is Assumption.GIVEN:
        return [(True, {"given": [other]})]
    if key is Assumption.IN:
        return [(True, {"units": {unit: {"in": [other]}}})]
    if key is Assumption.ORDER:
        return [("fail", {"dice": action.keys.get("dice", {}) | {"order": "fail"}})]
    if key is Assumption.ROLL:
        return []  # A roll that nobody noted isn't a fact to be checked.
    if key is Assumption.RANGE:
        return [] if other else [(Band.LONG.value, {"range": Band.LONG.value})]
    values: list[Any] = ["flank", "rear"] if key is Assumption.ASPECT else [False]
    if key is Assumption.DISTANCE:
        values = [round(e.limit + _LEAST_LENGTH, 2) for e in (*step.settled, *step.events) if isinstance(e, Moved)][:1]
    elif key is Assumption.COVER:
        # Nobody leaves it unsaid that a target is out of sight, unless that is what the dispute is about.
        unseen = any(stated(claim.statements, Key.ILLEGAL) in (True, "cover.hidden") for claim in action.claims)
        values = [["light"], ["hard"], *([["hidden"]] if unseen else [])]
    return [(value, {key.value: value}) for value in values]


def of_set_up(event: Assumed) -> Iterator[Doubt]:
    """The reverse of an assumption that no one action could state, for the whole game."""
    _, unit, key, other = event
    if key in _NEARNESS:
        yield Doubt(Ground.ASSUMED, key, True, partial(with_nearness, unit=unit, friend=other), unit, other)
    elif key is Assumption.GIVEN and other:
        yield Doubt(Ground.ASSUMED, key, True, partial(with_given, word=other), None, other)
    elif key is Assumption.IN and other:
        yield Doubt(Ground.ASSUMED, key, True, partial(with_ground, unit=unit, kind=other), unit, other)


def of_assumptions(step: Step) -> Iterator[Doubt]:
    for event in (
        *step.events,
        *(step.settled if step.claims or (step.refused and step.refused.rule in step.scenario.rules.special) else ()),
    ):
        if not isinstance(event, Assumed):
            continue
        _, unit, key, other = event
        if key in _NEARNESS or not step.scripted:
            yield from of_set_up(event)
        else:
            for value, facts in _reversals(step, step.scripted, event):
                vary = partial(with_facts, position=step.position, facts=facts)
                yield Doubt(Ground.ASSUMED, key, value, vary, unit, other, step.position)
