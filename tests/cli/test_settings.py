"""zalp.yaml. Four hits at short range remove two models, or four under the club's rules."""

import json
import os
import stat

import pytest

import zalp
from helpers import cli, cli_json, flat, save, script, shot
from zalp.cli import run

CLUB = {"name": "Club rules", "numbers": {"short_range_hits": 1}}


@pytest.fixture
def game(tmp_path):
    save(tmp_path, {"rules": "club.yaml"}, "zalp.yaml")
    save(tmp_path, CLUB, "club.yaml")
    (tmp_path / "round" / "one").mkdir(parents=True)
    return save(tmp_path / "round" / "one", script(shot(4)))


def lost(*arguments):
    return cli_json("run", *arguments)["steps"][0]["result"]["casualties"]


def test_the_nearest_settings_hold_and_flags_win(game, tmp_path):
    other = save(tmp_path, {"numbers": {"short_range_hits": 4}}, "other.yaml")
    assert (lost(game), lost(game, "--no-rules"), lost(game, "--rules", other)) == (4, 2, 1)
    assert cli("run", game, "--no-rules", "--rules", other).exit_code == 2
    loaded = (zalp.load(game, rules=rules) for rules in (None, False, other))
    assert [zalp.replay(each).steps[0].result["casualties"] for each in loaded] == [4, 2, 1]
    save(game.parents[1], "# nothing\n", "zalp.yaml")
    assert lost(game) == 2


@pytest.mark.parametrize("command", ["run", "judge", "map", "odds", "simulate", "roster"])
def test_every_page_follows_them(command, game, tmp_path):
    save(tmp_path, {"rules": "club.yaml", "lang": "RU"}, "zalp.yaml")
    assert "Поправки к правилам: Club rules" in flat(cli(command, game).stdout)
    assert "Rules changed by: Club rules" in flat(cli(command, game, "--lang", "en").stdout)


def test_commands_without_a_file_start_from_the_current_folder(game, tmp_path, monkeypatch):
    russian = cli("new", "--lang", "ru").stdout
    save(tmp_path, {"rules": "club.yaml", "lang": "ru"}, "zalp.yaml")
    monkeypatch.chdir(game.parent)
    assert cli_json("rules")["numbers"]["short_range_hits"] == 1
    assert cli("new").stdout == russian
    assert lost("game.yaml") == 4


@pytest.mark.parametrize("workers", [1, 2])
def test_check_gives_each_file_its_own_folder(workers, tmp_path):
    for name, settings, casualties in (("a", {"rules": "club.yaml"}, 4), ("b", {}, 2), ("c", {"pionts": 1}, 2)):
        (folder := tmp_path / name).mkdir()
        save(folder, settings, "zalp.yaml")
        save(folder, CLUB, "club.yaml")
        save(folder, script(shot(4, expect={"casualties": casualties})))
    checked = cli("check", tmp_path, "--workers", workers)
    assert "2 passed, 0 failed, 3 unusable; also 2 rulesets, 2 settings files." in checked.stdout
    assert checked.stderr.count(f"{tmp_path / 'c' / 'zalp.yaml'}:1:1:") == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("lang: xx", ':1:7: there is no language "xx"'),
        ("points: many", ":1:9:"),
        ("rules: gone.yaml", ':1:8: there is no YAML file "gone.yaml"'),
        ("rules: bad.yaml", ":1:8: those rules are in force because these settings name them"),
        ("rules: circular.yaml", ":1:8: those rules are in force because these settings name them"),
    ],
)
def test_an_error_says_which_settings_it_comes_from(text, said, game, tmp_path, monkeypatch):
    save(tmp_path, "numbers: {volley_bonos: 2}", "bad.yaml")
    save(tmp_path, "types: {a: {based_on: b}, b: {based_on: a}}", "circular.yaml")
    settings = save(tmp_path, text, "zalp.yaml")
    monkeypatch.chdir(game.parent)
    for command in ("run", "check", "roster"):
        refused = cli(command, "game.yaml")
        assert (refused.exit_code, refused.stderr.count(f"{settings}{said}")) == (2, 1)
    assert lost("game.yaml", "--lang", "en", "--no-rules") == 2


def test_files_may_be_named_under_the_settings_folder_and_nowhere_else(game, tmp_path):
    inner = game.parents[1]
    save(inner, "", "zalp.yaml")
    save(inner, CLUB, "near.yaml")
    assert lost(save(game.parent, script(shot(4), rules="../near.yaml"))) == 4
    (inner / "link.yaml").symlink_to(tmp_path / "club.yaml")
    for name in ("../../club.yaml", "../link.yaml"):
        for keys in ({"rules": name}, {"sides": {"red": {"army": name}}}):
            assert f"only inside {inner}." in cli("run", save(game.parent, script(**keys))).stderr
    for name in ("../club.yaml", "link.yaml"):
        save(inner, {"rules": name}, "zalp.yaml")
        assert f"only inside {inner}." in cli("run", save(game.parent, script())).stderr
    (game.parent / "zalp.yaml").symlink_to(tmp_path / "club.yaml")
    assert "leads out of its folder" in cli("run", game).stderr


def test_somebody_elses_file_in_a_shared_folder_is_passed_over(game, tmp_path, monkeypatch):
    tmp_path.chmod(0o700 | stat.S_ISVTX)
    assert lost(game) == 4
    monkeypatch.setattr(os, "getuid", lambda: tmp_path.stat().st_uid + 1)
    assert "overlays" not in json.loads(zalp.render(zalp.replay(zalp.load(game)), "json"))


def test_a_scenario_may_still_be_called_zalp_yaml(tmp_path):
    assert "1 passed" in cli("check", save(tmp_path, script(shot(4)), "zalp.yaml")).stdout


def test_no_output_replaces_the_settings_or_their_rules(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("rules", "-o", "ours.json")
    save(tmp_path, {"rules": "ours.json"}, "zalp.yaml")
    assert "own input" in cli("rules", "--no-rules", "-o", "ours.json").stderr
    empty = save(game.parent, "", "zalp.yaml")
    assert "own input" in cli("run", game, "--format", "text", "-o", empty).stderr


def test_watch_notices_new_settings(game, tmp_path, monkeypatch):
    edits = iter([lambda: save(game.parent, "lang: ru", "zalp.yaml")])

    def sleep(_seconds):
        if not (edit := next(edits, None)):
            raise KeyboardInterrupt
        edit()

    monkeypatch.setattr(run.time, "sleep", sleep)
    first, _, second = cli("run", game, "--watch").stdout.partition("Силы сторон")
    assert "Club rules" in first
    assert second
