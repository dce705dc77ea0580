"""Special rules, each test titled as a ruling."""

import pytest

import zalp
from helpers import SCENARIOS, cli, cli_json, flat, foot, pick, play, result, save, script, shot, text_of

CLUB = SCENARIOS / "overlays" / "club.yaml"
CHARGE = {"action": "attack", "target": "b", "range": 4}
BLOODLESS = {"fight": {"hits": 0}, "fight.b": {"hits": 0}}
AGILE = {"special": {"agile": {"allow": ["evade", "counter-charge", "follow-up"]}}}


def under(*actions, **options):
    """The last result, under special rules given by keyword."""
    rules = {key: options.pop(key) for key in list(options) if key.startswith("r") and key[1:].isdigit()}
    return result(*actions, rules={"special": rules}, **options)


def test_every_set_comes_before_every_add_and_the_later_set_counts():
    rules = {"r1": {"add": {"dice": 1}}, "r2": {"set": {"dice": 4}}, "r3": {"set": {"dice": 8}}}
    assert under(shot(), **rules)["dice"] == 9


@pytest.mark.parametrize(("value", "markers", "dice"), [("models", 0, 9), ("half", 0, 6), ("half", 1, 3), (20, 1, 20)])
def test_dice_may_follow_the_models_or_be_halved(value, markers, dice):
    assert under(shot(), a={"models": 9, "markers": markers}, r1={"set": {"dice": value}})["dice"] == dice


def test_a_rule_for_a_units_own_models_is_the_targets():
    tough = {"when": {"unit": {"side": "blue"}}, "add": {"hits_per_model": 1}}
    assert pick(under(shot(6), r1=tough), "hits_per_model", "casualties") == (3, 2)
    assert under(shot(6), r1=tough | {"when": {"unit": {"side": "red"}}})["casualties"] == 3


@pytest.mark.parametrize(
    ("change", "stated", "counted"),
    [
        ({"set": {"cover": "none"}}, "none", "none"),
        ({"add": {"cover": -1}}, "hard", "light"),
        ({"add": {"cover": 2}}, "none", "hard"),
    ],
)
def test_a_rule_changes_cover_after_cover_in_the_open(change, stated, counted):
    assert under(shot(cover=stated), b={"type": "skirmishers"}, r1=change)["cover"] == counted


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ({"range": "short"}, True),
        ({"range": {"under": 10}}, False),
        ({"range": {"at_least": 10, "at_most": 10}}, True),
        ({"not": {"range": "short", "cover": "light"}}, True),
        ({"not": {"range": "short", "cover": "none"}}, False),
        ({"unit": {"formation": {"not": ["close", "square"]}}}, True),
        ({"unit": {"not": {"arm": "infantry"}}}, False),
        ({"unit": {"officer": True}, "target": {"officer": False, "status": "steady"}}, True),
        ({"target": {"officer": "near"}}, False),
        ({"target": {"in": "wood"}}, True),
        ({"unit": {"in": "wood"}}, False),
        ({"aspect": ["flank", "rear"]}, False),
        ({"round": 2}, False),
    ],
)
def test_conditions(when, holds):
    found = under(shot(), a={"officer": True}, b={"in": ["wood"]}, r1={"when": when, "add": {"hit": 1}})
    assert found["need"] == (4 if holds else 5)


def test_a_round_begins_when_the_first_side_acts_again_after_another():
    data = script(rules={"special": {"dusk": {"when": {"round": {"at_least": 2}}, "add": {"hit": -1}}}})
    fire = {"side": "red", "actions": [{"unit": "a"} | shot(dice={})]}
    data["turns"] = [fire, fire, {"side": "blue"}, fire]
    assert [step.result["need"] for step in play(data).steps] == [5, 5, 6]


def test_an_action_may_take_back_what_the_scenario_gives():
    rain = {"when": {"given": "rain"}, "add": {"hit": -1}}
    assert under(shot(), given=["rain"], r1=rain)["need"] == 6
    assert under(shot(given={"rain": False}), given=["rain"], r1=rain)["need"] == 5


def test_a_unit_taken_in_the_flank_may_suffer_for_it():
    flanked = {"when": {"unit": {"aspect": "flank"}}, "add": {"morale": -2}}
    outcomes = [under(shot(2, dice={"morale": 8}, aspect=side), r1=flanked)["morale"] for side in ("front", "flank")]
    assert outcomes == ["pass", "fail"]


def test_reach_that_was_not_needed_is_not_spent():
    data = script(rules={"special": {"forced-march": {"once": True, "add": {"speed": 3}}}}, script="adaptive")
    moves = ({"unit": "a", "action": "move", "distance": distance} for distance in (6, 9, 7))
    data["turns"] = [{"side": "red", "actions": [move]} for move in moves]
    assert [step.result["illegal"] for step in play(data).steps] == [False, False, "move.distance"]


