"""A step's events as lines of arithmetic."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from zalp.play.steps import Step
from zalp.report.blocks import Row
from zalp.report.cast import Cast
from zalp.report.citing import Citer, merged
from zalp.rules import events as ev
from zalp.rules.dice import PASS, SIDES, Ask, Throw, outcome_ways, ways


def chance(ask: Ask, least_outcome: int) -> Fraction:
    """The chance of this outcome or a higher one."""
    counts = outcome_ways(ask.dice, ask.need, ask.outcomes)
    return Fraction(sum(count for outcome, count in counts.items() if outcome >= least_outcome), SIDES**ask.dice)


def reason(cast: Cast, refused: ev.Refused) -> str:
    """Why an action is not allowed, as a clause."""
    facts: dict[str, Any] = dict(refused.facts)
    for key in ("target", "rival", "other"):
        if facts.get(key):
            facts[key] = cast.unit(facts[key])
    named: dict[str, Any] = {"type": cast.type, "formation": cast.formation, "terrain": cast.terrain}
    facts |= {key: name(facts[key]) for key, name in named.items() if key in facts}
    facts["blockers"] = [cast.unit(unit) for unit in facts.get("blockers", ())]
    return cast.book.say(f"working.refused.{refused.why}", unit=cast.unit(refused.unit), **facts)


def worded(cast: Cast, kind: str, terms: tuple[ev.Term, ...], **facts: Any) -> list[str]:
    return [cast.book.say(f"working.{kind}.{why}", value=value, **facts) for why, value, _ in terms]


def term_list(cast: Cast, step: Step, event: ev.Tested) -> list[str]:
    """A test's modifiers in words."""
    formation = cast.formation(step.state_of(event.unit, step.before).formation.id)
    return worded(cast, "term", event.terms, formation=formation)


def plan_against(step: Step, target: str) -> ev.Prepared:
    return next(plan for plan in step.events_of(ev.Prepared) if plan.target == target)


def cover_clause(cast: Cast, event: ev.Covered) -> str:
    facts = event._asdict() | {"terrain": cast.terrain(event.terrain), "count": len(event.models)}
    clause = cast.book.say(f"working.cover.{event.why}", **facts)
    if event.measured:
        return cast.book.say("working.cover.overruled", clause=clause, measured=cast.book.word("cover", event.measured))
    return clause


