"""Saying whose rule a ruling rests on."""

from collections.abc import Iterable

from zalp.report.blocks import Block, Cite, paragraph
from zalp.report.phrasebook import Phrasebook
from zalp.rules.events import Event, readings_of, rules_of
from zalp.rules.ruleset import Ruleset

MARKS = {"book": "", "reading": "‡", "supplement": "°"}


class Citer:
    """Remembers what it has cited, for the legend."""

    def __init__(self, rules: Ruleset, book: Phrasebook) -> None:
        self.rules, self.book = rules, book
        self._rules: dict[str, Cite] = {}
        self._readings: dict[str, Cite] = {}

    def rule(self, rule: str) -> Cite:
        if rule not in self._rules:
            basis, citation = self.rules.basis(rule), self.rules.sources[rule].get("citation")
            cited = citation and basis != "supplement"
            source = f"«{self.book.text(citation)}»" if cited else self.book.word("basis", basis)
            self._rules[rule] = Cite(rule, basis, MARKS[basis], source)
        return self._rules[rule]

    def reading(self, switch: str) -> Cite:
        source = f"{self.book.word('basis', 'reading')} {self.rules.readings[switch]}"
        return self._readings.setdefault(switch, Cite(switch, "reading", MARKS["reading"], source))

    def events(self, *events: Event) -> tuple[Cite, ...]:
        cites = [self.rule(rule) for event in events for rule in rules_of(event)]
        cites += [self.reading(switch) for event in events for switch in readings_of(event)]
        return merged(cites)

    def legend(self) -> list[Block]:
        say, lines = self.book.say, []
        if any(cite.basis == "supplement" for cite in self._rules.values()):
            lines.append(say("report.legend.supplement", mark=MARKS["supplement"]))
        for switch in self._readings:
            meaning = say(f"rules.{switch}.{self.rules.readings[switch]}", n=self.rules.data["numbers"])
            lines.append(say("report.legend.reading", mark=MARKS["reading"], switch=switch, meaning=meaning))
        if self.rules.basis("unit.profile") == "supplement":
            lines.append(say("report.legend.profiles"))
        return [paragraph(" ".join(lines), "aside")] if lines else []


def merged(cites: Iterable[Cite]) -> tuple[Cite, ...]:
    return tuple(dict.fromkeys(cites))
