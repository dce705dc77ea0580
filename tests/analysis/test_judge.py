import pytest

import zalp
from helpers import SCENARIOS, cli, cli_json, flat, foot, play, save, script, shot
from zalp.analysis.what_if import Search

KNOWN = {"near_officer": False}


def dispute(name):
    return SCENARIOS / "disputes" / f"{name}.yaml"


def verdicts(ruling):
    return [claim["verdict"] for claim in ruling["claims"]]


@pytest.fixture
def judged(tmp_path):
    return lambda *actions, **options: cli_json("judge", save(tmp_path, script(*actions, **options)))


@pytest.mark.parametrize(
    ("name", "expected", "words"),
    [
        ("twelve-dice-with-a-marker", ["overruled", "upheld"], "must roll 6 dice, not 12"),
        ("volley-past-the-nearest", ["overruled", "upheld"], "the hussars stood nearer"),
        ("volley-from-open-order", ["overruled", "upheld"], "See «Действие: залп»"),
        ("cover-counted-twice", ["upheld", "overruled"], "only the best cover counts"),
        ("missed-officer-test", ["open", "open"], "Skipped: the officer test"),
        ("forgotten-half-strength-marker", ["upheld", "overruled"], "1 marker for half strength"),
        ("broken-unit-fired", ["overruled", "upheld"], "must rally and may do nothing else"),
        ("broken-unit-never-rallied", [], "The turn ended without the rally"),
        ("activated-twice", ["overruled", "upheld"], "own rule decides this (one activation a turn)"),
        ("twelve-or-twelve-and-a-half", ["open", "open"], "Beyond: 2 casualties; morale passes."),
    ],
)
def test_the_usual_quarrels(name, expected, words):
    ruling = cli_json("judge", dispute(name))
    assert verdicts(ruling) == expected
    sheet = flat(cli("judge", dispute(name)).stdout)
    assert words in sheet
    assert ruling["fingerprint"][:12] in sheet
    assert ruling["fingerprint"] == cli_json("run", dispute(name), "--lang", "ru")["fingerprint"]


@pytest.mark.parametrize("name", ["broken-unit-fired", "broken-unit-never-rallied"])
def test_a_rally_that_is_still_owed_is_the_next_roll(name):
    # Two markers need an 8: 15 throws in 36.
    due = "Roll the rally test for the musketeers: two dice, needing 8 (42%)."
    assert due in flat(cli("judge", dispute(name)).stdout)


def test_a_rally_that_was_tried_is_not_owed(tmp_path):
    failed = save(tmp_path, script({"action": "rally", "dice": {"rally": 6}}, a={"markers": 2}))
    assert "Roll the" not in cli("judge", failed).stdout


def test_a_matter_that_the_book_decides_carries_no_supplement_warning():
    assert "Zalp's own" not in cli("judge", dispute("cover-counted-twice")).stdout


def test_an_inference_is_not_passed_off_as_the_books(tmp_path):
    horse = save(tmp_path, script(shot(4, "volley"), a={"type": "light-cavalry", "formation": "close"}))
    assert "Zalp's inference" in flat(cli("judge", horse).stdout)
    assert "inference" not in cli("judge", dispute("volley-from-open-order")).stdout


def test_a_ruling_on_stated_facts_is_firm(judged):
    assert judged(shot(4, dice={"order": 7, "morale": 12}, cover="none"))["turns_on"] == []


def test_only_what_changes_the_outcome_is_listed(judged):
    # 7 - 2 fails by one, so the officer matters. Light cover leaves one casualty, as does hard, which is not repeated.
    turns_on = judged(shot(4, dice={"order": 7, "morale": 7}))["turns_on"]
    assert [(each["id"], each["unit"], each["units"]["b"]["markers"]) for each in turns_on] == [
        ("cover", "b", 0),
        ("near_officer", "b", 0),
    ]


def test_another_reading_is_shown_with_its_outcome(judged):
    (other,) = judged({"action": "rally", "dice": {"rally": 2}}, a=KNOWN | {"markers": 1})["turns_on"]
    assert (other["id"], other["value"], other["result"]["rally"]) == ("rally-panic", "exactly-two", "fail")


