"""Reserves, marching off, several officers, and who wins."""

from fractions import Fraction

import pytest

import zalp
from helpers import cli_json, foot, pick, play, record_of, result, save, script, shot, text_of

TABLE = {"size": [40, 30], "objectives": {"knoll": {"at": [20, 15]}}}


def on_table(*actions, a=None, b=None, table=None, **more):
    a = {"at": [20, 4]} if a is None else a
    return script(*actions, a=a, b={"at": [20, 26], "facing": 180} | (b or {}), table=TABLE | (table or {}), **more)


def last(data):
    return play(data).steps[-1]


def codes(data):
    with pytest.raises(zalp.InputError) as caught:
        zalp.loads(text_of(data))
    return [each.code for each in caught.value.diagnostics]


def test_a_reserve_can_do_nothing_but_enter_and_cannot_be_shot_at():
    assert result(shot(), a={"reserve": True})["illegal"] == "turn.side"
    assert result(shot(), b={"reserve": True})["illegal"] == "fire.target"
    assert result({"action": "enter"})["illegal"] == "move.enter"
    assert (
        result({"action": "enter", "dice": {"order": "fail"}}, a={"reserve": True})["units"]["a"]["status"] == "reserve"
    )


def test_a_unit_that_has_left_does_not_come_back():
    data = script({"action": "leave"})
    data["turns"].append({"side": "red", "actions": [{"unit": "a", "action": "enter"}]})
    assert last(data).result["illegal"] == "turn.side"


@pytest.mark.parametrize(
    ("keys", "illegal"),
    [
        ({"at": [10, 6]}, False),
        ({"at": [10, 6.5]}, "move.enter"),
        ({"at": [10, 9], "formation": "column"}, False),
        ({"at": [10, 6], "edge": "north"}, "move.enter"),
        ({"at": [20, 26]}, "move.clear"),
    ],
)
def test_a_reserve_comes_on_within_one_move_of_its_edge(keys, illegal):
    assert last(on_table({"action": "enter"} | keys, a={"reserve": True})).result["illegal"] == illegal


@pytest.mark.parametrize(("edge", "facing"), [("north", 180), ("east", 270), ("south", 0), ("west", 90)])
def test_with_no_place_given_it_finds_a_clear_one_and_faces_inwards(edge, facing):
    data = on_table({"action": "enter", "edge": edge}, a={"reserve": True})
    unit = record_of(data)["units"]["a"]
    assert (unit["status"], unit["facing"], len(unit["positions"])) == ("steady", facing, 12)
    assert last(data).after[0].place.gap(last(data).after[1].place) > 100


@pytest.mark.parametrize("friend", [[20, 4], [20, 22], [6, 8]])
def test_with_no_edge_given_it_comes_on_behind_its_friends_wherever_they_have_got_to(friend):
    data = on_table({"action": "enter"}, a={"reserve": True}, b={"at": [20, 28]}, table={"size": [40, 40]})
    data["units"]["c"] = foot("red", at=friend)
    assert record_of(data)["units"]["a"]["facing"] == 0


@pytest.mark.parametrize(
    ("at", "keys", "terrain", "illegal"),
    [
        ([20, 6], {}, [], False),
        ([20, 6.5], {}, [], "move.leave"),
        ([20, 4], {"edge": "west"}, [], "move.leave"),
        ([20, 5], {}, [{"type": "water", "area": [[0, 0], [40, 0], [40, 1], [0, 1]]}], "move.clear"),
    ],
)
def test_a_unit_leaves_by_an_edge_that_it_can_reach(at, keys, terrain, illegal):
    found = last(on_table({"action": "leave"} | keys, a={"at": at}, table={"terrain": terrain})).result
    assert (found["illegal"], found["units"]["a"]["status"]) == (illegal, "steady" if illegal else "left")


def test_leaving_scores_only_by_the_edge_that_is_named():
    victory = [{"left": "a", "edge": "south", "points": 2}, {"left": "each-unit", "edge": "north"}]
    assert play(on_table({"action": "leave"}, victory=victory)).ending.score == {"red": 2, "blue": 0}


@pytest.mark.parametrize(("hits", "winner"), [(4, "draw"), (6, "red")])
def test_losses_of_exactly_the_share_are_not_under_it(hits, winner):
    assert record_of(script(shot(hits), victory=[{"losses_under": "25%"}]))["winner"] == winner


def test_the_routed_are_lost_and_a_reserve_is_not():
    data = script(shot(2, dice={"morale": 2}), b={"markers": 1}, victory=[{"losses_under": 50}])
    assert play(data | {"units": data["units"] | {"c": foot("blue", reserve=True, size=13)}}).ending.winner == "draw"
    assert play(data | {"units": data["units"] | {"c": foot("blue", reserve=True)}}).ending.winner == "red"