def test_a_rule_spent_before_the_file_begins_stays_spent():
    assert under(shot(), a={"spent": ["r1"]}, r1={"once": True, "add": {"hit": 1}})["need"] == 5


def test_allow_lifts_the_bar_and_forbid_beats_it():
    assert under(shot(0, "volley"), r1={"allow": ["volley"]})["need"] == 4
    assert under(shot(0, "volley"), r1={"allow": ["volley"]}, r2={"forbid": ["volley"]})["illegal"] == "r2"


def test_a_type_inherits_traits_and_they_cost_points():
    rules = {
        "traits": {"big": {"points": 3, "add": {"size": 6}}, "keen": {"points": 1, "add": {"hit": 1}}},
        "types": {"line-infantry": {"traits": ["keen"]}, "guard": {"based_on": "line-infantry", "traits": ["big"]}},
    }
    played = play(script(shot(), a={"type": "guard"}, b={"points": 9}, rules=rules))
    assert [(each.size, each.profile.points) for each in played.scenario.musters] == [(18, 8), (12, 9)]
    assert played.steps[0].result["need"] == 4


def test_an_evader_that_is_caught_fights_in_the_open():
    # It goes 3", which leaves 5" for a charge of 6". One hit at short range removes nobody.
    dice = {"reaction": 6, "fire.b": {"hits": 1}, "fight": {"hits": 2}, "fight.b": {"hits": 0}, "morale": 12}
    caught = result(CHARGE | {"range": 2, "cover": "hard", "reaction": "evade", "dice": dice}, rules=AGILE)
    assert pick(caught, "reaction", "range", "cover", "casualties") == ("pass", 5, "none", 1)


def test_a_failed_reaction_leaves_the_fight_as_it_was():
    dice = {"reaction": 5} | BLOODLESS
    assert pick(
        result(CHARGE | {"cover": "hard", "reaction": "evade", "dice": dice}, rules=AGILE), "reaction", "hits_per_model"
    ) == ("fail", 3)


def test_an_attacker_that_the_parting_shot_breaks_does_not_fight():
    dice = {"reaction": 6, "fire.b": {"hits": 6}, "morale.a": 2}
    found = result(CHARGE | {"range": 1, "reaction": "evade", "dice": dice}, rules=AGILE)
    assert ("hits" in found, pick(found["units"]["a"], "models", "retreated")) == (False, (9, 3))


def test_an_attacker_shaken_by_the_parting_shot_must_roll_fewer_dice():
    dice = {"reaction": 6, "fire.b": {"hits": 2}, "morale.a": 5, "fight": [6] * 12, "fight.b": {"hits": 0}}
    played = play(script(CHARGE | {"range": 1, "reaction": "evade", "dice": dice}, rules=AGILE))
    assert (played.waiting.key, played.waiting.dice) == ("fight", 6)


def test_both_attack_in_a_counter_charge():
    rules = {"special": AGILE["special"] | {"impetus": {"when": {"action": "attack"}, "add": {"fight_hit": 1}}}}
    for reaction, lost in ((6, 1), (5, 0)):
        dice = {"reaction": reaction, "fight": {"hits": 0}, "fight.b": [5, 5] + [1] * 10, "morale.a": 12}
        assert (
            result(CHARGE | {"reaction": "counter-charge", "dice": dice}, rules=rules)["units"]["a"]["models"]
            == 12 - lost
        )


def test_a_reaction_needs_a_rule_and_an_unbroken_unit():
    evade = CHARGE | {"reaction": "evade", "dice": BLOODLESS}
    assert result(evade)["illegal"] == result(evade, b={"markers": 2}, rules=AGILE)["illegal"] == "attack.evade"
    assert result(evade, script="adaptive")["hits"] == 0


def test_a_follow_up_comes_at_once_after_a_fight_won():
    won = CHARGE | {"dice": BLOODLESS | {"fight": {"hits": 2}, "morale": 12}}
    again = CHARGE | {"dice": BLOODLESS}
    assert pick(result(won, again, rules=AGILE), "illegal", "hits") == (False, 0)
    assert "order" not in result(won, again, rules=AGILE)
    assert result(again, again, rules=AGILE)["illegal"] == result(won, again)["illegal"] == "turn.once"
    later = result(won, {"unit": "c", "action": "move"}, again, others={"c": foot("red")}, rules=AGILE)
    assert later["illegal"] == "turn.once"


