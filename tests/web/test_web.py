"""The judge's form, without a browser."""

import html
import random
import re

import pytest

from helpers import SCENARIOS, cli, save
from zalp.scenario.rulesets import read_overlay, resolve
from zalp.web import app as web
from zalp.web.fields import Questions, Widget
from zalp.web.pasting import phrases_in

CLUB = SCENARIOS / "overlays" / "club.yaml"
UNITS = {"action": "fire", "actor.type": "line-infantry", "target.type": "line-infantry"}
SHOT = UNITS | {"range": "12,5", "roll.fire": "hits:6"}
RALLY = UNITS | {"action": "rally", "actor.markers": "1"}


@pytest.fixture
def client():
    return web.create_app().test_client()


@pytest.fixture
def under(tmp_path):
    return lambda rules: web.create_app("en", read_overlay(save(tmp_path, rules, "house.yaml"))).test_client()


def page(client, answers):
    return client.get("/", query_string=answers).text


def record(client, answers):
    return client.get("/dispute.json", query_string=answers).json


def result(client, answers):
    return record(client, answers)["steps"][-1]["result"]


def verdicts(client, answers):
    return {claim["party"]: claim["verdict"] for claim in record(client, answers)["claims"]}


def marked(text):
    return re.findall(r'<p class="error" id="mistake-([^"]+)"', text)


def remembered(text):
    """What a page sends back unseen."""
    return dict(re.findall(r'type="hidden" form="page" name="(asked[^"]+)" value="([^"]+)"', text))


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({}, {"casualties": 2}),
        ({"range": "12", "roll.morale": "sum:8"}, {"casualties": 3, "morale": "fail"}),
        ({"roll.fire": "", "faces.fire": "666555 433211"}, {"hits": 6}),
        ({"roll.fire": "", "faces.fire": "666555433211", "actor.markers": "1"}, {"illegal": "fire.dice"}),
        ({"action": "attack", "range": "3", "roll.fight": "hits:4", "roll.fight.target": "hits:0"}, {"casualties": 2}),
        ({"action": "reform", "formation": "square", "roll.order": "sum:5"}, {"order": "fail"}),
        ({"range": "", "roll.order": "outcome:fail"}, {"order": "fail"}),
        ({"action": "move", "distance": "7"}, {"illegal": "move.distance"}),
        ({"action": "volley"}, {"illegal": "volley.formation"}),
        ({"action": "morale", "roll.morale": "sum:5"}, {"morale": "fail"}),
        ({"action": "skirmish", "actor.type": "skirmishers", "range": "", "distance": "4"}, {"illegal": False}),
        (
            {"action": "skirmish", "actor.type": "skirmishers", "range": "", "distance": "5"},
            {"illegal": "skirmish.move"},
        ),
        ({"action": "skirmish", "actor.type": "skirmishers", "range": "6"}, {"dice": 6, "casualties": 3}),
        ({"roll.fire": "casualties:1", "roll.morale": "outcome:collapse"}, {"casualties": 1, "morale": "fail"}),
        ({"action": "rally", "actor.markers": "1", "roll.rally": "outcome:panic"}, {"rally": "panic"}),
        ({"target.officer": "true", "roll.officer": "outcome:falls"}, {"officer": "falls"}),
        ({"modifier": "-1", "actor.accuracy": "4+"}, {"need": 5}),
    ],
)
def test_every_action_gets_its_ruling(client, answers, expected):
    ruled = result(client, SHOT | answers)
    assert {key: ruled[key] for key in expected} == expected
    assert '<article class="sheet">' in page(client, SHOT | answers)


@pytest.mark.parametrize(("faces", "rally"), [("12", "panic"), ("11", "panic"), ("1 2", "panic"), ("6,1", "pass")])
def test_faces_are_faces(client, faces, rally):
    assert result(client, RALLY | {"faces.rally": faces})["rally"] == rally
    assert f'name="faces.rally" value="{faces[0]} {faces[-1]}"' in page(client, RALLY | {"faces.rally": faces})