@pytest.mark.parametrize(("when", "score"), [("end", (0, 2)), ("each-round", (4, 2)), ("most-rounds", (2, 0))])
def test_an_objective_scores_by_whole_rounds(when, score):
    holders = [("red", "blue"), ("blue", "red"), ("red", None), ("red", None), ("blue", None), ("red", "blue")]
    turns = [{"side": side} | ({"holds": {"mill": holder}} if holder else {}) for side, holder in holders]
    data = script(victory=[{"hold": "mill", "when": when, "points": 2}]) | {"turns": turns}
    assert tuple(play(data).ending.score.values()) == score


def test_odds_and_simulation_give_each_sides_chance(tmp_path):
    march = {"unit": "a", "action": "move", "to": [20, 12]}
    data = on_table(
        a={"at": [20, 6]}, victory=[{"hold": "knoll", "when": "each-round"}, {"losses_under": 9, "side": "blue"}]
    )
    data["turns"] = [{"side": "red", "actions": [march]}, {"side": "blue"}] * 2
    passes = Fraction(26, 36)
    shares = {"red": passes, "draw": (1 - passes) * passes, "blue": (1 - passes) ** 2}
    assert zalp.odds(zalp.loads(text_of(data))).shares("winner") == shares
    winners = cli_json("simulate", save(tmp_path, data), "-n", 40)["winners"]
    played = [play(data, seed).ending.winner for seed in range(1, 41)]
    assert winners == {side: played.count(side) for side in shares}


def test_men_who_fled_are_not_counted_as_left():
    data = script(shot(2, dice={"order": "pass", "morale": 2}), b={"markers": 1})
    odds = zalp.odds(zalp.loads(text_of(data)))
    assert (odds.shares("models", "b"), odds.shares("remaining", "b")) == ({11: 1}, {0: 1})
    assert "11 models" not in zalp.render(odds)


def test_the_agreed_result_counts_over_the_score():
    record = record_of(script(shot(6), victory=[{"losses_under": 10}], result={"winner": "Ничья"}))
    assert pick(record, "winner", "score") == ("draw", {"red": 1, "blue": 0})


def test_a_game_that_stops_short_has_no_winner():
    assert "winner" not in record_of(
        script({"action": "fire", "target": "b", "range": 5}, victory=[{"losses_under": 10}])
    )


@pytest.mark.parametrize(
    ("expect", "wrong"),
    [
        ({"winner": "red", "score": {"red": {"at_least": 1}}, "units": {"b": {"models": {"at_most": 9}}}}, []),
        ({"winner": "blue"}, ["winner"]),
        ({"score": {"blue": {"at_least": 1}}}, ["score.blue"]),
        ({"units": {"b": {"models": {"at_least": 2, "at_most": 8}}}}, ["units.b.models"]),
    ],
)
def test_the_end_of_a_game_can_be_expected(expect, wrong):
    data = script(shot(6, expect={"hits": {"at_least": 6}}), victory=[{"losses_under": 10}], expect=expect)
    assert [each["key"] for each in record_of(data)["findings"]] == wrong


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"victory": [{"points": 1}]}, "no-way-to-score"),
        ({"victory": [{"hold": "mill"}]}, "who-holds"),
        ({"victory": [{"left": "a", "when": "end"}]}, "only-with"),
        ({"victory": [{"left": "z"}]}, "unknown-unit"),
        ({"victory": [{"losses_under": 0.33}]}, "least"),
        ({"result": {"winner": "green"}}, "unknown-side"),
        ({"expect": {"winner": "red"}}, "no-victory"),
    ],
)
def test_a_faulty_way_to_win_is_an_error(keys, code):
    assert codes(script(**keys)) == [code]


def rally_total(*before, near=(), **options):
    others = {key: foot("red", officer=name) for key, name in (("c", "Ozerov"), ("d", "Lanskoy"))}
    a = {"markers": 1, "near": list(near)} | options
    return result(*before, {"action": "rally", "dice": {"rally": 7}}, a=a, others=others)["total"]


def test_each_officer_helps_those_near_him_and_two_help_no_more_than_one():
    assert [rally_total(near=near) for near in ("", "c", "d", "cd")] == [6, 7, 7, 7]
    assert rally_total(near_officer=True) == rally_total(near="c", officer=True) == 7


def test_an_officers_help_ends_with_him():
    lost = {"unit": "c", "action": "adjust", "set": {"officer": False}}
    assert (rally_total(lost, near="c"), rally_total(lost, near="cd")) == (6, 7)


def test_each_officer_keeps_his_own_name_and_odds():
    data = script(shot(2, dice={"officer": 2, "morale": 12, "order": "pass"}), b={"officer": "Ozerov"})
    data["units"]["c"] = foot("blue", officer="Lanskoy")
    told = zalp.render(play(data)).partition("Turn 1")[2]
    assert ("Ozerov" in told, "Lanskoy" in told) == (True, False)
    odds = zalp.odds(zalp.loads(text_of(data)))
    assert (odds.shares("officer", "b"), odds.shares("officer", "c")) == ({"falls": 1}, {"survives": 1})
