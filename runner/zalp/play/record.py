"""The record: a replay as JSON data that holds its own inputs."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from zalp.play.replay import Finding, Replay
from zalp.play.results import UnitResult, as_data
from zalp.play.steps import Step
from zalp.rules import REVISION
from zalp.rules.dice import PASS, Throw
from zalp.rules.events import UNRECORDED, Event, readings_of
from zalp.rules.measures import plain
from zalp.rules.revisions import written
from zalp.rules.ruleset import Data, Ruleset
from zalp.rules.units import UnitState
from zalp.rules.vocabulary import Outcome
from zalp.scenario.scalars import FORMAT

SEAL_LENGTH = 8
SHORT_FINGERPRINT = 12


def _without_floats(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_floats(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_floats(item) for item in value]
    if isinstance(value, float):
        return int(value) if value.is_integer() else repr(value)
    return value


def digest(value: Any) -> str:
    """SHA-256 of canonical JSON: UTF-8, sorted keys, no spaces, and 12.5 written as "12.5"."""
    text = json.dumps(_without_floats(value), ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return sha256(text.encode()).hexdigest()


def _parts(inputs: Data) -> Iterator[tuple[str, Any]]:
    """The inputs in pieces small enough to tell a reader where to look."""
    yield from ((key, inputs[key]) for key in ("revision", "unit_order"))
    yield from ((f"rolls[{index}]", roll) for index, roll in enumerate(inputs["rolls"]))
    for name in ("scenario", "ruleset"):
        for key, value in inputs[name].items():
            if key in ("units", "types", "readings", "numbers"):
                yield from ((f"{name}.{key}.{inner}", item) for inner, item in value.items())
            elif key != "turns":
                yield f"{name}.{key}", value
    for number, turn in enumerate(inputs["scenario"]["turns"]):
        yield f"scenario.turns[{number}]", turn | {"actions": len(turn["actions"]) if "actions" in turn else None}
        for index, action in enumerate(turn.get("actions", ())):
            yield f"scenario.turns[{number}].actions[{index}]", action


def seals(inputs: Data) -> dict[str, str]:
    return {path: digest(part)[:SEAL_LENGTH] for path, part in _parts(inputs)}


def _throw(throw: Throw) -> Data:
    if throw.score is None:
        plain_test = throw.told in (None, Outcome.PASS, Outcome.FAIL)
        return {"source": throw.source} | ({"passed": throw.outcome == PASS} if plain_test else {"outcome": throw.told})
    return {"source": throw.source, "score": throw.score} | ({"faces": list(throw.faces)} if throw.faces else {})


def inputs_of(replay: Replay) -> Data:
    rolls = [
        {"step": step.number, "roll": ask.roll, "unit": ask.unit} | _throw(throw)
        for step in replay.steps
        for ask, throw in step.dice.rolls
    ]
    data = replay.scenario.data
    rules = written(replay.scenario.rules.data)
    return {"revision": REVISION, "scenario": data, "unit_order": list(data["units"]), "ruleset": rules, "rolls": rolls}


def fingerprint(replay: Replay) -> str:
    return digest(inputs_of(replay))


def _plain(value: Any) -> Any:
    if isinstance(value, Throw):
        return _throw(value)
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if item not in (None, ()) and key not in UNRECORDED}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def _event(event: Event, rules: Ruleset) -> Data:
    head = {"event": type(event).__name__.lower(), "rule": event.rule}
    return head | {"basis": rules.basis(event.rule, readings_of(event))} | dict(_plain(event))


def _step(step: Step, rules: Ruleset) -> Data:
    head = {"turn": step.turn.id, "side": step.turn.side, "unit": step.order.unit, "action": step.order.action.name}
    extra = _plain({"planned": step.planned, "target": step.target})
    return head | dict(extra) | {"result": step.result, "events": [_event(event, rules) for event in step.events]}


def _finding(finding: Finding) -> Data:
    step, refused, difference = finding.step, finding.refused, finding.difference
    data: Data = {"kind": finding.kind, "turn": finding.turn.id}
    if step:
        data |= {"step": step.number, "unit": step.order.unit}
    if refused:
        data |= {"rule": refused.rule, "unit": refused.unit}
    if difference:
        data |= {
            "key": difference.statement.path,
            "expected": _plain(difference.statement.value),
            "ruled": difference.ruled,
        }
    return data | ({"roll": finding.roll} if finding.roll else {})


def _final(unit: UnitState, rules: Ruleset) -> Data:
    data, place = as_data(UnitResult.of(unit, rules)), unit.place
    if place.points and unit.in_play:
        positions = [[plain(x), plain(y)] for x, y in place.points]
        data |= {"facing": plain(place.facing), "positions": positions, "model_numbers": list(place.numbers)}
    return data


def record(replay: Replay) -> Data:
    inputs, rules = inputs_of(replay), replay.scenario.rules
    data: Data = {
        "format": FORMAT,
        "fingerprint": digest(inputs),
        "status": replay.status,
        "findings": [_finding(finding) for finding in replay.findings],
        "units": {key: _final(unit, rules) for key, unit in zip(inputs["unit_order"], replay.state, strict=True)},
    }
    if rules.overlays:
        data["overlays"] = list(rules.overlays)
    if objectives := replay.objectives():
        data["objectives"] = objectives
    if replay.ending:
        data |= {"score": replay.ending.score, "winner": replay.ending.winner}
    if replay.scenario.noted:
        data["slips"] = [_finding(slip) for slip in replay.slips]
    if ask := replay.waiting:
        data["waiting"] = {"roll": ask.roll, "unit": ask.unit, "key": ask.key, "dice": ask.dice}
    return data | {"steps": [_step(step, rules) for step in replay.steps], "inputs": inputs, "seals": seals(inputs)}