@pytest.mark.parametrize(
    "answers",
    [{"faces.rally": each} for each in ("6", "8", "10", "1 2 3", "x")]
    + [{"faces.rally": "12", "roll.rally": "sum:12"}],
)
def test_faces_that_are_not_two_dice_are_asked_for_again(client, answers):
    assert marked(page(client, RALLY | answers)) == ["faces.rally"]
    assert "rally" not in result(client, RALLY | answers)


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({"actor.name": "Guard"}, True),
        ({"cover": "light"}, True),
        ({"modifier": "1"}, False),
        ({"actor.markers": "1"}, False),
    ],
)
def test_a_count_of_hits_is_kept_only_for_the_dice_that_gave_it(client, change, kept):
    answers = SHOT | {"roll.morale": "sum:9"}
    answers |= remembered(page(client, answers)) | change
    assert ("hits" in result(client, answers)) is kept
    assert ("(6 hits) was for other numbers" in page(client, answers)) is not kept
    assert result(client, answers | {"roll.fire": "hits:5"})["morale"] == "pass"


def test_the_outcomes_offered_are_those_that_the_dice_could_give(client):
    def offered(answers):
        return re.findall(r'<button[^>]* value="(?:casualties|outcome):(\w+)"', page(client, SHOT | answers))

    assert offered({"roll.fire": ""}) == ["0", "1", "2", "3", "4"]
    assert offered({}) == ["pass", "fail", "collapse"]
    assert offered({"action": "morale", "actor.type": "grenadiers"}) == ["pass", "fail"]


def test_an_outcome_is_kept_only_for_the_odds_that_gave_it(client):
    answers = SHOT | {"roll.fire": "casualties:2", "roll.morale": "outcome:pass"}
    answers |= remembered(page(client, answers))
    assert result(client, answers | {"range": "13"})["morale"] == "pass"
    assert "morale" not in result(client, answers | {"target.markers": "1"})
    assert "casualties" not in result(client, answers | {"range": "12"})


def test_a_roll_that_is_no_longer_called_for_is_listed_and_left_out_of_the_record(client):
    answers = SHOT | {"roll.fire": "hits:1", "roll.morale": "sum:9"}
    assert "Morale test: 9 <i>(not called for now)" in page(client, answers)
    assert record(client, answers)["findings"] == []
    assert "Morale test: 9" not in page(client, answers | {"undo": "morale"})


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (SHOT | {"cover": "none", "a.casualties": "3", "b.casualties": "2"}, {"A": "overruled", "B": "upheld"}),
        (SHOT | {"a.casualties": "3", "a.facts.range": "12", "b.casualties": "2"}, {"A": "open", "B": "open"}),
        (SHOT | {"action": "volley", "a.illegal": "true", "a.name": "Иван"}, {"Иван": "upheld"}),
        (SHOT | {"actor.markers": "1", "a.dice": "12", "b.target.models": "10"}, {"A": "overruled", "B": "upheld"}),
        (SHOT | {"a.rally": "pass"}, {}),
        (
            RALLY
            | {"roll.rally": "sum:6", "actor.near_officer": "false", "a.rally": "fail", "b.rally": "pass"}
            | {"b.facts.actor.near_officer": "true"},
            {"A": "open", "B": "open"},
        ),
    ],
)
def test_each_players_claim_gets_a_verdict(client, answers, expected):
    assert verdicts(client, answers) == expected


def test_the_judges_decision_is_recorded(client):
    answers = SHOT | {"decision.by": "The judge", "decision.text": "Measured again: <12.5>"}
    action = record(client, answers)["inputs"]["scenario"]["turns"][0]["actions"][0]
    assert "Measured again: &lt;12.5&gt;" in page(client, answers).partition("</article>")[0]
    assert action["decision"] == {"by": "The judge", "text": "Measured again: <12.5>"}


