"""Tables far larger than a real game."""

import pytest

import zalp
from helpers import foot, play, script


def test_too_many_actions_for_such_large_units_and_so_much_terrain_are_refused():
    """100 models squared, times 998 points and 2 units, is ten million, which leaves room for 50 actions."""
    table = {"size": [100, 100], "terrain": [{"type": "wall", "line": [[n / 10, 90] for n in range(998)]}]}
    units = {"a": {"size": 100, "formation": "close", "at": [50, 10]}, "b": {"at": [50, 50]}}

    def game(actions):
        return play(script(*[{"action": "adjust", "set": {"markers": 0}}] * actions, table=table, **units))

    assert len(game(50).steps) == 50
    with pytest.raises(zalp.InputError, match="limit of 50 actions"):
        game(51)


@pytest.mark.parametrize(("turns", "frames"), [(1, 1 + 20), (5, 1 + 5)])
def test_the_stepping_map_of_a_huge_battle_goes_turn_by_turn(turns, frames):
    units = {f"u{n}": foot("red", size=60, formation="close", at=[20, 5 + 4 * n]) for n in range(20)}
    turn = {"side": "red", "actions": [{"unit": key, "action": "move", "right": 1} for key in units]}
    page = zalp.render(play({"table": {"size": [60, 90]}, "units": units, "turns": [turn] * turns}), "html")
    assert page.count("<template ") == frames
