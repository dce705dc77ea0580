"""A judge's decision is kept and sealed with the game, and changes nothing in it."""

import json
from pathlib import Path

import pytest

import zalp
from zalp.analysis.verify import verify

DISPUTE = (Path(__file__).parents[2] / "scenarios/disputes/twelve-or-twelve-and-a-half.yaml").read_text("utf-8")


def ruled(decision=None):
    return zalp.judge(zalp.loads(DISPUTE + (f"        decision: {decision}\n" if decision else "")))


def record(decision=None):
    return json.loads(zalp.render(ruled(decision), "json"))


def test_a_decision_changes_no_result_and_no_verdict():
    plain, decided = record(), record("{by: Orlova, text: Long range.}")
    assert [key for key in plain if plain[key] != decided[key]] == ["fingerprint", "inputs", "seals"]


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("decision", ["{by: Orlova, text: Long range.}", "{text: Long range.}"])
def test_the_sheet_gives_it(lang, decision):
    sheet = zalp.render(ruled(decision), lang=lang)
    assert ": Long range." in sheet
    assert ("Orlova" in sheet) == ("Orlova" in decision)


def test_an_edited_decision_is_noticed_and_placed():
    data = record("{by: Orlova, text: Long range.}")
    assert verify(data).verdict == "consistent"
    data["inputs"]["scenario"]["turns"][0]["actions"][0]["decision"]["text"] = "Short range."
    assert verify(data).verdict == "altered"
    assert verify(data).where == "inputs.scenario.turns[0].actions[0]"


@pytest.mark.parametrize("decision", ["{by: Orlova}", "{by: Orlova, text: }", "Long range."])
def test_a_decision_needs_its_text(decision):
    with pytest.raises(zalp.InputError):
        ruled(decision)
