"""An author's notes. An adaptive script's were written before the dice were known, and may have been overtaken."""

import re
from collections.abc import Iterator

from zalp.play.replay import Replay
from zalp.report.grammar.name import CASES
from zalp.report.wording.names import Names
from zalp.rules.ruleset import Text
from zalp.rules.units import State
from zalp.rules.vocabulary import Officer
from zalp.scenario.model import Position


def _gone(names: Names, state: State, at: Position) -> Iterator[str]:
    """The words by which a note would know each unit and officer that play has removed."""
    for muster, unit in zip(names.musters.values(), state, strict=True):
        if not unit.remaining:
            yield from (getattr(names.unit(muster.id), case).removeprefix("the ") for case in CASES)
        if unit.officer in (Officer.FALLEN, Officer.LOST) and (name := names.officer_name(muster.side, at, muster.id)):
            yield name.split()[-1]
            yield from (getattr(name, case).split()[-1] for case in CASES)


def note_text(names: Names, replay: Replay, note: Text, at: Position) -> str:
    """A note that names somebody who is already gone is given as the plan's, not as what happened."""
    text = names.phrases.text(note)
    if not text or not replay.scenario.adaptive:
        return text
    state = next((step.after for step in reversed(replay.steps) if step.position < at), replay.start)
    stale = any(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE) for word in _gone(names, state, at))
    return f"{names.phrases.say('report.planned')} {text}" if stale else text
