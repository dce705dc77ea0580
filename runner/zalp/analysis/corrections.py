"""What has been corrected in the rules, and how each correction shows in a record that was made before it."""

from collections.abc import Callable
from typing import NamedTuple

from zalp.play.replay import Replay
from zalp.play.steps import Step
from zalp.rules import events as ev
from zalp.rules.ruleset import Data
from zalp.rules.table import Troops
from zalp.rules.vocabulary import Layout, Outcome, Shape

_SETTLED = ("range", "cover", "dice", "need", "hits_per_model")


class Divergence(NamedTuple):
    """The first part of a record that comes out differently."""

    replay: Replay
    part: str
    """`steps`, `claims` and so on."""
    step: Step | None
    """The step concerned, as it is played now."""
    recorded: Data
    replayed: Data
    """The two entries of that part, such as two steps or two claims."""

    def events(self, kind: str) -> tuple[list[Data], list[Data]]:
        """Those of one kind in the recorded step, and in the replayed one."""
        was, now = (
            [event for event in entry.get("events", ()) if event["event"] == kind]
            for entry in (self.recorded, self.replayed)
        )
        return was, now

    @property
    def measured(self) -> bool:
        """Whether it is something that positions on a table bear on."""
        return self.replay.scenario.table is not None and self.part in ("steps", "units", "objectives")


def _settled_first(found: Divergence) -> bool:
    step, recorded = found.step, found.recorded
    denied = recorded.get("key") in _SETTLED if found.part == "findings" else recorded.get("verdict") == "overruled"
    return denied and step is not None and (step.refused is not None or step.outcome.order is Outcome.FAIL)


def _left_open(found: Divergence) -> bool:
    return found.part == "claims" and "open" in (found.replayed.get("verdict"), found.replayed.get("on_own_facts"))


def _cover_of(shape: Shape, rule: str = "") -> Callable[[Divergence], bool]:
    """For a change in what terrain of some shape gives."""

    def explains(found: Divergence) -> bool:
        table, (was, now) = found.replay.scenario.table, found.events("covered")
        changed = [event for event in (*was, *now) if (event in was) != (event in now) and rule in event["rule"]]
        pieces = enumerate(table.terrain if table else ())
        shaped = [index for index, piece in pieces if piece.type.shape == shape]
        return any(
            isinstance(each := event.get("terrain"), list) and any(n in each for n in shaped) for event in changed
        )

    return explains


def _retreat(found: Divergence) -> bool:
    was, now = found.events("retreated")
    return found.measured and was != now and any(event.get("distance") != event.get("full") for event in was)


def _closed_ranks(found: Divergence) -> bool:
    """A unit that closes up its ranks may stand elsewhere, which can first show much later."""
    for step in found.replay.steps[: found.step.number if found.step else None] if found.measured else ():
        gaps = step.state_of(step.order.unit, step.before).place.was
        if gaps and (step is found.step or any(map(step.events_of, (ev.Moved, ev.Reformed, ev.Adjusted)))):
            return True
    return False


def _idle_settings(found: Divergence) -> bool:
    scenario = found.replay.scenario
    kinds = [piece.type for piece in scenario.table.terrain] if scenario.table else []
    terrain = any(kind.shape is Shape.LINE and (kind.rough or kind.blocks_sight) for kind in kinds)
    rings = any(each.layout is Layout.HOLLOW and each.lines > 1 for each in scenario.rules.formations.values())
    return found.measured and (terrain or rings)


def _overlaid(found: Divergence) -> bool:
    """Part of a rough or impassable area lies under a later one that isn't."""
    scenario = found.replay.scenario
    if not (found.measured and scenario.table):
        return False
    table, anyone = scenario.table, Troops("", "", "")
    for setting, parts in (("rough", table.rough_for(anyone)), ("impassable", table.impassable_for(anyone))):
        for index, piece in enumerate(table.terrain):
            if getattr(piece.type, setting) and not (index in parts and parts[index].equals(piece.shape())):
                return True
    return False


class Correction(NamedTuple):
    revision: int
    id: str
    explains: Callable[[Divergence], bool]


CORRECTIONS = (
    Correction(2, "settled-first", _settled_first),
    Correction(2, "left-open", _left_open),
    Correction(2, "firmness", lambda found: found.part == "turns_on"),
    Correction(2, "retreat", _retreat),
    Correction(2, "in-front", _cover_of(Shape.AREA, "cover.contact")),
    Correction(2, "own-wall", _cover_of(Shape.LINE)),
    Correction(2, "closed-ranks", _closed_ranks),
    Correction(2, "idle-settings", _idle_settings),
    Correction(2, "later-area", _overlaid),
)


def correction_for(revision: int, found: Divergence) -> str | None:
    """The correction since a revision that can have caused a difference."""
    return next((each.id for each in CORRECTIONS if each.revision > revision and each.explains(found)), None)
