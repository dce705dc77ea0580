"""All wording, by language. The phrase `story.rout` is the key `rout` in templates/LANG/story.yaml."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import FunctionLoader, Template

from zalp.report.grammar.english import is_common
from zalp.report.grammar.russian import after
from zalp.report.rendering.environments import BUILT_IN, environment
from zalp.report.rendering.escaping import printable
from zalp.report.rendering.plurals import plural_rule
from zalp.rules.ruleset import Ruleset
from zalp.scenario import limits, nodes
from zalp.scenario.diagnostics import InputError, Source, input_error, suggest
from zalp.scenario.files import read_text

if TYPE_CHECKING:
    from fractions import Fraction

FALLBACK = "en"
Phrases = dict[str, list[str]]


def languages(folder: Path | None = None) -> list[str]:
    found = (path.parent.name for root in filter(None, (BUILT_IN, folder)) for path in root.glob("??/*.yaml"))
    return sorted({name for name in found if re.fullmatch("[a-z]{2}", name)})


@cache
def built_in(lang: str, chapter: str) -> Phrases:
    """A long chapter is a folder of files."""
    whole = BUILT_IN / lang / f"{chapter}.yaml"
    paths = [whole] if whole.is_file() else sorted(whole.with_suffix("").glob("*.yaml"))
    roots = (nodes.parse(Source(str(path), path.read_text("utf-8"))) for path in paths)
    return {key.value: [node.value for node in variants] for root in roots for key, variants in _entries(root)}


def _entries(root: Any) -> Iterator[tuple[Any, list[Any]]]:
    """Each key's node, with those of its variants."""
    for key, value in zip(root.items[::2], root.items[1::2], strict=True):
        yield key, value.items if isinstance(value, nodes.Collection) and not value.is_mapping else [value]


