"""What must hold of the ruling on any dispute."""

import random
import re

import pytest

from helpers import flat, foot, play, script
from zalp import render
from zalp.analysis.judge import judge
from zalp.play.results import as_data
from zalp.scenario.schemas import readings

DECISIVE = ("illegal", "order", "rally", "casualties", "officer", "morale")


def some(rng, **choices):
    """Each key now and then, with one of its values."""
    return {key: rng.choice(values) for key, values in choices.items() if rng.random() < 0.75}


def faces(rng, count):
    return [rng.randint(1, 6) for _ in range(count)]


def dispute(rng):
    kind = rng.choice(["fire", "volley", "volley", "skirmish", "attack", "rally", "move"])
    a = some(rng, near_officer=[False, True], markers=[0, 0, 1], formation=["close"]) | {"type": "light-infantry"}
    b = some(rng, near_officer=[False], models=[12, 8, 7], officer=[False, False, True])
    a["markers"] = a.get("markers", 0) + (kind == "rally")
    count = 6 if a["markers"] or kind == "skirmish" else 12
    dice = {"order": faces(rng, 2), "officer": 7, "morale": faces(rng, 2), "morale.a": faces(rng, 2)}
    dice |= {"fire": faces(rng, count), "fight": faces(rng, count), "fight.b": faces(rng, 12), "rally": faces(rng, 2)}
    if rng.random() < 0.2:
        del dice["order"]
    action = {"action": kind, "dice": dice}
    if kind == "move":
        action |= some(rng, distance=[3, 9])
    elif kind != "rally":
        action |= {"target": "b", "range": rng.choice([4, 12, 13, 19])} | some(rng, cover=["none", "light", "hard"])
        action |= some(rng, in_arc=[True]) if kind != "attack" else {}
        action |= some(rng, nearest=[True]) if kind == "volley" else {}
    return script(action, a=a, b=b, others={"c": foot("blue", near=[])}, script="adaptive")


def version(rng, action):
    facts = some(rng, range=[4, 12, 13], cover=["none", "hard"]) if "target" in action else {}
    return facts | ({"units": {"a": {"near_officer": True}}} if rng.random() < 0.3 else {})


def gist(data):
    step = play(data).steps[0].result
    return [step.get(key) for key in DECISIVE], step["units"]


def retold(rng, data, versions, assumed):
    """The scenario as somebody else might have written it down."""
    action, units = dict(data["turns"][0]["actions"][0]), {key: dict(unit) for key, unit in data["units"].items()}
    for event in (each for each in assumed if rng.random() < 0.4):
        if event.key == "near_officer":
            units[event.unit]["near_officer"] = True
        elif event.key == "order":
            action["dice"] = action["dice"] | {"order": "fail"}
        else:
            action[event.key.value] = {"cover": rng.choice(["light", "hard"]), "distance": 30}.get(event.key, False)
    for facts in (each for each in versions if rng.random() < 0.5):
        action |= {key: value for key, value in facts.items() if key != "units"}
        units["a"] |= facts.get("units", {}).get("a", {})
    rules = {"readings": {switch: rng.choice(values) for switch, values in readings().items()}}
    return data | {"units": units, "rules": rules, "turns": [{"side": "red", "actions": [action]}]}


def with_claims(data, claims):
    return data | {"turns": [{"side": "red", "actions": [data["turns"][0]["actions"][0] | {"claims": claims}]}]}


@pytest.mark.parametrize("batch", range(4))
def test_a_firm_ruling_survives_every_combination_of_doubts(batch):
    rng, firm = random.Random(batch), 0
    for _ in range(60):
        data = dispute(rng)
        versions = list(filter(None, (version(rng, data["turns"][0]["actions"][0]) for _ in range(rng.randint(0, 2)))))
        ruling = judge(play(with_claims(data, {f"P{n}": {"facts": facts} for n, facts in enumerate(versions)})))
        if not ruling.turns_on and not ruling.untested:
            firm += 1
            assumed = [event for event in ruling.focus[0].events if type(event).__name__ == "Assumed"]
            for _ in range(12):
                other = retold(rng, data, versions, assumed)
                assert gist(other) == gist(data), other
    assert firm >= 8


@pytest.mark.parametrize("batch", range(4))
def test_a_claim_that_is_true_on_its_own_facts_is_never_overruled(batch):
    rng, borne_out = random.Random(100 + batch), 0
    for _ in range(50):
        data = dispute(rng)
        action = data["turns"][0]["actions"][0]
        facts = {key: value for key, value in version(rng, action).items() if key != "units" and rng.random() < 0.5}
        (step,) = play(data | {"turns": [{"side": "red", "actions": [action | facts]}]}).steps
        true = as_data(step.claimable) | {"illegal": bool(step.refused)}
        claims = {key: {key: value} | ({"facts": facts} if facts else {}) for key, value in list(true.items())[:10]}
        for verdict in judge(play(with_claims(data, claims))).claims:
            assert verdict.verdict in (("upheld", "open") if facts else ("upheld",)), (data, verdict)
            borne_out += verdict.verdict == "upheld"
    assert borne_out >= 100


@pytest.mark.parametrize("batch", range(2))
def test_the_sheet_calls_a_party_right_outright_only_if_its_claim_is_upheld(batch):
    rng, right = random.Random(200 + batch), 0
    said = {"illegal": [True, False], "casualties": [0, 1, 2], "morale": ["pass", "fail"], "range": [12, "long"]}
    said |= {"units": [{"b": {"markers": 1}}, {"a": {"status": "steady", "retreated": 0}}], "hits": [3]}
    for _ in range(30):
        data = dispute(rng) | some(rng, script=["strict", "notes"])
        claims = {}
        for party in ("Ann", "Bob"):
            key, facts = rng.choice(list(said)), version(rng, data["turns"][0]["actions"][0])
            claims[party] = {key: rng.choice(said[key])} | ({"facts": facts} if facts and rng.random() < 0.4 else {})
        ruling = judge(play(with_claims(data, claims)))
        opening = flat(render(ruling).split("\n\n")[1])
        assert render(ruling, "html", lang="ru")
        if ruling.to_check:
            assert opening.startswith(("Check first", "Measure again"))
            continue
        verdict = re.match(
            r"(As the rules are read here, |On the facts as given and assumed, )?([\w ]+) (is|are) right", opening
        )
        named = set(verdict[2].split()) - {"and", "Nobody", "nobody"} if verdict else set()
        assert named == {each.party for each in ruling.claims if each.verdict == "upheld"}, opening
        right += len(named)
    assert right >= 5
