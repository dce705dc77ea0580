"""Declining one Russian word: from the lexicon, from pymorphy3's dictionary, or by an ending that leaves no doubt."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from zalp.report.grammar.name import Gender
from zalp.scenario.patterns import pattern

Cases = tuple[str, ...]

_CASES = ("nomn", "gent", "datv", "accs", "ablt", "loct")
_GENDERS = {"masc": Gender.MASCULINE, "femn": Gender.FEMININE, "neut": Gender.NEUTER}
_PROPER = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"}
_UNUSUAL = {"Abbr", "Init", "Erro", "Dist", "Infr", "Slng", "Arch", "V-oy", "V-ey", "V-be", "V-bi", "V-en", "V-ie"}
_ORDINAL = pattern(r"(\d+-)[ыиоаь]?([йяе])")
_ORDINALS = {
    Gender.MASCULINE: "й го му й м м",
    Gender.FEMININE: "я й й ю й й",
    Gender.NEUTER: "е го му е м м",
    Gender.PLURAL: "е х м е ми х",
}
_OF_A_NAME = pattern(r"[сц]к(?:ий|ой|ая|ое|ие)$")
_ADJECTIVES = {
    Gender.MASCULINE: {
        "к[ио]й": "ий ого ому ий им ом",
        "[шщ]ий": "ий его ему ий им ем",
        "ый": "ый ого ому ый ым ом",
    },
    Gender.FEMININE: {"[шщ]ая": "ая ей ей ую ей ей", "ая": "ая ой ой ую ой ой"},
    Gender.NEUTER: {"кое": "ое ого ому ое им ом", "[шщ]ее": "ее его ему ее им ем", "[внт]ое": "ое ого ому ое ым ом"},
    Gender.PLURAL: {"[кшщ]ие": "ие их им ие ими их", "ые": "ые ых ым ые ыми ых"},
}
_REGULAR = {
    r"\w\w[^иа]цы": (Gender.PLURAL, "ы ев ам ев ами ах"),
    r"ия": (Gender.FEMININE, "я и и ю ей и"),
    r"[гкх]а": (Gender.FEMININE, "а и е у ой е"),
    r"[жчш]а": (Gender.FEMININE, "а и е у ей е"),
    r"ца": (Gender.FEMININE, "а ы е у ей е"),
    r"[бвдзлмнпрстф]а": (Gender.FEMININE, "а ы е у ой е"),
    r"(?:[жчш]|[^е]ц)": (Gender.MASCULINE, "- а у - ем е"),
    r"(?:[бвгдзлмнпрстфх]|[^оеё]к)": (Gender.MASCULINE, "- а у - ом е"),
}
"""For words that the dictionary lacks. Those in -ец and -ок may drop a vowel, and most plurals have two genitives."""


class Noun(NamedTuple):
    cases: Cases
    gender: Gender
    proper: bool = False

    @property
    def animate(self) -> bool:
        """As far as it shows: the accusative is then the genitive."""
        return self.cases[3] == self.cases[1]


def plain(word: str) -> str:
    return word.lower().replace("ё", "е")


@cache
def _lexicon() -> dict[str, Any]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    found: dict[str, Any] = yaml.load(Path(__file__).with_name("lexicon.yaml").read_bytes(), loader)
    nouns = {word: group for group in found.pop("nouns") for word in plain(group["words"]).split()}
    return {key: set(plain(words).split()) for key, words in found.items()} | {"nouns": nouns}


def listed(word: str, under: str) -> bool:
    return plain(word) in _lexicon()[under]


@cache
def _analyser() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def _parses(word: str, *grammemes: str) -> list[Any]:
    """What the dictionary has. Its guesses at other words are often wrong, and are left out."""
    return [each for each in _analyser().parse(word) if set(grammemes) in each.tag and each.is_known]


def can_be(word: str, *grammemes: str) -> bool:
    """Whether the dictionary has a reading of the word with these of OpenCorpora's tags."""
    return bool(_parses(word, *grammemes))


