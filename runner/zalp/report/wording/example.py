"""A worked example as a rulebook prints it: one paragraph, in the present tense, with its lesson and the dice."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any, assert_never

from zalp.play.steps import Step
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording.citing import MARKS
from zalp.report.wording.lessons import lessons
from zalp.report.wording.names import Names
from zalp.report.wording.next_roll import roll_due
from zalp.report.wording.shelter import shelter
from zalp.report.wording.working import (
    applied,
    changes,
    cover_clause,
    is_summed,
    plan_against,
    reason,
    term_list,
    worded,
)
from zalp.rules import events as ev
from zalp.rules.vocabulary import Basis, Cover, Outcome, Roll, Source, Status


def _implied(step: Step, event: ev.Event) -> list[int]:
    if isinstance(event, ev.Felled):
        plan = plan_against(step, event.unit)
        return [event.casualties, plan.hits_per_model, *(abs(term.value) for term in plan.costs)]
    counts = (getattr(event, field, None) for field in ("hits", "casualties", "models", "markers"))
    return [count for count in counts if isinstance(count, int)]


class Example:
    """With `book_only` it leaves out what isn't the book's, and ends where that would first decide something."""

    def __init__(self, names: Names, show_ids: bool, book_only: bool) -> None:
        self.names, self.phrases, self.show_ids, self.book_only = names, names.phrases, show_ids, book_only
        self.told: dict[Step, list[str]] = {}
        self.implied: list[int] = []
        """The figures behind the sentences that aren't printed in digits."""
        self._house: list[str] = []
        """The house rules that were used. Without ids they are named once, at the end."""
        self._subject: str | None = None
        """The unit that the last sentence was about, for which a pronoun will do."""

    def _ours(self, rule: str) -> bool:
        return self.names.rules.basis(rule) in (Basis.SUPPLEMENT, Basis.HOUSE)

    def _ends_here(self, event: ev.Event) -> bool:
        """A passed order test changes nothing, so it is passed over rather than made the end."""
        if isinstance(event, ev.Tested) and event.test is Roll.ORDER:
            return event.outcome is Outcome.FAIL and self._ours(event.rule)
        if isinstance(event, ev.Ranged) and event.rule == "attack.reach":
            return self._ours("attack.fight")
        return isinstance(event, ev.Tested | ev.Prepared | ev.Refused | ev.Applied | ev.Phase) and self._ours(
            event.rule
        )

    def tell(self, steps: list[Step]) -> None:
        events = [(step, phase, event) for step in steps for phase in step.phases for event in phase.events]
        if self.book_only:
            events = list(takewhile(lambda each: not self._ends_here(each[2]), events))
        shown = lessons(event for _, _, event in events)
        lesson = next((each for each in shown if not (self.book_only and self._ours(each.rule))), None)
        self._variant = lesson.rank if lesson else 0
        for step, phase, event in events:
            self._tell(step, phase, event)
        for step in (step for step in steps if step.waiting and not self.book_only):
            self.told.setdefault(step, []).append(roll_due(self.names, step, with_key=False))
        if lesson and self.told:
            next(iter(self.told.values())).insert(0, self._cited(lesson.text(self.names), [lesson.rule], ()))
        if self._house:
            note = self.phrases.say("example.house", rules=list(dict.fromkeys(self._house)))
            next(reversed(self.told.values())).append(f"{capital(note)}.")

    def _tell(self, step: Step, phase: Step, event: ev.Event) -> None:
        self._step = phase
        for sentence, rules in self._sentences(phase, event):
            if not (self.book_only and all(map(self._ours, rules))):
                self.told.setdefault(step, []).append(self._cited(sentence, rules, self._readings(phase, event)))
                self.implied += _implied(phase, event)
                aside = isinstance(event, ev.Covered) or (isinstance(event, ev.Tested) and event.test is Roll.OFFICER)
                self._subject = None if aside else event.unit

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
        marked = {rule: MARKS[self.names.rules.basis(rule)] for rule in rules} | dict.fromkeys(
            readings, MARKS[Basis.READING]
        )
        if self.show_ids:
            return f"{capital(sentence)} ({', '.join(rule + mark for rule, mark in marked.items())})."
        self._house += [self.names.rule(rule) for rule in rules if self.names.rules.basis(rule) is Basis.HOUSE]
        return f"{capital(sentence)}."

    def _say(self, key: str, event: ev.Event, **facts: Any) -> str:
        names, fields = self.names, event._asdict()
        named = {field: names.unit(fields[field]) for field in ("unit", "target") if fields.get(field)}
        named["who"] = named["unit"].they if event.unit == self._subject else named["unit"]
        named["officer"] = names.officer(names.musters[event.unit].side, self._step.position, event.unit)
        key = f"example.{key}"
        return self.phrases.variant(
            key, self._variant % max(1, len(self.phrases.variants(key))), fields | named | facts
        )

    def _felled(self, step: Step, event: ev.Felled) -> str:
        plan, found = plan_against(step, event.unit), shelter(self.names, step)
        facts = {
            "costs": worded(self.names, "cost", plan.costs),
            "base": worded(self.names, "base", plan.costs[:1], "example")[0],
            "extras": worded(self.names, "extra", plan.costs[1:], "example", **found._asdict()),
        }
        least, most = plan.costs[0].value, plan.hits_per_model
        return self._say("felled", event, **facts, cover=found.cover, least=least, hits_per_model=most)

    def _marked(self, step: Step, event: ev.Marked) -> str:
        key = {"disorder.permanent": "half", "rally.pass": "cleared"}.get(event.rule, "marked")
        left = next((each.left for each in step.events_of(ev.Removed, event.unit)), None)
        facts = {"status": self.names.status(event.unit, event.status), "fled": event.status is Status.ROUTED}
        return self._say(key, event, **facts, left=left, size=self.names.musters[event.unit].size)

    def _sentences(self, step: Step, event: ev.Event) -> Iterator[tuple[str, list[str]]]:
        names, rules = self.names, ev.rules_of(event)
        match event:
            case ev.Refused():
                action = self.phrases.word("action", step.order.action.name)
                yield self._say("refused", event, action=action, reason=reason(names, event)), rules
            case ev.Tested() if event.throw.score is not None:
                terms = term_list(names, step, event, "example")
                yield self._say("officer" if event.test is Roll.OFFICER else "test", event, terms=terms), rules
            case ev.Tested() if event.throw.source is Source.RECORDED and (event.test, event.outcome) != (
                Roll.ORDER,
                Outcome.PASS,
            ):
                yield self._say("told", event, told=event.throw.told), rules
            case ev.Crossed():
                yield self._say("crossed", event), rules
            case ev.Struck() if event.hits is None:
                pass
            case ev.Felled() if step.events_of(ev.Struck, plan_against(step, event.unit).unit)[0].hits is None:
                yield self._say("told-loss", event), rules
            case ev.Ranged():
                rules = [step.order.action.rule, *(rules[:1] if event.readings else ())]
                rules += [event.cause] if event.cause == "attack.follow-up" else []
                key = event.cause if event.cause == "attack.follow-up" else step.order.action.name
                yield self._say(key, event, away=self.phrases.say("example.away", **event._asdict())), rules
            case ev.Covered() if event is (covers := step.events_of(ev.Covered))[-1]:
                if event.cover is not Cover.NONE or any(each.models for each in covers):
                    telling = [each for each in covers if each.cover is not Cover.NONE] or covers
                    clauses = [cover_clause(names, step, each) for each in telling]
                    rules = list(dict.fromkeys(rule for each in covers for rule in ev.rules_of(each)))
                    yield (
                        self._say("cover", event, clauses=clauses, cover=self.phrases.word("cover", event.cover)),
                        rules,
                    )
            case ev.Struck():
                plan = step.events_of(ev.Prepared, event.unit)[0]
                faces = sorted(event.throw.faces or (), reverse=True)
                facts: dict[str, Any] = {
                    "terms": worded(names, "aim", plan.terms),
                    "faces": faces,
                    "hits": event.hits,
                    "named": step.order.action.two_sided,
                }
                yield self._say("struck", plan, **facts), list(dict.fromkeys(ev.rules_of(plan) + rules))
            case ev.Felled():
                yield self._felled(step, event), rules
            case ev.Marked():
                yield self._marked(step, event), rules[:1]
            case ev.Reformed():
                facts = {"formation": names.formation(event.formation), "into": names.into(event.formation)}
                yield self._say("reformed", event, **facts), rules
            case ev.Adjusted():
                facts = {"status": names.status(event.unit, event.status), "changes": changes(names, event)}
                yield self._say("adjusted", event, **facts), rules
            case ev.Moved(rule="attack.evade"):
                yield self._say("fell-short" if event.towards else "drew-off", event), rules
            case ev.Retreated() | ev.Moved() | ev.OfficerLost():
                yield self._say(type(event).__name__.lower(), event), rules
            case ev.Applied():
                if not is_summed(event):
                    yield self._say("applied", event, name=names.rule(event.rule), effect=applied(names, event)), rules
            case ev.Phase():
                after = "" if event.target else self.phrases.say(f"special.after.{event.kind}")
                yield (
                    self._say(
                        event.kind if event.target else "trigger", event, name=names.rule(event.rule), after=after
                    ),
                    rules,
                )
            case ev.Tabled():
                yield self._say("tabled", event, face=event.throw.score), rules
            case ev.Removed() if event.rule in names.rules.special:
                yield self._say("removed", event), rules
            case ev.Tested() | ev.Covered() | ev.Prepared() | ev.Removed() | ev.Assumed() | ev.Alarmed():
                pass
            case _:
                assert_never(event)
