"""Lists of Russian names with their forms. Run this file to see which of them come out otherwise."""

import re
from pathlib import Path

from zalp.report.grammar.declension import decline
from zalp.report.grammar.name import Gender, Kind

GENDERS = {gender[0]: gender for gender in Gender}


def labelled(name):
    for line in (Path(__file__).parent / "names" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            kind, written, forms, gender, *where = line.split(" | ")
            cases = tuple(re.sub(r"\((.*?)\)", lambda found, n=n: found[1].split(",")[n], forms) for n in range(6))
            yield written, Kind(kind), (cases, GENDERS[gender], *where)


def marks(name):
    """For each name: right, quoted (it wouldn't guess), capital (right but for the first letter) or wrong."""
    for written, kind, expected in labelled(name):
        found = decline(written, kind)
        got = found and tuple(found)[: len(expected)]
        same_letters = str(got).lower() == str(expected).lower()
        yield written, "right" if got == expected else "capital" if same_letters else "wrong" if got else "quoted", got


if __name__ == "__main__":
    for path in sorted((Path(__file__).parent / "names").iterdir()):
        found = list(marks(path.stem))
        print(path.stem, sum(mark == "right" for _, mark, _ in found), "of", len(found))
        print(*(each for each in found if each[1] != "right"), sep="\n")
