"""What the reader has been told so far, which decides the next sentence's variant, its pronouns and its "when"."""

from collections import Counter
from typing import Any

from zalp.report.grammar.name import Name
from zalp.report.rendering.phrasebook import Teller, capital
from zalp.report.wording.names import Names
from zalp.scenario.patterns import pattern

_GAP_BEFORE_STOP = pattern(r" (?=[,.;:](?: |$))")


class Voice:
    def __init__(self, names: Names, rounds: int, start: int) -> None:
        """`start` is the variant that each phrase begins with."""
        self.names, self.rounds = names, rounds
        self._teller = Teller(names.phrases, start)
        self._short = self._short_names()
        self.new_passage()

    def _short_names(self) -> dict[str, Name]:
        """Such as "the grenadiers" for "the Ladoga grenadiers", where no other unit's name has the word."""
        names, found = self.names, {}
        nouns = self.clause("short-nouns").split()
        words = {unit: names.unit(unit).nom.split() for unit in names.musters}
        uses = Counter(word.lower() for own in words.values() for word in own)
        for unit, own in words.items():
            for noun in (word for word in own[-1:] + own[:1] if word.lower() in nouns and uses[word.lower()] == 1):
                short = names.noun(self.clause("short", noun=noun))
                if short.gender is names.unit(unit).gender:
                    found[unit] = short
        return found

    def new_passage(self) -> None:
        self._named: set[str] = set()
        self.new_paragraph()

    def new_paragraph(self) -> None:
        self.round: int | None = None
        self.focus: str | None = None
        """The unit that the last sentence ended on."""
        self._pronouns, self._dated = 0, False
        self._left: int | None = None

    def run_ahead(self) -> None:
        """The last sentence went on into a later round, so the next must say when it is set."""
        self._left, self.round = self.round, None

    def clause(self, key: str, arm: str = "", /, **facts: Any) -> str:
        """A phrase of `tale`, or its version for that arm. A part that is empty leaves no gap."""
        by_arm = f"tale.{key}.{arm}"
        text = self._teller.piece(by_arm if self.names.phrases.variants(by_arm) else f"tale.{key}", **facts)
        return _GAP_BEFORE_STOP.sub("", " ".join(text.split()))

    def sentence(self, key: str, arm: str = "", /, **facts: Any) -> str:
        return capital(self.clause(key, arm, **facts).removeprefix(", "))

    def side(self, side: str) -> Name:
        name = self.names.side(side)
        return name.reading(name.nom)

    def name(self, unit: str) -> Name:
        """In full, the first time in a passage."""
        known = unit in self._named
        self._named.add(unit)
        return (known and self._short.get(unit)) or self.names.unit(unit)

    def units(self, units: tuple[str, ...]) -> Name:
        return self.names.together(map(self.name, units))

    def subject(self, unit: str) -> Name:
        """A unit's name, or a pronoun if the last sentence ended on it and wasn't the second to use one."""
        name = self.name(unit)
        self._pronouns = self._pronouns + 1 if unit == self.focus and self._pronouns < 2 else 0
        self.focus = unit
        return name.they if self._pronouns else name

    def when(self, round: int, firmly: bool = False) -> str:
        """Unless `firmly`, nothing in the last sentence's round, and no number for the round after a numbered one."""
        last, dated = self.round, self._dated
        left, self._left = self._left, None
        self.round, self._dated = round, False
        if last is None and round == left:
            return self.clause("when.still", round=round)
        if round == last:
            return self.clause("when.same") if firmly else ""
        if dated and round - 1 == last and not firmly:
            return self.clause("when.soon")
        self._dated = True
        return self.clause("when.last" if round == self.rounds > 1 else "when.round", round=round)

    def span(self, since: int, round: int) -> str:
        meanwhile = self.round == round and (self._dated or round - since == 1)
        self.round, self._dated = round, not meanwhile
        return self.clause("when.meanwhile" if meanwhile else "span", since=since, round=round)
