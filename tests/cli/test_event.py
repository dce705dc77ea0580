"""An event's folder, and records held against its rules."""

import json
import random
import shutil

import pytest

import zalp
from helpers import ROOT, SCENARIOS, cli, cli_json, flat, save, script, shot

DISPUTES = SCENARIOS / "disputes"
RULES = {"name": "Spring rules", "numbers": {"rally_pass": 7}}


def dispute(title="Table 1", **more):
    return script(shot(6, cover="none", claims={"A": {"casualties": 3}}, **more), title=title)


@pytest.fixture
def event(tmp_path):
    save(tmp_path, RULES, "rules.yaml")
    save(tmp_path, {"rules": "rules.yaml"}, "zalp.yaml")
    return tmp_path


def record(folder, data, name, *flags):
    game = save(folder, data, "draft.yaml")
    cli("judge", game, "-o", folder / name, *flags)
    game.unlink()
    return folder / name


def test_each_quarrel_goes_under_the_rule_that_it_is_about():
    listed = {each["files"][0]: each["rule"] for each in cli_json("judge", DISPUTES)["rulings"]}
    assert listed == {
        "activated-twice.yaml": "turn.once",
        "broken-unit-fired.yaml": "rally.compulsory",
        "broken-unit-never-rallied.yaml": "rally.compulsory",
        "cover-counted-twice.yaml": "cover.single",
        "forgotten-half-strength-marker.yaml": "disorder.permanent",
        "missed-officer-test.yaml": "officer.test",
        "twelve-dice-with-a-marker.yaml": "fire.dice",
        "twelve-or-twelve-and-a-half.yaml": "fire.casualties",
        "volley-from-open-order.yaml": "volley.formation",
        "volley-past-the-nearest.yaml": "volley.target",
    }
    assert cli("judge", DISPUTES).stdout.count("Compulsory rally") == 1


@pytest.mark.parametrize("seed", range(3))
def test_a_dispute_is_listed_once_with_every_decision_however_its_files_are_named(seed, event):
    a, b, c, d = random.Random(seed).sample("abcd", 4)
    save(event, dispute(), f"{a}.yaml")
    record(event, dispute(decision={"by": "Orlova", "text": "Three."}), f"{b}.json")
    save(event, dispute(decision={"by": "Orlova", "text": "Three."}), f"{c}.yaml")
    record(event, dispute(decision={"by": "Belov", "text": "Two, on appeal."}), f"{d}.json")
    save(event, dispute("Table 2"), "e.yaml")
    first, second = cli_json("judge", event)["rulings"]
    assert sorted(each["by"] for each in first["decisions"]) == ["Belov", "Orlova"]
    assert (len(first["files"]), second["decisions"]) == (4, [])
    text = flat(cli("judge", event).stdout)
    assert "2 in all, 1 with a judge's decision" in text
    assert text.count("Decided by Orlova: Three.") == 1


def test_what_cannot_be_listed_is_named_and_stops_nothing(event):
    good = record(event, dispute(), "good.json")
    record(event, dispute("Elsewhere"), "foreign.json", "--no-rules")
    save(event, good.read_text("utf-8").replace("Table 1", "Table 9"), "altered.json")
    save(event, good.read_text("utf-8")[:500], "cut.json")
    save(event, "units: [", "typo.yaml")
    save(event, script(shot(), shot()), "game.yaml")
    result = cli("judge", event, "--format", "json")
    data = json.loads(result.stdout)
    codes = {each["file"]: each["code"] for each in data["problems"]}
    assert codes.pop("typo.yaml")
    assert codes == {"foreign.json": "other-rules", "altered.json": "record-altered", "cut.json": "not-json"}
    assert ([each["title"] for each in data["rulings"]], len(data["games"]), result.exit_code) == (["Table 1"], 1, 1)
    assert "foreign.json" in cli("judge", event, "--lang", "ru").stdout


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("ending", ["txt", "md", "html", "json"])
def test_the_list_can_be_kept_in_the_folder_and_made_again(ending, lang, event):
    save(event, dispute(decision={"text": "<b>Three</b>"}))
    for _ in range(2):
        assert cli("judge", event, "-o", event / f"list.{ending}", "--lang", lang).exit_code == 0
    assert ("<b>Three" in (event / f"list.{ending}").read_text("utf-8")) == (ending in ("txt", "json"))


def test_the_list_never_replaces_a_record(event):
    kept = record(event, dispute(), "kept.json")
    before = kept.read_bytes()
    assert (cli("judge", event, "-o", kept).exit_code, kept.read_bytes()) == (2, before)


def test_a_folder_without_rulings_says_so(event):
    assert "no dispute" in cli("judge", event).stderr


def test_a_record_gets_the_sheet_of_its_dispute_unless_it_was_altered(event):
    kept = record(event, dispute(), "kept.json")
    assert cli("judge", kept).stdout == cli("judge", save(event, dispute())).stdout
    save(event, kept.read_text("utf-8").replace('"upheld"', '"overruled"'), "kept.json")
    refused = cli("judge", kept)
    assert (refused.exit_code, refused.stdout) == (2, "")


def test_verify_says_whether_a_record_was_made_under_the_events_rules(event, tmp_path_factory):
    ours, foreign = record(event, dispute(), "a.json"), record(event, dispute(), "b.json", "--no-rules")
    assert "made under the event's rules (Spring rules)" in cli("verify", ours).stdout
    result = cli("verify", foreign)
    assert (result.exit_code, "numbers.rally_pass" in result.stdout) == (1, True)
    assert cli("verify", foreign, "--no-rules").exit_code == 0
    away = shutil.copy(foreign, tmp_path_factory.mktemp("away"))
    assert [cli("verify", away, *flags).exit_code for flags in ([], ["--rules", event / "rules.yaml"])] == [0, 1]
    assert [zalp.verify(each, rules=event / "rules.yaml").same_rules for each in (ours, foreign)] == [True, False]


@pytest.mark.parametrize(
    ("change", "same"),
    [
        ({"name": "Renamed", "sources": {"morale.test": {"basis": "book", "citation": "p. 21"}}}, True),
        ({"special": {"rain": {"add": {"order": -1}}}}, False),
        ({"readings": {"volley-range": "short"}}, False),
        ({"types": {"grenadiers": {"range": 20}}}, False),
        ({"terrain": {"hill": {"cover": "light"}}}, False),
    ],
)
def test_only_what_could_alter_a_ruling_makes_rules_other(change, same, event):
    kept = record(event, dispute(), "a.json")
    assert zalp.verify(kept, rules=save(event, RULES | change, "later.yaml")).same_rules is same


def test_a_record_of_the_first_release_is_still_under_the_built_in_rules(tmp_path):
    plain = save(tmp_path, {"name": "Nothing changed"}, "plain.yaml")
    old = ROOT / "tests/records/format-1-firm-ruling.json"
    assert "hill" not in json.loads(old.read_bytes())["inputs"]["ruleset"]["terrain"]
    assert zalp.verify(old, rules=plain).same_rules


def test_the_api_lists_an_event():
    event = zalp.judge_event(DISPUTES)
    assert (len(event.cases), event.problems) == (10, [])
    assert "Права Пруссия" in zalp.render(event, lang="ru")
