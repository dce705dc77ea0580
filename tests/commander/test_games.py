"""Commanded games as files, records and simulations."""

import json
from collections import Counter
from math import cos, sin

import pytest
import yaml

import zalp
from helpers import SCENARIOS, cli, cli_json, flat, foot, play, record_of, save, text_of
from mirrored import mirrored
from zalp.analysis.contest import chief_change
from zalp.commander import board
from zalp.play.dice import Seeded
from zalp.play.replay import Replay

CLUB = {
    "traits": {"wary": {"allow": ["evade", "counter-charge", "follow-up"]}},
    "special": {
        "first-fire": {"when": {"action": ["fire", "volley"]}, "once": True, "add": {"hit": 1}},
        "enfilade": {"when": {"aspect": "flank"}, "add": {"hit": 1}},
        "canister": {"when": {"unit": {"arm": "artillery"}, "range": {"at_most": 8}}, "add": {"dice": 4}},
        "no-steady-fire": {"when": {"unit": {"arm": "cavalry"}}, "forbid": ["fire"]},
        "dawn": {"when": {"round": 1}, "forbid": ["reform"]},
        "shaken-ranks": {"after": "marker", "when": {"unit": {"formation": "close"}}, "set": {"formation": "open"}},
        "blunder": {"after": "order-2", "roll": {"1-2": {"add": {"markers": 1}}, "3-6": {}}},
    },
}


def duel(**top):
    units = {
        "a": foot("red", at=[18, 6], formation="close"),
        "b": foot("blue", at=[18, 30], facing=180, formation="close"),
    }
    sides = {"red": {"commander": "auto"}, "blue": {"commander": "auto"}}
    return {"rounds": 5, "sides": sides, "table": {"size": [36, 36]}, "units": units} | top


def club_game(seed):
    data = mirrored(seed, units=3, rounds=6) | {"script": "strict"}
    if seed % 2:
        data["rules"] = CLUB
        data["units"]["red-0"]["traits"] = data["units"]["blue-1"]["traits"] = ["wary"]
    return data


@pytest.mark.parametrize("seed", range(8))
def test_every_order_is_legal_and_the_record_needs_no_commander(seed, tmp_path, monkeypatch):
    played = play(club_game(seed))
    assert (played.status, played.findings) == ("complete", [])
    assert len(played.steps) > 12
    assert not any(step.refused for step in played.steps)
    record = save(tmp_path, zalp.render(played, "json"), "game.json")
    monkeypatch.delattr("zalp.commander.orders.give_orders")
    assert zalp.verify(record).verdict == "consistent"


@pytest.mark.parametrize("seed", [2, 3])
def test_the_written_orders_play_the_same_game(seed, tmp_path):
    path, written = save(tmp_path, club_game(seed)), tmp_path / "orders.yaml"
    assert cli("run", path, "--orders", "--seed", "x", "-o", written).exit_code == 0
    assert "commander" not in written.read_text("utf-8")
    assert cli_json("run", written) == cli_json("run", path, "--seed", "x")
    assert cli("run", path, "--orders", "-o", written).exit_code == 2
    assert cli("run", path, "--orders", "--format", "html").exit_code == 2


def test_a_game_doesnt_depend_on_those_played_before():
    board._prospects_for.cache_clear()
    fresh = record_of(club_game(0))
    board._prospects_for.cache_clear()
    play(club_game(2))
    play(club_game(0), seed=9)
    assert record_of(club_game(0)) == fresh


def test_an_order_doesnt_depend_on_dice_still_to_be_rolled():
    class Switched(Seeded):
        """Other dice, once so many have been rolled."""

        def roll(self, turn, ask):
            self.seed = self.seed if len(game.steps) < cut else "other"
            return super().roll(turn, ask)

    scenario = zalp.loads(text_of(club_game(4)))
    usual = [step.order for step in Replay(scenario, Seeded("1")).finish().steps]
    for cut in (0, 7, 15):
        game = Replay(scenario, Switched("1"))
        changed = [step.order for step in game.finish().steps]
        assert changed[: cut + 1] == usual[: cut + 1]
        assert changed != usual


def test_rounds_go_on_from_the_written_turns():
    def sides(**top):
        return "".join(turn.side[0] for turn in play(duel(rounds=3, **top)).turns)

    assert sides() == "rbrbrb"
    assert sides(first="blue") == "brbrbr"
    assert sides(turns=[{"side": "blue"}, {"side": "blue"}, {"side": "red"}, {"side": "blue"}]) == "bbrbrbr"
    assert sides(turns=[{"side": "red"}, {"side": "blue"}] * 4) == "rb" * 4
    assert sides(sides={}) == "rbrbrb"


