"""Users' text stays text in Markdown, as the real pandoc reads it in each dialect."""

import json
import random
import re
import shutil
import subprocess

import pytest

import zalp
from helpers import flat, play, script, shot
from zalp.report.blocks import Block, Page, heading, paragraph, table
from zalp.report.rendering.layouts import as_text
from zalp.report.rendering.phrasebook import phrasebook

pytestmark = [
    pytest.mark.skipif(not shutil.which("pandoc"), reason="these tests need pandoc"),
    pytest.mark.parametrize("dialect", ["markdown", "commonmark_x", "gfm"]),
]
OPENINGS = "a) (1) II. iv. (a) A) B. (iv) 1. 12) #. (@) (@x) @. : ~ % - + * > | Table: table: # --- === ::: [x] [^1]:"
PIECES = [
    *OPENINGS.split(),
    *"""-- ... .... "x" "12" 'y' l'a 9" *b* _c_ `d` $e$ ^f^ ~g~ ~~h~~ <b> &amp; [i](j) ![k] ^[l] {.m} @n \\ \\emph{o}
    :smile: :+1: www.p.org WWW.P.ORG http://q.org r@s.org <!-- --> Bataillon Полк 3 . ( ) " ' !""".split(),  # noqa: SIM905
    *["    ", " ", "\t", "\n", "\u00a0"],
]


def read(markdown, dialect):
    done = subprocess.run(["pandoc", "-f", dialect, "-t", "json"], input=markdown.encode(), capture_output=True)
    return json.loads(done.stdout)["blocks"]


def outline(node):
    """The text, with a tag for each piece of structure."""
    if isinstance(node, list):
        return "".join(outline(each) for each in node if isinstance(each, list | dict))
    if node["t"] in ("Str", "Space"):
        return node.get("c", " ")
    if node["t"].startswith(("Align", "ColWidth")):
        return ""
    return f"‹{node['t']}›{outline(node['c']) if isinstance(node.get('c'), list) else ''}"


def straight(text):
    """pandoc may curl an apostrophe, and an inch mark."""
    return flat(re.sub(r"(?<=\d)[“”]", '"', re.sub(r"(?<=\w)[‘’]", "'", text)))


def places(text):
    """Each place where a page has text, and what pandoc should find there."""
    shown = flat(text)
    return [
        (paragraph(text), f"‹Para›{shown}"),
        (table("", ["x"], [[text]]), f"‹Table›‹Plain›x‹Plain›{shown}"),
        (paragraph(text), f"‹Para›{shown}"),
        (Block("list", "", [text]), f"‹BulletList›‹Plain›{shown}"),
        (heading(text), f"‹Header›{shown}"),
        (paragraph(text, "note"), f"‹BlockQuote›‹Para›{shown}"),
        (paragraph(text, "answer"), f"‹Para›‹Strong›{shown}"),
        (paragraph(text, "aside"), f"‹Para›‹Emph›{shown}"),
    ]


def test_any_text_in_any_place_is_read_back_as_it_was(dialect):
    rng = random.Random(1757)
    texts = [f"{opening}{gap}Wing" for opening in OPENINGS.split() for gap in (" ", "  ")] + OPENINGS.split()
    texts += [rng.choice(["", " "]).join(rng.choices(PIECES, k=rng.randint(1, 5))) for _ in range(250)]
    blocks, expected = zip(*(place for text in texts if text.strip() for place in places(text)), strict=True)
    found = read(as_text(Page("report", "", "", list(blocks)), phrasebook(), "md"), dialect)
    for block, wanted in zip(found, expected, strict=True):
        assert straight(outline(block)) == wanted


def test_names_and_notes_in_a_report_open_no_list(dialect):
    game = script(shot(1), a={"name": "II. Bataillon"}, description='(1) first, then -- "x"')
    game["turns"][0]["note"] = "a) the left wing"
    text = outline(read(zalp.render(play(game), "md"), dialect))
    assert "OrderedList" not in text
    for words in ("II. Bataillon", '(1) first, then -- "x"', "a) the left wing"):
        assert words in text
