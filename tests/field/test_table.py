"""Red's `a` stands in close order with its front rank on y = 10, from x = 27.5 to 32.5, facing up the table."""

from collections import Counter

import pytest

import zalp
from helpers import flat, foot, pick, play, record_of, result, script

FIRE = {"action": "fire", "target": "b", "dice": {"fire": {"hits": 6}, "morale": 12}}


def line(x, y, side="blue", **more):
    """Twelve models in close order, with the rank that faces `a` on y."""
    return foot(side, formation="close", at=[x, y + 0.5], facing=180) | more


def table(*actions, terrain=(), a=None, b=None, others=None, **top):
    a = {"formation": "close", "at": [30, 9.5]} | (a or {})
    return script(
        *actions, a=a, b=b or line(30, 21), others=others, table={"size": [72, 48], "terrain": list(terrain)}, **top
    )


def ruled(*actions, **options):
    return play(table(*actions, **options)).steps[-1].result


def positions(*actions, unit="a", **options):
    return record_of(table(*actions, **options))["units"][unit]["positions"]


def box(kind, left, bottom, right, top):
    return {"type": kind, "area": [[left, bottom], [right, bottom], [right, top], [left, top]]}


def fence(*points, kind="wall"):
    return {"type": kind, "line": list(points)}


def wall(left, right, y, kind="wall"):
    return {"type": kind, "line": [[left, y], [right, y]]}


@pytest.mark.parametrize(
    ("formation", "models", "expected"),
    [
        ("close", 5, [[29, 10.4], [30, 10.4], [31, 10.4], [29.5, 9.4], [30.5, 9.4]]),
        ("open", 4, [[29, 11], [31, 11], [29, 9], [31, 9]]),
        ("column", 5, [[29.5, 10.8], [30.5, 10.8], [29.5, 9.8], [30.5, 9.8], [30, 8.8]]),
        ("square", 8, [[29, 11], [30, 11], [31, 11], [29, 10], [31, 10], [29, 9], [30, 9], [31, 9]]),
        ("square", 5, [[29, 10.4], [30, 10.4], [31, 10.4], [29.5, 9.4], [30.5, 9.4]]),
    ],
)
def test_layouts(formation, models, expected):
    assert positions(a={"formation": formation, "models": models, "at": [30, 10]}) == expected


@pytest.mark.parametrize(
    ("terrain", "cover"),
    [
        ([wall(20, 30, 20)], "light"),  # exactly half
        ([wall(20, 31, 20)], "hard"),  # 8 of 12, half an inch from it
        ([wall(20, 40, 19.5)], "hard"),  # exactly 1"
        ([wall(20, 40, 19.49)], "light"),
        ([wall(20, 29, 20), wall(31, 40, 20, "hedge")], "light"),  # 4 and 4 count together, but not as hard
        ([wall(20, 28, 20.5)], "hard"),  # one base touches
        ([wall(20, 28, 20.44)], "none"),  # 0.06" is not touching
        ([wall(20, 40, 22.5)], "none"),  # touching, but on the shooters' side of it
        ([wall(20, 40, 11.4)], "none"),  # the shooters' own
        ([wall(20, 40, 11.5)], "none"),  # exactly 1" from them, however slanted the line of sight
        ([wall(20, 40, 11.51)], "light"),
        ([fence([20, 11], [40, 11], [40, 20], [20, 20], [20, 11])], "hard"),  # the far side of their enclosure
        ([fence([20, 8], [40, 8], [40, 15], [20, 15], [20, 8])], "light"),  # they line its back wall
        ([box("building", 32.4, 21.9, 40, 26)], "none"),  # one rear base is in its corner
        ([box("wood", 20, 21.9, 28, 26)], "none"),
        ([box("wood", 20, 19, 28, 26)], "light"),  # one file is inside, and all are past its near edge
        ([box("building", 32, 18, 40, 20.5)], "hard"),  # one base touches its back
        ([box("wood", 20, 5, 40, 12)], "none"),  # the shooters stand in it
        ([box("wood", 20, 5, 40, 30)], "light"),  # so does the target
        ([box("building", 25, 20, 35, 24)], "hard"),  # inside it, so not hidden
        ([box("marsh", 20, 14, 40, 18)], "none"),
    ],
)
def test_measured_cover(terrain, cover):
    assert pick(ruled(FIRE, terrain=terrain), "illegal", "cover") == (False, cover)


