"""The comment that ends what Zalp writes in a rulebook, by which its own text is told from the author's.

    <!-- zalp-sum WRITTEN text=TEXT lang=ru rules=mine.yaml outcome=… -->

WRITTEN sums the text as it was written, and so shows whether it is out of date. TEXT sums what a formatter leaves of
it, and so shows an edit. Then come what the region was filled under, and how its example came out. The first release
wrote one sum, of the words. A document that quotes figures and has no region keeps its settings in a
`zalp-settings` comment at its end. Stored books hold these sums, so none may ever be worked out in another way.
"""

import re
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import quote, unquote

from zalp.rulebook.regions import LINE_END, Region, outside_code

_SEAL = re.compile(r"<!--\s*zalp-sum\s+([0-9a-f]{8})((?:\s+\w+=\S+?)*)\s*-->")
_SETTINGS = re.compile(r"(?<!\\)<!--\s*zalp-settings((?:\s+\w+=\S+?)*)\s*-->")
_NOT_IN_A_COMMENT = re.compile(r"[\s%<>`]|-(?=-)")
_TABLE_RULE = re.compile(r"(?<=\|) ?-+ ?(?=\|)")


def _sum(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]


def short_sum(text: str) -> str:
    return _sum(text)[:4]


def words(text: str) -> str:
    return " ".join(word for line in LINE_END.split(text) for word in line.lstrip("> \t").split())


def _unformatted(text: str) -> str:
    """Without what formatters choose for themselves: spacing, escapes, the mark for emphasis, a table's widths."""
    plain = _TABLE_RULE.sub("-", words(text).replace("\\", "").replace("_", "*"))
    return " ".join(re.findall(r"\w+|\S", plain))


def _spelt(notes: dict[str, str]) -> str:
    def spelt(value: str) -> str:
        return _NOT_IN_A_COMMENT.sub(lambda found: quote(found[0]).replace("-", "%2D"), value)

    return " ".join(f"{key}={spelt(value)}" for key, value in notes.items() if value)


def _read(notes: str) -> dict[str, str]:
    return {key: unquote(value) for key, _, value in (note.partition("=") for note in notes.split())}


def seal_for(text: str, settings: dict[str, str], outcome: str = "") -> str:
    notes = {"text": _sum(_unformatted(text))} | settings | {"outcome": outcome}
    return f"<!-- zalp-sum {_sum(text)} {_spelt(notes)} -->"


def settings_note(settings: dict[str, str]) -> str:
    return f"<!-- zalp-settings {_spelt(settings)} -->"


class SettingsNote(NamedTuple):
    start: int
    end: int
    settings: dict[str, str]


def find_settings_notes(text: str, regions: list[Region]) -> list[SettingsNote]:
    found = (_SETTINGS.match(text, at) for at, _ in outside_code(text, _SETTINGS, regions))
    return [SettingsNote(*each.span(), _read(each[1])) for each in found if each]


class Sealed(NamedTuple):
    """Text as it was found, apart from its seal."""

    text: str
    seal: str = ""
    written_sum: str = ""
    text_sum: str = ""
    settings: dict[str, str] | None = None
    """None unless the seal records them."""
    outcome: str = ""

    @classmethod
    def read(cls, body: str) -> "Sealed":
        if not (seal := _SEAL.search(body)):
            return cls(body)
        notes = _read(seal[2])
        text_sum, outcome = notes.pop("text", ""), notes.pop("outcome", "")
        return cls(body.replace(seal[0], "", 1), seal[0], seal[1], text_sum, notes or None, outcome)

    @property
    def is_intact(self) -> bool:
        return self.text_sum == _sum(_unformatted(self.text)) or self.written_sum == _sum(words(self.text))

    def is_edited(self, wanted: str) -> bool:
        """Whether writing `wanted` in its place would lose something of the author's."""
        return not self.is_intact and _unformatted(self.text) not in ("", _unformatted(wanted))

    def is_fresh(self, wanted: str) -> bool:
        """Whether this is `wanted`, however it has been formatted since."""
        written = wanted if self.text_sum else words(wanted)
        return self.written_sum == _sum(written) and _unformatted(self.text) == _unformatted(wanted)
