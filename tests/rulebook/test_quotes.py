"""Figures quoted inside the author's sentences."""

import random
import re
import shutil
import subprocess

import pytest
from markdown_it import MarkdownIt

from helpers import SCENARIOS, cli, flat, save

PLACES = """# Up to {zalp: short_range}

{zalp: fire_dice noun=dice} are *thrown*, and
{zalp: disordered_dice} if **shaken**.

| unit | range |
|---|---|
| guns | {zalp: light-artillery.range} |

> - {zalp: volley.yaml casualties noun=model} fall, `{zalp: not this}`.
"""
READ = 'Up to 12" 12 dice are thrown, and 6 if shaken. unit range guns 24" 2 models fall, {zalp: not this}.'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name in ("volley.yaml", "fire.yaml"):
        shutil.copy(SCENARIOS / "rules" / name, tmp_path)
    monkeypatch.chdir(tmp_path)


def filled(path, *options):
    done = cli("book", path, *options)
    assert done.exit_code == 0, done.output
    return path.read_text("utf-8")


def quoted(path, *options):
    return [text.replace("\\", "") for text in re.findall(r">([^<>]*)</span>", filled(path, *options))]


@pytest.mark.parametrize(
    ("spec", "en", "ru"),
    [
        ("fire_dice", "10", "10"),
        ("numbers.disordered-dice noun=dice", "6 dice", "6 кубиков"),
        ("Short_Range", '12.5"', '12,5"'),
        ("short_range bare=yes", "12.5", "12,5"),
        ("short_range noun=дюйм/дюйма/дюймов lang=ru", "12,5 дюйма", "12,5 дюйма"),
        ("types.grenadiers.points noun=очко", "6 points", "6 очков"),
        ("irregular-cavalry.discipline", "−1", "−1"),
        ("grenadiers.speed", '6"', '6"'),
        ("heavy-cavalry.range", "none", "нет"),
        ("column.speed_factor", "1.5", "1,5"),
        ("wall.cover", "hard cover", "прочное укрытие"),
        ("skirmishers.formations", "open order, column", "рассыпной строй, колонна"),
        ("grenadiers.arm", "infantry", "пехота"),
        ("name", "*Second* <b>", "Второе"),
    ],
)
def test_a_figure_of_the_rules_is_written_as_the_language_does(tmp_path, spec, en, ru):
    rules = {"name": {"en": "*Second* <b>", "ru": "Второе"}, "numbers": {"fire_dice": 10, "short_range": 12.5}}
    path, rules = save(tmp_path, f"{{zalp: {spec}}}\n", "book.md"), save(tmp_path, rules, "mine.yaml")
    for lang, wanted in (("en", en), ("ru", ru)):
        html = MarkdownIt().render(filled(path, "--lang", lang, "--rules", rules))
        assert re.search(r'">(.*)</span>', html)[1] == MarkdownIt().utils.escapeHtml(wanted)
        assert cli("book", path, "--check").exit_code == 0


def test_distances_are_in_the_unit_in_force(tmp_path):
    rules = save(tmp_path, {"measure": {"unit": "cm", "per_inch": 2.5}}, "mine.yaml")
    path = save(tmp_path, "{zalp: short_range}, {zalp: medium-artillery.speed}", "book.md")
    assert quoted(path, "--lang", "ru", "--rules", rules) == ["30 см", "7,5 см"]


def test_figures_of_special_rules_and_traits(tmp_path):
    rule = {"name": {"ru": "упор"}, "when": {"range": {"under": 4.5}, "round": {"under": 3}}, "add": {"hit": 1}}
    rules = {"special": {"close-up": rule}, "traits": {"slow": {"points": -1, "add": {"speed": -2}}}}
    specs = [f"close-up.{path}" for path in ("name", "add.hit", "when.range.under", "when.round.under")]
    specs += ["traits.slow.add.speed", "slow.add.speed bare=yes", "slow.points noun=очко"]
    path = save(tmp_path, " ".join(f"{{zalp: {spec}}}" for spec in specs), "book.md")
    found = quoted(path, "--lang", "ru", "--rules", save(tmp_path, rules, "mine.yaml"))
    assert found == ["упор", "+1", '4,5"', "3", '−2"', "2", "−1 очко"]


def test_a_result_of_an_example(tmp_path):
    specs = ["volley.yaml hits noun=hit", "volley.yaml fusiliers.retreated", "fire.yaml casualties step=2 noun=модель"]
    path = save(tmp_path, " ".join(f"{{zalp: {spec}}}" for spec in specs), "book.md")
    assert quoted(path, "--lang", "ru") == ["8 попаданий", '3"', "1 модель"]


