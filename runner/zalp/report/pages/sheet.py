"""The ruling sheet for a dispute."""

from enum import Enum, auto

from zalp.analysis.judge import Ruling
from zalp.play.replay import Fault
from zalp.play.steps import Step
from zalp.report.blocks import Block, Page, heading, paragraph, section
from zalp.report.pages.battle import dice_line, footer
from zalp.report.pages.forces import state_table
from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.report.wording.assumptions import asks_what_was_settled
from zalp.report.wording.citing import Citer, subtitle
from zalp.report.wording.names import Names
from zalp.report.wording.ruling import cautions, facts, rolls
from zalp.report.wording.ruling.answer import Answer
from zalp.report.wording.working import Working
from zalp.rules.units import UnitState


class Detail(Enum):
    """How much of the full working a sheet has."""

    NONE = auto()
    FOLDED = auto()
    FULL = auto()


def _condition(unit: UnitState) -> tuple[object, ...]:
    return unit.models, unit.markers, unit.officer, unit.formation, unit.in_play


def _joined(sentences: list[str], tone: str = "") -> list[Block]:
    return [paragraph(" ".join(sentences), tone)] if sentences else []


def _listed(items: list[str], tone: str = "") -> list[Block]:
    return [Block("list", items=items, tone=tone)] if items else []


