"""Diagnostics as people read them: the place, the cause, the line and a caret."""

from collections.abc import Iterable

from zalp.report.rendering.escaping import printable
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.scenario.diagnostics import Diagnostic

_CONTEXT = 60
"""How much of a long line is shown on each side of the caret."""


def _clipped(value: object) -> object:
    return value[:_CONTEXT] + "…" if isinstance(value, str) and len(value) > 4 * _CONTEXT else value


def describe(found: Diagnostic, phrases: Phrasebook) -> str:
    place = ":".join(str(part) for part in (found.file, found.line, found.column) if part)
    facts = {key: _clipped(value) for key, value in found.facts.items()}
    message = phrases.say(f"errors.{found.code}", **facts)
    lines = [f"{printable(place)}: {message}" if place else message]
    if found.column:
        start = max(0, found.column - 1 - _CONTEXT)
        text = found.text[start : found.column + 2 * _CONTEXT].replace("\t", "→")
        gutter = f"  {found.line} | {'…' if start else ''}"
        lines += [
            gutter + printable(text),
            f"{'|':>{len(str(found.line)) + 4}}".ljust(len(gutter) + found.column - 1 - start) + "^",
        ]
    if phrases.variants(hint := f"errors.{found.code}.hint") and (text := phrases.say(hint, **facts)):
        lines.append(f"  {text}")
    return "\n".join(lines)


def summary(found: Diagnostic, phrases: Phrasebook) -> str:
    """Only the place and the cause."""
    return describe(found, phrases).partition("\n")[0]


def describe_all(diagnostics: Iterable[Diagnostic], phrases: Phrasebook) -> str:
    return "\n\n".join(describe(found, phrases) for found in diagnostics)
