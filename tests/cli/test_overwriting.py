"""An output replaces an earlier output of its kind, and nothing else."""

import json

import pytest
from test_cli import NEEDS_PANGO, weasyprint

from helpers import BATTLES, ROOT, SCENARIOS, cli, cli_json, save, script, shot, text_of

VOLLEY = SCENARIOS / "rules" / "volley.yaml"
PAGES = [["run", VOLLEY], ["judge", VOLLEY], ["odds", VOLLEY], ["simulate", VOLLEY, "-n", 5], ["rules"]]
EXCERPTS = ["--open", "fire.dice", "cover", "volley-range", "readings", "types", "formations", "terrain"]
WRITERS = {
    "page": [[*page, "--format", format, "-o"] for page in PAGES for format in ("text", "md", "html")],
    "record": [[*page, "--format", "json", "-o"] for page in PAGES[:2]],
    "odds": [[*page, "--format", "json", "-o"] for page in PAGES[2:4]],
    "ruleset": [["rules", "--format", "json", "-o"]],
    "schema": [["schema", kind, "-o"] for kind in ("scenario", "ruleset", "record")],
    "map": [["map", VOLLEY, "-o"], ["map", BATTLES[0], "-o"]],
    "junit": [["check", VOLLEY, "--junit"]],
}
ALL = [writer for writers in WRITERS.values() for writer in writers]
GAME = script(shot(4))
THEIRS = {
    "game.yaml": text_of(GAME),
    "noted.yaml": text_of(GAME) + "\n# Fingerprint 0123456789ab\n",
    "broken.yaml": "units: [",
    "game.json": json.dumps(GAME, indent=1) + "\n",
    "game.txt": text_of(GAME),
    "game": text_of(GAME),
    "house.json": '{"numbers": {"fire_dice": 8}}',
    "army.json": json.dumps({"units": GAME["units"]}),
    "army.md": "| type | points |\n|---|---|\n| line-infantry | 48 |\n",
    "draft.md": "# The rules\n\nA unit shoots with 12 dice (fire.dice).\n\nPrinted from commit 0123456789ab\n",
    "filled.md": (ROOT / "docs" / "rules.md").read_text("utf-8"),
    "book.html": '<!DOCTYPE html>\n<html lang="en">\n<article>Our rules</article>',
    "book.pdf": "%PDF-1.7\n1 0 obj\n<</Type /ObjStm>>\nstream\nOur rules",
    "drawing.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "pom.xml": '<?xml version="1.0"?>\n<project/>',
}


def is_refused(writer, path):
    before = path.read_bytes()
    done = cli(*writer, path)
    return (done.exit_code, done.stdout, "nothing was written" in done.stderr, path.read_bytes()) == (
        2,
        "",
        True,
        before,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", THEIRS)
def test_what_people_wrote_is_never_replaced(name, encoding, tmp_path):
    (tmp_path / name).write_text(THEIRS[name], encoding)
    assert [writer for writer in ALL if not is_refused(writer, tmp_path / name)] == []


@pytest.mark.parametrize(("lang", "house"), [("en", False), ("ru", False), ("en", True)])
@pytest.mark.parametrize("kind", WRITERS)
def test_an_earlier_output_is_replaced_only_by_its_own_kind(kind, lang, house, tmp_path):
    out = save(tmp_path, "", "out")
    overlay = ["--rules", save(tmp_path, "numbers: {routed_markers: 9}")] if house and kind != "schema" else []
    excerpts = [["rules", word, "--format", format, "-o"] for word in EXCERPTS for format in ("text", "md")]
    for writer in WRITERS[kind] + (excerpts if kind == "page" else []):
        assert cli(*writer, out, "--lang", lang, *overlay).exit_code == 0, writer
        assert [other for other in WRITERS if other != kind and not is_refused(WRITERS[other][0], out)] == []
    out.write_bytes(out.read_bytes().replace(b"\n", b"\r\n"))
    assert cli(*WRITERS[kind][0], out).exit_code == 0
    assert b"\r" not in out.read_bytes()


@NEEDS_PANGO
def test_a_pdf_report_is_replaced(tmp_path):
    assert [cli(name, VOLLEY, "-o", tmp_path / "out.pdf").exit_code for name in ("run", "judge")] == [0, 0]
    weasyprint.HTML(string='<meta name="generator" content="pandoc">Our rules').write_pdf(tmp_path / "book.pdf")
    assert is_refused(["run", VOLLEY, "-o"], tmp_path / "book.pdf")


def test_an_output_that_became_a_users_own_is_kept(tmp_path):
    book = save(tmp_path, cli("rules", "--format", "md").stdout + "<!-- zalp: a.yaml -->\n<!-- /zalp -->\n", "book.md")
    house = save(tmp_path, json.dumps(cli_json("rules"), indent=4), "house.json")
    assert (is_refused(["rules", "-o"], book), is_refused(["rules", "-o"], house)) == (True, True)


def test_a_users_layout_rewrites_its_output_but_no_rulebook(tmp_path):
    (tmp_path / "mine" / "md").mkdir(parents=True)
    save(tmp_path, "{{ page.title }}", "mine/md/page.md.j2")
    writer = ["run", VOLLEY, "--templates", tmp_path / "mine", "--format", "md", "-o"]
    assert [cli(*writer, tmp_path / "out.md").exit_code for _ in range(2)] == [0, 0]
    for name in ("filled.md", "game.yaml", "game.json", "book.html"):
        assert is_refused(writer, save(tmp_path, THEIRS[name], name)), name


def test_junit_before_a_wildcard_spares_the_first_scenario(tmp_path):
    first, second = save(tmp_path, GAME, "a.yaml"), save(tmp_path, GAME, "b.yaml")
    assert "as in --junit results.xml" in cli("check", "--junit", first, second).stderr
    assert first.read_text("utf-8") == text_of(GAME)


@pytest.mark.parametrize("command", [["simulate"], ["odds"], ["judge"], ["run", "--watch"]])
def test_the_refusal_comes_before_the_scenario_is_even_read(command, tmp_path):
    assert is_refused([*command, tmp_path / "absent.yaml", "-o"], save(tmp_path, "Notes", "notes.txt"))
