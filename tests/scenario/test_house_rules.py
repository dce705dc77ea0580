"""What an overlay changes is never passed off as the book's."""

import pytest

from helpers import cli, cli_json, flat, play, save, script, shot
from zalp.rules.revisions import TABLES
from zalp.scenario import house_rules
from zalp.scenario.rulesets import builtin

RALLY = script({"action": "rally", "dice": {"rally": 7}, "claims": {"A": {"rally": "pass"}}}, a={"markers": 1})


def house(overlay):
    rules = play(script(rules=overlay)).scenario.rules
    return {rule for rule in rules.sources if rules.basis(rule) == "house"}


def test_every_setting_belongs_to_some_rule():
    data = builtin().data
    settings = {f"numbers.{name}" for name in data["numbers"]}
    settings |= {f"{table}.{name}" for table in TABLES for entry in data[table].values() for name in entry}
    settings.add("types.base")  # No built-in type has one.
    assert {setting for each in house_rules.settings().values() for setting in each} == settings
    assert house_rules.settings().keys() <= data["sources"].keys()


@pytest.mark.parametrize(
    ("overlay", "expected"),
    [
        ({"numbers": {"rally_pass": 8, "hard_cover_hits": 1}}, {"rally.test", "fire.casualties"}),
        ({"numbers": {"rally_pass": 6}}, set()),
        ({"numbers": {"rally_pass": 8}, "sources": {"rally.test": {"basis": "book"}}}, set()),
        ({"numbers": {"rally_pass": 8}, "sources": {"rally.test": {"inferred": False}}}, {"rally.test"}),
        ({"types": {"grenadiers": {"skirmishes": True}}}, {"skirmish.who"}),
        ({"types": {"pandours": {"based_on": "skirmishers", "range": 18}}}, {"unit.profile"}),
        ({"formations": {"square": {"volleys": True}}}, {"volley.formation"}),
        ({"readings": {"volley-range": "short"}}, set()),
    ],
)
def test_which_rules_an_overlay_makes_its_own(overlay, expected):
    assert house(overlay) == expected


def test_a_copy_of_the_whole_ruleset_vouches_for_nothing():
    copy = cli_json("rules")
    copy["numbers"]["rally_pass"] = 8
    assert house(copy) == {"rally.test"}
    assert len(play(script(rules=copy)).scenario.rules.in_doubt()) == len(builtin().readings)


def test_a_later_overlay_undoes_an_earlier_ones_word(tmp_path):
    vouched = {"numbers": {"morale_pass": 7}, "sources": {"morale.test": {"basis": "book", "citation": "p. 21"}}}
    game = save(tmp_path, script(rules=vouched))
    ruleset = cli_json("run", game, "--rules", save(tmp_path, {"numbers": {"morale_pass": 8}}, "club.yaml"))["inputs"]
    assert ruleset["ruleset"]["sources"]["morale.test"] == {"basis": "house"}


@pytest.mark.parametrize("format", ["text", "md", "html"])
@pytest.mark.parametrize("command", [["run"], ["judge", "--working"]])
def test_a_changed_number_is_cited_as_a_house_rule(command, format, tmp_path):
    overlay = save(tmp_path, {"numbers": {"rally_pass": 8}}, "club.yaml")
    page = flat(cli(*command, save(tmp_path, RALLY), "--rules", overlay, "--format", format).stdout)
    assert "rally.test§" in page
    assert "§ marks a house rule, changed by club.yaml" in page


def test_the_record_the_sheet_and_the_reference_say_so_too(tmp_path):
    game, overlay = save(tmp_path, RALLY), save(tmp_path, {"numbers": {"rally_pass": 8}}, "club.yaml")
    events = cli_json("run", game, "--rules", overlay)["steps"][0]["events"]
    assert [each["basis"] for each in events if each["event"] == "tested"] == ["house"]
    assert "A house rule decides this: the rally test" in flat(cli("judge", game, "--rules", overlay).stdout)
    assert flat(cli("rules", "rally.test", "--rules", overlay).stdout).endswith("(House rule)")


@pytest.mark.parametrize("command", ["run", "judge", "odds", "simulate", "map", "rules"])
@pytest.mark.parametrize(("name", "shown"), [({}, "club.yaml"), ({"name": {"en": "Spring Cup"}}, "Spring Cup")])
def test_every_page_names_the_overlay(command, name, shown, tmp_path):
    game = [] if command == "rules" else [save(tmp_path, script(shot(2)))]
    overlay = save(tmp_path, {"numbers": {"friends_range": 9}} | name, "club.yaml")
    assert f"Rules changed by: {shown}." in flat(cli(command, *game, "--rules", overlay).stdout)
    assert "Rules changed" not in cli(command, *game).stdout


def test_an_overlays_file_name_is_no_part_of_the_fingerprint(tmp_path):
    records = [
        cli_json("run", save(tmp_path, RALLY), "--rules", save(tmp_path, {"numbers": {"rally_pass": 8}}, name))
        for name in ("a.yaml", "b.yaml")
    ]
    assert [each["overlays"] for each in records] == [["a.yaml"], ["b.yaml"]]
    assert records[0]["fingerprint"] == records[1]["fingerprint"]


@pytest.mark.parametrize("value", ["any", "short"])
def test_a_reading_that_an_overlay_sets_is_settled(value, tmp_path):
    volley = shot(1, "volley", dice={"order": 9}, range=13, cover="none", in_arc=True, nearest=True)
    game = save(tmp_path, script(volley, a={"formation": "close"}))
    overlay = save(tmp_path, {"readings": {"volley-range": value}}, "event.yaml")
    assert [each["id"] for each in cli_json("judge", game)["turns_on"]] == ["volley-range"]
    assert cli_json("judge", game, "--rules", overlay)["turns_on"] == []
    assert "- volley-range." in cli("rules", "--open").stdout
    assert "- volley-range." not in cli("rules", "--open", "--rules", overlay).stdout
