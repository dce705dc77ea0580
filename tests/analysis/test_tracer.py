"""State that the tracer can't see would make exact odds silently wrong, so there must be none."""

import pytest

import zalp
from helpers import script, shot, text_of
from zalp.analysis.tracer import Slot
from zalp.play.activation import new_game
from zalp.rules.actions.fire import Fire
from zalp.rules.units import Unit

SCENARIO = zalp.loads(text_of(script(shot(2))))


def test_a_unit_and_a_game_take_no_attribute_that_is_not_declared():
    game = new_game(SCENARIO)
    for holder in (game, game.units["a"]):
        with pytest.raises(AttributeError):
            holder.fired = True


def test_play_may_not_assign_what_is_meant_to_be_fixed(monkeypatch):
    monkeypatch.setattr(Fire, "resolve", lambda _self, _game, unit, _plan: setattr(unit, "modifier", 1))
    with pytest.raises(AttributeError, match="isn't declared in UnitState"):
        zalp.odds(SCENARIO)


def test_a_fixed_attribute_may_not_be_something_that_can_be_altered_in_place(monkeypatch):
    def with_a_list(unit, muster, real=Unit.__init__):
        real(unit, muster._replace(modifier=[]))

    monkeypatch.setattr(Unit, "__init__", with_a_list)
    with pytest.raises(TypeError, match="unhashable"):
        zalp.simulate(SCENARIO, 1)


def test_a_slot_never_spills_into_its_neighbour():
    slot = Slot(4, 3, "first")
    assert [slot.bits(value) for value in ("first", "second", "third", "second")] == [0, 16, 32, 16]
    with pytest.raises(OverflowError):
        slot.bits("fourth")
