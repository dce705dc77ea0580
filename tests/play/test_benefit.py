"""Notes as people jot them: what is a slip, and what only rests on something left unsaid."""

import json
from fractions import Fraction

import pytest

import zalp

UNITS = """
units:
  a: {side: red, type: line-infantry}
  b: {side: blue, type: line-infantry%s}
  c: {side: blue, type: line-infantry, size: 2}
"""


def notes(*turns, b="", special=None, more=""):
    rules = f"rules: {{special: {{own: {special}}}}}\n" if special else ""
    written = [{"side": ("red", "blue")[n % 2], "actions": [line]} for n, line in enumerate(turns)]
    return zalp.loads(f"script: notes\n{rules}{more}{UNITS % b}turns: {json.dumps(written)}\n")


def slips(*turns, **options):
    played = zalp.replay(notes(*turns, **options))
    assert not played.findings
    return [slip.refused.rule for slip in played.slips]


def codes(*turns, **options):
    with pytest.raises(zalp.InputError) as caught:
        notes(*turns, **options)
    return [each.code for each in caught.value.diagnostics]


@pytest.mark.parametrize(
    ("line", "b", "expected"),
    [
        ("a fire b, lost 6, ok", "", []),  # 12 - 6 - 1 is 5, and an officer makes it 6
        ("a fire b, lost 6, ok", ", near_officer: false", ["morale.test"]),
        ("a fire b, lost 6, ok", ", discipline: -1", ["morale.test"]),  # 5 even with him
        ("a fire c, lost 2, b failed", "", []),  # so it was within reach
        ("a fire c, lost 2, b failed", ", near: []", ["morale.test"]),
        ("a fire b, broke", "", []),  # it lost something
        ("a fire b, nothing, morale failed", "", ["morale.test"]),
    ],
)
def test_a_test_is_a_slip_only_if_nothing_unsaid_explains_it(line, b, expected):
    assert slips(line, b=b) == expected


@pytest.mark.parametrize(
    ("when", "stated"),
    [
        ("{not: {range: {at_least: 6}}}", "5"),
        ("{range: short}", "short"),
        ("{aspect: front}", "front"),
        ("{not: {given: daylight, aspect: flank}}", "front"),
    ],
)
def test_a_ban_needs_its_facts(when, stated):
    ban = f"{{when: {when}, forbid: [fire]}}"
    assert slips("a fire b", special=ban) == []
    assert slips(f"a fire b {stated}", special=ban) == ["own"]


def test_a_range_that_is_taken_as_short_is_short_for_special_rules():
    played = zalp.replay(notes("a fire b, 4 4 1 1 1 1 1 1 1 1 1 1", special="{when: {range: short}, add: {hit: 1}}"))
    assert played.steps[0].result["casualties"] == 1


@pytest.mark.parametrize(("after", "rule"), [("b rally ok", "rally.who"), ("b fire a, 6 5 4 3 2 1", "fire.dice")])
def test_an_unnoted_roll_may_have_left_a_marker(after, rule):
    assert slips("a fire b, lost 1", after) == slips("a fire b", after) == []
    assert slips("a fire b, lost 1, ok", after) == slips("a fire b, nothing", after) == [rule]


def test_a_test_that_a_trigger_calls_for_is_no_slip_and_is_taken_once():
    scenario = notes("a fire b, lost 1, failed, c failed", special="{after: marker, add: {models: -1}}", b=", near: []")
    played = zalp.replay(scenario)  # Nothing calls for c's test, but its marker still sets the rule off.
    assert [played.steps[0].result["units"][unit]["models"] for unit in "bc"] == [10, 1]
    halved = "{after: half-force, test: morale}"
    assert slips("a fire b, lost 3, ok, c failed", special=halved, b=", models: 8, near: []") == []


@pytest.mark.parametrize("line", ["a shot by b, lost 2", "a charged by the b", "a fire from b"])
def test_a_passive_line_is_not_read_backwards(line):
    assert codes(line) == ["line-passive"]


@pytest.mark.parametrize(("share", "lost", "points"), [("1/3", 3, 1), ("1/3", 4, 0), ("1/6", 2, 0), ("1/6", 1, 1)])
def test_a_share_may_be_a_fraction(share, lost, points):
    scenario = notes("a move", f"b fire a, lost {lost}", more=f"victory: [{{losses_under: {share}}}]\n")
    assert zalp.replay(scenario).ending.score["red"] == points


def test_an_edge_that_scores_must_be_named():
    victory = "victory: [{left: a, edge: north}]\n"
    assert codes("a leaves", more=victory) == ["which-edge"]
    assert zalp.replay(notes("a leaves north", "b leaves", more=victory)).ending.score == {"red": 1, "blue": 0}


def test_odds_take_no_noted_morale_test_after_a_failed_order():
    shares = zalp.odds(notes("a fire b, lost 4, broke")).shares("status", "b")
    assert shares == {"steady": Fraction(10, 36), "broken": Fraction(26, 36)}


def test_a_shot_after_an_order_one_short_had_an_officer_near():
    assert zalp.replay(notes("a fire b, order 5, lost 2")).steps[0].result["casualties"] == 2
    assert [each.kind for each in zalp.replay(notes("a fire b, order 4, lost 2")).findings] == ["uncalled-roll"]


def test_a_rule_for_a_side_that_is_spelt_otherwise_is_questioned():
    rule = "{when: {unit: {side: %s}}, add: {hit: 1}}"
    assert codes("a move", special=rule % "reds") == ["ruled-side"]
    assert slips("a move", special=rule % "red") == slips("a move", special=rule % "green") == []


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("a charge b, a killed 2, b kills 1", [11, 10]),
        ("a charge b, a lost 2, b 1 killed", [10, 11]),
        ("a charge b, own killed 2", [10, 12]),
        ("a fire b, a killed 2", [12, 10]),
    ],
)
def test_a_unit_that_killed_is_not_the_one_that_lost(line, left):
    units = zalp.replay(notes(line)).steps[0].result["units"]
    assert [units[unit]["models"] for unit in "ab"] == left


def test_killed_and_lost_in_one_fight_are_not_taken_for_the_same_loss():
    assert codes("a charge b, killed 2, lost 2") == ["line-whose-dice"]


@pytest.mark.parametrize(("told", "markers", "faults"), [("routed", 0, 1), ("routed", 1, 0), ("broken", 2, 1)])
def test_a_test_told_by_its_state_must_leave_the_unit_so(told, markers, faults):
    shot = {"unit": "a", "action": "fire", "target": "b", "dice": {"fire": {"casualties": 1}, "morale": told}}
    for action in (shot, f"a fire b, lost 1, {told}"):
        played = zalp.replay(notes(action, b=f", markers: {markers}"))
        assert [each.kind for each in played.findings] == ["mismatch"] * faults
        assert "b" in zalp.render(played, lang="ru")


def test_a_claim_that_turns_on_an_assumption_stays_open():
    disputed = {"unit": "a", "action": "fire", "target": "b", "dice": {"fire": {"casualties": 6}, "morale": "pass"}}
    disputed["claims"] = {"Ann": {"illegal": False}, "Bob": {"illegal": True}}
    assert [claim.verdict for claim in zalp.judge(notes(disputed)).claims] == ["open", "open"]