def test_a_wall_beside_both_units_gives_cover():
    assert ruled(FIRE, terrain=[wall(20, 40, 11)], b=line(30, 12))["cover"] == "hard"


def test_stated_facts_override_the_measurement_and_the_report_gives_both():
    played = play(table(FIRE | {"range": 13, "cover": "light"}, terrain=[box("building", 24, 15, 36, 19)]))
    assert pick(played.steps[0].result, "range", "cover", "hits_per_model") == (13, "light", 4)
    assert '13" as stated (10" measured)' in flat(zalp.render(played))
    assert "measured: wholly hidden" in flat(zalp.render(played))


@pytest.mark.parametrize(("x", "illegal"), [(42.5, False), (42.51, "fire.arc")])
def test_the_edge_of_the_arc_is_in_it(x, illegal):
    assert ruled(FIRE, b=foot("blue", positions=[[x, 20]]))["illegal"] == illegal


def test_range_is_measured_to_the_field_of_fire_and_casualties_start_there():
    enemy = foot("blue", size=3, positions=[[35, 10.5], [30, 24], [30, 22]])  # the nearest is outside the arc
    fire = FIRE | {"dice": {"fire": {"hits": 2}, "morale": 12}}
    assert ruled(fire, b=enemy)["range"] == 11.01  # hypot(0.5, 12) - 1
    assert positions(fire, b=enemy, unit="b") == [[35, 10.5], [30, 24]]


def test_the_owner_may_choose_the_casualties():
    left = record_of(table(FIRE | {"remove": [12, 7, 8]}))["units"]["b"]["model_numbers"]
    assert left == [1, 2, 3, 4, 5, 6, 9, 10, 11]


def test_a_unit_blocks_sight_even_through_its_gaps():
    assert ruled(FIRE, others={"c": foot("red", at=[30, 15])})["illegal"] == "fire.sight"


@pytest.mark.parametrize(("y", "illegal"), [(21, False), (20.99, "volley.target")])
def test_a_tie_for_nearest_allows_either_enemy(y, illegal):
    assert ruled(FIRE | {"action": "volley"}, b=line(27, 21), others={"c": line(33, y)})["illegal"] == illegal


def test_the_ruling_says_why():
    assert "8 of 12 models are behind the hedge" in flat(
        zalp.render(play(table(FIRE, terrain=[wall(20, 31, 20, "hedge")])))
    )
    volley = table(FIRE | {"action": "volley"}, b=line(27, 20), others={"hussars": line(34, 18.2)})
    assert 'the hussars stood nearer than b, 7.2" against 9"' in flat(zalp.render(play(volley)))


@pytest.mark.parametrize(("x", "order"), [(48, "pass"), (48.01, "fail")])
def test_the_officers_reach_is_measured_between_base_edges(x, order):
    friend = foot("red", formation="close", at=[x, 9.5], officer=True)
    assert ruled({"action": "move", "forward": 1, "dice": {"order": 4}}, others={"c": friend})["order"] == order


@pytest.mark.parametrize(
    ("move", "options", "illegal"),
    [
        ({"to": [30, 15.5]}, {}, False),
        ({"to": [30, 15.51]}, {}, "move.distance"),
        ({"forward": 4}, {"terrain": [box("wood", 20, 11.5, 40, 18)]}, False),  # 2 + 2 * 2
        ({"forward": 4.1}, {"terrain": [box("wood", 20, 11.5, 40, 18)]}, "move.distance"),
        ({"forward": 6}, {"terrain": [box("water", 32, 12, 40, 13)]}, "move.clear"),
        ({"back": 6}, {"a": {"at": [30, 6]}}, "move.clear"),
        ({"forward": 5}, {"b": line(30, 17)}, "move.clear"),  # ends exactly 1" from the enemy
        ({"forward": 4.99}, {"b": line(30, 17)}, False),
        ({"forward": 6}, {"others": {"c": line(30, 12, "red")}}, False),  # through friends
        ({"forward": 3}, {"others": {"c": line(30, 12, "red")}}, "move.clear"),  # but not onto them
        ({"forward": 8}, {"a": {"speed": 8}, "b": line(30, 12)}, "move.clear"),
    ],
)
def test_which_moves_are_legal(move, options, illegal):
    assert ruled({"action": "move"} | move, **options)["illegal"] == illegal


