"""Saying whose rule a ruling rests on."""

from collections.abc import Iterable

from zalp.report.blocks import Block, Cite, paragraph
from zalp.report.phrasebook import Phrasebook
from zalp.rules.events import Event, readings_of, rules_of
from zalp.rules.ruleset import Ruleset

MARKS = {"book": "", "reading": "‡", "supplement": "°", "house": "§"}


def overlay_names(rules: Ruleset, book: Phrasebook) -> list[str]:
    return list(dict.fromkeys(book.text(name) or book.say("report.own-rules") for name in rules.overlays))


def subtitle(rules: Ruleset, book: Phrasebook, text: str = "") -> str:
    """A page's subtitle, which names the overlays if there are any."""
    changed = book.say("report.overlays", overlays=overlay_names(rules, book)) if rules.overlays else ""
    return " ".join(filter(None, (text, changed)))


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
            if cited and basis == "house":
                source = f"{self.book.word('basis', basis)} {source}"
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
        if any(cite.basis == "house" for cite in self._rules.values()):
            lines.append(say("report.legend.house", mark=MARKS["house"], overlays=overlay_names(self.rules, self.book)))
        for switch in self._readings:
            meaning = say(f"rules.{switch}.{self.rules.readings[switch]}", n=self.rules.data["numbers"])
            key = "report.legend.reading" if switch in self.rules.in_doubt() else "report.legend.settled"
            lines.append(say(key, mark=MARKS["reading"], switch=switch, meaning=meaning))
        if (basis := self.rules.basis("unit.profile")) in ("supplement", "house"):
            lines.append(say("report.legend.profiles", house=basis == "house"))
        return [paragraph(" ".join(lines), "aside")] if lines else []


def merged(cites: Iterable[Cite]) -> tuple[Cite, ...]:
    return tuple(dict.fromkeys(cites))