@pytest.mark.parametrize(
    ("answers", "field"),
    [
        ({"range": "far"}, "range"),
        ({"range": "30 cm"}, "range"),
        ({"range": ""}, "range"),
        ({"range": "", "roll.order": "sum:9"}, "range"),
        ({"action": "x"}, "action"),
        ({"action": "reform"}, "formation"),
        ({"actor.type": ""}, "actor.type"),
        ({"actor.type": "heavy-cavalry", "actor.formation": "square"}, "actor.formation"),
        ({"target.models": "13"}, "target.models"),
        ({"target.models": "6", "target.markers": "0"}, "target.markers"),
        ({"target.size": "-1"}, "target.size"),
        ({"modifier": "a lot"}, "modifier"),
        ({"b.facts.range": "12,5,"}, "b.facts.range"),
        ({"a.facts.target.models": "20"}, "a.facts.target.models"),
        ({"a.name": "B"}, "a.name"),
        ({"a.name": "x" * 201, "a.casualties": "2"}, "a.name"),
        ({"decision.by": "The judge"}, "decision.text"),
        ({"faces.order": "7"}, "faces.order"),
        ({"action": "skirmish", "actor.type": "skirmishers", "range": "", "cover": "light"}, "range"),
    ],
)
def test_a_bad_answer_is_marked_at_its_field_and_loses_no_roll(client, answers, field):
    response = client.get("/", query_string=SHOT | answers)
    assert (response.status_code, marked(response.text)) == (422, [field])
    assert 'name="roll.fire" value="hits:6"' in response.text


def test_the_sheet_names_what_it_ruled_on_and_warns_on_a_boundary(client):
    def sheet(answers):
        return page(client, SHOT | answers).partition("<article")[2].partition("</article>")[0]

    ruled = sheet({"actor.type": "grenadiers", "target.formation": "column", "modifier": "-1", "cover": "light"})
    assert all(fact in ruled.partition("<details")[0] for fact in ("grenadiers", "column", "−1", "light cover"))
    assert ["boundary" in sheet({"range": length}) for length in ("12", "9")] == [True, False]


def test_the_markers_shown_are_all_that_the_unit_has(client):
    halved = SHOT | {"target.models": "6", "roll.fire": "hits:0"}
    chips = re.findall(r'name="target.markers" value="(\d?)"( checked)?><span>(\d)', page(client, halved))
    assert chips == [("", " checked", "1"), ("2", "", "2")]
    assert "one of these is the permanent marker" in page(client, halved)
    for markers in ("", "1"):
        assert result(client, halved | {"target.markers": markers})["units"]["target"]["markers"] == 1


def test_the_downloads_reproduce_the_sheet_even_under_an_overlay(tmp_path, under):
    client, answers = under("types: {pandours: {based_on: skirmishers}}"), SHOT | {"target.type": "pandours"}
    answers |= {"a.casualties": "1", "lang": "ru"}
    recorded = client.get("/dispute.json", query_string=answers)
    scenario = save(tmp_path, client.get("/dispute.yaml", query_string=answers).text)
    assert recorded.json["fingerprint"][:12] in page(client, answers | {"lang": "en"})
    assert recorded.json["fingerprint"][:12] in cli("judge", scenario).stdout
    assert cli("verify", save(tmp_path, recorded.text, "r.json")).exit_code == 0


def test_only_what_the_rules_in_force_ask_about_is_offered(client):
    club = web.create_app("en", read_overlay(CLUB)).test_client()
    for field in (
        "actor.traits.veteran",
        "actor.spent.first-fire",
        "target.in",
        "aspect",
        "reaction",
        "b.facts.aspect",
    ):
        assert (f'name="{field}"' in page(club, {}), f'name="{field}"' in page(client, {})) == (True, False)
    answers = SHOT | {"target.formation": "close", "aspect": "flank", "actor.traits.sharpshooters": "true"}
    assert [result(club, answers | more)["need"] for more in ({}, {"actor.spent.first-fire": "true"})] == [2, 3]
    blunder = SHOT | {"roll.order": "sum:2", "roll.blunder": "sum:1"}
    assert result(club, blunder)["units"]["actor"]["markers"] == 1


