"""The examples in the README and docs/ really run, and print what they are shown to print."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import zalp
from helpers import ROOT, cli, flat
from zalp.cli import main

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(yaml|console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def run_session(session, folder):
    """Each `$` line is a command, and what follows is its output, with ... for what is left out."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        if "sha256sum" in command and not shutil.which("sha256sum"):
            continue
        done = subprocess.run(command, shell=True, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, (command, done.stderr)
        pattern = ".*".join(re.escape(flat(part)) for part in shown.split("..."))
        assert re.fullmatch(pattern, flat(done.stdout)), (command, done.stdout)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda page: page.name
)
def test_the_examples_on_a_page(page, tmp_path):
    if "zalp run scenarios/" in page.read_text("utf-8"):
        shutil.copytree(ROOT / "scenarios", tmp_path / "scenarios")
    for kind, text in BLOCK.findall(page.read_text("utf-8")):
        if kind == "console":
            run_session(text, tmp_path)
        elif kind == "python":
            subprocess.run([sys.executable, "-X", "utf8", "-c", text], cwd=tmp_path, check=True, capture_output=True)
        else:
            path = tmp_path / text.split("\n")[0].removeprefix("# ")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
            if path.parent != tmp_path:
                played = zalp.replay(zalp.load(ROOT / "scenarios" / "rules" / "volley.yaml"))
                assert zalp.render(played, templates=path.parents[1]) != zalp.render(played)


def test_the_guide_is_fresh():
    checked = cli("book", *(ROOT / "docs" / name for name in ("rules.md", "rules.ru.md", "table.md")), "--check")
    assert checked.exit_code == 0, checked.output


@pytest.mark.parametrize("name", ["rules.md", "rules.ru.md"])
def test_the_guide_has_every_rule(name):
    guide = (ROOT / "docs" / name).read_text("utf-8")
    assert [
        rule for rule in zalp.load(ROOT / "scenarios" / "rules" / "fire.yaml").rules.sources if f"({rule})" not in guide
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], anchor


def test_the_readme_names_every_command():
    table = (ROOT / "README.md").read_text("utf-8").partition("## Commands")[2]
    assert [name for name in main.list_commands(None) if not re.search(rf"`(zalp )?{name}\b", table)] == []
