"""A rulebook over time: other settings, other documents, formatters and releases. tests/records/rulebook is frozen."""

import re
import shutil
import subprocess

import pytest

from helpers import ROOT, cli, save
from zalp.rulebook.refresh import Refresher

FROZEN = ROOT / "tests" / "records" / "rulebook"
EXAMPLE = "<!-- zalp: examples/volley.yaml diagram=yes -->\n<!-- /zalp -->\n"


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    """The books that the first release filled. house.md had `--lang ru --rules house.yaml`, where morale needs 7."""
    folder = shutil.copytree(FROZEN, tmp_path / "shelf")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def new(shelf):
    shutil.rmtree(shelf / "diagrams")
    return save(shelf, EXAMPLE, "new.md")


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def filled(path, *options):
    done = cli("book", path, *options)
    assert done.exit_code == 0, done.output
    return path.read_text("utf-8")


def diagram_of(path):
    return path.parent / re.findall(r"\]\((diagrams/\S+)\)", path.read_text("utf-8"))[0]


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def reworded(folder, name="own"):
    for lang, heading, volley in (("en", "For instance:", "fires on"), ("ru", "Например:", "бьёт по")):
        (folder / name / lang).mkdir(parents=True)
        phrases = {"heading": heading, "volley": f"{{{{ unit }}}} {volley} {{{{ target }}}}, {{{{ range|inches }}}}"}
        save(folder / name / lang, phrases, "example.yaml")
    return folder / name


@pytest.mark.parametrize("saved", ["document", "diagram"])
def test_a_file_saved_meanwhile_is_noticed(new, shelf, monkeypatch, saved):
    filled(new)
    other, path, plan = (
        save(shelf, EXAMPLE, "other.md"),
        new if saved == "document" else diagram_of(new),
        Refresher.plan,
    )
    edit(shelf / "examples" / "volley.yaml", "range: 9", "range: 8")
    expected = files(shelf) | {path: b"Just saved."}

    def plan_and_save(self, document):
        planned = plan(self, document)
        if document == new:
            path.write_bytes(b"Just saved.")
        return planned

    monkeypatch.setattr(Refresher, "plan", plan_and_save)
    done = cli("book", other, new)
    assert (done.exit_code, files(shelf)) == (2, expected)
    assert f"{path}: this file was saved" in done.stderr


def test_a_book_keeps_its_settings_wherever_it_moves(new, shelf, tmp_path, monkeypatch):
    rules = shutil.copy("house.yaml", "мои --> 100% правила.yaml")
    filled(new, "--lang", "ru", "--rules", rules, "--templates", reworded(shelf))
    monkeypatch.chdir(tmp_path)
    moved = shelf.rename(tmp_path / "moved") / "new.md"
    assert cli("book", moved, "--check").exit_code == 0
    moved.write_text(EXAMPLE + "\n" + moved.read_text("utf-8"), "utf-8")
    text = filled(moved)
    assert (text.count("**Например:**"), text.count("Нужно 7")) == (2, 2)


def test_each_setting_changes_when_told(new, shelf):
    filled(new, "--lang", "ru", "--rules", "house.yaml", "--templates", reworded(shelf))
    assert "zalp book new.md --lang en --no-rules" in cli("book", "new.md", "--check", "--lang=en", "--no-rules").stdout
    assert re.search(r"For instance:.*the 7 needed", filled(new, "--lang", "en"))
    assert re.search(r"Example:.*the 7 needed", filled(new, "--no-templates"))
    assert "the 7 needed" not in filled(new, "--no-rules") + filled(new)
    assert cli("book", new, "--rules", "house.yaml", "--no-rules").exit_code == 2


