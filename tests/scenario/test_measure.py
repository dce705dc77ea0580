"""Centimetres, and tables at another scale."""

import json
import random
import re

import pytest

import generators
import zalp
from helpers import cli, cli_json, foot, play, save, script
from zalp.analysis.verify import verify
from zalp.play.record import record
from zalp.scenario.rulesets import builtin, read_overlay, resolve
from zalp.web.app import create_app

CM = {"measure": {"unit": "cm", "per_inch": 2.5}}
INCHES = re.compile(r'[0-9](?:"|&#34;|&quot;|\\")[ ,.;)]|\binch|дюйм', re.IGNORECASE)
LENGTHS = {"range", "distance", "forward", "back", "left", "right", "at", "to", "line", "area", "retreated", "speed"}


def shot(distance, rules=CM):
    fire = {"action": "fire", "target": "b", "range": distance, "dice": {"fire": {"hits": 1}}}
    return script(fire, rules=rules)


def rules_of(tmp_path, *overlays):
    return resolve(*(read_overlay(save(tmp_path, json.dumps(each), f"{n}.yaml")) for n, each in enumerate(overlays)))


def test_every_built_in_distance_is_scaled_and_nothing_else(tmp_path):
    rules = rules_of(tmp_path, {"measure": {"unit": "см"}})
    changed = {key: value for key, value in rules.data["numbers"].items() if value != builtin().data["numbers"][key]}
    assert changed == (
        dict.fromkeys(["short_range", "officer_range", "friends_range"], 30)
        | dict.fromkeys(["hard_cover_reach", "enemy_gap", "base", "own_cover_reach"], 2.5)
        | {"touch": 0.13, "objective_range": 7.5}
    )
    assert [rules.data["types"]["heavy-artillery"][key] for key in ("speed", "range", "size")] == [5, 120, 4]
    assert (rules.data["types"]["heavy-cavalry"]["range"], rules.data["formations"]["open"]["gap"]) == ("none", 2.5)
    assert rules.sources == builtin().sources


def test_an_earlier_overlay_is_in_inches_and_the_rest_are_not(tmp_path):
    first, last = {"numbers": {"short_range": '10"'}}, {"numbers": {"friends_range": "20 см"}}
    rules = rules_of(tmp_path, first, CM | {"numbers": {"officer_range": 30}}, last)
    assert [rules.data["numbers"][key] for key in ("short_range", "officer_range", "friends_range")] == [25, 30, 20]
    assert [rules.basis(rule) for rule in ("fire.casualties", "rally.test")] == ["house", "book"]


def test_a_scenarios_own_rules_are_in_the_unit_of_the_scenario(tmp_path):
    game = save(tmp_path, shot(21, {"numbers": {"short_range": 20}}))
    played = cli_json("run", game, "--rules", save(tmp_path, CM, "cm.yaml"))
    assert played["steps"][0]["result"]["hits_per_model"] == 3


def test_two_measures_are_refused(tmp_path):
    assert rules_of(tmp_path, CM, CM).inch == 250
    with pytest.raises(zalp.InputError, match="yaml:1:13: two-measures"):
        rules_of(tmp_path, CM, {"measure": {"per_inch": 0.5}})


@pytest.mark.parametrize("written", [30, "30cm", "30 см", "30 CM", "30,0 см.", "30 сантиметров"])
def test_centimetres_as_people_write_them(written):
    assert play(shot(written)).steps[0].result["range"] == 30


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (shot('12"'), "is in inches"),
        (shot("12 дюймов"), "is in inches"),
        (shot("30cm", {}), "is in centimetres"),
        (shot("6cm", {"measure": {"per_inch": 0.5}}), "is in centimetres"),
        (shot(30, CM | {"numbers": {"short_range": "12in"}}), "is in inches"),
        (shot(30, {"measure": {"unit": "mm"}}), "not known"),
        (shot(30, {"measure": {"per_inch": 0}}), "too small"),
    ],
)
def test_another_unit_is_a_question(data, said):
    with pytest.raises(zalp.InputError, match=said) as error:
        play(data)
    assert len(error.value.diagnostics) == 1


