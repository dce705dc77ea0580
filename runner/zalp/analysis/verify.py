"""Checking a record against a fresh replay of its own inputs."""

import json
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from zalp.analysis.judge import judge, ruling_record
from zalp.play import record as records
from zalp.play.replay import replay
from zalp.rules import REVISION
from zalp.rules.ruleset import Data
from zalp.scenario import schemas
from zalp.scenario.diagnostics import InputError, Source, refusal
from zalp.scenario.loader import load_data
from zalp.scenario.scalars import FORMAT

_ABSENT = object()


class Verification(NamedTuple):
    verdict: str
    """`consistent`, `altered`, `corrected` (the rules were, since) or `newer` (than this Zalp's rules)."""
    fingerprint: str
    why: str = ""
    """`shape`, `input`, `fingerprint`, `unusable` or `result`."""
    where: str = ""
    recorded: str | None = None
    replayed: str | None = None
    revision: int = REVISION


def parse_record(text: str, name: str) -> Data:
    def without_repeats(pairs: list[tuple[str, Any]]) -> Data:
        if len(data := dict(pairs)) < len(pairs):
            keys = [key for key, _ in pairs]
            raise refusal("repeated", name, key=next(k for k in data if keys.count(k) > 1), line=0)
        return data

    try:
        data = json.loads(text, object_pairs_hook=without_repeats)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        raise InputError([Source(name, text).at_offset(error.pos, "not-json")]) from None
    except (ValueError, RecursionError):
        raise refusal("not-record", name) from None
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise refusal("newer-format", name, found=data["format"], known=FORMAT)
    if not isinstance(data, dict) or not data.keys() & {"inputs", "fingerprint"} or _too_deep(data.get("inputs"), 20):
        raise refusal("not-record", name)
    return data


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


def _shown(value: Any) -> str | None:
    return (
        None
        if value is _ABSENT
        else "…"
        if isinstance(value, dict | list)
        else json.dumps(value, ensure_ascii=False)[:200]
    )


def _comparable(data: Data, with_events: bool) -> Data:
    """Events are the working, whose form may change with the revision even where no result does."""
    steps = [step if with_events else step | {"events": []} for step in data["steps"]]
    rest = {key: value for key, value in data.items() if key not in ("inputs", "seals", "fingerprint")}
    # A JSON tool that sorts keys also reorders the parties and each `expect`, and these lists follow those.
    unordered = {key: sorted(rest[key], key=_sort_key) for key in ("claims", "turns_on", "findings") if key in rest}
    return {"inputs": {"rolls": data["inputs"]["rolls"]}, "steps": steps} | rest | unordered | {"steps": steps}


def _sort_key(entry: Data) -> list[str]:
    return [str(entry.get(key)) for key in ("step", "party", "kind", "key", "roll", "id", "unit", "other", "value")]


def _replay_again(data: Data, name: str) -> Data:
    inputs = data["inputs"]
    units = inputs["scenario"]["units"]
    in_order = {key: units[key] for key in inputs["unit_order"] if key in units} | units
    again = replay(load_data(inputs["scenario"] | {"units": in_order, "rules": inputs["ruleset"]}, name))
    return ruling_record(judge(again)) if data.keys() & {"claims", "turns_on"} else records.record(again)


def verify(data: Data, name: str = "record") -> Verification:
    altered = Verification("altered", str(data.get("fingerprint", "")))
    if violation := next(schemas.violations("record", data), None):
        return altered._replace(why="shape", where=violation.json_path.removeprefix("$").lstrip(".") or "record")
    inputs, revision = data["inputs"], data["inputs"]["revision"]
    for path, _, _ in _differences(data["seals"], records.seals(inputs), "inputs"):
        return altered._replace(why="input", where=path)
    if records.digest(inputs) != data["fingerprint"] or revision < 1:
        return altered._replace(why="fingerprint", where="fingerprint")
    verdict = "altered" if revision == REVISION else "corrected" if revision < REVISION else "newer"
    failed = altered._replace(verdict=verdict, revision=revision)
    try:
        again = _replay_again(data, name)
    except InputError:
        return failed._replace(why="unusable", where="inputs.scenario")
    old, new = (_comparable(each, revision == REVISION) for each in (data, again))
    for path, recorded, replayed in _differences(old, new, ""):
        return failed._replace(why="result", where=path, recorded=_shown(recorded), replayed=_shown(replayed))
    return altered._replace(verdict="consistent", revision=revision)
