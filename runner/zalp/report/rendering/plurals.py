"""Which of a noun's forms goes with a number."""

from collections.abc import Callable
from functools import cache

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


def _russian(number: int) -> int:
    last = 0 if number % 100 in range(11, 15) else number % 10
    return 0 if last == 1 else 1 if last in (2, 3, 4) else 2


_BUILT_IN: dict[str, Callable[[int], int]] = {"en": lambda number: int(number != 1), "ru": _russian}
"""Loading Babel takes longer than a short report does."""


def cldr_rule(lang: str) -> Callable[[int], int]:
    """Forms are listed in CLDR's order, leaving out those that no everyday whole number takes."""
    from babel import Locale, localedata

    category = Locale(lang if localedata.exists(lang) else "en").plural_form
    used = sorted({category(number) for number in range(200)}, key=_CATEGORIES.index)
    return lambda number: used.index(found) if (found := category(number)) in used else len(used) - 1


@cache
def plural_rule(lang: str) -> Callable[[int], int]:
    return _BUILT_IN.get(lang) or cldr_rule(lang)
