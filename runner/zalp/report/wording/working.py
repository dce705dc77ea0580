"""A step's events as lines of arithmetic."""

from typing import TYPE_CHECKING, Any, assert_never

from zalp.play.steps import Step
from zalp.report.blocks import Row
from zalp.report.wording.citing import Citer, merged
from zalp.report.wording.names import Names
from zalp.report.wording.rule_texts import having
from zalp.report.wording.shelter import whereabouts
from zalp.rules import events as ev
from zalp.rules.dice import PASS, SIDES, Ask, Throw, outcome_ways, ways
from zalp.rules.measures import plain
from zalp.rules.special import SPECIAL
from zalp.rules.vocabulary import Cover, Figure, Roll, Source

if TYPE_CHECKING:
    from fractions import Fraction

_SUMMED = (
    Figure.DISCIPLINE,
    Figure.HIT,
    Figure.FIGHT_HIT,
    Figure.COVER,
    Figure.HITS_PER_MODEL,
    Figure.ORDER,
    Figure.MORALE,
    Figure.RALLY,
)


def _share(part: int, whole: int) -> "Fraction":
    from fractions import Fraction  # Few reports give odds.

    return Fraction(part, whole)


def chance(ask: Ask, least_outcome: int) -> "Fraction":
    """The chance of this outcome or a higher one."""
    counts = outcome_ways(ask.dice, ask.need, ask.outcomes)
    return _share(sum(count for outcome, count in counts.items() if outcome >= least_outcome), SIDES**ask.dice)


def reason(names: Names, refused: ev.Refused) -> str:
    """Why an action is not allowed, as a clause."""
    facts: dict[str, Any] = dict(refused.facts)
    for key in ("target", "rival", "other"):
        if facts.get(key):
            facts[key] = names.unit(facts[key])
    named: dict[str, Any] = {"type": names.type, "formation": names.formation, "terrain": names.terrain}
    facts |= {key: name(facts[key]) for key, name in named.items() if key in facts}
    why = str(facts.get("absent", refused.why))
    if "absent" in facts:
        facts["absentee"] = facts.get("target") or names.unit(refused.unit)
    facts["blockers"] = [names.unit(unit) for unit in facts.get("blockers", ())]
    if refused.why == "formation":
        facts["volleying"] = having(names.phrases, names.rules, "volleying")
    if "special" in facts or "action" in facts:
        facts |= {"special": names.rule(refused.rule), "action": names.phrases.say(f"special.verb.{facts['action']}")}
    return names.phrases.say(f"working.refused.{why}", unit=names.unit(refused.unit), **facts)


def worded(names: Names, kind: str, terms: tuple[ev.Term, ...], chapter: str = "working", **facts: Any) -> list[str]:
    return [
        names.phrases.say(f"{chapter}.{kind}.{why}", value=value, name=rule and names.rule(rule), **facts)
        for why, value, rule in terms
    ]


def term_list(names: Names, step: Step, event: ev.Tested, chapter: str = "working") -> list[str]:
    """A test's modifiers in words."""
    formation = names.formation(step.state_of(event.unit, step.before).formation.id)
    return worded(names, "term", event.terms, chapter, formation=formation)


def is_summed(event: ev.Applied) -> bool:
    """Whether the sum or the cover that it changed names it already."""
    return event.figure in _SUMMED


def applied(names: Names, event: ev.Applied) -> str:
    from zalp.report.wording.special_rules import applied_text

    return applied_text(names.phrases, names.rules, event, names.unit(event.unit))


def plan_against(step: Step, target: str) -> ev.Prepared:
    return next(plan for plan in step.events_of(ev.Prepared) if plan.target == target)


def changes(names: Names, event: ev.Adjusted) -> list[str]:
    """What the umpire set, and nothing else."""
    return [
        names.phrases.say(f"working.set.{key}", value=_set_value(names, key, getattr(event.changes, key)))
        for key in event.changes.keys
    ]


def _set_value(names: Names, key: str, value: Any) -> Any:
    if key in ("ground", "spent"):
        return [names.rule(each) if key == "spent" else names.terrain_type(each) for each in value]
    if key == "officer_from":
        return names.unit(value)
    if key == "near":
        return [names.unit(unit) for unit in value]
    if key in ("at", "facing"):
        return [plain(each) for each in value] if key == "at" else plain(value)
    return names.formation(value) if key == "formation" else value


def cover_clause(names: Names, step: Step, event: ev.Covered) -> str:
    stance, where = whereabouts(names, step, event)
    facts = event._asdict() | {"terrain": names.terrain(event.terrain), "count": len(event.models)}
    facts |= {"stance": stance, "where": where}
    facts |= {"name": names.rule(event.rule)} if event.why == SPECIAL else {}
    clause = names.phrases.say(f"working.cover.{event.why}", **facts)
    if event.measured:
        return names.phrases.say(
            "working.cover.overruled", clause=clause, measured=names.phrases.word("cover", event.measured)
        )
    return clause


