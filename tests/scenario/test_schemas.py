import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from helpers import ROOT, SHIPPED, cli
from zalp.rules.ruleset import Numbers
from zalp.scenario import schemas
from zalp.scenario.rulesets import builtin


def properties(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
    for key, value in schema.items() if isinstance(schema, dict) else enumerate(schema):
        if isinstance(value, dict | list) and key != "if":
            yield from properties(value)


@pytest.mark.parametrize("kind", schemas.KINDS)
def test_a_printed_schema_is_valid_whole_and_described(kind):
    printed = cli("schema", kind).stdout
    schema = json.loads(printed)
    Draft202012Validator.check_schema(schema)
    assert ".schema.json" not in printed
    assert [name for name, each in properties(schema) if not schemas.follow(each, kind).get("description")] == []


def test_the_built_in_ruleset_fits_its_schema_and_its_types():
    Draft202012Validator(schemas.bundle("ruleset")).validate(builtin().data)
    assert list(schemas.definition("ruleset")["properties"]["numbers"]["properties"]) == list(Numbers._fields)
    assert {switch: values[0] for switch, values in schemas.readings().items()} == builtin().readings
    for name, table in (("unitType", "types"), ("formation", "formations"), ("terrainType", "terrain")):
        assert set(schemas.keywords(name)) == set(builtin().data[table])


def test_an_editor_accepts_the_shipped_files_russian_words_included():
    validator = Draft202012Validator(json.loads(cli("schema").stdout))
    starters = ROOT.glob("templates/*/starters/*.yaml")
    for path in [*SHIPPED[::5], *starters]:
        assert list(validator.iter_errors(yaml.safe_load(path.read_text("utf-8")))) == [], path


def test_the_unit_table():
    columns = ("size", "speed", "range", "accuracy", "fighting", "discipline", "points")
    assert {name: tuple(each[key] for key in columns) for name, each in builtin().data["types"].items()} == {
        "line-infantry": (12, 6, 18, 5, 6, 0, 4),
        "grenadiers": (12, 6, 18, 5, 5, 1, 6),
        "light-infantry": (12, 8, 18, 5, 6, 0, 6),
        "skirmishers": (6, 8, 12, 5, 6, 0, 2),
        "irregular-cavalry": (6, 12, 12, 5, 6, -1, 3),
        "light-cavalry": (6, 12, 12, 5, 6, 0, 4),
        "heavy-cavalry": (6, 10, "none", "none", 5, 1, 6),
        "light-artillery": (4, 4, 24, 5, 6, 0, 4),
        "medium-artillery": (4, 3, 36, 5, 6, 0, 6),
        "heavy-artillery": (4, 2, 48, 5, 6, 0, 8),
    }
