"""What the maps show, against the record."""

import random
import re
from functools import cache
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

import zalp
from generators import on_table, with_special_rules
from helpers import BATTLES, SCENARIOS, cli, foot, play, script, shot
from zalp.report.drawing import scene
from zalp.report.drawing.colours import liveries
from zalp.report.drawing.labels import LONGEST, distinct
from zalp.report.drawing.pictures import Pictures
from zalp.report.rendering.phrasebook import phrasebook
from zalp.report.wording.names import Names
from zalp.rules import events as ev

SVG = "{http://www.w3.org/2000/svg}"
ARROWS = ("move", "charge", "retreat", "shot", "ruler")
LINDAU = SCENARIOS / "crossroads-at-lindau.yaml"


def pictures(played, lang="en"):
    return Pictures(Names(played.scenario, phrasebook(lang)), played)


def parsed(svg):
    """A map without its key."""
    root = ElementTree.fromstring(svg)
    for key in root.findall("*[@class='key']"):
        root.remove(key)
    return root


def drawn(played, number=-1, **options):
    return parsed(pictures(played).step_svg(played.steps[number], caption="-", **options))


def arrows(svg):
    return sorted(each.get("class") for each in svg if each.get("class") in ARROWS)


def texts(svg, kind=None):
    return [each.text for each in svg.iter(f"{SVG}text") if kind in (None, each.get("class"))]


def numbers(text):
    return [float(each) for each in re.findall(r"-?[\d.]+", text)]


def field(*actions, a=None, b=None, **more):
    """`a` faces `b` up the table, with 8" between their front ranks."""
    a = {"formation": "close", "at": [24, 10]} | (a or {})
    b = {"formation": "close", "at": [24, 20], "facing": 180} | (b or {})
    return play(script(*actions, a=a, b=b, table={"size": [48, 36]}, **more))


@cache
def games():
    found = [zalp.replay(zalp.load(path), seed=seed) for path in BATTLES for seed in (None, "1")]
    for seed in range(40):
        rng = random.Random(seed)
        data = on_table(rng, 8)
        try:
            found.append(play(with_special_rules(rng, data, 1) if seed % 2 else data))
        except zalp.InputError:  # It set a unit up in water.
            continue
    return [each for each in found if each.scenario.table]


def test_every_arrow_is_something_that_happened_and_all_that_happened_has_one():
    seen = set()
    for step in (step for played in games() for step in played.steps):
        shown, ranged = scene.action(step), step.events_of(ev.Ranged)
        by_kind = {kind: [each for each in shown.arrows if each.kind == kind] for kind in ARROWS}
        assert [(each.unit, each.length) for each in by_kind["shot"]] == [
            (each.unit, each.range) for each in ranged if each.rule != "attack.reach"
        ]
        if step.refused or step.result.get("order") == "fail":
            assert not by_kind["charge"] + by_kind["shot"]
        for figure in shown.figures:
            own = [each for each in shown.arrows if each.unit == figure.unit and each.kind not in ("shot", "ruler")]
            was, now = (step.state_of(figure.unit, state) for state in (step.before, step.after))
            assert figure.place == now.place
            assert len(figure.fallen) == was.models - now.models
            gone = [each.distance for each in step.events_of(ev.Retreated, figure.unit) if each.distance > 0.1]
            gone += [each.distance for each in step.events_of(ev.Moved, figure.unit) if each.unit != step.order.unit]
            back = [dist(*each.points) / 100 for each in own if each.kind == "retreat"]
            assert sorted(back) == pytest.approx(sorted(filter(lambda far: far > 0.1, gone)), abs=0.05)
            charges = [each for each in ranged if each.unit == figure.unit and each.rule == "attack.reach"]
            for charge in charges:
                assert [each.length for each in own if each.kind == "charge"] == [charge.range] * (charge.range > 0.1)
            if own and now.models == was.models:
                assert (own[0].points[0], own[-1].points[-1]) == (was.place.centre, now.place.centre)
            if any(each.distance > 0.1 for each in step.events_of(ev.Moved, figure.unit)):
                assert own
            elif now.place == was.place and not charges and not gone:
                assert not own
            seen |= {(each.kind, each.unit == step.order.unit) for each in own}
        left, bottom, right, top = shown.view
        assert all(left <= x <= right and bottom <= y <= top for each in shown.arrows for x, y in each.points)
    assert seen >= {("move", True), ("charge", True), ("charge", False), ("retreat", True), ("retreat", False)}


