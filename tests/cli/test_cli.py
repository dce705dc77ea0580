import os
import re
import shutil
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest

import zalp
from helpers import SCENARIOS, cli, flat, save, script, shot

try:
    import weasyprint
except OSError:
    weasyprint = None

NEEDS_PANGO = pytest.mark.skipif(not weasyprint, reason="the PDF tests need the Pango library")
VOLLEY = SCENARIOS / "rules" / "volley.yaml"


def process(*arguments, **environment):
    return subprocess.run([sys.executable, "-m", "zalp", *arguments], capture_output=True, env=os.environ | environment)


def test_version():
    assert cli("--version").stdout == f"zalp, version {zalp.__version__}\n"


@pytest.mark.parametrize(
    ("ending", "start"),
    [
        ("txt", b"A volley"),
        ("MD", b"# A volley"),
        ("html", b"<!DOCTYPE"),
        ("json", b"{"),
        pytest.param("pdf", b"%PDF", marks=NEEDS_PANGO),
    ],
)
def test_the_outputs_ending_picks_the_format(ending, start, tmp_path):
    assert cli("run", VOLLEY, "-o", tmp_path / f"out.{ending}").exit_code == 0
    assert (tmp_path / f"out.{ending}").read_bytes().startswith(start)


@NEEDS_PANGO
@pytest.mark.skipif(not shutil.which("pdftotext"), reason="reading a PDF back needs poppler-utils")
def test_a_ruling_in_russian_is_one_page_of_real_cyrillic(tmp_path):
    cli("judge", SCENARIOS / "disputes" / "volley-past-the-nearest.yaml", "--lang", "ru", "-o", tmp_path / "r.pdf")
    text = subprocess.run(
        ["pdftotext", tmp_path / "r.pdf", "-"], capture_output=True, encoding="utf-8", check=True
    ).stdout
    assert "Залп мимо ближайшего" in text
    assert text.count("\f") == 1


