"""How an example comes out, in a form that its seal can keep: `1/hits:8,casualties:2,guard.markers:1;2/order:fail`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from zalp.play.results import as_data
from zalp.play.steps import Step
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.rulebook.figures import Figure, written
from zalp.rules.ruleset import Ruleset

_OF_AN_ACTION = ("illegal", "order", "rally", "hits", "casualties", "officer", "morale")
_OF_A_UNIT = ("models", "markers", "formation", "status", "retreated")
_UNEVENTFUL = {
    "illegal": "False",
    "officer": "none",
    "morale": "none",
    "markers": "0",
    "status": "steady",
    "retreated": "0",
}
"""Left out of a seal, to keep it short."""


class Change(NamedTuple):
    step: str
    unit: str
    key: str
    old: str | None
    new: str | None
    """None where there is no such result."""


def _results(step: Step) -> Iterator[tuple[str, object]]:
    result = as_data(step.outcome)
    yield from ((key, result[key]) for key in _OF_AN_ACTION if key in result)
    for unit, before, after in zip(step.scenario.labels.units, step.before, step.after, strict=True):
        was, now = (as_data(step.unit_result(unit, state)) for state in (before, after))
        if was != now or now["retreated"] or unit == (step.target or step.order.unit):
            yield from ((f"{unit}.{key}", now[key]) for key in _OF_A_UNIT if key != "formation" or was[key] != now[key])


def outcome_of(steps: Iterable[Step]) -> str:
    def noted(step: Step) -> str:
        results = [(key, f"{value:g}" if isinstance(value, float) else str(value)) for key, value in _results(step)]
        return ",".join(f"{key}:{value}" for key, value in results if value != _UNEVENTFUL.get(key.split(".")[-1]))

    return ";".join(f"{step.number}/{noted(step)}" for step in steps)


def _read(outcome: str) -> dict[tuple[str, str, str], str]:
    return {
        (step, unit, key): value
        for step, results in re.findall(r"(\d+)/([^;]*)", outcome)
        for unit, key, value in re.findall(r"(?:([^,.:]+)\.)?(\w+):([^,]*)", results)
    }


def changes(old: str, new: str) -> list[Change]:
    def value(outcome: dict[tuple[str, str, str], str], step: str, unit: str, key: str) -> str | None:
        is_noted = not unit or (step, unit, "models") in outcome
        return outcome.get((step, unit, key), _UNEVENTFUL.get(key) if is_noted else None)

    before, after = _read(old), _read(new)
    return [
        Change(*place, value(before, *place), value(after, *place))
        for place in sorted(after | before, key=lambda place: (len(place[0]), place[0], bool(place[1])))
        if before.get(place) != after.get(place)
    ]


def tell(change: Change, rules: Ruleset, phrases: Phrasebook, with_step: bool) -> str:
    def word(text: str | None) -> str:
        value: object = False if text == "False" else text
        with suppress(ValueError):
            value = float(text) if text and text[0].isdigit() else value
        return "—" if text is None else written(Figure((change.key,), value), rules, phrases)

    facts = {"key": phrases.word("key", change.key), "old": word(change.old), "new": word(change.new)}
    return phrases.say("rulebook.change", step=with_step and change.step, unit=change.unit, **facts)
