"""A special rule's `when`: a closed set of facts, each tested against some values."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from zalp.rules.measures import hundredths

ENDLESS = 10**9


class Fact(StrEnum):
    """In the order that they are tested. The last may have to be assumed, so they are asked only if the rest hold."""

    ACTION = "action"
    TYPE = "type"
    ARM = "arm"
    SIDE = "side"
    TRAIT = "trait"
    COVER_IN_OPEN = "cover_in_open"
    ROUND = "round"
    RANGE = "range"
    COVER = "cover"
    FORMATION = "formation"
    STATUS = "status"
    OFFICER = "officer"
    IN = "in"
    ASPECT = "aspect"
    GIVEN = "given"


class Test(NamedTuple):
    """Holds if the fact has any of the values. Those of a range or a round are spans of whole numbers."""

    fact: Fact
    of_target: bool
    values: tuple[Any, ...]
    path: tuple[str, ...] = ()
    """Where it is under `when`."""


class Not(NamedTuple):
    """Holds unless all its parts do."""

    parts: "Condition"


Condition = tuple[Test | Not, ...]
"""Holds if all its parts do."""

_RANK = {fact: rank for rank, fact in enumerate(Fact)}


def tests_in(condition: Condition) -> Iterator[Test]:
    for part in condition:
        yield from [part] if isinstance(part, Test) else tests_in(part.parts)


def simplified(condition: Condition, passes: Callable[[Test], bool | None]) -> Condition | None:
    """What is left to test once some facts are known, or None if it can't hold. `passes` gives None for the rest."""
    left: list[Test | Not] = []
    for part in condition:
        if isinstance(part, Test):
            passed = passes(part)
            left += [part] if passed is None else []
        else:
            inner = simplified(part.parts, passes)
            passed = inner != ()
            left += [Not(inner)] if inner else []
        if passed is False:
            return None
    return tuple(left)


def _span(bounds: Mapping[str, Any], whole: Callable[[Any], int]) -> range:
    lows = [whole(bounds[key]) + step for key, step in (("at_least", 0), ("over", 1)) if key in bounds]
    highs = [whole(bounds[key]) + step for key, step in (("at_most", 1), ("under", 0)) if key in bounds]
    return range(max(lows, default=0), min(highs, default=ENDLESS))


def _values(fact: Fact, words: Iterable[Any], short_range: int) -> tuple[Any, ...]:
    if fact is Fact.RANGE:
        return tuple(range(short_range + 1) if word == "short" else range(short_range + 1, ENDLESS) for word in words)
    return tuple(range(word, word + 1) if fact is Fact.ROUND else word for word in words)


def read_condition(when: Mapping[str, Any], short_range: int, whose: str = "", path: tuple[str, ...] = ()) -> Condition:
    parts: list[Test | Not] = []
    for key, value in when.items():
        where = (*path, key)
        if key == "not":
            parts.append(Not(read_condition(value, short_range, whose, where)))
        elif key in ("unit", "target"):
            parts += read_condition(value, short_range, key, where)
        else:
            fact = Fact(key)
            of_target = whose == "target" or (not whose and fact in (Fact.COVER, Fact.ASPECT))
            if not isinstance(value, Mapping):
                parts.append(Test(fact, of_target, _values(fact, value, short_range), where))
                continue
            if "not" in value:
                parts.append(Not((Test(fact, of_target, _values(fact, value["not"], short_range), (*where, "not")),)))
            if value.keys() - {"not"}:
                parts.append(Test(fact, of_target, (_span(value, hundredths if fact is Fact.RANGE else int),), where))
    return tuple(sorted(parts, key=_order))


def _order(part: Test | Not) -> list[tuple[int, tuple[str, ...]]]:
    return sorted(((_RANK[test.fact], test.path) for test in tests_in((part,))), reverse=True)
