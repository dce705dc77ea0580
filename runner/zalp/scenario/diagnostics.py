"""One kind of complaint about input. Its wording is in templates/LANG/errors/, under its code."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from zalp.scenario.patterns import pattern

_LINE_BREAK = pattern("\r\n|[\r\n\x85\u2028\u2029]")
LOOK_ALIKES = str.maketrans("АВЕКМНОРСТХаеорсухкі", "ABEKMHOPCTXaeopcyxki")
"""Cyrillic letters to the Latin ones that they can't be told from."""


class Diagnostic(NamedTuple):
    code: str
    facts: Mapping[str, Any]
    file: str = ""
    line: int = 0
    """From 1, as is the column; 0 when the trouble is with the whole file."""
    column: int = 0
    text: str = ""
    """The line itself."""


class InputError(Exception):
    """Input that can't be used. `diagnostics` holds everything found wrong with it."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        self.message = "\n".join(f"{d.file}:{d.line}:{d.column}: {d.code}" for d in self.diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return self.message


def input_error(code: str, file: object = "", /, **facts: Any) -> InputError:
    """An error that has no one line to point at."""
    return InputError([Diagnostic(code, facts, str(file))])


class Source:
    """A file's text, for pointing into."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text

    @cached_property
    def _lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text)

    def line(self, index: int) -> str:
        return self._lines[index] if index < len(self._lines) else ""

    def at(self, line: int, column: int, code: str, /, **facts: Any) -> Diagnostic:
        """A diagnostic at a line and column that count from 0."""
        return Diagnostic(code, facts, self.name, line + 1, column + 1, self.line(line))

    def at_offset(self, offset: int, code: str, /, **facts: Any) -> Diagnostic:
        before = _LINE_BREAK.split(self.text[:offset])
        return self.at(len(before) - 1, len(before[-1]), code, **facts)


def suggest(word: object, choices: Iterable[object]) -> dict[str, Any]:
    """The facts for "did you mean": the word, its likeliest correction, and the choices."""
    from difflib import get_close_matches

    typed, known = str(word), [str(choice) for choice in choices]
    twin = next((name for name in known if name.translate(LOOK_ALIKES) == typed.translate(LOOK_ALIKES)), None)
    lowered = {name.lower(): name for name in known}
    close = [lowered[name] for name in get_close_matches(typed[:100].lower(), lowered, 1)]
    letter = twin and next((mine for mine, theirs in zip(typed, twin, strict=True) if mine != theirs), None)
    return {"word": typed, "suggestion": twin or next(iter(close), None), "letter": letter, "choices": known}