def test_moves_without_a_ruler():
    assert positions({"action": "move", "forward": 3, "right": 4}, a={"facing": 90, "size": 1}) == [[33, 5.5]]
    # Six inches would end within 1" of the enemy, so it stops a quarter inch short of that.
    assert positions({"action": "move", "towards": "b"}, b=line(30, 17))[0] == [27.5, 14.75]


def test_a_skirmisher_shoots_from_where_it_stands_at_the_time():
    skirmish = {"action": "skirmish", "target": "b", "forward": 4, "dice": {"fire": {"hits": 0}}}
    light = {"type": "light-infantry"}
    assert ruled(skirmish, a=light)["range"] == 6
    assert ruled(skirmish | {"shoot": "before"}, a=light)["range"] == 10
    assert ruled(skirmish, a=light, b=line(30, 15))["illegal"] == "skirmish.move"


def test_an_attacker_goes_to_contact_and_the_loser_falls_back():
    dice = {"fight": {"hits": 0}, "fight.b": {"hits": 0}}
    attack = {"action": "attack", "target": "b", "dice": dice}
    assert positions(attack, b=line(30, 16))[0] == [27.5, 12]  # 5 forward, then 3 back on the tie
    assert ruled(attack, b=line(30, 17.01))["illegal"] == "attack.reach"


@pytest.mark.parametrize(
    ("options", "distance"),
    [
        ({}, 3),
        ({"a": {"at": [30, 2.5]}}, 1.5),
        ({"others": {"c": line(30, 5, "red")}}, 2),  # any further would end on the friend
        ({"a": {"speed": 12}, "others": {"c": line(30, 5, "red")}}, 6),  # just clear of its far side
        ({"a": {"speed": 11}, "others": {"c": line(30, 5, "red")}}, 2),
        ({"a": {"speed": 12}, "others": {"c": line(30, 5, "red")}, "terrain": [box("water", 20, 1, 40, 3)]}, 2),
        ({"a": {"speed": 12}, "b": line(30, 12), "others": {"c": line(30, 5)}}, 2),  # never through an enemy
        ({"terrain": [box("water", 20, 2, 40, 7.5)]}, 1),
    ],
)
def test_how_far_a_retreat_gets(options, distance):
    options = options | {"a": {"markers": 1} | options.get("a", {})}
    assert ruled({"action": "rally", "dice": {"rally": 4}}, **options)["units"]["a"]["retreated"] == distance


def test_nearest_prefers_an_enemy_that_can_be_shot():
    played = play(table(FIRE | {"target": "nearest"}, others={"behind": line(30, 3)}, script="adaptive"))
    assert played.steps[0].target == "b"


def test_an_objective_is_held_by_the_only_side_within_three_inches():
    data = table(b=line(30, 17))
    data["table"]["objectives"] = {"both": {"at": [29.5, 13.5]}, "red": {"at": [29.5, 13.49]}, "none": {"at": [5, 5]}}
    assert play(data).objectives() == {"both": ["red", "blue"], "red": ["red"], "none": []}


def test_a_routed_unit_holds_nothing():
    data = table({"action": "rally", "dice": {"rally": 2}}, a={"markers": 2})
    data["table"]["objectives"] = {"here": {"at": [30, 9.5]}}
    played = play(data)
    assert (played.state[0].models, played.state[0].markers) == (12, 3)
    assert played.objectives() == {"here": []}


