"""Zalp beside its peers, as whole processes. Prints the first table of docs/speed.md."""

import tempfile
from pathlib import Path

import inputs
from timing import PYTHON, ZALP, medians

HERE = Path(__file__).parent
IMPORTS = "import yaml, jsonschema, click, jinja2"
GAMES, ACTIONS_A_GAME = 20_000, 12


def cases(folder):
    for number in range(1000):
        inputs.write(folder / "many" / f"{number}.yaml", inputs.twelve_actions(number))
    small, features = folder / "many" / "7.yaml", inputs.behave_suite(folder / "features", 1000)
    yield "`run`, 12 actions", [ZALP, "run", small], "importing the four libraries", [PYTHON, "-c", IMPORTS], 30
    battle = [ZALP, "run", inputs.SCENARIOS / "crossroads-at-lindau.yaml"]
    yield (
        "`run`, 12 units for 16 turns on a table",
        battle,
        "those and shapely",
        [PYTHON, "-c", f"{IMPORTS}, shapely"],
        15,
    )
    behave = [PYTHON, "-m", "behave", "--format", "null", features]
    yield "`check`, 1,000 files", [ZALP, "check", folder / "many"], "behave, printing nothing", behave, 5
    yield "the same", [ZALP, "check", folder / "many"], "behave, with its usual output", [*behave[:3], features], 5
    yield (
        "the same on one core",
        [ZALP, "check", folder / "many", "--workers", 1],
        "behave, printing nothing",
        behave,
        5,
    )
    odds = [ZALP, "odds", inputs.SCENARIOS / "odds" / "firefight.yaml"]
    yield "`odds`, 24-turn firefight", odds, "icepool", [PYTHON, HERE / "icepool_firefight.py", 24], 9
    # In this script no unit ever fails an order or leaves play, so every action is a whole shot.
    simulate, d20 = [ZALP, "simulate", small, "-n", GAMES], [PYTHON, HERE / "d20_rolls.py", GAMES * ACTIONS_A_GAME]
    yield "`simulate`, 240,000 shots", simulate, "d20, rolling only", d20, 3
    yield "the same on one core", [*simulate, "--workers", 1], "d20, rolling only", d20, 3


if __name__ == "__main__":
    print("| job | Zalp | peer | its time | Zalp's time / peer's |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for job, ours, peer, theirs, rounds in cases(Path(folder)):
            (mine, _), (other, _) = medians([ours, theirs], rounds)
            print(f"| {job} | {mine:.3f} s | {peer} | {other:.3f} s | {mine / other:.2f} |", flush=True)
