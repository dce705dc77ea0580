"""What the static site adds to the judge's page, and what its build packs. None of this needs a browser."""

import json
import random
from html import unescape
from io import BytesIO
from urllib.parse import urlencode
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from helpers import SCENARIOS, cli, save
from zalp.site.__main__ import site_command
from zalp.site.packages import required
from zalp.site.phone import Phone

SHOT = {"action": "fire", "actor.type": "line-infantry", "target.type": "line-infantry", "roll.morale": "sum:12"}
SHORT_VOLLEYS = (SCENARIOS / "overlays" / "short-volleys.yaml").read_bytes()


@pytest.fixture
def phone(tmp_path):
    return Phone(tmp_path / "phone")


def ask(phone, address, **posted):
    return phone.app.test_client().open(address, method="POST" if posted else "GET", data=posted)


def record_address(hits=6, **more):
    return "dispute.json?" + urlencode(SHOT | {"range": 12, "roll.fire": f"hits:{hits}"} | more)


def keep(phone, hits=6, **more):
    address = record_address(hits, **more)
    assert ask(phone, "phone-keep", record=address).status_code == 303
    return ask(phone, address).json["fingerprint"]


def open_rules(phone, content, name="rules.yaml"):
    return ask(phone, "phone-open-rules", file=(BytesIO(content), name))


def exported(phone):
    with ZipFile(BytesIO(ask(phone, "phone-export").data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def volley_bonus(phone):
    return ask(phone, record_address()).json["inputs"]["ruleset"]["numbers"]["volley_bonus"]


def test_the_export_has_each_ruling_that_was_kept_and_not_deleted_once(phone, tmp_path):
    chance, kept = random.Random(15), set()
    for _ in range(25):
        if kept and chance.random() < 0.2:
            kept.remove(gone := chance.choice(sorted(kept)))
            ask(phone, "phone-delete", ruling=gone)
        else:
            kept.add(keep(phone, chance.randrange(13)))
    records = exported(Phone(tmp_path / "phone"))
    assert sorted(json.loads(each)["fingerprint"] for each in records.values()) == sorted(kept)
    assert len(kept) > 2
    for name, content in records.items():
        assert cli("verify", save(tmp_path, content.decode(), name)).exit_code == 0


def test_a_kept_ruling_is_shown_under_the_rules_that_it_was_made_under(phone):
    """Six hits at short range are three models. At long range they are two."""
    fingerprint = keep(phone)
    before = ask(phone, f"phone-ruling?ruling={fingerprint}").text
    assert open_rules(phone, b"numbers: {short_range: 6}").status_code == 303
    assert ask(phone, record_address()).json["steps"][0]["result"]["casualties"] == 2
    assert ask(phone, f"phone-ruling?ruling={fingerprint}").text == before
    assert json.loads(ask(phone, f"phone-record?ruling={fingerprint}").data)["steps"][0]["result"]["casualties"] == 3


def test_a_kept_ruling_that_replays_otherwise_gets_no_sheet(phone):
    fingerprint = keep(phone)
    (kept,) = phone.shelf.rulings()
    kept.record.write_text(kept.record.read_text("utf-8").replace('"casualties": 3', '"casualties": 4'), "utf-8")
    page = unescape(ask(phone, f"phone-ruling?ruling={fingerprint}").text)
    assert ("<article" in page, "doesn't give the ruling that was kept" in page) == (False, True)


def test_a_name_stays_text_in_the_list(phone):
    keep(phone, **{"target.name": "<b>Guards</b>"})
    page = ask(phone, "phone").text
    assert ("<b>Guards" in page, "&lt;b&gt;Guards" in page) == (False, True)


def test_opened_rules_replace_those_built_in_until_they_are_closed(tmp_path):
    phone = Phone(tmp_path / "phone", save(tmp_path, "numbers: {volley_bonus: 3}", "event.yaml"))
    assert volley_bonus(phone) == 3
    open_rules(phone, SHORT_VOLLEYS.decode().encode("utf-16"), "Весенний кубок.yaml")
    assert volley_bonus(phone) == volley_bonus(Phone(tmp_path / "phone")) == 2
    assert "Весенний кубок.yaml" in ask(phone, "/").text
    ask(phone, "phone-close-rules", sure="")
    assert volley_bonus(phone) == 3


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("new.yaml", b"numbers:\n  voley_bonus: 2", "new.yaml:2:3"),
        ("zalp.yaml", b"rules: club.yaml", "settings, not rules"),
        ("photo.jpg", b"\xff\xd8\xff\xe0" * 100, "photo.jpg"),
        ("film.mp4", b"0" * 9 * 2**20, "too large to be rules"),
    ],
    ids=["misspelt", "settings", "photo", "film"],
)
def test_a_file_that_is_no_rules_changes_nothing(phone, name, content, said):
    open_rules(phone, SHORT_VOLLEYS)
    refused = open_rules(phone, content, name)
    assert (refused.status_code in (413, 422), said in refused.text, volley_bonus(phone)) == (True, True, 2)


def test_rules_that_no_longer_load_stop_all_rulings_but_not_the_export(phone):
    keep(phone)
    open_rules(phone, SHORT_VOLLEYS)
    phone.shelf.rules_file.write_text("numbers: {retired_setting: 1}")
    refused = ask(phone, record_address())
    assert (refused.status_code, "retired_setting" in refused.text, len(exported(phone))) == (422, True, 1)
    ask(phone, "phone-close-rules", sure="")
    assert volley_bonus(phone) == 1


def test_the_site_packs_what_the_page_needs_and_nothing_that_a_browser_cannot_run():
    names = required("3.14.2").keys()
    assert names >= {"flask", "werkzeug", "jinja2", "pyyaml", "jsonschema", "rpds-py", "pymorphy3-dicts-ru"}
    assert not names & {"babel", "jsonschema-rs", "nh3", "numpy", "shapely", "waitress", "weasyprint", "setuptools"}


@pytest.mark.parametrize(
    ("event", "said"),
    [
        (".", "no zalp.yaml"),
        ("lost.yaml", "no such file"),
        ("bad.yaml", "bad.yaml:1:11"),
        ("good.yaml", "other things"),
    ],
)
def test_the_build_refuses_bad_rules_and_a_folder_that_is_in_use(event, said, tmp_path):
    save(tmp_path, "numbers: {voley_bonus: 2}", "bad.yaml")
    save(tmp_path, "numbers: {volley_bonus: 2}", "good.yaml")
    refused = CliRunner().invoke(site_command, [str(tmp_path / event), "--into", str(tmp_path)])
    assert (refused.exit_code, said in refused.stderr, len(list(tmp_path.iterdir()))) == (2, True, 2)
