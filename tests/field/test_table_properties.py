"""What must hold on any table."""

import copy
import random
from itertools import combinations
from math import cos, dist, radians, sin

import pytest

import generators
import zalp
from helpers import foot, play, script
from zalp.play.record import record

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
    assert record(first)["steps"] == record(second)["steps"]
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


FORMATIONS = ["open", "close", "square", "column"]
FIRE = {"action": "fire", "target": "b", "dice": {"order": "pass", "fire": {"hits": 0}}}


class Slant:
    """A table turned by a random angle about its middle. `at` takes inches to the right of the middle, and up."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.angle = self.rng.choice([0, 90, *(self.rng.randrange(3600) / 10 for _ in range(6))])

    def at(self, right, up):
        x, y = sin(radians(self.angle)), cos(radians(self.angle))
        return [round(100 + right * y + up * x, 2), round(100 + up * y - right * x, 2)]

    def unit(self, side, turned=0, **more):
        """A unit in any formation, and how far right and up of its centre each model stands."""
        unit = foot(side, formation=self.rng.choice(FORMATIONS), size=self.rng.randint(4, 16), range=100) | more
        unit["facing"] = round(self.angle + turned, 1) % 360
        alone = play({"units": {"a": unit | {"at": [100, 100]}}, "table": {"size": [200, 200]}, "turns": []})
        x, y = sin(radians(self.angle)), cos(radians(self.angle))
        points = [(px / 100 - 100, py / 100 - 100) for px, py in alone.start[0].place.points]
        return unit, [px * y - py * x for px, py in points], [px * x + py * y for px, py in points]

    def cover(self, a, b, *terrain):
        shot = play(script(FIRE, a=a, b=b, table={"size": [200, 200], "terrain": list(terrain)})).steps[0].result
        assert not shot["illegal"]
        return shot["cover"]


@pytest.mark.parametrize("seed", range(40))
def test_troops_who_line_a_wall_never_lend_it_to_a_distant_enemy(seed):
    slant = Slant(seed)
    rng, aim = slant.rng, slant.rng.uniform(-75, 75)
    a, _, ups = slant.unit("red", aim)
    b, _, _ = slant.unit("blue", rng.randrange(360))
    b["at"] = slant.at(50 * sin(radians(aim)), 50 * cos(radians(aim)))
    corners = [slant.at(right, 0) for right in (-70, *sorted(rng.sample(range(-20, 20), rng.randint(0, 8))), 70)]
    joint, kind = rng.randrange(1, len(corners)), rng.choice(["wall", "hedge"])
    wall = [{"type": kind, "line": part} for part in (corners[: joint + 1], corners[joint:]) if len(part) > 1]
    for gap, cover in ((rng.uniform(0, 0.97), "none"), (1.03, "light")):
        assert slant.cover(a | {"at": slant.at(0, -max(ups) - 0.5 - gap)}, b, *wall) == cover


@pytest.mark.parametrize("seed", range(60))
def test_a_unit_mostly_in_front_of_terrain_has_no_cover_from_touching_it(seed):
    slant = Slant(seed)
    rng, aim = slant.rng, slant.rng.uniform(-50, 50)
    a, _, _ = slant.unit("red", aim)
    a["at"] = slant.at(-30 * sin(radians(aim)), -30 * cos(radians(aim)))
    b, rights, ups = slant.unit("blue", rng.choice([180, rng.randrange(360)]))
    b["at"] = slant.at(0, 0)
    # The terrain's face touches the rearmost base, or takes in fewer than half of the models.
    face = rng.choice([max(ups) + 0.5, sorted(ups)[len(ups) // 2] + 0.05])
    left = rng.choice([-60, rights[ups.index(max(ups))] - 0.2]) if aim < -15 else -60
    corners = [slant.at(*corner) for corner in ((left, face), (60, face), (60, face + 8), (left, face + 8))]
    for piece in ({"type": "wall", "line": corners[:2]}, *({"type": t, "area": corners} for t in ("wood", "building"))):
        assert slant.cover(a, b, piece) == "none"


@pytest.mark.parametrize("seed", range(60))
def test_a_line_that_has_taken_losses_still_advances_and_retreats(seed):
    slant = Slant(seed)
    rng = slant.rng
    unit, rights, _ = slant.unit("red")
    pitch = max(rights) - min(rights) + (1.02 if slant.angle % 90 else 1)
    units = {key: unit | {"at": slant.at(n * pitch, 0)} for n, key in enumerate(("left", "a", "right"), -1)}
    units["b"] = foot("blue", size=1, range=100, at=slant.at(0, 11))
    lost = rng.sample(range(1, unit["size"] + 1), rng.randint(1, (unit["size"] - 1) // 2))

    def game(morale, markers, *orders):
        dice = {"order": "pass", "fire": {"hits": 2 * len(lost)}, "morale": morale}
        fire = {"unit": "b", "action": "fire", "target": "a", "remove": lost, "cover": "none", "dice": dice}
        turns = [{"side": "blue", "actions": [fire]}, {"side": "red", "actions": list(orders)}]
        rules = {"numbers": {"fire_dice": 20, "casualty_penalty": 0}}
        all_units = units | {"a": units["a"] | {"markers": markers}}
        return play({"rules": rules, "table": {"size": [200, 200]}, "units": all_units, "turns": turns})

    advance = game(12, 0, *({"unit": key, "action": "move", "forward": 3} for key in ("left", "right", "a")))
    assert [step.result["illegal"] for step in advance.steps] == [False] * 4
    assert advance.state[1].models == unit["size"] - len(lost)
    assert game(5, 1).steps[0].result["units"]["a"]["retreated"] == 3
