"""Who won, and on what ground. A report's outcome needs this even where it has no story."""

from collections import Counter
from enum import StrEnum

from zalp.play.replay import Progress, Replay
from zalp.rules.victory import DRAW
from zalp.rules.vocabulary import Status


class Ground(StrEnum):
    """What a verdict rests on."""

    AGREED = "agreed"
    SCORE = "score"
    FIELD = "field"
    OBJECTIVES = "objectives"
    NONE = "none"
    UNFINISHED = "unfinished"


def decided(replay: Replay) -> tuple[Ground, str | None]:
    if replay.status is not Progress.COMPLETE:
        return Ground.UNFINISHED, None
    if ending := replay.ending:
        return Ground.AGREED if ending.agreed else Ground.SCORE, None if ending.winner == DRAW else ending.winner
    musters = replay.scenario.musters
    units = zip(musters, replay.state, strict=True)
    standing = {muster.side for muster, now in units if now.in_play or now.absent is Status.RESERVE}
    if len(standing) < 2 <= len({muster.side for muster in musters}):
        return Ground.FIELD, next(iter(standing), None)
    if not (holders := replay.objectives()):
        return Ground.NONE, None
    held = Counter(sides[0] for sides in holders.values() if len(sides) == 1)
    leaders = [side for side in held if held[side] == max(held.values())]
    return Ground.OBJECTIVES, leaders[0] if len(leaders) == 1 else None
