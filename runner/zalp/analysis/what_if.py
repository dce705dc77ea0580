"""The same dice under another reading, a reversed assumption, or a party's own facts."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from zalp.play.dice import Chance, Waiting, throw_of
from zalp.play.replay import Replay, replay
from zalp.play.steps import Step
from zalp.rules.dice import Ask, Throw
from zalp.rules.events import Assumed, Retreated
from zalp.rules.ruleset import Data
from zalp.scenario import schemas
from zalp.scenario.model import Action, Scenario, build_musters
from zalp.scenario.script_checks import with_facts

_DECISIVE = ("illegal", "order", "rally", "casualties", "officer", "morale")
_REVERSED: dict[str, tuple[Data, ...]] = {
    "cover": ({"cover": ["light"]}, {"cover": ["hard"]}),
    "in_arc": ({"in_arc": False},),
    "nearest": ({"nearest": False},),
}


class Doubt(NamedTuple):
    """One thing that might be otherwise."""

    kind: str
    """`reading`, `assumed` or `facts`."""
    id: str
    value: Any
    vary: Callable[[], Scenario]
    unit: str | None = None
    other: str | None = None
    action: Action | None = None
    party: str | None = None


class _SameDice:
    """The seeded rolls that a replay made, and no others."""

    def __init__(self, original: Replay) -> None:
        self._faces = {
            (step.turn.id, *roll.ask[:3]): roll.throw.faces
            for step in original.steps
            for roll in step.dice.rolls
            if roll.throw.source == "seeded"
        }

    def roll(self, turn: str, ask: Ask) -> Throw:
        faces = self._faces.get((turn, *ask[:3])) or ()
        if len(faces) < ask.dice:
            raise Waiting(ask)
        return throw_of(ask, faces[: ask.dice], "seeded")


def replay_with(doubt: Doubt, original: Replay) -> Replay:
    chance: Chance | None = original.chance and _SameDice(original)
    return replay(doubt.vary(), chance, original.deadline)


def outcome_of(step: Step) -> object:
    """What a step comes to, without the arithmetic that led there."""
    units = [(unit.models, unit.markers, unit.formation.id, unit.officer) for unit in step.after]
    retreats = [(event.unit, event.distance) for event in step.events if isinstance(event, Retreated)]
    return [step.outcome.get(key) for key in _DECISIVE], units, retreats, step.waiting


def reading_doubts(original: Replay) -> Iterator[Doubt]:
    scenario = original.scenario
    for switch, values in schemas.readings().items():
        for value in values:
            if value != scenario.rules.readings[switch]:
                rules = scenario.rules.with_reading(switch, value)
                yield Doubt("reading", switch, value, partial(scenario._replace, rules=rules))


def fact_doubts(original: Replay) -> Iterator[Doubt]:
    scenario = original.scenario
    for action in scenario.actions():
        for party, claim in action.data.get("claims", {}).items():
            facts = {key: value for key, value in claim.get("facts", {}).items() if action.data.get(key) != value}
            if facts:
                vary = partial(scenario.with_action, action.position, with_facts(action.data, claim["facts"]))
                yield Doubt("facts", min(facts), facts, vary, action.order.unit, None, action, party)


def assumption_doubts(original: Replay, steps: list[Step]) -> Iterator[Doubt]:
    scenario, seen = original.scenario, set()
    for step in steps:
        for event in step.events:
            if not isinstance(event, Assumed):
                continue
            _, unit, key, other = event
            if key in ("near_officer", "near"):
                if event[1:] not in seen:
                    seen.add(event[1:])
                    change = {key: [other] if other else True}
                    yield Doubt("assumed", key, True, partial(_with_unit, scenario, unit, change), unit, other)
            elif action := step.action:
                failed = ({"dice": action.data.get("dice", {}) | {"order": "fail"}},) if key == "order" else ()
                for facts in _REVERSED.get(key, failed):
                    vary = partial(scenario.with_action, action.position, action.data | facts)
                    yield Doubt("assumed", key, facts.get(key, "fail"), vary, unit, other, action)


def _with_unit(scenario: Scenario, unit: str, change: Data) -> Scenario:
    units = scenario.data["units"]
    return scenario._replace(musters=build_musters(units | {unit: units[unit] | change}, scenario.rules))
