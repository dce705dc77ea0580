"""The JSON Schemas in schemas/, joined up and ready to validate with."""

import json
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import zalp.schemas  # type: ignore[import-not-found]

if TYPE_CHECKING:
    import jsonschema_rs
    from jsonschema import ValidationError

Schema = dict[str, Any]
KINDS = ("scenario", "ruleset", "army", "settings", "record")
_IN_A_FILE = ".schema.json#"


@cache
def bundle(name: str) -> Schema:
    """A schema with the definitions that it takes from other files copied in."""
    text = (Path(zalp.schemas.__path__[0]) / f"{name}.schema.json").read_text("utf-8")
    others = sorted({before[before.rindex('"') + 1 :] for before in text.split(_IN_A_FILE)[:-1]})
    for other in others:
        text = text.replace(f'"{other}{_IN_A_FILE}', '"#')
    schema: Schema = json.loads(text)
    for other in others:
        schema["$defs"] |= bundle(other)["$defs"]
    return schema


@cache
def data_file(name: str) -> dict[str, Any]:
    """A list of words that is kept beside the schemas."""
    return dict(json.loads((Path(zalp.schemas.__path__[0]) / f"{name}.json").read_bytes()))


def for_editor(name: str) -> Schema:
    """What `zalp schema` prints. A record is never typed, so its schema stays strict."""
    from zalp.scenario.widening import widen, widen_scenario

    if name == "record":
        return bundle(name)
    return widen_scenario(bundle(name)) if name == "scenario" else widen(bundle(name))


def follow(schema: Schema, root: str) -> Schema:
    """A subschema together with whatever it refers to."""
    while "$ref" in schema:
        target = bundle(root)
        for key in schema["$ref"].split("/")[1:]:
            target = target[key]
        schema = target | {key: value for key, value in schema.items() if key != "$ref"}
    return schema


def definition(name: str) -> Schema:
    return follow({"$ref": f"#/$defs/{name}"}, "scenario")


def readings() -> dict[str, list[str]]:
    """Each reading's values, the default first."""
    switches = definition("ruleset")["properties"]["readings"]["properties"]
    return {switch: schema["enum"] for switch, schema in switches.items()}


def word_lists(schema: Schema) -> list[list[str]]:
    """Each keyword that a place takes, followed by the words that are read as it."""
    branches = [follow(branch, "scenario") for branch in schema.get("anyOf", ())]
    return [schema["enum"]] if "enum" in schema else [words for branch in branches for words in word_lists(branch)]


def keywords(name: str) -> list[str]:
    """The keywords of one list in the vocabulary."""
    return keywords_of(definition(name))


def keywords_of(schema: Schema) -> list[str]:
    return [words[0] for words in word_lists(schema)]


@cache
def _quick_validator(name: str, has_rules: bool) -> "jsonschema_rs.Draft202012Validator":
    """A ruleset is nearly half of a scenario's schema, and isn't worth compiling for a file that has none."""
    import jsonschema_rs

    schema = bundle(name)
    if name == "scenario" and not has_rules:
        schema = schema | {"$defs": schema["$defs"] | {"ruleset": False}}
    return jsonschema_rs.Draft202012Validator(schema)


def violations(name: str, data: Any) -> Iterator["ValidationError"]:
    """What jsonschema finds wrong.

    jsonschema-rs reads the same schema and clears a good file some hundred times sooner, so
    jsonschema is imported only when there is something to explain. A browser has jsonschema alone.
    """
    if sys.platform == "emscripten" or not _quick_validator(name, "rules" in data).is_valid(data):
        from jsonschema import Draft202012Validator

        yield from Draft202012Validator(bundle(name)).iter_errors(data)
