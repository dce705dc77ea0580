"""The form, and a printed report, in Firefox with JavaScript on and off."""

import json
import shutil
import socket
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from unicodedata import normalize

import pytest
from marionette_driver import By, Wait, expected
from marionette_driver.marionette import Marionette

from helpers import SCENARIOS, cli, flat

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
pytestmark = pytest.mark.skipif(not FIREFOX, reason="these tests need firefox or firefox-esr on PATH")


@contextmanager
def firefox(folder, script):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {"marionette.port": port, "javascript.enabled": script}
    (folder / "user.js").write_text("".join(f'user_pref("{key}", {json.dumps(to)});\n' for key, to in settings.items()))
    with subprocess.Popen([FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", folder]) as process:
        try:
            browser = Marionette(port=port)
            browser.start_session(timeout=120)
            browser.timeout.implicit = 30
            yield browser
            browser.delete_session()
        finally:
            process.terminate()


def test_the_form_settles_a_dispute(serve, tmp_path):
    with firefox(tmp_path, script=True) as browser:

        def find(selector):
            return browser.find_element(By.CSS_SELECTOR, selector)

        def press(selector):
            Wait(browser, 30).until(lambda _: not browser.execute_script("return document.getAnimations().length"))
            button = find(selector)
            button.click()
            Wait(browser, 30).until(expected.element_stale(button))

        browser.navigate(f"{serve()}?lang=ru")
        assert not find("[name='distance']").is_displayed()
        find("[name='range']").send_keys("12,5")
        find("[name='cover'] [value='none']").click()
        browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", [find(".party > summary")])
        find(".party > summary").click()
        find("[name='a.casualties']").send_keys("2")
        for button in (".go", ".due [value='hits:6']", ".due [value='sum:8']", ".language"):
            press(button)
        assert [find(f"[name='roll.{key}']").get_property("value") for key in ("fire", "morale")] == ["hits:6", "sum:8"]
        assert "A is right" in find(".answer").text


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="this test needs pdftotext on PATH")
def test_a_report_prints_its_working_without_javascript(tmp_path):
    report, paper = tmp_path / "report.html", tmp_path / "report.pdf"
    cli("run", SCENARIOS / "redoubt-at-the-ford.yaml", "-o", report)
    with firefox(tmp_path, script=False) as browser:
        browser.navigate(report.as_uri())
        assert not browser.find_element(By.CSS_SELECTOR, ".unfold").is_displayed()
        folded = browser.find_elements(By.CSS_SELECTOR, "details:not([open]) .working")
        assert len(folded) > 10
        paper.write_bytes(b64decode(browser._send_message("WebDriver:Print", {}, key="value")))
    text = subprocess.run(["pdftotext", paper, "-"], capture_output=True, text=True, check=True).stdout
    printed = flat(normalize("NFKC", text))  # Which undoes ligatures.
    assert printed.count("fire.casualties") == report.read_text("utf-8").count(">fire.casualties") > 0
    assert "Fingerprint" in printed
