"""Declining a Russian name: its head noun and the words that agree with it change, and the rest stays."""

from collections.abc import Iterator
from functools import lru_cache

from zalp.report.grammar import words
from zalp.report.grammar.name import CASES, Forms, Gender, Kind
from zalp.report.grammar.people import person
from zalp.report.grammar.russian import after
from zalp.report.grammar.words import Cases, Noun
from zalp.scenario.patterns import pattern

LONGEST = 12
"""More words than this are a description, not a name."""
_WORD = pattern(r"[А-ЯЁа-яё][а-яё]+(?:-[А-ЯЁа-яё][а-яё]+)*")
_START = pattern(r"(?:[IVX]+ |\d+-)?[А-ЯЁа-яё]")
_ROMAN = pattern(r"[IVX]+")
_LABEL = pattern(r"[«\"„“(№#\dA-Za-z]|[А-ЯЁ]\b")
_OF_A_PLACE = pattern(r"(\w+?)[сц]к(?:ий|ая|ое|ие|ой)")


def _heads(word: str, kind: Kind) -> Iterator[Noun]:
    """In a compound the last part declines, and the first too if it is a noun in its own right: казаки-пластуны."""
    if not _WORD.fullmatch(word):
        return
    start, hyphen, last = word.rpartition("-")
    found = list(words.nouns(last))
    if kind is not Kind.PLACE:  # Стрелки are men, not a clock's hands.
        found.sort(key=lambda noun: not (noun.gender is Gender.PLURAL and noun.animate))
    if kind is not Kind.UNIT and last.istitle():
        found = [noun for noun in found if not (noun.proper and noun.animate and noun.gender is Gender.MASCULINE)]
    if not found and (not words.is_known(last) or (kind is not Kind.UNIT and words.is_only_a_name(last))):
        found = list(filter(None, [words.regular(last)]))
    for noun in found:
        fixed = not start or words.listed(start, "prefixes") or start.endswith("о") or last.istitle()
        first = Noun((start,) * len(CASES), noun.gender, noun.proper) if fixed else next(words.nouns(start), None)
        if first:
            yield first._replace(cases=tuple(a + hyphen + b for a, b in zip(first.cases, noun.cases, strict=True)))


def _is_fixed(word: str) -> bool:
    """Whether it may stand before the head without agreeing with it, as in Лейб-гвардии Конный полк."""
    last = word.rpartition("-")[2]
    return bool(_ROMAN.fullmatch(word)) or (words.can_be(last, "gent") and not words.can_be(last, "ADJF", "nomn"))


def _can_follow(word: str) -> bool:
    """Whether it begins words that keep their form: a genitive, a preposition, a number or a proper name."""
    if words.adjective(word, Gender.MASCULINE, False) and not words.can_be(word, "gent"):
        return False
    if _LABEL.match(word) or word.istitle() or words.listed(word, "particles") or not words.is_known(word):
        return True
    return any(words.can_be(word.rstrip(",.").rpartition("-")[2], tag) for tag in ("gent", "PREP"))


def _around(parts: list[str], index: int, head: Noun) -> list[Cases] | None:
    """The cases of every word, if they all fit this head."""
    columns: list[Cases] = []
    for word in parts[:index]:
        cases = words.adjective(word, head.gender, head.animate)
        if not cases and not _is_fixed(word):
            return None
        columns.append(cases or (word,) * len(CASES))
    columns.append(head.cases)
    rest = parts[index + 1 :]
    while rest and not words.can_be(rest[0], "gent") and (cases := words.adjective(rest[0], head.gender, head.animate)):
        if words.can_be(rest[0], "Surn", "gent") or not rest[0].endswith(("й", "я", "е")):
            break
        columns.append(cases)
        rest = rest[1:]
    if rest and not _can_follow(rest[0]):
        return None
    return columns + [(word,) * len(CASES) for word in rest]


def _is_proper(first: str, head: Noun, kind: Kind) -> bool:
    """Whether a name that opens with an adjective keeps its capital: Апшеронский полк, but донские казаки."""
    if kind is Kind.PLACE or _ROMAN.fullmatch(first):
        return True
    if named := _OF_A_PLACE.fullmatch(first.rpartition("-")[2]):
        return not (head.gender is Gender.PLURAL or words.listed(named[1], "common"))
    return words.is_known(first) and words.is_only_a_name(first)


def _readings(parts: list[str], kind: Kind) -> Iterator[tuple[int, Noun]]:
    """Each word that could be the head. An adjective is one only as a last resort: синие, лесничие."""
    for index, word in enumerate(parts):
        following = parts[index + 1 : index + 2]
        for noun in _heads(word, kind):
            qualifies = following and words.adjective(word, noun.gender, False)
            if not (qualifies and (next(_heads(following[0], kind), None) or following[0].islower())):
                yield index, noun
    if len(parts) == 1 and kind is not Kind.PLACE and (cases := words.adjective(parts[0], Gender.PLURAL, True)):
        yield 0, Noun(cases, Gender.PLURAL)


def _where(columns: list[Cases], index: int) -> str:
    head = columns[index][0].rpartition("-")[2]
    preposition = next((each for each in ("на", "у") if words.listed(head, each)), "в")
    case = CASES.index("gen" if preposition == "у" else "prep")
    forms = [column[case] for column in columns]
    if preposition != "у" and words.listed(head, "locatives"):
        forms[index] = columns[index][CASES.index("dat")]
    return after(" ".join(forms), preposition)


def _lower(cases: Cases) -> Cases:
    return tuple(form[0].lower() + form[1:] for form in cases)


def _thing(parts: list[str], kind: Kind) -> Forms | None:
    for index, head in _readings(parts, kind):
        if columns := _around(parts, index, head):
            proper = _is_proper(parts[0], head, kind) if index else head.proper
            state = kind is Kind.SIDE and head.gender is not Gender.PLURAL and not words.listed(parts[index], "hosts")
            if not proper and not state:
                columns[0] = _lower(columns[0])
            return Forms(tuple(map(" ".join, zip(*columns, strict=True))), head.gender, _where(columns, index))
    return None


def _pair(parts: list[str], kind: Kind) -> Forms | None:
    """Two names joined by и."""
    cut = parts.index("и")
    first, second = _thing(parts[:cut], kind), _thing(parts[cut + 1 :], kind)
    if not first or not second or (kind is Kind.UNIT and parts[-1].istitle() and cut > 1):
        return None
    cases = tuple(f"{a} и {b}" for a, b in zip(first.cases, second.cases, strict=True))
    return Forms(cases, Gender.PLURAL, f"{first.at} и {second.at}")


@lru_cache(maxsize=1024)
def decline(name: str, kind: Kind) -> Forms | None:
    """The forms for the middle of a sentence, or None if there is any doubt."""
    parts = name.split()
    if not _START.match(name) or len(parts) > LONGEST:
        return None
    if kind is Kind.OFFICER:
        found = person(parts) if _WORD.fullmatch(parts[0]) or parts[0].endswith(".") else None
        cases = found and (found.cases if found.proper else _lower(found.cases))
        return Forms(cases, found.gender, after(cases[1], "у")) if found and cases else None
    return ("и" in parts and _pair(parts, kind)) or _thing(parts, kind)
