"""A figure of the rules or of an example: finding it by its path, and writing it as the language does."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from zalp.play.results import as_data
from zalp.play.steps import Step
from zalp.report.rendering.phrasebook import Phrasebook, languages, phrasebook
from zalp.report.rendering.plurals import plural_rule
from zalp.report.wording.names import ruleset_name
from zalp.rules.revisions import TABLES
from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario import schemas
from zalp.scenario.diagnostics import suggest
from zalp.scenario.scalars import Unreadable, fold

_NOT_FIGURES = ("format", "settled", "sources")
_TEXTS = ("name", "text")
_NOUNS = ("die", "hit", "model", "casualty", "marker", "point")
_DISTANCE_MARKS = ("inches", "reach", "#/$defs/inches", "#/$defs/reach")
_FRACTION = 2
"""A fraction takes the form that this does: 1.5 inches, 1,5 дюйма."""


class Figure(NamedTuple):
    path: tuple[str, ...]
    value: Any


def _leaves(value: Any, path: tuple[str, ...] = ()) -> Iterator[Figure]:
    if isinstance(value, dict) and not (len(path) % 2 and path[-1] in _TEXTS):
        for key, inner in value.items():
            yield from _leaves(inner, (*path, str(key)))
    else:
        yield Figure(path, value)


class Figures:
    """Every value in some data. A path may leave out its first part, as long as that leaves no doubt."""

    def __init__(self, data: Data) -> None:
        self._all = list(_leaves(data))
        self._whole = {fold(".".join(each.path)): each for each in self._all}
        self._short: dict[str, list[Figure]] = {}
        for each in self._all:
            self._short.setdefault(fold(".".join(each.path[1:] or each.path)), []).append(each)

    @classmethod
    def of_rules(cls, rules: Ruleset) -> "Figures":
        return cls({key: value for key, value in rules.data.items() if key not in _NOT_FIGURES})

    @classmethod
    def of_step(cls, step: Step) -> "Figures":
        return cls(step.result | as_data(step.claimable))

    def find(self, path: str) -> Figure:
        key = fold(path)
        match [self._whole[key]] if key in self._whole else self._short.get(key, []):
            case [figure]:
                return figure
            case []:
                known = [".".join(each.path[start:]) for start in (1, 0) for each in self._all]
                inside = [name for name in known if fold(name).startswith(f"{key}.")]
                raise Unreadable("quote-unknown", **suggest(path, filter(None, known)), inside=inside[:12])
            case several:
                raise Unreadable("quote-ambiguous", word=path, choices=[".".join(each.path) for each in several])


@cache
def _distances() -> set[str]:
    """The keys that the schemas read as distances, wherever they are."""
    paths = [each.path for each in _leaves(schemas.bundle("scenario")) if each.value in _DISTANCE_MARKS]
    return {path[-2] for path in paths if path[-3:-2] == ("properties",)} | {"base", "retreated"}


def _forms(noun: str, phrases: Phrasebook) -> list[str]:
    """The author's own, or those of a noun that they name in any form and language."""
    if "/" in noun:
        return noun.split("/")
    spoken = [phrasebook(lang) for lang in languages()]
    known = {form: key for key in _NOUNS for each in spoken for form in each.say(f"words.{key}").split("|")}
    if noun.lower() not in known:
        usual = [phrases.form(1, key) for key in _NOUNS]
        raise Unreadable("quote-noun", **suggest(noun, usual))
    return phrases.say(f"words.{known[noun.lower()]}").split("|")


def _noun(number: float, noun: str, phrases: Phrasebook) -> str:
    rule, forms = plural_rule(phrases.lang), _forms(noun, phrases)
    if not all(forms) or ("/" in noun and len(forms) != len({rule(each) for each in range(200)})):
        raise Unreadable("quote-forms")
    return forms[min(rule(_FRACTION if number % 1 else abs(int(number))), len(forms) - 1)]


def _word(key: str, value: str, rules: Ruleset, phrases: Phrasebook) -> str:
    if table := next((table for table in TABLES if value in rules.data[table]), None):
        return ruleset_name(phrases, rules, table, value)
    if name := rules.data.get("traits", {}).get(value, {}).get("name"):
        return phrases.text(name)
    kinds = (kind for kind in (key, "value", "action", "arm") if phrases.variants(f"words.{kind}.{value}"))
    return phrases.word(next(kinds, key), value) if key != "illegal" or value == "false" else value


def written(figure: Figure, rules: Ruleset, phrases: Phrasebook, noun: str = "", bare: bool = False) -> str:
    """A distance has its unit and an addition its sign, unless it is `bare`. A noun takes the unit's place."""
    path, value = figure
    if isinstance(value, bool) or not isinstance(value, int | float):
        if noun:
            raise Unreadable("quote-not-number", word=".".join(path))
        if path[-1] in _TEXTS:
            return phrases.text(value)
        if isinstance(value, list):
            return ", ".join(written(Figure(path, each), rules, phrases, bare=bare) for each in value)
        return _word(path[-1], str(value).lower() if isinstance(value, bool) else str(value), rules, phrases)
    is_addition = "add" in path[2:]
    value = abs(value) if bare and is_addition else value
    value = value if value % 1 else int(value)
    sign = "+" if is_addition and value > 0 and not bare else ""
    if noun:
        return f"{sign}{phrases.number(value)} {_noun(value, noun, phrases)}"
    is_distance = path[-1] in _distances() or path[-3:-1] == ("when", "range")
    return sign + (phrases.under(rules).inches(value) if is_distance and not bare else phrases.number(value))
