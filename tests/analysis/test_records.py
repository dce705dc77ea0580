"""The record and `verify`. The files in tests/records are frozen: they must open in every release."""

import copy
import json
from hashlib import sha256

import pytest
from jsonschema import Draft202012Validator

from helpers import ROOT, SCENARIOS, changed, cli, cli_json, leaves, save, script, shot
from zalp.analysis import corrections
from zalp.analysis import verify as verifying
from zalp.play import record as records
from zalp.rules import REVISION, ruleset
from zalp.rules.revisions import NEUTRAL, written
from zalp.scenario import schemas
from zalp.scenario.rulesets import builtin

RECORDS = ROOT / "tests" / "records"
FROZEN = sorted(RECORDS.glob("*.json"))
CORRECTED = sorted(RECORDS.glob("corrected/*/*.json"))
"""Each is in the folder of the correction that changes it."""


def other_than(value):
    return not value if isinstance(value, bool) else value + "0" if isinstance(value, str) else (value or 0) + 1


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
        result = verifying.verify(changed(record, path, other_than(value)))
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


@pytest.mark.parametrize("path", CORRECTED, ids=lambda path: path.stem)
def test_a_frozen_record_that_a_mended_rule_changes_names_the_correction(path):
    result = verifying.verify(json.loads(path.read_bytes()))
    assert (result.verdict, result.correction) == ("corrected", path.parent.name)
    assert "The correction: " in cli("verify", path).stdout


def test_every_correction_has_a_frozen_record():
    assert {path.parent.name for path in CORRECTED} == {each.id for each in corrections.CORRECTIONS}


@pytest.mark.parametrize("name", ["readings", "firm-ruling"])
def test_any_falsified_event_of_an_old_record_is_caught(name):
    old = json.loads((RECORDS / f"format-1-{name}.json").read_bytes())
    places = [(path, value) for path, value in leaves(old) if "events" in path and path[1] < 3]
    assert len(places) > 30
    for path, value in places:
        assert verifying.verify(changed(old, path, other_than(value))).verdict == "altered", path
    assert verifying.verify(changed(old, ("steps", 0, "events"), old["steps"][0]["events"][1:])).verdict == "altered"


def test_a_later_revision_excuses_only_what_it_corrects(record, monkeypatch):
    monkeypatch.setattr(verifying, "REVISION", REVISION + 1)
    assert verifying.verify(record).verdict == "consistent"
    assert verifying.verify(changed(record, ("steps", 0, "events", 0, "outcome"), "fail")).verdict == "altered"


def test_todays_built_in_figures_never_reach_an_old_record(monkeypatch):
    data = copy.deepcopy(builtin().data)
    data["numbers"] |= {"fire_dice": 10, "reload": 2}
    data["types"] = {key: entry | {"speed": 1, "bayonets": True} for key, entry in data["types"].items()}
    data["terrain"]["ravine"] = data["terrain"]["marsh"]
    monkeypatch.setattr(builtin(), "data", data)
    monkeypatch.setitem(NEUTRAL, "types", NEUTRAL["types"] | {"bayonets": False})
    monkeypatch.setitem(NEUTRAL, "numbers", NEUTRAL["numbers"] | {"reload": 0})
    monkeypatch.setattr(ruleset, "Numbers", lambda reload, real=ruleset.Numbers, **rest: real(**rest))
    old = json.loads((RECORDS / "format-1-custom-rules.json").read_bytes())
    assert verifying.verify(old).verdict == "consistent"
    upgraded = verifying.scenario_of(old, "old").rules.data
    assert (upgraded["types"]["militia"]["bayonets"], upgraded["numbers"]["reload"]) == (False, 0)
    assert written(upgraded) == old["inputs"]["ruleset"]


def test_what_results_and_events_gain_is_not_held_against_an_old_record(monkeypatch):
    def richer(replay, real=records.record):
        data = real(replay) | {"weather": "fair"}
        for step in data["steps"]:
            step["result"]["units"]["militia"]["smoke"] = step["result"]["smoke"] = step["events"][0]["smoke"] = 1
            step["events"].append({"event": "cheered"})
        return data

    monkeypatch.setattr(records, "record", richer)
    assert verifying.verify(json.loads((RECORDS / "format-1-custom-rules.json").read_bytes())).verdict == "consistent"


def test_a_record_with_part_of_its_ruleset_missing_is_not_made_whole(record):
    del record["inputs"]["ruleset"]["numbers"]["fire_dice"]
    record |= {"seals": records.seals(record["inputs"]), "fingerprint": records.digest(record["inputs"])}
    assert verifying.verify(record).why == "unusable"


def test_a_ruling_stripped_of_its_verdicts_is_only_a_replay(record, tmp_path):
    assert "It holds a ruling" in cli("verify", save(tmp_path, json.dumps(record), "r.json")).stdout
    del record["claims"]
    assert verifying.verify(record).verdict == "altered"
    del record["turns_on"]
    assert "only a replay" in cli("verify", save(tmp_path, json.dumps(record), "r.json")).stdout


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
