import json
import shutil
import subprocess
import zipfile

import pytest
from markdown_it import MarkdownIt

from helpers import ROOT, SCENARIOS, cli, save, script, shot

REGION = "<!-- zalp: volley.yaml{} -->\n<!-- /zalp -->\n"
needs_pandoc = pytest.mark.skipif(not shutil.which("pandoc"), reason="the Word tests need pandoc")


@pytest.fixture
def write(tmp_path):
    shutil.copy(SCENARIOS / "rules" / "volley.yaml", tmp_path)

    def book(content):
        path = tmp_path / "book.md"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return book


def filled(path, *options):
    assert cli("book", path, *options).exit_code == 0
    return path.read_text("utf-8")


def test_an_example_is_one_paragraph_with_the_dice(write):
    (example,) = [line for line in filled(write(REGION.format(""))).split("\n") if line and not line.startswith("<!--")]
    assert example.startswith("**Example:** ")
    for fact in (
        'the fusiliers, 9" away',
        "6, 6, 5, 5, 4, 4, 4, 4, 3, 2, 1, 1: eight hits",
        "two hits remove a model; hard cover makes it four",
        "lose two models",
        'retreat 3"',
    ):
        assert fact in example
    assert "fire.hit" not in example


def test_options_choose_language_ids_and_diagram(write, tmp_path):
    text = filled(write(REGION.format(" lang=ru ids=yes diagram=yes")))
    (diagram,) = (tmp_path / "diagrams").iterdir()
    for part in ("**Пример:**", "fire.hit", "morale.test°", f"](diagrams/{diagram.name})"):
        assert part in text
    diagram.unlink()
    assert cli("book", tmp_path / "book.md", "--check").exit_code == 1


def test_book_only_keeps_every_supplement_out(write, tmp_path):
    text = filled(write(REGION.format(" book_only=yes ids=yes diagram=yes"))).partition("<!-- zalp-sum")[0]
    text += next((tmp_path / "diagrams").iterdir()).read_text("utf-8")
    assert "permanent marker" in text
    for ours in ("°", "morale", "order test", "retreat", "broke"):
        assert ours not in text


def test_rules_are_cited_only_when_asked_and_a_house_rule_never_to_the_book(write, tmp_path):
    rules = save(tmp_path, {"numbers": {"fire_dice": 10}}, "mine.yaml")
    region = "<!-- zalp: rules fire.dice fire.hit fire.range types{} -->\n<!-- /zalp -->\n"
    plain, cited = (filled(write(region.format(ids)), "--rules", rules).split("\n\n")[1:] for ids in ("", " ids=yes"))
    for mark in ("(fire.dice)", "†", "(Book", "(Supplement)", "(House rule", "line-infantry"):
        assert (mark in "".join(plain), mark in "".join(cited)) == (False, True)
    assert ["Book" in entry for entry in cited[:3]] == [False, True, False]


def test_the_sample_chapter_is_fresh_and_prints(tmp_path):
    sample = ROOT / "docs" / "sample" / "chapter.ru.md"
    for options in (["--check"], ["-o", tmp_path / "chapter.html"]):
        done = cli("book", sample, *options)
        assert done.exit_code == 0, done.output
    assert (tmp_path / "chapter.html").read_text("utf-8").count("<figure>") == 3


def test_steps_choose_actions(write, tmp_path):
    shutil.copy(SCENARIOS / "rules" / "rally.yaml", tmp_path / "volley.yaml")
    text = filled(write(REGION.format(" steps=2-3")))
    assert [name in text for name in ("musketeers", "jaegers", "Cossacks", "grenadiers")] == [False, True, True, False]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_bytes_outside_regions_stay_as_they_are(write, encoding):
    head = (
        ("\ufeff" if "16" in encoding else "")
        + "# И\u0306  \r\nmixed\n\n```\n"
        + REGION.format("")
        + "```\r\n`<!-- /zalp -->`\r\n\r\n<!-- zalp: volley.yaml -->"
    )
    tail = "<!-- /zalp -->\r\nno line end"
    path = write((head + "\r\n" + tail).encode(encoding))
    assert cli("book", path).exit_code == 0
    text = path.read_bytes().decode(encoding)
    body = text.removeprefix(head).removesuffix(tail)
    assert path.read_bytes() == (head + body + tail).encode(encoding)
    assert "Example" in body
    assert "\n" not in body.replace("\r\n", "")
    assert cli("book", path, "--check").exit_code == 0


