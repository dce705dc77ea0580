"""The ruling sheet for a dispute."""

from typing import Any

from zalp.analysis.doubts import Doubt, Ground
from zalp.analysis.judge import Alternative, Ruling
from zalp.analysis.verdicts import Weighed
from zalp.play.replay import Fault
from zalp.play.steps import Difference, Step
from zalp.report.blocks import Block, Page, heading, paragraph, section
from zalp.report.pages.battle import dice_line, footer
from zalp.report.pages.forces import state_table
from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.report.wording.assumptions import asks_what_was_settled, assumption_lines
from zalp.report.wording.citing import Citer
from zalp.report.wording.findings import as_written, finding_lines, finding_place, finding_text
from zalp.report.wording.names import Names
from zalp.report.wording.next_roll import roll_due
from zalp.report.wording.working import Working, reason
from zalp.rules import events as ev
from zalp.rules.units import UnitState
from zalp.rules.vocabulary import Assumption, Basis, Key, Outcome, Roll
from zalp.scenario.model import Position, Statement, stated

_MOST_UNITS = 6
"""With more units than this, the sheet lists only those that play touched."""


def _condition(unit: UnitState) -> tuple[object, ...]:
    return unit.models, unit.markers, unit.officer, unit.formation


def _alarms_friends(step: Step) -> bool:
    states = zip(step.before, step.after, strict=True)
    shock = any(was.in_play > now.in_play or was.officer != now.officer for was, now in states)
    return shock and step.order.action.activates


