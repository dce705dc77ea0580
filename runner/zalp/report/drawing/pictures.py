"""A replay's pictures, each with words for those who can't see it."""

from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

from zalp.play.replay import Replay
from zalp.play.steps import Step
from zalp.report.blocks import Block, heading
from zalp.report.drawing import scene
from zalp.report.drawing.diagram import draw, side_colour
from zalp.report.drawing.labels import shortened
from zalp.report.rendering.layouts import lay_out
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording.names import Names
from zalp.report.wording.story import Story
from zalp.rules.measures import plain
from zalp.rules.units import State

MAPS_IN_TEXT = 4
"""A long report has about this many maps among its turns."""
MARKS_BY_ACTION, MARKS_BY_TURN = 120_000, 40_000
"""About the most bases, labels and terrain points that the stepping map draws in all its frames."""
_CHART = 56, 16, 700, 200


class Pictures:
    def __init__(self, names: Names, replay: Replay, numbered: bool = False, footnote: str = "") -> None:
        self.footnote = footnote
        """For a picture that stands by itself."""
        self.names, self.replay, self.numbered, self.say = names, replay, numbered, names.phrases.say

    def table_svg(self, state: State, title: str) -> str:
        shown = scene.whole_table(self.replay.scenario, state)
        places = [
            self.say("map.stands", name=self.names.name(each.unit), at=[plain(value) for value in each.place.centre])
            for each in shown.figures
        ]
        description = self.say("map.table", size=[plain(value) for value in shown.view[2:]], places=places)
        return draw(self.names, shown, title, description, self.numbered, self.footnote)

    def step_title(self, step: Step) -> str:
        return capital(self.names.place(step.turn, step.order))

    def step_svg(self, step: Step, whole: bool = False, caption: str | None = None, before_only: bool = False) -> str:
        shown, table = scene.action(step, before_only), self.replay.scenario.table
        if whole and table:
            shown = shown._replace(view=(0, 0, *table.size), whole=True)
        return draw(
            self.names,
            shown,
            self.step_title(step),
            caption or Story(self.names).tell(step),
            self.numbered,
            self.footnote,
        )

    def whole(self, state: State, caption: str) -> Block:
        return Block("figure", caption, [Markup(self.table_svg(state, caption))], "wide")

    def action(self, step: Step) -> Block:
        caption = "" if self.replay.scenario.table else self.say("map.schematic")
        return Block("figure", caption, [Markup(self.step_svg(step))])

    def episode_map(self, steps: Sequence[Step], units: Iterable[str] = (), caption: str = "") -> list[Block]:
        """What some units did in some steps, cropped to them. By default they are those that acted or were attacked."""
        shown = scene.episode(steps, units) if steps and self.replay.scenario.table else None
        if shown is None:
            return []
        title = caption or self.say("map.turns", first=steps[0].turn.id, last=steps[-1].turn.id)
        return [Block("figure", title, [Markup(draw(self.names, shown, title, ""))], "beside")]

    def after_turn(self, last: Step) -> list[Block]:
        """A map of the table, after the last turn and a few evenly spaced others."""
        turns = len(self.replay.turns)
        due = self.replay.scenario.table and (turns - 1 - last.turn.number) % max(2, -(-turns // MAPS_IN_TEXT)) == 0
        return [self.whole(last.after, self.say("map.after-turn", turn=last.turn.id))] if due else []

    def review(self, captions: dict[Step, str], stepping: bool) -> list[Block]:
        """The strength chart and, for a screen, the map that steps through the battle."""
        blocks = [
            heading(self.say("map.strength")),
            Block("figure", self.say("map.strength.caption"), [self._chart()], "wide"),
        ]
        if not stepping:
            return blocks
        frames = self._frames(captions)
        if self.replay.scenario.table:
            title = self.say("map.set-up")
            frames.insert(0, (title, "", Markup(self.table_svg(self.replay.start, title))))
        return [*blocks, Block("stepper", self.say("map.stepper"), frames)] if len(frames) > 1 else blocks

    def _frames(self, captions: dict[Step, str]) -> list[tuple[str, str, Markup]]:
        """One for each action or, in a battle too large for that, for the ends of evenly spaced turns."""
        table, start = self.replay.scenario.table, self.replay.start
        marks = sum(unit.models + 5 for unit in start) + sum(len(p.points) + 5 for p in table.terrain) if table else 0
        if marks * len(captions) <= MARKS_BY_ACTION:
            return [(self.step_title(s), text, Markup(self.step_svg(s, True, text))) for s, text in captions.items()]
        ends = [steps[-1] for _, steps in self.replay.by_turn() if steps]
        stride = -(-len(ends) // max(1, MARKS_BY_TURN // marks))
        titled = [(self.say("map.after-turn", turn=last.turn.id), last) for last in ends[::-stride][::-1]]
        return [(title, "", Markup(self.table_svg(last.after, title))) for title, last in titled]

    def _chart(self) -> Markup:
        names, replay = self.names, self.replay
        states = [replay.start]
        for _, steps in replay.by_turn():
            states.append(steps[-1].after if steps else states[-1])
        strengths = {side: [0] * len(states) for side in names.sides}
        for index, state in enumerate(states):
            for muster, unit in zip(names.musters.values(), state, strict=True):
                strengths[muster.side][index] += unit.models * unit.in_play
        left, top, right, bottom = _CHART
        tick = max(1, -(-max(map(max, strengths.values())) // 4))
        xs = [round(left + (right - left) * index / max(1, len(states) - 1), 1) for index in range(len(states))]

        def height(models: int) -> float:
            return round(bottom - (bottom - top) * models / (4 * tick), 1)

        lines: list[dict[str, Any]] = [
            {
                "name": self.say(
                    "map.strength.side", side=shortened(names.side(side)), first=values[0], last=values[-1]
                ),
                "colour": side_colour(names, side),
                "points": list(zip(xs, map(height, values), strict=True)),
            }
            for side, values in strengths.items()
        ]
        turns = [self.say("map.start"), *(turn.id[:8] for turn in replay.turns)]
        across = list(zip(xs, turns, strict=True))[:: 1 + len(xs) // 20]
        up = [(height(tick * n), tick * n) for n in range(5)]
        return Markup(lay_out(names.phrases, "svg/chart.svg.j2", frame=_CHART, lines=lines, across=across, up=up))
