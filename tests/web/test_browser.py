"""The judge's page in headless Chromium, at a phone's width."""

import json

import pytest
from playwright.sync_api import expect

from helpers import SCENARIOS, cli

SHOT = "?action=fire&actor.type=line-infantry&target.type=line-infantry&range=12"
OVERLAYS = SCENARIOS / "overlays"


def field(page, name, value=None):
    return page.locator(f"[name='{name}']" + ("" if value is None else f"[value='{value}']"))


def press(page, button):
    with page.expect_navigation():
        button.tap()


def rule(page):
    press(page, page.locator(".go"))


def roll(page, score):
    press(page, page.locator(".due .scores").get_by_role("button", name=str(score), exact=True))


def download(page, path):
    with page.expect_download() as started:
        page.locator("a[href^='dispute.json']").tap()
    started.value.save_as(path)
    assert cli("verify", path).exit_code == 0
    return json.loads(path.read_text("utf-8"))


def test_a_shooting_dispute_takes_at_most_ten_taps(open_page, serve, tmp_path):
    page = open_page(serve())
    taps = [
        lambda: page.get_by_label("Volley").tap(),
        lambda: page.get_by_label("Range, inches", exact=True).fill("9"),
        lambda: field(page, "cover").select_option("hard"),
        lambda: field(page, "actor.type").select_option("grenadiers"),
        lambda: field(page, "actor.formation").select_option("close"),
        lambda: field(page, "target.models").fill("8"),
        lambda: rule(page),
        lambda: roll(page, 8),
        lambda: roll(page, 7),
    ]
    assert len(taps) <= 10
    for tap in taps:
        tap()
    target = download(page, tmp_path / "record.json")["steps"][0]["result"]["units"]["target"]
    assert (target["models"], target["markers"], target["retreated"]) == (6, 2, 3)


def test_twelve_or_twelve_and_a_half_is_settled_alike_in_both_languages(open_page, serve, tmp_path):
    fingerprints = set()
    for lang, width, longer, remeasure in (("en", 390, "12.5", "Measure again"), ("ru", 320, "12,5", "Измерьте")):
        page = open_page(f"{serve()}?lang={lang}", width)
        field(page, "range").fill("12")
        field(page, "cover").select_option("none")
        field(page, "target.near_officer", "false").tap()
        for index, (party, casualties, morale) in enumerate((("a", "3", "fail"), ("b", "2", "pass"))):
            page.locator(".party > summary").nth(index).tap()
            field(page, f"{party}.casualties").fill(casualties)
            field(page, f"{party}.morale", morale).tap()
        field(page, "b.facts.range").fill(longer)
        rule(page)
        roll(page, 6)
        roll(page, 8)
        expect(page.locator(".answer").first).to_contain_text(remeasure)
        assert [claim["verdict"] for claim in download(page, tmp_path / "open.json")["claims"]] == ["open", "open"]

        field(page, "range").fill(longer)
        expect(page.locator("a[href^='dispute.json']")).to_be_hidden()
        page.locator(".boxed:not(.party) > summary").tap()
        field(page, "decision.text").fill("12½")
        rule(page)
        record = download(page, tmp_path / f"{lang}.json")
        assert [claim["verdict"] for claim in record["claims"]] == ["overruled", "upheld"]
        expect(page.locator("footer")).to_contain_text(record["fingerprint"][:12])
        fingerprints.add(record["fingerprint"])
    assert len(fingerprints) == 1


@pytest.mark.parametrize("script", [True, False])
def test_an_attacks_rolls_are_kept_changed_and_undone(open_page, serve, script):
    page = open_page(
        f"{serve()}{SHOT.replace('fire', 'attack')}&draft=1&target.officer=true", java_script_enabled=script
    )
    field(page, "range").fill("3")
    rule(page)
    for score in (4, 2, 7, 10, 11):
        roll(page, score)

    def rolls():
        return [each.input_value() for each in page.locator(".thrown select").all()][1:]

    page.locator("fieldset:has([name='actor.name']) summary").tap()
    field(page, "actor.name").fill("Guard")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.locator("article")).to_contain_text("Guard")
    assert rolls() == ["hits:4", "hits:2", "sum:7", "sum:10", "sum:11"]
    with page.expect_navigation():
        field(page, "roll.fight").select_option("hits:6")
        if not script:
            page.locator(".go").tap()
    press(page, field(page, "undo", "officer"))
    expect(page.locator(".due")).to_contain_text("Officer test")
    roll(page, 9)
    assert rolls() == ["hits:6", "hits:2", "sum:9", "sum:10", "sum:11"]


