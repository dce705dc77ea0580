"""Saying whose rule a ruling rests on."""

from collections.abc import Iterable

from zalp.report.blocks import Block, Cite, paragraph
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.rules.events import Event, readings_of, rules_of
from zalp.rules.ruleset import Ruleset
from zalp.rules.vocabulary import Basis

MARKS = {Basis.BOOK: "", Basis.READING: "‡", Basis.SUPPLEMENT: "°", Basis.HOUSE: "§"}


def overlay_names(rules: Ruleset, phrases: Phrasebook) -> list[str]:
    return list(dict.fromkeys(phrases.text(name) or phrases.say("report.own-rules") for name in rules.overlays))


def subtitle(rules: Ruleset, phrases: Phrasebook, text: str = "") -> str:
    """A page's subtitle, which names the overlays if there are any."""
    changed = phrases.say("report.overlays", overlays=overlay_names(rules, phrases)) if rules.overlays else ""
    return " ".join(filter(None, (text, changed)))


class Citer:
    """Remembers what it has cited, for the legend."""

    def __init__(self, rules: Ruleset, phrases: Phrasebook) -> None:
        self.rules, self.phrases = rules, phrases.under(rules)
        self._rules: dict[str, Cite] = {}
        self._readings: dict[str, Cite] = {}

    def rule(self, rule: str) -> Cite:
        if rule not in self._rules:
            basis, citation = self.rules.basis(rule), self.rules.sources[rule].get("citation")
            cited = citation and basis is not Basis.SUPPLEMENT
            source = f"«{self.phrases.text(citation)}»" if cited else self.phrases.word("basis", basis)
            if cited and basis is Basis.HOUSE:
                source = f"{self.phrases.word('basis', basis)} {source}"
            self._rules[rule] = Cite(rule, basis, MARKS[basis], source)
        return self._rules[rule]

    def reading(self, switch: str) -> Cite:
        source = f"{self.phrases.word('basis', 'reading')} {self.rules.readings[switch]}"
        return self._readings.setdefault(switch, Cite(switch, Basis.READING, MARKS[Basis.READING], source))

    def events(self, *events: Event) -> tuple[Cite, ...]:
        cites = [self.rule(rule) for event in events for rule in rules_of(event)]
        cites += [self.reading(switch) for event in events for switch in readings_of(event)]
        return merged(cites)

    def legend(self) -> list[Block]:
        say, lines = self.phrases.say, []
        if any(cite.basis is Basis.SUPPLEMENT for cite in self._rules.values()):
            lines.append(say("report.legend.supplement", mark=MARKS[Basis.SUPPLEMENT]))
        if any(cite.basis is Basis.HOUSE for cite in self._rules.values()):
            lines.append(
                say("report.legend.house", mark=MARKS[Basis.HOUSE], overlays=overlay_names(self.rules, self.phrases))
            )
        for switch in self._readings:
            meaning = say(f"rules.{switch}.{self.rules.readings[switch]}", n=self.rules.data["numbers"])
            key = "report.legend.reading" if switch in self.rules.in_doubt() else "report.legend.settled"
            lines.append(say(key, mark=MARKS[Basis.READING], switch=switch, meaning=meaning))
        if (basis := self.rules.basis("unit.profile")) in (Basis.SUPPLEMENT, Basis.HOUSE):
            lines.append(say("report.legend.profiles", house=basis is Basis.HOUSE))
        return [paragraph(" ".join(lines), "aside")] if lines else []


def merged(cites: Iterable[Cite]) -> tuple[Cite, ...]:
    return tuple(dict.fromkeys(cites))