class _Sheet:
    def __init__(self, ruling: Ruling, phrases: Phrasebook) -> None:
        self.ruling, self.replay, self.phrases, self.say = ruling, ruling.replay, phrases, phrases.say
        self.names = Names(ruling.replay.scenario, phrases)
        self.answer = Answer(ruling, self.names)
        departed = ruling.departure.step if ruling.departure else None
        self.shown: list[Step] = sorted({*ruling.focus, *filter(None, [departed])}, key=lambda step: step.number)

    def page(self, pictures: bool, typed: bool, detail: Detail) -> Page:
        ruling, replay, say = self.ruling, self.replay, self.say
        first, *ways = self.answer.spoken()
        blocks = [paragraph(first, "answer"), *_listed(ways), *_joined(self.answer.other_claims())]
        blocks += [paragraph(text, "note") for text in self.answer.decisions().values()]
        blocks += [*self._next(typed), *self._warnings(), *_listed(self._slips(), "bad"), *self._firmness()]
        blocks += [*section(say("sheet.facts"), self._facts()), *self._state()]
        if pictures and replay.scenario.table and ruling.focus:
            from zalp.report.drawing.pictures import Pictures

            blocks.append(Pictures(self.names, replay).action(ruling.focus[0]))
        blocks += self._working(detail)
        if seeded := rolls.seeded(self.names, self.shown):
            blocks += [paragraph(say("sheet.seeded")), *_listed(seeded)]
        blocks += _joined(list(cautions.sources(self.names, ruling, self.shown)), "aside")
        title = say("sheet.title", title=self.phrases.text(replay.scenario.labels.title))
        return Page("sheet", title, self._subtitle(), blocks, footer(self.phrases, replay))

    def _subtitle(self) -> str:
        seeded = rolls.seeded(self.names, self.replay.steps)
        text = self.say("sheet.seed", seed=self.replay.scenario.seed) if seeded else ""
        return subtitle(self.names.rules, self.phrases, text)

    def _next(self, typed: bool) -> list[Block]:
        """What the players do now."""
        refused, ask = self.replay.steps[-1].refused if self.replay.steps else None, self.replay.waiting
        found = [] if self.answer.starts_with_roll or not self.ruling.due else [self.answer.rolls()]
        found += [self.say("sheet.roll-again")] if refused and refused.wrong_dice and refused.why != "outcome" else []
        blocks = _joined([*found, *cautions.friends(self.names, self.shown)], "answer" if found else "")
        return blocks + _joined([self.say("sheet.record", key=ask.key)] if typed and ask else [], "aside")

    def _warnings(self) -> list[Block]:
        names, found = self.names, []
        if self.answer.boundary is None:
            found += [line for step in self.ruling.focus for line in cautions.boundary(names, step)]
        if reported := rolls.reported(names, self.shown):
            found.append(self.say("sheet.reported", rolls=reported))
        if rolls.unnoted(self.shown):
            found.append(self.say("sheet.unnoted"))
        return _joined([*found, *cautions.authority(names, self.ruling)], "warning")

    def _slips(self) -> list[str]:
        """Where play left the rules, unless the answer is about just that."""
        departure = self.ruling.departure
        found = [each for each in self.replay.findings if each != departure and each.kind is not Fault.MISSING_ROLL]
        if departure and not (departure.refused and self.answer.tells_departure):
            found.insert(0, departure)
        return list(dict.fromkeys(cautions.slip(self.names, each) for each in found))

    def _firmness(self) -> list[Block]:
        ruling = self.ruling
        found = self.answer.otherwise([each for each in ruling.turns_on if not each.contested])
        found += [self.say("sheet.untested", count=ruling.untested)] if ruling.untested else []
        if found or ruling.turns_on or self.replay.waiting or rolls.unnoted(self.shown):
            return section(self.say("sheet.firmness"), found, "warning")
        return [paragraph(self.say("sheet.firm", disputed=any(each.on_own_facts for each in ruling.claims)))]

    def _facts(self) -> list[str]:
        names = self.names
        lines: dict[str, None] = {}
        for step in self.shown:
            for unit in facts.involved(names, step):
                lines[facts.unit_line(names, unit, step.state_of(unit, step.before))] = None
            told = facts.cover_causes(names, step) if self.answer.boundary is None and step.claims else []
            line = " ".join([facts.action_line(names, step, told), *rolls.sums(names, step)]).strip()
            if line:
                lines[f"{capital(names.place(step.turn, None))}. {line}" if len(self.shown) > 1 else line] = None
        if (departure := self.ruling.departure) and departure.refused and departure.step is None:
            owing = departure.refused.unit
            lines[facts.unit_line(names, owing, self.replay.state[list(names.musters).index(owing)])] = None
        assumed = facts.assumed(names, self.replay, self.shown)
        return [*lines, *([self.say("sheet.facts.assumed", facts=assumed)] if assumed else [])]

    def _state(self) -> list[Block]:
        """The answer tells what one action changed. After several, a table has the units that are not as they began."""
        replay = self.replay
        states = zip(self.names.musters, replay.start, replay.state, strict=True)
        changed = {unit for unit, was, now in states if _condition(was) != _condition(now)}
        if len(replay.steps) < 2 or not changed:
            return []
        return [state_table(self.names, self.say("sheet.state"), replay.start, replay.state, changed)]

    def _working(self, detail: Detail) -> list[Block]:
        if detail is Detail.NONE:
            return []
        citer, blocks = Citer(self.names.rules, self.phrases), []
        working, title = (
            Working(self.names, citer, mark_seeded=dice_line(self.phrases, self.replay)[1]),
            self.say("report.working"),
        )
        for step in self.shown:
            settled = working.settled_rows(step) if asks_what_was_settled(step) else []
            place = capital(self.names.place(step.turn, step.order)) if len(self.shown) > 1 else ""
            if not (rows := settled + working.rows(step)):
                continue
            if detail is Detail.FOLDED:
                blocks.append(Block("working", place or title, rows))
            else:
                blocks += [*_joined([place] if place else [], "aside"), Block("working", "", rows, "cited")]
        return [heading(title), *blocks, *citer.legend()] if blocks and detail is Detail.FULL else blocks


def sheet_page(
    ruling: Ruling, phrases: Phrasebook, pictures: bool = False, typed: bool = True, detail: Detail = Detail.FOLDED
) -> Page:
    """`typed` is for a reader who wrote the scenario, and so can add a roll to it."""
    return _Sheet(ruling, phrases.under(ruling.replay.scenario.rules)).page(pictures, typed, detail)
