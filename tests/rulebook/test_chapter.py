"""What a refresh reports, and the finished chapter."""

import base64
import re
import shutil
import subprocess

import pytest

from helpers import cli, save, script, shot

TEXT = """# Огонь на {zalp: short_range}

Текст[^1] и <b onclick="x()">слово</b>.<script src="a.js"></script> <!-- Черновик -->

| а | б |
|---|--:|
| 1 | 2 |

<!-- zalp: shot.yaml diagram=yes -->
<!-- /zalp -->

![Знамя](рисунки/flag.svg)

[^1]: Сноска.
"""
FLAG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>'


@pytest.fixture
def book(tmp_path, monkeypatch):
    """Six hits at short range: 3 casualties, and a morale roll of 12 that passes under any rules here."""
    (folder := tmp_path / "book" / "рисунки").mkdir(parents=True)
    save(folder, FLAG, "flag.svg")
    monkeypatch.chdir(folder := folder.parent)
    save(folder, script(shot(6, range=9, dice={"morale": 12})), "shot.yaml")
    return save(folder, TEXT, "book.md")


@pytest.mark.parametrize("check", [[], ["--check"]])
def test_changed_outcomes_are_listed_apart_from_new_wording(book, check):
    save(book.parent, script(shot(6, range=15, dice={"morale": 12})), "far.yaml")
    save(
        book.parent, "<!-- zalp: far.yaml -->\n<!-- /zalp -->\n\n<!-- zalp: shot.yaml -->\n<!-- /zalp -->\n", "book.md"
    )
    assert "outcome" not in cli("book", "book.md").stdout
    line = book.read_text("utf-8").split("\n").index("<!-- zalp: shot.yaml -->") + 1
    save(book.parent, {"numbers": {"short_range_hits": 3, "morale_pass": 5}}, "mine.yaml")
    assert (
        f"Examples whose outcome changed:\n  book.md:{line}: shot.yaml: casualties 3 → 2; b: models 9 → 10\n"
        "Examples with the same outcome, in other words or working:\n  book.md:1: far.yaml\n"
    ) in cli("book", "book.md", "--rules", "mine.yaml", *check).stdout


def test_an_outcome_that_was_never_noted_is_not_called_the_same(book):
    cli("book", book)
    save(book.parent, re.sub(r" outcome=\S+", "", book.read_text("utf-8")), "book.md")
    assert cli("book", book, "--check").exit_code == 0
    rules = save(book.parent, {"numbers": {"short_range_hits": 3}}, "mine.yaml")
    assert "no earlier outcome noted" in cli("book", book, "--rules", rules).stdout


def test_the_page_is_fresh_and_whole_and_the_document_is_left_alone(book):
    rules = save(book.parent, {"name": "Клуб", "numbers": {"short_range": 10}}, "mine.yaml")
    for _ in range(2):
        assert cli("book", book, "--lang", "ru", "--rules", rules, "-o", "out.html").exit_code == 0
    html = (book.parent / "out.html").read_text("utf-8")
    assert (book.read_text("utf-8"), (book.parent / "diagrams").exists()) == (TEXT, False)
    for part in ('lang="ru"', "<title>Огонь на 10", "Пример:", "<b>слово", "text-align:right", "Сноска.", "Клуб"):
        assert part in html
    assert not re.search("zalp|<!--|Черновик|script|onclick", re.sub(r'src="data:.*?"', "", html))
    diagram, flag = (base64.b64decode(each.partition(",")[2]).decode() for each in re.findall(r'src="(.*?)"', html))
    assert ('role="img"' in diagram, flag) == (True, FLAG)


@pytest.mark.parametrize("picture", ["![]({})", '<img src="{}">'])
@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("../flag.svg", "folder"),
        ("link.svg", "folder"),
        ("https://example.invalid/flag.svg", "folder"),
        ("shot.yaml", "kind of picture"),
        ("gone.png", "no file"),
    ],
)
def test_pictures_come_only_from_the_folder(book, picture, link, cause):
    (book.parent / "link.svg").symlink_to(save(book.parent.parent, FLAG, "flag.svg"))
    save(book.parent, "Text.\n\n" + picture.format(link), "book.md")
    done = cli("book", "book.md", "-o", "out.html")
    assert (done.exit_code, done.stderr[:10], cause in done.stderr) == (2, "book.md:3:", True)
    assert not (book.parent / "out.html").exists()


@pytest.mark.parametrize("options", [["mine.html"], ["book.md"], ["a.docx"], ["a.html", "--check"], ["a.html", "b.md"]])
def test_what_cannot_be_written_is_refused(book, options):
    save(book.parent, "<!DOCTYPE html><p>Mine", "mine.html")
    before = {path: path.read_bytes() for path in book.parent.glob("*.*")}
    assert cli("book", book, "-o", *options).exit_code == 2
    assert {path: path.read_bytes() for path in book.parent.glob("*.*")} == before


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_the_pdf_has_page_numbers_and_russian_hyphens(book):
    pytest.importorskip("weasyprint", exc_type=OSError)
    save(book.parent, TEXT + "\n" + "Дезорганизованное подразделение перестраивается. " * 120, "book.md")
    for _ in range(2):
        assert cli("book", book, "--lang", "ru", "-o", "out.pdf").exit_code == 0
    pages = subprocess.check_output(["pdftotext", "-layout", "out.pdf", "-"], encoding="utf-8").split("\f")[:-1]
    assert [page.split()[-1] for page in pages] == [str(n + 1) for n in range(max(2, len(pages)))]
    assert re.search("[а-я][‐-]\n", pages[1])


def test_flags_come_before_the_folders_settings_and_those_before_the_documents(book):
    def filled(*options):
        assert cli("book", book, *options).exit_code == 0
        return re.search(r'>([\d.,]+)"</span>', book.read_text("utf-8"))[1]

    for name, inches in (("own", 10.5), ("club", 11.5)):
        save(book.parent, {"numbers": {"short_range": inches}}, f"{name}.yaml")
    assert filled("--rules", "own.yaml") == "10.5"
    save(book.parent.parent, {"lang": "ru"}, "zalp.yaml")
    assert filled() == "10,5"
    save(book.parent.parent, {"lang": "ru", "rules": "book/club.yaml"}, "zalp.yaml")
    assert [filled(), filled("--lang", "en", "--rules", "own.yaml"), filled("--no-rules")] == ["11,5", "10.5", "12"]
    assert filled() == "11,5"


def test_a_chapter_is_in_the_language_that_all_its_regions_name(book):
    save(book.parent, TEXT.replace("diagram=yes", "lang=ru"), "book.md")
    cli("book", book, "-o", "out.html")
    assert '<html lang="ru">' in (book.parent / "out.html").read_text("utf-8")


def test_a_title_and_a_width_written_for_pandoc_are_kept(book):
    save(book.parent, "---\ntitle: A <b> book\nlang: en\n---\n\n![Flag](рисунки/flag.svg){width=50%}\n", "book.md")
    cli("book", book, "-o", "out.html")
    body = (book.parent / "out.html").read_text("utf-8").partition("<article")[2]
    assert re.sub("<.*?>", "", "<" + body).split() == ["A", "&lt;b&gt;", "book", "Flag"]
    assert re.search('<figure><img [^>]*style="width:50%"', body)
