"""Every command on a small input, a full battle and ten of them; and odds on other shapes. For docs/speed.md."""

import tempfile
from pathlib import Path

import inputs
from timing import PYTHON, ZALP, best, once

API = "import sys, zalp; zalp.render(zalp.replay(zalp.load(sys.argv[1])))"


def commands(file):
    record, book = file.with_suffix(".json"), file.with_suffix(".md")
    once([ZALP, "run", file, "-o", record])
    book.write_text(f"<!-- zalp: {file.name} diagram=yes -->\n<!-- /zalp -->\n")
    once([ZALP, "book", book])
    return {
        f"`run --format {name}`": [ZALP, "run", file, "--format", name]
        for name in ("text", "md", "json", "html", "pdf")
    } | {
        "`check`": [ZALP, "check", file],
        "`judge`": [ZALP, "judge", file],
        "`verify`": [ZALP, "verify", record],
        "`map --step 12`": [ZALP, "map", file, "--step", 12],
        "`book --check`": [ZALP, "book", book, "--check"],
        "`simulate -n 20`": [ZALP, "simulate", file, "-n", 20],
        "`find`": [ZALP, "find", file],
        "Python: load, replay, render": [PYTHON, "-c", API, file],
    }


def shapes():
    duel = inputs.DUEL
    three = [*duel, ("a", "w", "y")]
    six = [(side, f"{side}{n}", f"{enemy}{n}") for side, enemy in ("ab", "ba") for n in range(3)]
    return {
        "two against one, 6 turns": inputs.exchange(three, 6),
        "two against one, 24 turns": inputs.exchange(three, 24),
        "melee, 2 turns": inputs.exchange(duel, 2, "attack"),
        "melee, 24 turns": inputs.exchange(duel, 24, "attack"),
        "melee under a dozen special rules, 2 turns": inputs.under_club_rules(inputs.exchange(duel, 2, "attack")),
        "two units on a table, 4 turns": inputs.table_duel(4),
        "two units on a table, 8 turns (refused)": inputs.table_duel(8),
        "three a side, 4 turns (refused)": inputs.exchange(six, 4),
        "the 12-unit battle (refused)": inputs.long_battle(1),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sizes = [inputs.twelve_actions(7), inputs.long_battle(1), inputs.long_battle(10)]
        columns = [commands(inputs.write(folder / f"{index}.yaml", data)) for index, data in enumerate(sizes)]
        print("| command | 12 actions | a full battle | ten battles long |\n|---|---|---|---|")
        for job in columns[0]:
            figures = best([column[job] for column in columns], 1 if "pdf" in job else 3)
            print(f"| {job} | {' | '.join(f'{seconds:.2f} s, {mb:.0f} MB' for seconds, mb in figures)} |", flush=True)
        print("\n| `odds` on | time |\n|---|---|")
        for job, data in shapes().items():
            expected = (2,) if "refused" in job else (0,)
            ((seconds, mb),) = best([[ZALP, "odds", inputs.write(folder / "odds.yaml", data)]], 1, expected)
            print(f"| {job} | {seconds:.2f} s, {mb:.0f} MB |", flush=True)