def with_endings(word: str, endings: str) -> Cases:
    each = [ending.strip("-") for ending in endings.split()]
    return (word, *(word[: len(word) - len(each[0])] + ending for ending in each[1:]))


def _spelt_like(word: str, form: str) -> str:
    """The dictionary's form, with the author's capitals and the author's е for ё."""
    same = 0
    while same < min(len(word), len(form)) and word[same].lower() in (form[same], plain(form[same])):
        same += 1
    return word[:same] + form[same:]


def _inflected(word: str, parse: Any, *grammemes: str) -> Cases | None:
    forms = [each for each in parse.lexeme if set(grammemes) in each.tag and not _UNUSUAL & each.tag.grammemes]
    forms = [each for each in forms if ("Supr" in each.tag) == ("Supr" in parse.tag)]
    cases = [next((each.word for each in forms if case in each.tag), None) for case in _CASES[1:]]
    return (word, *(_spelt_like(word, form) for form in cases if form)) if all(cases) else None


def nouns(word: str, *grammemes: str) -> Iterator[Noun]:
    """Each way in which the word is a known noun in the nominative, the likeliest first."""
    if group := _lexicon()["nouns"].get(plain(word)):
        yield Noun(with_endings(word, group["endings"]), Gender(group["gender"]))
        return
    for parse in _parses(word, "NOUN", "nomn", *grammemes):
        tag = parse.tag
        gender = Gender.PLURAL if tag.number == "plur" else _GENDERS.get(tag.gender, Gender.MASCULINE)
        same = (tag.number, *([tag.gender] if tag.gender and tag.number == "sing" else []))
        if not {"Abbr", "Init"} & tag.grammemes and (cases := _inflected(word, parse, *same)):
            yield Noun(cases, gender, bool(_PROPER & tag.grammemes))


def regular(word: str) -> Noun | None:
    """A word that isn't known, if its ending settles how it declines."""
    for ending, (gender, endings) in _REGULAR.items():
        if pattern(ending + "$").search(word):
            return Noun(with_endings(word, endings), gender, not word.endswith(("цы", "овка")))
    return None


def is_known(word: str) -> bool:
    return listed(word, "nouns") or bool(_parses(word))


def _adjective(word: str, gender: Gender) -> Cases | None:
    same = ("plur",) if gender is Gender.PLURAL else ("sing", next(k for k, v in _GENDERS.items() if v is gender))
    for parse in _parses(word, "nomn", *same):
        if parse.tag.POS == "ADJF" and (cases := _inflected(word, parse, "ADJF", *same)):
            return cases
    if is_known(word) and not can_be(word, "PRTF") and not _OF_A_NAME.search(word):
        return None
    ending = next((each for each in _ADJECTIVES[gender] if pattern(each + "$").search(word)), None)
    return with_endings(word, _ADJECTIVES[gender][ending]) if ending else None


def adjective(word: str, gender: Gender, animate: bool) -> Cases | None:
    """None unless it is an adjective, a participle or an ordinal in the nominative of this gender."""
    if ordinal := _ORDINAL.fullmatch(word):
        agrees = ordinal[2] == _ORDINALS[gender][0]
        cases = (word, *(ordinal[1] + ending for ending in _ORDINALS[gender].split()[1:])) if agrees else None
    else:
        start, hyphen, last = word.rpartition("-")
        found = _adjective(last, gender)
        cases = found and tuple(start + hyphen + form for form in found)
    if cases and gender in (Gender.MASCULINE, Gender.PLURAL):
        return (*cases[:3], cases[1 if animate else 0], *cases[4:])
    return cases


def is_only_a_name(word: str) -> bool:
    """Whether the dictionary knows it as nothing but a person's name, which a village may share."""
    return all({"Name", "Surn"} & parse.tag.grammemes for parse in _parses(word))
