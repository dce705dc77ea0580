"""The model-written cases in tests/cases, and the shipped scenarios."""

import pytest
import yaml

import zalp
from helpers import BATTLES, CASES, ROOT, SCENARIOS, SHIPPED, changed, cli, leaves, play
from zalp.rules.events import readings_of
from zalp.scenario import schemas
from zalp.scenario.rulesets import builtin

OTHER = {"pass": "fail", "fail": "pass", "panic": "fail", "survives": "falls", "falls": "survives", "open": "close"}


def other_value(path, value):
    if path[-1] == "illegal":
        return "turn.side" if value != "turn.side" else False
    if path[-1] == "winner":
        return "draw" if value != "draw" else "russia"
    if path[-1] in ("cover", "status", "formation"):
        first, second = {"cover": ("hard", "light"), "status": ("broken", "steady"), "formation": ("open", "close")}[
            path[-1]
        ]
        return second if value == first else first
    if isinstance(value, str):
        return OTHER.get(value, "falls" if path[-1] == "officer" else "pass")
    return not value if isinstance(value, bool) else value + 1


def test_all_cases_and_shipped_scenarios_pass():
    checked = cli(
        "check", CASES, SCENARIOS, ROOT / "templates" / "en" / "starters", ROOT / "templates" / "ru" / "starters"
    )
    assert (checked.exit_code, checked.stderr) == (0, "")


@pytest.mark.parametrize("path", sorted(CASES.rglob("*.yaml")), ids=lambda path: path.stem)
def test_changing_any_expectation_fails_a_case(path):
    data = yaml.safe_load(path.read_text("utf-8"))
    expectations = [(where, value) for where, value in leaves(data) if "expect" in where]
    assert expectations
    for where, value in expectations:
        assert play(changed(data, where, other_value(where, value))).findings, where


def examples():
    scenarios = (zalp.load(path) for path in SHIPPED if path not in BATTLES)
    return [zalp.replay(each) for each in scenarios if any(action.expect for action in each.actions())]


def test_every_rule_has_an_example_with_an_expectation():
    used = set().union(*(played.rules_used() for played in examples()))
    assert set(builtin().sources) - used == {"table.objective"}  # which only the battles have
    assert any("table.objective" in zalp.replay(zalp.load(path)).rules_used() for path in BATTLES)


def test_both_sides_of_every_reading_have_an_example():
    shown = {
        (switch, played.scenario.rules.readings[switch])
        for played in examples()
        for step in played.steps
        for event in step.events
        for switch in readings_of(event)
    }
    assert shown == {(switch, value) for switch, values in schemas.readings().items() for value in values}


@pytest.mark.parametrize("path", BATTLES, ids=lambda path: path.stem)
def test_a_battle_plays_to_the_end_under_any_seed(path):
    scenario = zalp.load(path)
    for seed in range(1, 16):
        played = zalp.replay(scenario, seed=seed)
        assert (played.status, played.findings, len(played.turns)) == ("complete", [], len(scenario.turns))
