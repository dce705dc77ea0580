"""A worked example as a rulebook prints it: one paragraph, in the present tense, with the dice."""

from collections.abc import Iterator
from typing import Any, assert_never

from zalp.play.steps import Step
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording.citing import MARKS
from zalp.report.wording.names import Names
from zalp.report.wording.next_roll import roll_due
from zalp.report.wording.working import applied, cover_clause, is_summed, plan_against, reason, term_list, worded
from zalp.rules import events as ev
from zalp.rules.vocabulary import Basis, Cover, Outcome, Roll, Source


class Example:
    """With `book_only` it leaves out what isn't the book's, and ends where that would first decide something."""

    def __init__(self, names: Names, show_ids: bool, book_only: bool) -> None:
        self.names, self.phrases, self.show_ids, self.book_only = names, names.phrases, show_ids, book_only
        self.told: dict[Step, list[str]] = {}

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
        for step in steps:
            for phase, event in ((part, each) for part in step.phases for each in part.events):
                if self.book_only and self._ends_here(event):
                    return
                for sentence, rules in self._sentences(phase, event):
                    if not (self.book_only and all(map(self._ours, rules))):
                        self.told.setdefault(step, []).append(
                            self._cited(sentence, rules, self._readings(phase, event))
                        )
            if step.waiting and not self.book_only:
                self.told.setdefault(step, []).append(roll_due(self.names, step, with_key=False))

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
        house = any(self.names.rules.basis(rule) is Basis.HOUSE for rule in rules)
        return f"{capital(sentence)} ({self.phrases.word('basis', 'house')})." if house else f"{capital(sentence)}."

    def _say(self, key: str, event: ev.Event, **facts: Any) -> str:
        named = {
            key: self.names.unit(value) for key, value in event._asdict().items() if key in ("unit", "target") and value
        }
        return self.phrases.say(f"example.{key}", **event._asdict() | named | facts)

    def _sentences(self, step: Step, event: ev.Event) -> Iterator[tuple[str, list[str]]]:
        names, rules = self.names, ev.rules_of(event)
        match event:
            case ev.Refused():
                action = self.phrases.word("action", step.order.action.name)
                yield self._say("refused", event, action=action, reason=reason(names, event)), rules
            case ev.Tested() if event.throw.score is not None:
                terms = term_list(names, step, event)
                yield self._say("officer" if event.test is Roll.OFFICER else "test", event, terms=terms), rules
            case ev.Tested() if event.throw.source is Source.RECORDED and (event.test, event.outcome) != (
                Roll.ORDER,
                Outcome.PASS,
            ):
                yield self._say("told", event, told=event.throw.told), rules
            case ev.Ranged() if event.range is None:
                yield self._say("unmeasured", event, action=step.order.action.name), [step.order.action.rule]
            case ev.Crossed():
                yield self._say("crossed", event), rules
            case ev.Struck() if event.hits is None:
                pass
            case ev.Felled() if step.events_of(ev.Struck, plan_against(step, event.unit).unit)[0].hits is None:
                yield self._say("told-loss", event), rules
            case ev.Ranged():
                rules = [step.order.action.rule, *(rules[:1] if event.readings else ())]
                rules += [event.cause] if event.cause == "attack.follow-up" else []
                yield (
                    self._say(event.cause if event.cause == "attack.follow-up" else step.order.action.name, event),
                    rules,
                )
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
                facts = {
                    "terms": worded(names, "aim", plan.terms),
                    "faces": faces,
                    "hits": event.hits,
                    "named": step.order.action.two_sided,
                }
                yield self._say("struck", plan, **facts), list(dict.fromkeys(ev.rules_of(plan) + rules))
            case ev.Felled():
                plan = plan_against(step, event.unit)
                costs = worded(names, "cost", plan.costs)
                yield self._say("felled", event, costs=costs, hits_per_model=plan.hits_per_model), rules
            case ev.Marked():
                key = (
                    "half"
                    if event.rule == "disorder.permanent"
                    else "cleared"
                    if event.rule == "rally.pass"
                    else "marked"
                )
                yield self._say(key, event, status=self.phrases.word("status", event.status)), rules[:1]
            case ev.Reformed():
                yield self._say("reformed", event, formation=names.formation(event.formation)), rules
            case ev.Adjusted():
                yield self._say("adjusted", event, status=self.phrases.word("status", event.status)), rules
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
