"""Overlapping terrain, terrain for some troops only, and bases of several sizes. `a` has its centre on (30, 9.5)."""

import random
from itertools import combinations

import pytest
from test_table import FIRE, box, line, positions, ruled, table, wall

import generators
import zalp
from helpers import cli, foot, play, save
from zalp.rules.events import Moved

WOOD, WATER, STREAM = box("wood", 10, 11, 50, 15), box("water", 10, 13, 50, 14), wall(10, 50, 11, "stream")
FAR = line(30, 40)


def march(*terrain, rules=None, forward=4, **a):
    """What the move costs, or the rule that it breaks."""
    data = table({"action": "move", "forward": forward}, terrain=terrain, a={"speed": 20} | a, b=FAR)
    step = play(data | {"rules": {"terrain": rules or {}}}).steps[0]
    return step.result["illegal"] or step.events_of(Moved)[0].cost


@pytest.mark.parametrize(
    ("terrain", "cost"),
    [
        ([WOOD], 6.5),
        ([WOOD, box("road", 29, 0, 31, 30)], 4),
        ([box("road", 29, 0, 31, 30), WOOD], 6.5),
        ([WOOD, box("road", 29, 0, 31, 12)], 5.5),
        ([WOOD, box("road", 29, 0, 31, 30), box("marsh", 20, 13, 40, 20)], 4.5),
        ([box("hill", 5, 5, 55, 30), WOOD], 6.5),
        ([STREAM], 5),
        ([STREAM, box("bridge", 29, 10, 31, 12)], 4),
        ([STREAM, box("bridge", 39, 10, 41, 12)], 5),
        ([STREAM, box("hill", 5, 5, 55, 30)], 5),
        ([WATER], "move.clear"),
        ([WATER, box("bridge", 27, 12, 33, 15)], 4),
        ([WATER, box("bridge", 27.01, 12, 33, 15)], "move.clear"),
        ([box("bridge", 27, 12, 33, 15), WATER], "move.clear"),
        ([WATER, box("marsh", 20, 13, 40, 14)], 4.5),
    ],
)
def test_the_later_area_decides(terrain, cost):
    assert march(*terrain) == cost


def test_a_bridge_may_end_flush_with_a_slanted_bank():
    river = {"type": "water", "area": [[10, 12], [49, 13], [49, 16], [10, 15]]}
    bridge = {"type": "bridge", "area": [[25, 12.39], [35, 12.65], [35, 15.64], [25, 15.38]]}
    assert march(river, bridge, forward=9) == 9


@pytest.mark.parametrize(
    ("whom", "applies"),
    [
        (["infantry"], True),
        (["line-infantry"], True),
        (["square", "close"], True),
        ("сомкнутый строй", True),
        (["artillery", "open", "grenadiers"], False),
        (["пехота"], True),
        ([], False),
        ("yes", True),
    ],
)
def test_terrain_for_some_troops(whom, applies):
    assert march(WOOD, rules={"wood": {"rough": whom}}) == (6.5 if applies else 4)
    assert march(WOOD, rules={"wood": {"impassable": whom}}) == ("move.clear" if applies else 6.5)
    assert march(wall(10, 50, 12), rules={"wall": {"rough": whom}}) == (5 if applies else 4)
    assert march(wall(10, 50, 12), rules={"wall": {"impassable": whom}}) == ("move.clear" if applies else 4)


@pytest.mark.parametrize(("whom", "stopped"), [("infantry", True), ("cavalry", False)])
def test_charges_retreats_and_the_set_up_obey_it(whom, stopped):
    rules = {"terrain": {"wall": {"impassable": [whom]}, "wood": {"impassable": [whom]}}}
    attack = {"action": "attack", "target": "b", "dice": {"order": "fail"}}
    charge = ruled(attack, b=line(30, 15), terrain=[wall(10, 50, 12)], rules=rules)
    assert charge["illegal"] == (stopped and "move.clear")
    shot = FIRE | {"dice": {"fire": {"hits": 2}, "morale": 6}}
    fled = ruled(shot | {"remove": [1]}, b=line(30, 21, markers=1), terrain=[wall(10, 50, 24)], rules=rules)
    assert fled["units"]["b"]["retreated"] == (1.5 if stopped else 3)
    in_wood = table(terrain=[box("wood", 20, 5, 40, 15)], rules=rules)
    if stopped:
        with pytest.raises(zalp.InputError, match="impassable"):
            play(in_wood)
    else:
        assert play(in_wood).status == "complete"


