"""What differs on Windows, simulated."""

import io
import os
import socket
import sys
from types import SimpleNamespace

import click
import pytest

import zalp.cli
from helpers import cli, save, script, shot
from zalp.cli import paths, serve, streams


class Windows:
    """A module that claims to be on Windows."""

    name, platform = "nt", "win32"

    def __init__(self, module):
        self.module = module

    def __getattr__(self, name):
        return getattr(self.module, name)


@pytest.fixture
def typed(monkeypatch, tmp_path, capsys):
    """Run the command from its entry point, with arguments that no shell has expanded."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setattr(click.core, "os", Windows(os))
    monkeypatch.setattr(paths, "sys", Windows(sys))
    monkeypatch.setattr(zalp.cli, "prepare_streams", lambda: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["zalp", *arguments])
        with pytest.raises(SystemExit) as stopped:
            zalp.cli.start()
        return stopped.value.code, capsys.readouterr().out

    return run


@pytest.mark.parametrize("seed", ["$HOME", "~", "*", "g?me.yaml"])
def test_a_seed_is_taken_as_typed(seed, typed, tmp_path):
    save(tmp_path, script({"action": "fire", "target": "b", "range": 10}))
    arguments = "run", "game.yaml", "--format", "json", "--seed", seed
    assert typed(*arguments) == (0, cli(*arguments).stdout)


def test_file_names_are_still_expanded(typed, tmp_path):
    (tmp_path / "deep").mkdir()
    for name in ("1.yaml", "2.yaml", "[1].yaml", "deep/3.yaml"):
        save(tmp_path, script(shot(4), title=f"Game {name}"), name)
    save(tmp_path, "numbers: {volley_bonus: 1}", "house.yml")
    assert typed("check", "*.yaml") == (0, "3 scenarios: 3 passed, 0 failed.\n")
    assert typed("check", "~/**/*.yaml", "--rules", "~/h*.yml") == (0, "4 scenarios: 4 passed, 0 failed.\n")
    assert typed("run", "2.*")[1].startswith("Game 2.yaml")
    assert typed("run", "[1].yaml")[1].startswith("Game [1].yaml")
    assert typed("run", "?.yaml") == (2, "")
    assert typed("run", "1.yaml", "-o", "~/out.md") == (0, "")
    assert (tmp_path / "out.md").exists()


def test_the_console_is_told_to_show_colours(monkeypatch):
    class Console(io.TextIOWrapper):
        def isatty(self):
            return True

    calls = []
    consoles = {name: Console(io.BytesIO()) for name in ("stdout", "stderr")}
    monkeypatch.setattr(streams, "sys", SimpleNamespace(platform="win32", **consoles))
    monkeypatch.setitem(sys.modules, "colorama", SimpleNamespace(just_fix_windows_console=lambda: calls.append(1)))
    streams.prepare_streams()
    assert (calls, streams.sys.stdout) == ([1], consoles["stdout"])


@pytest.mark.skipif(not hasattr(socket, "SO_REUSEPORT"), reason="the simulation needs SO_REUSEPORT")
def test_a_busy_port_is_not_shared(monkeypatch):
    """Windows' SO_REUSEADDR shares a port, as SO_REUSEPORT does elsewhere."""
    monkeypatch.setattr(serve, "sys", Windows(sys))
    monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    monkeypatch.setattr("waitress.server.BaseWSGIServer.run", lambda _: None)
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as first:
        second = cli("serve", "--port", first.getsockname()[1])
    assert (second.exit_code, "can't listen" in second.stderr) == (2, True)
