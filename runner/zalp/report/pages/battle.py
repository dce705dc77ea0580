"""The after-action report: the forces, each turn, the outcome."""

from itertools import groupby

from zalp.analysis.roster import entry_of
from zalp.play.record import SHORT_FINGERPRINT, fingerprint
from zalp.play.replay import Progress, Replay
from zalp.play.steps import Step
from zalp.report.blocks import Block, Page, heading, paragraph, paragraphs, section, table
from zalp.report.rendering.layouts import ILLUSTRATED
from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.report.wording import figures
from zalp.report.wording.assumptions import assumption_lines
from zalp.report.wording.citing import Citer, subtitle
from zalp.report.wording.findings import finding_lines, finding_text
from zalp.report.wording.names import Names
from zalp.report.wording.next_roll import roll_due
from zalp.report.wording.story import Story
from zalp.report.wording.working import Working, reason
from zalp.rules.units import State
from zalp.rules.vocabulary import Officer, Outcome, Source
from zalp.scenario.model import Turn

FEW_STEPS = 12
"""A report of up to so many actions draws each shot, and shows its working unfolded."""


def footer(phrases: Phrasebook, replay: Replay) -> str:
    return phrases.say("report.fingerprint", fingerprint=fingerprint(replay)[:SHORT_FINGERPRINT])


def dice_line(phrases: Phrasebook, replay: Replay) -> tuple[str, bool]:
    """Where the dice and the rules came from, and whether seeded dice need marking one by one."""
    sources = {roll.throw.source for step in replay.steps for roll in step.dice.rolls} - {Source.ASSUMED}
    unused = "recorded" if any(step.order.dice for step in replay.steps) else "none"
    kind = "mixed" if len(sources) > 1 else next(iter(sources), unused)
    line = phrases.say(f"report.dice.{kind}", seed=replay.scenario.seed)
    return subtitle(replay.scenario.rules, phrases, line), kind == "mixed"


def state_table(names: Names, caption: str, start: State, state: State, units: set[str] | None = None) -> Block:
    phrases, rows = names.phrases, []
    for muster, was, now in zip(names.musters.values(), start, state, strict=True):
        if units is None or muster.id in units:
            status = phrases.word("status", names.rules.status(now.models, now.markers))
            officer = phrases.word("officer", now.officer) if now.officer is not Officer.NONE else ""
            models = phrases.say("report.models-of", models=now.models, size=muster.size)
            lost = max(0, was.models - now.models)
            rows.append([names.name(muster.id), models, lost, now.markers, ", ".join(filter(None, (status, officer)))])
    return table(
        caption, [phrases.say(f"report.column.{key}") for key in ("unit", "models", "lost", "markers", "state")], rows
    )