@pytest.mark.parametrize(
    ("when", "holds", "fails"),
    [
        ("{given: rain}", {"given.rain": "true"}, {"given.rain": "false"}),
        ("{unit: {side: russia}}", {"actor.side": "russia"}, {"target.side": "russia"}),
        ("{round: {at_least: 3}}", {"round": "3"}, {"round": "2"}),
        ("{target: {in: wood}}", {"target.in": "wood"}, {"target.in": "-"}),
    ],
)
def test_each_fact_that_a_rule_asks_about_can_be_stated(under, when, holds, fails):
    client = under(f"special: {{murk: {{when: {when}, add: {{hit: -1}}}}}}")
    assert [result(client, SHOT | answers)["need"] for answers in (holds, fails)] == [6, 5]


def test_one_unit_is_not_taken_for_its_whole_side(under):
    client = under("special: {panic: {after: half-force, add: {markers: 1}}}")
    answers = SHOT | {"target.models": "8", "roll.morale": "sum:12"}
    markers = [result(client, answers | more)["units"]["target"]["markers"] for more in ({}, {"target.halved": "true"})]
    assert markers == [1, 2]


def test_a_roll_at_the_start_of_the_turn_is_asked_for(under):
    client = under("special: {nerves: {after: turn-start, roll: {1-3: {add: {markers: 1}}, 4-6: {}}}}")
    assert 'name="roll.opening:nerves.actor" value="sum:6"' in page(client, SHOT)
    assert result(client, SHOT | {"roll.opening:nerves.actor": "sum:1"})["dice"] == 6


def test_distances_are_in_the_rules_own_unit():
    client = web.create_app("en", read_overlay(SCENARIOS / "overlays" / "centimetres.yaml")).test_client()
    assert [result(client, SHOT | {"range": length})["casualties"] for length in ("30", "30,5 cm")] == [3, 2]
    assert "inch" not in page(client, SHOT)


def _at_random(questions, chance):
    answers = {"range": "4", "formation": "column"}
    for field in questions:
        if field.widget is Widget.TICKS:
            answers |= {f"{field.name}.{each.value}": "true" for each in field.options if chance.random() < 0.05}
        elif (field.options and field.options[0].value) or chance.random() < (0.02 if field.rare else 0.2):
            typed = ["true"] if field.widget is Widget.TICK else ["2", "3", "4", "6", "12"]
            answers[field.name] = chance.choice([each.value for each in field.options] or typed)
    return answers | {"actor.formation": "open", "target.formation": "open"}


def played_out(client, questions, seed):
    """Each page of a dispute with random answers, and then a random tap for each roll."""
    chance = random.Random(seed)
    answers = _at_random(questions, chance)
    for _ in range(20):
        response = client.get("/", query_string=answers)
        yield response
        taps = re.findall(r'<button form="page" name="(roll[^"]+)" value="([^"]+)"', response.text)
        if not taps:
            return
        answers |= dict([chance.choice(taps)])
    raise AssertionError(answers)


@pytest.mark.parametrize("overlay", [None, CLUB])
def test_any_answers_end_in_a_ruling_or_a_marked_field_with_no_key_or_id_in_russian(overlay):
    overlay = overlay and read_overlay(overlay)
    client, ruled = web.create_app("ru", overlay).test_client(), 0
    questions = Questions(resolve(overlay), phrases_in("ru"), {})
    for seed in range(25):
        for response in played_out(client, questions, seed):
            assert response.status_code == 200 or marked(response.text)
            text = html.unescape(re.sub(r"(?s)<style>.*?</style>|<footer>.*?</footer>|<[^>]*>", " ", response.text))
            assert set(re.findall(r"[A-Za-z]{2,}", text)) <= {"Zalp", "YAML", "EN"}, seed
        ruled += response.status_code == 200
    assert ruled > 10
