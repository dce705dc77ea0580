"""The HTML report in headless Chromium, at a phone's width."""

import pytest
from playwright.sync_api import expect

from helpers import SCENARIOS, cli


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
