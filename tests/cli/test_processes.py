"""The command among real streams, processes, caches and sockets."""

import multiprocessing
import os
import random
import re
import signal
import socket
import subprocess
import sys
import time
from functools import partial
from itertools import count, islice
from pathlib import Path
from urllib.request import ProxyHandler, build_opener
from xml.etree import ElementTree

import pytest

from helpers import BATTLES, SCENARIOS, cli, save, script, shot
from zalp.analysis.parallel import in_order

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these use Linux's signals, limits and /proc")
VOLLEY = SCENARIOS / "rules" / "volley.yaml"
ZALP = [sys.executable, "-m", "zalp"]
CAPTURED = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
BUFFERING = pytest.mark.parametrize("unbuffered", ["", "1"])


def shell(line, *arguments, **environment):
    """A line of bash, in which "$@" is the command."""
    command = ["bash", "-c", line, "-", *ZALP, *arguments]
    return subprocess.run(command, env=os.environ | environment, timeout=120, **CAPTURED)


@BUFFERING
def test_output_that_is_cut_short_is_an_error(unbuffered, tmp_path):
    line = f'ulimit -f 20; "$@" >{tmp_path}/record.json'
    done = shell(line, "run", BATTLES[0], "--format", "json", PYTHONUNBUFFERED=unbuffered)
    assert (done.returncode, done.stderr) == (2, "stdout: can't be written: File too large.\n")


@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
@pytest.mark.parametrize("arguments", [["--version"], ["run", "--help"], ["check", VOLLEY]])
def test_output_that_goes_nowhere_is_an_error(arguments, redirection):
    done = shell(f'"$@" {redirection}', *arguments)
    assert (done.returncode, done.stderr.count("\n"), "can't be written" in done.stderr) == (2, 1, True)


@BUFFERING
def test_a_closed_pipe_changes_no_status_and_loses_no_file(unbuffered, tmp_path):
    failing = save(tmp_path, script(shot(4, expect={"casualties": 3})))
    commands = [["run", VOLLEY], ["--version"], ["check", failing, "--junit", tmp_path / "out.xml"], ["run", "absent"]]
    reading, writing = os.pipe()
    os.close(reading)
    options = {"stdout": writing, "stderr": writing, "env": os.environ | {"PYTHONUNBUFFERED": unbuffered}}
    statuses = [subprocess.run([*ZALP, *arguments], **options).returncode for arguments in commands]
    os.close(writing)
    assert statuses == [0, 0, 1, 2]
    assert ElementTree.parse(tmp_path / "out.xml").getroot().get("failures") == "1"


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_an_overlay_from_a_pipe_reaches_every_worker(method, tmp_path):
    game = save(tmp_path, script(shot(4, expect={"dice": 8})))
    code = f"import multiprocessing as m, zalp.cli; m.set_start_method('{method}'); zalp.cli.start()"
    command = [sys.executable, "-c", code, "check", game, "--workers", "2", "--rules", "/dev/stdin"]
    done = subprocess.run(command, input="numbers: {fire_dice: 8}", **CAPTURED)
    assert (done.returncode, done.stderr) == (0, "")


def test_an_overlay_from_a_pipe_serves_both_sides_of_a_comparison(tmp_path):
    game, other = save(tmp_path, script(shot(4))), save(tmp_path, "numbers: {volley_bonus: 1}", "other.yaml")
    done = shell('"$@" --rules <(echo "numbers: {fire_dice: 8}")', "simulate", game, "-n", "5", "--compare", other)
    assert (done.returncode, done.stderr) == (0, "")


def eventually(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.05)
    raise AssertionError("it never happened")


def status_of(pid, key):
    try:
        return re.search(rf"{key}:\s*(\w+)", Path(f"/proc/{pid}/status").read_text())[1]
    except OSError:
        return None


@pytest.fixture(params=["simulate", "check"])
def busy(request, tmp_path):
    """A command that would never end by itself, and its two workers."""
    os.mkfifo(tmp_path / "never.yaml")
    arguments = [VOLLEY, "-n", "100000000"] if request.param == "simulate" else [tmp_path / "never.yaml"]
    code = "import multiprocessing as m, signal as s, zalp.cli; m.set_start_method('fork')"
    code += "; s.signal(s.SIGINT, s.default_int_handler); zalp.cli.start()"
    command = [sys.executable, "-c", code, request.param, *arguments, "--workers", "2"]

    def workers():
        children = [int(each.name) for each in Path("/proc").glob("[0-9]*") if status_of(each.name, "PPid") == pid]
        return len(children) == 2 and all(status_of(each, "Threads") != "1" for each in children) and children

    with subprocess.Popen(command, **CAPTURED) as parent:
        pid = str(parent.pid)
        try:
            yield parent, eventually(workers)
        finally:
            parent.kill()


def test_a_killed_worker_is_an_error(busy):
    parent, workers = busy
    os.kill(workers[0], signal.SIGKILL)
    output, errors = parent.communicate(timeout=60)
    assert (parent.returncode, output, errors.count("\n")) == (2, "", 2)
    assert "worker process was stopped" in errors


@pytest.mark.parametrize(("sent", "status", "words"), [("SIGINT", 130, "\nInterrupted.\n"), ("SIGKILL", -9, "")])
def test_no_worker_outlives_the_command(busy, sent, status, words):
    parent, workers = busy
    parent.send_signal(getattr(signal, sent))
    assert (parent.communicate(timeout=60)[1], parent.returncode) == (words, status)
    assert eventually(lambda: all(status_of(each, "State") in (None, "Z") for each in workers))


def test_batches_are_taken_only_as_they_are_needed():
    batches = count()
    results = in_order(partial(partial, str), batches, 2)
    assert list(islice(results, 50)) == [str(number) for number in range(50)]
    results.close()
    assert (next(batches) < 70, multiprocessing.active_children()) == (True, [])


def test_a_damaged_compiled_template_is_compiled_again(tmp_path):
    rng, expected = random.Random(1), cli("run", VOLLEY).stdout
    assert shell('"$@"', "run", VOLLEY, TMPDIR=str(tmp_path)).stdout == expected
    kept = sorted(tmp_path.rglob("*.cache"))
    assert len(kept) > 20
    damaged = {}
    for path in kept:
        code = path.read_bytes()
        place = rng.choice([0, 2, 18, 30, rng.randrange(len(code)), rng.randrange(len(code))])
        damaged[path] = code[:place] + rng.choice([b"", bytes([code[place] ^ 1]) + code[place + 1 :]])
        path.write_bytes(damaged[path])
    assert shell('"$@"', "run", VOLLEY, TMPDIR=str(tmp_path)).stdout == expected
    assert [path for path in kept if path.read_bytes() == damaged[path]] == []


@pytest.mark.parametrize(
    ("host", "shown"), [("[::1]", "[::1]"), ("::1", "[::1]"), ("127.0.0.2", "127.0.0.2"), ("LOCALHOST", "LOCALHOST")]
)
def test_a_loopback_address_is_printed_rightly_and_not_called_open(host, shown):
    if ":" in host:
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            pytest.skip("this machine has no IPv6")
    with subprocess.Popen([*ZALP, "serve", "--host", host, "--port", "0"], **CAPTURED) as server:
        try:
            url, port = re.search(rf"http://{re.escape(shown)}:(\d+)/", server.stdout.readline()).group(0, 1)
            with build_opener(ProxyHandler({})).open(url) as page:
                assert page.status == 200
            second = shell('"$@"', "serve", "--host", host, "--port", port)
        finally:
            server.kill()
        assert server.stdout.read() == ""
    assert (second.returncode, "can't listen" in second.stderr) == (2, True)
