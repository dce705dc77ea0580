"""Special rules, notes, victory, rosters and books, on a small input and one ten times larger, for docs/speed.md."""

import tempfile
from pathlib import Path

import inputs
from inputs import DUEL
from timing import PYTHON, ZALP, best

API = "import sys, zalp; game = zalp.load(sys.argv[1]); zalp.render({})"


def commands(folder, times):
    def file(name, data):
        return inputs.write(folder / f"{name}.yaml", data)

    twelve = inputs.twelve_actions(11)
    special = file(
        "special", inputs.under_club_rules(twelve | {"script": "adaptive", "turns": twelve["turns"] * times})
    )
    notes = file("notes", inputs.club_night(times))
    duel = file("duel", inputs.with_victory(inputs.exchange([*DUEL, ("a", "w", "y")], 2 * times)))
    firefight = file("firefight", inputs.under_club_rules(inputs.exchange(DUEL, 2 * times)))
    return {
        "`run`, special rules, 12 actions": [ZALP, "run", special],
        "the same in Python": [PYTHON, "-c", API.format("zalp.replay(game)"), special],
        "`run`, a game in one-line notes": [ZALP, "run", notes],
        "the same in Russian": [ZALP, "run", notes, "--lang", "ru"],
        "`check`, the same": [ZALP, "check", notes],
        "`odds`, victory conditions, 2 turns": [ZALP, "odds", duel],
        "the same in Python ": [PYTHON, "-c", API.format("zalp.odds(game)"), duel],
        "`odds`, special rules, 2 turns of fire": [ZALP, "odds", firefight],
        "`simulate`, victory conditions, 2 turns": [ZALP, "simulate", duel, "--workers", 1],
        "`simulate`, special rules, 12 actions": [ZALP, "simulate", special, "--workers", 1],
        "`roster`, 6 units": [ZALP, "roster", file("army", inputs.army(6 * times))],
        "`book`, 5 examples": [ZALP, "book", inputs.rulebook(folder / "book", 5 * times)],
    }


if __name__ == "__main__":
    print("| job | as named | ten times larger |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        small, large = (commands(Path(name, str(times)), times) for times in (1, 10))
        for job in small:
            figures = best([small[job], large[job]], 2, (0, 1))
            print(f"| {job.strip()} | {' | '.join(f'{seconds:.2f} s' for seconds, _ in figures)} |", flush=True)
