"""What to check, and what would change a ruling."""

from collections.abc import Callable
from functools import partial
from typing import Any

from zalp.analysis.doubts import Doubt, Ground
from zalp.analysis.judge import Alternative
from zalp.play.replay import Replay
from zalp.report.wording.names import Names
from zalp.report.wording.ruling.outcome import changes, clauses
from zalp.report.wording.ruling.rolls import to_roll
from zalp.report.wording.ruling.statements import party_name, stated, version, where
from zalp.report.wording.working import reason
from zalp.rules.vocabulary import Assumption, Outcome


def about(names: Names, key: str, unit: str | None, other: str | None) -> dict[str, Any]:
    """The names for a phrase about an assumption."""
    worded: dict[str, Callable[[str], str]] = {
        Assumption.IN: names.terrain_type,
        Assumption.GIVEN: lambda word: word.replace("-", " "),
        Assumption.ROLL: partial(names.phrases.word, "roll"),
        Assumption.RANGE: str,
    }
    return {
        "unit": unit and names.unit(unit),
        "other": other and worded.get(key, names.unit)(other),
        "n": names.rules.data["numbers"],
    }


class Doubts:
    def __init__(self, names: Names, replay: Replay) -> None:
        self.names, self.replay, self.say = names, replay, names.phrases.say

    def _worded(self, kind: str, doubt: Doubt, key: str, /, **more: Any) -> str:
        names = self.names
        if doubt.kind is Ground.FACTS:
            facts = version(names, doubt.value, doubt.unit)
            text = self.say(f"sheet.{kind}.facts", facts=facts, **party_name(names, doubt.party or ""))
        else:
            text = self.say(f"sheet.{kind}.{key}", **about(names, doubt.id, doubt.unit, doubt.other), **more)
        return f"{text} ({where(names, doubt.position)})" if doubt.position and len(self.replay.steps) > 1 else text

    def check(self, doubt: Doubt) -> str:
        return self._worded("check", doubt, doubt.id)

    def _premise(self, doubt: Doubt) -> str:
        if doubt.kind is Ground.READING:
            meaning = self.say(f"rules.{doubt.id}.{doubt.value}", n=self.names.rules.data["numbers"])
            return self.say("sheet.if.reading", meaning=meaning)
        cover = stated(self.names, "cover", None, doubt.value) if doubt.id == Assumption.COVER else ""
        key = "hidden" if doubt.value == ["hidden"] else doubt.id
        return self._worded("if", doubt, key, cover=cover, value=doubt.value)

    def premise(self, alternative: Alternative) -> str:
        text, step = self.names.phrases.listed(map(self._premise, alternative.doubts)), alternative.step
        if step and len(self.replay.steps) > 1 and all(doubt.position != step.position for doubt in alternative.doubts):
            return f"{text} ({self.names.place(step.turn, step.order)})"
        return text

    def consequence(self, alternative: Alternative, brief: bool = False) -> list[str]:
        """What goes differently, and where the dice that were rolled run out."""
        say, step, other = self.say, alternative.step, alternative.replay
        if step is None:
            return [say("sheet.then.ends")]
        if step.waiting and step.waiting.find(step.order.dice):
            slips = [say("sheet.outcome.slip", reason=reason(self.names, each)) for each in step.slips]
            return [*slips, say("sheet.then.faces", roll=step.waiting.roll)]
        reversed_ = {doubt.id for doubt in alternative.doubts if doubt.kind is Ground.ASSUMED}
        if step.refused and Assumption.DISTANCE in reversed_:
            return [say("sheet.then.illegal")]
        if step.outcome.order is Outcome.FAIL and Assumption.ORDER in reversed_:
            return [say("sheet.then.nothing")]
        old = next(iter(self.replay.steps[step.number - 1 :]), None)
        if step.waiting and old and old.waiting and clauses(self.names, step) == clauses(self.names, old):
            roll = to_roll(self.names, step)
            return [roll[:1].lower() + roll[1:].removesuffix(".")]
        found = changes(self.names, step, old, brief)
        if step.refused and step.refused.wrong_dice:
            return [*found, say("sheet.then.other-dice")]
        if (ask := other.waiting) and (step is other.steps[-1] or ask != self.replay.waiting):
            return [
                *found,
                say("sheet.then.unrolled", roll=ask.roll, unit=self.names.unit(ask.unit), later=not step.waiting),
            ]
        return found
