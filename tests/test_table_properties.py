"""What must hold on any table."""

import copy
import random
from itertools import combinations
from math import dist

import pytest

import generators
import zalp
from helpers import play

SIZE = generators.SIZE
TRANSFORMS = {
    "shift": (lambda x, y: [x + 3.17, y + 5.01], lambda facing: facing),
    "mirror": (lambda x, y: [SIZE - x, y], lambda facing: -facing),
    "quarter turn": (lambda x, y: [y, SIZE - x], lambda facing: (facing + 90) % 360),
}


def battle(seed):
    """A usable random battle, with every model's place written out so that it can be mirrored."""
    rng = random.Random(seed)
    for _ in range(50):
        data = generators.on_table(rng, 8)
        try:
            start = play(data).start
        except zalp.InputError:
            continue
        for unit, state in zip(data["units"].values(), start, strict=True):
            del unit["at"]
            unit["positions"] = [[x / 100, y / 100] for x, y in state.place.points]
        return data
    pytest.fail("no usable set-up")


def transformed(value, move, turn, mirrored, key=None):
    if isinstance(value, dict):
        swap = {"left": "right", "right": "left"} if mirrored else {}
        return {swap.get(name, name): transformed(item, move, turn, mirrored, name) for name, item in value.items()}
    if isinstance(value, list) and key != "size":
        if value and isinstance(value[0], int | float):
            return [round(each, 2) for each in move(*value)]
        return [transformed(item, move, turn, mirrored, key) for item in value]
    return turn(value) if key == "facing" else value


@pytest.mark.parametrize("name", TRANSFORMS)
@pytest.mark.parametrize("seed", range(20))
def test_moving_the_whole_table_changes_no_ruling(seed, name):
    data = battle(seed)
    if name == "shift":
        # Both copies stand far from the edges, which don't move with them.
        data = transformed(data, lambda x, y: [x + 100, y + 100], lambda facing: facing, False)
        data["table"]["size"] = [260, 260]
    first, second = play(data), play(transformed(copy.deepcopy(data), *TRANSFORMS[name], name == "mirror"))
    assert [step.events for step in first.steps] == [step.events for step in second.steps]
    assert first.objectives() == second.objectives()


@pytest.mark.parametrize("seed", range(30))
def test_models_never_overlap_or_leave_the_table(seed):
    played = play(battle(seed))
    assert played.status == "complete"
    for step in played.steps:
        points = [point for unit in step.after if unit.in_play for point in unit.place.points]
        assert len(points) == sum(unit.models for unit in step.after if unit.in_play)
        assert all(50 <= value <= SIZE * 100 - 50 for point in points for value in point)
        assert all(round(dist(*pair)) >= 100 for pair in combinations(points, 2))
