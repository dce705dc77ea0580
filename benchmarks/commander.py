"""How well the commander plays, and what a game costs. An argument names the Zalp that plays the script."""

import resource
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

import zalp
from inputs import SCENARIOS, write
from mirrored import SIDES, against_plain_plan, load, mirrored
from timing import ZALP
from zalp.analysis.contest import interval

TABLES = range(1000, 1150)
"""The commander's weights were chosen on tables 0 to 199."""
GAMES = 50


def row(label, counts, side):
    games = counts.total()
    low, high = interval(counts[side], games)
    lost = games - counts[side] - counts["draw"]
    print(
        f"| {label} | {counts[side]} | {counts['draw']} | {lost} | {counts[side] / games:.0%} ({low:.0%}–{high:.0%}) |",
        flush=True,
    )


def winner(data, seed):
    return zalp.replay(load(data), seed=seed).ending.winner


def strength():
    print("| games | won | drawn | lost | share won |\n|---|---|---|---|---|")
    for first, label in zip(SIDES, ("first", "second"), strict=True):
        games = (against_plain_plan(mirrored(table), "red", first) for table in TABLES)
        row(f"against the plain plan, moving {label}", Counter(winner(each, each["seed"]) for each in games), "red")
    games = (mirrored(table) | {"first": first} for table in TABLES for first in SIDES)
    row("against itself, each side first in half", Counter(winner(each, each["seed"]) for each in games), "red")


def processor_seconds(command, path, games):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [command, "simulate", path, "-n", str(games), "--workers", "1"], stdout=subprocess.DEVNULL, check=True
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def cost(peer):
    lindau = SCENARIOS / "crossroads-at-lindau.yaml"
    data = yaml.safe_load(lindau.read_text("utf-8"))
    commanded = data | {"turns": [], "rounds": 8}
    commanded["sides"] = {key: side | {"commander": "auto"} for key, side in data["sides"].items()}
    with tempfile.TemporaryDirectory() as folder:
        # Each seed of a commanded game is played twice, once with each side moving first.
        jobs = {
            "the Lindau script": (peer, lindau, 2 * GAMES),
            "Lindau's 12 units, commanded for 8 rounds": (ZALP, write(Path(folder, "a.yaml"), commanded), GAMES),
            "a mirrored table, 12 units for 8 rounds": (
                ZALP,
                write(Path(folder, "b.yaml"), mirrored(TABLES[0])),
                GAMES,
            ),
        }
        rounds = [[processor_seconds(*job) for job in jobs.values()] for _ in range(3)]
    seconds = [sorted(own)[1] for own in zip(*rounds, strict=True)]
    print("| game | processor time | times the script's |\n|---|---|---|")
    for label, each in zip(jobs, seconds, strict=True):
        print(f"| {label} | {each / 2 / GAMES * 1000:.0f} ms | {each / seconds[0]:.1f} |")


if __name__ == "__main__":
    strength()
    print()
    cost(sys.argv[1] if sys.argv[1:] else ZALP)
