"""Keys and plain keywords in Russian. A file that has none never opens the list."""

from functools import cache
from typing import Literal

from zalp.scenario import schemas
from zalp.scenario.scalars import fold

Kind = Literal["keys", "keywords"]


def words_for(name: str, kind: Kind = "keys") -> list[str]:
    """The usual one comes first."""
    return list(schemas.data_file("russian")[kind].get(name, ()))


@cache
def _meanings(kind: Kind) -> dict[str, str]:
    return {fold(word): fold(name) for name, words in schemas.data_file("russian")[kind].items() for word in words}


def in_english(word: str, kind: Kind = "keys") -> str:
    """Folded, and translated if it is on the list."""
    folded = fold(word)
    return folded if folded.isascii() else _meanings(kind).get(folded, folded)


def like(sample: str, name: str, kind: Kind = "keys") -> str:
    """A key or keyword in the language that a sample is in."""
    return name if sample.isascii() else next(iter(words_for(name, kind)), name)
