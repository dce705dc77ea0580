"""What special rules ask of the field. `b` has its ranks on y = 20 and 21, from x = 27.5 to 32.5, and faces down."""

import copy

import pytest
from test_table import box, line, table, wall
from test_table_properties import TRANSFORMS, battle, transformed

from helpers import foot, play
from zalp.field import field_for
from zalp.rules.measures import NOWHERE, Place, point, span
from zalp.rules.orders import Targeting
from zalp.rules.units import Unit, take_sides
from zalp.rules.vocabulary import Over


def field_of(data):
    scenario = play(data | {"turns": []}).scenario
    units = [Unit(muster) for muster in scenario.musters]
    take_sides(units)
    return field_for(scenario.table, scenario.rules), *units


def set_up(b=None, **options):
    return field_of(table(b=line(30, 20) | (b or {}), **options))


@pytest.mark.parametrize(
    ("points", "aspect"),
    [
        ([(30, 10)], "front"),
        ([(37.5, 15)], "front"),  # on the arc's edge
        ([(37.51, 15)], "flank"),
        ([(20, 20.5)], "flank"),
        ([(37.5, 26)], "rear"),
        ([(37.51, 26)], "flank"),
        ([(30, 10), (40, 20)], "front"),
        ([(30, 30), (40, 20)], "flank"),
        ([(30, 10), (40, 20), (41, 20)], "flank"),
        ([(30, 30), (31, 30), (40, 20)], "rear"),
    ],
)
def test_aspect(points, aspect):
    field, _, b = set_up()
    assert field.aspect(Place(tuple(map(point, points))), b.place, b.formation) == aspect


def test_a_square_has_only_a_front():
    field, _, b = set_up(b={"formation": "square"})
    assert field.aspect(Place(((3000, 3000),)), b.place, b.formation) == "front"


@pytest.mark.parametrize(
    ("terrain", "under"),
    [
        ([box("hill", 20, 15, 31, 25)], {"hill"}),
        ([box("hill", 20, 15, 30, 25)], set()),  # exactly half
        ([box("wood", 20, 15, 29, 25), box("wood", 31, 15, 40, 25)], {"wood"}),
        ([box("hill", 20, 15, 40, 25), box("wood", 20, 15, 40, 25)], {"hill", "wood"}),
        ([wall(20, 40, 18.5)], {"wall"}),
        ([wall(20, 40, 18.49)], set()),
    ],
)
def test_terrain_under(terrain, under):
    field, _, b = set_up(terrain=terrain)
    assert field.terrain_under(b.place) == under


@pytest.mark.parametrize(
    ("side", "terrain", "seen"),
    [
        ("red", [], {"friends", "below", "all"}),
        ("blue", [], {"below", "all"}),
        ("red", [box("hill", 20, 13, 40, 17)], {"friends", "all"}),
        ("red", [box("building", 20, 17, 40, 18)], set()),
    ],
)
def test_shooting_over_units(side, terrain, seen):
    field, a, b, _ = set_up(others={"c": line(30, 14, side)}, terrain=terrain)
    assert {over for over in Over if field.aim(a, a.place, b, Targeting(b.id), over).seen} == seen


def test_an_enemy_seen_over_friends_can_be_the_nearest():
    field, a, b, _, d = set_up(others={"c": line(30, 12, "red", size=8), "d": line(50, 33)}, a={"size": 2})
    assert [field.target(a, a.place, True, over) for over in (Over.NONE, Over.FRIENDS)] == [d, b]
    assert field.nearer(a, d, Targeting(d.id)) is False
    assert field.nearer(a, d, Targeting(d.id), Over.FRIENDS).unit == "b"


@pytest.mark.parametrize(
    ("options", "fronts"),
    [
        ({}, (1450, 1550)),
        ({"a": {"size": 2, "at": [29.5, 9.5]}, "others": {"c": foot("blue", size=1, at=[32.5, 16])}}, (1600, 1700)),
        ({"others": {"c": foot("red", size=1, at=[29.5, 14])}}, (1600, 1700)),
    ],
    ids=["halfway", "the defender's friend", "the attacker's friend"],
)
def test_meeting(options, fronts):
    field, a, b, *_ = set_up(**options)
    assert tuple(place.points[0][1] for place in field.meet(a, b)) == fronts


def test_without_a_table_nothing_is_known():
    field, a, b = field_of({"units": {"a": foot("red"), "b": foot("blue")}})
    assert (field.aspect(a.place, b.place, b.formation), field.terrain_under(a.place), field.meet(a, b)) == (
        None,
        None,
        (NOWHERE,) * 2,
    )


@pytest.mark.parametrize("name", ["mirror", "quarter turn"])
@pytest.mark.parametrize("seed", range(8))
def test_turning_or_mirroring_the_table_changes_no_answer(seed, name):
    def answers(data):
        field, *units = field_of(data)
        for unit in units:
            yield field.terrain_under(unit.place)
            for enemy in unit.enemies:
                first, second = field.meet(unit, enemy)
                assert 100 <= span(first.points, second.points) <= 105
                yield (
                    field.aspect(unit.place, enemy.place, enemy.formation),
                    span(second.points[:1], enemy.place.points[:1]),
                )
                yield [field.aim(unit, unit.place, enemy, Targeting(enemy.id), over).exposed for over in Over]

    data = battle(seed)
    other = transformed(copy.deepcopy(data), *TRANSFORMS[name], name == "mirror")
    assert list(answers(data)) == list(answers(other))


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ({"aspect": "front"}, True),
        ({"aspect": "rear"}, False),
        ({"target": {"in": "hill"}}, True),
        ({"target": {"in": "wood"}}, False),
    ],
)
def test_a_trigger_sees_a_destroyed_enemy_where_it_stood(when, holds):
    rules = {"special": {"carried-away": {"after": "order-12", "when": when, "add": {"markers": 1}}}}
    fire = {"action": "fire", "target": "b", "dice": {"order": 12, "fire": {"hits": 12}}}
    options = {"b": line(30, 20) | {"size": 2}, "terrain": [box("hill", 20, 18, 40, 25)], "rules": rules}
    units = play(table(fire, **options)).steps[-1].result["units"]
    assert (units["b"]["status"], units["a"]["markers"]) == ("destroyed", holds)
