"""A replay's pictures, each with words for those who can't see it."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from zalp.play.replay import Replay
from zalp.play.steps import Step
from zalp.report.blocks import Block, Frame, heading
from zalp.report.drawing import scene
from zalp.report.drawing.chart import strength_chart
from zalp.report.drawing.diagram import DETAIL, FRAME, PHONE, TABLE, Drawing, Sheet
from zalp.report.drawing.legend import Legend
from zalp.report.drawing.parts import Parts, Placed
from zalp.report.drawing.scene import Scene
from zalp.report.drawing.schematic import schematic
from zalp.report.rendering.layouts import lay_out
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording.names import Names
from zalp.report.wording.story import Story
from zalp.rules.measures import plain
from zalp.rules.units import State
from zalp.scenario.model import Turn

MAPS_IN_TEXT = 3
"""A long report has about this many maps among its turns."""
MARKS_BY_ACTION, MARKS_BY_TURN = 120_000, 40_000
"""About the most bases, labels and terrain points that the stepping map draws in all its frames."""
_CHART_WIDTH = 724


class Pictures:
    def __init__(
        self, names: Names, replay: Replay, numbered: bool = False, footnote: str = "", screen: bool = False
    ) -> None:
        """A footnote is for a picture that stands by itself. Those for a `screen` must all go on one HTML page."""
        self.names, self.replay, self.say, self.parts = names, replay, names.phrases.say, Parts(names, screen)
        self.numbered, self.footnote, self.screen = numbered, footnote, screen

    def _draw(self, shown: Scene, sheet: Sheet, title: str, description: str) -> Markup:
        return Markup(Drawing(self.parts, shown, sheet, self.numbered).svg(title, description, self.footnote))

    def _places(self, shown: Scene) -> list[str]:
        return [
            self.say("map.stands", name=self.names.name(each.unit), at=[plain(value) for value in each.place.centre])
            for each in shown.figures
        ]

    def _span(self, first: Turn, last: Turn) -> str:
        counted = self.names.round
        kind = "rounds" if counted(first) else "turns"
        return self.say(f"map.{kind}", first=counted(first) or first.id, last=counted(last) or last.id)

    def _after(self, turn: Turn) -> str:
        if not self.names.round(turn):
            return self.say("map.after-turn", turn=turn.id)
        goes_on = any(each.round == turn.round for each in self.replay.scenario.turns[turn.number + 1 :][:1])
        return self.say("map.during-round" if goes_on else "map.after-round", round=turn.round)

    def table_svg(self, state: State, title: str, sheet: Sheet = TABLE) -> Markup:
        shown = scene.whole_table(self.replay.scenario, state)
        description = self.say("map.table", size=[plain(value) for value in shown.view[2:]], places=self._places(shown))
        return self._draw(shown, sheet, title, "" if sheet.keyed else description)

    def step_title(self, step: Step) -> str:
        return capital(self.names.place(step.turn, step.order))

    def _scene(self, step: Step, before_only: bool = False) -> Scene:
        return (scene.action if self.replay.scenario.table else schematic)(step, before_only)

    def step_svg(
        self,
        step: Step,
        whole: bool = False,
        caption: str | None = None,
        before_only: bool = False,
        sheet: Sheet = DETAIL,
    ) -> Markup:
        shown, table = self._scene(step, before_only), self.replay.scenario.table
        if whole and table:
            shown, sheet = shown._replace(view=(0, 0, *table.size), whole=True), TABLE
        return self._draw(shown, sheet, self.step_title(step), caption or Story(self.names).tell(step))

    def whole(self, state: State, caption: str) -> Block:
        sheets = (TABLE, PHONE._replace(keyed=True)) if self.screen else (TABLE,)
        return Block("figure", caption, [self.table_svg(state, caption, sheet) for sheet in sheets], "wide")

    def action(self, step: Step) -> Block:
        caption = "" if self.replay.scenario.table else self.say("map.schematic")
        return Block("figure", caption, [self.step_svg(step, sheet=PHONE)])

    def passage(self, steps: Sequence[Step]) -> list[Block]:
        """One action, or several marches. Without a table, only a shot, a charge or an officer's help is drawn."""
        if len(steps) > 1:
            return [block._replace(text="", tone="") for block in self.episode_map(steps)]
        step = steps[0]
        return [self.action(step)] if self.replay.scenario.table or step.target or scene.officer_helped(step) else []

    def episode_map(self, steps: Sequence[Step], units: Iterable[str] = (), caption: str = "") -> list[Block]:
        """What some units did in some steps, cropped to them. By default they are those that acted or were attacked."""
        if not (steps and self.replay.scenario.table):
            return []
        steps = sorted(steps, key=lambda step: step.number)
        cast = set(units) or {unit for step in steps for unit in (step.order.unit, step.target) if unit}
        shown = scene.episode(steps, self.replay.steps[steps[0].number - 1 : steps[-1].number], cast)
        if not shown.figures:
            return []
        title = caption or self._span(steps[0].turn, steps[-1].turn)
        deeds = dict.fromkeys(f"{self.names.name(a.unit)}: {self.say(f'map.key.{a.kind}')}" for a in shown.arrows)
        return [
            Block("figure", title, [self._draw(shown, PHONE._replace(brief=True), title, "; ".join(deeds))], "beside")
        ]

    def after_turn(self, last: Step) -> list[Block]:
        """A map of the table, after the last turn and a few evenly spaced others."""
        turns = self.replay.steps[-1].turn.number + 1
        due = self.replay.scenario.table and (turns - 1 - last.turn.number) % max(2, -(-turns // MAPS_IN_TEXT)) == 0
        return [self.whole(last.after, self._after(last.turn))] if due else []

    def review(self, captions: dict[Step, str]) -> list[Block]:
        """The strength chart and, for a screen, the map that steps through the battle."""
        widths = (_CHART_WIDTH, PHONE.width) if self.screen else (_CHART_WIDTH,)
        charts = [Markup(strength_chart(self.names, self.replay, width)) for width in widths]
        blocks = [heading(self.say("map.strength")), Block("figure", self.say("map.strength.caption"), charts, "wide")]
        return blocks + self._stepper(captions) if self.screen else blocks

    def _moments(self, captions: dict[Step, str]) -> list[tuple[int, str, str, Scene]]:
        """The set-up, then each action or, in a battle too large for that, the ends of evenly spaced turns."""
        scenario, start, table = self.replay.scenario, self.replay.start, self.replay.scenario.table
        moments = [(0, self.say("map.set-up"), "", scene.whole_table(scenario, start))] if table else []
        marks = sum(unit.models + 5 for unit in start) + sum(len(p.points) + 5 for p in table.terrain) if table else 0
        if marks * len(captions) <= MARKS_BY_ACTION:
            return moments + [(s.number, self.step_title(s), text, self._scene(s)) for s, text in captions.items()]
        ends = [steps[-1] for _, steps in self.replay.by_turn() if steps]
        stride = -(-len(ends) // max(1, MARKS_BY_TURN // marks))
        return moments + [
            (last.number, self._after(last.turn), "", scene.whole_table(scenario, last.after))
            for last in ends[::-stride][::-1]
        ]

    def _stepper(self, captions: dict[Step, str]) -> list[Block]:
        """Its frames only point to their parts. The block has those once, and one key for them all."""
        frames, used, sides, keys = [], list[Placed](), set[str](), set[str]()
        for number, title, text, shown in self._moments(captions):
            drawing = Drawing(self.parts, shown, FRAME._replace(keyed=shown.whole))
            frames.append(Frame(title, text, Markup(drawing.svg(title)), number))
            used += drawing.used
            sides |= drawing.sides
            keys |= drawing.keys
        if len(frames) < 2:
            return []
        legend, table = Legend(self.parts, FRAME.width, 0), self.replay.scenario.table
        legend.symbols(sides, keys)
        facts: dict[str, object] = {"parts": self.parts.new_among(used + legend.entries), "stock": self.parts.stock}
        facts |= {"legend": legend.entries, "width": FRAME.width, "height": legend.bottom}
        common = lay_out(self.names.phrases, "svg/common.svg.j2", size=table and table.size, **facts)
        return [Block("stepper", self.say("map.stepper"), frames, common=Markup(common))]
