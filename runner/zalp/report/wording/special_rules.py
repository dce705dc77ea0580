"""What special rules are called, and their wording, which is made from their conditions unless they have their own."""

from functools import partial
from typing import Any

from zalp.report.grammar import naming
from zalp.report.grammar.name import CASES, Forms, Gender, Name, pronoun
from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.report.wording.names import rule_name, ruleset_name
from zalp.rules.conditions import ENDLESS, Condition, Fact, Not, Test, read_condition, tests_in
from zalp.rules.events import Applied
from zalp.rules.measures import plain
from zalp.rules.ruleset import Data, Ruleset
from zalp.rules.special import ALLOW, FORBID, faces_of
from zalp.rules.vocabulary import Figure, Trigger

__all__ = ["applied_text", "rule_name", "rule_text"]

_TABLES = {Fact.TYPE: "types", Fact.FORMATION: "formations", Fact.IN: "terrain"}
_OF_THE_GAME = (Fact.RANGE, Fact.ROUND, Fact.GIVEN)


def rule_text(phrases: Phrasebook, rules: Ruleset, rule: str) -> str:
    entry = rules.special[rule]
    return phrases.text(entry.get("text", "")) or _Sentence(phrases, rules, _subject(phrases, entry)).whole(entry)


def _subject(phrases: Phrasebook, entry: Data) -> Name | None:
    """What to call the unit, where nothing earlier in the sentence has named it."""
    shared = entry.get("after") in (Trigger.HALF_FORCE, Trigger.OFFICER_LOST)
    asked = any(
        not test.of_target and test.fact not in _OF_THE_GAME
        for test in tests_in(read_condition(entry.get("when", {}), 0))
    )
    if asked or not (shared or entry.get("after") in (None, Trigger.TURN_START)):
        return None
    cases = phrases.say("special.each-unit" if shared else "special.the-unit").split("|")
    forms = Forms(tuple(cases * len(CASES))[: len(CASES)], Gender.NEUTER, "")
    return Name(cases[0], naming.language(phrases.lang), lambda: forms)


def applied_text(phrases: Phrasebook, rules: Ruleset, event: Applied, unit: Name) -> str:
    if event.figure == ALLOW:
        return phrases.say("special.allow", it=unit.they, actions=[phrases.say(f"special.verb.{event.value}")])
    length = event.figure in (Figure.SPEED, Figure.RANGE) and isinstance(event.value, int)
    value = plain(event.value) if length else event.value
    return _Sentence(phrases, rules, unit.they).change(event.figure, value, event.added)


class _Sentence:
    def __init__(self, phrases: Phrasebook, rules: Ruleset, it: Name | None = None) -> None:
        """`it` is the pronoun for the unit, where that is a particular one."""
        self.phrases, self.rules = phrases, rules
        self.say = partial(phrases.say, it=it or pronoun(naming.language(phrases.lang), Gender.NEUTER))

    def whole(self, entry: Data) -> str:
        when = self._clauses(read_condition(entry.get("when", {}), self.rules.numbers.short_range))
        effects = self._effects(entry)
        for verb in (FORBID, ALLOW):
            if words := [self.say(f"special.verb.{word}") for word in entry.get(verb, ())]:
                effects.append(self.say(f"special.{verb}", actions=words))
        after = self.say(f"special.after.{entry['after']}") if "after" in entry else ""
        key = "special.sentence" if effects else "special.label"
        return capital(self.say(key, after=after, when=when, effects=effects, once=entry.get("once", False)))

    def _effects(self, entry: Data) -> list[str]:
        found = [
            self.change(figure, value, verb == "add")
            for verb in ("set", "add")
            for figure, value in sorted(entry.get(verb, {}).items())
        ]
        found += [self.say("special.retreat")] if entry.get("retreat") else []
        found += [self.say(f"special.test.{entry['test']}")] if "test" in entry else []
        rows = [
            self.say("special.row", faces=faces.replace("-", "–"), effects=self._effects(row))
            for faces, row in sorted(entry.get("roll", {}).items(), key=lambda row: faces_of(row[0]).start)
        ]
        return found + ([self.say("special.roll", rows=rows)] if rows else [])

    def change(self, figure: str, value: Any, added: bool) -> str:
        if figure in ("formation", "formations"):
            keys = [value] if isinstance(value, str) else value
            value = self.phrases.listed(ruleset_name(self.phrases, self.rules, "formations", key) for key in keys)
        return self.say(f"special.{'add' if added else 'set'}.{figure}", value=value)

    def _clauses(self, condition: Condition) -> list[str]:
        """The unit's own come first, then its target's; a subject is named once for those that share it."""

        def subject(part: Test | Not) -> str:
            test = part.parts[0] if isinstance(part, Not) and len(part.parts) == 1 else part
            return "" if isinstance(test, Not) or test.fact in _OF_THE_GAME else "target" if test.of_target else "unit"

        clauses = []
        for who in ("unit", "target", ""):
            own = [self._clause(part) for part in condition if subject(part) == who]
            clauses += [self.say(f"special.{who}", clauses=own)] if who and own else own
        return clauses

    def _clause(self, part: Test | Not, negated: bool = False) -> str:
        if isinstance(part, Test):
            return self.say(
                f"special.if.{part.fact}", values=[self._value(part.fact, each) for each in part.values], no=negated
            )
        if len(part.parts) == 1 and isinstance(part.parts[0], Test):
            return self._clause(part.parts[0], True)
        return self.say("special.not", clauses=self._clauses(part.parts))

    def _value(self, fact: Fact, value: Any) -> str:
        if fact in _TABLES:
            return ruleset_name(self.phrases, self.rules, _TABLES[fact], value)
        if fact is Fact.TRAIT:
            return rule_name(self.phrases, self.rules, value)
        if fact is Fact.ROUND:
            return self.say("special.rounds", first=max(1, value.start), last=value.stop < ENDLESS and value.stop - 1)
        if fact is Fact.RANGE:
            # "Over 12" begins at 12.01, and "under 12" ends at 11.99.
            over, under = value.start % 10 == 1, value.stop % 10 != 1
            low, high = (
                value.start and plain(value.start - over),
                value.stop < ENDLESS and plain(value.stop - (not under)),
            )
            return self.say("special.ranges", low=low, over=over, high=high, under=under)
        if fact in (Fact.SIDE, Fact.GIVEN):
            return str(value).replace("-", " ")
        return self.say(f"special.{fact}.{value}")
