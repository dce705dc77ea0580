"""The ruling sheet for a dispute."""

from typing import Any

from zalp.analysis.doubts import Doubt
from zalp.analysis.judge import Alternative, Ruling
from zalp.analysis.verdicts import Verdict
from zalp.play.steps import Difference, Step
from zalp.report import remarks
from zalp.report.battle import dice_line, footer, state_table
from zalp.report.blocks import Block, Page, heading, paragraph, section
from zalp.report.cast import Cast
from zalp.report.citing import Citer
from zalp.report.phrasebook import Phrasebook, capital
from zalp.report.working import Working, reason
from zalp.rules import events as ev
from zalp.rules.units import UnitState

_MOST_UNITS = 6
"""With more units than this, the sheet lists only those that play touched."""


def _condition(unit: UnitState) -> tuple[object, ...]:
    return unit.models, unit.markers, unit.officer, unit.formation


def _alarms_friends(step: Step) -> bool:
    states = zip(step.before, step.after, strict=True)
    shock = any(was.in_play > now.in_play or was.officer != now.officer for was, now in states)
    return shock and step.order.action != "adjust"


class _Sheet:
    def __init__(self, ruling: Ruling, book: Phrasebook) -> None:
        self.ruling, self.replay, self.book, self.say = ruling, ruling.replay, book, book.say
        self.cast = Cast(ruling.replay.scenario, book)
        self.citer = Citer(self.cast.rules, book)

    def page(self, pictures: bool, typed: bool) -> Page:
        ruling, replay, say = self.ruling, self.replay, self.say
        subtitle, mixed = dice_line(self.book, replay)
        blocks = [*self._answers(), *self._warnings()]
        blocks += section(say("sheet.claims"), [self._verdict(verdict) for verdict in ruling.verdicts])
        blocks += [heading(say("sheet.play")), paragraph(self._departure()), self._state()]
        due = " ".join(remarks.roll_due(self.cast, step, typed and bool(replay.waiting)) for step in ruling.due)
        due = due or say(self._nothing_due())
        shown = self._shown()
        if not replay.scenario.table and any(map(_alarms_friends, shown)):
            due += " " + say(
                "sheet.friends", n=self.cast.rules.data["numbers"], mark=self.citer.rule("morale.friends").mark
            )
        blocks.append(paragraph(due, "answer" if ruling.due else ""))
        blocks += self._working(shown, mixed)
        if pictures and replay.scenario.table and ruling.focus:
            from zalp.report.pictures import Pictures

            blocks.append(Pictures(self.cast, replay).action(ruling.focus[0]))
        firmness = [self._alternative(each) for each in ruling.turns_on]
        if ruling.untested:
            firmness.append(say("sheet.untested", count=ruling.untested))
        blocks += section(say("sheet.firmness"), firmness or [say("sheet.firm")])
        others = [each for each in replay.findings if each != ruling.departure and each.kind != "missing-roll"]
        blocks += section(say("report.findings"), remarks.findings(self.cast, others), "bad")
        if assumed := remarks.assumptions(self.cast, shown, settled=True):
            blocks.append(paragraph(say("sheet.assumed", lines=assumed), "aside"))
        title = say("sheet.title", title=self.book.text(replay.scenario.data.get("title", "")))
        return Page("sheet", title, subtitle, blocks + self.citer.legend(), footer(self.book, replay))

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
        names = {key: unit and self.cast.unit(unit) for key, unit in (("unit", doubt.unit), ("other", doubt.other))}
        return names | {"n": self.cast.rules.data["numbers"]}

    def _placed(self, text: str, doubt: Doubt) -> str:
        return f"{text} ({self._where(doubt.action.position)})" if doubt.action and len(self.replay.steps) > 1 else text

    def _check(self, doubt: Doubt) -> str:
        if doubt.kind == "facts":
            return self._placed(
                self.say("sheet.check.facts", party=doubt.party, facts=self._stated(doubt.value)), doubt
            )
        return self._placed(self.say(f"sheet.check.{doubt.id}", **self._about(doubt)), doubt)

    def _answer(self) -> str:
        ruling, departure = self.ruling, self.ruling.departure
        answers = [self._summary(step) for step in ruling.focus]
        unreached = not answers or any(verdict.step is None for verdict in ruling.verdicts)
        if unreached and departure and departure.step not in ruling.focus:
            answers.append(self._summary(departure.step) if departure.step else self._neglect(departure.refused))
        elif unreached and not answers and self.replay.steps:
            answers.append(self._summary(self.replay.steps[-1]))
        return " ".join(map(capital, answers)) or self.say("sheet.answer.nothing")

    def _neglect(self, refused: ev.Refused | None) -> str:
        assert refused
        return f"{reason(self.cast, refused)}."

    def _summary(self, step: Step) -> str:
        """What one action comes to, in a sentence."""
        return "; ".join(self._clauses(step)) + "."

    def _clauses(self, step: Step) -> list[str]:
        cast, say, outcome = self.cast, self.say, step.outcome
        facts = {"unit": cast.unit(step.order.unit), "action": self.book.word("action", step.order.action)}
        if step.refused:
            return [say("sheet.answer.illegal", **facts, reason=reason(cast, step.refused))]
        if outcome.get("order") == "fail":
            return [say("sheet.answer.order", **facts)]
        clauses = [] if "rally" in outcome or "hits" in outcome else [say("sheet.answer.allowed", **facts)]
        for event in step.events:
            who = cast.unit(event.unit)
            if isinstance(event, ev.Struck):
                lost = step.events_of(ev.Felled, event.target)[0].casualties
                if lost or event.unit == step.order.unit:
                    blows = {"target": cast.unit(event.target), "hits": event.hits, "lost": lost}
                    clauses.append(say("sheet.answer.hits", unit=who, **blows))
            elif isinstance(event, ev.Tested) and event.test != "order" and event.cause != "morale.friends":
                own = event.unit == step.target and not self._both_lost(step)
                clauses.append(say(f"sheet.answer.{event.test}.{event.outcome}", unit=None if own else who))
        for muster, was, now in zip(cast.musters.values(), step.before, step.after, strict=True):
            back = [event.distance for event in step.events_of(ev.Retreated, muster.id)]
            if back or was.markers != now.markers or was.in_play != now.in_play:
                status = self.book.word("status", cast.rules.status(now.models, now.markers))
                state = {"status": status, "markers": now.markers * bool(now.models), "back": sum(back)}
                clauses.append(say("sheet.answer.state", unit=cast.unit(muster.id), **state))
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
        for basis in ("house", "supplement"):
            named = [
                self.say("sheet.rule", rule=rule, title=self.say(f"rules.{rule}.title"))
                for rule in ruling.deciding
                if self.cast.rules.basis(rule) == basis
            ]
            lines += [self.say(f"sheet.{basis}", rules=named)] if named else []
        refused = ruling.departure.refused if ruling.departure else None
        if refused and refused.facts.get("inferred") and self.cast.rules.sources[refused.rule].get("inferred"):
            lines.append(self.say("sheet.inferred", clause=self.say(f"rules.{refused.rule}.inferred")))
        kinds = {doubt.kind for each in ruling.turns_on for doubt in each.doubts}
        kinds -= {doubt.kind for doubt in ruling.to_check}
        lines += [self.say(f"sheet.depends.{kind}") for kind in ("facts", "reading") if kind in kinds]
        return [paragraph(" ".join(lines), "warning")] if lines else []

    def _value(self, key: str, value: Any) -> str:
        if key in ("range", "retreated", "distance", "forward", "back", "left", "right"):
            return self.book.inches(value)
        if isinstance(value, list):
            return ", ".join(self._value(key, item) for item in value)
        if isinstance(value, dict):
            return self.book.text(value)
        if isinstance(value, bool):
            return self.book.word("value", remarks.as_written(value))
        if key == "formation":
            return self.cast.formation(value)
        if not isinstance(value, str) or key == "illegal":
            return self.book.number(value) if not isinstance(value, str) else value
        if key in ("target", "towards", "face", "near"):
            return self.cast.name(value) if value in self.cast.musters else value
        return self.book.word(key if key in ("cover", "status") else "value", value)

    def _stated(self, values: dict[str, Any]) -> list[str]:
        own = {key: value for key, value in values.items() if key not in ("units", "facts")}
        lines = [f"{self.book.word('key', key)}: {self._value(key, value)}" for key, value in own.items()]
        for unit, state in values.get("units", {}).items():
            lines += [f"{self.cast.name(unit)}, {line}" for line in self._stated(state)]
        return lines

    def _difference(self, each: Difference, step: Step) -> str:
        key = self.book.word("key", each.key)
        return self.say(
            "sheet.difference",
            key=f"{self.cast.name(each.unit)}, {key}" if each.unit else key,
            stated=self._value(each.key, each.stated),
            ruled=None if each.ruled is None else self._value(each.key, each.ruled),
            open=each.open and step.waiting is not None,
        )

    def _verdict(self, verdict: Verdict) -> str:
        say, claim = self.say, verdict.claim
        if verdict.step is None:
            details = [say("sheet.unreached")]
        elif verdict.differences:
            details = [self._difference(each, verdict.step) for each in verdict.differences]
        else:
            misnamed = claim.get("illegal", False) not in (False, verdict.step.outcome["illegal"])
            details = self._stated(claim | {"illegal": True} if misnamed else claim)
        several = len({each.action.position for each in self.ruling.verdicts}) > 1
        party = f"{verdict.party} ({self._where(verdict.action.position)})" if several else verdict.party
        line = say("sheet.verdict", party=party, verdict=self.book.word("verdict", verdict.verdict), details=details)
        refused = verdict.step and verdict.step.refused
        if refused and claim.get("illegal") not in (None, False, refused.rule):
            line += " " + say("sheet.right-rule", rule=refused.rule, source=self.citer.rule(refused.rule).source)
        if verdict.hangs and verdict.step and not verdict.differences and claim.keys() != {"facts"}:
            line += " " + say("sheet.hangs")
        if verdict.on_own_facts:
            own = self.book.word("verdict", verdict.on_own_facts)
            line += " " + say("sheet.own-facts", facts=self._stated(claim["facts"]), verdict=own)
        return line

    def _where(self, index: tuple[int, int]) -> str:
        turn = self.replay.scenario.turns[index[0]]
        return self.cast.place(turn, turn.actions[index[1]].order)

    def _departure(self) -> str:
        departure = self.ruling.departure
        if departure is None:
            return self.say("sheet.no-departure")
        text = remarks.finding_text(self.cast, departure)
        if departure.kind == "missing-roll" and departure.step and departure.step.waiting:
            ask = departure.step.waiting
            text = self.say("sheet.skipped", roll=ask.roll, unit=self.cast.unit(ask.unit))
        if departure.refused:
            cite = self.citer.rule(departure.refused.rule)
            text = self.say(
                "sheet.broke", reason=reason(self.cast, departure.refused), rule=cite.id, source=cite.source
            )
        return self.say("sheet.departure", place=remarks.finding_place(self.cast, departure), text=text)

    def _state(self) -> Block:
        replay, units = self.replay, None
        if len(replay.state) > _MOST_UNITS:
            states = zip(self.cast.musters, replay.start, replay.state, strict=True)
            units = {unit for unit, was, now in states if _condition(was) != _condition(now)}
            units |= {unit for step in self._shown() for unit in (step.order.unit, step.target) if unit}
        later = replay.waiting and replay.waiting.roll == "officer"
        caption = self.say("sheet.state.before-removal" if later else "sheet.state")
        return state_table(self.cast, caption, replay.start, replay.state, units)

    def _working(self, steps: list[Step], mixed: bool) -> list[Block]:
        working, blocks = Working(self.cast, self.citer, mark_seeded=mixed), []
        for step in steps:
            settled = working.settled_rows(step) if remarks.asks_what_was_settled(step) else []
            if rows := settled + working.rows(step):
                if step.action and len(self.replay.steps) > 1:
                    blocks.append(paragraph(capital(self._where(step.action.position)), "aside"))
                blocks.append(Block("working", "", rows, "cited"))
        return [heading(self.say("report.working")), *blocks] if blocks else []

    def _premise(self, doubt: Doubt) -> str:
        say = self.say
        if doubt.kind == "reading":
            meaning = say(f"rules.{doubt.id}.{doubt.value}", **self._about(doubt))
            return say("sheet.if.reading", switch=doubt.id, value=doubt.value, meaning=meaning)
        if doubt.kind == "facts":
            return self._placed(say("sheet.if.facts", party=doubt.party, facts=self._stated(doubt.value)), doubt)
        cover = self._value("cover", doubt.value) if doubt.id == "cover" else ""
        key = "hidden" if doubt.value == ["hidden"] else doubt.id
        return self._placed(say(f"sheet.if.{key}", **self._about(doubt), cover=cover), doubt)

    def _alternative(self, alternative: Alternative) -> str:
        other, cast, say = alternative.replay, self.cast, self.say
        first, *rest = map(self._premise, alternative.doubts)
        premise = self.book.listed([first, *(each[:1].lower() + each[1:] for each in rest)])
        sentences = [self._changes(alternative.step) if alternative.step else say("sheet.then.ends")]
        step = alternative.step
        if step and step.refused and step.refused.wrong_dice:
            sentences.append(say("sheet.then.other-dice"))
        elif step and step.waiting and step.waiting.find(step.order.dice):
            sentences = [say("sheet.then.faces", roll=step.waiting.roll)]
        elif (
            step
            and step.refused
            and any(each.id == "distance" for each in alternative.doubts if each.kind == "assumed")
        ):
            sentences = [say("sheet.then.illegal")]
        elif other.waiting and (step is other.steps[-1] or other.waiting != self.replay.waiting):
            sentences.append(say("sheet.then.unrolled", due=remarks.roll_due(cast, other.steps[-1], False)))
        if alternative.verdicts:
            verdicts = [f"{each.party}: {self.book.word('verdict', each.verdict)}" for each in alternative.verdicts]
            sentences.append(say("sheet.then.claims", verdicts=verdicts))
        return f"{premise}: {' '.join(sentences)}"


def sheet_page(ruling: Ruling, book: Phrasebook, pictures: bool = False, typed: bool = True) -> Page:
    """`typed` is for a reader who wrote the scenario, and so can add a roll to it."""
    return _Sheet(ruling, book).page(pictures, typed)