class Working:
    def __init__(self, cast: Cast, citer: Citer, odds: bool = False, mark_seeded: bool = True) -> None:
        self.cast, self.citer, self.say = cast, citer, cast.book.say
        self.odds, self.mark_seeded = odds, mark_seeded
        self._last_row_of: dict[str, int] = {}

    def rows(self, step: Step, name_actor: bool = False) -> list[Row]:
        """`name_actor` is for working that is shown together with other units'."""
        self._step, self._name_actor = step, name_actor
        self._asks: Iterator[Ask] = (roll.ask for roll in step.dice.rolls)
        self._rows: list[Row] = []
        self._casualty_row: dict[str, int] = {}
        for event in step.events:
            if show := getattr(self, f"_{type(event).__name__.lower()}", None):
                show(event)
        for plan in step.events_of(ev.Prepared) if step.waiting else ():
            if not step.events_of(ev.Struck, plan.unit):
                self._add(plan.unit, "hit", self._aim(plan), self.say("working.to-roll"), plan)
        return self._rows

    def settled_rows(self, step: Step) -> list[Row]:
        """What was worked out for an action that didn't happen, as far as it can be claimed."""
        self._step, self._name_actor, self._rows = step, False, []
        covers = [event for event in step.settled if isinstance(event, ev.Covered)]
        if covers:
            self._cover(covers)
        for event in step.settled:
            if isinstance(event, ev.Ranged):
                self._add(event.unit, "range", self._range(event), self.cast.book.inches(event.range), event)
                self._rows.insert(0, self._rows.pop())
            elif isinstance(event, ev.Prepared) and event.unit == step.order.unit:
                self._add(event.unit, "hit", self._aim(event), self.cast.book.count(event.dice, "die"), event)
        return self._rows

    def _add(self, unit: str, label: str, working: str, result: str, *events: ev.Event, **more: Any) -> None:
        step = self._step
        usual = step.target if label in ("morale", "officer", "casualties", "half", "cover") else step.order.unit
        fighting = step.order.action == "attack" and label not in ("order", "range", "cover", "illegal")
        if unit != usual or fighting or self._name_actor:
            working = f"{self.cast.name(unit)}: {working}"
        self._last_row_of[unit] = len(self._rows)
        self._rows.append(Row(self.say(f"working.label.{label}"), working, result, self.citer.events(*events), **more))

    def _extend(self, event: ev.Event, result: str) -> None:
        """Add a consequence to the unit's last line."""
        index = self._last_row_of[event.unit]
        row = self._rows[index]
        cites = merged((*row.cites, *self.citer.events(event)))
        self._rows[index] = row._replace(result=f"{row.result}; {result}", cites=cites)

    def _aside(self, throw: Throw, odds: str) -> str:
        seeded = [self.say("working.seeded")] if throw.source == "seeded" and self.mark_seeded else []
        return "; ".join(seeded + ([odds] if odds else []))

    def _refused(self, event: ev.Refused) -> None:
        self._add(event.unit, "illegal", reason(self.cast, event), self.say("working.not-allowed"), event)

    def _tested(self, event: ev.Tested) -> None:
        ask, throw = next(self._asks), event.throw
        outcome = self.say(f"working.outcome.{event.outcome}")
        if throw.score is None:
            working, result = self.say(f"working.order.{throw.source}"), outcome
        else:
            rolled = " + ".join(map(str, throw.faces)) if throw.faces else self.say("working.sum", score=throw.score)
            working = ", ".join([rolled, *term_list(self.cast, self._step, event)])
            key = "working.officer" if event.test == "officer" else "working.total"
            result = self.say(key, total=event.total, needs=event.needs, outcome=outcome)
        odds = ""
        if self.odds and throw.source != "assumed":
            odds = self.say("working.odds.test", share=chance(ask, PASS), officer=event.test == "officer")
        aside = self._aside(throw, odds)
        self._add(event.unit, event.test, working, result, event, pair=throw.faces or (), aside=aside)

    def _range(self, event: ev.Ranged) -> str:
        return self.say(
            "working.range", **event._asdict(), of=self._step.state_of(event.target, self._step.before).models
        )

    def _ranged(self, event: ev.Ranged) -> None:
        result = self.say("working.in-reach" if event.rule == "attack.reach" else "working.in-range")
        self._add(event.unit, "range", self._range(event), result, event)

    def _covered(self, event: ev.Covered) -> None:
        steps = self._step.events_of(ev.Covered)
        bare = len(steps) == 1 and event.cover == "none" and not (event.models or event.measured)
        if event is steps[-1] and not bare:
            self._cover(steps)

    def _cover(self, steps: list[ev.Covered]) -> None:
        working = "; ".join(cover_clause(self.cast, each) for each in steps)
        self._add(steps[-1].unit, "cover", working, self.cast.book.word("cover", steps[-1].cover), *steps)

    def _aim(self, plan: ev.Prepared) -> str:
        return self.say("working.aim", **plan._asdict() | {"terms": worded(self.cast, "aim", plan.terms)})

    def _struck(self, event: ev.Struck) -> None:
        ask, plan = next(self._asks), self._step.events_of(ev.Prepared, event.unit)[0]
        faces = sorted(event.throw.faces or (), reverse=True)
        odds = ""
        if self.odds:
            counts = ways(ask.dice, ask.need)
            share = Fraction(sum(counts[event.hits :]) if event.hits else counts[0], sum(counts))
            odds = self.say("working.odds.hits", hits=event.hits, share=share)
        dice = {"hits": tuple(faces[: event.hits]), "misses": tuple(faces[event.hits :])}
        result = self.cast.book.count(event.hits, "hit")
        self._add(event.unit, "hit", self._aim(plan), result, plan, event, **dice, aside=self._aside(event.throw, odds))

    def _felled(self, event: ev.Felled) -> None:
        plan = plan_against(self._step, event.unit)
        hits = self._step.events_of(ev.Struck, plan.unit)[0].hits
        costs = worded(self.cast, "cost", plan.costs)
        working = self.say("working.costs", costs=costs, hits_per_model=plan.hits_per_model)
        capped = hits // plan.hits_per_model > event.casualties
        self._add(
            event.unit, "casualties", working, self.say("working.lost", lost=event.casualties, capped=capped), event
        )
        self._casualty_row[event.unit] = len(self._rows) - 1

    def _removed(self, event: ev.Removed) -> None:
        self._last_row_of[event.unit] = self._casualty_row[event.unit]
        self._extend(event, self.say("working.left", **event._asdict()))

    def _marked(self, event: ev.Marked) -> None:
        result = self.say("working.markers", markers=event.markers, status=self.cast.book.word("status", event.status))
        if event.rule != "disorder.permanent":
            self._extend(event, result)
            return
        models = self._step.state_of(event.unit, self._step.after).models
        working = self.say("working.half", models=models, size=self.cast.musters[event.unit].size)
        self._add(event.unit, "half", working, result, event)

    def _officerlost(self, event: ev.OfficerLost) -> None:
        self._extend(event, self.say("working.officer-lost"))

    def _retreated(self, event: ev.Retreated) -> None:
        result = self.say("working.retreat", distance=event.distance, full=event.full)
        if event.cause != "attack.result":
            self._extend(event, result)
            return
        lost = sorted((each.casualties for each in self._step.events_of(ev.Felled)), reverse=True)
        self._add(event.unit, "fight", self.say("working.beaten", lost=lost[0], dealt=lost[1]), result, event)

    def _moved(self, event: ev.Moved) -> None:
        self._extend(event, self.say("working.moved", **event._asdict()))

    def _reformed(self, event: ev.Reformed) -> None:
        self._extend(event, self.cast.formation(event.formation))

    def _adjusted(self, event: ev.Adjusted) -> None:
        changes = [
            self.say(f"working.set.{key}", value=self._set_value(key, value))
            for key, value in self._step.written["set"].items()
        ]
        result = self.say("working.state", **event._asdict() | {"status": self.cast.book.word("status", event.status)})
        self._add(event.unit, "umpire", ", ".join(changes), result, event)

    def _set_value(self, key: str, value: Any) -> Any:
        if key == "near":
            return [self.cast.unit(unit) for unit in value]
        return self.cast.formation(value) if key == "formation" else value
