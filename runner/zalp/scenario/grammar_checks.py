"""Forms that an author gives must be those of a name that the scenario has."""

from collections.abc import Iterator
from typing import Any

from zalp.rules.ruleset import Ruleset
from zalp.scenario.diagnostics import suggest
from zalp.scenario.document import Document


def _names(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            if key in ("name", "officer"):
                texts = value.values() if isinstance(value, dict) else [value]
                yield from (text.strip() for text in texts if isinstance(text, str))
            if key == "side" and isinstance(value, str):
                yield value
            elif key in ("units", "objectives") and isinstance(value, dict):
                yield from value
            yield from _names(value)
    elif isinstance(data, list):
        for value in data:
            yield from _names(value)


def check_grammar(document: Document, rules: Ruleset) -> None:
    known = list(_names([document.data, rules.data["types"], rules.data["terrain"]]))
    lower = {name.lower() for name in known}
    for name in document.data["grammar"]:
        if name.lower() not in lower:
            document.complain(("grammar", name), "unknown-name", on_key=True, **suggest(name, known))