class _Report:
    def __init__(self, replay: Replay, phrases: Phrasebook, odds: bool, format: str) -> None:
        self.format = format
        self.replay, self.phrases, self.say = replay, phrases, phrases.say
        self.names = Names(replay.scenario, phrases)
        self.citer, self.story = Citer(self.names.rules, phrases), Story(self.names)
        self.subtitle, mixed = dice_line(phrases, replay)
        self.working = Working(self.names, self.citer, odds, mixed)
        self.few = len(replay.steps) <= FEW_STEPS
        self.pictures = None
        if format in ILLUSTRATED:
            from zalp.report.drawing.pictures import Pictures

            self.pictures = Pictures(self.names, replay)
        self.captions: dict[Step, str] = {}

    def page(self) -> Page:
        replay, say = self.replay, self.say
        blocks = paragraphs(self.phrases.text(replay.scenario.labels.description), "opening")
        blocks += [heading(say("report.forces")), *map(self._force, self.names.sides)]
        if self.pictures and replay.scenario.table and not self.few:
            blocks.append(self.pictures.whole(replay.start, say("map.set-up")))
        for turn, steps in replay.by_turn():
            blocks += self._turn(turn, steps)
            if self.pictures and steps and not self.few:
                blocks += self.pictures.after_turn(steps[-1])
        blocks += self._outcome()
        if self.pictures:
            blocks += self.pictures.review(self.captions, self.format == "html")
        blocks += section(say("report.findings"), finding_lines(self.names, replay.findings), "bad")
        blocks += section(say("report.assumptions"), assumption_lines(self.names, replay.steps), "aside")
        return Page(
            "report", self.names.title(), self.subtitle, blocks + self.citer.legend(), footer(self.phrases, replay)
        )

    def _force(self, side: str) -> Block:
        names, rows = self.names, []
        musters = [muster for muster in names.musters.values() if muster.side == side]
        for muster in musters:
            start = muster.start
            entry = entry_of(self.replay.scenario, muster)
            notes = [names.formation(start.formation.id), *figures.traits(names, entry)]
            notes += [figures.named(self.phrases, entry.figures, name) for name in entry.changed if name != "size"]
            if start.markers or not start.in_play:
                notes.append(self.phrases.word("status", names.rules.status(start.models, start.markers)))
            if start.officer is not Officer.NONE:
                notes.append(names.officer_name(side) or self.phrases.word("officer", "present"))
            models = self.say("report.models-of", models=start.models, size=muster.size)
            rows.append([names.name(muster.id), names.type(muster.type), models, ", ".join(notes)])
        caption = self.say("report.force", side=names.side(side), points=sum(m.profile.points for m in musters))
        return table(caption, [self.say(f"report.column.{key}") for key in ("unit", "type", "models", "notes")], rows)

    def _turn(self, turn: Turn, steps: list[Step]) -> list[Block]:
        title = self.say("report.turn", turn=turn.id, side=self.names.side(turn.side))
        blocks = [heading(title), *paragraphs(self.phrases.text(turn.note), "note")]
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
                blocks.append(paragraph(capital(finding_text(self.names, finding)), "bad"))
        if lapsed:
            why = dict.fromkeys(self._lapse(step) for step in lapsed)
            blocks.append(paragraph(self.say("report.lapsed", reasons=list(why)), "aside"))
        return blocks

    def _lapsed(self, step: Step) -> bool:
        return bool(step.refused and self.replay.scenario.adaptive)

    def _lapse(self, step: Step) -> str:
        assert step.refused
        cites = ", ".join(cite.id + cite.mark for cite in self.citer.events(step.refused))
        return self.say("report.lapse", reason=reason(self.names, step.refused), rule=cites)

    def _passage(self, steps: list[Step]) -> list[Block]:
        """One action, or several uneventful ones told together."""
        first = steps[0]
        self.captions |= {step: self.story.tell(step) for step in steps}
        blocks = [paragraph(" ".join(self.captions[step] for step in steps), "bad" if first.refused else "")]
        if not first.planned:
            blocks += paragraphs(self.phrases.text(first.note), "note")
        if self.pictures and self.few and first.target:
            blocks.append(self.pictures.action(first))
        if rows := [row for step in steps for row in self.working.rows(step, name_actor=len(steps) > 1)]:
            blocks.append(Block("working", self.say("report.working"), rows, "open" if self.few else ""))
        return blocks

    def _outcome(self) -> list[Block]:
        replay, names, say = self.replay, self.names, self.say
        blocks = [heading(say("report.outcome" if replay.status is Progress.COMPLETE else "report.so-far"))]
        if replay.waiting:
            blocks.append(paragraph(roll_due(names, replay.steps[-1]), "answer"))
        elif replay.status is Progress.STOPPED:
            blocks.append(paragraph(say("report.stopped"), "bad"))
        sentences = [*(self._result() if replay.status is Progress.COMPLETE else ()), *map(self._losses, names.sides)]
        blocks.append(paragraph(" ".join(map(capital, sentences))))
        return [*blocks, state_table(names, "", replay.start, replay.state)]

    def _result(self) -> list[str]:
        names, replay = self.names, self.replay
        standing = {m.side for m, unit in zip(names.musters.values(), replay.state, strict=True) if unit.in_play}
        sentences = []
        alone = len(standing) == 1 and len(names.sides) > 1
        if alone:
            sentences.append(self.say("report.result.field", side=names.side(*standing)))
        held, objectives = dict.fromkeys(names.sides, 0), replay.objectives()
        for key, sides in objectives.items():
            fate = "held" if len(sides) == 1 else "disputed" if sides else "empty"
            side = names.side(sides[0]) if sides else ""
            sentences.append(self.say(f"report.objective.{fate}", place=names.objective_mention(key), side=side))
            if fate == "held":
                held[sides[0]] += 1
        if objectives and not alone:
            leaders = [side for side, count in held.items() if count == max(held.values()) and count]
            mark = self.citer.rule("table.objective").mark
            verdict = "objectives" if len(leaders) == 1 else "drawn"
            sentences.append(
                self.say(f"report.result.{verdict}", side=names.side(leaders[0]) if leaders else "", mark=mark)
            )
        return sentences

    def _losses(self, side: str) -> str:
        names, replay = self.names, self.replay
        units = [
            each
            for each in zip(names.musters.values(), replay.start, replay.state, strict=True)
            if each[0].side == side
        ]
        fled = [(muster, now) for muster, was, now in units if was.in_play and not now.in_play and now.models]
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
    return plain and not step.refused and not step.note


def report_page(replay: Replay, phrases: Phrasebook, format: str, odds: bool = False) -> Page:
    return _Report(replay, phrases.under(replay.scenario.rules), odds, format).page()
