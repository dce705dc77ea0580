"""A schema of clean data, widened to the spellings that the reader cleans up, for an editor that sees them as typed.

Keys and keywords stay where an editor looks for something to offer. Their other spellings are patterns.
"""

import re
from collections.abc import Iterable
from typing import Any

from zalp.scenario import russian, scalars

Schema = dict[str, Any]
_SUBSCHEMA = ("items", "additionalProperties", "propertyNames", "then")
_NAMED_SUBSCHEMAS = ("$defs", "properties", "patternProperties")
_NUMBER = "^[ “„«‘]*[+−–-]?[.]?[0-9½]"


def widen(schema: Schema, at: str = "#") -> Schema:
    wide = dict(schema)
    for key, inner in schema.items():
        if key in _SUBSCHEMA and isinstance(inner, dict):
            wide[key] = widen(inner, f"{at}/{key}")
        elif key in _NAMED_SUBSCHEMAS:
            wide[key] = {name: widen(each, f"{at}/{key}/{name}") for name, each in inner.items()}
        elif key in ("anyOf", "allOf"):
            wide[key] = [widen(each, f"{at}/{key}/{index}") for index, each in enumerate(inner)]
    if "if" in schema:
        tests = {
            name: {"type": "string", "pattern": _any_of(test["enum"])}
            for name, test in schema["if"]["properties"].items()
        }
        wide["if"] = {
            "type": "object",
            "patternProperties": {_key(name): test for name, test in tests.items()},
            "allOf": [{"not": _lacking(name)} for name in schema["if"].get("required", ())],
        }
    _widen_keys(wide, at)
    _widen_value(wide, at)
    return wide


def widen_scenario(schema: Schema) -> Schema:
    """Zalp validates a scenario once its armies are in. An editor can't, so it asks less of one that names an army.

    In the same way, one with `rounds` needs no turns.
    """
    unit, scenario = (dict(schema["$defs"][name]) for name in ("unit", "scenario"))
    whole_units = {"additionalProperties": {"allOf": [_needing(key) for key in unit.pop("required")]}}
    scenario["required"] = [key for key in scenario["required"] if key not in ("units", "turns")]
    wide = widen(schema | {"$defs": schema["$defs"] | {"unit": unit, "scenario": scenario}})
    without_armies = {
        "if": {"patternProperties": {_key("sides"): {"additionalProperties": _lacking("army")}}},
        "then": _needing("units") | {"patternProperties": {_key("units"): whole_units}},
    }
    wide["$defs"]["scenario"].setdefault("allOf", []).extend(
        [without_armies, {"if": _lacking("rounds"), "then": _needing("turns")}]
    )
    return wide


def _needing(name: str) -> Schema:
    return {"if": _lacking(name), "then": {"required": [name]}}


def _lacking(name: str) -> Schema:
    return {"propertyNames": {"not": {"pattern": _key(name)}}}


def _key(name: str) -> str:
    return _any_of([name, *russian.words_for(name)])


def _dotted(pattern: str) -> str:
    """A pattern that starts with a choice of keys, in both languages."""
    keys, _, rest = pattern.removeprefix("^(").partition(")")
    return "^(" + "|".join(_key(name)[1:-1] for name in keys.split("|")) + ")" + rest


def _widen_keys(wide: Schema, at: str) -> None:
    if "properties" in wide:
        spelt = {_key(name): {"$ref": f"{at}/properties/{name}"} for name in wide["properties"]}
        dotted = {_dotted(pattern): each for pattern, each in wide.get("patternProperties", {}).items()}
        wide["patternProperties"] = dotted | spelt
    for name in wide.pop("required", ()):
        wide["allOf"] = [*wide.get("allOf", ()), _needing(name)]


def _widen_value(wide: Schema, at: str) -> None:
    types = [wide["type"]] if isinstance(wide.get("type"), str) else wide.get("type", [])
    numeric = not {"integer", "number"}.isdisjoint(types) and wide.keys() & {"minimum", "maximum"}
    if "enum" in wide:
        exact = {"enum": wide.pop("enum")}
        kind: russian.Kind = "keys" if at.endswith("/propertyNames") else "keywords"
        translated = [word for name in exact["enum"] for word in russian.words_for(name, kind)]
        pattern = _any_of([*exact["enum"], *translated, *(["<<"] if kind == "keys" else [])])
    elif "const" in wide:
        exact = {"const": wide.pop("const")}
        pattern = _any_of([word for word, truth in scalars.TRUTHS.items() if truth is exact["const"]] + ["none"])
    elif types == ["boolean"]:
        exact, pattern = {"type": wide.pop("type")}, _any_of(scalars.TRUTHS)
    elif numeric:
        exact = {"type": "number" if "number" in types else "integer"}
        pattern = _NUMBER + (f"|{_any_of(scalars.NONE)}" if "none" in wide.pop("pattern", "") else "")
        del wide["type"]
    elif "string" in types:
        # The reader takes every value as text, so 1757 and true will do as a name.
        wide["anyOf"] = [{"type": wide.pop("type")}, _anything_but("array", "object")]
        return
    else:
        if types:
            wide["type"] = [*types, *(["string", "integer"] if wide.get("x-read") == "list" else []), "null"]
        elif wide.get("x-read") == "list":
            wide["anyOf"].append({"type": "string", "pattern": ","})
        elif "pattern" in wide:
            wide["pattern"] = _any_case(wide["pattern"])
        return
    wide["anyOf"] = [exact, _anything_but("number", "boolean", "array", "object") | {"pattern": pattern}]


def _anything_but(*types: str) -> Schema:
    """Said backwards, as an editor offers null, true and false wherever their types are listed."""
    return {"not": {"type": list(types)}}


def _any_case(pattern: str) -> str:
    return re.sub(
        "a-z|[a-z]", lambda found: "a-zA-Z" if found[0] == "a-z" else f"[{found[0]}{found[0].upper()}]", pattern
    )


def _any_of(words: Iterable[object]) -> str:
    """A pattern for all that `scalars.fold` makes into one of these words."""

    def spell(letter: str) -> str:
        if letter == "-":
            return "[ _–—-]+"
        if letter.isalpha():
            return "[еёЕЁ]" if letter == "е" else f"[{letter}{letter.upper()}]"
        return re.escape(letter)

    return "^(" + "|".join("".join(map(spell, scalars.fold(str(word)))) for word in words) + ")$"
