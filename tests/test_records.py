"""The record and `verify`. The files in tests/records are frozen: they must verify in every release."""

import json
from hashlib import sha256

import pytest
from jsonschema import Draft202012Validator

from helpers import ROOT, SCENARIOS, changed, cli, cli_json, leaves, save, script, shot
from zalp.analysis import verify as verifying
from zalp.play import record as records
from zalp.scenario import schemas

FROZEN = sorted((ROOT / "tests" / "records").glob("*.json"))


@pytest.fixture
def record():
    return cli_json("judge", SCENARIOS / "disputes" / "twelve-or-twelve-and-a-half.yaml")


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.stem)
def test_frozen_records_still_verify(path):
    """One is a whole battle on a table, so this also shows that every Python version rules alike."""
    Draft202012Validator(schemas.bundle("record")).validate(json.loads(path.read_bytes()))
    assert cli("verify", path).exit_code == 0


def test_there_are_frozen_records():
    assert len(FROZEN) >= 3


def test_the_fingerprint_is_the_documented_hash(record):
    inputs = json.loads(json.dumps(record["inputs"]), parse_float=str)
    text = json.dumps(inputs, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    assert record["fingerprint"] == sha256(text.encode()).hexdigest()


def test_changing_any_value_fails_and_says_where(record):
    for path, value in leaves(record):
        if path == ("format",):
            continue
        other = not value if isinstance(value, bool) else value + "0" if isinstance(value, str) else (value or 0) + 1
        result = verifying.verify(changed(record, path, other))
        assert result.verdict == "altered", path
        assert path[0] in result.where or path[0] == "seals", (path, result.where)


def test_the_message_names_the_place_and_both_values(record, tmp_path):
    path = save(tmp_path, json.dumps(changed(record, ("steps", 0, "result", "casualties"), 2)), "record.json")
    verified = cli("verify", path)
    assert verified.exit_code == 1
    assert "steps[0].result.casualties is 2 in the record, and 3 on replay" in verified.stdout
    path = save(
        tmp_path,
        json.dumps(changed(record, ("inputs", "scenario", "turns", 0, "actions", 0, "range"), 11)),
        "record.json",
    )
    assert "inputs.scenario.turns[0].actions[0] is not what was sealed" in cli("verify", path).stdout


def test_a_forger_who_reseals_a_seeded_roll_is_still_caught(tmp_path):
    record = cli_json("run", save(tmp_path, script({"action": "move"}, seed=1)))
    record["inputs"]["rolls"][0]["faces"][0] ^= 7
    record |= {"seals": records.seals(record["inputs"]), "fingerprint": records.digest(record["inputs"])}
    result = verifying.verify(record)
    assert (result.verdict, result.where) == ("altered", "inputs.rolls[0].faces[0]")


def test_corrected_rules_are_told_from_tampering(record, monkeypatch):
    monkeypatch.setattr(verifying, "REVISION", 2)
    assert verifying.verify(record).verdict == "consistent"
    assert verifying.verify(changed(record, ("units", "fusiliers", "models"), 10)).verdict == "corrected"
    assert verifying.verify(changed(record, ("inputs", "scenario", "title"), "x")).verdict == "altered"


def test_a_record_survives_being_saved_by_another_tool(tmp_path):
    claims = {"Z": {"hits": 4}, "A": {"hits": 3, "facts": {"range": 13, "cover": "light"}}}
    data = script(shot(4, claims=claims, expect={"need": 1, "dice": 1}))
    data["units"] = dict(reversed(data["units"].items()))
    text = json.dumps(cli_json("judge", save(tmp_path, data)), sort_keys=True, indent=4)
    (tmp_path / "r.json").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert cli("verify", tmp_path / "r.json").exit_code == 0


@pytest.mark.parametrize(
    "text",
    ["", "[]", "{}", "title: x", '{"inputs": NaN}', "[" * 100_000, '{"inputs": 1, "inputs": 2}', '{"format": 2}'],
    ids=range(8),
)
def test_what_is_no_record_is_unusable(text, tmp_path):
    assert cli("verify", save(tmp_path, text, "r.json")).exit_code == 2