def test_nouns_agree_with_any_number_and_the_prose_is_kept(tmp_path):
    rng, path = random.Random(5), tmp_path / "book.md"
    path.write_bytes("До\r\n{zalp: grenadiers.points noun=шаг/шага/шагов} после".encode())
    for n in [1, 11, 21, 22, 14, *rng.sample(range(100), 8)]:
        rules = save(tmp_path, {"types": {"grenadiers": {"points": n}}}, "mine.yaml")
        noun = "шагов" if 11 <= n <= 14 else {1: "шаг", 2: "шага", 3: "шага", 4: "шага"}.get(n % 10, "шагов")
        filled(path, "--lang", "ru", "--rules", rules)
        assert re.sub("<.*?>", "", path.read_bytes().decode()) == f"До\r\n{n} {noun} после\r\n\r\n\r\n"


def test_it_is_plain_text_wherever_it_stands(tmp_path):
    html = MarkdownIt().enable("table").render(filled(save(tmp_path, PLACES, "book.md")))
    assert flat(re.sub("<.*?>", "", html)).replace("&quot;", '"').strip() == READ
    assert all(tag in html for tag in ("<h1>", "<em>thrown", "<strong>shaken", "<td><span", "<li><span"))


@pytest.mark.skipif(not shutil.which("pandoc"), reason="needs pandoc")
@pytest.mark.parametrize("dialect", ["markdown-smart", "gfm"])
def test_pandoc_reads_it_as_text(tmp_path, dialect):
    filled(path := save(tmp_path, PLACES, "book.md"))
    text = subprocess.check_output(["pandoc", "-f", dialect, "-t", "plain", path], encoding="utf-8")
    assert flat(text.replace("-", "")).strip() == READ


@pytest.mark.skipif(not shutil.which("prettier"), reason="needs Prettier")
@pytest.mark.parametrize("width", ["20", "80"])
def test_prettier_changes_nothing_that_matters(tmp_path, width):
    path = save(tmp_path, PLACES, "book.md")
    for options in ([], ["--check"]):
        subprocess.run(
            [shutil.which("prettier"), "--prose-wrap=always", f"--print-width={width}", "-w", path], check=True
        )
        assert flat(re.sub(r"<.*?>|>", "", filled(path, *options))).count("2 models fall") == 1


def test_a_document_with_only_figures_keeps_its_settings_and_tells_what_changed(tmp_path):
    path = save(tmp_path, "Text.\n\n{zalp: fire_dice noun=dice}\n", "book.md")
    save(tmp_path, {"numbers": {"fire_dice": 4}}, "mine.yaml")
    assert quoted(path, "--lang", "ru", "--rules", "mine.yaml") == quoted(path) == ["4 кубика"]
    save(tmp_path, {"numbers": {"fire_dice": 5}}, "mine.yaml")
    for options, status in ((["--check"], 1), ([], 0)):
        done = cli("book", "book.md", *options)
        assert (done.exit_code, "book.md:3: fire_dice noun=dice: 4 кубика → 5 кубиков" in done.stdout) == (status, True)
    assert quoted(path, "--no-rules") == quoted(path) == ["12 кубиков"]


def test_a_figure_edited_by_hand_needs_force(tmp_path):
    path = save(tmp_path, "{zalp: fire_dice}\n", "book.md")
    save(tmp_path, edited := filled(path).replace(">12<", ">a dozen<"), "book.md")
    assert (cli("book", path).exit_code, path.read_text("utf-8")) == (1, edited)
    assert quoted(path, "--force") == ["12"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{zalp: fire_dise}", 'Did you mean "fire_dice"?'),
        ("{zalp: types.grenadeirs.range}", 'Did you mean "types.grenadiers.range"?'),
        ("{zalp: grenadiers}", "grenadiers.speed"),
        ("{zalp: volley.yaml casulties}", 'Did you mean "casualties"?'),
        ("{zalp: volley.yaml}", "no figure"),
        ("{zalp: fire.yaml hits}", "step=1"),
        ("{zalp: fire.yaml hits step=0}", "action"),
        ("{zalp: gone.yaml hits}", "no file"),
        ("{zalp: fire_dice step=1}", "only an example"),
        ("{zalp: fire_dice noun=pace}", "noun=pace/paces"),
        ("{zalp: fire_dice noun=шаг/шага/шагов}", "--lang"),
        ("{zalp: wall.cover noun=die}", "isn't a number"),
        ("{zalp: fire_dice\n\nLater.}", "mistyped"),
        ('<span zalp="fire_dice">12 and <span>more</span>', "mistyped"),
    ],
)
def test_a_fault_has_its_place_and_changes_nothing(tmp_path, text, cause):
    path = save(tmp_path, before := f"{{zalp: fire_dice}}\nSee {text}\n", "book.md")
    done = cli("book", "book.md")
    assert (done.exit_code, path.read_text("utf-8")) == (2, before)
    assert done.stderr.startswith("book.md:2:5: ")
    assert cause in done.stderr