@pytest.mark.parametrize(
    ("shooters", "cover"), [([28, 32], "none"), ([27, 28, 32, 33], "none"), ([27, 28, 32], "light")]
)
def test_half_the_shooters_are_not_most(shooters, cover):
    """The hedge stands before those left of x = 30."""
    a = foot("red", formation="open", positions=[[x, 10] for x in shooters])
    b = foot("blue", positions=[[30, 20]])
    assert result(FIRE, a=a, b=b, table={"size": [72, 48], "terrain": [wall(20, 30, 15, "hedge")]})["cover"] == cover


def test_a_wall_laid_in_pieces_is_still_the_shooters_own():
    """They stand 10" to the left of their target, so every line passes over the second piece, 2" or more away."""
    options = {"a": {"formation": "open", "size": 1, "at": [30, 10]}, "b": foot("blue", positions=[[40, 13]])}
    assert ruled(FIRE, terrain=[wall(20, 32, 11), wall(32, 50, 11)], **options)["cover"] == "none"
    assert ruled(FIRE, terrain=[wall(20, 32, 11), wall(32, 50, 11, "hedge")], **options)["cover"] == "light"
    assert ruled(FIRE, terrain=[fence([20, 11], [32, 11], [32, 2])], **options)["cover"] == "light"  # round a corner


def test_an_enemy_who_lines_the_same_wall_further_along_has_its_cover():
    a, b = {"formation": "open", "size": 1, "at": [30, 10.5]}, foot("blue", positions=[[34, 12.5]])
    assert ruled(FIRE, terrain=[wall(20, 50, 11)], a=a, b=b)["cover"] == "hard"


@pytest.mark.parametrize(
    ("cover", "illegal"), [("hard", "cover.hidden"), ("light", "fire.sight"), ("none", "fire.sight")]
)
@pytest.mark.parametrize("piece", [wall(20, 40, 15), box("wood", 20, 14, 40, 16)])
def test_terrain_of_any_shape_and_cover_can_block_sight(piece, cover, illegal):
    rules = {"terrain": {piece["type"]: {"blocks_sight": True, "cover": cover}}}
    assert ruled(FIRE, terrain=[piece], rules=rules)["illegal"] == illegal


ROUGH_WALLS = {"terrain": {"wall": {"rough": True}}}


@pytest.mark.parametrize(
    ("terrain", "most"),
    [
        ([wall(20, 40, 12)], 5),
        ([fence([20, 2], [40, 22])], 5),  # the same at a slant
        ([wall(20, 30, 12), wall(30, 40, 12)], 5),  # a joint is one crossing
        ([wall(20, 40, 11), wall(20, 40, 12)], 4),
        ([wall(20, 40, 9.5)], 6),  # it starts astride the wall
        ([wall(31, 40, 12)], 6),  # its centre goes past the end
        ([fence([30, 11], [30, 13])], 4),  # 2" along it
        ([wall(20, 40, 11), box("wood", 20, 10.5, 40, 11.5)], 4),
    ],
)
def test_a_rough_line_costs_a_bases_width_of_rough_ground(terrain, most):
    for forward, illegal in ((most, False), (most + 0.01, "move.distance")):
        assert ruled({"action": "move", "forward": forward}, terrain=terrain, rules=ROUGH_WALLS)["illegal"] == illegal


def test_an_impassable_line_stops_moves_retreats_and_set_ups():
    rules = {"terrain": {"wall": {"impassable": True}}}
    assert ruled({"action": "move", "forward": 5}, terrain=[wall(20, 40, 12)], rules=rules)["illegal"] == "move.clear"
    rally = ruled({"action": "rally", "dice": {"rally": 4}}, a={"markers": 1}, terrain=[wall(20, 40, 7)], rules=rules)
    assert rally["units"]["a"]["retreated"] == 1.5
    with pytest.raises(zalp.InputError, match="stands in impassable"):
        play(table(terrain=[wall(20, 40, 10)], rules=rules))