def test_a_unit_cannot_take_a_formation_that_the_ground_forbids():
    options = {"terrain": [box("wood", 5, 1, 55, 18)], "rules": {"terrain": {"wood": {"impassable": ["square"]}}}}
    tried = [ruled({"action": "reform", "formation": each}, **options)["illegal"] for each in ("square", "column")]
    assert tried == ["move.clear", False]


def test_an_unknown_kind_of_troops_is_shown_where_it_is(tmp_path):
    text = "terrain:\n  wall: {impassable: [cavalry, artilery]}\n"
    said = cli("rules", "--rules", save(tmp_path, text, "club.yaml")).output
    assert 'club.yaml:2:32: "artilery" is not known' in said
    assert "artillery" in said


def test_the_reference_lists_the_troops(tmp_path):
    rules = save(tmp_path, "terrain: {wall: {impassable: [artillery, square]}}", "club.yaml")
    assert "артиллерия, каре" in cli("rules", "terrain", "--rules", rules, "--lang", "ru").output


def test_a_unit_is_laid_out_and_measured_by_its_own_base():
    rules = {"types": {"line-infantry": {"base": 3}}}
    a, b = {"size": 4, "base": 2, "at": [30, 9]}, foot("blue", size=1, at=[29, 21])
    assert positions(a=a, b=b, rules=rules) == [[29, 10], [31, 10], [29, 8], [31, 8]]
    assert ruled(FIRE, a=a, b=b, rules=rules)["range"] == 11 - 1 - 1.5
    attack = {"action": "attack", "target": "b", "dice": {"fight": {"hits": 2}, "fight.b": {"hits": 0}}}
    assert positions(attack, a=a | {"speed": 9}, b=b, rules=rules)[0] == [29, 18.5]


@pytest.mark.parametrize(("base", "illegal", "cover"), [(1, False, "light"), (3, "fire.sight", "hard")])
def test_a_wide_base_blocks_more_and_reaches_further(base, illegal, cover):
    a, b = {"size": 1, "at": [30, 10]}, foot("blue", size=1, at=[30, 21])
    assert ruled(FIRE, a=a, b=b, others={"c": foot("red", size=1, at=[31, 15], base=base)})["illegal"] == illegal
    assert ruled(FIRE, a=a, b=b | {"base": base}, terrain=[wall(20, 40, 19)])["cover"] == cover


@pytest.mark.parametrize(
    ("at", "base", "said"), [([30, 12], 4, "overlaps"), ([1, 20], 3, "table"), ([9, 30], 25, "most is 4")]
)
def test_the_set_up_is_checked_by_each_base(at, base, said):
    assert play(table(b=foot("blue", size=1, at=at))).status == "complete"
    with pytest.raises(zalp.InputError, match=said):
        play(table(b=foot("blue", size=1, at=at, base=base)))


@pytest.mark.parametrize("seed", range(15))
def test_bases_of_mixed_sizes_never_overlap_or_leave_the_table(seed):
    rng, played = random.Random(seed), None
    while played is None:
        data = generators.on_table(rng, 8)
        for unit in data["units"].values():
            unit["base"] = rng.choice([0.5, 0.75, 1, 1.5])
        try:
            played = play(data)
        except zalp.InputError:
            continue
    for step in played.steps:
        standing = [
            (own["base"], unit.place)
            for own, unit in zip(data["units"].values(), step.after, strict=True)
            if unit.in_play
        ]
        assert all(
            place.base == 100 * base and played.scenario.table.holds(place.box, place.base) for base, place in standing
        )
        assert all(one.gap(other) >= 0 for (_, one), (_, other) in combinations(standing, 2))
