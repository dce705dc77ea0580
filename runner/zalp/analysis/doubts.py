"""What might be otherwise in a dispute: a reading, something that Zalp assumed, or a party's own facts."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from zalp.play.steps import Step
from zalp.rules.events import Assumed, Moved
from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario import schemas
from zalp.scenario.model import Action, Scenario, build_musters

_LEAST_LENGTH = 0.01


class Doubt(NamedTuple):
    """One thing that might be otherwise."""

    kind: str
    """`reading`, `assumed` or `facts`."""
    id: str
    value: Any
    vary: Callable[[Scenario], Scenario]
    unit: str | None = None
    other: str | None = None
    action: Action | None = None
    party: str | None = None

    @property
    def question(self) -> Hashable:
        """Equal for doubts that are different answers to one question."""
        return self.kind, self.id, self.unit, self.other, self.action and self.action.position, self.party

    def is_of(self, party: str, action: Action) -> bool:
        return self.party == party and self.action is not None and self.action.position == action.position


def _with_reading(switch: str, value: str, scenario: Scenario) -> Scenario:
    return scenario._replace(rules=scenario.rules.with_readings(scenario.rules.readings | {switch: value}))


def _with_facts(action: Action, facts: Data, scenario: Scenario) -> Scenario:
    return scenario.with_facts(action.position, facts)


def _with_nearness(unit: str, friend: str | None, scenario: Scenario) -> Scenario:
    units = scenario.data["units"]
    change = {"near": [*units[unit].get("near", ()), friend]} if friend else {"near_officer": True}
    units = units | {unit: units[unit] | change}
    # Saying that two units are near says nothing of the others.
    musters = zip(build_musters(units, scenario.rules), scenario.musters, strict=True)
    kept = tuple(new._replace(near_stated=old.near_stated) for new, old in musters)
    return scenario._replace(data=scenario.data | {"units": units}, musters=kept)


def of_readings(rules: Ruleset, consulted: Iterable[str]) -> Iterator[Doubt]:
    for switch in rules.in_doubt():
        for value in schemas.readings()[switch] if switch in consulted else ():
            if value != rules.readings[switch]:
                yield Doubt("reading", switch, value, partial(_with_reading, switch, value))


def of_parties(scenario: Scenario) -> Iterator[Doubt]:
    for action in scenario.actions():
        for party, claim in action.data.get("claims", {}).items():
            facts = {key: value for key, value in claim.get("facts", {}).items() if action.data.get(key) != value}
            if facts:
                vary = partial(_with_facts, action, claim["facts"])
                yield Doubt("facts", min(facts), facts, vary, action.order.unit, None, action, party)


def _reversals(step: Step, key: str) -> list[tuple[Any, Data]]:
    """Each other value that an assumption about an action could have, and the facts that say so."""
    if key == "order":
        return [("fail", {"dice": step.written.get("dice", {}) | {"order": "fail"}})]
    values: list[Any] = [False]
    if key == "distance":
        values = [round(event.limit + _LEAST_LENGTH, 2) for event in step.settled if isinstance(event, Moved)]
        values = values or [round(event.limit + _LEAST_LENGTH, 2) for event in step.events_of(Moved)]
    elif key == "cover":
        # Nobody leaves it unsaid that a target is out of sight, unless that is what the dispute is about.
        unseen = any(
            claim.get("illegal") in (True, "cover.hidden") for claim in step.written.get("claims", {}).values()
        )
        values = [["light"], ["hard"], *([["hidden"]] if unseen else [])]
    return [(value, {key: value}) for value in values]


def of_assumptions(step: Step) -> Iterator[Doubt]:
    for event in (*step.events, *(step.settled if "claims" in step.written else ())):
        if not isinstance(event, Assumed):
            continue
        _, unit, key, other = event
        if key in ("near_officer", "near"):
            yield Doubt("assumed", key, True, partial(_with_nearness, unit, other), unit, other)
        elif action := step.action:
            for value, facts in _reversals(step, key):
                yield Doubt("assumed", key, value, partial(_with_facts, action, facts), unit, other, action)
