"""Checking a record against a fresh replay of its own inputs."""

import json
import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from zalp.analysis.corrections import Divergence, correction_for
from zalp.analysis.judge import Ruling, judge, ruling_record
from zalp.analysis.revisions import as_of
from zalp.play import record as records
from zalp.play.replay import Replay, replay
from zalp.rules import REVISION
from zalp.rules.revisions import TABLES
from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario import limits, schemas
from zalp.scenario.diagnostics import InputError, Source, input_error
from zalp.scenario.files import read_text
from zalp.scenario.loader import load_data
from zalp.scenario.model import Scenario
from zalp.scenario.rulesets import builtin, recorded
from zalp.scenario.scalars import FORMAT

_ABSENT = object()
_LABELS = frozenset(("format", "name", "text", "sources", "settled"))


class Integrity(StrEnum):
    CONSISTENT = "consistent"
    ALTERED = "altered"
    CORRECTED = "corrected"
    """The rules were, since."""
    NEWER = "newer"
    """Its rules are newer than this Zalp's."""


class Verification(NamedTuple):
    verdict: Integrity
    fingerprint: str
    why: str = ""
    """`shape`, `input`, `fingerprint`, `unusable` or `result`."""
    where: str = ""
    recorded: str | None = None
    replayed: str | None = None
    revision: int = REVISION
    correction: str | None = None
    """What was corrected since, if that is why the record differs."""
    ruling: bool = False
    """Whether the record holds a judge's ruling as well as a replay."""
    same_rules: bool | None = None
    """Whether it was made under the rules that it was held against. None without any, or if it can't be replayed."""
    rules_where: str = ""
    """The first setting in which they differ."""


class Examined(NamedTuple):
    verification: Verification
    played: Replay | None = None
    ruling: Ruling | None = None


def parse_record(text: str, name: str) -> Data:
    def without_repeats(pairs: list[tuple[str, Any]]) -> Data:
        if len(data := dict(pairs)) < len(pairs):
            keys = [key for key, _ in pairs]
            raise input_error("repeated", name, key=next(k for k in data if keys.count(k) > 1), line=0)
        return data

    try:
        data = json.loads(text, object_pairs_hook=without_repeats)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        raise InputError([Source(name, text).at_offset(error.pos, "not-json")]) from None
    except (ValueError, RecursionError):
        raise input_error("not-record", name) from None
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise input_error("newer-format", name, found=data["format"], known=FORMAT)
    if not isinstance(data, dict) or not data.keys() & {"inputs", "fingerprint"} or _too_deep(data.get("inputs"), 20):
        raise input_error("not-record", name)
    return data


def verify_file(path: Path, rules: Ruleset | None = None) -> Verification:
    result, played, _ = examine(parse_record(read_text(path, limits.RECORD_BYTES), str(path)), str(path))
    if rules is None or played is None:
        return result
    where = other_rules(played.scenario.rules, rules)
    return result._replace(same_rules=not where, rules_where=where)


def _too_deep(value: Any, most: int) -> bool:
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return most < 0 or any(_too_deep(item, most - 1) for item in inside if isinstance(item, dict | list))


def _differences(old: Any, new: Any, path: str) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            yield from _differences(old.get(key, _ABSENT), new.get(key, _ABSENT), f"{path}.{key}".lstrip("."))
    elif isinstance(old, list) and isinstance(new, list):
        for index, (first, second) in enumerate(zip_longest(old, new, fillvalue=_ABSENT)):
            yield from _differences(first, second, f"{path}[{index}]")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield path, old, new


def other_rules(own: Ruleset, wanted: Ruleset) -> str:
    """The first difference that could alter a ruling. Names, texts and citations can't."""
    mine, theirs = ({key: each.data[key] for key in each.data.keys() - _LABELS} for each in (own, wanted))
    for table in TABLES:  # An older record lacks what has been built in since.
        theirs[table] = {
            key: entry
            for key, entry in theirs[table].items()
            if key in mine[table] or entry != builtin().data[table].get(key)
        }
    paths = (path for path, _, _ in _differences(_unlabelled(mine), _unlabelled(theirs), ""))
    return min(paths, default="")