@pytest.mark.parametrize("seed", [{}, {"seed": 1}])
def test_a_what_if_invents_no_dice(seed, tmp_path):
    claims = {"Red": {"casualties": 1, "facts": {"range": 12}}}
    path = save(tmp_path, script(shot(2, dice={"order": 7}, range=13, cover="none", claims=claims), **seed))
    (other,) = cli_json("judge", path)["turns_on"]
    assert (other["id"], other["status"], other["needs_roll"]) == ("range", "waiting", "morale")
    assert "that needs dice that nobody rolled" in flat(cli("judge", path).stdout)


def test_a_friend_assumed_far_is_a_what_if(judged):
    ruling = judged(shot(4, dice={"order": 7}, cover="none"), b={"models": 2}, others={"c": foot("blue")})
    assert [(each["id"], each["needs_roll"]) for each in ruling["turns_on"]] == [("near", "morale.c")]


def test_a_claim_is_overruled_on_what_is_settled_and_open_on_the_rest(judged):
    claims = {
        "A": {"casualties": 3, "morale": "fail"},
        "B": {"casualties": 2, "morale": "fail"},
        "C": {"casualties": 2},
    }
    assert verdicts(judged(shot(4, dice={}, claims=claims))) == ["overruled", "open", "upheld"]


def test_no_casualties_is_a_true_claim_about_a_shot_that_never_happened(judged):
    assert verdicts(judged(shot(4, range=19, claims={"A": {"casualties": 0}, "B": {"casualties": 2}}))) == [
        "upheld",
        "overruled",
    ]


def test_a_claim_beyond_the_point_where_play_stopped_is_open(judged):
    assert verdicts(judged(shot(4, range=19), shot(4, claims={"A": {"casualties": 2}}))) == ["open"]


def sheet(folder, *actions, **options):
    return flat(cli("judge", save(folder, script(*actions, **options))).stdout)


def test_the_dice_due_can_be_claimed_when_too_many_were_rolled(judged, tmp_path):
    claims = {"A": {"dice": 6}, "B": {"dice": 12}, "C": {"range": 10, "cover": "light", "hits_per_model": 3}}
    action = shot(cover="light", claims=claims) | {"dice": {"fire": [6] * 12}}
    assert verdicts(judged(action, a={"markers": 1})) == ["upheld", "overruled", "upheld"]
    text = sheet(tmp_path, action, a={"markers": 1})
    assert 'must roll 6 dice, not 12; range 10"; light cover; 3 hits a model' in text


@pytest.mark.parametrize("action", ["fire", "attack"])
def test_what_was_settled_before_a_failed_order_can_be_claimed(action, judged):
    claims = {"A": {"range": 5, "cover": "hard", "dice": 12, "casualties": 0}, "B": {"cover": "light"}}
    failed = {"action": action, "target": "b", "range": 5, "cover": "hard", "dice": {"order": 3}, "claims": claims}
    assert verdicts(judged(failed)) == ["upheld", "overruled"]


def test_a_range_that_was_never_ruled_on_is_not_overruled(judged):
    assert verdicts(judged(shot(4, "volley", claims={"A": {"range": 10}}))) == ["open"]


def test_calling_an_illegal_action_illegal_is_enough(judged, tmp_path):
    claims = {"A": {"illegal": True}, "B": {"illegal": "fire.arc"}, "C": {"illegal": False}}
    assert verdicts(judged(shot(4, range=19, claims=claims))) == ["upheld", "upheld", "overruled"]
    assert "The rule that it breaks is another: range." in sheet(tmp_path, shot(4, range=19, claims=claims))
    assert verdicts(judged(shot(4, cover="none", claims=claims))) == ["overruled", "overruled", "upheld"]


def test_an_expectation_may_say_only_that_an_action_is_illegal():
    assert not play(script(shot(range=19, expect={"illegal": True}))).findings
    assert [each.kind for each in play(script(shot(expect={"illegal": True}, dice={}))).findings] == ["mismatch"]


