"""The judge's page and the HTML report in headless Chromium, at a phone's width."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from helpers import SCENARIOS, cli

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the browser tests need chromium on PATH")
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def address():
    with subprocess.Popen(
        [sys.executable, "-m", "zalp", "serve", "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.kill()


@pytest.fixture
def open_page(browser):
    """Opens a page, and afterwards checks that it raised no error, fetched nothing foreign and fits the screen."""
    pages, troubles = [], []

    def visit(url, **options):
        page = browser.new_context(**PHONE, **options).new_page()
        page.on("pageerror", troubles.append)
        page.on("console", lambda message: message.type == "error" and troubles.append(message.text))
        page.on(
            "request",
            lambda request: request.url.startswith((url.split("?")[0], "data:")) or troubles.append(request.url),
        )
        page.goto(url)
        pages.append(page)
        return page

    yield visit
    for page in pages:
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
        page.context.close()
    assert troubles == []


def test_a_shooting_dispute_takes_at_most_ten_taps(open_page, address, tmp_path):
    page = open_page(address)
    taps = [
        lambda: page.get_by_label("Volley").tap(),
        lambda: page.select_option("[name='actor.type']", "grenadiers"),
        lambda: page.select_option("[name='actor.formation']", "close"),
        lambda: page.fill("[name='target.models']", "8"),
        lambda: page.get_by_label("Range, inches").fill("9"),
        lambda: page.select_option("[name='cover']", "hard"),
        lambda: page.get_by_label("Or the number of hits").fill("8"),
        lambda: page.get_by_role("button", name="Give the ruling").tap(),
        lambda: page.locator(".due").get_by_role("button", name="7", exact=True).tap(),
    ]
    assert len(taps) <= 10
    for tap in taps:
        tap()
    expect(page.locator(".answer")).to_contain_text('broken, with 2 markers, retreating 3"')
    with page.expect_download() as download:
        page.get_by_text("Download the record").tap()
    download.value.save_as(tmp_path / "record.json")
    assert cli("verify", tmp_path / "record.json").exit_code == 0


def test_dice_can_be_tapped_in(open_page, address):
    page = open_page(f"{address}?lang=ru")
    page.get_by_label("Сбор", exact=True).tap()
    expect(page.locator("[name='range']")).to_be_hidden()
    page.locator("[name='actor.markers'][value='1']").tap()
    for name in ("6", "1", "Стереть последний кубик", "2"):
        page.locator(".faces").get_by_role("button", name=name, exact=True).tap()
    page.get_by_role("button", name="Вынести решение").tap()
    expect(page.locator(".working")).to_contain_text("6 + 2")


def test_the_second_tab_takes_yaml(open_page, address):
    page = open_page(address)
    page.get_by_role("link", name="Paste YAML").tap()
    page.fill("textarea", (SCENARIOS / "cover" / "majority.yaml").read_text("utf-8"))
    page.get_by_role("button", name="Show the report").tap()
    expect(page.locator("h1")).to_have_text("Most of the unit behind a hedge")


@pytest.fixture(scope="module", params=["en", "ru"])
def report(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    cli("run", SCENARIOS / "redoubt-at-the-ford.yaml", "--lang", request.param, "-o", path)
    return path.as_uri()


def test_the_map_steps_by_button_and_key_and_the_working_folds(open_page, report):
    page = open_page(report)
    first = page.locator(".stage").inner_html()
    page.locator("[data-step='1']").tap()
    page.keyboard.press("ArrowRight")
    expect(page.locator("output")).to_contain_text("2 / ")
    assert page.locator(".stage").inner_html() != first
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    assert page.locator(".stage").inner_html() == first
    expect(page.locator(".die").first).to_be_hidden()
    page.locator(".unfold input").tap()
    expect(page.locator(".die").last).to_be_visible()


def test_the_report_is_whole_without_javascript_and_prints_its_working(open_page, report):
    page = open_page(report, java_script_enabled=False)
    expect(page.locator(".stepper")).to_be_hidden()
    expect(page.locator(".narrow svg.chart")).to_be_visible()
    assert page.locator("figure svg").count() >= 5
    page.locator("summary").first.tap()
    expect(page.locator(".die").first).to_be_visible()
    page.emulate_media(media="print")
    assert page.locator("details").last.bounding_box()["height"] > 10
    page.emulate_media(media="screen")
