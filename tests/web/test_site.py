"""The static site in headless Chromium at a phone's width, with its host stopped."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from threading import Thread
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen
from zipfile import ZipFile

import pytest
from conftest import CHROMIUM, CUT_OFF
from playwright.sync_api import expect

import zalp
from helpers import SCENARIOS, SHIPPED, cli, cli_json, save
from zalp.report.rendering.phrasebook import phrasebook

pytestmark = [
    pytest.mark.skipif(not (CHROMIUM and shutil.which("npm")), reason="the site's tests need chromium, node and npm"),
]
PATIENCE = 180_000


def build(folder, *arguments):
    subprocess.run([sys.executable, "-m", "zalp.site", "--into", folder, *arguments], check=True, cwd=folder.parent)
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("host") / "judge")


class Host(SimpleHTTPRequestHandler):
    """One that knows no type but the commonest."""

    def guess_type(self, path):
        return {"html": "text/html", "js": "text/javascript"}.get(path.rpartition(".")[2], "application/octet-stream")

    def log_message(self, *_):
        self.server.asked.append(self.path)


@contextmanager
def hosting(folder, port=0):
    """Serves the folder from a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Host, directory=folder.parent)) as server:
        server.asked, server.address = [], f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def phone_at(browser, address, **options):
    """Afterwards checks that nothing raised an error, and that every request went to the site."""
    context = browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True, **options)
    context.set_default_timeout(PATIENCE)
    asked, troubles = [], []
    context.on("request", lambda request: asked.append(request.url))
    context.on("weberror", lambda raised: troubles.append(raised.error))
    context.on("console", lambda said: "Content Security Policy" in said.text and troubles.append(said.text))
    page = context.new_page()
    page.goto(address)
    yield page
    context.close()
    assert f"{address}pyodide.bin" in asked
    assert troubles + [url for url in asked if not url.startswith((address, "data:"))] == []


@contextmanager
def turning(page):
    """Waits for the page that follows."""
    page.wait_for_selector("nav")
    page.evaluate("document.body.dataset.old = ''")
    yield
    page.wait_for_selector("body:not([data-old]) nav")
    page.wait_for_function("document.readyState === 'complete'")


def tap(page, target):
    with turning(page):
        (page.get_by_text(target, exact=True) if isinstance(target, str) else target).tap()


def downloaded(page, text, folder):
    with page.expect_download() as download:
        page.get_by_text(text).tap()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


@pytest.fixture(scope="module")
def offline(browser, site):
    """A phone that has been to the site once, which is now gone."""
    with hosting(site) as host, phone_at(browser, host.address) as first:
        first.wait_for_selector("html[data-offline]")
        first.close()
        host.shutdown()
        host.server_close()
        yield first.context, host.address


@pytest.fixture
def page(offline):
    context, address = offline
    with context.new_page() as opened:
        opened.goto(f"{address}?lang=en")
        opened.wait_for_selector("nav")
        yield opened
        assert opened.evaluate(CUT_OFF) == []


def settle(page):
    """Six hits are three models at 12", as A says, and two at 12.5", as B says."""
    page.fill("[name='range']", "12")
    page.select_option("[name='cover']", "none")
    for index, (party, casualties) in enumerate((("a", 3), ("b", 2))):
        page.locator(".party > summary").nth(index).tap()
        page.fill(f"[name='{party}.casualties']", str(casualties))
    page.fill("[name='b.facts.range']", "12.5")
    tap(page, page.locator(".go"))
    for score in ("6", "8"):
        tap(page, page.locator(".due").get_by_role("button", name=score, exact=True))
    return page.inner_text("article")


def test_the_dispute_is_settled_as_by_the_server_and_the_command_line(page, open_page, serve, tmp_path):
    fingerprints = set()
    for lang in ("en", "ru"):
        say, served = phrasebook(lang).say, open_page(f"{serve()}?lang={lang}", 360)
        if lang == "ru":
            tap(page, phrasebook().say("web.new"))
            tap(page, "RU")
        assert settle(page) == settle(served)
        for each in (page, served):
            path = downloaded(each, say("web.download.record"), tmp_path)
            record = json.loads(path.read_bytes())
            assert cli("verify", path).exit_code == 0
            assert record["steps"][0]["result"]["casualties"] == 3
            assert [claim["verdict"] for claim in record["claims"]] == ["open", "open"]
            fingerprints.add(record["fingerprint"])
        fingerprints.add(cli_json("judge", downloaded(page, say("web.download.scenario"), tmp_path))["fingerprint"])
    assert len(fingerprints) == 1


