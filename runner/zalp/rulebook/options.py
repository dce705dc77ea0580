"""What an opening marker asks for."""

import re
from typing import NamedTuple

from zalp.scenario import scalars
from zalp.scenario.diagnostics import suggest
from zalp.scenario.files import ENDINGS

_OPTION = re.compile(r"\s+(\w+)\s*=\s*(\S+)$")
_STEPS = re.compile(r"([0-9]{1,6})(?:[-–]([0-9]{1,6}))?")
_SWITCHES = ("ids", "diagram", "book_only")


class Options(NamedTuple):
    subject: str
    lang: str | None = None
    steps: range | None = None
    ids: bool = False
    diagram: bool = False
    book_only: bool = False

    @property
    def rules(self) -> list[str]:
        """The parts of the rule reference that it names, unless it names a scenario."""
        words = self.subject.split()
        return words[1:] if words[:1] == ["rules"] and not self.subject.lower().endswith(ENDINGS) else []


def read_options(spec: str) -> Options:
    given: dict[str, str] = {}
    while len(spec) < 1000 and (option := _OPTION.search(spec)):
        name, spec = option[1].lower(), spec[: option.start()]
        if name not in Options._fields[1:] or name in given:
            raise scalars.Unreadable("marker-option", **suggest(name, Options._fields[1:]))
        given[name] = scalars.bare(option[2].strip("\"'"))
    options = Options(scalars.bare(spec.strip("\"'")), given["lang"].lower() if "lang" in given else None)
    for name in given.keys() & _SWITCHES:
        if (truth := scalars.truth(given[name])) is None:
            raise scalars.Unreadable("expected", kind="boolean", key=name, value=given[name])
        options = options._replace(**{name: truth})  # type: ignore[arg-type]
    if "steps" in given:
        if not (steps := _STEPS.fullmatch(given["steps"])):
            raise scalars.Unreadable("expected", kind="steps", key="steps", value=given["steps"])
        options = options._replace(steps=range(int(steps[1]), int(steps[2] or steps[1]) + 1))
    return options
