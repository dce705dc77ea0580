"""Declining an officer's ranks and names, every one of which takes the case."""

from zalp.report.grammar import words
from zalp.report.grammar.name import CASES, Gender
from zalp.report.grammar.words import Cases, Noun
from zalp.scenario.patterns import pattern

_SURNAME = pattern(r"\w\w(?:[оеё]в|[иы]н)$")
_HER_SURNAME = pattern(r"\w\w(?:[оеё]в|[иы]н)а$")
_ADJECTIVAL = pattern(r"(?:[сц]кий|ый|[кнт]ой|[сц]кая)$")
_UNCHANGING = pattern(r"(?:[оеёэиыую]|[иу]а|ых|ских|[^а-яё])$")


def _same(word: str) -> Cases:
    return (word,) * len(CASES)


def _name(word: str, gender: Gender, foreign: bool) -> Cases | None:
    tag = "masc" if gender is Gender.MASCULINE else "femn"
    if _UNCHANGING.search(word):
        return _same(word)
    if word.endswith(("стой", "вой")):
        return words.with_endings(word, "ой ого ому ого ым ом")
    if _ADJECTIVAL.search(word) and (cases := words.adjective(word, gender, True)):
        return cases
    given = [noun for kind in ("Name", "Patr") for noun in words.nouns(word, kind, tag, "sing")]
    if given := [noun for noun in given if len(set(noun.cases)) > 1]:
        return given[0].cases
    if gender is Gender.FEMININE:
        if _HER_SURNAME.search(word):
            return words.with_endings(word, "а ой ой у ой ой")
        if not word.endswith(("а", "я")):
            return _same(word)
    elif _SURNAME.search(word) and not foreign and not words.listed(word, "foreign"):
        return words.with_endings(word, "- а у а ым е")
    if word.endswith(("ь", "й")):
        return words.with_endings(word, f"{word[-1]} я ю я ем {'и' if word.endswith('ий') else 'е'}")
    found = words.regular(word)
    if found and found.gender is Gender.MASCULINE:
        return (*found.cases[:3], found.cases[1], *found.cases[4:])
    return found.cases if found else None


def _title(word: str) -> Noun | None:
    """A rank or another common noun for a person."""
    found = [noun for noun in words.nouns(word.rpartition("-")[2], "anim", "sing") if not noun.proper]
    return min(found, key=lambda noun: noun.gender is not Gender.MASCULINE, default=None)


def _word(word: str, gender: Gender, foreign: bool, first: bool) -> Cases | None:
    start, hyphen, last = word.rpartition("-")
    title = _title(word) if first or last.islower() else None
    if words.listed(word, "particles") or word.endswith("."):
        return _same(word)
    if title:
        cases: Cases | None = title.cases
    elif word.islower() or first:
        cases = words.adjective(last, gender, True) if not _SURNAME.search(last) else None
        cases = cases or (_same(last) if word.islower() and not first else _name(last, gender, foreign))
    else:
        cases = _name(last, gender, foreign)
    double = last.istitle() and (_SURNAME.search(start) or _ADJECTIVAL.search(start))
    starts = _name(start, gender, foreign) if double else _same(start)
    return tuple(a + hyphen + b for a, b in zip(starts, cases, strict=True)) if cases and starts else None


def person(parts: list[str]) -> Noun | None:
    title = _title(parts[0])
    hers = title and title.gender is Gender.FEMININE and parts[0].lower().endswith(("ца", "ня", "сса"))
    gender = Gender.FEMININE if hers else Gender.MASCULINE
    columns = []
    for index, word in enumerate(parts):
        foreign = any(words.listed(each, "particles") for each in parts[:index])
        if not (cases := _word(word, gender, foreign, first=not index)):
            return None
        columns.append(cases)
    ranked = title and ("-" not in parts[0] or words.listed(parts[0].partition("-")[0], "prefixes"))
    common = ranked or (len(parts) > 1 and _title(parts[1]) and words.adjective(parts[0], gender, True))
    return Noun(tuple(map(" ".join, zip(*columns, strict=True))), gender, proper=not common)