@pytest.mark.parametrize(
    ("module", "arguments", "extra"),
    [("weasyprint", ["run", VOLLEY, "--format", "pdf"], "pdf"), ("waitress.server", ["serve"], "serve")],
)
def test_without_an_extra_one_line_says_how_to_get_it(module, arguments, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    refused = cli(*arguments)
    assert (refused.exit_code, refused.stderr.count("\n")) == (2, 1)
    assert f'pip install ".[{extra}]"' in refused.stderr


def test_one_bad_file_never_stops_the_rest(tmp_path):
    save(tmp_path, "units: [", "1.yaml")
    save(tmp_path, script(shot(4, expect={"casualties": 3})), "2.yaml")
    save(tmp_path, script(shot(4)), "3.yaml")
    save(tmp_path, "numbers: {fire_dice: 8}", "house.yaml")
    checked = cli("check", tmp_path)
    assert checked.exit_code == 2
    assert "3 scenarios: 1 passed, 1 failed, 1 unusable; also 1 ruleset." in checked.stdout
    assert "casualties: expected 3, ruled 2." in checked.stdout
    assert "short range 2: 2 hits a model" in checked.stdout
    assert cli("check", tmp_path / "2.yaml").exit_code == 1


def test_check_gives_the_same_on_several_workers(tmp_path):
    for number in range(45):
        save(tmp_path, script(shot(number % 12, expect={"casualties": 2})), f"{number}.yaml")
    assert cli("check", tmp_path, "--workers", 2).output == cli("check", tmp_path, "--workers", 1).output


def test_coverage_names_what_is_not_exercised():
    listed = cli("check", VOLLEY, "--coverage").stdout
    assert ("rally.panic" in listed, "volley.accuracy" in listed) == (True, False)
    assert "Every rule is exercised" in cli("check", SCENARIOS, "--coverage").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["check", "."], "no scenario in this folder"),
        (["run", "absent.yaml"], "no such file"),
        (["run", "."], "it is a folder"),
        (["run", VOLLEY, "-o", "absent/out.md"], "can't be written"),
        (["run", VOLLEY, "-o", "out.docx"], "doesn't name a format"),
        (["run", VOLLEY, "--lang", "xx"], "no language"),
        (["run", VOLLEY, "--seed", ""], "a seed is"),
        (["run", VOLLEY, "--rules", VOLLEY], "not a key"),
        (["map", VOLLEY, "--step", "2"], "no such step"),
        (["rules", "fire.dise"], 'Did you mean "fire.dice"'),
    ],
)
def test_unusable_requests(arguments, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refused = cli(*arguments)
    assert (refused.exit_code, words in refused.stderr, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize("victim", ["game.yaml", "house.yaml", "link.json"])
@pytest.mark.parametrize(
    "command", [["run", "--format", "json", "-o"], ["odds", "--format", "md", "-o"], ["check", "--junit"]]
)
def test_an_output_never_replaces_an_input(command, victim, tmp_path):
    save(tmp_path, "numbers: {volley_bonus: 1}", "house.yaml")
    game = save(tmp_path, script(shot(4), rules="house.yaml"))
    (tmp_path / "link.json").symlink_to(game)
    before = (tmp_path / victim).read_bytes()
    assert cli(command[0], game, *command[1:], tmp_path / victim).exit_code == 2
    assert (tmp_path / victim).read_bytes() == before


def test_a_failed_run_leaves_an_existing_file_alone(tmp_path):
    old = save(tmp_path, "precious", "out.md")
    assert cli("run", save(tmp_path, "units: ["), "-o", old).exit_code == 2
    assert cli("new", "-o", old).exit_code == 2
    assert old.read_text() == "precious"


@pytest.mark.parametrize(
    "environment", [{"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}, {"PYTHONIOENCODING": "cp1252"}]
)
def test_output_is_utf_8_in_any_locale(environment, tmp_path):
    path = save(tmp_path, script({"action": "move"}), "мой бой.yaml")
    done = process("run", path, "--lang", "ru", "--seed", "ёж", **environment)
    assert done.stdout.decode() == cli("run", path, "--lang", "ru", "--seed", "ёж").stdout
    assert "мой бой.yaml" in process("verify", path, "--lang", "ru", **environment).stderr.decode()


def test_colour_and_narrow_wrapping_on_a_terminal_only():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    environment = os.environ | {"COLUMNS": "60", "TERM": "xterm", "NO_COLOR": ""}
    with subprocess.Popen([sys.executable, "-m", "zalp", "run", VOLLEY], stdout=theirs, env=environment):
        os.close(theirs)  # So that reading fails, rather than waits, if the command ends early.
        shown = b""
        while b"Fingerprint" not in shown:
            shown += os.read(ours, 4096)
    os.close(ours)
    assert b"\x1b[1mA volley" in shown
    assert max(map(len, re.sub("\x1b\\[[0-9;]*m", "", shown.decode()).splitlines())) < 60
    assert b"\x1b" not in process("run", VOLLEY).stdout


def test_a_scenario_without_a_table_loads_no_geometry():
    code = "import sys, zalp; zalp.render(zalp.replay(zalp.load(sys.argv[1])), 'html'); print('shapely' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, VOLLEY], capture_output=True, text=True).stdout == "False\n"


def test_watch_renders_again_on_save_and_outlives_an_error(tmp_path):
    game, out, log = save(tmp_path, script(shot(4), title="First")), tmp_path / "out.md", tmp_path / "log"

    def eventually(path, words):
        for _ in range(400):
            if path.exists() and words in path.read_text("utf-8"):
                return True
            time.sleep(0.05)
        return False

    with (
        log.open("w") as errors,
        subprocess.Popen([sys.executable, "-m", "zalp", "run", game, "--watch", "-o", out], stderr=errors) as watcher,
    ):
        try:
            assert eventually(out, "First")
            save(tmp_path, "units: [")
            assert eventually(log, "bracket")
            save(tmp_path, script(shot(4), title="Second"))
            assert eventually(out, "Second")
        finally:
            watcher.kill()


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("kind", ["example", "dispute", "battle"])
def test_a_starter_runs(kind, lang, tmp_path):
    assert cli("new", kind, "--lang", lang, "-o", tmp_path / "new.yaml").exit_code == 0
    assert cli("judge" if kind == "dispute" else "run", tmp_path / "new.yaml", "--lang", lang).exit_code == 0


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_rule_reference_follows_the_ruleset(lang, tmp_path):
    overlay = save(tmp_path, "{numbers: {fire_dice: 17}, sources: {fire.dice: {basis: book}}}")
    one = flat(cli("rules", "fire.dice", "--rules", overlay, "--lang", lang).stdout)
    assert ("17" in one, "«Расчет результатов стрельбы»" in one) == (True, True)
    assert one.partition(". ")[2] in flat(cli("rules", "--rules", overlay, "--lang", lang).stdout)
    assert "†" in cli("rules", "fire.hit", "--lang", lang).stdout


def test_junit_classes_are_files_in_packages_that_are_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book" / "ch.2").mkdir(parents=True)
    for name in ("top.yaml", "book/fire.yml", "book/ch.2/at-12.5.yaml"):
        save(tmp_path, script(shot(4)), name)
    cli("check", ".", "--junit", "out.xml")
    classes = {case.get("classname") for case in ElementTree.parse("out.xml").iter("testcase")}
    assert classes == {"zalp.top", "book.fire", "book.ch_2.at-12_5"}
