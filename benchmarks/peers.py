"""Zalp beside its peers, as whole processes, for docs/speed.md. Given another `zalp` command, beside that instead."""

import sys
import tempfile
from pathlib import Path

import inputs
from timing import PYTHON, ZALP, best

HERE = Path(__file__).parent
IMPORTS = "import yaml, jsonschema, click, jinja2"
GAMES, ACTIONS_A_GAME = 10_000, 12
BATTLE = inputs.SCENARIOS / "crossroads-at-lindau.yaml"
ONE_CORE = "--workers", 1


def many(folder):
    for number in range(1000):
        inputs.write(folder / "many" / f"{number}.yaml", inputs.twelve_actions(number))
    return folder / "many"


def peers(folder):
    files, features = many(folder), inputs.behave_suite(folder / "features", 1000)
    run = [ZALP, "run", files / "7.yaml"]
    yield "`run`, 12 actions", run, "importing the four libraries", [PYTHON, "-c", IMPORTS], 15
    shapely = [PYTHON, "-c", f"{IMPORTS}, shapely"]
    yield "`run`, 12 units for 16 turns on a table", [ZALP, "run", BATTLE], "those and shapely", shapely, 7
    check, behave = [ZALP, "check", files, *ONE_CORE], [PYTHON, "-m", "behave", "--format", "null", features]
    yield "`check`, 1,000 files", check, "behave, printing nothing", behave, 3
    odds = [ZALP, "odds", inputs.SCENARIOS / "odds" / "firefight.yaml"]
    yield "`odds`, 24-turn firefight", odds, "icepool", [PYTHON, HERE / "icepool_firefight.py", 24], 9
    yield "the same", odds, "`odds` on one rally", [ZALP, "odds", inputs.SCENARIOS / "odds" / "panic.yaml"], 9
    melee = [ZALP, "odds", inputs.write(folder / "melee.yaml", inputs.exchange(inputs.DUEL, 24, "attack"))]
    yield "`odds`, 24 turns of melee", melee, "icepool", [PYTHON, HERE / "icepool_melee.py", 24], 3
    # In this script no unit ever fails an order or leaves play, so every action is a whole shot.
    simulate = [ZALP, "simulate", files / "7.yaml", "-n", GAMES, *ONE_CORE]
    d20 = [PYTHON, HERE / "d20_rolls.py", GAMES * ACTIONS_A_GAME]
    yield "`simulate`, 120,000 shots", simulate, "d20, rolling only", d20, 2


def versions(folder, other):
    files = many(folder)
    for job, words, rounds in [
        ("`run`, 12 actions", ["run", files / "7.yaml"], 15),
        ("`run`, the full battle", ["run", BATTLE], 7),
        ("`check`, 1,000 files", ["check", files, *ONE_CORE], 3),
        ("`simulate`, the full battle 300 times", ["simulate", BATTLE, "-n", 300, *ONE_CORE], 2),
    ]:
        yield job, [ZALP, *words], "the other version", [other, *words], rounds


if __name__ == "__main__":
    print("| job | Zalp | peer | its time | Zalp's time / peer's |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        cases = versions(Path(name), sys.argv[1]) if sys.argv[1:] else peers(Path(name))
        for job, ours, peer, theirs, rounds in cases:
            (mine, _), (other, _) = best([ours, theirs], rounds)
            print(f"| {job} | {mine:.3f} s | {peer} | {other:.3f} s | {mine / other:.2f} |", flush=True)