def test_a_name_that_looks_like_a_marker_stays_text(write, tmp_path):
    save(tmp_path, script(shot(4), a={"name": "<!-- /zalp --> <!-- zalp: x.yaml --> *x*"}), "volley.yaml")
    path = write(REGION.format(""))
    assert "&lt;!-- zalp: x.yaml --&gt; *x*" in MarkdownIt().render(filled(path))
    assert cli("book", path, "--check").exit_code == 0


def test_a_region_in_a_list_stays_in_it(write):
    text = filled(write("- item\n\n  <!-- zalp: volley.yaml -->\n  <!-- /zalp -->\n"))
    assert all(line.startswith("  ") for line in text.split("\n")[1:] if line)


def test_check_prints_the_diff_and_the_cure_and_changes_nothing(write, tmp_path):
    path = write(REGION.format(""))
    before = filled(path)
    save(tmp_path, (tmp_path / "volley.yaml").read_text("utf-8").replace("range: 9", "range: 8"), "volley.yaml")
    checked = cli("book", path, "--check")
    assert (checked.exit_code, path.read_text("utf-8")) == (1, before)
    for part in ("-**Example", "+**Example", '8" away', f"zalp book {path}"):
        assert part in checked.stdout
    assert '8" away' in filled(path)


def test_a_region_edited_by_hand_needs_force(write):
    path = write(REGION.format(""))
    fresh = filled(path)
    for edited in (fresh.replace("fire a volley", "let fly"), REGION.format("").replace("\n", "\nMy own words.\n", 1)):
        write(edited)
        assert (cli("book", path).exit_code, path.read_text("utf-8")) == (1, edited)
        assert filled(path, "--force") == fresh


@pytest.mark.parametrize(
    ("fault", "status"),
    [
        ("<!-- zalp: volley.yaml -->\ntext\n", 2),
        ("<!-- /zalp -->\n", 2),
        ("<!-- zalp: volley.yaml\n", 2),
        (REGION.format(" colour=red"), 2),
        (REGION.format(" steps=2"), 2),
        (REGION.format(" lang=xx"), 2),
        (REGION.replace("volley", "absent").format(""), 2),
        (REGION.replace("volley", "failing").format(""), 1),
    ],
)
def test_a_fault_anywhere_changes_nothing(write, fault, status, tmp_path):
    save(tmp_path, (tmp_path / "volley.yaml").read_text("utf-8").replace("hits: 8", "hits: 9"), "failing.yaml")
    sound = save(tmp_path, REGION.format(" diagram=yes"), "sound.md")
    faulty = write(REGION.format("") + "\n" + fault)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert cli("book", sound, faulty).exit_code == status
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    "marker",
    [
        "<!– zalp: volley.yaml –>",
        "<!— /zalp —>",
        "<!-- zalp: volley.yaml –>",
        r"\<!\-- zalp: volley.yaml \--\>",
        "&lt;!-- zalp: volley.yaml --&gt;",
        "<!-- zalp volley.yaml -->",
        "<!-- zalp rules cover -->",
        "<!--- zalp: volley.yaml --->",
        "<-- zalp: volley.yaml -->",
        "<!-- zlap: volley.yaml -->",
        "<!-- zаlр: volley.yaml -->",
        "<!-- залп: volley.yaml -->",
        "<!--\u200b zalp: volley.yaml -->",
        "<!-- end zalp -->",
        r"<!-- \zalp -->",
    ],
)
def test_what_only_looks_like_a_marker_gets_a_message(write, marker):
    checked = cli("book", write(f"Text\n\n{marker}\n"), "--check")
    assert checked.exit_code == 2
    assert "book.md:3:" in checked.stderr
    assert "looks like a marker" in checked.stderr