def test_a_follow_up_has_its_own_seeded_dice():
    data = script(
        CHARGE,
        CHARGE,
        a={"fighting": 2, "discipline": 9},
        b={"size": 40, "fighting": 9, "discipline": 20},
        rules=AGILE,
        seed=1,
    )
    first, second = ([throw.faces for ask, throw in step.dice.rolls if ask.key == "fight"] for step in play(data).steps)
    assert first != second
    assert len(first) == len(second) == 1


def test_a_hit_without_loss_is_a_hit():
    rattled = {"after": "hit", "test": "morale"}
    assert [under(shot(hits, dice={"morale": 5}), r1=rattled)["morale"] for hits in (0, 1)] == ["none", "fail"]


def test_rules_that_set_each_other_off_stop():
    rules = {"r1": {"after": "marker", "retreat": True}, "r2": {"after": "retreat", "add": {"markers": 1}}}
    assert pick(under(shot(2, dice={"morale": 5}), **rules)["units"]["b"], "markers", "retreated") == (2, 3)


def test_the_whole_side_feels_the_loss_of_its_officer():
    dismay = {"after": "officer-lost", "add": {"markers": 1}}
    found = under(
        shot(2, dice={"officer": 2, "morale": 12}), b={"officer": True}, others={"c": foot("blue")}, r1=dismay
    )
    assert [found["units"][key]["markers"] for key in "abc"] == [0, 1, 1]


def test_a_trigger_at_the_start_of_a_turn_takes_the_turns_dice():
    data = script(
        rules={"special": {"fever": {"after": "turn-start", "roll": {"1": {"add": {"models": -6}}, "2-6": {}}}}}
    )
    data["turns"][0]["dice"] = {"fever.a": 1, "fever.b": 3}
    played = play(data)
    assert pick(played.steps[0].result["units"]["a"], "models", "markers") == (6, 1)
    assert [(each.kind, each.roll) for each in played.findings] == [("uncalled-roll", "fever.b")]


def test_the_umpire_may_call_for_a_test_of_either_side():
    found = result({"unit": "b", "action": "morale", "dice": {"morale": 2}})
    assert (found["morale"], *pick(found["units"]["b"], "markers", "retreated")) == ("fail", 2, 3)


@pytest.mark.parametrize(
    ("rule", "code", "column_of"),
    [
        ("{when: {aspekt: flank}, add: {hit: 1}}", "unknown-key", "aspekt"),
        ("{when: {unit: {type: grenadeers}}, add: {hit: 1}}", "unknown-word", "grenadeers"),
        ("{when: {unit: {trait: veteran}}, add: {hit: 1}}", "unknown-word", "veteran"),
        ("{when: {action: fyre}, add: {hit: 1}}", "unknown-word", "fyre"),
        ("{when: {unit: {type: skirmishers, formation: square}}, add: {hit: 1}}", "never-applies", "when"),
        ("{when: {action: volley, unit: {arm: cavalry}}, add: {hit: 1}}", "never-applies", "when"),
        ("{when: {range: {over: 12}, not: {range: long}}, add: {hit: 1}}", "never-applies", "when"),
        ("{when: {action: move}, add: {hit: 1}}", "never-applies", "hit"),
        ("{when: {unit: {type: heavy-cavalry}, action: fire}, set: {dice: 3}}", "never-applies", "when"),
        ("{after: turn-start, when: {aspect: flank}, test: morale}", "never-applies", "when"),
        ("{after: marker, add: {hit: 1}}", "not-after", "hit"),
        ("{add: {markers: 1}}", "needs-after", "markers"),
        ("{after: hit, roll: {1-2: {retreat: yes}}}", "table-faces", "roll"),
        ("{when: {given: rain}, add: {size: 1}}", "fixed-figure", "size"),
        ("{name: Nothing}", "does-nothing", "odd"),
    ],
)
def test_a_faulty_rule_is_an_error_with_its_place(rule, code, column_of):
    line = f"rules: {{special: {{odd: {rule}}}}}"
    with pytest.raises(zalp.InputError) as caught:
        zalp.loads(f"{line}\n{text_of(script())}")
    assert [(each.code, each.line, each.column) for each in caught.value.diagnostics] == [
        (code, 1, line.index(column_of) + 1)
    ]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (script(a={"traits": ["vetran"]}), 'Did you mean "veteran"'),
        (script(given=["rain"]), 'no special rule in force asks about "rain"'),
        (script(shot(dice={"blundr": 2})), 'Did you mean "blunder"'),
        (script(shot(dice={"blunder": 7})), "the face of one die"),
        (script(shot(dice={"moral": [3, 4]})), 'Did you mean "morale"'),
    ],
)
def test_a_scenario_may_name_only_what_the_rules_have(data, words, tmp_path):
    refused = cli("run", save(tmp_path, data), "--rules", CLUB)
    assert (refused.exit_code, words in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("when", "check"),
    [
        ({"aspect": "flank"}, "which side of b was struck"),
        ({"given": "dawn"}, "whether “dawn” held"),
        ({"unit": {"in": "wood"}}, "whether a stood in the wood"),
    ],
)
def test_a_ruling_is_open_while_a_special_rule_rests_on_an_assumption(when, check, tmp_path):
    claims = {"A": {"need": 4}, "B": {"need": 5}}
    data = script(
        shot(claims=claims, cover="none", dice={}), rules={"special": {"edge": {"when": when, "add": {"hit": 1}}}}
    )
    assert [each["verdict"] for each in cli_json("judge", save(tmp_path, data))["claims"]] == ["open", "open"]
    assert f"Check first: {check}." in flat(cli("judge", save(tmp_path, data)).stdout)


