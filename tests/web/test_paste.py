"""The tab for pasted scenarios, without a browser."""

import html
import re
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore, Event

import pytest

from helpers import SCENARIOS, save, script, shot, text_of
from zalp.scenario.rulesets import read_overlay
from zalp.web import apart, pasting
from zalp.web import app as web

SHOT = text_of(script(shot()))


@pytest.fixture
def client():
    return web.create_app().test_client()


def paste(client, text, show="report"):
    return client.post("/paste", data={"yaml": text, "show": show})


def box(response):
    return html.unescape(re.search(r"(?s)<textarea[^>]*>\n(.*)</textarea>", response.text)[1])


def test_pasted_yaml_gives_the_report_or_the_errors_and_is_kept(client):
    assert "<h1>" in paste(client, (SCENARIOS / "crossroads-at-lindau.yaml").read_text("utf-8")).text
    text = "title: </textarea><script>\nunits: ["
    refused = paste(client, text)
    assert 'data-line="2" data-column="8"' in refused.text
    assert (box(refused), "<script>" in refused.text) == (text, False)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_each_example_plays_and_replaces_no_text(client, lang):
    starters = re.findall(r'name="starter" value="(\w+)"', client.get("/paste").text)
    assert len(starters) == 4
    for starter in starters:
        text = box(client.post("/paste", data={"starter": starter, "lang": lang}))
        assert paste(client, text).status_code == 200
        assert box(client.post("/paste", data={"starter": starter, "yaml": "mine"})) == "mine"


def test_a_request_names_no_file(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    secret = save(tmp_path, "password: hunter2", "secret.yaml")
    for name in ("secret.yaml", str(secret)):
        response = paste(client, text_of(script(shot(), rules=name)))
        assert (response.status_code, "hunter2" in response.text) == (422, False)
    assert box(client.get("/paste", query_string={"starter": str(secret.with_suffix(""))})) == ""


@pytest.mark.parametrize(("kilobytes", "status"), [(95, 200), (255, 200), (257, 413), (2000, 413)])
def test_the_limit_is_on_the_text_and_a_refusal_hands_it_back(client, kilobytes, status):
    text = SHOT + f"# {'я' * 510}.\n" * kilobytes
    response = paste(client, text.replace("\n", "\r\n"))
    assert (response.status_code, box(response) == text) == (status, True)


def test_size_and_work_are_limited(client, monkeypatch):
    unread = paste(client, "x" * web.MOST_REQUEST_BYTES)
    assert (unread.status_code, "Go back" in unread.text) == (413, True)
    assert "300 at most" in paste(client, text_of(script(*[shot()] * 301))).text
    monkeypatch.setattr(pasting, "SECONDS", -1)
    assert "takes longer" in paste(client, SHOT).text


def test_a_paste_that_is_still_playing_holds_up_nobody():
    begun, released = Event(), Event()

    def tell(text, *rest):
        if "slow" in text:
            begun.set()
            assert released.wait(60)
        return pasting.tell(text, *rest)

    app = web.create_app(tell=tell)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(paste, app.test_client(), SHOT + "# slow")
        begun.wait(60)
        others = [app.test_client().get("/paste"), app.test_client().get("/"), paste(app.test_client(), SHOT)]
        assert not slow.done()
        released.set()
    assert [each.status_code for each in (*others, slow.result())] == [200] * 4


def test_a_server_plays_each_paste_apart_and_turns_away_too_many(monkeypatch):
    overlay = read_overlay(SCENARIOS / "overlays" / "club.yaml")
    here, there = (web.create_app("ru", overlay, tell=tell).test_client() for tell in (pasting.tell, apart.tell_apart))
    texts = SHOT, SHOT.replace("line-infantry", "pikemen")
    expected = [paste(here, text).text for text in texts]
    monkeypatch.setattr(pasting, "SECONDS", -1)  # Only in this process.
    assert [paste(there, text).text for text in texts] == expected
    monkeypatch.setattr(apart, "_places", BoundedSemaphore(0))
    busy = paste(there, SHOT)
    assert ("занята" in busy.text, box(busy)) == (True, SHOT)
