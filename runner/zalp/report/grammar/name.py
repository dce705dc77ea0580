"""A name as a phrase is given it: text, which can also be asked for its forms."""

from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Protocol, Self

CASES = ("nom", "gen", "dat", "acc", "ins", "prep")


class Gender(StrEnum):
    """What a verb agrees with. The plural has no gender, so it counts as a fourth."""

    MASCULINE = "masculine"
    FEMININE = "feminine"
    NEUTER = "neuter"
    PLURAL = "plural"


class Kind(StrEnum):
    UNIT = "unit"
    SIDE = "side"
    OFFICER = "officer"
    PLACE = "place"


class Forms(NamedTuple):
    cases: tuple[str, ...]
    """In the order of CASES."""
    gender: Gender
    at: str = ""
    """The answer to "where?", with its preposition."""


class Language(Protocol):
    def pronoun(self, gender: Gender) -> Forms: ...

    def possessive(self, forms: Forms) -> str: ...

    def where(self, name: str, /) -> str: ...

    def agreeing(self, word: str, gender: Gender) -> str: ...


def _case(index: int) -> property:
    return property(lambda name: name._forms.cases[index])


class Name(str):
    """The forms are found when a phrase first asks for one, since Russian's dictionary is slow to load."""

    _language: Language
    _find: Callable[[], Forms]

    def __new__(cls, text: str, language: Language, find: Callable[[], Forms]) -> Self:
        name = super().__new__(cls, text)
        name._language, name._find = language, find
        return name

    @cached_property
    def _forms(self) -> Forms:
        return self._find()

    def reading(self, text: str) -> "Name":
        """The same forms, under another text."""
        return Name(text, self._language, lambda: self._forms)

    def reworded(self, change: Callable[[str], str]) -> "Name":
        """The same change made to the text and to every case."""

        def find() -> Forms:
            return self._forms._replace(cases=tuple(map(change, self._forms.cases)))

        return Name(change(self), self._language, find)

    nom, gen, dat, acc, ins, prep = map(_case, range(len(CASES)))

    @property
    def at(self) -> str:
        return self._forms.at

    @property
    def gender(self) -> Gender:
        return self._forms.gender

    @property
    def plural(self) -> bool:
        return self.gender is Gender.PLURAL

    @property
    def possessive(self) -> str:
        return self._language.possessive(self._forms)

    @property
    def they(self) -> "Name":
        return pronoun(self._language, self.gender)

    @property
    def them(self) -> str:
        return self._language.pronoun(self.gender).cases[CASES.index("acc")]

    @property
    def their(self) -> str:
        return self.they.possessive

    def agree(self, words: str) -> str:
        """One form to derive the rest from, or singular|plural, or masculine|feminine|neuter|plural."""
        forms = words.split("|")
        if len(forms) == 1:
            return self._language.agreeing(words, self.gender)
        return forms[self.plural] if len(forms) == 2 else forms[list(Gender).index(self.gender)]


def pronoun(language: Language, gender: Gender) -> Name:
    forms = language.pronoun(gender)
    return Name(forms.cases[0], language, lambda: forms)