def rally(total, **claims):
    return {"action": "rally", "dice": {"rally": total}, "claims": claims}


def test_nobody_is_overruled_on_an_assumption(judged, tmp_path):
    # 6 - 1 fails by one, and the officer would add one.
    close = rally(6, A={"rally": "pass"}, B={"rally": "fail"})
    assert verdicts(judged(close, a={"markers": 1})) == ["open", "open"]
    assert sheet(tmp_path, close, a={"markers": 1}).startswith("Ruling ====== Check first: whether the officer")
    assert verdicts(judged(close, a=KNOWN | {"markers": 1})) == ["overruled", "upheld"]
    assert verdicts(judged(close | {"dice": {"rally": 5}}, a={"markers": 1})) == ["overruled", "upheld"]


@pytest.mark.parametrize("facts", [{"near_officer": True}, {"units": {"a": {"near_officer": True}}}])
def test_a_party_may_dispute_a_fact_about_a_unit(facts, judged):
    ruling = judged(rally(6, A={"rally": "pass", "facts": facts}, B={"rally": "fail"}), a=KNOWN | {"markers": 1})
    assert verdicts(ruling) == ["open", "open"]
    assert ruling["claims"][0]["on_own_facts"] == "upheld"


def test_a_fact_that_could_be_either_units_is_a_question(tmp_path):
    refused = cli("judge", save(tmp_path, script(shot(4, claims={"A": {"facts": {"near_officer": True}}}))))
    assert refused.exit_code == 2
    assert "units: {b: {near_officer: …}}" in refused.stderr


def test_a_marker_in_dispute_leaves_the_casualties_open(judged):
    claims = {"A": {"casualties": 3}, "B": {"casualties": 1, "facts": {"units": {"a": {"markers": 1}}}}}
    action = shot(cover="none", claims=claims) | {"dice": {"order": 9, "fire": [6] * 6 + [1] * 6, "morale": 12}}
    assert verdicts(judged(action)) == ["open", "open"]


def test_a_party_who_only_disputes_a_fact_keeps_what_hangs_on_it_open(judged):
    claims = {"A": {"casualties": 3}, "B": {"facts": {"range": 13}}, "C": {"hits": 6}}
    assert verdicts(judged(shot(6, cover="none", claims=claims))) == ["open", "open", "upheld"]


def test_a_count_of_hits_says_nothing_under_another_modifier(judged):
    claims = {"A": {"casualties": 3, "facts": {"modifier": 1}}, "B": {"casualties": 2}}
    assert verdicts(judged(shot(4, cover="none", claims=claims))) == ["open", "open"]
    # The faces do: no die showed a 4.
    faces = shot(cover="none", claims=claims) | {"dice": {"order": 9, "fire": [6] * 4 + [1] * 8, "morale": 12}}
    assert verdicts(judged(faces)) == ["overruled", "upheld"]


@pytest.mark.parametrize(("noted", "doubted"), [("pass", []), ("fail", ["near_officer"])])
def test_a_bonus_leaves_a_pass_a_pass_but_a_fail_in_doubt(noted, doubted, judged):
    ruling = judged({"action": "move", "distance": 3, "dice": {"order": noted}})
    assert [each["id"] for each in ruling["turns_on"]] == doubted


def test_a_reading_is_tried_together_with_a_partys_facts(judged):
    claims = {"A": {"illegal": "volley.range", "facts": {"range": 13}}}
    volley = shot(1, "volley", dice={"order": 9}, range=12, cover="none", in_arc=True, nearest=True, claims=claims)
    (other,) = judged(volley, a={"formation": "close"})["turns_on"]
    assert (other["id"], other["with"][0]["id"], other["result"]["illegal"]) == (
        "range",
        "volley-range",
        "volley.range",
    )


def test_an_unmeasured_move_is_a_what_if(judged):
    (other,) = judged({"action": "move", "dice": {"order": 12}})["turns_on"]
    assert (other["id"], other["result"]["illegal"]) == ("distance", "move.distance")