def test_a_ruling_outlasts_the_page_and_is_exported_for_the_events_folder(page, tmp_path):
    sheet = settle(page)
    tap(page, "Keep this ruling on the phone")
    page.reload()
    with ZipFile(downloaded(page, "Export them all", tmp_path)) as archive:
        archive.extractall(tmp_path / "event")
    (record,) = (tmp_path / "event").iterdir()
    fingerprint = zalp.verify(record).fingerprint[:12]
    assert cli("verify", record).exit_code == 0
    assert fingerprint in cli("judge", tmp_path / "event").stdout
    tap(page, page.locator(".kept a", has_text=fingerprint))
    assert page.inner_text("article") == sheet
    with turning(page):
        page.go_back()
    tap(page, page.locator(".kept a"))
    page.get_by_text("Delete this ruling").tap()
    tap(page, "Yes, delete it for good")
    page.reload()
    assert "None yet" in page.inner_text("main")


def test_rules_are_opened_from_a_file_and_outlast_the_page(page):
    tap(page, "Event")
    page.set_input_files("[type=file]", SCENARIOS / "overlays" / "centimetres.yaml")
    tap(page, "Use these rules")
    page.reload()
    tap(page, "Dispute")
    expect(page.get_by_label("Range, cm").first).to_be_visible()
    tap(page, "Event")
    tap(page, "Go back to the site’s rules")
    tap(page, "Dispute")
    expect(page.get_by_label("Range, inches").first).to_be_visible()


def test_a_table_gets_one_line_and_the_text_outlasts_the_other_tabs_and_a_reload(page):
    text = (SCENARIOS / "cover" / "majority.yaml").read_text("utf-8")
    tap(page, "Paste YAML")
    page.fill("textarea", text)
    tap(page, "Show the ruling")
    page.reload()
    assert page.inner_text("[role=alert]").strip() == phrasebook().say("errors.site-table")
    for tab in ("Event", "RU", "Спор", "Вставить YAML"):
        tap(page, tab)
    assert page.input_value("textarea") == text


def test_scenarios_without_a_table_are_told_as_by_the_server(page, serve):
    """The last two have a mistake, and a name that Russian has to find in its dictionary."""
    post = "body => fetch('paste', {method: 'POST', body: new URLSearchParams(body)}).then(got => got.text())"
    texts = [path.read_text("utf-8") for path in SHIPPED if path.parent.name in ("disputes", "rules")]
    texts = [text for text in texts if not re.search("^table:", text, re.MULTILINE)]
    texts += [texts[0].replace("units:", "unts:"), texts[0].replace("Мушкетёры", "Весёлые бобры")]
    assert len(set(texts)) == len(texts) > 15
    for text, (show, lang) in product(texts, [("record", "en"), ("ruling", "ru"), ("report", "ru"), ("report", "en")]):
        body = urlencode({"yaml": text, "show": show, "lang": lang})
        served = served_text(f"{serve()}paste", body)
        assert page.evaluate(post, body).split("<main>")[-1] == served.split("<main>")[-1]


def served_text(address, body):
    try:
        return urlopen(address, body.encode()).read().decode()
    except HTTPError as refusal:
        return refusal.read().decode()


def test_it_can_be_installed(page):
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = {each["errorId"] for each in session.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert errors <= {"in-incognito"}


def test_a_new_build_brings_the_events_rules_and_only_what_changed_and_loses_nothing(browser, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "judge")
    save(tmp_path, "name: Spring Cup\nnumbers: {short_range: 6}", "cup.yaml")
    with hosting(folder) as host, phone_at(browser, host.address, locale="ru-RU") as page:
        page.wait_for_selector("html[data-offline][lang=ru]")
        settle(page)
        tap(page, "Сохранить решение в телефоне")
        tap(page, "Спор")
        page.fill("[name='range']", "9")
        build(folder, save(tmp_path, "rules: cup.yaml", "zalp.yaml"))
        host.asked.clear()
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.wait_for_selector(".notice")
        assert {path.removeprefix("/judge/") for path in host.asked} == {"offline.js", "event.bin"}
        tap(page, page.locator(".go"))
        assert ("Spring Cup" in page.inner_text("article"), page.input_value("[name='range']")) == (True, "9")
        tap(page, "Турнир")
        assert page.locator(".kept a").count() == 1


def test_a_download_that_fails_is_said_and_the_page_is_not_called_ready(browser, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "judge")
    (folder / "zalp.bin").unlink()
    with hosting(folder) as host, phone_at(browser, host.address) as page:
        page.wait_for_selector(".notice:has-text('zalp.bin: 404')")
        assert page.locator("html[data-offline]").count() == 0
