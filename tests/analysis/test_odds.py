"""Exact odds, simulation and seed search."""

import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

import generators
import zalp
from helpers import SCENARIOS, brute_force, cli, cli_json, flat, foot, play, save, script, shot, text_of
from icepool_firefight import firefight
from zalp.analysis.odds import odds
from zalp.analysis.simulate import simulate
from zalp.analysis.tally import NOBODY
from zalp.report.pages.simulation import interval

FIRE = {"action": "fire", "target": "b", "range": 10}
FIREFIGHT = SCENARIOS / "odds" / "firefight.yaml"


def shares(tally, question):
    return {answer: Fraction(weight, tally.total) for answer, weight in tally.counts[question].items()}


FEW_DICE = {
    "script": "adaptive",
    "rules": {
        "numbers": dict.fromkeys(("fire_dice", "fight_dice"), 3)
        | dict.fromkeys(("disordered_dice", "disordered_fight_dice"), 2)
    },
}
OBEYED = {"dice": {"order": "pass"}}
CLOSE = {"formation": "close"}
SMALL = {
    "officer and friend": script(
        FIRE | OBEYED,
        b={"models": 7, "markers": 1, "officer": True},
        others={"c": foot("blue", near=["b"])},
        **FEW_DICE,
    ),
    "melee": script(
        FIRE | OBEYED | {"action": "attack", "range": 2}, a={"fighting": 4, "models": 7}, b={"fighting": 3}, **FEW_DICE
    ),
    "rally instead": script(FIRE, a={"markers": 2}, others={"c": foot("red", markers=2, near=["a"])}, **FEW_DICE),
    "table": script(
        {"action": "move", "forward": 3},
        {"unit": "c", "action": "fire", "target": "nearest"} | OBEYED,
        a=CLOSE | {"at": [10, 5]},
        b=CLOSE | {"at": [10, 20], "models": 7},
        others={"c": foot("red", at=[20, 12], **CLOSE, facing=300)},
        table={"size": [30, 30]},
        **FEW_DICE,
    ),
}


@pytest.mark.parametrize("name", SMALL)
def test_odds_equal_brute_force(name):
    scenario = zalp.loads(text_of(SMALL[name]))
    tally = odds(scenario)
    exact = {
        (*each, answer): share
        for each in tally.counts
        if each[0] != "officer"
        for answer, share in shares(tally, each).items()
    }
    assert exact == brute_force(scenario)


def test_odds_equal_an_independent_icepool_model():
    data = cli_json("odds", FIREFIGHT)["units"]
    for unit, die in zip(data.values(), firefight(24), strict=True):
        models = die.marginals[0]
        routed = die.map(lambda models, markers: models > 0 and markers == 3, star=True).probability(True)
        assert {int(left): Fraction(share) for left, share in unit["models"].items()} == {
            left: models.probability(left) for left in models
        }
        assert Fraction(unit["status"]["routed"]) == routed


@pytest.mark.parametrize(("bonus", "passes"), [(0, 26), (1, 30), (2, 33)])
def test_an_order_test_passes_so_many_times_in_36(bonus, passes, tmp_path):
    sure_hits = script(FIRE, a={"discipline": bonus, "accuracy": 1})
    assert Fraction(cli_json("odds", save(tmp_path, sure_hits))["units"]["b"]["models"]["6"]) == Fraction(passes, 36)


def test_an_officer_falls_once_in_36(tmp_path):
    data = cli_json("odds", save(tmp_path, script(shot(2, dice={"order": "pass"}), b={"officer": True}, seed=1)))
    assert data["officers"] == {"blue": {"survives": "35/36", "falls": "1/36"}}


@pytest.mark.parametrize("command", ["odds", "simulate"])
def test_recorded_dice_that_do_not_fit_some_branch_are_refused_by_name(command, tmp_path):
    data = script(FIRE)
    data["turns"].append({"side": "blue", "actions": [FIRE | {"unit": "b", "target": "a", "dice": {"fire": [1] * 12}}]})
    refused = cli(command, save(tmp_path, data))
    assert refused.exit_code == 2
    assert 'the recorded "fire" (12 dice)' in refused.stderr


def test_past_its_budget_odds_names_simulate():
    refused = cli("odds", SCENARIOS / "mill-at-kremmin.yaml")
    assert (refused.exit_code, "zalp simulate" in refused.stderr) == (2, True)


@pytest.mark.parametrize("seed", range(10))
def test_game_k_is_the_replay_with_seed_k(seed):
    rng = random.Random(seed)
    scenario = (
        zalp.loads(text_of(generators.stated(rng, 4, 6))) if seed else zalp.load(SCENARIOS / "redoubt-at-the-ford.yaml")
    )
    games = 60 if seed else 5
    run, replays = simulate(scenario, games), [zalp.replay(scenario, seed=k) for k in range(1, games + 1)]
    for index, muster in enumerate(scenario.musters):
        ends = [played.state[index] for played in replays]
        assert run.tally.counts["models", muster.id] == Counter(unit.models for unit in ends)
        assert run.tally.counts["status", muster.id] == Counter(scenario.rules.status(unit) for unit in ends)
    assert run.lapsed == sum(bool(step.refused) for played in replays for step in played.steps)


