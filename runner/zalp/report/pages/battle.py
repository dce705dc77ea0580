"""The after-action report: a battle's story, then the forces, each turn and the outcome."""

from itertools import groupby

from zalp.play.record import SHORT_FINGERPRINT, fingerprint
from zalp.play.replay import Progress, Replay
from zalp.play.steps import Step
from zalp.report.blocks import Block, Page, heading, paragraph, paragraphs, section
from zalp.report.pages.forces import force_tables, state_table
from zalp.report.pages.maps import Maps
from zalp.report.pages.played import footnote, photo, score_blocks, slip_marks
from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.report.story.verdict import Ground, decided
from zalp.report.wording.assumptions import assumption_lines
from zalp.report.wording.citing import Citer, subtitle
from zalp.report.wording.findings import finding_lines, finding_text
from zalp.report.wording.names import Names
from zalp.report.wording.next_roll import roll_due
from zalp.report.wording.notes import note_text
from zalp.report.wording.story import Story
from zalp.report.wording.working import Working, reason
from zalp.rules.ruleset import Data, Text
from zalp.rules.vocabulary import Officer, Outcome, Roll, Source
from zalp.scenario.model import Position, Turn

FEW_STEPS = 12
"""A report of up to so many actions is one piece, with no story ahead. It draws each shot and unfolds its working."""


def footer(phrases: Phrasebook, replay: Replay) -> str:
    return phrases.say("report.fingerprint", fingerprint=fingerprint(replay)[:SHORT_FINGERPRINT])


def dice_line(phrases: Phrasebook, replay: Replay) -> tuple[str, bool]:
    """Where the dice and the rules came from, and whether seeded dice need marking one by one."""
    rolls = [roll for step in replay.steps for roll in step.dice.rolls]
    sources = {throw.source for _, throw in rolls} - {Source.ASSUMED}
    unused = "recorded" if any(step.order.dice for step in replay.steps) else "none"
    kind = "mixed" if len(sources) > 1 else next(iter(sources), unused)
    told = any(throw.told is not None and ask.roll is not Roll.ORDER for ask, throw in rolls)
    key = "played.dice.notes" if replay.scenario.noted else f"played.dice.{kind}" if told else f"report.dice.{kind}"
    line = phrases.say(key, seed=replay.scenario.seed)
    if commanded := replay.scenario.commanded:
        sides = map(Names(replay.scenario, phrases).side, commanded)
        line += " " + phrases.say("played.commanded", sides=list(sides))
    return subtitle(replay.scenario.rules, phrases, line), kind == "mixed"


