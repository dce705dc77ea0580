"""What an opening marker or a quoted figure asks for."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from zalp.scenario import scalars
from zalp.scenario.diagnostics import suggest
from zalp.scenario.files import ENDINGS

_OPTION = re.compile(r"\s+(\w+)\s*=\s*(\S+)$")
_STEPS = re.compile(r"([0-9]{1,6})(?:[-–]([0-9]{1,6}))?")
_EXAMPLE = re.compile(rf"(.*(?:{'|'.join(map(re.escape, ENDINGS))}))(?:\s+|$)(.*)", re.IGNORECASE)
_SWITCHES = ("ids", "diagram", "book_only", "bare")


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


class QuoteOptions(NamedTuple):
    example: str
    """Empty for a figure of the rules."""
    path: str
    lang: str | None = None
    step: int | None = None
    noun: str = ""
    bare: bool = False


def _split(spec: str, names: Sequence[str]) -> tuple[str, dict[str, Any]]:
    """The subject, and the options that follow it."""
    given: dict[str, Any] = {}
    while len(spec) < 1000 and (option := _OPTION.search(spec)):
        name, spec = option[1].lower(), spec[: option.start()]
        if name not in names or name in given:
            raise scalars.Unreadable("marker-option", **suggest(name, names))
        given[name] = _value(name, scalars.bare(option[2].strip("\"'")))
    return scalars.bare(spec.strip("\"'")), given


def _value(name: str, text: str) -> object:
    if name in _SWITCHES:
        if (truth := scalars.truth(text)) is None:
            raise scalars.Unreadable("expected", kind="boolean", key=name, value=text)
        return truth
    if name == "steps":
        if not (steps := _STEPS.fullmatch(text)):
            raise scalars.Unreadable("expected", kind="steps", key=name, value=text)
        return range(int(steps[1]), int(steps[2] or steps[1]) + 1)
    if name == "step":
        if not (step := _STEPS.fullmatch(text)) or step[2]:
            raise scalars.Unreadable("expected", kind="integer", key=name, value=text)
        return int(text)
    return text.lower() if name == "lang" else scalars.string(text)


def read_options(spec: str) -> Options:
    subject, given = _split(spec, Options._fields[1:])
    return Options(subject, **given)


def read_quote(spec: str) -> QuoteOptions:
    subject, given = _split(spec, QuoteOptions._fields[2:])
    example = _EXAMPLE.fullmatch(subject)
    if "step" in given and not example:
        raise scalars.Unreadable("quote-no-example")
    return QuoteOptions(example[1], example[2], **given) if example else QuoteOptions("", subject, **given)
