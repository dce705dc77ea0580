import json
from fractions import Fraction

import pytest
import yaml

import zalp
from helpers import cli, save, script, shot

GAME = script(shot(4, dice={"order": "pass"}, cover="none", claims={"A": {"casualties": 2}, "B": {"casualties": 3}}))


@pytest.fixture
def path(tmp_path):
    return save(tmp_path, GAME)


def test_judge(path):
    ruling = zalp.judge(zalp.load(path))
    assert [(claim.party, claim.verdict) for claim in ruling.claims] == [("A", "upheld"), ("B", "overruled")]
    assert isinstance(ruling, zalp.Ruling)


def test_verify(path, tmp_path):
    record = json.loads(zalp.render(zalp.judge(zalp.replay(zalp.load(path))), "json"))
    assert zalp.verify(save(tmp_path, json.dumps(record), "r.json")).verdict == "consistent"
    record["claims"][1]["verdict"] = "upheld"
    assert zalp.verify(save(tmp_path, json.dumps(record), "r.json")).verdict == "altered"
    with pytest.raises(zalp.InputError, match="isn't valid JSON"):
        zalp.verify(path)


def test_odds_and_simulate(path):
    # With two casualties the morale test needs an 8, and collapses on 4 or less.
    exact = {"steady": Fraction(15, 36), "disordered": Fraction(15, 36), "broken": Fraction(6, 36)}
    assert zalp.odds(zalp.load(path)).shares("status", "b") == exact
    estimate = zalp.simulate(zalp.load(path), 2000).shares("status", "b")
    assert all(abs(estimate[status] - share) < 0.04 for status, share in exact.items())
    with pytest.raises(KeyError):
        zalp.odds(zalp.load(path)).shares("status", "nobody")
    with pytest.raises(ValueError, match="games"):
        zalp.simulate(zalp.load(path), 0)


@pytest.mark.parametrize("format", ["text", "json"])
@pytest.mark.parametrize("command", ["judge", "odds", "simulate"])
def test_each_renders_as_its_command_prints_it(command, format, path):
    rendered = zalp.render(getattr(zalp, command)(zalp.load(path)), format, lang="ru")
    assert rendered == cli(command, path, "--format", format, "--lang", "ru").stdout


def test_a_result_is_plain_values(path):
    result = zalp.replay(zalp.load(path)).steps[0].result
    assert yaml.safe_load(yaml.safe_dump(result)) == result
    assert (result["casualties"], result["cover"]) == (2, "none")