class _Report:
    def __init__(self, replay: Replay, phrases: Phrasebook, odds: bool, format: str) -> None:
        self.replay, self.phrases, self.say = replay, phrases, phrases.say
        self.names = Names(replay.scenario, phrases)
        self.citer, self.story = Citer(self.names.rules, phrases), Story(self.names)
        self.subtitle, mixed = dice_line(phrases, replay)
        self.working = Working(self.names, self.citer, odds, mixed)
        self.few = len(replay.steps) <= FEW_STEPS
        self.maps = Maps(self.names, replay, format, self.few)
        self.captions: dict[Step, str] = {}

    def _page(self, blocks: list[Block]) -> Page:
        opening = paragraphs(self.phrases.text(self.replay.scenario.labels.description), "opening")
        return Page("report", self.names.title(), self.subtitle, opening + blocks, footer(self.phrases, self.replay))

    def _story(self) -> list[Block]:
        from zalp.report.pages.story import story_blocks

        return story_blocks(self.replay, self.names, self.maps)

    def _findings(self) -> list[Block]:
        return section(self.say("report.findings"), finding_lines(self.names, self.replay.findings), "bad")

    def _sentences(self) -> list[list[tuple[Step, str]]]:
        """What a short example has in place of a story: the words for each action, turn by turn."""
        turns = ([step for step in steps if not self._lapsed(step)] for _, steps in self.replay.by_turn())
        return [[(step, self.story.tell(step)) for step in steps] for steps in turns if steps]

    def story_page(self) -> Page:
        if not self.few:
            return self._page(self._story() + self._findings())
        told: list[Block] = []
        for turn in self._sentences():
            told += self.maps.illustrated([step for step, _ in turn], paragraph(" ".join(text for _, text in turn)))
        return self._page((told or [paragraph(self.say("story.idle"))]) + self._findings())

    def story_data(self) -> Data:
        from zalp.report.pages.story import example_passages, story_passages

        passages = example_passages(self._sentences()) if self.few else story_passages(self.replay, self.names)
        return {"title": self.names.title(), "fingerprint": fingerprint(self.replay), "story": passages}

    def page(self) -> Page:
        replay, say = self.replay, self.say
        blocks = [*([] if self.few else self._story()), heading(say("report.forces")), *force_tables(self.names)]
        blocks += self.maps.set_up() if self.few else []
        for turn, steps in replay.by_turn():
            blocks += self._turn(turn, steps) + self.maps.after_turn(steps)
        blocks += self._outcome()
        blocks += self.maps.review(self.captions)
        blocks += footnote(self.names, self.citer, replay)
        blocks += self._findings()
        blocks += section(say("report.assumptions"), assumption_lines(self.names, replay), "aside")
        return self._page(blocks + self.citer.legend())

    def _turn(self, turn: Turn, steps: list[Step]) -> list[Block]:
        title = self.say("report.turn", turn=turn.id, round=self.names.round(turn), side=self.names.side(turn.side))
        blocks = [heading(title), *self._note(turn.note, (turn.number, 0))]
        blocks += photo(self.names, turn.picture, title)
        # Orders for a unit that has left the field are not worth a line every turn.
        lapsed = [step for step in steps if self._lapsed(step) and step.refused and step.refused.why != "gone"]
        told = [step for step in steps if not self._lapsed(step)]
        for quiet, group in groupby(told, _is_quiet):
            run = list(group)
            for passage in [run] if quiet else [[step] for step in run]:
                blocks += self._passage(passage)
        if not told:
            blocks.append(paragraph(self.say("story.idle")))
        for finding in self.replay.neglected:
            if finding.turn is turn:
                mark = slip_marks(self.replay, [finding] if finding in self.replay.slips else [])
                text = (
                    self.say("played.forgot", unit=self.names.unit(finding.refused.unit))
                    if mark and finding.refused
                    else ""
                )
                blocks.append(
                    paragraph(capital(text or finding_text(self.names, finding)) + mark, "" if mark else "bad")
                )
        if lapsed:
            why = dict.fromkeys(self._lapse(step) for step in lapsed)
            blocks.append(paragraph(self.say("report.lapsed", reasons=list(why)), "aside"))
        return blocks

    def _note(self, note: Text, at: Position) -> list[Block]:
        return paragraphs(note_text(self.names, self.replay, note, at), "note")

    def _lapsed(self, step: Step) -> bool:
        return bool(step.refused and self.replay.scenario.adaptive)

    def _lapse(self, step: Step) -> str:
        assert step.refused
        cites = ", ".join(cite.id + cite.mark for cite in self.citer.events(step.refused))
        return self.say("report.lapse", reason=reason(self.names, step.refused), rule=cites)

    def _passage(self, steps: list[Step]) -> list[Block]:
        """One action, or several uneventful ones told together."""
        first = steps[0]
        self.captions |= {step: self.story.tell(step) + self._marks(step) for step in steps}
        blocks = [paragraph(" ".join(self.captions[step] for step in steps), "bad" if first.refused else "")]
        if not first.planned:
            blocks += self._note(first.note, first.position)
        blocks += photo(self.names, first.picture, self.names.place(first.turn, first.order))
        blocks += self.maps.after_passage(steps)
        if rows := [row for step in steps for row in self.working.rows(step, name_actor=len(steps) > 1)]:
            blocks.append(Block("working", self.say("report.working"), rows, "open" if self.few else ""))
        return blocks

    def _marks(self, step: Step) -> str:
        return slip_marks(self.replay, [slip for slip in self.replay.slips if slip.step is step])

    def _outcome(self) -> list[Block]:
        replay, names, say = self.replay, self.names, self.say
        blocks = [heading(say("report.outcome" if replay.status is Progress.COMPLETE else "report.so-far"))]
        if replay.waiting:
            blocks.append(paragraph(roll_due(names, replay.steps[-1]), "answer"))
        elif replay.status is Progress.STOPPED:
            blocks.append(paragraph(say("report.stopped"), "bad"))
        blocks += score_blocks(names, replay.ending) if replay.ending else []
        sentences = [
            *(self._result() if replay.status is Progress.COMPLETE and not replay.ending else ()),
            *map(self._losses, names.sides),
        ]
        blocks.append(paragraph(" ".join(map(capital, sentences))))
        return [*blocks, state_table(names, "", replay.start, replay.state)]

    def _result(self) -> list[str]:
        names, (ground, winner) = self.names, decided(self.replay)
        victor = names.side(winner) if winner else ""
        sentences = [self.say("report.result.field", side=victor)] if ground is Ground.FIELD and winner else []
        for key, sides in self.replay.objectives().items():
            fate = "held" if len(sides) == 1 else "disputed" if sides else "empty"
            side = names.side(sides[0]) if sides else ""
            sentences.append(self.say(f"report.objective.{fate}", place=names.objective_mention(key), side=side))
        if ground is Ground.OBJECTIVES:
            mark = self.citer.rule("table.objective").mark
            sentences.append(self.say(f"report.result.{'objectives' if winner else 'drawn'}", side=victor, mark=mark))
        return sentences

    def _losses(self, side: str) -> str:
        names, replay = self.names, self.replay
        units = [
            each
            for each in zip(names.musters.values(), replay.start, replay.state, strict=True)
            if each[0].side == side
        ]
        fled = [(muster, now) for muster, was, now in units if was.remaining and not now.remaining and now.models]
        officer = any(
            now.officer in (Officer.FALLEN, Officer.LOST) and was.officer != now.officer for _, was, now in units
        )
        return self.say(
            "report.losses",
            side=names.side(side),
            lost=sum(max(0, was.models - now.models) for _, was, now in units),
            of=sum(was.models for _, was, _ in units),
            fled=sum(now.models for _, now in fled),
            officer=officer,
        )


def _is_quiet(step: Step) -> bool:
    plain = step.order.action.tests_order and (step.target is None or step.outcome.order is Outcome.FAIL)
    return plain and not step.refused and not step.note and not step.picture


def report_page(replay: Replay, phrases: Phrasebook, format: str, odds: bool = False) -> Page:
    return _Report(replay, phrases.under(replay.scenario.rules), odds, format).page()


def story_page(replay: Replay, phrases: Phrasebook, format: str) -> Page:
    return _Report(replay, phrases.under(replay.scenario.rules), False, format).story_page()


def story_data(replay: Replay, phrases: Phrasebook) -> Data:
    return _Report(replay, phrases.under(replay.scenario.rules), False, "json").story_data()
