"""How the commander plays. Red has one, and blue stands still unless a test says otherwise."""

import pytest

from helpers import foot, play
from mirrored import SIDES, against_plain_plan, mirrored

SURE = {"discipline": 9}
IDLE = {"side": "blue", "type": "skirmishers", "range": 1, "at": [45, 45]}


def game(units, terrain=(), objectives=None, rounds=8, **top):
    places = {key: {"at": at} for key, at in (objectives or {}).items()}
    table = {"size": [48, 48], "terrain": list(terrain), "objectives": places}
    return {"sides": {"red": {"commander": "auto"}}, "rounds": rounds, "table": table, "units": units} | top


def area(kind, left, low, right, high):
    return {"type": kind, "area": [[left, low], [right, low], [right, high], [left, high]]}


def orders(data, unit="a"):
    return [step.scripted.keys for step in play(data).steps if step.order.unit == unit]


def first(data, *keys):
    return tuple(orders(data)[0].get(key) for key in ("action", *keys))


def line(**more):
    return foot("red", **{"formation": "close", "at": [24, 10]} | more)


def enemy(kind="line-infantry", **more):
    return {"side": "blue", "type": kind, "facing": 180} | more


def test_it_forms_up_out_of_range_and_then_volleys():
    given = orders(game({"a": foot("red", at=[24, 5], **SURE), "b": enemy(at=[24, 40])}))
    actions = [each["action"] for each in given]
    assert actions.index("reform") < actions.index("volley")
    assert given[actions.index("reform")]["formation"] == "close"
    assert "fire" not in actions


def test_it_turns_to_an_enemy_behind_it():
    data = game({"a": line(at=[24, 24], **SURE), "b": enemy(at=[24, 12], facing=0)})
    assert [each["action"] for each in orders(data)[:2]] == ["move", "volley"]


def test_it_rallies_when_shaken_but_not_for_the_permanent_marker():
    assert first(game({"a": line(markers=1), "b": enemy(at=[24, 28])})) == ("rally",)
    assert first(game({"a": line(models=6), "b": enemy(at=[24, 22])})) == ("volley",)
    assert first(game({"a": line(markers=2), "b": enemy(at=[24, 22])}, rounds=1)) == ("rally",)


def test_it_prefers_a_target_in_the_open_to_one_behind_a_wall():
    units = {"a": foot("red", at=[24, 10]), "walled": enemy(at=[17, 22]), "open": enemy(at=[31, 22])}
    wall = {"type": "wall", "line": [[10, 20.2], [23, 20.2]]}
    assert first(game(units, [wall], rounds=1), "target") == ("fire", "open")


def test_it_lines_a_wall_on_its_way():
    wall = {"type": "wall", "line": [[16, 15], [32, 15]]}
    turns = [{"side": "red"}, {"side": "blue", "actions": [{"unit": "b", "action": "fire", "target": "a"}]}]
    played = play(game({"a": line(**SURE), "b": enemy(at=[24, 32], **SURE)}, [wall], turns=turns))
    assert played.steps[1].result["cover"] == "hard"


@pytest.mark.parametrize("formation", ["open", "close"])
def test_it_forms_square_against_horse_on_its_flank_and_leaves_it_afterwards(formation):
    horse = enemy("heavy-cavalry", at=[33, 10], facing=270, formation="close")
    units = {"a": line(formation=formation), "b": horse}
    assert first(game(units), "formation") == ("reform", "square")
    assert first(game({"a": line(formation="square"), "b": enemy(at=[24, 40])}), "formation") == ("reform", "close")


def test_horse_charges_guns_and_loose_foot_but_not_a_square():
    def against(**target):
        horse = {"side": "red", "type": "heavy-cavalry", "at": [24, 10], **SURE}
        return [each["action"] for each in orders(game({"a": horse, "b": enemy(**target, at=[24, 20])}, rounds=1))]

    assert against(type="light-artillery") == against() == ["attack"]
    assert "attack" not in against(type="grenadiers", formation="square")


RIVER = area("water", 0, 22, 48, 26)
SLANT = [
    {"type": "water", "area": [[0, 14], [48, 30], [48, 34], [0, 18]]},
    {"type": "bridge", "area": [[26, 21], [30, 22.3], [27.6, 29.3], [23.6, 28]]},
]
BAY = {"type": "water", "area": [[2, 8], [4, 8], [4, 18], [22, 18], [22, 8], [24, 8], [24, 22], [2, 22]]}