def _users(path: Path) -> Phrases:
    if not path.is_file():
        return {}
    source = nodes.tidy(str(path), read_text(path, limits.FILE_BYTES))
    root = nodes.parse(source)
    if not getattr(root, "is_mapping", False):
        raise InputError([source.at(0, 0, "phrases")])
    phrases: Phrases = {}
    for key, variants in _entries(root):
        if not variants or any(isinstance(node, nodes.Collection) for node in (key, *variants)):
            raise InputError([source.at(key.start_mark.line, key.start_mark.column, "phrases")])
        phrases[key.value] = [node.value for node in variants]
    return phrases


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Phrasebook:
    """A phrase is a line of Jinja that gives plain text. A list holds variants of one phrase."""

    def __init__(
        self, lang: str = FALLBACK, folder: Path | None = None, keep_compiled: bool = True, metric: bool = False
    ) -> None:
        if not (BUILT_IN / lang / "words.yaml").is_file() and lang not in (known := languages(folder)):
            raise input_error("language", **suggest(lang, known))
        self.lang, self.folder, self.keep_compiled = lang, folder, keep_compiled
        self.metric = metric
        self._twin: Phrasebook | None = None
        self._chapters: dict[str, Phrases] = {}
        self._ready: dict[tuple[str, int], Template | str] = {}
        self._jinja = environment(FunctionLoader(self._source), printable, False, bool(folder), keep_compiled)
        self._jinja.globals = {"say": self.say, "metric": metric}
        self.filters: dict[str, Callable[..., Any]] = {
            "after": after,
            "cap": capital,
            "common": is_common,
            "count": self.count,
            "form": self.form,
            "spelt": self.spelt,
            "num": self.number,
            "inches": self.inches,
            "signed": lambda value: f"{value:+}".replace("-", "−"),
            "percent": self.percent,
            "listed": self.listed,
        }
        self._jinja.filters |= self.filters

    def under(self, rules: Ruleset) -> "Phrasebook":
        """The same phrases, with distances in the unit of these rules."""
        if rules.metric == self.metric:
            return self
        self._twin = self._twin or Phrasebook(self.lang, self.folder, self.keep_compiled, rules.metric)
        return self._twin

    def variants(self, key: str) -> list[str]:
        chapter, _, name = key.partition(".")
        if chapter not in self._chapters:
            own = built_in(self.lang, chapter) or built_in(FALLBACK, chapter)
            self._chapters[chapter] = own | _users(self.folder / self.lang / f"{chapter}.yaml") if self.folder else own
        return self._chapters[chapter].get(name, [])

    def _source(self, name: str) -> tuple[str, str, None]:
        _, key, index = name.split(" ")
        chapter, _, phrase = key.partition(".")
        file = os.sep.join((str(self.folder or BUILT_IN), self.lang, f"{chapter}.yaml"))  # noqa: PTH118 - far quicker
        return self.variants(key)[int(index)], f"{file} ({phrase})", None

    def variant(self, key: str, index: int, facts: dict[str, Any]) -> str:
        ready = self._ready.get((key, index))
        if ready is None:
            if not (variants := self.variants(key)):
                raise KeyError(key)
            text = variants[index]
            ready = self._jinja.get_template(f"{self.lang} {key} {index}") if "{" in text else text
            if not isinstance(ready, str):
                ready.globals = dict(ready.globals)  # Each rendering copies them, which is slow for Jinja's ChainMap.
            self._ready[key, index] = ready
        return ready if isinstance(ready, str) else ready.render(facts)

    def say(self, key: str, /, **facts: Any) -> str:
        return self.variant(key, 0, facts)

    def word(self, kind: str, name: object) -> str:
        """The language's word for a keyword, or the keyword itself if it has none."""
        key = f"words.{kind}.{name}"
        return self.say(key) if self.variants(key) else str(name).replace("-", " ")

    def text(self, value: Any) -> str:
        """A user's text, in this language if they gave it."""
        if isinstance(value, dict):
            value = value.get(self.lang) or value.get(FALLBACK) or next(iter(value.values()), "")
        return str(value).strip()

    def form(self, number: int, noun: str) -> str:
        key = f"words.{noun}"
        forms = self.say(key).split("|")
        translated = self.folder is None or self.variants(key) != built_in(FALLBACK, "words").get(noun)
        return forms[min(plural_rule(self.lang if translated else FALLBACK)(abs(number)), len(forms) - 1)]

    def count(self, number: int, noun: str) -> str:
        return f"{number} {self.form(number, noun)}"

    def spelt(self, number: int, kind: str) -> str:
        """A number in words, in one of the ways that numerals.yaml lists."""
        forms = self.say(f"numerals.{kind}", n=number).split("|")
        return forms[min(number, len(forms) - 1)]

    def number(self, value: float, places: int | None = None) -> str:
        text = str(value) if places is None else f"{value:.{places}f}"
        return text.replace("-", "−").replace(".", self.say("words.decimal-point"))

    def inches(self, value: float) -> str:
        """A distance, with the unit in force."""
        return self.say("words.centimetres", value=value) if self.metric else f'{self.number(value)}"'

    def percent(self, share: "Fraction | float", places: int = 0) -> str:
        """Never 0% for what can happen, nor 100% for what can fail."""
        step = 10**-places
        shown = min(max(float(share * 100), step), 100 - step) if 0 < share < 1 else float(share * 100)
        sign = "<" if 0 < share * 100 < step else ">" if 100 - step < share * 100 < 100 else ""
        return f"{sign}{self.number(shown + 1e-9, places)}%"

    def listed(self, items: Iterable[Any]) -> str:
        *rest, last = [str(item) for item in items] or [""]
        return f"{', '.join(rest)} {self.say('words.and')} {last}" if rest else last


_shared = cache(partial(Phrasebook, folder=None))


def phrasebook(lang: str = FALLBACK, folder: Path | None = None) -> Phrasebook:
    """A user's templates are read afresh each time."""
    return _shared(lang) if folder is None else Phrasebook(lang, folder)


class Teller:
    """Goes round a phrase's variants, so that a long report varies and is still the same on every run."""

    def __init__(self, phrases: Phrasebook, start: int = 0) -> None:
        self.phrases, self._start = phrases, start
        self._used: Counter[str] = Counter()

    def __call__(self, key: str, /, **facts: Any) -> str:
        return capital(self.piece(key, **facts))

    def piece(self, key: str, /, **facts: Any) -> str:
        """For the middle of a sentence."""
        index = (self._start + self._used[key]) % max(1, len(self.phrases.variants(key)))
        self._used[key] += 1
        return self.phrases.variant(key, index, facts)
