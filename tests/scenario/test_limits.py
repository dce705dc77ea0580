"""Past a limit, a refusal. The address-space cap shows that none is reached by running out of memory."""

import subprocess
import sys

import pytest

from helpers import save

resource = pytest.importorskip("resource")
UNIT = "{side: a, type: grenadiers}"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(30))
MOVES = "turns: [{side: a, actions: [&m {unit: u0, action: move}" + ", *m" * 3000 + "]}"


def units(count):
    return "units:\n" + "".join(f"  u{n}: {UNIT}\n" for n in range(count))


TOO_MUCH = {
    "size": ("#" * (2 * 2**20 + 1), "2 MB"),
    "nesting": ("a: " + "[" * 100_000, "64 levels"),
    "aliases": (BOMB, "200000 values"),
    "values": ("a: [" + "1," * 900_000 + "]", "200000 values"),
    "units": (units(201) + "turns: []", "200 entries"),
    "models": (
        "units: {u: {side: a, type: grenadiers, size: 1000000, at: [5, 5]}}\ntable: {size: [9, 9]}\nturns: []",
        "most is 100",
    ),
    "actions": (units(1) + MOVES + ", {side: a, actions: [" + "*m, " * 2000 + "]}]", "5000 actions"),
    "work": (units(100) + MOVES + "]", "250000"),
    "points": (
        units(1)
        + "turns: []\ntable: {size: [9, 9], terrain: [&w {type: wall, line: ["
        + "[1, 1], " * 1500
        + "]}, *w]}",
        "2000 terrain",
    ),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused_within_500_megabytes(name, tmp_path):
    text, message = TOO_MUCH[name]
    done = subprocess.run(
        [sys.executable, "-m", "zalp", "run", save(tmp_path, text)],
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2),
    )
    assert done.returncode == 2
    assert message in done.stderr
    assert len(done.stderr) < 2000
