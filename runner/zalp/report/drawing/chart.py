"""The chart of each side's strength, as the game went on."""

from typing import Any

from zalp.play.replay import Replay
from zalp.report.drawing.colours import liveries
from zalp.report.drawing.labels import distinct
from zalp.report.rendering.layouts import lay_out
from zalp.report.wording.names import Names

_LEFT, _TOP, _BOTTOM, _RIGHT_MARGIN = 44, 16, 200, 24
_TURN_WIDTH = 34


def strength_chart(names: Names, replay: Replay, width: int) -> str:
    """By round, unless there is only one."""
    say, right, state = names.phrases.say, width - _RIGHT_MARGIN, replay.start
    ends = {-1: (say("map.start"), state)}
    for turn, steps in replay.by_turn():
        state, counted = steps[-1].after if steps else state, names.round(turn)
        ends[counted or turn.number] = str(counted or turn.id[:8]), state
    turns, states = zip(*ends.values(), strict=True)
    strengths = {side: [0] * len(states) for side in names.sides}
    for index, state in enumerate(states):
        for muster, unit in zip(names.musters.values(), state, strict=True):
            strengths[muster.side][index] += unit.remaining
    tick = max(1, -(-max(map(max, strengths.values())) // 4))
    xs = [round(_LEFT + (right - _LEFT) * index / max(1, len(states) - 1), 1) for index in range(len(states))]

    def height(models: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * models / (4 * tick), 1)

    called, painted = distinct({side: str(names.side(side)) for side in names.sides}), liveries(names)
    lines: list[dict[str, Any]] = [
        {
            "name": say("map.strength.side", side=called[side], first=values[0], last=values[-1]),
            "colour": painted[side].colour,
            "points": list(zip(xs, map(height, values), strict=True)),
        }
        for side, values in strengths.items()
    ]
    across = list(zip(xs, turns, strict=True))[:: 1 + len(xs) * _TURN_WIDTH // (right - _LEFT)]
    up, frame = [(height(tick * n), tick * n) for n in range(5)], (_LEFT, _TOP, right, _BOTTOM)
    return lay_out(names.phrases, "svg/chart.svg.j2", frame=frame, lines=lines, across=across, up=up)