@pytest.mark.parametrize(
    ("layout", "lines", "gap", "models", "rows", "width"),
    [
        ("ranks", 3, 0, 12, [4, 4, 4], 3),
        ("ranks", 1, 0.5, 4, [4], 4.5),
        ("files", 3, 1, 8, [3, 3, 2], 4),
        ("hollow", 1, 1, 12, [4, 2, 2, 4], 6),
        ("hollow", 1, 0, 24, [7, 2, 2, 2, 2, 2, 7], 6),
        ("hollow", 2, 0, 24, [5, 5, 4, 5, 5], 4),
        ("hollow", 2, 0, 31, [6, 6, 4, 4, 6, 5], 5),
        ("hollow", 2, 0, 12, [4, 4, 4], 3),  # too few to leave a hollow
    ],
)
def test_lines_and_gap_shape_every_layout(layout, lines, gap, models, rows, width):
    rules = {"formations": {"close": {"layout": layout, "lines": lines, "gap": gap}}}
    xs, ys = zip(*positions(a={"size": models}, rules=rules), strict=True)
    assert (list(Counter(ys).values()), max(xs) - min(xs)) == (rows, pytest.approx(width))


@pytest.mark.parametrize(
    ("options", "illegal"),
    [
        ({}, False),
        ({"terrain": [box("water", 20, 12, 40, 13)]}, "move.clear"),
        ({"others": {"c": foot("blue", positions=[[30.5, 12.5]])}}, "move.clear"),
        ({"terrain": [box("wood", 20, 11, 40, 12)]}, False),  # 5" and 1" more
        ({"terrain": [box("wood", 20, 11, 40, 12.01)]}, "attack.reach"),
    ],
)
def test_a_charge_minds_obstacles_and_rough_ground(options, illegal):
    attack = {"action": "attack", "target": "b", "dice": {"fight": {"hits": 0}, "fight.b": {"hits": 0}}}
    assert ruled(attack, b=line(30, 16), **options)["illegal"] == illegal


@pytest.mark.parametrize(("left", "illegal"), [(35.5, False), (33.2, "move.clear")])
def test_re_forming_may_not_cross_an_obstacle(left, illegal):
    """The right-hand file opens out from x = 32.5 to 35, so it would jump a ditch in between and land clear."""
    ditch = box("water", left, 5, left + 0.2, 15)
    assert ruled({"action": "reform", "formation": "open"}, terrain=[ditch])["illegal"] == illegal


def test_a_retreat_goes_straight_away_from_its_cause():
    """From the shooter, 6" to its left and 8" below, and not from the nearer enemy or to its own rear."""
    b = foot("blue", size=3, markers=1, positions=[[35.5, 18], [36, 17], [36.5, 18]], facing=90)
    fire = FIRE | {"remove": [2], "dice": {"fire": {"hits": 2}, "morale": 5}}
    a = {"formation": "open", "size": 1, "at": [30, 10]}
    others = {"c": foot("red", size=1, at=[42, 18])}
    assert positions(fire, a=a, b=b, others=others, unit="b") == [[37.3, 20.4], [38.3, 20.4]]


def test_a_failed_rally_retreats_from_the_nearest_enemy():
    a = {"size": 1, "markers": 1, "at": [30, 10]}
    others = {"c": foot("blue", size=1, at=[26, 13])}
    assert positions({"action": "rally", "dice": {"rally": 4}}, a=a, others=others) == [[32.4, 8.2]]


@pytest.mark.parametrize(
    "order",
    [
        {"action": "move", "forward": 6},
        {"action": "move", "to": [30, 15.5]},
        {"action": "move", "towards": [30, 40]},
        {"action": "move", "facing": 180},
        {"action": "reform", "formation": "column"},
    ],
)
def test_closing_up_keeps_a_unit_on_its_axis(order):
    data = table(order, b=line(30, 25))
    volley = FIRE | {"unit": "b", "target": "a", "remove": [1, 7], "dice": {"fire": {"hits": 6}, "morale": 12}}
    data["turns"].insert(0, {"side": "blue", "actions": [volley]})
    played = play(data)
    xs = [x for x, _ in played.state[0].place.points]
    assert (played.steps[-1].result["illegal"], len(xs), min(xs) + max(xs)) == (False, 10, 6000)
