"""A worked example as a rulebook prints it: one paragraph, in the present tense, with the dice."""

from collections.abc import Iterator
from typing import Any

from zalp.play.steps import Step
from zalp.report import remarks
from zalp.report.cast import Cast
from zalp.report.citing import MARKS
from zalp.report.phrasebook import capital
from zalp.report.working import cover_clause, plan_against, reason, term_list, worded
from zalp.rules import events as ev


class Example:
    """With `book_only` it leaves out what isn't the book's, and ends where that would first decide something."""

    def __init__(self, cast: Cast, show_ids: bool, book_only: bool) -> None:
        self.cast, self.book, self.show_ids, self.book_only = cast, cast.book, show_ids, book_only
        self.told: dict[Step, list[str]] = {}

    def _ours(self, rule: str) -> bool:
        return self.cast.rules.basis(rule) in ("supplement", "house")

    def _ends_here(self, event: ev.Event) -> bool:
        """A passed order test changes nothing, so it is passed over rather than made the end."""
        if isinstance(event, ev.Tested) and event.test == "order":
            return event.outcome == "fail" and self._ours(event.rule)
        if isinstance(event, ev.Ranged) and event.rule == "attack.reach":
            return self._ours("attack.fight")
        return isinstance(event, ev.Tested | ev.Prepared | ev.Refused) and self._ours(event.rule)

    def tell(self, steps: list[Step]) -> None:
        for step in steps:
            for event in step.events:
                if self.book_only and self._ends_here(event):
                    return
                for sentence, rules in self._sentences(step, event):
                    if not (self.book_only and all(map(self._ours, rules))):
                        self.told.setdefault(step, []).append(self._cited(sentence, rules, self._readings(step, event)))
            if step.waiting and not self.book_only:
                self.told.setdefault(step, []).append(remarks.roll_due(self.cast, step, with_key=False))

    @staticmethod
    def _readings(step: Step, event: ev.Event) -> tuple[str, ...]:
        """Some sentences speak for several events."""
        told: list[ev.Event] = [event]
        if isinstance(event, ev.Struck):
            told += step.events_of(ev.Prepared, event.unit)
        elif isinstance(event, ev.Covered):
            told += step.events_of(ev.Covered)
        return tuple(switch for each in told for switch in ev.readings_of(each))

    def _cited(self, sentence: str, rules: list[str], readings: tuple[str, ...]) -> str:
        rules = [rule for rule in rules if not (self.book_only and self._ours(rule))]
        marked = {rule: MARKS[self.cast.rules.basis(rule)] for rule in rules} | dict.fromkeys(
            readings, MARKS["reading"]
        )
        if self.show_ids:
            return f"{capital(sentence)} ({', '.join(rule + mark for rule, mark in marked.items())})."
        house = any(self.cast.rules.basis(rule) == "house" for rule in rules)
        return f"{capital(sentence)} ({self.book.word('basis', 'house')})." if house else f"{capital(sentence)}."

    def _say(self, key: str, event: ev.Event, **facts: Any) -> str:
        named = {key: self.cast.unit(value) for key, value in event._asdict().items() if key in ("unit", "target")}
        return self.book.say(f"example.{key}", **event._asdict() | named | facts)

    def _sentences(self, step: Step, event: ev.Event) -> Iterator[tuple[str, list[str]]]:
        cast, rules = self.cast, ev.rules_of(event)
        match event:
            case ev.Refused():
                action = self.book.word("action", step.order.action)
                yield self._say("refused", event, action=action, reason=reason(cast, event)), rules
            case ev.Tested() if event.throw.score is not None or event.outcome == "fail":
                terms = term_list(cast, step, event)
                yield self._say("officer" if event.test == "officer" else "test", event, terms=terms), rules
            case ev.Ranged():
                rule = {"volley": "volley.formation", "skirmish": "skirmish.fire", "attack": "attack.reach"}
                rules = [rule.get(step.order.action, "fire.dice"), *(rules[:1] if event.readings else ())]
                yield self._say(step.order.action, event), rules
            case ev.Covered() if event is (covers := step.events_of(ev.Covered))[-1]:
                if event.cover != "none" or any(each.models for each in covers):
                    telling = [each for each in covers if each.cover != "none"] or covers
                    clauses = [cover_clause(cast, each) for each in telling]
                    rules = list(dict.fromkeys(rule for each in covers for rule in ev.rules_of(each)))
                    yield self._say("cover", event, clauses=clauses, cover=self.book.word("cover", event.cover)), rules
            case ev.Struck():
                plan = step.events_of(ev.Prepared, event.unit)[0]
                faces = sorted(event.throw.faces or (), reverse=True)
                facts = {
                    "terms": worded(cast, "aim", plan.terms),
                    "faces": faces,
                    "hits": event.hits,
                    "named": step.order.action == "attack",
                }
                yield self._say("struck", plan, **facts), list(dict.fromkeys(ev.rules_of(plan) + rules))
            case ev.Felled():
                plan = plan_against(step, event.unit)
                costs = worded(cast, "cost", plan.costs)
                yield self._say("felled", event, costs=costs, hits_per_model=plan.hits_per_model), rules
            case ev.Marked():
                key = (
                    "half"
                    if event.rule == "disorder.permanent"
                    else "cleared"
                    if event.rule == "rally.pass"
                    else "marked"
                )
                yield self._say(key, event, status=self.book.word("status", event.status)), rules[:1]
            case ev.Reformed():
                yield self._say("reformed", event, formation=cast.formation(event.formation)), rules
            case ev.Adjusted():
                yield self._say("adjusted", event, status=self.book.word("status", event.status)), rules
            case ev.Retreated() | ev.Moved() | ev.OfficerLost():
                yield self._say(type(event).__name__.lower(), event), rules
