"""Army files, in a scenario and on a card."""

import json
import random

import pytest
from jsonschema import Draft202012Validator

import zalp
from helpers import SCENARIOS, cli, cli_json, flat, foot, record_of, save, script, text_of
from zalp.scenario import schemas

GREEN = "name: Green\nunits:\n  guard: {type: grenadiers, officer: true}\n  line: {type: line-infantry}\n"
ONE_SIDE = "turns: []\nsides:\n  red: {army: green.yaml}\n"
MIRROR = ONE_SIDE + "  blue: {army: green.yaml}\n"


def load(folder, game, army=GREEN):
    save(folder, army, "green.yaml")
    return zalp.load(save(folder, game))


@pytest.mark.parametrize("seed", range(20))
def test_the_record_is_that_of_the_game_written_out(seed, tmp_path):
    chance, units, added, sides = random.Random(seed), {}, {}, {}
    for side in ("red", "blue"):
        army = {f"{side}{n}": {"type": chance.choice(["grenadiers", "skirmishers"]), "models": 6} for n in range(3)}
        added |= {key: {"models": chance.randint(4, 6)} for key in reversed(army) if chance.random() < 0.4}
        units |= {key: {"side": side} | unit | added.get(key, {}) for key, unit in army.items()}
        sides[side] = {"army": save(tmp_path, {"name": "A list", "units": army}, f"{side}.yaml").name}
    turns = [{"side": "red", "actions": [{"unit": "red0", "action": "fire", "target": "blue1", "range": 5}]}]
    whole = {"seed": seed, "turns": turns, "units": units}
    if seed % 2:
        sides["red"]["name"], whole["sides"] = "Reds", {"red": {"name": "Reds"}}
    game = save(tmp_path, {"seed": seed, "turns": turns, "sides": sides} | ({"units": added} if added else {}))
    record = cli_json("run", game)
    assert record == record_of(whole)
    assert zalp.verify(save(tmp_path, json.dumps(record), "record.json")).verdict == "consistent"


def test_one_list_may_fight_itself(tmp_path):
    musters = load(tmp_path, MIRROR + "units: {blue-line: {models: 7}}").musters
    assert [(each.id, each.side, each.start.models) for each in musters] == [
        ("red-guard", "red", 12),
        ("red-line", "red", 12),
        ("blue-guard", "blue", 12),
        ("blue-line", "blue", 7),
    ]


@pytest.mark.parametrize(
    ("game", "army", "found"),
    [
        (MIRROR, GREEN.replace("grenadiers", "grenadeers"), ("unknown-word", "green.yaml", 3)),
        (MIRROR, GREEN.replace("officer", "side"), ("unknown-key", "green.yaml", 3)),
        (ONE_SIDE, GREEN.replace("infantry", "infantry, models: 13"), ("too-many-models", "green.yaml", 4)),
        (ONE_SIDE + "units: {line: {models: 13}}", GREEN, ("too-many-models", "game.yaml", 4)),
        (ONE_SIDE + "units: {line: {modles: 3}}", GREEN, ("unknown-key", "game.yaml", 4)),
        (ONE_SIDE + "units: {line: {type: [a]}}", GREEN, ("expected", "game.yaml", 4)),
        (ONE_SIDE + "units: {line: 3}", GREEN, ("expected", "game.yaml", 4)),
        (ONE_SIDE + "units: [line]", GREEN, ("expected", "game.yaml", 4)),
        (ONE_SIDE + "units: {lien: {models: 3}}", GREEN, ("unknown-unit", "game.yaml", 4)),
        (ONE_SIDE + "units: {line: {side: blue}}", GREEN, ("army-other-side", "game.yaml", 4)),
        (MIRROR + "units: {line: {models: 3}}", GREEN, ("army-twins", "game.yaml", 5)),
        (ONE_SIDE + "table: {size: [48, 48]}", GREEN, ("army-unplaced", "game.yaml", 3)),
        (ONE_SIDE.replace("green", "grey"), GREEN, ("file-missing", "game.yaml", 3)),
    ],
)
def test_one_fault_is_told_once_in_the_file_that_has_it(game, army, found, tmp_path):
    with pytest.raises(zalp.InputError) as refused:
        load(tmp_path, game, army)
    code, name, line = found
    told = [(each.code, each.file, each.line) for each in refused.value.diagnostics]
    assert told == [(code, str(tmp_path / name), line)]
    assert cli("run", tmp_path / "game.yaml", "--lang", "ru").exit_code == 2


def test_pasted_text_reads_no_army(tmp_path, monkeypatch):
    monkeypatch.chdir(save(tmp_path, GREEN, "green.yaml").parent)
    with pytest.raises(zalp.InputError, match="can't name an army file"):
        zalp.loads(ONE_SIDE)