def test_settings_that_are_gone_or_disagree_are_asked_for(new, shelf):
    plain = filled(save(shelf, EXAMPLE, "plain.md"))
    mixed = save(shelf, filled(new, "--rules", "house.yaml") + "\n" + plain, "mixed.md")
    (shelf / "house.yaml").unlink()
    for path, cause in ((new, '"house.yaml", which is no longer there'), (mixed, "the same --rules")):
        before, done = files(shelf), cli("book", path)
        assert (done.exit_code, cause in done.stderr, files(shelf)) == (2, True, before)
        assert "the 7 needed" not in filled(path, "--no-rules")


def test_documents_in_one_folder_keep_their_own_diagrams(new, shelf):
    house, worded = save(shelf, EXAMPLE, "second.md"), save(shelf, EXAMPLE, "third.md")
    filled(new), filled(house, "--rules", "house.yaml"), filled(worded, "--templates", reworded(shelf))
    drawn = [diagram_of(path).read_text("utf-8") for path in (new, house, worded)]
    assert ["7 needed" in svg for svg in drawn] == [False, True, False]
    assert ["fires on" in svg for svg in drawn] == [False, False, True]
    assert cli("book", new, house, worded, "--check").exit_code == 0


@pytest.mark.parametrize("seal", ["kept", "dropped"])
def test_a_diagram_edited_by_hand_needs_force(new, shelf, seal):
    filled(new)
    drawn = (diagram := diagram_of(new)).read_text("utf-8")
    edited = drawn.replace("</svg>", "<text>Mine</text></svg>")
    diagram.write_text(edited if seal == "kept" else edited.partition("<!-- zalp-sum")[0], "utf-8")
    before, done = files(shelf), cli("book", new)
    assert (done.exit_code, diagram.name in done.stderr, files(shelf)) == (1, True, before)
    assert cli("book", new, "--check").exit_code == 1
    filled(new, "--force")
    assert diagram.read_text("utf-8") == drawn


def test_an_untouched_diagram_is_redrawn_in_place(new, shelf):
    filled(new)
    (diagram := diagram_of(new)).write_bytes(diagram.read_bytes().replace(b"\n", b"\r\n"))
    assert cli("book", new, "--check").exit_code == 0
    edit(shelf / "examples" / "volley.yaml", "range: 9", "range: 8")
    filled(new)
    assert list((shelf / "diagrams").iterdir()) == [diagram]
    assert "8&#34; away" in diagram.read_text("utf-8")


def test_a_layout_that_changes_no_word_still_refreshes(new, shelf):
    (layouts := shelf / "own" / "md").mkdir(parents=True)
    for opening in ("", "> "):
        save(layouts, opening + "{{ text }}", "example.md.j2")
        assert f"-->\n\n{opening}A volley hits" in filled(new, "--templates", "own")


def by_hand(path):
    """What formatters do, for where there is no Prettier."""
    text = re.sub(r"-{4,}", " --- ", path.read_text("utf-8")).replace(" | ", "   | ").replace("**", "__")
    text = re.sub(r"(?m)^([> ]*)(__.{60}\S*) ", r"\1\2\n\1", text)
    path.write_text(text.replace("\\_", "_"), "utf-8")


def prettier(wrap):
    def run(path):
        subprocess.run([shutil.which("prettier"), "--prose-wrap", wrap, "--write", path], check=True)

    return pytest.param(run, id=wrap, marks=pytest.mark.skipif(not shutil.which("prettier"), reason="needs Prettier"))


@pytest.mark.parametrize("name", ["en.md", "ru.md"])
@pytest.mark.parametrize("reformat", [by_hand, *map(prettier, ["always", "never", "preserve"])])
def test_formatting_is_no_edit_and_is_kept(shelf, name, reformat):
    volley, path = shelf / "examples" / "volley.yaml", shelf / name
    edit(volley, "en: The fusiliers, ru: Фузилёры", """en: 'II. a_b *c* -- "d" & [e] 1. + #', ru: '_Ф_ <б> ~ | \\ $'""")
    more = "\nA[^1]\n\n[^1]: Note.\n\n    <!-- zalp: examples/volley.yaml -->\n    <!-- /zalp -->\n"
    more += "\n* <!-- zalp: rules types terrain cover readings ids=yes -->\n  <!-- /zalp -->\n"
    path.write_text(path.read_text("utf-8") + more, "utf-8")
    written = filled(path, "--no-rules")
    reformat(path)
    assert (formatted := path.read_text("utf-8")) != written
    assert "up to date" in cli("book", path, "--check").stdout
    assert filled(path) == formatted
    edit(volley, "range: 9", "range: 8")
    assert '8"' in filled(path)
    reformat(path)
    edit(path, "(cover.open)", "(cover open)")
    assert "Zalp didn't write" in cli("book", path).stderr