@pytest.mark.parametrize(
    "text",
    [
        "Write `<!-- zalp: volley.yaml -->\n<!-- /zalp -->` there.\n",
        "Write ``a ` b\n<!-- zalp: volley.yaml -->\n<!-- /zalp -->\nc`` there.\n",
        "> Write `<!-- zalp:\n> volley.yaml -->`, not `<!– zalp: x –>`.\n",
        "Text\n\n    <!-- zalp: volley.yaml -->\n    <!-- /zalp -->\n",
        "[^1]: Note\n\n        <!-- zalp: volley.yaml -->\n",
        "[^1]: Note\n\n    ~~~\n    <!-- zalp: volley.yaml -->\n    ~~~\n",
        "<!-- Zalp fills the examples in -->\n\n\\<!-- zalp: volley.yaml -->\n",
    ],
)
def test_code_and_ordinary_comments_are_left_alone(write, text):
    assert filled(write(text)) == text


@pytest.mark.parametrize("before", ["A stray ` tick.\n\n", "An escaped \\` tick.\n", "- a ` tick\n- "])
def test_a_stray_backtick_hides_no_marker(write, before):
    assert "Example" in filled(write(before + "<!-- zalp: volley.yaml --><!-- /zalp --> and `code`\n"))


@needs_pandoc
@pytest.mark.parametrize(
    ("text", "holder"),
    [
        ("A[^n]\n\n[^n]: Note.\n\n    {0}\n    {1}\n", "Note"),
        ("A[^long-name]\n\n[^long-name]: {0}\n    {1}\n", "Note"),
        ("A[^n]\n\n[^n]: See: {0}{1}\n", "Note"),
        ("A[^n]\n\n[^n]:\n    {0}\n    {1}\n", "Note"),
        ("Term\n\n:   Meaning.\n\n    {0}\n    {1}\n", "DefinitionList"),
        ("a)  First.\n\n    {0}\n    {1}\n", "OrderedList"),
        ("- See: {0}{1}\n", "BulletList"),
    ],
)
def test_a_region_stays_in_its_footnote_or_item(write, text, holder):
    path = write(text.format(*REGION.format("").splitlines()))
    filled(path)
    (block,) = json.loads(subprocess.check_output(["pandoc", path, "-t", "json"]))["blocks"]
    assert holder in str(block)
    assert "'Strong'" in str(block)
    assert cli("book", path, "--check").exit_code == 0


def test_an_inline_note_has_no_room_for_a_region(write):
    refused = cli("book", write("Text^[See <!-- zalp: volley.yaml --><!-- /zalp -->]\n"))
    assert (refused.exit_code, "[^1]" in refused.stderr) == (2, True)


@needs_pandoc
@pytest.mark.parametrize(("name", "words"), [("rules.md", "Example:"), ("rules.ru.md", "Пример:")])
def test_the_guide_converts_to_word_with_its_diagrams(name, words, tmp_path):
    assert "pandoc book.md -o book.docx" in (ROOT / "docs" / "rulebooks.md").read_text("utf-8")
    command = ["pandoc", name, "-o", tmp_path / "book.docx"]
    assert subprocess.run(command, cwd=ROOT / "docs", capture_output=True, check=True).stderr == b""
    with zipfile.ZipFile(tmp_path / "book.docx") as docx:
        body, media = (
            docx.read("word/document.xml").decode(),
            [each for each in docx.namelist() if each.endswith(".svg")],
        )
    assert words in body
    assert "zalp-sum" not in body
    assert len(media) == (ROOT / "docs" / name).read_text("utf-8").count("](diagrams/") > 10
