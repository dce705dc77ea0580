"""Which rule a worked example is there to show: the least usual one that it meets."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from zalp.report.wording.names import Names
from zalp.report.wording.rule_texts import rule_phrase
from zalp.rules import events as ev
from zalp.rules.vocabulary import Cover, Outcome, Roll

RANKING = (
    *("refused", "special", "attack.evade", "attack.counter-charge", "attack.follow-up"),
    *("cover.cavalry", "cover.artillery", "cover.hidden", "cover.single", "cover.distant", "cover.disputed"),
    *("cover.contact", "cover.open", "officer", "square", "mounted", "defended", "attack.fight", "volley.accuracy"),
    *("skirmish.fire", "rally.panic", "rally.fail", "rally.permanent", "rally.pass", "disorder.permanent"),
    *("cover.majority", "light", "hard", "disordered", "order", "reform", "removal", "long", "short"),
    *("morale", "move", "adjust"),
)


class Lesson(NamedTuple):
    key: str
    rule: str

    @property
    def rank(self) -> int:
        return RANKING.index(self.key)

    def text(self, names: Names) -> str:
        """Without its full stop. A refusal is explained by the first sentence of the rule that was broken."""
        if self.key == "refused" and self.rule not in names.rules.special:
            return rule_phrase(names.phrases, names.rules, self.rule).partition(". ")[0].removesuffix(".")
        key = "special" if self.key == "refused" else self.key
        return names.phrases.say(f"example.lesson.{key}", name=names.rule(self.rule))


def _shown(event: ev.Event) -> Iterator[tuple[str, str]]:
    """Some of these keys are no lessons."""
    match event:
        case ev.Refused():
            yield "refused", event.rule
        case ev.Applied(idle=None | False) | ev.Phase(target=None):
            yield "special", event.rule
        case ev.Tested(test=Roll.REACTION) | ev.Ranged(cause="attack.follow-up") if event.cause:
            yield event.cause, event.cause
        case ev.Covered() if event.cover is not Cover.NONE and (event.terrain or event.rule != "cover.majority"):
            yield event.rule, event.rule
        case ev.Prepared():
            yield event.rule, event.rule
            yield from (
                (term.why, "fire.casualties" if event.rule != "attack.fight" else event.rule) for term in event.costs
            )
            yield from ((term.rule, term.rule) for term in event.terms if term.rule)
            yield from [("disordered", event.rule)] * event.disordered
        case ev.Tested(test=Roll.RALLY):
            yield (f"rally.{event.outcome}",) * 2
        case ev.Tested(test=Roll.OFFICER | Roll.MORALE) | ev.Tested(test=Roll.ORDER, outcome=Outcome.FAIL):
            yield event.test, event.rule
        case ev.Marked(rule="rally.pass") if event.markers:
            yield "rally.permanent", "disorder.permanent"
        case ev.Marked():
            yield event.rule, event.rule
        case ev.Removed() if event.chosen:
            yield "removal", event.rule
        case ev.Reformed() | ev.Moved() | ev.Adjusted():
            yield {ev.Reformed: "reform", ev.Moved: "move", ev.Adjusted: "adjust"}[type(event)], event.rule


def lessons(events: Iterable[ev.Event]) -> list[Lesson]:
    """The most telling first."""
    found = [Lesson(key, rule) for event in events for key, rule in _shown(event) if key in RANKING]
    return sorted(found, key=lambda lesson: lesson.rank)
