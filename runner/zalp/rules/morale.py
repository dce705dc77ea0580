"""What follows losses: officer tests, removal, the half-strength marker, morale, friends' tests."""

from collections import deque
from typing import NamedTuple

from zalp.rules.dice import DISASTER, ENDS, PASS, TEST_DICE
from zalp.rules.discipline import at_most, bands, take_test
from zalp.rules.disorder import leave_play, lose_officer, retreat, set_markers
from zalp.rules.events import Alarmed, Assumed, Illegal, Removed, Tested
from zalp.rules.game import Game, Stages
from zalp.rules.measures import Place
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Assumption, Officer, Outcome, Roll

_WHEN_HALVED = ("half-strength-marker",)


class Loss(NamedTuple):
    unit: Unit
    casualties: int
    enemy: Unit
    exposed: tuple[int, ...] = ()
    chosen: tuple[int, ...] = ()


class Aftermath:
    """The morale that follows some losses, and who has given ground for it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.retreated: set[str] = set()

    def suffer(self, loss: Loss, shot: bool) -> None:
        """All that follows a loss that is known already."""
        deque(self.stages(loss, shot), 0)

    def stages(self, loss: Loss, shot: bool) -> Stages[None]:
        """Take a loss through its stages, the last of which are the tests of the unit's friends."""
        unit, casualties, enemy, _, _ = loss
        if not casualties:
            return
        origin, stood = enemy.place, unit.place
        leaderless = self._officer_falls(unit, shot)
        yield
        halved = self._remove(loss, origin)
        yield
        early = self.game.rules.readings["half-strength-marker"] == "before-morale"
        if halved and early:
            self._mark_half_strength(unit)
        yield
        if unit.in_play:
            passed = self._test(
                unit, casualties, "fire.morale" if shot else "attack.fight", _WHEN_HALVED if halved else ()
            )
            if halved and not early:
                self._mark_half_strength(unit)
            if not passed:
                self._give_ground(unit, enemy.place if enemy.place != origin and enemy.in_play else origin)
        if leaderless or not unit.in_play:
            yield from self._alarming(unit, stood)

    def call_test(self, unit: Unit, cause: str) -> None:
        """A morale test that no loss has caused."""
        if not self._test(unit, 0, cause):
            self._give_ground(unit, None)
        self.alarm_if_gone(unit, unit.place)

    def test_as_noted(self) -> None:
        """Take the morale tests that the players took though none was due."""
        game = self.game
        for entry in game.draft.order.dice:
            roll, _, named = entry.key.partition(".")
            unit = game.units[named or game.target or game.actor]
            if roll == Roll.MORALE and unit.id not in game.tested and (unit.in_play or entry.told not in ENDS):
                game.draft.breach(Illegal("morale.test", unit.id, "needless"))
                if unit.in_play:
                    self.call_test(unit, "turn.adjust")

    def lose(self, unit: Unit, models: int, rule: str) -> None:
        """Losses that no enemy has caused, and that call for no test."""
        stood = unit.place
        if self._remove(Loss(unit, min(models, unit.models), unit), stood, rule):
            self._mark_half_strength(unit)
        self.alarm_if_gone(unit, stood)

    def alarm_if_gone(self, unit: Unit, stood: Place) -> None:
        if not unit.in_play:
            deque(self._alarming(unit, stood), 0)

    def _alarming(self, unit: Unit, stood: Place) -> Stages[None]:
        """Test a unit's friends, measured from where it stood; at the next stage, those of any that fled; and so on."""
        shocks = [(unit, stood)]
        while shocks:
            yield
            shocks = [(fled, fled.place) for shock in shocks for fled in self._test_friends(*shock)]

    def _test_friends(self, unit: Unit, place: Place) -> list[Unit]:
        """Gives those that flee."""
        friends = [friend for friend in unit.comrades if self._is_alarmed(unit, place, friend)]
        if friends:
            self.game.events.append(Alarmed("morale.friends", unit.id, tuple(friend.id for friend in friends)))
        for friend in friends:
            if not self._test(friend, 0, "morale.friends"):
                self._give_ground(friend, None)
        return [friend for friend in friends if not friend.in_play]

    def _is_alarmed(self, unit: Unit, place: Place, friend: Unit) -> bool:
        if friend is unit or friend.id in self.game.tested or not friend.in_play:
            return False
        near = self.game.field.near_friend(unit, place, friend)
        if near is None:
            apart = Assumed("morale.friends", unit.id, Assumption.NEAR, friend.id)
            return self.game.draft.supposes(apart, self.game.events)
        return near

    def _officer_falls(self, unit: Unit, shot: bool) -> bool:
        if unit.officer is not Officer.PRESENT:
            return False
        game, needs = self.game, self.game.numbers.officer_falls + 1
        ask, throw = game.throw(Roll.OFFICER, unit, TEST_DICE, None, bands(0, needs))
        outcome = Outcome.SURVIVES if throw.outcome == PASS else Outcome.FALLS
        cause = "fire.officer" if shot else "attack.fight"
        game.events.append(
            Tested("officer.test", unit.id, ask.roll, outcome, ask, throw, (), throw.score, needs, cause)
        )
        if throw.outcome != PASS:
            lose_officer(unit, Officer.FALLEN)
        return throw.outcome != PASS

    def _remove(self, loss: Loss, origin: Place, rule: str = "fire.removal") -> bool:
        """Take the models off. True if that has just brought the unit to half strength."""
        game, unit = self.game, loss.unit
        picked = [(model,) for model in sorted(loss.chosen, key=lambda model: model not in loss.exposed)]
        models = game.field.casualties(origin, unit, loss.casualties, [*picked, loss.exposed])
        permanent = game.rules.permanent_markers(unit.models, unit.size)
        unit.models -= loss.casualties
        if models:
            unit.place = unit.place.without(models)
        game.events.append(Removed(rule, unit.id, loss.casualties, unit.models, models, loss.chosen))
        if not unit.models:
            leave_play(game, unit)
            return False
        return game.rules.permanent_markers(unit.models, unit.size) > permanent

    def _mark_half_strength(self, unit: Unit) -> None:
        if unit.in_play:
            set_markers(self.game, unit, unit.markers + 1, "disorder.permanent", _WHEN_HALVED)

    def _test(self, unit: Unit, lost: int, cause: str, readings: tuple[str, ...] = ()) -> bool:
        game, numbers = self.game, self.game.numbers
        if unit.id in game.tested:
            return True
        game.tested.add(unit.id)
        collapse = at_most(numbers.morale_collapse)
        outcome = take_test(
            game, unit, Roll.MORALE, numbers.morale_pass, collapse, lost=lost, cause=cause, readings=readings
        )
        if outcome != PASS:
            gained = numbers.morale_collapse_markers if outcome == DISASTER else numbers.morale_fail_markers
            set_markers(game, unit, unit.markers + gained, "morale.test")
        return outcome == PASS

    def _give_ground(self, unit: Unit, away_from: Place | None) -> None:
        if self.game.is_broken(unit):
            self.retreated.add(unit.id)
            retreat(self.game, unit, "morale.test", away_from)
