"""Which pictures a report has, and where. A format without pictures gets none, and loads nothing to draw them."""

from collections.abc import Iterable, Sequence

from zalp.play.replay import Replay
from zalp.play.steps import Step
from zalp.report.blocks import Block
from zalp.report.rendering.layouts import ILLUSTRATED
from zalp.report.wording.names import Names


class Maps:
    def __init__(self, names: Names, replay: Replay, format: str, few: bool) -> None:
        """With `few`, the report is short enough to draw each action in its text."""
        self.replay, self.say, self.few = replay, names.phrases.say, few
        self.pictures = None
        if format in ILLUSTRATED:
            from zalp.report.drawing.pictures import Pictures

            self.pictures = Pictures(names, replay, screen=format == "html")

    def episode(self, steps: Sequence[Step], units: Iterable[str] = (), caption: str = "") -> list[Block]:
        """The map that goes before an episode's paragraphs, and is set beside them. There is none without a table."""
        return self.pictures.episode_map(steps, units, caption) if self.pictures else []

    def illustrated(self, steps: list[Step], text: Block) -> list[Block]:
        """A turn of a short story, beside its map or, without a table, above a diagram of each shot and charge."""
        if self.pictures and not self.replay.scenario.table:
            return [text, *(block for step in steps for block in self.pictures.passage([step]))]
        return [*self.episode(steps), text]

    def set_up(self) -> list[Block]:
        if self.pictures and self.replay.scenario.table:
            return [self.pictures.whole(self.replay.start, self.say("map.set-up"))]
        return []

    def after_passage(self, steps: list[Step]) -> list[Block]:
        """For one action, or several uneventful ones told together."""
        if not self.pictures:
            return []
        links = Block("links", self.say("map.links"), [step.number for step in steps])
        blocks = [links] if self.pictures.screen else []
        return blocks + self.pictures.passage(steps) if self.few else blocks

    def after_turn(self, steps: list[Step]) -> list[Block]:
        """A few shots or charges, each with its own map, need none of the whole table."""
        if not (self.pictures and steps):
            return []
        needless = self.few and (steps[-1] is not self.replay.steps[-1] or all(s.target for s in self.replay.steps))
        return [] if needless else self.pictures.after_turn(steps[-1])

    def review(self, captions: dict[Step, str]) -> list[Block]:
        """The closing pictures. `captions` has the words for each action that was told."""
        unplayed = [] if self.replay.steps else self.set_up()
        return unplayed + self.pictures.review(captions) if self.pictures else []
