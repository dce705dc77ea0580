"""The comment that ends what Zalp writes in a rulebook, by which its own text is told from the author's.

    <!-- zalp-sum WRITTEN text=TEXT lang=ru rules=mine.yaml -->

WRITTEN sums the text as it was written, and so shows whether it is out of date. TEXT sums what a formatter leaves of
it, and so shows an edit. The rest is what the region was filled under. The first release wrote one sum, of the words.
Stored books hold these sums, so none may ever be worked out in another way.
"""

import re
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import quote, unquote

from zalp.rulebook.regions import LINE_END

_SEAL = re.compile(r"<!--\s*zalp-sum\s+([0-9a-f]{8})((?:\s+\w+=\S+?)*)\s*-->")
_NOT_IN_A_COMMENT = re.compile(r"[\s%<>`]|-(?=-)")
_TABLE_RULE = re.compile(r"(?<=\|) ?-+ ?(?=\|)")


def _sum(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]


def _words(text: str) -> str:
    return " ".join(word for line in LINE_END.split(text) for word in line.lstrip("> \t").split())


def _unformatted(text: str) -> str:
    """Without what formatters choose for themselves: spacing, escapes, the mark for emphasis, a table's widths."""
    plain = _TABLE_RULE.sub("-", _words(text).replace("\\", "").replace("_", "*"))
    return " ".join(re.findall(r"\w+|\S", plain))


def seal_for(text: str, settings: dict[str, str]) -> str:
    def spelt(value: str) -> str:
        return _NOT_IN_A_COMMENT.sub(lambda found: quote(found[0]).replace("-", "%2D"), value)

    notes = {"text": _sum(_unformatted(text))} | settings
    return f"<!-- zalp-sum {_sum(text)} {' '.join(f'{key}={spelt(notes[key])}' for key in notes)} -->"


class Sealed(NamedTuple):
    """Text as it was found, apart from its seal."""

    text: str
    seal: str = ""
    written_sum: str = ""
    text_sum: str = ""
    settings: dict[str, str] | None = None
    """None unless the seal records them."""

    @classmethod
    def read(cls, body: str) -> "Sealed":
        if not (seal := _SEAL.search(body)):
            return cls(body)
        notes = {key: unquote(value) for key, _, value in (note.partition("=") for note in seal[2].split())}
        return cls(body.replace(seal[0], "", 1), seal[0], seal[1], notes.pop("text", ""), notes or None)

    @property
    def is_intact(self) -> bool:
        return self.text_sum == _sum(_unformatted(self.text)) or self.written_sum == _sum(_words(self.text))

    def is_edited(self, wanted: str) -> bool:
        """Whether writing `wanted` in its place would lose something of the author's."""
        return not self.is_intact and _unformatted(self.text) not in ("", _unformatted(wanted))

    def is_fresh(self, wanted: str) -> bool:
        """Whether this is `wanted`, however it has been formatted since."""
        written = wanted if self.text_sum else _words(wanted)
        return self.written_sum == _sum(written) and _unformatted(self.text) == _unformatted(wanted)