def test_a_what_if_that_rolls_fewer_dice_takes_the_first(judged):
    # Seed 1757 gives the musketeers 2 2 1 3 5 1 2 5 1 5 1 3: one hit in the first six, and two in the last.
    claims = {"A": {"hits": 1, "facts": {"units": {"musketeers": {"markers": 1}}}}}
    fire = {"unit": "musketeers", "action": "fire", "target": "b", "range": 9, "cover": "none", "claims": claims}
    ruling = judged(fire | {"dice": {"order": 9}}, others={"musketeers": foot("red")}, seed=1757)
    assert ruling["steps"][0]["result"]["hits"] == 3
    assert ruling["turns_on"][0]["result"]["hits"] == 1


def test_the_supplement_warning_is_only_for_what_decides_a_claim(tmp_path):
    assert "Zalp's own" not in cli("judge", dispute("forgotten-half-strength-marker")).stdout
    two = shot(4, cover="none", claims={"A": {"units": {"b": {"markers": 2}}}})
    assert "own rule decides this (the morale test" in sheet(tmp_path, two, b={"models": 8})
    assert "Zalp's own" not in sheet(tmp_path, shot(4, range=19, claims={"A": {"dice": 6}}))


def test_too_many_doubts_are_never_called_firm(tmp_path):
    data = script(shot(0, dice={}))
    data["turns"] *= 400
    text = flat(cli("judge", save(tmp_path, data)).stdout)
    assert "went untested" in text
    assert "No other reading" not in text


@pytest.mark.parametrize(
    ("when", "doubted", "said", "assumed"),
    [
        ({"given": "rain"}, "given", {"given": {"rain": False}}, "(given): rain"),
        ({"unit": {"in": "marsh"}}, "in", {"a": KNOWN | {"in": ["hill"]}}, "(in): a / marsh"),
        ({"unit": {"officer": "near"}}, "near_officer", {}, "(near_officer): a"),
    ],
)
def test_what_a_rule_for_the_start_of_a_turn_assumes_is_listed_and_reversed(when, doubted, said, assumed, judged):
    """Were it so, the unit would start with a marker, and roll 6 dice."""
    rules = {"special": {"shaken": {"after": "turn-start", "when": when, "add": {"markers": 1}}}}
    fire = shot(1, dice={"order": "pass"}, cover="none", claims={"A": {"dice": 12}, "B": {"dice": 6}})
    unsaid = {"a": {} if doubted == "near_officer" else KNOWN, "b": KNOWN, "rules": rules}
    ruling = judged(fire, **unsaid)
    assert (verdicts(ruling), [each["id"] for each in ruling["turns_on"]]) == (["open", "open"], [doubted])
    assert assumed in flat(zalp.render(play(script(fire, **unsaid))))
    assert verdicts(judged(fire, **unsaid | {"a": KNOWN} | said)) == ["upheld", "overruled"]


def test_a_version_that_makes_a_noted_shot_illegal_says_so_though_it_needs_other_dice(tmp_path):
    claims = {"Red": {"casualties": 2}, "Blue": {"illegal": True, "facts": {"range": 19}}}
    noted = shot(dice={"fire": {"casualties": 2}, "morale": 9}, cover="none", claims=claims)
    sheet = flat(cli("judge", save(tmp_path, script(noted, script="notes"))).stdout)
    assert 'against the rules: the range from a to b is 19", and the limit is 18"; what was noted' in sheet


@pytest.mark.parametrize(("corner", "tried"), [(40, False), (31.8, True)])
def test_a_reading_is_tried_only_where_it_bears(corner, tried):
    """The barn hides nobody, or just the right-hand end of the line."""
    barn = {"type": "building", "area": [[corner, 18], [45, 18], [45, 19.4], [corner, 19.4]]}
    a, b = {"at": [34, 10], "size": 1}, {"formation": "close", "at": [30, 21]}
    played = play(script(shot(range=9), a=a, b=b, table={"size": [48, 48], "terrain": [barn]}))
    doubts = {doubt.id for what_if in Search(played, played.steps) for doubt in what_if.doubts}
    assert ("partly-hidden" in doubts) is tried