def test_an_episode_has_each_charge_of_its_units_and_no_arrow_of_any_other():
    rng, charged = random.Random(1), 0
    for played in games():
        start = rng.randrange(len(played.steps))
        steps, cast = played.steps[start : start + 20], set(rng.sample(list(played.scenario.labels.units), 3))
        shown = scene.episode(steps, steps, cast)
        assert {each.unit for each in shown.arrows} <= cast
        for unit in cast:
            singly = [each for step in steps for each in scene.action(step).arrows if each.unit == unit]
            together = [each for each in shown.arrows if each.unit == unit]
            charges = [each.points for each in singly if each.kind == "charge"]
            assert [each.points for each in together if each.kind == "charge"] == charges
            for kind in ("move", "retreat"):
                ends = [each.points[-1] for each in singly if each.kind == kind]
                assert [point for each in together if each.kind == kind for point in each.points[1:]] == ends
            charged += len(charges)
    assert charged


def label_boxes(svg):
    for group in svg.findall(f"{SVG}g"):
        if (plate := group.find("*[@class='label']")) is not None:
            x, y = numbers(group.get("transform"))
            yield x, y, x + float(plate.get("width")), y + float(plate.get("height"))


def assert_tidy(svg):
    boxes, width = list(label_boxes(svg)), float(svg.get("width"))
    ends = [numbers(each) for path in svg.findall("*[@class='pointers']") for each in path.get("d").split("M")[1:]]
    lines = [(min(x, u), min(y, v), max(x, u), max(y, v)) for x, y, u, v in ends]
    assert boxes
    assert all(box[0] >= 0 and box[2] <= width for box in boxes)
    for one, other in [*combinations(boxes, 2), *((box, line) for box in boxes for line in lines)]:
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
    return len(lines)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_no_label_covers_another_or_a_pointer_and_those_who_act_are_named(lang):
    pointers = 0
    for played in games()[:8]:
        maker = pictures(played, lang)
        pointers += assert_tidy(parsed(maker.table_svg(played.start, "-")))
        for step in played.steps[::2]:
            svg = maker.action(step).items[0]
            if step.state_of(step.order.unit, step.before).in_play:
                pointers += assert_tidy(parsed(svg))
                assert maker.parts.unit_names[step.order.unit] in texts(ElementTree.fromstring(svg))
    assert pointers


