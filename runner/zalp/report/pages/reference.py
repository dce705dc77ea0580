"""The rule reference, from the ruleset in force."""

from typing import Any

from zalp.report.blocks import Block, Page, heading, paragraph, section, table
from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.report.wording.citing import subtitle
from zalp.report.wording.names import rule_name, ruleset_name
from zalp.report.wording.rule_texts import rule_phrase
from zalp.report.wording.special_rules import rule_text
from zalp.rules.revisions import TABLES
from zalp.rules.ruleset import Data, Ruleset
from zalp.rules.vocabulary import Basis
from zalp.scenario import schemas
from zalp.scenario.diagnostics import input_error, suggest
from zalp.scenario.measuring import INCHES
from zalp.scenario.rulesets import builtin_in
from zalp.scenario.scalars import fold

_COLUMNS: dict[str, list[tuple[str, ...]]] = {
    "types": [("size", "speed", "discipline", "points"), ("range", "accuracy", "fighting"), ("formations",)],
    "formations": [("arc", "speed_factor", "test_bonus", "layout")],
    "terrain": [("shape", "cover", "blocks_sight", "high"), ("rough", "impassable", "spans")],
}
"""Narrow enough to print."""


class Reference:
    def __init__(self, rules: Ruleset, phrases: Phrasebook, cited: bool = True) -> None:
        self.cited = cited
        """Whether entries have their ids, marks and sources."""
        phrases = phrases.under(rules)
        self.rules, self.phrases, self.say = rules, phrases, phrases.say
        self.numbers = rules.data["numbers"]

    def _text(self, key: str) -> str:
        return rule_phrase(self.phrases, self.rules, key)

    def _inference(self, rule: str) -> str:
        inferred = self.rules.sources[rule].get("inferred") and self.phrases.variants(f"rules.{rule}.inferred")
        return self._text(f"{rule}.inferred") if inferred else ""

    def _name(self, rule: str) -> str:
        name = capital(rule_name(self.phrases, self.rules, rule))
        return f"{name} ({rule})" if self.cited else name

    def rule(self, rule: str) -> Block:
        entry, special = self.rules.sources[rule], self.rules.special.get(rule)
        parts = [self._text(rule) if special is None else rule_text(self.phrases, self.rules, rule)]
        if special and "points" in special:
            parts.append(self.say("special.points", points=special["points"]))
        if self.phrases.variants(f"rules.{rule}.inferred"):
            parts += ["†"] if entry.get("inferred") and self.cited else []
            parts.append(self._text(f"{rule}.inferred"))
        if self.cited:
            citation = self.phrases.text(entry.get("citation", "")) if entry["basis"] != "supplement" else ""
            parts.append(self.say("rules.source", basis=entry["basis"], citation=citation))
        return Block("entry", " ".join(parts), [self._name(rule)])

    def _chapter(self, rule: str) -> str:
        sections = (name for name in ("special", "traits") if rule in self.rules.data[name])
        return next(sections, rule.partition(".")[0])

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

    def _meaning(self, switch: str) -> str:
        return capital(self._text(f"{switch}.{self.rules.readings[switch]}"))

    def _listed(self, word: str) -> str:
        """A trait, or the troops that a terrain holds up."""
        if word in self.rules.data["traits"]:
            return rule_name(self.phrases, self.rules, word)
        kind = next((each for each in ("formations", "types") if word in self.rules.data[each]), None)
        return ruleset_name(self.phrases, self.rules, kind, word) if kind else self.phrases.word("arm", word)

    def _cell(self, value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(map(self._listed, value)) or self._cell(False)
        if isinstance(value, bool | str):
            return self.phrases.word("value", str(value).lower())
        return self.phrases.number(value)

    def table(self, name: str, columns: tuple[str, ...]) -> Block:
        def name_of(key: str) -> str:
            word = ruleset_name(self.phrases, self.rules, name, key)
            if not self.cited:
                return capital(word)
            return key if fold(word) == key else f"{key} ({word})"

        entries = self.rules.data[name]
        if "size" in columns and any("base" in entry for entry in entries.values()):
            columns += ("base",)
            entries = {key: {"base": self.numbers["base"]} | entry for key, entry in entries.items()}
        rows = [[name_of(key), *(self._cell(entry[column]) for column in columns)] for key, entry in entries.items()]
        return table("", ["", *(self.say(f"rules.column.{column}") for column in columns)], rows)

    def look_up(self, word: str) -> list[Block]:
        """A rule, a reading, a table, or a chapter such as `cover`."""
        key = fold(word)
        if key in TABLES:
            return [self.table(key, columns) for columns in _COLUMNS[key]]
        if key == "readings" or key in self.rules.readings:
            return [
                Block("entry", self.reading(switch), [switch]) if self.cited else paragraph(self._meaning(switch))
                for switch in self.rules.readings
                if key in ("readings", switch)
            ]
        if found := [rule for rule in self.rules.sources if key in (rule, self._chapter(rule))]:
            return [self.rule(rule) for rule in found]
        known = [*self.rules.sources, *self.rules.readings, *TABLES, "readings"]
        raise input_error("unknown-rule", **suggest(word, known))

    def whole(self) -> list[Block]:
        blocks = [paragraph(self.say("rules.introduction"))]
        for chapter in dict.fromkeys(map(self._chapter, self.rules.sources)):
            blocks += [heading(self.say(f"rules.chapter.{chapter}")), *self.look_up(chapter)]
        for name in ("readings", *TABLES):
            blocks += [heading(self.say(f"rules.chapter.{name}")), *self.look_up(name)]
        return blocks

    def changes(self, usual: Ruleset) -> list[Block]:
        """Only what differs from the usual rules."""
        rules, plain = self.rules, Reference(usual, self.phrases)
        altered = [rule for rule in usual.sources if self._text(rule) != plain._text(rule)]
        settled = [switch for switch in rules.readings if switch not in rules.in_doubt()]
        meanings = list(map(self._meaning, settled))
        blocks = [*section(self.say("rules.chapter.readings"), meanings)]
        blocks += [heading(self.say("rules.chapter.changed")), *map(self.rule, altered)] if altered else []
        for name in TABLES:
            lines = [self._entry_changes(name, key, usual.data[name].get(key)) for key in rules.data[name]]
            blocks += section(self.say(f"rules.chapter.{name}"), list(filter(None, lines)))
        for name in ("special", "traits"):
            blocks += [heading(self.say(f"rules.chapter.{name}")), *self.look_up(name)] if rules.data[name] else []
        return blocks

    def _entry_changes(self, table: str, key: str, was: Data | None) -> str:
        entry = self.rules.data[table][key]
        fields = [
            field for field in entry if field != "name" and (entry[field] != was.get(field) if was else entry[field])
        ]
        figures = [f"{self.say(f'rules.column.{field}').lower()}: {self._cell(entry[field])}" for field in fields]
        name = capital(ruleset_name(self.phrases, self.rules, table, key))
        return self.say("rules.entry-changes", name=name, figures=figures, new=not was) if figures else ""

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


def changes_page(rules: Ruleset, phrases: Phrasebook) -> Page:
    """A handout of what the overlays change."""
    measure = rules.data["measure"]
    blocks = [] if measure == INCHES else [paragraph(phrases.under(rules).say("rules.measure", **measure))]
    blocks += Reference(rules, phrases, cited=False).changes(builtin_in(measure))
    note = subtitle(rules, phrases, phrases.say("rules.changes.note"))
    return Page("handout", phrases.say("rules.changes"), note, blocks or [paragraph(phrases.say("rules.no-changes"))])