def test_a_double_tap_is_one_roll(open_page, serve):
    page = open_page(serve() + SHOT)
    clock = page.context.new_cdp_session(page)
    page.locator(".due .scores button").first.tap(trial=True)
    # With the page's clock stopped, the second tap comes at once, however slow this machine is.
    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})
    roll(page, 6)
    box = page.locator(".due .scores button").first.bounding_box()
    page.touchscreen.tap(box["x"] + 5, box["y"] + 5)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 1})
    roll(page, 9)
    assert [field(page, name).input_value() for name in ("roll.fire", "roll.morale")] == ["hits:6", "sum:9"]


def test_faces_can_be_tapped_in(open_page, serve):
    page = open_page(f"{serve()}?lang=ru", 320)
    page.get_by_label("Сбор", exact=True).tap()
    expect(field(page, "range")).to_be_hidden()
    field(page, "actor.markers", "1").tap()
    rule(page)
    page.locator(".due").get_by_text("Выпавшие грани").tap()
    for name in ("1", "6", "Стереть последний кубик", "2", "Принять эти грани"):
        page.locator(".due .faces").get_by_role("button", name=name, exact=True).tap()
    expect(page.locator("article")).to_contain_text("паник")


@pytest.mark.parametrize("script", [True, False])
def test_nothing_is_lost_to_a_roll_a_language_or_a_tab(open_page, serve, script):
    page = open_page(serve(), java_script_enabled=script)
    field(page, "target.models").fill("9")
    press(page, page.get_by_role("button", name="RU", exact=True))
    expect(page.locator(".error:visible")).to_have_count(0)
    field(page, "range").fill("10")
    rule(page)
    field(page, "cover").select_option("light")
    roll(page, 6)
    press(page, page.get_by_role("button", name="Вставить YAML"))
    page.fill("textarea", "\ntitle: Мой <бой>\n")
    press(page, page.get_by_role("button", name="EN", exact=True))
    press(page, page.get_by_role("button", name="Dispute", exact=True))
    roll(page, 9)
    names = ("target.models", "range", "cover", "roll.fire", "roll.morale")
    assert [field(page, name).input_value() for name in names] == ["9", "10", "light", "hits:6", "sum:9"]
    press(page, page.get_by_role("button", name="Paste YAML"))
    expect(page.locator("textarea")).to_have_value("\ntitle: Мой <бой>\n")


def test_an_impossible_choice_is_not_offered_and_an_error_is_at_its_field(open_page, serve):
    page = open_page(serve())
    square = field(page, "actor.formation").locator("[value=square]")
    expect(square).to_have_js_property("disabled", False)
    field(page, "actor.type").select_option("heavy-cavalry")
    expect(square).to_have_js_property("disabled", True)
    field(page, "range").fill("6")
    page.locator("fieldset:has([name='target.size']) summary").tap()
    field(page, "target.size").fill("many")
    rule(page)
    expect(field(page, "target.size")).to_be_focused()
    expect(page.get_by_text("Give a whole number.")).to_be_in_viewport()


def test_what_is_in_force_is_never_folded_away(open_page, serve):
    page = open_page(f"{serve()}{SHOT}&modifier=1")
    summary = page.locator("fieldset:has([name='modifier']) summary")
    summary.tap()
    expect(field(page, "modifier")).to_be_visible()
    field(page, "modifier").fill("")
    summary.tap()
    expect(field(page, "modifier")).to_be_hidden()


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("rules", [(), ("--rules", OVERLAYS / "club.yaml"), ("--rules", OVERLAYS / "centimetres.yaml")])
def test_everything_fits_the_narrowest_phone(open_page, serve, lang, rules):
    answers = "&target.type=irregular-cavalry&roll.fire=hits:6&a.casualties=1&b.facts.cover=behind-hard"
    page = open_page(f"{serve(*rules)}?lang={lang}{answers}&{SHOT[1:]}", 320)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    expect(page.locator("article")).to_be_visible()


def test_the_second_tab_starts_from_an_example(open_page, serve):
    page = open_page(f"{serve()}paste?lang=ru", 320)
    press(page, page.get_by_role("button", name="Сражение"))
    press(page, page.get_by_role("button", name="Показать реляцию"))
    expect(page.locator("article.report")).to_be_visible()


@pytest.mark.parametrize("script", [True, False])
def test_a_mistake_far_down_a_scenario_is_brought_into_view(open_page, serve, script):
    page = open_page(f"{serve()}paste", java_script_enabled=script)
    text = (
        "# 🎲\n" * 144
        + "units:\n  a: {side: russia, name: The Apsheron musketeers, type: pikemen}\nturns: []\n"
        + "#\n" * 50
    )
    page.fill("textarea", text)
    rule(page)
    expect(page.locator(".problems mark")).to_have_text("p")
    expect(page.locator("#line-146")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Line 146")).to_be_in_viewport()
    if script:
        assert page.locator("textarea").evaluate("(box) => box.value.substr(box.selectionStart, 7)") == "pikemen"