def test_a_unit_with_a_written_order_gets_no_other():
    data = duel(turns=[{"side": "red", "actions": [{"unit": "a", "action": "fire", "target": "b"}]}], script="adaptive")
    data["units"]["c"] = foot("red", at=[6, 6])
    (_, steps), *_ = play(data).by_turn()
    assert [(step.order.unit, bool(step.refused)) for step in steps] == [("a", True), ("c", False)]


def test_a_goal_may_be_in_an_army_file(tmp_path):
    save(
        tmp_path, {"units": {"a": {"type": "light-cavalry", "discipline": 9, "goal": {"leave": "south"}}}}, "army.yaml"
    )
    data = duel()
    data["sides"]["red"]["army"], data["units"]["a"] = "army.yaml", {"at": [18, 6]}
    assert cli("check", tmp_path / "army.yaml").exit_code == 0
    assert cli_json("run", save(tmp_path, data))["units"]["a"]["status"] == "left"


def with_goal(**goal):
    data = duel()
    data["units"]["a"]["goal"] = goal
    return data


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (
            {key: value for key, value in duel(units={"a": foot("red"), "b": foot("blue")}).items() if key != "table"},
            "commander-table",
        ),
        ({key: value for key, value in duel().items() if key != "rounds"}, "commander-rounds"),
        (duel(script="notes"), "commander-notes"),
        (duel(first="green"), "unknown-side"),
        (duel(first="blue", turns=[{"side": "red"}]), "first-written"),
        (duel(turns=[{"side": "red", "id": "3"}]), "turn-id"),
        (duel(sides={"gren": {"commander": "auto"}}), "unknown-side"),
        (with_goal(hold="mill"), "unknown-objective"),
        (with_goal(attack="a"), "goal-friend"),
        (with_goal(attack="c"), "unknown-unit"),
        (with_goal(attack="b", leave="north"), "either"),
        (mirrored(1, units=30, rounds=100), "rounds-limit"),
    ],
)
def test_what_a_commander_cant_play_is_refused_with_its_place(data, code):
    with pytest.raises(zalp.InputError) as refused:
        zalp.loads(text_of(data))
    assert {(each.code, bool(each.line)) for each in refused.value.diagnostics} == {(code, True)}


def test_exact_odds_send_a_commanded_game_to_simulate(tmp_path):
    refused = cli("odds", save(tmp_path, duel()))
    assert (refused.exit_code, "zalp simulate" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("lost", "places", "winner"),
    [((2, 1), {}, "draw"), ((3, 1), {}, "blue"), ((1, 1), {}, "red"), ((5, 0), {"mill": {"at": [18, 6]}}, "red")],
)
def test_without_conditions_objectives_decide_and_then_the_share_of_losses(lost, places, winner):
    data = duel(table={"size": [36, 36], "objectives": places})
    del data["rounds"], data["sides"]
    data["units"]["b"]["size"] = 6
    data["turns"] = [
        {"side": side, "actions": [{"unit": unit, "action": "adjust", "set": {"models": size - count}}]}
        for side, unit, size, count in zip(("red", "blue"), "ab", (12, 6), lost, strict=True)
    ]
    run = zalp.simulate(zalp.loads(text_of(data)), 2)
    assert run.shares("winner") == {winner: 1}
    assert "no victory conditions" in flat(zalp.render(run))


def test_a_simulation_is_the_games_that_run_gives_with_each_side_first(tmp_path):
    data = cli_json("simulate", save(tmp_path, duel(first="blue")), "-n", 12, "--workers", 2)
    for side in ("red", "blue"):
        winners = Counter(play(duel(first=side), seed).ending.winner for seed in range(1, 13))
        assert data["winners_by_first"][side] == {"red": 0, "blue": 0, "draw": 0} | winners
    assert data["winners"] == data["winners_by_first"]["blue"]
    assert data["lapsed"] == 0


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_starter_is_short_and_is_fought_out(lang):
    text = cli("new", "battle", "--lang", lang).stdout
    assert len(text.splitlines()) <= 32
    assert "turns" not in yaml.safe_load(text)
    assert any(step.result.get("casualties") for step in zalp.replay(zalp.loads(text)).steps)


