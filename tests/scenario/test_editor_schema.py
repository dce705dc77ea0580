"""An editor checks a file as it was typed: it must pass the manual's spellings and still catch mistakes."""

import pytest
import yaml
from jsonschema import Draft202012Validator
from test_loading import CLEAN, errors

import zalp
from helpers import SHIPPED
from zalp.scenario import schemas

EDITOR = Draft202012Validator(schemas.for_editor("scenario"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *[("volley", word) for word in ("Fire", "ЗАЛП", "стрельба_залпом")],
        *[("hard", word) for word in ("легкое", "[Hard Cover]", "hard, light", "")],
        # Quoted, since PyYAML makes a boolean of the yes that an editor sees as text.
        *[("cover: hard", line) for line in ("in_arc: 'yes'", "In Arc: Нет", "expect:", "note:", "modifier: '+1'")],
        *[("cover: hard", f"expect: {{{pair}}}") for pair in ("illegal: 'no'", "Morale: Pass", "units: {b: }")],
        *[("12.5", number) for number in ("12,5”", "½", "“12.5”")],
        *[("[4, 3]", dice) for dice in ("Pass", "[4 3]", "4+3\n          Morale.b: 7")],
        ("accuracy: 5", "accuracy: нет, range: None, name: {EN: 1757}"),
        ("units:", "Units:"),
        ("target:", "Target:"),
    ],
)
def test_what_zalp_reads_passes(old, new):
    text = CLEAN.replace(old, new)
    assert old in CLEAN
    zalp.loads(text)
    assert [error.message for error in EDITOR.iter_errors(yaml.safe_load(text))] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *[("cover: hard", line) for line in ("cover: hrad", "Cover: hrad", "covr: hard", "in_arc: maybe")],
        *[("12.5", number) for number in ("far", "-1", "[12]")],
        ("volley", "Rally"),
        ("volley", "voley"),
        ("[4, 3]", "[4, 7]"),
        ("side: blue, ", ""),
    ],
)
def test_a_mistake_is_still_flagged(old, new):
    text = CLEAN.replace(old, new)
    assert errors(text).diagnostics
    assert not EDITOR.is_valid(yaml.safe_load(text))


def test_the_shipped_files_pass():
    assert [path for path in SHIPPED[::5] if not EDITOR.is_valid(yaml.safe_load(path.read_text("utf-8")))] == []


def test_a_ruleset_is_widened_too():
    Draft202012Validator.check_schema(schemas.for_editor("ruleset"))
    editor = Draft202012Validator(schemas.for_editor("ruleset"))
    assert editor.is_valid({"Readings": {"Volley Range": "Short"}, "numbers": None})
    assert not editor.is_valid({"Readings": {"Volley Range": "Long"}})
