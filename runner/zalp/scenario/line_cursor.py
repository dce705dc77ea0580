"""A place in a line, and the search for the one way in which the whole line can be read."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from zalp.scenario.line_words import Lexicon, Word, lexicon

_MOST_READINGS = 64
Option = TypeVar("Option")


class Unclear(Exception):  # noqa: N818 - never leaves the line reader
    def __init__(self, word: Word, code: str, /, **facts: Any) -> None:
        self.word, self.code, self.facts = word, code, {"word": word.text} | facts


class Cursor:
    def __init__(self, line: str, words: list[Word], path: Sequence[int]) -> None:
        self.line, self.words, self.at = line, words, 0
        self.path = list(path)
        """Which way to go at each fork. Past its end, the first."""
        self.forks: list[tuple[Word, int]] = []

    @property
    def ended(self) -> bool:
        return self.at >= len(self.words)

    @property
    def word(self) -> Word:
        """The next word or, at the end, the last."""
        return self.words[min(self.at, len(self.words) - 1)]

    @property
    def in_clause(self) -> bool:
        return not self.ended and not self.word.opens

    @property
    def at_number(self) -> bool:
        return not self.ended and self.word.is_number

    def choose(self, options: Sequence[Option]) -> Option:
        """One of the things that may come next. The others are tried in other readings."""
        if len(options) == 1:
            return options[0]
        if len(self.forks) == len(self.path):
            self.path.append(0)
        self.forks.append((self.word, len(options)))
        return options[self.path[len(self.forks) - 1]]

    def either_way(self) -> bool:
        return self.choose((True, False))

    def advance(self, count: int = 1) -> Word:
        """So many words as one."""
        first, last = self.word, self.words[self.at + count - 1]
        self.at += count
        return first if count == 1 else first._replace(text=self.line[first.start : last.end], end=last.end)

    def peek(self, known: Lexicon) -> list[tuple[int, str]]:
        return known.matches(self.words, self.at)

    def take(self, kind: str, *wanted: str) -> Word | None:
        """The longest phrase of a kind, if it is next, as the keyword that it stands for."""
        for count, meaning in self.peek(lexicon(kind)):
            if not wanted or meaning in wanted:
                return self.advance(count).saying(meaning)
        return None

    def take_id(self, ids: Lexicon) -> Word | None:
        if not (found := self.peek(ids)):
            return None
        count, meaning = self.choose(found)
        return self.advance(count).saying(meaning)

    def skip_fillers(self) -> None:
        while self.take("mark", "filler"):
            pass

    def numbers(self) -> list[Word]:
        """Those up to the next comma. Single faces may also have commas between them all."""
        words, end = self.words, self.at

        def goes_on(index: int) -> bool:
            return index < len(words) and words[index].is_number and not words[index].opens

        def is_lone_face(index: int) -> bool:
            return index < len(words) and is_face(words[index]) and all(w.opens for w in words[index + 1 : index + 2])

        if self.at_number:
            more = is_lone_face if is_lone_face(end) else goes_on
            end = next(index for index in range(end + 1, len(words) + 1) if not more(index))
        found, self.at = words[self.at : end], end
        return found

    def clause(self, to_the_end: bool = False) -> Word:
        """The text up to the next comma or `and`, as it was typed."""
        first = self.advance()
        if to_the_end:
            self.at = len(self.words)
            return first.saying(self.line[first.start :].strip())
        while self.in_clause and all(meaning != "and" for _, meaning in self.peek(lexicon("mark"))):
            self.at += 1
        return first.saying(self.line[first.start : self.words[self.at - 1].end])


def is_face(word: Word) -> bool:
    return len(word.text) == 1 and "1" <= word.text <= "6"


def only_reading(line: str, words: list[Word], read: Callable[[Cursor], Option]) -> Option:
    """Try every fork. If no reading works, the trouble is that of the one that got furthest."""
    found: tuple[Option, Cursor] | None = None
    failures: list[tuple[int, Unclear]] = []
    pending: list[list[int]] = [[]]
    for _ in range(_MOST_READINGS):
        cursor = Cursor(line, words, given := pending.pop())
        try:
            reading = read(cursor)
        except Unclear as trouble:
            failures.append((cursor.at, trouble))
        else:
            if found and found[0] != reading:
                ways = zip(cursor.forks, cursor.path, found[1].path, strict=False)
                raise Unclear(next(word for (word, _), one, other in ways if one != other), "line-two-ways")
            found = reading, cursor
        for depth in range(len(given), len(cursor.forks)):
            pending += [[*cursor.path[:depth], way] for way in range(1, cursor.forks[depth][1])]
        if not pending:
            if found:
                return found[0]
            raise max(failures, key=lambda failure: failure[0])[1]
    raise Unclear(cursor.forks[0][0], "line-two-ways")