class Working:
    def __init__(self, names: Names, citer: Citer, odds: bool = False, mark_seeded: bool = True) -> None:
        self.names, self.citer, self.say = names, citer, names.phrases.say
        self.odds, self.mark_seeded = odds, mark_seeded
        self._last_row_of: dict[str, int] = {}

    def rows(self, step: Step, name_actor: bool = False) -> list[Row]:
        """`name_actor` is for working that is shown together with other units'."""
        self._rows: list[Row] = []
        self._casualty_row: dict[str, int] = {}
        self._last_row_of = {}
        for index, phase in enumerate(step.phases):
            self._step, self._name_actor = phase, name_actor or index > 0
            for event in phase.events:
                self._show(event)
            for plan in phase.events_of(ev.Prepared) if phase.waiting else ():
                if not phase.events_of(ev.Struck, plan.unit):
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
                self._add(
                    event.unit,
                    "range",
                    self._range(event),
                    "" if event.range is None else self.names.phrases.inches(event.range),
                    event,
                )
                self._rows.insert(0, self._rows.pop())
            elif isinstance(event, ev.Prepared) and event.unit == step.order.unit:
                self._add(event.unit, "hit", self._aim(event), self.names.phrases.count(event.dice, "die"), event)
        return self._rows

    def _add(self, unit: str, label: str, working: str, result: str, *events: ev.Event, **more: Any) -> None:
        step = self._step
        usual = step.target if label in ("morale", "officer", "casualties", "half", "cover") else step.order.unit
        fighting = step.order.action.two_sided and label not in ("order", "range", "cover", "illegal")
        if unit != usual or fighting or self._name_actor:
            working = f"{self.names.label(unit)}: {working}"
        self._last_row_of[unit] = len(self._rows)
        self._rows.append(Row(self.say(f"working.label.{label}"), working, result, self.citer.events(*events), **more))

    def _extend(self, event: ev.Event, result: str) -> None:
        """Add a consequence to the unit's last line."""
        index = self._last_row_of[event.unit]
        row = self._rows[index]
        cites = merged((*row.cites, *self.citer.events(event)))
        self._rows[index] = row._replace(result=f"{row.result}; {result}", cites=cites)

    def _aside(self, throw: Throw, odds: str) -> str:
        seeded = [self.say("working.seeded")] if throw.source is Source.SEEDED and self.mark_seeded else []
        return "; ".join(seeded + ([odds] if odds else []))

    def _show(self, event: ev.Event) -> None:
        match event:
            case ev.Refused():
                self._add(event.unit, "illegal", reason(self.names, event), self.say("working.not-allowed"), event)
            case ev.Tested():
                self._tested(event)
            case ev.Ranged():
                result = self.say("working.in-reach" if event.rule == "attack.reach" else "working.in-range")
                beyond = any(slip.rule == event.rule for slip in self._step.slips)
                if event.range is not None or event.band:
                    self._add(
                        event.unit, "range", self._range(event), self.say("played.beyond") if beyond else result, event
                    )
            case ev.Covered():
                self._covered(event)
            case ev.Struck():
                self._struck(event)
            case ev.Felled():
                self._felled(event)
            case ev.Removed():
                self._last_row_of[event.unit] = self._casualty_row.pop(event.unit, self._last_row_of[event.unit])
                self._extend(event, self.say("working.left", **event._asdict()))
            case ev.Marked():
                self._marked(event)
            case ev.OfficerLost():
                self._extend(event, self.say("working.officer-lost"))
            case ev.Retreated():
                self._retreated(event)
            case ev.Moved(rule="attack.evade", towards=None):
                self._add(
                    event.unit,
                    "reaction",
                    self.names.rule(event.rule),
                    self.say("working.moved", **event._asdict()),
                    event,
                )
            case ev.Moved():
                self._extend(event, self.say("working.moved", **event._asdict()))
            case ev.Crossed():
                self._extend(event, self.say("played.crossed", **event._asdict()))
            case ev.Reformed():
                self._extend(event, self.names.formation(event.formation))
            case ev.Adjusted():
                self._adjusted(event)
            case ev.Applied():
                if not is_summed(event):
                    self._add(event.unit, "special", self.names.rule(event.rule), applied(self.names, event), event)
            case ev.Phase():
                result = self.say(f"working.phase.{event.kind}" if event.target else f"special.after.{event.kind}")
                self._add(event.unit, "special", self.names.rule(event.rule), result, event)
            case ev.Tabled():
                result = self.say("working.tabled", face=event.throw.score, idle=event.idle)
                self._add(
                    event.unit,
                    "special",
                    self.names.rule(event.rule),
                    result,
                    event,
                    aside=self._aside(event.throw, ""),
                )
            case ev.Prepared() | ev.Assumed() | ev.Alarmed():
                pass  # Shown with the dice, among the assumptions, and by the friends' own tests.
            case _:
                assert_never(event)

    def _tested(self, event: ev.Tested) -> None:
        ask, throw = event.ask, event.throw
        outcome = self.say(f"working.outcome.{'collapse' if throw.told == 'collapse' else event.outcome}")
        if throw.score is None:
            working, result = self.say(f"working.order.{throw.source}"), outcome
        else:
            rolled = " + ".join(map(str, throw.faces)) if throw.faces else self.say("working.sum", score=throw.score)
            working = ", ".join([rolled, *term_list(self.names, self._step, event)])
            key = "working.officer" if event.test is Roll.OFFICER else "working.total"
            result = self.say(key, total=event.total, needs=event.needs, outcome=outcome)
        odds = ""
        if self.odds and throw.source is not Source.ASSUMED:
            odds = self.say("working.odds.test", share=chance(ask, PASS), officer=event.test is Roll.OFFICER)
        aside = self._aside(throw, odds)
        working = (
            f"{self.names.rule(event.cause)}: {working}" if event.test is Roll.REACTION and event.cause else working
        )
        self._add(event.unit, event.test, working, result, event, pair=throw.faces or (), aside=aside)

    def _range(self, event: ev.Ranged) -> str:
        if event.range is None:
            return self.say("played.band", band=event.band, measured=event.measured)
        return self.say(
            "working.range", **event._asdict(), of=self._step.state_of(event.target, self._step.before).models
        )

    def _covered(self, event: ev.Covered) -> None:
        steps = self._step.events_of(ev.Covered)
        bare = len(steps) == 1 and event.cover is Cover.NONE and not (event.models or event.measured)
        if event is steps[-1] and not bare:
            self._cover(steps)

    def _cover(self, steps: list[ev.Covered]) -> None:
        working = "; ".join(cover_clause(self.names, self._step, each) for each in steps)
        self._add(steps[-1].unit, "cover", working, self.names.phrases.word("cover", steps[-1].cover), *steps)

    def _aim(self, plan: ev.Prepared) -> str:
        return self.say("working.aim", **plan._asdict() | {"terms": worded(self.names, "aim", plan.terms)})

    def _struck(self, event: ev.Struck) -> None:
        if event.hits is None:
            return
        ask, plan = event.ask, self._step.events_of(ev.Prepared, event.unit)[0]
        faces = sorted(event.throw.faces or (), reverse=True)
        odds = ""
        if self.odds:
            counts = ways(ask.dice, ask.need)
            share = _share(sum(counts[event.hits :]) if event.hits else counts[0], sum(counts))
            odds = self.say("working.odds.hits", hits=event.hits, share=share)
        dice = {"hits": tuple(faces[: event.hits]), "misses": tuple(faces[event.hits :])}
        result = self.names.phrases.count(event.hits, "hit")
        self._add(event.unit, "hit", self._aim(plan), result, plan, event, **dice, aside=self._aside(event.throw, odds))

    def _felled(self, event: ev.Felled) -> None:
        plan = plan_against(self._step, event.unit)
        struck = self._step.events_of(ev.Struck, plan.unit)[0]
        costs = worded(self.names, "cost", plan.costs)
        working = self.say("working.costs", costs=costs, hits_per_model=plan.hits_per_model)
        working = self.say(f"working.order.{struck.throw.source}") if struck.hits is None else working
        capped = (struck.hits or 0) // plan.hits_per_model > event.casualties
        self._add(
            event.unit, "casualties", working, self.say("working.lost", lost=event.casualties, capped=capped), event
        )
        self._casualty_row[event.unit] = len(self._rows) - 1

    def _marked(self, event: ev.Marked) -> None:
        result = self.say("working.markers", markers=event.markers, status=self.names.status(event.unit, event.status))
        if event.rule != "disorder.permanent":
            self._extend(event, result)
            return
        models = self._step.state_of(event.unit, self._step.after).models
        working = self.say("working.half", models=models, size=self.names.musters[event.unit].size)
        self._add(event.unit, "half", working, result, event)

    def _retreated(self, event: ev.Retreated) -> None:
        result = self.say("working.retreat", distance=event.distance, full=event.full)
        if event.cause != "attack.result":
            self._extend(event, result)
            return
        lost = sorted((each.casualties for each in self._step.events_of(ev.Felled)), reverse=True)
        self._add(event.unit, "fight", self.say("working.beaten", lost=lost[0], dealt=lost[1]), result, event)

    def _adjusted(self, event: ev.Adjusted) -> None:
        result = self.say("working.state", **event._asdict() | {"status": self.names.status(event.unit, event.status)})
        self._add(event.unit, "umpire", ", ".join(changes(self.names, event)), result, event)