def _unlabelled(rules: Data) -> Data:
    def bare(entries: Data) -> Data:
        return {key: {field: entry[field] for field in entry.keys() - _LABELS} for key, entry in entries.items()}

    return rules | {section: bare(rules[section]) for section in (*TABLES, "special", "traits")}


def _shown(value: Any) -> str | None:
    return (
        None
        if value is _ABSENT
        else "…"
        if isinstance(value, dict | list)
        else json.dumps(value, ensure_ascii=False)[:200]
    )


def _comparable(data: Data) -> Data:
    """The parts in the order that one follows from another."""
    # A JSON tool that sorts keys also reorders the parties and each `expect`, and these lists follow those.
    unordered = {key: sorted(data[key], key=_sort_key) for key in ("findings", "claims", "turns_on") if key in data}
    rest = {key: value for key, value in data.items() if key not in (*unordered, "inputs", "seals", "fingerprint")}
    return {"steps": data["steps"], "inputs": {"rolls": data["inputs"]["rolls"]}} | rest | unordered


def _sort_key(entry: Data) -> list[str]:
    keys = ("step", "party", "kind", "key", "roll", "id", "unit", "other", "value")
    return [*(str(entry.get(key)) for key in keys), json.dumps(entry.get("with"), sort_keys=True)]


def scenario_of(data: Data, name: str) -> Scenario:
    """The game that a record of the right shape holds. Raises InputError."""
    inputs = data["inputs"]
    units = inputs["scenario"]["units"]
    in_order = {key: units[key] for key in inputs["unit_order"] if key in units} | units
    rules = recorded(inputs["ruleset"], data.get("overlays", ()))
    return load_data(inputs["scenario"] | {"units": in_order}, rules, name)


def _divergence(path: str, old: Data, new: Data, played: Replay) -> Divergence:
    part, index = re.findall(r"^(\w+)(?:\[(\d+))?", path)[0]
    entries: list[Data] = [next(iter(each.get(part, ())[int(index) :]), {}) if index else {} for each in (old, new)]
    number = int(index) + 1 if part == "steps" and index else entries[0].get("step")
    return Divergence(played, part, next((step for step in played.steps if step.number == number), None), *entries)


def verify(data: Data, name: str = "record") -> Verification:
    return examine(data, name).verification


def examine(data: Data, name: str) -> Examined:
    altered = Verification(
        Integrity.ALTERED, str(data.get("fingerprint", "")), ruling=bool(data.keys() & {"claims", "turns_on"})
    )
    if violation := next(schemas.violations("record", data), None):
        return Examined(
            altered._replace(why="shape", where=violation.json_path.removeprefix("$").lstrip(".") or "record")
        )
    inputs, revision = data["inputs"], data["inputs"]["revision"]
    for path, _, _ in _differences(data["seals"], records.seals(inputs), "inputs"):
        return Examined(altered._replace(why="input", where=path))
    if records.digest(inputs) != data["fingerprint"] or revision < 1:
        return Examined(altered._replace(why="fingerprint", where="fingerprint"))
    failed = altered._replace(verdict=Integrity.NEWER if revision > REVISION else Integrity.ALTERED, revision=revision)
    try:
        played = replay(scenario_of(data, name))
    except InputError:
        return Examined(failed._replace(why="unusable", where="inputs.scenario"))
    ruling = judge(played) if failed.ruling else None
    again = ruling_record(ruling) if ruling else records.record(played)
    old, new = _comparable(data), _comparable(as_of(revision, again))
    for path, was, now in _differences(old, new, ""):
        if correction := correction_for(revision, _divergence(path, old, new, played)):
            failed = failed._replace(verdict=Integrity.CORRECTED, correction=correction)
        return Examined(
            failed._replace(why="result", where=path, recorded=_shown(was), replayed=_shown(now)), played, ruling
        )
    return Examined(failed._replace(verdict=Integrity.CONSISTENT), played, ruling)