@pytest.mark.parametrize(("name", "heading", "other"), [("en.md", "Example", "Пример"), ("ru.md", "Пример", "Example")])
def test_a_book_of_the_first_release_is_refreshed_in_its_language(shelf, name, heading, other):
    path, outside = shelf / name, re.compile(r"(?s)<!-- zalp:.*?/zalp -->")
    before = outside.split(path.read_text("utf-8"))
    assert cli("book", path, "--check", "--no-rules").stderr == ""
    text = filled(path, "--no-rules")
    assert (text.count(f"**{heading}:**"), text.count(f"**{other}:**"), outside.split(text)) == (2, 1, before)
    assert cli("book", path, "--check").exit_code == 0


@pytest.mark.parametrize(("name", "words"), [("en.md", "fires on"), ("ru.md", "бьёт по")])
def test_it_is_refreshed_after_the_wording_has_changed(shelf, name, words):
    old, path = files(shelf / "diagrams"), shelf / name
    assert words in filled(path, "--no-rules", "--templates", reworded(shelf))
    assert words in diagram_of(path).read_text("utf-8")
    assert old.items() <= files(shelf / "diagrams").items()
    assert cli("book", path, "--check").exit_code == 0


def test_new_wording_alone_raises_no_question(shelf):
    path = save(shelf, (shelf / "en.md").read_text("utf-8").partition("- Rallying")[0], "short.md")
    done = cli("book", path, "--templates", reworded(shelf))
    assert (done.exit_code, "the built-in ones were used" in done.stdout) == (0, True)


def test_an_old_diagram_that_differs_is_kept_beside_the_new_one(shelf):
    path = shelf / "en.md"
    edit(old := diagram_of(path), "</svg>", "<text>Mine</text></svg>")
    assert f"{old}: kept" in cli("book", path, "--no-rules").stdout
    assert ["Mine" in each.read_text("utf-8") for each in (old, diagram_of(path))] == [True, False]
    old.unlink()
    assert cli("book", path, "--check").exit_code == 0


def test_an_old_book_under_other_rules_is_asked_about_once(shelf):
    before, done = files(shelf), cli("book", "house.md")
    assert (done.exit_code, "--rules FILE" in done.stderr, files(shelf)) == (2, True, before)
    text = filled(shelf / "house.md", "--rules", "house.yaml")
    assert "Нужно 7" in text
    assert filled(shelf / "house.md") == text


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_old_rule_regions_show_their_language(shelf, lang):
    text = (shelf / f"{lang}.md").read_text("utf-8")
    for region in re.findall(r"(?s)<!-- zalp: rules.*?/zalp -->", text):
        assert f"lang={lang} -->" in filled(save(shelf, region, "part.md"), "--no-rules")


def test_an_old_book_in_two_languages_is_asked_about(shelf):
    path = save(shelf, "\n".join((shelf / name).read_text("utf-8") for name in ("en.md", "ru.md")), "both.md")
    assert "Give --lang once" in cli("book", path, "--no-rules").stderr
    assert filled(path, "--no-rules", "--lang", "ru").count("**Пример:**") == 5


def test_an_old_region_edited_by_hand_is_still_noticed(shelf):
    edit(shelf / "en.md", "aimed", "levelled")
    assert "Zalp didn't write" in cli("book", "en.md", "--no-rules").stderr