class _Sheet:
    def __init__(self, ruling: Ruling, phrases: Phrasebook) -> None:
        self.ruling, self.replay, self.phrases, self.say = ruling, ruling.replay, phrases, phrases.say
        self.names = Names(ruling.replay.scenario, phrases)
        self.citer = Citer(self.names.rules, phrases)

    def page(self, pictures: bool, typed: bool) -> Page:
        ruling, replay, say = self.ruling, self.replay, self.say
        subtitle, mixed = dice_line(self.phrases, replay)
        blocks = [*self._answers(), *self._warnings()]
        for by, text in filter(None, (action.decision for action in replay.scenario.actions())):
            blocks.append(
                paragraph(say("sheet.decision", by=self.phrases.text(by), text=self.phrases.text(text)), "note")
            )
        blocks += section(say("sheet.claims"), [self._verdict(verdict) for verdict in ruling.claims])
        blocks += [heading(say("sheet.play")), paragraph(self._departure()), self._state()]
        due = " ".join(roll_due(self.names, step, typed and bool(replay.waiting)) for step in ruling.due)
        due = due or say(self._nothing_due())
        shown = self._shown()
        if not replay.scenario.table and any(map(_alarms_friends, shown)):
            due += " " + say(
                "sheet.friends", n=self.names.rules.data["numbers"], mark=self.citer.rule("morale.friends").mark
            )
        blocks.append(paragraph(due, "answer" if ruling.due else ""))
        blocks += self._working(shown, mixed)
        if pictures and replay.scenario.table and ruling.focus:
            from zalp.report.drawing.pictures import Pictures

            blocks.append(Pictures(self.names, replay).action(ruling.focus[0]))
        firmness = [self._alternative(each) for each in ruling.turns_on]
        if ruling.untested:
            firmness.append(say("sheet.untested", count=ruling.untested))
        blocks += section(say("sheet.firmness"), firmness or [say("sheet.firm")])
        others = [each for each in replay.findings if each != ruling.departure and each.kind is not Fault.MISSING_ROLL]
        blocks += section(say("report.findings"), finding_lines(self.names, others), "bad")
        if assumed := assumption_lines(self.names, shown, settled=True):
            blocks.append(paragraph(say("sheet.assumed", lines=assumed), "aside"))
        title = say("sheet.title", title=self.phrases.text(replay.scenario.labels.title))
        return Page("sheet", title, subtitle, blocks + self.citer.legend(), footer(self.phrases, replay))

    def _nothing_due(self) -> str:
        refused = self.replay.steps[-1].refused if self.replay.steps else None
        return "sheet.roll-again" if refused and refused.wrong_dice else "sheet.nothing-due"

    def _shown(self) -> list[Step]:
        departure = self.ruling.departure
        steps = {*self.ruling.focus, *([departure.step] if departure and departure.step else [])}
        return sorted(steps, key=lambda step: step.number)

    def _answers(self) -> list[Block]:
        checks = list(dict.fromkeys(self._check(doubt) for doubt in self.ruling.to_check))
        if not checks:
            return [paragraph(self._answer(), "answer")]
        first = paragraph(self.say("sheet.check", checks=checks), "answer")
        return [first, paragraph(self.say("sheet.as-written", answer=self._answer()))]

    def _about(self, doubt: Doubt) -> dict[str, Any]:
        other, name = doubt.other, self.names.terrain_type if doubt.id == Assumption.IN else self.names.unit
        other = other and (other.replace("-", " ") if doubt.id == Assumption.GIVEN else name(other))
        return {
            "unit": doubt.unit and self.names.unit(doubt.unit),
            "other": other,
            "n": self.names.rules.data["numbers"],
        }

    def _placed(self, text: str, doubt: Doubt) -> str:
        return f"{text} ({self._where(doubt.position)})" if doubt.position and len(self.replay.steps) > 1 else text

    def _check(self, doubt: Doubt) -> str:
        if doubt.kind is Ground.FACTS:
            return self._placed(self.say("sheet.check.facts", party=doubt.party, facts=self._facts(doubt.value)), doubt)
        return self._placed(self.say(f"sheet.check.{doubt.id}", **self._about(doubt)), doubt)

    def _answer(self) -> str:
        ruling, departure = self.ruling, self.ruling.departure
        answers = [self._summary(step) for step in ruling.focus]
        unreached = not answers or any(verdict.step is None for verdict in ruling.claims)
        if unreached and departure and departure.step not in ruling.focus:
            answers.append(self._summary(departure.step) if departure.step else self._neglect(departure.refused))
        elif unreached and not answers and self.replay.steps:
            answers.append(self._summary(self.replay.steps[-1]))
        return " ".join(map(capital, answers)) or self.say("sheet.answer.nothing")

    def _neglect(self, refused: ev.Refused | None) -> str:
        assert refused
        return f"{reason(self.names, refused)}."

    def _summary(self, step: Step) -> str:
        """What one action comes to, in a sentence."""
        return "; ".join(self._clauses(step)) + "."

    def _clauses(self, step: Step) -> list[str]:
        names, say, outcome = self.names, self.say, step.outcome
        facts = {"unit": names.unit(step.order.unit), "action": self.phrases.word("action", step.order.action.name)}
        if step.refused:
            return [say("sheet.answer.illegal", **facts, reason=reason(names, step.refused))]
        if outcome.order is Outcome.FAIL:
            return [say("sheet.answer.order", **facts)]
        clauses = [] if outcome.rally or outcome.hits is not None else [say("sheet.answer.allowed", **facts)]
        for index, event in enumerate(step.events):
            who = names.unit(event.unit)
            if isinstance(event, ev.Struck):
                lost = next(each.casualties for each in step.events[index:] if isinstance(each, ev.Felled))
                if lost or event.unit == step.order.unit:
                    blows = {"target": names.unit(event.target), "hits": event.hits, "lost": lost}
                    clauses.append(say("sheet.answer.hits", unit=who, **blows))
            elif isinstance(event, ev.Phase) and event.target is None:
                clauses.append(say("sheet.answer.trigger", unit=who, name=names.rule(event.rule)))
            elif isinstance(event, ev.Tested) and event.test is not Roll.ORDER and event.cause != "morale.friends":
                own = event.unit == step.target and not self._both_lost(step)
                clauses.append(say(f"sheet.answer.{event.test}.{event.outcome}", unit=None if own else who))
        for muster, was, now in zip(names.musters.values(), step.before, step.after, strict=True):
            back = [event.distance for event in step.events_of(ev.Retreated, muster.id)]
            if back or was.markers != now.markers or was.in_play != now.in_play:
                status = self.phrases.word("status", names.rules.status(now))
                state = {"status": status, "markers": now.markers * bool(now.models), "back": sum(back)}
                clauses.append(say("sheet.answer.state", unit=names.unit(muster.id), **state))
        if step.waiting:
            clauses.append(say("sheet.answer.due", roll=step.waiting.roll))
        return clauses

    @staticmethod
    def _both_lost(step: Step) -> bool:
        return len(step.events_of(ev.Removed)) > 1

    def _changes(self, step: Step) -> str:
        """What is different about a step in a what-if."""
        clauses = self._clauses(step)
        before = [clause for old in self.replay.steps[step.number - 1 : step.number] for clause in self._clauses(old)]
        changed = [clause for clause in clauses if clause not in before]
        return "; ".join(changed if changed and len(clauses) >= len(before) else clauses) + "."

    def _warnings(self) -> list[Block]:
        ruling, lines = self.ruling, []
        for basis in (Basis.HOUSE, Basis.SUPPLEMENT):
            named = [
                self.say("sheet.rule", rule=rule, title=self.names.rule(rule))
                for rule in ruling.decisive
                if self.names.rules.basis(rule) is basis
            ]
            lines += [self.say(f"sheet.{basis}", rules=named)] if named else []
        refused = ruling.departure.refused if ruling.departure else None
        if refused and refused.facts.get("inferred") and self.names.rules.sources[refused.rule].get("inferred"):
            lines.append(self.say("sheet.inferred", clause=self.say(f"rules.{refused.rule}.inferred")))
        kinds = {doubt.kind for each in ruling.turns_on for doubt in each.doubts}
        kinds -= {doubt.kind for doubt in ruling.to_check}
        lines += [self.say(f"sheet.depends.{kind}") for kind in (Ground.FACTS, Ground.READING) if kind in kinds]
        return [paragraph(" ".join(lines), "warning")] if lines else []

    def _value(self, key: str, value: Any) -> str:
        if key in ("range", "retreated", "distance", "forward", "back", "left", "right"):
            return self.phrases.inches(value)
        if isinstance(value, list):
            return ", ".join(self._value(key, item) for item in value)
        if key == "given" and isinstance(value, dict):
            return ", ".join(f"{word}: {self._value(key, so)}" for word, so in value.items())
        if isinstance(value, dict):
            return self.phrases.text(value)
        if isinstance(value, bool):
            return self.phrases.word("value", as_written(value))
        if key in ("in", "spent"):
            return self.names.rule(value) if key == "spent" else self.names.terrain_type(value)
        if key == "formation":
            return self.names.formation(value)
        if not isinstance(value, str) or key == "illegal":
            return self.phrases.number(value) if not isinstance(value, str) else value
        if key in ("target", "towards", "face", "near"):
            return self.names.name(value) if value in self.names.musters else value
        return self.phrases.word(key if key in ("cover", "status") else "value", value)

    def _label(self, key: str, unit: str | None) -> str:
        word = self.phrases.word("key", key)
        return f"{self.names.name(unit)}, {word}" if unit else word

    def _stated(self, key: str, unit: str | None, value: Any) -> str:
        return f"{self._label(key, unit)}: {self._value(key, value)}"

    def _facts(self, facts: dict[str, Any]) -> list[str]:
        lines = [self._stated(key, None, value) for key, value in facts.items() if key != "units"]
        return lines + [
            self._stated(key, unit, value) for unit, own in facts.get("units", {}).items() for key, value in own.items()
        ]

    def _difference(self, each: Difference, step: Step) -> str:
        key, unit, value = each.statement
        return self.say(
            "sheet.difference",
            key=self._label(key, unit),
            stated=self._value(key, value),
            ruled=None if each.ruled is None else self._value(key, each.ruled),
            open=each.open and step.waiting is not None,
        )

    def _verdict(self, weighed: Weighed) -> str:
        say, step, (party, statements, facts) = self.say, weighed.step, weighed.claim
        refused = step.refused if step else None
        misnamed = refused and stated(statements, Key.ILLEGAL) not in (None, False, refused.rule)
        if step is None:
            details = [say("sheet.unreached")]
        elif weighed.differences:
            details = [self._difference(each, step) for each in weighed.differences]
        else:
            shown = (
                Statement(each.key, None, True) if misnamed and each.key is Key.ILLEGAL else each for each in statements
            )
            details = [self._stated(*each) for each in shown]
        if len({each.scripted.position for each in self.ruling.claims}) > 1:
            party = f"{party} ({self._where(weighed.scripted.position)})"
        lines = [
            say("sheet.verdict", party=party, verdict=self.phrases.word("verdict", weighed.verdict), details=details)
        ]
        if refused and misnamed:
            lines.append(say("sheet.right-rule", rule=refused.rule, source=self.citer.rule(refused.rule).source))
        if weighed.hangs and step and statements and not weighed.differences:
            lines.append(say("sheet.hangs"))
        if weighed.on_own_facts:
            own = self.phrases.word("verdict", weighed.on_own_facts)
            lines.append(say("sheet.own-facts", facts=self._facts(facts), verdict=own))
        return " ".join(lines)

    def _where(self, position: Position) -> str:
        turn = self.replay.scenario.turns[position[0]]
        return self.names.place(turn, turn.actions[position[1]].order)

    def _departure(self) -> str:
        departure = self.ruling.departure
        if departure is None:
            return self.say("sheet.no-departure")
        text = finding_text(self.names, departure)
        if departure.kind is Fault.MISSING_ROLL and departure.step and departure.step.waiting:
            ask = departure.step.waiting
            text = self.say("sheet.skipped", roll=ask.roll, unit=self.names.unit(ask.unit))
        if departure.refused:
            cite = self.citer.rule(departure.refused.rule)
            text = self.say(
                "sheet.broke", reason=reason(self.names, departure.refused), rule=cite.id, source=cite.source
            )
        return self.say("sheet.departure", place=finding_place(self.names, departure), text=text)

    def _state(self) -> Block:
        replay, units = self.replay, None
        if len(replay.state) > _MOST_UNITS:
            states = zip(self.names.musters, replay.start, replay.state, strict=True)
            units = {unit for unit, was, now in states if _condition(was) != _condition(now)}
            units |= {unit for step in self._shown() for unit in (step.order.unit, step.target) if unit}
        later = replay.waiting and replay.waiting.roll is Roll.OFFICER
        caption = self.say("sheet.state.before-removal" if later else "sheet.state")
        return state_table(self.names, caption, replay.start, replay.state, units)

    def _working(self, steps: list[Step], mixed: bool) -> list[Block]:
        working, blocks = Working(self.names, self.citer, mark_seeded=mixed), []
        for step in steps:
            settled = working.settled_rows(step) if asks_what_was_settled(step) else []
            if rows := settled + working.rows(step):
                if step.scripted and len(self.replay.steps) > 1:
                    blocks.append(paragraph(capital(self._where(step.position)), "aside"))
                blocks.append(Block("working", "", rows, "cited"))
        return [heading(self.say("report.working")), *blocks] if blocks else []

    def _premise(self, doubt: Doubt) -> str:
        say = self.say
        if doubt.kind is Ground.READING:
            meaning = say(f"rules.{doubt.id}.{doubt.value}", **self._about(doubt))
            return say("sheet.if.reading", switch=doubt.id, value=doubt.value, meaning=meaning)
        if doubt.kind is Ground.FACTS:
            return self._placed(say("sheet.if.facts", party=doubt.party, facts=self._facts(doubt.value)), doubt)
        cover = self._value("cover", doubt.value) if doubt.id == Assumption.COVER else ""
        key = "hidden" if doubt.value == ["hidden"] else doubt.id
        return self._placed(say(f"sheet.if.{key}", **self._about(doubt), cover=cover, value=doubt.value), doubt)

    def _alternative(self, alternative: Alternative) -> str:
        other, names, say = alternative.replay, self.names, self.say
        first, *rest = map(self._premise, alternative.doubts)
        premise = self.phrases.listed([first, *(each[:1].lower() + each[1:] for each in rest)])
        sentences = [self._changes(alternative.step) if alternative.step else say("sheet.then.ends")]
        step = alternative.step
        if step and step.refused and step.refused.wrong_dice:
            sentences.append(say("sheet.then.other-dice"))
        elif step and step.waiting and step.waiting.find(step.order.dice):
            sentences = [say("sheet.then.faces", roll=step.waiting.roll)]
        elif (
            step
            and step.refused
            and any(each.id == Assumption.DISTANCE for each in alternative.doubts if each.kind is Ground.ASSUMED)
        ):
            sentences = [say("sheet.then.illegal")]
        elif other.waiting and (step is other.steps[-1] or other.waiting != self.replay.waiting):
            sentences.append(say("sheet.then.unrolled", due=roll_due(names, other.steps[-1], False)))
        if alternative.claims:
            verdicts = [f"{each.party}: {self.phrases.word('verdict', each.verdict)}" for each in alternative.claims]
            sentences.append(say("sheet.then.claims", verdicts=verdicts))
        return f"{premise}: {' '.join(sentences)}"


def sheet_page(ruling: Ruling, phrases: Phrasebook, pictures: bool = False, typed: bool = True) -> Page:
    """`typed` is for a reader who wrote the scenario, and so can add a roll to it."""
    return _Sheet(ruling, phrases.under(ruling.replay.scenario.rules)).page(pictures, typed)