@pytest.mark.parametrize(("lang", "unit"), [("en", "cm"), ("ru", "см")])
def test_every_page_is_in_centimetres(tmp_path, lang, unit):
    data = script(
        {"action": "fire", "target": "b", "dice": {"fire": {"hits": 1}}, "claims": {"x": {"range": 21}}},
        a={"size": 1, "at": [50, 10]},
        b=foot("blue", size=1, at=[50, 32.5]),
        table={"size": [120, 90]},
        rules=CM,
    )
    game, stated, rules = save(tmp_path, data), save(tmp_path, shot(20), "stated.yaml"), save(tmp_path, CM, "cm.yaml")
    pages = [(command, file) for command in ("run", "judge") for file in (game, stated)]
    for arguments in (*pages, ("rules", "--rules", rules)):
        text = cli(*arguments, "--lang", lang).stdout
        assert re.search(f"[23]0\\s{unit}", text)
        assert not INCHES.search(text), arguments
    cli("map", game, "--step", "1", "--whole", "--lang", lang, "-o", tmp_path / "map.svg")
    assert {f"20 {unit}", "15", "105"} <= set(re.findall(">([^<]+)</text>", (tmp_path / "map.svg").read_text("utf-8")))
    assert '6"' in zalp.render(play(shot(6, {})), lang=lang)


def test_the_record_keeps_the_measure():
    kept = json.loads(zalp.render(play(shot(31)), "json"))
    assert (kept["inputs"]["ruleset"]["measure"], verify(kept).verdict) == (CM["measure"], "consistent")
    assert "measure" not in record(play(shot(6, {})))["inputs"]["ruleset"]


def times(value, factor, length=False):
    if isinstance(value, dict):
        return {k: times(v, factor, k in LENGTHS or (k == "size" and isinstance(v, list))) for k, v in value.items()}
    if isinstance(value, list):
        return [times(item, factor, length) for item in value]
    return round(round(value, 2) * factor, 2) if length and isinstance(value, int | float) else value


@pytest.mark.parametrize("seed", range(30))
def test_a_game_scaled_by_a_whole_factor_plays_out_the_same(seed):
    """Without a table it is exact. On one, a slanted length is rounded more finely at the larger scale."""
    rng, first = random.Random(seed), None
    factor, on_table = rng.choice([2, 3, 5]), seed % 2
    while first is None:
        data = times((generators.on_table if on_table else generators.stated)(rng, 6), 1)
        try:
            first = play(data)
        except zalp.InputError:
            continue
    measure = {"measure": {"unit": rng.choice(["in", "cm"]), "per_inch": factor}}
    second = play(times(data, factor) | {"rules": data.get("rules", {}) | measure})

    def outcomes(played, factor):
        results = json.dumps([times(step["result"], factor) for step in record(played)["steps"]])
        return json.loads(re.sub(r'"(range|retreated)": [0-9.]+', r'"\1": 0', results) if on_table else results)

    assert outcomes(first, factor) == outcomes(second, 1)
    assert first.objectives() == second.objectives()


def test_an_army_in_another_unit_is_blamed_in_its_own_file(tmp_path):
    save(tmp_path, "name: Green\nunits:\n  a: {type: grenadiers, speed: 6in}\n", "green.yaml")
    game = save(tmp_path, {"rules": CM, "sides": {"red": {"army": "green.yaml"}}, "turns": []})
    assert "green.yaml:3:32: this distance is in inches" in cli("run", game).output


def test_the_judges_form_asks_for_centimetres(tmp_path):
    page = create_app("ru", read_overlay(save(tmp_path, CM, "cm.yaml"))).test_client().get("/").text
    assert "Дистанция, см" in page
    assert "30 см" in page