@pytest.mark.parametrize(("lang", "name"), [("en", "first fire"), ("ru", "первый выстрел")])
def test_a_special_rule_is_named_wherever_it_counts(lang, name, tmp_path):
    game = save(tmp_path, script(shot(2, claims={"A": {"need": 5}})))
    story, working = flat(cli("run", game, "--rules", CLUB, "--lang", lang).stdout).split("[order.test", 1)
    assert name in story
    assert name in working
    assert name in flat(cli("judge", game, "--rules", CLUB, "--lang", lang).stdout)
    book = save(tmp_path, "<!-- zalp: game.yaml -->\n<!-- /zalp -->\n", "book.md")
    assert cli("book", book, "--rules", CLUB, "--lang", lang).stderr == ""
    assert name in book.read_text("utf-8")
    unused = cli("check", game, "--rules", CLUB, "--coverage").stdout
    assert ("first-fire" in unused, "flank-fire" in unused) == (False, True)


def test_every_club_rule_has_an_example():
    used = set().union(
        *(zalp.replay(zalp.load(path)).rules_used() for path in CLUB.with_name("club-examples").glob("*.yaml"))
    )
    assert cli_json("rules", "--rules", CLUB)["special_order"]
    assert set(cli_json("rules", "--rules", CLUB)["special_order"]) <= used


def test_the_handout_has_only_what_is_changed(tmp_path):
    overlay = {
        "numbers": {"rally_pass": 7},
        "readings": {"volley-range": "short"},
        "types": {"grenadiers": {"range": 16}},
    }
    overlay |= {"traits": {"keen": {"points": 2, "when": {"range": {"over": 12}}, "add": {"hit": 1}}}}
    handout = flat(cli("rules", "--changes", "--rules", save(tmp_path, overlay, "club.yaml")).stdout)
    for words in ("A total of 7 or more", "A volley may go no further", "Grenadiers. Range: 16."):
        assert words in handout
    assert 'Keen. If the range is over 12": +1 to hit when shooting. Cost: +2 points.' in handout
    assert "morale" not in handout.lower()
    assert "Nothing is changed" in cli("rules", "--changes").stdout


def test_a_handout_gives_a_new_measure_once_and_can_be_printed_again(tmp_path):
    command = "rules", "--changes", "--rules", CLUB.with_name("centimetres.yaml")
    handout = flat(cli(*command).stdout)
    assert (handout.count(" cm"), "2.5 cm" in handout) == (1, True)
    assert [cli(*command, "-o", tmp_path / name).exit_code for name in ("a.md", "a.md", "a.html", "a.html")] == [0] * 4


@pytest.mark.parametrize(("change", "distance"), [(-2, 6), (2, 8)])
def test_a_once_rule_is_spent_on_entering_only_if_it_slows_the_unit_or_is_needed(change, distance):
    """Foot march 6". Slowed on the way in, they then have their 6" again; hastened, they keep the 8" for later."""
    rules = {"special": {"pace": {"once": True, "add": {"speed": change}}}}
    data = script({"action": "enter"}, a={"reserve": True}, rules=rules)
    data["turns"].append({"side": "red", "actions": [{"unit": "a", "action": "move", "distance": distance}]})
    assert play(data).steps[-1].result["illegal"] is False


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "If not all of these hold (the unit is in close order; the enemy is cavalry): +1 to hit"),
        ("ru", "Если нарушено хотя бы одно из условий (подразделение стоит в построении «сомкнутый строй»; противник"),
    ],
)
def test_a_not_of_several_facts_says_which_it_covers(lang, words, tmp_path):
    when = {"not": {"unit": {"formation": "close"}, "target": {"arm": "cavalry"}}}
    overlay = save(tmp_path, {"special": {"odd": {"when": when, "add": {"hit": 1}}}})
    assert words in flat(cli("rules", "--rules", overlay, "--changes", "--lang", lang).stdout)