def test_simulation_agrees_with_odds_whatever_the_number_of_workers():
    one, three = (cli_json("simulate", FIREFIGHT, "-n", 5000, "--workers", workers) for workers in (1, 3))
    assert one == three
    for status, share in cli_json("odds", FIREFIGHT)["units"]["fusiliers"]["status"].items():
        assert abs(one["units"]["fusiliers"]["status"].get(status, 0) / 5000 - Fraction(share)) < 0.025  # 3.5 sigma


def test_the_seeds_offered_are_the_games_described():
    best = cli_json("simulate", FIREFIGHT, "-n", 300)["seeds"]["best_for"]["russia"]
    scenario = zalp.load(FIREFIGHT)

    def margin(seed):
        ours, theirs = zalp.replay(scenario, seed=seed).state
        return ours.models * ours.in_play - theirs.models * theirs.in_play

    assert best == max(range(1, 301), key=margin)


def test_the_typical_seed_is_the_one_nearest_the_average(tmp_path):
    """One die that hits on 3 or more, and one hit a model: the average is two thirds, so a loss is typical."""
    rules = {"numbers": {"fire_dice": 1, "short_range_hits": 1}}
    data = script(FIRE | {"dice": {"order": "pass", "morale": 12}}, a={"accuracy": 3}, rules=rules)
    first_loss = next(seed for seed in range(1, 50) if play(data, seed).state[1].models == 11)
    assert cli_json("simulate", save(tmp_path, data), "-n", 200)["seeds"]["typical"] == first_loss


def test_a_disputed_objective_is_nobodys():
    """Blue stands by it throughout. Red joins it when its order passes, 26 times in 36."""
    data = script(
        {"action": "move", "forward": 6},
        a={"size": 1, "at": [10, 2]},
        b={"size": 1, "at": [10, 12]},
        table={"size": [20, 20], "objectives": {"hill": {"at": [10, 10]}}},
    )
    held = shares(odds(zalp.loads(text_of(data))), ("objective", "hill"))
    assert held == {NOBODY: Fraction(26, 36), "blue": Fraction(10, 36)}


def test_wilsons_interval():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 100) == pytest.approx((0, 0.0370), abs=1e-4)


def test_compare_shows_what_a_house_rule_changes(tmp_path):
    volley = save(tmp_path, script(FIRE | {"action": "volley", "range": 15}, a=CLOSE, script="adaptive"))
    arguments = "simulate", volley, "-n", 200, "--compare", SCENARIOS / "overlays" / "short-volleys.yaml"
    data = cli_json(*arguments)
    assert (data["lapsed"], data["compare"]["lapsed"], data["compare"]["units"]["b"]["models"]) == (0, 200, {"12": 200})
    assert "0.0%, or 100.0% with short-volleys.yaml" in flat(cli(*arguments).stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="looks for the workers in /proc")
def test_ctrl_c_ends_a_simulation_cleanly():
    command = [sys.executable, "-m", "zalp", "simulate", FIREFIGHT, "-n", "100000000", "--workers", "2"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            for _ in range(600):
                if len(list(Path(f"/proc/{process.pid}/task").iterdir())) > 3:  # the pool's threads are up
                    break
                time.sleep(0.05)
            time.sleep(0.5)
            os.killpg(process.pid, signal.SIGINT)
            assert (process.communicate(timeout=30)[1].strip(), process.returncode) == ("Interrupted.", 130)
        finally:
            process.kill()


def test_find_prints_the_lowest_seed(tmp_path):
    data = script({"action": "rally", "expect": {"rally": "panic"}}, a={"markers": 1})
    lowest = next(seed for seed in range(1, 500) if not play(data, seed).findings)
    assert cli("find", save(tmp_path, data)).stdout == f"{lowest}\n"


def test_find_names_the_obstacle(tmp_path):
    data = script(
        {"action": "move", "expect": {"order": "pass"}},
        FIRE | {"unit": "c", "expect": {"order": "pass", "hits": 13}},
        others={"c": foot("red")},
    )
    failed = cli("find", save(tmp_path, data), "--tries", 50)
    assert (failed.exit_code, failed.stdout) == (1, "")
    assert "hits: expected 13" in failed.stderr
    assert "No seed can" in cli("find", save(tmp_path, script(shot(2, expect={"hits": 3})))).stderr


def test_games_played_afresh_are_those_played_from_memory(monkeypatch):
    """On a table, a simulation stops remembering situations once they prove not to repeat."""
    scenario, runs = zalp.load(SCENARIOS / "redoubt-at-the-ford.yaml"), []
    monkeypatch.setattr("zalp.analysis.simulate._BATCH_POINTS", 1)
    for trial in (0, 10**9):
        monkeypatch.setattr("zalp.analysis.simulate._TRIAL_RUNS", trial)
        run = simulate(scenario, 6)
        runs.append((run.tally.counts, run.orders, run.lapsed, run.losses, run.first_seed))
    assert runs[0] == runs[1]
