"""The rule reference, from the ruleset in force."""

from typing import Any

from zalp.report.blocks import Block, Page, heading, paragraph, section, table
from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.report.wording.citing import subtitle
from zalp.report.wording.names import ruleset_name
from zalp.rules.revisions import TABLES
from zalp.rules.ruleset import Ruleset
from zalp.rules.vocabulary import Basis
from zalp.scenario import schemas
from zalp.scenario.diagnostics import input_error, suggest
from zalp.scenario.scalars import fold

_COLUMNS: dict[str, list[tuple[str, ...]]] = {
    "types": [("size", "speed", "discipline", "points"), ("range", "accuracy", "fighting"), ("formations",)],
    "formations": [("arc", "speed_factor", "test_bonus", "layout")],
    "terrain": [("shape", "cover", "blocks_sight", "high"), ("rough", "impassable", "spans")],
}
"""Narrow enough to print."""


class Reference:
    def __init__(self, rules: Ruleset, phrases: Phrasebook) -> None:
        phrases = phrases.under(rules)
        self.rules, self.phrases, self.say = rules, phrases, phrases.say
        self.numbers = rules.data["numbers"]

    def _text(self, key: str) -> str:
        return self.say(f"rules.{key}", n=self.numbers)

    def _inference(self, rule: str) -> str:
        inferred = self.rules.sources[rule].get("inferred") and self.phrases.variants(f"rules.{rule}.inferred")
        return self._text(f"{rule}.inferred") if inferred else ""

    def _name(self, rule: str) -> str:
        return f"{capital(self._text(f'{rule}.title'))} ({rule})"

    def rule(self, rule: str) -> Block:
        entry, clause = self.rules.sources[rule], ""
        citation = self.phrases.text(entry.get("citation", "")) if entry["basis"] != "supplement" else ""
        source = self.say("rules.source", basis=entry["basis"], citation=citation)
        if self.phrases.variants(f"rules.{rule}.inferred"):
            clause = (" † " if entry.get("inferred") else " ") + self._text(f"{rule}.inferred")
        return Block("entry", f"{self._text(rule)}{clause} {source}", [self._name(rule)])

    def reading(self, switch: str) -> str:
        values = [
            self.say(
                "rules.value",
                value=value,
                meaning=self._text(f"{switch}.{value}"),
                chosen=value == self.rules.readings[switch],
            )
            for value in schemas.readings()[switch]
        ]
        return f"{self._text(switch)} {' '.join(values)}"

    def table(self, name: str, columns: tuple[str, ...]) -> Block:
        def troops(word: str) -> str:
            kind = next((each for each in ("formations", "types") if word in self.rules.data[each]), None)
            return ruleset_name(self.phrases, self.rules, kind, word) if kind else self.phrases.word("arm", word)

        def cell(value: Any) -> str:
            if isinstance(value, list):
                return ", ".join(map(troops, value)) or cell(False)
            if isinstance(value, bool | str):
                return self.phrases.word("value", str(value).lower())
            return self.phrases.number(value)

        def name_of(key: str) -> str:
            word = ruleset_name(self.phrases, self.rules, name, key)
            return key if fold(word) == key else f"{key} ({word})"

        entries = self.rules.data[name]
        if "size" in columns and any("base" in entry for entry in entries.values()):
            columns += ("base",)
            entries = {key: {"base": self.numbers["base"]} | entry for key, entry in entries.items()}
        rows = [[name_of(key), *(cell(entry[column]) for column in columns)] for key, entry in entries.items()]
        return table("", ["", *(self.say(f"rules.column.{column}") for column in columns)], rows)

    def look_up(self, word: str) -> list[Block]:
        """A rule, a reading, a table, or a chapter such as `cover`."""
        key = fold(word)
        if key in TABLES:
            return [self.table(key, columns) for columns in _COLUMNS[key]]
        if key == "readings" or key in self.rules.readings:
            return [
                Block("entry", self.reading(switch), [switch])
                for switch in self.rules.readings
                if key in ("readings", switch)
            ]
        if found := [rule for rule in self.rules.sources if key in (rule, rule.partition(".")[0])]:
            return [self.rule(rule) for rule in found]
        known = [*self.rules.sources, *self.rules.readings, *TABLES, "readings"]
        raise input_error("unknown-rule", **suggest(word, known))

    def whole(self) -> list[Block]:
        blocks = [paragraph(self.say("rules.introduction"))]
        for chapter in dict.fromkeys(rule.partition(".")[0] for rule in self.rules.sources):
            blocks += [heading(self.say(f"rules.chapter.{chapter}")), *self.look_up(chapter)]
        for name in ("readings", *TABLES):
            blocks += [heading(self.say(f"rules.chapter.{name}")), *self.look_up(name)]
        return blocks

    def questions(self) -> list[Block]:
        say, rules = self.say, self.rules
        inferences = [
            say("rules.ask.inference", name=self._name(rule), text=text)
            for rule in rules.sources
            if (text := self._inference(rule))
        ]
        supplements = [
            say("rules.ask.supplement", name=self._name(rule), text=self._text(rule))
            for rule in rules.sources
            if rules.basis(rule) is Basis.SUPPLEMENT
        ]
        return [
            paragraph(say("rules.ask.introduction")),
            *section(
                say("rules.chapter.readings"),
                [say("rules.ask.reading", text=f"{each}. {self.reading(each)}") for each in rules.in_doubt()],
            ),
            *section(say("rules.chapter.inferences"), inferences),
            *section(say("rules.chapter.supplements"), supplements),
        ]


def reference_page(rules: Ruleset, phrases: Phrasebook, word: str | None, open_questions: bool) -> Page:
    reference = Reference(rules, phrases)
    if word:
        return Page("rules", "", subtitle(rules, phrases), reference.look_up(word))
    title = phrases.say("rules.ask.title" if open_questions else "rules.title")
    return Page(
        "rules", title, subtitle(rules, phrases), reference.questions() if open_questions else reference.whole()
    )
