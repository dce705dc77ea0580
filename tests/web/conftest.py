import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import cache

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# Whatever sticks out of the screen or scrolls sideways, and each choice that is wider than its box.
CUT_OFF = """() => {
  const shown = [...document.querySelectorAll("body *:not(svg *, textarea, option, .default)")].filter(
    (part) => part.checkVisibility());
  const wide = shown.filter((part) => part.getBoundingClientRect().right > document.documentElement.clientWidth + 1);
  const pen = document.createElement("canvas").getContext("2d");
  const choices = shown.filter((part) => part.tagName === "SELECT").flatMap((select) => {
    pen.font = getComputedStyle(select).font;
    return [...select.options].filter((option) => pen.measureText(option.text).width > select.clientWidth - 20);
  });
  return [...wide, ...choices].map((part) => part.outerHTML.slice(0, 100));
}"""


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not CHROMIUM:
        pytest.skip("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def serve():
    """Gives the address of `zalp serve` with some options."""
    with ExitStack() as servers:

        @cache
        def start(*options):
            command = [sys.executable, "-m", "zalp", "serve", "--port", "0", *map(str, options)]
            server = servers.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            servers.callback(server.kill)
            return re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]

        yield start


@pytest.fixture
def open_page(browser):
    """Opens a page, and afterwards checks that it raised no error, fetched nothing foreign and fits the screen."""
    pages, troubles = [], []

    def visit(url, width=390, **options):
        page = browser.new_context(viewport={"width": width, "height": 740}, has_touch=True, **options).new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", troubles.append)
        page.on("console", lambda said: said.type == "error" and "422" not in said.text and troubles.append(said.text))
        home = url.split("?")[0].rpartition("/")[0]
        page.on("request", lambda request: request.url.startswith((home, "data:")) or troubles.append(request.url))
        page.goto(url)
        pages.append(page)
        return page

    yield visit
    for page in pages:
        troubles += page.evaluate(CUT_OFF) if page.url.startswith("http") else []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        page.context.close()
    assert troubles == []