def firefight(*sides):
    shots = {"red": ("a", "b"), "blue": ("b", "a")}
    turns = [
        {"side": side, "actions": [{"unit": shots[side][0], "action": "fire", "target": shots[side][1], "range": 9}]}
        for side in sides
    ]
    return {"script": "adaptive", "units": {"a": foot("red"), "b": foot("blue")}, "turns": turns}


@pytest.mark.parametrize(
    ("turns", "side", "said"),
    [
        (["red", "blue"] * 3, "blue", "club.yaml helps Blue, which wins"),
        (["red", "blue"] * 3, "red", "club.yaml helps Red, which wins"),
        (["red", "blue"] * 3, "nobody", "can't tell whether club.yaml helps either side"),
        (["red"], "red", "club.yaml hurts Blue, whose average loss"),
        (["red"], "blue", "can't tell whether club.yaml helps either side"),
    ],
)
def test_a_comparison_opens_by_saying_whom_it_helps(turns, side, said, tmp_path):
    overlay = save(tmp_path, {"special": {"aim": {"when": {"unit": {"side": side}}, "add": {"hit": 2}}}}, "club.yaml")
    arguments = "simulate", save(tmp_path, firefight(*turns)), "-n", 300, "--compare", overlay
    text = cli(*arguments).stdout
    assert said in flat(text.split("\n\n")[1])
    assert (flat(text).count("on average, or"), text.count("Typical")) == (2, 2)
    assert ("Who wins" in text) == ("blue" in turns)
    assert "club.yaml" in cli(*arguments, "--lang", "ru").stdout.split("\n\n")[1]


def test_the_interval_of_a_change_in_wins_is_newcombes():
    class Wins:
        has_winners, sides = True, ("red",)

        def __init__(self, count):
            self.winners = lambda: {"red": count, "draw": 100 - count}

    # Wilson gives 40.38% to 59.62% for 50 in 100, and 60.42% to 78.11% for 70.
    change = chief_change(Wins(50), Wins(70))
    assert (change.low, change.high) == pytest.approx((0.2 - 0.13577, 0.2 + 0.12582), abs=2e-4)


def test_a_simulation_leads_with_wins_then_losses_then_units_by_side():
    run = zalp.simulate(zalp.load(SCENARIOS / "bridge-at-sorau.yaml"), 1)
    headings = [line[3:] for line in zalp.render(run, "md").splitlines() if line.startswith("## ")]
    assert headings[:4] == ["Who wins", "Losses", "Russia", "Prussia"]
    assert sum(json.loads(zalp.render(run, "json"))["winners"].values()) == 1


def odd(unit=None, terrain=(), **top):
    data = duel(script="strict", **top)
    data["table"] = data["table"] | {"terrain": list(terrain), "objectives": {"mill": {"at": [18, 18]}}}
    data["units"]["a"] |= unit or {}
    return data


MOAT = {"type": "water", "area": [[0, 8], [36, 8], [36, 28], [0, 28]]}
POND = [[round(18 + 6 * cos(n / 50), 2), round(18 + 4 * sin(n / 50), 2)] for n in range(314)]


@pytest.mark.parametrize(
    "data",
    [
        odd({"speed": 0, "points": 0, "range": "none"}),
        odd({"size": 1}),
        odd({"size": 60, "base": 0.5}),
        odd({"models": 0}),
        odd({"side": "blue"}, sides={"blue": {"commander": "auto"}}),
        odd({"goal": {"leave": "north"}}, [MOAT]),
        odd({"formation": "column", "at": [18, 4]}, [MOAT]),
        odd(terrain=[{"type": "water", "area": POND}]),
        odd(rules={"measure": {"per_inch": 0.5}}),
        odd(rules={"special": {"frozen": {"forbid": ["move", "attack", "reform", "fire", "volley", "skirmish"]}}}),
        odd(rules={"special": {"rain": {"when": {"given": "rain"}, "add": {"order": -1}}}}, given=["rain"]),
        odd(
            units=duel()["units"] | {"c": foot("green", at=[6, 18], facing=90)},
            sides={side: {"commander": "auto"} for side in ("red", "blue", "green")},
        ),
    ],
)
def test_odd_armies_tables_and_rules_are_played_to_the_end(data):
    played = play(data)
    assert (played.status, played.findings, len(played.turns) % 5) == ("complete", [], 0)
    assert played.ending


def test_a_report_says_whose_orders_the_commander_gave():
    played = zalp.replay(zalp.load(SCENARIOS / "bridge-at-sorau.yaml"))
    assert "Zalp gave the orders for Russia and Prussia." in flat(zalp.render(played, story=True))
