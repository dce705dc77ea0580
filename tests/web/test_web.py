"""The judge's page, without a browser."""

import pytest

from helpers import SCENARIOS, cli, save, script, shot, text_of
from zalp.scenario.rulesets import read_overlay
from zalp.web import app as web

SHOT = {
    "action": "fire",
    "actor.type": "line-infantry",
    "target.type": "line-infantry",
    "range": "12,5",
    "hits.own": "6",
}


@pytest.fixture
def client():
    return web.create_app().test_client()


def paste(client, text, show="report"):
    return client.post("/paste", data={"yaml": text, "show": show})


def test_the_form_rules_and_asks_for_the_next_roll(client):
    page = client.get("/", query_string=SHOT).text
    assert "removing 2 models" in page
    assert '<button name="roll.morale" value="12">' in page
    assert "the morale test is failed" in client.get("/", query_string=SHOT | {"roll.morale": "7"}).text


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"action": "rally", "actor.markers": "1", "roll.own": "1 2"}, "ends in panic"),
        ({"action": "attack", "range": "3"}, 'name="hits.fight.target"'),
        ({"action": "reform", "formation": "square", "roll.order": "5"}, "failed the order test"),
        ({"action": "move", "distance": "7"}, "may move 6"),
        ({"action": "volley"}, "needs close order"),
        ({"hits.own": ""}, 'name="hits.own" value="12"'),
        ({"target.models": "2"}, "must test morale too"),
    ],
)
def test_every_action_gets_a_ruling(client, answers, words):
    assert words in client.get("/", query_string=SHOT | answers).text


@pytest.mark.parametrize(
    "answers",
    [{"range": "far"}, {"range": ""}, {"roll.own": "1 2 3"}, {"action": "x"}, {"hits.a.b": "1"}, {"actor.type": ""}],
)
def test_a_bad_answer_gets_a_message_and_the_form_back(client, answers):
    response = client.get("/", query_string=SHOT | answers)
    assert (response.status_code, 'role="alert"' in response.text, 'id="dispute"' in response.text) == (422, True, True)


def test_the_downloads_reproduce_the_sheet_even_under_an_overlay(tmp_path):
    overlay = read_overlay(save(tmp_path, "types: {pandours: {based_on: skirmishers}}", "house.yaml"))
    client, answers = web.create_app("ru", overlay).test_client(), SHOT | {"target.type": "pandours"}
    assert '<option value="pandours">' in client.get("/").text
    record = client.get("/dispute.json", query_string=answers)
    scenario = save(tmp_path, client.get("/dispute.yaml", query_string=answers).text)
    assert record.json["fingerprint"][:12] in client.get("/", query_string=answers).text
    assert record.json["fingerprint"][:12] in cli("judge", scenario).stdout
    assert cli("verify", save(tmp_path, record.text, "r.json")).exit_code == 0


def test_pasted_yaml_gives_the_report_or_the_errors_and_is_kept(client):
    assert "The outcome" in paste(client, (SCENARIOS / "crossroads-at-lindau.yaml").read_text("utf-8")).text
    refused = paste(client, "title: </textarea><script>\nunits: [").text
    assert "YAML:2:8" in refused
    assert "&lt;/textarea&gt;&lt;script&gt;\nunits: [</textarea>" in refused
    assert "<script>" not in refused


def test_a_submitted_scenario_reads_no_file(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    secret = save(tmp_path, "password: hunter2", "secret.yaml")
    for name in ("secret.yaml", str(secret)):
        response = paste(client, text_of(script(shot(), rules=name)))
        assert (response.status_code, "hunter2" in response.text) == (422, False)


def test_size_and_work_are_limited(client, monkeypatch):
    assert paste(client, "#" * web.MOST_BYTES).status_code == 413
    assert "300 at most" in paste(client, text_of(script(*[shot()] * 301))).text
    monkeypatch.setattr(web, "SECONDS", -1)
    assert "takes longer" in paste(client, text_of(script(shot()))).text


def test_the_form_offers_the_special_rules_in_force():
    client = web.create_app("en", read_overlay(SCENARIOS / "overlays" / "club.yaml")).test_client()
    blank = client.get("/").text
    for field in ("actor.traits.veteran", "actor.spent.first-fire", "target.in", "aspect", "reaction"):
        assert f'name="{field}"' in blank
    answers = {
        "action": "fire",
        "actor.type": "line-infantry",
        "target.type": "line-infantry",
        "range": 9,
        "hits.own": 0,
    }
    answers |= {"target.formation": "close", "aspect": "flank", "actor.traits.sharpshooters": "yes"}

    def need(**more):
        return client.get("/dispute.json", query_string=answers | more).json["steps"][0]["result"]["need"]

    assert (need(), need(**{"actor.spent.first-fire": "yes"})) == (2, 3)