def test_check_knows_an_army_from_a_scenario_without_turns(tmp_path):
    assert "also 1 army." in cli("check", save(tmp_path, GREEN)).stdout
    assert "is an army list" in cli("run", save(tmp_path, GREEN)).stderr
    assert ":3:17:" in cli("check", save(tmp_path, GREEN.replace("grenadiers", "grenadeers"))).stderr
    assert '"turns" is missing' in cli("check", save(tmp_path, {"units": {"a": foot("red")}})).stderr


def test_an_editor_asks_less_only_of_a_scenario_with_an_army():
    editor = Draft202012Validator(schemas.for_editor("scenario"))
    for units in ({}, {"units": {"line": {"models": 3}}}):
        assert editor.is_valid({"turns": [], "sides": {"red": {"Army": "green.yaml"}}} | units)
        assert not editor.is_valid({"turns": [], "sides": {"red": {"name": "Reds"}}} | units)


def test_the_limit_comes_from_the_flag_or_the_folder(tmp_path):
    army = save(tmp_path, GREEN)  # 6 + 4 points
    assert [cli("roster", army, *flag).exit_code for flag in ([], ["--points", 10], ["--points", 9])] == [0, 0, 1]
    save(tmp_path, "points: 8", "zalp.yaml")
    assert "Over the limit of 8 by 2 points." in cli("roster", army).stdout
    assert cli("roster", army, "--points", 10).exit_code == 0


@pytest.mark.parametrize(
    ("figure", "better", "worse"),
    [
        ("size", 13, 11),
        ("speed", 6.5, 5),
        ("range", 19, "none"),
        ("accuracy", 4, 6),
        ("fighting", 4, 6),
        ("discipline", 2, 0),
        ("modifier", 1, -1),
    ],
)
def test_a_better_figure_must_be_paid_for(figure, better, worse, tmp_path):
    def card(**keys):
        army = save(tmp_path, {"units": {"a": {"type": "grenadiers"} | keys}})
        unit = cli_json("roster", army)["armies"][0]["units"]["a"]
        return cli("roster", army).exit_code, unit["changed"], unit["unpaid"], unit["points"]

    assert card(**{figure: better}) == (1, [figure], [figure], 6)
    assert card(**{figure: better}, points=7) == (0, [figure], [], 7)
    assert card(**{figure: worse}) == (0, [figure], [], 6)


def test_a_card_is_in_the_unit_of_its_rules(tmp_path):
    rules = save(tmp_path, {"measure": {"unit": "cm", "per_inch": 2.5}}, "club.yaml")
    army = save(tmp_path, {"units": {"a": {"type": "grenadiers", "speed": 20, "base": 2}}})
    assert "speed 20 cm (in place of 15 cm)" in flat(cli("roster", army, "--rules", rules).stdout)


def test_a_scenario_has_a_card_for_each_side_and_its_report_shows_changed_figures(tmp_path):
    game = save(tmp_path, text_of(script(a={"accuracy": 4})))
    assert [(each["name"], each["allowed"]) for each in cli_json("roster", game)["armies"]] == [
        ("Red", False),
        ("Blue", True),
    ]
    assert 'Nothing pays for accuracy 4+ (in place of 5+) in "a"' in flat(cli("roster", game).stdout)
    assert "open order, accuracy 4+" in flat(cli("run", game).stdout)


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("ending", ["txt", "md", "html", "json"])
def test_the_shipped_lists_are_allowed_and_a_roster_replaces_its_own_output(ending, lang, tmp_path):
    arguments = ["roster", *(SCENARIOS / "armies").glob("*.yaml"), "--lang", lang, "-o", tmp_path / f"cards.{ending}"]
    assert [cli(*arguments, "--points", points).exit_code for points in (24, 23)] == [0, 1]


def test_traits_pay_for_what_they_give_and_no_more(tmp_path):
    traits = {"marksmen": {"points": 4, "set": {"range": 24}, "add": {"size": 2}, "text": "They aim."}}
    rules = save(tmp_path, {"traits": traits}, "club.yaml")
    paid = {"type": "line-infantry", "traits": ["marksmen"]}
    army = save(tmp_path, {"units": {"a": paid, "b": paid | {"size": 14}, "c": paid | {"size": 15}}}, "army.yaml")
    (card,) = cli_json("roster", army, "--rules", rules)["armies"]
    assert (card["points"], card["traits"]["marksmen"]["text"]) == (24, "They aim.")
    assert [unit["unpaid"] for unit in card["units"].values()] == [[], [], ["size"]]
    page = flat(cli("roster", army, "--rules", rules).stdout)
    assert 'line infantry, marksmen 14* 6" 24"* 5+ 6+ 0 8' in page
    assert page.count("Marksmen. They aim.") == 1
    game = save(tmp_path, ONE_SIDE.replace("green", "army"))
    assert 'open order, marksmen, range 24"' in flat(cli("run", game, "--rules", rules).stdout)