@pytest.mark.parametrize(
    ("terrain", "unit"),
    [
        ([area("water", 0, 18, 24, 28)], {}),
        ([BAY], {"at": [12, 12]}),
        ([RIVER, area("bridge", 28, 21, 31, 27)], {"formation": "open"}),
        ([RIVER, area("bridge", 28, 21, 31, 27)], {"type": "heavy-cavalry"}),
        ([RIVER, area("bridge", 3, 21, 12, 27)], {}),
        (SLANT, {}),
    ],
)
def test_it_finds_its_way_round_water(terrain, unit):
    units = {"a": line(**{"at": [12, 6], "goal": {"hold": "farm"}} | SURE | unit), "b": IDLE}
    assert play(game(units, terrain, {"farm": [12, 40]}, rounds=12)).objectives() == {"farm": ["red"]}


def test_it_goes_round_a_building_unless_that_is_its_goal():
    def centres(goal):
        units = {"a": line(at=[12, 6], **SURE), "b": IDLE}
        played = play(game(units, [area("building", 8, 18, 18, 26)], {"farm": goal}))
        assert played.objectives() == {"farm": ["red"]}
        return [step.after[0].place.centre for step in played.steps]

    assert not any(800 < x < 1800 and 1800 < y < 2600 for x, y in centres([12, 40]))
    assert any(800 < x < 1800 and 1800 < y < 2600 for x, y in centres([13, 23]))


@pytest.mark.parametrize("prize", ["west", "east"])
def test_it_takes_the_objective_that_scores(prize):
    units, places = {"a": line(**SURE), "b": IDLE}, {"west": [6, 24], "east": [42, 24]}
    played = play(game(units, (), places, victory=[{"hold": prize, "when": "each-round"}]))
    assert played.objectives()[prize] == ["red"]
    assert played.ending.score["red"] >= 4  # It is three moves away, and a change of formation.


def test_it_marches_off_when_that_scores_and_by_the_edge_that_does():
    units = {"a": line(**SURE), "b": IDLE}
    played = play(game(units, victory=[{"left": "each-unit", "edge": "west", "side": "red", "points": 2}]))
    assert played.ending.score == {"red": 2, "blue": 0}
    assert "leave" not in [
        each["action"] for each in orders(game(units, victory=[{"left": "each-unit", "side": "blue"}]))
    ]


def test_goals_steer_a_unit():
    units = {"a": foot("red", at=[24, 10]), "near": enemy(at=[16, 20]), "far": enemy(at=[33, 27])}
    assert first(game(units, rounds=1), "target") == ("fire", "near")
    units["a"] |= {"goal": {"attack": "far"}}
    assert first(game(units, rounds=1), "target") == ("fire", "far")
    last = orders(game({"a": line(goal={"leave": "north"}, **SURE), "b": IDLE}, [area("water", 18, 42, 30, 48)]))[-1]
    assert (last["action"], last["edge"]) == ("leave", "north")


def test_reserves_come_on():
    units = {"a": foot("red", reserve=True, **SURE), "friend": line(), "b": enemy(at=[24, 40])}
    assert first(game(units)) == ("enter",)


def test_special_rules_change_its_play():
    units = {"a": line(), "b": enemy(at=[24, 17.5])}

    def under(**special):
        return first(game(units, rounds=1, rules={"special": {"club": special}}))

    assert first(game(units, rounds=1)) == ("volley",)
    assert under(forbid=["volley"]) == ("fire",)
    assert under(when={"action": "fire"}, add={"hit": 2}) == ("fire",)
    assert under(when={"action": "attack"}, add={"fight_hit": 4}) == ("attack",)


def test_it_shoots_from_as_far_as_a_trait_lets_it():
    rules = {"traits": {"rifles": {"set": {"range": 30}}}}
    assert first(game({"a": line(traits=["rifles"]), "b": enemy(at=[24, 38])}, rounds=1, rules=rules)) == ("volley",)


def test_a_target_evades_if_it_may_and_a_winner_follows_up():
    horse = {"side": "red", "type": "heavy-cavalry", "at": [24, 10], "fighting": 2, **SURE}
    units = {"a": horse, "b": enemy("light-artillery", at=[24, 16]), "c": enemy("skirmishers", at=[32, 18])}
    assert first(game(units, rules={"special": {"wary": {"allow": ["evade"]}}}), "reaction") == ("attack", "evade")
    given = orders(game(units, rounds=1, rules={"special": {"rash": {"allow": ["follow-up"]}}}))
    assert [each["action"] for each in given] == ["attack", "attack"]


def test_it_beats_the_plain_plan():
    games = [against_plain_plan(mirrored(seed), "red", SIDES[seed % 2]) for seed in range(500, 512)]
    assert sum(play(each).ending.winner == "red" for each in games) >= 8