def test_in_a_crowd_of_long_names_each_unit_has_a_label_of_its_own():
    name = "The Empress Elizabeth's own regiment of foot, company {}"
    units = {
        f"u{n}": foot("ab"[n % 2], name=name.format(n), formation="close", at=[20 + n % 4 * 7, 20 + n // 4 * 3])
        for n in range(20)
    }
    played = play({"table": {"size": [96, 48]}, "units": units, "turns": []})
    svg = pictures(played).table_svg(played.start, "-")
    assert_tidy(parsed(svg))
    assert sorted(int(text.split()[-1]) for text in texts(ElementTree.fromstring(svg)) if "…" in text) == [*range(20)]
    assert len(list(label_boxes(parsed(svg)))) == 20


def test_namesakes_are_told_apart_as_in_the_text():
    named = {"name": "Foot"}
    played = field(shot(), a=named, b=named, others={"c": foot("red", at=[10, 15], formation="close") | named})
    assert {"Foot (a)", "Foot (Blue)", "Foot (c)"} <= set(texts(drawn(played, whole=True)))


def test_shortened_names_stay_apart():
    rng = random.Random(2)
    for _ in range(300):
        names = {n: " ".join(rng.choices(["Grenadiers", "of", "the", "1st"], k=rng.randint(1, 9))) for n in range(9)}
        short = distinct(names)
        assert len(set(short.values())) == len(names)
        assert max(map(len, short.values())) <= LONGEST + len(" (9)")


@pytest.mark.parametrize("action", ["fire", "volley", "attack"])
def test_a_failed_order_has_no_arrow(action):
    order = {"action": action, "target": "b", "dice": {"order": 2}}
    for played in (field(order, b={"at": [24, 16]}), play(script(order | {"range": 4}, a={"formation": "close"}))):
        assert arrows(drawn(played)) == []
        assert texts(drawn(played), "distance") == ["order failed"]


def test_a_charge_that_is_thrown_back_has_an_arrow_each_way():
    dice = {"order": 12, "fight": {"hits": 0}, "fight.b": {"hits": 0}}
    played = field({"action": "attack", "target": "b", "dice": dice}, b={"at": [24, 17]})
    # It closes the 5" between them, and goes back half of its 6" move.
    assert [(each.kind, each.points) for each in scene.action(played.steps[0]).arrows] == [
        ("charge", ((2400, 1000), (2400, 1500))),
        ("retreat", ((2400, 1500), (2400, 1200))),
    ]
    assert arrows(drawn(played)) == ["charge", "retreat"]
    stated = drawn(play(script({"action": "attack", "target": "b", "range": 5, "dice": dice})))
    assert (arrows(stated), texts(stated, "distance")) == (["charge", "retreat"], ['5"', '3"'])


def test_a_unit_comes_on_from_the_edge_and_goes_off_by_it():
    comes = {"action": "enter", "at": [24, 4], "dice": {"order": 12}}
    goes = {"action": "leave", "edge": "west", "unit": "c", "dice": {"order": 12}}
    played = field(comes, goes, a={"reserve": True}, others={"c": foot("red", formation="close", at=[5, 10])})
    assert [[(each.kind, each.points) for each in scene.action(step).arrows] for step in played.steps] == [
        [("move", ((2400, 0), (2400, 400)))],
        [("move", ((500, 1000), (0, 1000)))],
    ]
    assert [
        {each.unit for each in scene.whole_table(played.scenario, state).figures}
        for state in (played.start, played.state)
    ] == [{"b", "c"}, {"a", "b"}]
    both = ElementTree.fromstring(pictures(played).episode_map(played.steps)[0].items[0])
    assert arrows(both) == ["move", "move"]
    assert "routed" not in texts(both)
    assert "Red: 24 to 24" in zalp.render(played, "html")


def test_a_map_gives_the_range_that_counted():
    assert texts(drawn(field(shot(range=10))), "distance") == ['10" as stated']
    assert texts(drawn(field(shot(range=8))), "distance") == ['8"']
    # The nearest model is out of the arc of fire, so the range is to another.
    refused = zalp.replay(zalp.load(SCENARIOS / "rules" / "table-removal.yaml"))
    assert arrows(drawn(refused, 0)) == ["ruler"]
    assert texts(drawn(refused, 0), "distance") == [f'{refused.steps[1].result["range"]}"']
    assert arrows(drawn(field(shot(0, "volley"), a={"formation": "open"}))) == []


def test_a_rally_shows_the_officer_who_helped_and_his_reach():
    rally = {"action": "rally", "dice": {"rally": 7}}

    def with_officer(x):
        staff = foot("red", officer=True, formation="close", at=[x, 10])
        further = foot("red", officer=True, formation="close", at=[44, 10])
        return drawn(field(rally, a={"markers": 1}, others={"d": further, "c": staff}))

    # Each line is 6" wide, so centres 17" apart leave 11" between them.
    near, far = with_officer(7), with_officer(5)
    assert texts(near, "distance") == ['11" of 12"']
    assert "C" in texts(near)
    assert near.find("*[@class='command']") is not None
    assert (arrows(far), far.find("*[@class='command']")) == ([], None)
    assert texts(drawn(play(script(rally, a={"markers": 1, "near_officer": True}))), "distance") == ['within 12"']


def test_a_shots_diagram_shows_its_distance_screened_models_and_casualties():
    svg = ElementTree.fromstring(cli("map", SCENARIOS / "cover" / "majority.yaml", "--step", 1).stdout)
    assert {'11"', "hedge", "casualty", "arc of fire"} <= set(texts(svg))
    assert [each.get("d").count("M") for each in svg.iterfind(".//*[@class='screened']")] == [8, 1]  # and the key


def test_each_arm_has_its_own_shape_and_each_side_its_own_pattern():
    played = zalp.replay(zalp.load(LINDAU))
    svg = parsed(pictures(played).table_svg(played.start, "-"))
    for arm, count in (("infantry", 8), ("cavalry", 2), ("artillery", 2)):
        units = svg.findall(f".//*[@class='{arm}']")
        assert len(units) == count
        assert sum(unit.find(".//*[@stroke='#fff']") is not None for unit in units) == count // 2


@pytest.mark.parametrize("colour", ["blue", "navy", "red", "crimson", "#203f80", "#c43"])
@pytest.mark.parametrize("chooser", ["red", "blue"])
def test_a_side_without_a_colour_gets_one_unlike_its_enemys(colour, chooser):
    played = play(script(shot(), sides={chooser: {"colour": colour}}))
    codes = [each.colour[1:] for each in liveries(Names(played.scenario, phrasebook())).values()]
    blues = [int(code[-len(code) // 3 :], 16) > int(code[: len(code) // 3], 16) for code in codes]
    greens = [code == "3c7a3f" for code in codes]
    assert blues[0] != blues[1] or any(greens)


def test_a_short_battle_on_a_table_has_maps_in_its_text():
    html = zalp.render(field({"action": "move", "forward": 3}), "html").partition('class="stepper"')[0]
    assert "<figcaption>After turn 1</figcaption>" in html
    assert '<g class="move"' in html
    assert "<figcaption>The set-up</figcaption>" in zalp.render(field(), "html")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_page_of_a_full_battle_is_light_and_has_each_part_once(lang):
    html = zalp.render(zalp.replay(zalp.load(LINDAU)), "html", lang=lang)
    assert len(html.encode()) <= 400_000
    ids = re.findall('<g id="([^"]+)"', html)
    assert sorted(ids) == sorted(set(re.findall('<use href="#([^"]+)"', html)))
    assert set(re.findall(r'href="#step-(\d+)"', html)) == set(re.findall(r'data-number="(\d+)"', html)) - {"0"}


def test_the_table_of_the_outcome_names_each_side():
    assert re.search(r"\| a \(Red\) \|.*\n\| b \(Blue\) \|", zalp.render(play(script(shot())), "md"))
