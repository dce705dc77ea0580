"""A report's maps and tables, measured in headless Chromium."""

import pytest
from playwright.sync_api import expect

from helpers import SCENARIOS, cli

# The least height in pixels of any lettering in the pictures that are shown. All of it is 12 high, or more, as drawn.
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("figure svg, .stage svg, .stepper > .key")]
  .filter((svg) => svg.checkVisibility())
  .map((svg) => parseFloat(getComputedStyle(svg).fontSize) * svg.getScreenCTM().a))"""
# For each step, whether the controls, the map and its caption are all on the screen, and what the map shows.
EACH_STEP = """() => [...document.querySelectorAll(".stepper template")].map((_, index) => {
  const slider = document.querySelector(".stepper input");
  slider.value = index;
  slider.dispatchEvent(new Event("input"));
  const parts = [".controls", ".stage svg", ".caption span"];
  const boxes = parts.map((part) => document.querySelector(part).getBoundingClientRect());
  const map = document.querySelector(".stage svg");
  const [left, , right] = map.dataset.view.split(" ");
  return {
    fits: boxes.every((box) => box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth),
    text: parseFloat(getComputedStyle(map).fontSize) * map.getScreenCTM().a,
    inches: (right - left) / 100,
    drawn: [...map.querySelectorAll("use")].every((use) => use.getBBox().width > 0),
    standing: map.querySelector(".ground").children.length,
  };
})"""


@pytest.fixture(scope="module", params=["en", "ru"])
def lindau(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    cli("run", SCENARIOS / "crossroads-at-lindau.yaml", "--lang", request.param, "-o", path)
    return path.as_uri()


@pytest.mark.parametrize(("width", "height"), [(390, 740), (1280, 620), (1366, 660)])
def test_every_step_fits_the_screen_with_its_caption_and_can_be_read(open_page, lindau, width, height):
    page = open_page(lindau, width)
    page.set_viewport_size({"width": width, "height": height})
    page.goto(f"{lindau}#step-1")
    expect(page.locator(".stage")).to_be_in_viewport()
    assert page.evaluate(SMALLEST_TEXT) >= 11
    set_up, *steps = page.evaluate(EACH_STEP)
    assert len(steps) > 50
    assert all(each["fits"] and each["drawn"] and each["standing"] > 8 for each in (set_up, *steps))
    assert min(each["text"] for each in steps) >= 11
    assert set_up["inches"] == 72
    assert sorted(each["inches"] for each in steps)[len(steps) // 2] < 30


def test_a_step_has_an_address_a_link_and_a_place_on_the_slider(open_page, lindau):
    page = open_page(f"{lindau}#step-21")
    expect(page.locator("output")).to_contain_text("21 / ")
    expect(page.locator(".stage .charge")).to_be_in_viewport()
    expect(page.locator(".stage .retreat")).to_be_in_viewport()
    page.locator(".stepper input").fill("3")
    expect(page).to_have_url(f"{lindau}#step-3")
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(f"{lindau}#step-4")
    for _ in range(2):  # The second time, the address is already the link's.
        page.locator("[href='#step-9']").tap()
        expect(page.locator("output")).to_contain_text("9 / ")
        expect(page.locator(".stage")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("output")).to_contain_text("4 / ")
    page.goto(f"{lindau}#step-9999")
    expect(page.locator("[data-step='1']")).to_have_attribute("aria-disabled", "true")


@pytest.mark.parametrize("width", [320, 390])
def test_tables_fit_a_phone(open_page, lindau, width):
    page = open_page(lindau, width)
    cut = "(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"
    assert page.locator(".units").count() >= 3
    assert page.locator(".scroll, .units td, .units th").evaluate_all(cut) == []


def test_without_javascript_the_maps_are_drawn_and_no_link_leads_nowhere(open_page, lindau):
    page = open_page(lindau, java_script_enabled=False)
    expect(page.locator(".links").first).to_be_hidden()
    assert page.evaluate(SMALLEST_TEXT) >= 11
    widths = page.locator("figure svg:visible use").evaluate_all("(uses) => uses.map((use) => use.getBBox().width)")
    assert len(widths) > 100
    assert min(widths) > 0
