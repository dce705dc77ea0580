"""The users' own pictures."""

import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import ExifTags, Image

import zalp
from helpers import cli, save, script, shot, text_of


@pytest.fixture
def game(tmp_path):
    """Its photo was taken with the phone on its side, at a known place."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "12 Mill Lane"
    Image.new("RGB", (2800, 1400), "green").save(tmp_path / "the ford.jpg", exif=exif)
    return save(tmp_path, script(shot(picture="the ford.jpg")))


def test_a_page_holds_the_photo_upright_smaller_and_without_the_cameras_notes(game):
    data = b64decode(re.search(r"data:image/jpeg;base64,([^\"]+)", cli("run", game, "--format", "html").stdout)[1])
    assert Image.open(BytesIO(data)).size == (700, 1400)
    assert b"Mill Lane" not in data


def test_markdown_links_to_it_from_where_it_is_saved(game):
    (game.parent / "posts").mkdir()
    cli("run", game, "-o", game.parent / "posts" / "report.md")
    assert "](../the%20ford.jpg)" in (game.parent / "posts" / "report.md").read_text("utf-8")


def test_a_scenario_without_a_folder_reads_no_picture(game, monkeypatch):
    monkeypatch.chdir(game.parent)
    assert "<img" not in zalp.render(zalp.replay(zalp.loads(game.read_text("utf-8"))), "html")


def test_a_record_verifies_without_it(game):
    record = save(game.parent, zalp.render(zalp.replay(zalp.load(game)), "json"), "game.json")
    (game.parent / "the ford.jpg").unlink()
    assert zalp.verify(record).verdict == "consistent"


@pytest.mark.parametrize(
    ("name", "code"), [("../the ford.jpg", "file-outside"), ("none.jpg", "photo-missing"), ("text.png", "photo-kind")]
)
def test_a_picture_that_cannot_be_shown_is_an_error(name, code, game):
    inner = game.parent / "inner"
    inner.mkdir()
    (inner / "text.png").write_text("not a picture")
    with pytest.raises(zalp.InputError) as caught:
        zalp.load(save(inner, text_of(script() | {"turns": [{"side": "red", "picture": name}]})))
    assert [each.code for each in caught.value.diagnostics] == [code]
