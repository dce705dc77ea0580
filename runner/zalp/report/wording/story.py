"""A step's events as prose. This picks the phrase that fits what happened; the words are in story.yaml."""

from typing import Any, NamedTuple, assert_never

from zalp.play.steps import Step
from zalp.report.grammar.name import Name
from zalp.report.rendering.phrasebook import Teller, capital
from zalp.report.wording.names import Names
from zalp.report.wording.shelter import shelter
from zalp.report.wording.working import changes, plan_against, reason
from zalp.rules import events as ev
from zalp.rules.measures import hundredths
from zalp.rules.vocabulary import Arm, Cover, Officer, Outcome, Roll, Source, Status

HEAVY_LOSS = 4
"""A loss of one model in this many, or worse, is told as a heavy one."""
POINT_BLANK = 4


class Sentence(NamedTuple):
    """With the phrase and the facts that it was made from, so that it can be checked against the record."""

    key: str
    unit: str
    facts: dict[str, Any]
    text: str
    phase: Step


class Story:
    def __init__(self, names: Names) -> None:
        self.names, self.phrases, self._teller = names, names.phrases, Teller(names.phrases)

    def tell(self, step: Step) -> str:
        return " ".join(sentence.text for sentence in self.sentences(step))

    def sentences(self, step: Step) -> list[Sentence]:
        self._sentences: list[Sentence] = []
        self._named: set[tuple[str, str]] = set()
        self._so_far: list[ev.Event] = []
        for phase in step.phases:
            self._step = phase
            self._so_far += phase.events
            self._tell(phase, whole=phase is step)
        return self._sentences

    def _left(self, unit: str) -> int:
        """Its models as this part of the action ends, which a later part may change."""
        removed = [each.left for each in self._so_far if isinstance(each, ev.Removed) and each.unit == unit]
        return removed[-1] if removed else self._step.state_of(unit, self._step.before).models

    def _status(self, unit: str) -> Status:
        """Likewise."""
        marks = [each.status for each in self._so_far if isinstance(each, ev.Marked) and each.unit == unit]
        return Status.DESTROYED if not self._left(unit) else marks[-1] if marks else self._status_before(unit)

    def _status_before(self, unit: str) -> Status:
        return self.names.rules.status(self._step.state_of(unit, self._step.before))

    def _tell(self, step: Step, whole: bool) -> None:
        actor, action = step.order.unit, step.order.action
        if step.refused and step.refused in step.events:
            self._say("refused", actor, reason=reason(self.names, step.refused), action=self._action())
        elif step.outcome.order is Outcome.FAIL:
            kind = "move" if step.target is None else "fire" if action.roll is Roll.FIRE else "attack"
            self._say(f"unmoved.{kind}", actor)
        elif action.roll is Roll.RALLY:
            self._rally(actor)
        elif action.roll is Roll.MORALE:
            self._say(action.name, actor)
            self._aftermath(actor)
        else:
            for event in step.events:
                self._event(event)
            if whole and not self._sentences and not action.roll and not step.waiting and action.tests_order:
                # An action whose events have no sentence of their own is told by the phrase of its name.
                self._say(action.name, actor)
        self._friends()
        self._special_rules()

    def _special_rules(self) -> None:
        step = self._step
        events = [
            each for each in step.events_of(ev.Applied) if not each.idle and (each.unit, each.rule) not in self._named
        ]
        for unit in () if step.refused else dict.fromkeys(each.unit for each in events):
            rules = list(dict.fromkeys(each.rule for each in events if each.unit == unit))
            self._named |= {(unit, rule) for rule in rules}
            self._say("special", unit, rules=[self.names.rule(rule) for rule in rules])

    def _triggered(self, phase: ev.Phase) -> None:
        step, unit = self._step, phase.unit
        idle = any(each.idle for each in step.events_of(ev.Tabled)[:1]) and len(step.events) == 2
        self._say("trigger.idle" if idle else "trigger", unit, rule=self.names.rule(phase.rule))
        for removed in step.events_of(ev.Removed, unit):
            self._say("trigger.loss", unit, lost=self._men(unit, removed.casualties))
        if any(each.test is Roll.RALLY for each in step.events_of(ev.Tested, unit)):
            self._rally(unit)
        elif step.events_of(ev.Tested, unit):
            self._aftermath(unit, named=True)
        else:
            for mark in step.events_of(ev.Marked, unit)[-1:]:
                fled = mark.status is Status.ROUTED
                self._say("trigger.state", unit, status=self.names.status(unit, mark.status), fled=fled)
            self._officer_lost(unit)
        if any(each.cause == phase.rule for each in step.events_of(ev.Retreated, unit)):
            self._say("trigger.retreat", unit, back=self._back(unit))

    def _action(self) -> str:
        return self.phrases.word("action", self._step.order.action.name)

    def _say(self, key: str, unit: str, /, **facts: Any) -> None:
        step, arm = self._step, self.names.arm(unit)
        facts |= {"unit": self.names.unit(unit), "arm": arm, "men": self.phrases.word("men", arm)}
        facts["who"] = self._who(facts["unit"])
        if step.target:
            facts["target"] = self.names.unit(step.target)
        by_arm = f"story.{key}.{arm}"
        text = self._teller(by_arm if self.phrases.variants(by_arm) else f"story.{key}", **facts)
        self._sentences.append(Sentence(key, unit, facts, text, step))

    def _who(self, name: Name) -> Name:
        """A pronoun will do after a sentence that opens with the name, or that is about nobody else."""
        last = self._sentences[-1] if self._sentences else None
        follows = last and (last.key == "rally.instead" or last.text.startswith(capital(name.nom) + " "))
        return name.they if follows else name

    def _officer(self, unit: str) -> Name:
        return self.names.officer(self.names.musters[unit].side, self._step.position, unit)

    def _men(self, unit: str, count: int) -> str:
        return self.phrases.say("words.men", n=count, arm=self.names.arm(unit))

    def _event(self, event: ev.Event) -> None:
        match event:
            case ev.Moved():
                self._move(event)
            case ev.Reformed():
                self._say("reform", event.unit, into=self.names.into(event.formation))
            case ev.Crossed():
                self._say("enter" if event.entering else "leave", event.unit, edge=event.edge)
                was, now = (self._step.state_of(event.unit, each) for each in (self._step.before, self._step.after))
                if now.formation != was.formation and not self._step.events_of(ev.Reformed, event.unit):
                    self._say("reform", event.unit, into=self.names.into(now.formation.id))
            case ev.Adjusted():
                self._say("adjust", event.unit, changes=changes(self.names, event))
            case ev.Ranged(rule="attack.reach"):
                self._fight(event)
            case ev.Ranged():
                self._shot(event)
            case ev.Phase():
                if event.target is None:
                    self._triggered(event)
            case ev.Tested(test=Roll.REACTION):
                self._say(f"{event.cause}.{event.outcome}", event.unit, attacker=self.names.unit(self._step.order.unit))
            case ev.Applied() | ev.Tabled():
                pass
            case ev.Covered() | ev.Prepared() | ev.Struck() | ev.Felled() | ev.Removed() | ev.Tested():
                pass  # Told with the shot or the fight that they are part of.
            case ev.Marked() | ev.OfficerLost() | ev.Alarmed() | ev.Retreated() | ev.Refused() | ev.Assumed():
                pass
            case _:
                assert_never(event)

    def _move(self, event: ev.Moved) -> None:
        goal = self.names.goal(event.towards)
        if event.rule == "attack.evade":
            key = "attack.short" if event.towards else "attack.away"
        elif event.distance is None:
            key = "move.some"
        elif not event.distance:
            key = "move.none" if event.towards else "move.turn" if self._turned(event.unit) else "move.stay"
        elif event.rule == "skirmish.move":
            key = "move.after" if self._sentences else "move.skirmish"
        else:
            key = "move.rough" if event.cost != event.distance else "move.towards" if goal else "move"
        self._say(key, event.unit, distance=event.distance, goal=goal)

    def _turned(self, unit: str) -> bool:
        before, after = (self._step.state_of(unit, state).place for state in (self._step.before, self._step.after))
        return before.facing != after.facing

    def _shot(self, ranged: ev.Ranged) -> None:
        step, target = self._step, ranged.target
        plan, gun = step.events_of(ev.Prepared)[0], self.names.arm(ranged.unit) is Arm.ARTILLERY
        key, volley = step.order.action.name, any(term.rule == "volley.accuracy" for term in plan.terms)
        if plan.rule == "skirmish.fire":
            key += ".after" if self._sentences and not step.events_of(ev.Phase) else ""
        elif plan.disordered:
            key = "ragged"
        elif ranged.range is not None and hundredths(ranged.range) <= POINT_BLANK * self.names.rules.inch:
            key = "point-blank"
        elif ranged.range and not volley and plan.costs[0].why == "long" and not gun:
            key = "fire.long"
        if step.waiting and step.waiting.roll is Roll.FIRE:
            key = "about-to-fire"
        at = self.phrases.say("story.at", range=ranged.range, band=ranged.band)
        self._say(key, ranged.unit, range=ranged.range, at=at, volley=volley)
        if step.outcome.casualties is not None:
            self._effect(step.outcome.hits, step.events_of(ev.Felled)[0])
            self._aftermath(target)

    def _effect(self, hits: int | None, felled: ev.Felled) -> None:
        lost, plan = felled.casualties, plan_against(self._step, felled.unit)
        by_cover = sum(term.value for term in plan.costs if term.why in (Cover.LIGHT, Cover.HARD))
        saved = by_cover and (hits or 0) // max(1, plan.hits_per_model - by_cover) > lost
        covers = [each for each in self._step.events_of(ev.Covered) if each.cover is not Cover.NONE]
        kind = "open" if covers and covers[-1].why == "open" else "cover"
        if lost == felled.of:
            key = "all"
        elif saved:
            key = f"{kind}.some" if lost else f"{kind}.none"
        elif self._unrecorded():
            key = "unrecorded"
        elif not lost:
            key = "unhurt" if hits is None else "none" if hits else "miss"
        else:
            key = "heavy" if lost * HEAVY_LOSS >= felled.of and lost > 1 else "light"
        cover, where = shelter(self.names, self._step)
        self._say(f"effect.{key}", felled.unit, lost=self._men(felled.unit, lost), cover=cover, where=where)

    def _unrecorded(self) -> bool:
        """Whether the players' notes say nothing of what the shot or the fight did."""
        return all(each.throw.source is Source.ASSUMED for each in self._step.events_of(ev.Struck))

    def _fight(self, ranged: ev.Ranged) -> None:
        step, attacker, defender = self._step, ranged.unit, ranged.target
        key = ranged.cause or (
            "attack.caught" if step.events_of(ev.Phase) else "attack.contact" if ranged.range == 0 else "attack"
        )
        self._say(key, attacker, range=ranged.range, across=self.phrases.say("story.across", range=ranged.range))
        costs = {term.why for plan in step.events_of(ev.Prepared) for term in plan.costs}
        for why in sorted(costs & {"defended", "square"}):
            self._say(f"fight.{why}", defender, where=shelter(self.names, step).where)
        lost = {event.unit: event.casualties for event in step.events_of(ev.Felled)}
        if len(lost) < 2:
            return
        dealt, taken = lost[defender], lost[attacker]
        key = "both" if dealt and taken else "dealt" if dealt else "taken" if taken else "bloodless"
        key = "even" if dealt and self._men(defender, dealt) == self._men(attacker, taken) else key
        key = "effect.unrecorded" if self._unrecorded() else f"fight.{key}"
        self._say(key, attacker, dealt=self._men(defender, dealt), taken=self._men(attacker, taken))
        for unit in (defender, attacker):
            if any(not event.left for event in step.events_of(ev.Removed, unit)):
                self._say("fight.destroyed", unit)
            self._aftermath(unit, named=True)
        for event in step.events_of(ev.Retreated):
            if event.cause == "attack.result":
                self._say("fight.tie" if dealt == taken else "fight.beaten", event.unit, back=self._back(event.unit))

    def _back(self, unit: str, subject: Name | None = None) -> str:
        event = self._step.events_of(ev.Retreated, unit)[0]
        return self.phrases.say(
            "story.back", unit=subject or self.names.unit(unit), distance=event.distance, full=event.full
        )

    def _aftermath(self, unit: str, named: bool = False) -> None:
        """The officer's fate and the unit's morale."""
        step = self._step
        tests = {event.test: event for event in step.events_of(ev.Tested, unit)}
        marks = step.events_of(ev.Marked, unit)
        if Roll.OFFICER in tests and not step.events_of(ev.OfficerLost, unit):
            self._say(f"officer.{tests[Roll.OFFICER].outcome}", unit, officer=self._officer(unit))
        halved = any(mark.rule == "disorder.permanent" for mark in marks)
        morale = tests.get(Roll.MORALE)
        if marks or (morale and morale.cause != "morale.friends"):
            self._morale("named" if named else "nerve", unit, morale, halved)
        self._officer_lost(unit)

    def _morale(self, key: str, unit: str, test: ev.Tested | None, halved: bool = False) -> None:
        status, left = self._status(unit), self._left(unit)
        strength = {"left": left, "size": self.names.musters[unit].size, "survivors": self._men(unit, left)}
        retreats = [event for event in self._step.events_of(ev.Retreated, unit) if event.cause == "morale.test"]
        if status is Status.ROUTED:
            fate = "routed"
        elif test is None:
            self._say("half", unit, **strength, status=self.names.status(unit, status))
            return
        elif test.outcome is Outcome.PASS:
            fate = "held" if status is Status.STEADY else f"held-{status}"
        else:
            fate = "broken" if retreats else "shaken"
        lead = self.phrases.say("story.halved", **strength) if halved else ""
        rest = self._rest(unit, many=left > 1 and not halved) if key == "nerve" else self.names.unit(unit)
        newly = status is not self._status_before(unit)
        back = self._back(unit, rest) if retreats else ""
        self._say(f"{key}.{fate}", unit, lead=lead, back=back, rest=rest, newly=newly)

    def _rest(self, unit: str, many: bool) -> Name:
        """The subject of the sentence after a shot's losses: "the rest", "they", or else the unit's name."""
        name, last = self.names.unit(unit), self._sentences[-1]
        if not last.key.startswith("effect."):
            return name
        if many:
            return self.names.plural(self._teller.piece("story.rest"))
        return name.they if name.nom.lower() in last.text.lower() else name

    def _officer_lost(self, unit: str) -> None:
        if self._step.events_of(ev.OfficerLost, unit):
            self._say("officer.fled" if self._left(unit) else "officer.lost", unit, officer=self._officer(unit))

    def _friends(self) -> None:
        tests = [event for event in self._step.events_of(ev.Tested) if event.cause == "morale.friends"]
        for alarm in self._step.events_of(ev.Alarmed):
            own, status = [test for test in tests if test.unit in alarm.friends], self._status(alarm.unit)
            if own and status in (Status.ROUTED, Status.DESTROYED):
                self._say("alarm", alarm.unit, fled=status is Status.ROUTED)
            elif own:
                self._say("alarm.officer", alarm.unit, officer=self._officer(alarm.unit))
            if held := [self.names.unit(test.unit) for test in own if test.outcome is Outcome.PASS]:
                self._say("friends.held", alarm.unit, friends=held, neighbours=self.names.together(held))
            for test in own:
                if test.outcome is not Outcome.PASS:
                    self._morale("named", test.unit, test)
                    self._officer_lost(test.unit)

    def _rally(self, unit: str) -> None:
        step, outcome = self._step, self._step.outcome.rally
        if step.planned:
            self._say("rally.instead", unit)
        if outcome is None:
            key = "due"
        elif outcome is Outcome.PASS:
            states = (step.before, step.after)
            key = "pass.led" if all(step.state_of(unit, each).officer is Officer.PRESENT for each in states) else "pass"
        else:
            key = "rout" if self._status(unit) is Status.ROUTED else outcome
        back = self._back(unit) if step.events_of(ev.Retreated, unit) else ""
        officer = self._officer(unit) if key == "pass.led" else ""
        self._say(f"rally.{key}", unit, back=back, officer=officer)
        if outcome is Outcome.PASS and self._status(unit) is not Status.STEADY:
            self._say("rally.permanent", unit)
        self._officer_lost(unit)
