"""A line's words, and what each may mean."""

from collections.abc import Container, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from zalp.scenario import russian, scalars, schemas
from zalp.scenario.patterns import pattern

_WORD = pattern(r"(?:[^\s,;:.!()\[\]«»“„—–→]|(?<=\d)[.,](?=\d)|(?<![\w.])[.–](?=\d))+")
_PIECE = pattern("[^,]+")
_BREAK = pattern(r"[,;:()\[\]—–→>−‑-]")
_NUMBER = pattern(r"([-+−–]?(?:[0-9]*[.,]?[0-9]+½?|½)(?:\+[0-9])?)(°?|\D.*)")
_QUOTES = "\"'”‘’"
_SHORTEST_STEM = 3
_IN_VOCABULARY = {"action": "action", "cover": "coverSeen"} | {
    name: name for name in ("band", "aspect", "reaction", "formation")
}
_ARE_KEYS = ("roll", "key")


class Word(NamedTuple):
    text: str
    start: int
    """Where it is in the line, as is `end`."""
    end: int
    opens: bool = False
    """Whether a comma or the like comes before it."""

    @property
    def is_number(self) -> bool:
        found = _NUMBER.fullmatch(self.text)
        return found is not None and (found[2] in ("", "°") or self.is_length)

    @property
    def is_length(self) -> bool:
        return _is_length(self.text)

    def saying(self, text: str) -> "Word":
        return self._replace(text=text)


@lru_cache(maxsize=4096)
def _is_length(text: str) -> bool:
    try:
        return bool(scalars.unit_of(text)) and scalars.inches(text) is not None
    except scalars.Unreadable:
        return False


def _spans(line: str) -> Iterator[tuple[int, int]]:
    for found in _WORD.finditer(line):
        if "," in found[0] and not Word(found[0], 0, 0).is_number:
            yield from (piece.span() for piece in _PIECE.finditer(line, *found.span()))
        elif found[0].strip("-−‑>" + _QUOTES):
            yield found.span()


def split(line: str) -> list[Word]:
    """A number stays together with its unit of length."""
    words: list[Word] = []
    for start, end in _spans(line):
        text = line[start:end].lstrip(_QUOTES)
        text = text if _is_length(text) else text.rstrip(_QUOTES)
        word = Word(text, start, end, bool(_BREAK.search(line, words[-1].end if words else 0, start)))
        preposition = text.lower() == "in" and line[end:].lstrip()[:1].isalpha()
        if words and not word.opens and not preposition and text.isalpha() and _is_length(words[-1].text + text):
            words[-1] = words[-1]._replace(text=f"{words[-1].text} {text}", end=end)
        else:
            words.append(word)
    return words


@cache
def _endings() -> frozenset[str]:
    return frozenset(schemas.data_file("lines")["endings"].split())


@lru_cache(maxsize=4096)
def stem(phrase: str) -> str:
    """Without the endings of its Russian words. Each loses two, as a stem may itself end like one: пикет, пикета."""

    def cut(word: str) -> str:
        return next((word[:at] for at in range(_SHORTEST_STEM, len(word)) if word[at:] in _endings()), word)

    return phrase if phrase.isascii() else "-".join([cut(cut(word)) for word in phrase.split("-")])


@lru_cache(maxsize=4096)
def _folded(phrase: str) -> str:
    plain = phrase.replace(" ", "").replace("-", "").isalnum()
    return scalars.fold(phrase if plain else " ".join([word.text for word in split(phrase)]))


class Lexicon:
    """Phrases and their meanings. The closest spelling wins: an id as it is, then any case, then any ending."""

    def __init__(self, *ranks: Iterable[tuple[str, str]], ids: Container[str] = ()) -> None:
        """Of two phrases that are spelt alike, the one in the earlier rank counts."""
        self.phrases: list[str] = []
        self._ids, self._longest = ids, 0
        self._spellings: tuple[dict[str, list[str]], ...] = {}, {}
        for rank in ranks:
            taken = [set(each) for each in self._spellings]
            for phrase, meaning in rank:
                self.phrases.append(phrase)
                folded = _folded(phrase)
                self._longest = max(self._longest, folded.count("-") + 1)
                for known, old, key in zip(self._spellings, taken, (folded, stem(folded)), strict=True):
                    if key not in old and meaning not in known.setdefault(key, []):
                        known[key].append(meaning)

    def matches(self, words: list[Word], at: int) -> list[tuple[int, str]]:
        """Each meaning of the words from here on, with how many words it takes. The longest come first."""
        found: list[tuple[int, str]] = []
        (folded, stemmed), text = self._spellings, ""
        for count, word in enumerate(words[at : at + self._longest], 1):
            if text and word.opens:
                break
            text = f"{text} {word.text}".lstrip()
            key = scalars.fold(text)
            if meanings := [text] if text in self._ids else folded.get(key) or stemmed.get(stem(key)):
                found[:0] = [(count, meaning) for meaning in meanings]
        return found


def phrases(kind: str) -> Iterator[tuple[str, str]]:
    """Every way to say each meaning of one kind."""
    listed = schemas.data_file("lines")["words"][kind]
    for meaning, words in listed.items():
        keys = russian.words_for(meaning) if kind in _ARE_KEYS else ()
        named = [] if meaning in ("none", "filler") else [meaning]
        yield from ((word, meaning) for word in (*named, *words, *keys))
    for words in schemas.word_lists(schemas.definition(_IN_VOCABULARY[kind])) if kind in _IN_VOCABULARY else ():
        yield from ((word, words[0]) for word in words if word not in scalars.NONE)


@cache
def lexicon(kind: str) -> Lexicon:
    return Lexicon(phrases(kind))
