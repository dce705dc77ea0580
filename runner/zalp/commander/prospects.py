"""What a shot, a charge or a rally is worth. The rules work each out on stand-ins, with the facts stated."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from zalp.field.stated import StatedField
from zalp.rules import triggers
from zalp.rules.action import Action, definition, definitions
from zalp.rules.branches import Branches
from zalp.rules.conditions import ENDLESS, Fact, tests_in
from zalp.rules.dice import PASS, SIDES, outcome_ways
from zalp.rules.discipline import take_test
from zalp.rules.events import Event, Moved, Prepared, Ranged
from zalp.rules.game import Game
from zalp.rules.hits import casualties_by_hits
from zalp.rules.measures import NOWHERE, hundredths
from zalp.rules.morale import Aftermath, Loss
from zalp.rules.orders import Keys, Order
from zalp.rules.ruleset import Ruleset
from zalp.rules.situation import Draft, Occasion
from zalp.rules.special import all_specials
from zalp.rules.turn import Plan, plan, resolve
from zalp.rules.units import Muster, Unit, UnitState
from zalp.rules.vocabulary import Aspect, Officer, Roll, SeenCover, Trigger

_BEING_THERE = 0.3
"""The share of a unit's worth that doesn't go with its models."""
_HALVED, _SHAKEN, _BROKEN = 0.7, 0.75, 0.5
_NUMBERS = 0.5
"""How far a unit is valued by its models, which count for victory, and not by its points."""
_OFFICER = 2.0
"""In points, as is every worth."""

Handful = tuple[int, int, int]
"""Dice, the face that hits, and the hits that remove a model."""


def blows_of(events: Iterable[Event]) -> list[Handful]:
    """The acting unit's, and then in a fight its enemy's."""
    return [(each.dice, each.need, each.hits_per_model) for each in events if isinstance(each, Prepared)]


class Fighter:
    """A kind of unit in one condition. There is one object for each, which keeps what has been worked out for it."""

    def __init__(self, prospects: "Prospects", muster: Muster) -> None:
        self.prospects, self.muster, self.formation = prospects, muster, muster.start.formation
        self.worth = prospects.worth(muster, muster.start)
        self._shots: dict[tuple[Fighter, int, SeenCover, bool, Aspect], list[tuple[str, Handful]]] = {}
        self._fights: dict[tuple[Fighter, SeenCover, Aspect], list[Handful]] = {}
        self._harm: dict[Handful, float] = {}
        self._loss: dict[int, float] = {0: 0.0}

    def _like(self, **changes: Any) -> "Fighter":
        return self.prospects.fighter(self.muster, replace(self.muster.start, **changes))

    @cached_property
    def formations(self) -> list["Fighter"]:
        """Itself in each formation that it has."""
        return [self._like(formation=self.prospects.rules.formations[name]) for name in self.muster.profile.formations]

    @cached_property
    def _armed(self) -> "Fighter":
        """One that rolls the same dice and is as hard to hit. Only a special rule could make more matter to that."""
        if self.prospects.rules.special:
            return self
        return self._like(models=self.muster.size, officer=Officer.NONE, near_officer=False)

    def _stage(self, enemy: "Fighter | None" = None) -> tuple[Game, Unit, Unit]:
        unit, other = Unit(self.muster._replace(id="self")), Unit((enemy or self).muster._replace(id="enemy"))
        other.side = other.side if other.side != unit.side else f"not {unit.side}"
        return Game(self.prospects.rules, (unit, other), StatedField()), unit, other

    def _plan(self, game: Game, action: Action[Any, Any], keys: Keys) -> Plan | None:
        occasion = self.prospects.occasion._replace(side=self.muster.side)
        planned = plan(game, occasion, Order("self", action, action.read(keys)))
        return planned if isinstance(planned, Plan) else None

    def _limit(self, action: str, kind: type[Moved] | type[Ranged], keys: Keys) -> int:
        """How far an action goes, or -1 if it may not be taken."""
        planned = self._plan(self._stage()[0], definition(action), keys)
        events = planned.draft.settled if planned else ()
        return next((hundredths(each.limit) for each in events if isinstance(each, kind)), -1)

    @cached_property
    def pace(self) -> int:
        return self._limit("move", Moved, {}) if self._armed is self else self._armed.pace

    @cached_property
    def charging(self) -> int:
        """How far it can charge, unless that depends on its target."""
        return (
            self._limit("attack", Ranged, {"target": "enemy", "range": 0})
            if self._armed is self
            else self._armed.charging
        )

    @cached_property
    def skirmish_pace(self) -> int:
        if self._armed is not self:
            return self._armed.skirmish_pace
        planned = self._plan(self._stage()[0], definition("skirmish"), {"distance": 0})
        return int(planned.steps.move.limit) if planned else -1

    @cached_property
    def reach(self) -> int:
        """Of its shots."""
        if self._armed is not self:
            return self._armed.reach
        ranges = [0, *self.prospects.bands[:-1]] if self.prospects.rules.special else [0]
        shots = ({"target": "enemy", "range": each / 100} for each in ranges)
        return max(self._limit(action.name, Ranged, keys) for keys in shots for action in self.prospects.shooting)

    def _mean(self, play: Callable[[Game, Unit, Unit], float]) -> float:
        """The average of some figure, over every way that the dice can fall."""
        total, dice = 0.0, Branches()
        for _ in dice.runs():
            game, unit, other = self._stage()
            game.begin(Draft(game, self.prospects.occasion, Order(unit.id, definition("morale"))), dice)
            total += play(game, unit, other) * dice.ways / dice.throws
        return total

    @cached_property
    def obeys(self) -> float:
        """The chance that it passes an order test."""
        return self._mean(lambda game, unit, _: take_test(game, unit, Roll.ORDER, game.numbers.order_pass) == PASS)

    @cached_property
    def rallying(self) -> float:
        """What a rally would gain, on average."""

        def rally(game: Game, unit: Unit, _: Unit) -> float:
            if planned := self._plan(game, definition("rally"), {}):
                game.begin(planned.draft, game.dice)
                resolve(game, planned)
            return self.prospects.worth(self.muster, unit) - self.worth

        return self._mean(rally)

    def _losing(self, casualties: int) -> float:
        def suffer(game: Game, unit: Unit, other: Unit) -> float:
            Aftermath(game).suffer(Loss(unit, casualties, other), shot=True)
            if unit.specials.triggers:
                triggers.conclude(game)
            return self.worth - self.prospects.worth(self.muster, unit)

        if casualties not in self._loss:
            self._loss[casualties] = self._mean(suffer)
        return self._loss[casualties]

    def harm(self, blows: Handful) -> float:
        """The worth that these dice would take from it, on average, with the tests that follow."""
        if (known := self._harm.get(blows)) is None:
            dice, need, per_model = blows
            ways = outcome_ways(dice, need, casualties_by_hits(dice, per_model, self.muster.start.models))
            known = self._harm[blows] = sum([self._losing(lost) * count for lost, count in ways.items()]) / SIDES**dice
        return known

    def shots(
        self, enemy: "Fighter", gap: float, cover: SeenCover, nearest: bool, aspect: Aspect
    ) -> list[tuple[str, Handful]]:
        """Each action by which it could shoot at an enemy in its arc, the heaviest first."""
        band = bisect_left(self.prospects.bands, gap)
        armed, key = self._armed, (enemy._armed, band, cover, nearest, aspect)
        if (known := armed._shots.get(key)) is None:
            distance = min(self.prospects.bands[band], max(0, self.reach)) / 100
            keys = {"target": "enemy", "range": distance, "cover": [cover], "nearest": nearest, "aspect": aspect}
            game = armed._stage(enemy._armed)[0]
            plans = [(action.name, armed._plan(game, action, keys)) for action in self.prospects.shooting]
            known = [(name, blows_of(planned.draft.settled)[0]) for name, planned in plans if planned]
            known = armed._shots[key] = sorted(known, key=lambda shot: -enemy._armed.harm(shot[1]))
        return known

    def fire(self, enemy: "Fighter", gap: float, cover: SeenCover, nearest: bool, aspect: Aspect) -> float:
        """The harm that its best shot would do to an enemy in its arc."""
        if gap > self.reach:
            return 0.0
        key = enemy._armed, bisect_left(self.prospects.bands, gap), cover, nearest, aspect
        shots = self._armed._shots.get(key)
        if shots is None:
            shots = self.shots(enemy, gap, cover, nearest, aspect)
        return enemy.harm(shots[0][1]) if shots else 0.0

    def charge(self, enemy: "Fighter", cover: SeenCover, aspect: Aspect) -> float:
        """By how much it would have the better of a fight, if it could reach an enemy."""
        armed, key = self._armed, (enemy._armed, cover, aspect)
        if (known := armed._fights.get(key)) is None:
            keys = {"target": "enemy", "range": 0, "cover": [cover], "aspect": aspect}
            planned = armed._plan(armed._stage(enemy._armed)[0], definition("attack"), keys)
            known = armed._fights[key] = blows_of(planned.draft.settled) if planned else []
        return enemy.harm(known[0]) - self.harm(known[1]) if known else 0.0


class Prospects:
    """All that has been worked out under one ruleset, on one kind of occasion."""

    def __init__(self, rules: Ruleset, occasion: Occasion) -> None:
        self.rules, self.occasion = rules, occasion
        self.shooting = [action for action in definitions() if action.roll is Roll.FIRE]
        tests = [test for rule in all_specials(rules) for test in tests_in(rule.when)]
        spans = [span for test in tests if test.fact is Fact.RANGE for span in test.values]
        ends = {end - 1 for span in spans for end in (span.start, span.stop) if 0 < end < ENDLESS}
        self.bands = [*sorted({*ends, rules.numbers.short_range}), ENDLESS]
        """The far end of each stretch of range within which no rule tells one distance from another."""
        self.minds_aspect = any(test.fact is Fact.ASPECT for test in tests)
        self._fighters: dict[tuple[object, ...], Fighter] = {}

    def worth(self, muster: Muster, unit: UnitState) -> float:
        """What a unit in some condition is worth to its side. This is judgement, and no rule."""
        if not unit.in_play:
            return 0.0
        permanent = self.rules.permanent_markers(unit.models, muster.size)
        broken = unit.markers >= self.rules.numbers.broken_markers
        order = _HALVED**permanent * (_BROKEN if broken else _SHAKEN if unit.markers > permanent else 1)
        cost = max(1, muster.profile.points) * (1 - _NUMBERS) + muster.size / 3 * _NUMBERS
        strength = _BEING_THERE + (1 - _BEING_THERE) * unit.models / muster.size
        return (cost + _OFFICER * (unit.officer is Officer.PRESENT)) * strength * order

    def fighter(self, muster: Muster, unit: UnitState, near_officer: bool | None = None) -> Fighter:
        officer = Officer.PRESENT if unit.officer is Officer.PRESENT else Officer.NONE
        near = bool(unit.near_officer if near_officer is None else near_officer)
        kind = muster.side, muster.type, muster.traits, muster.profile, muster.size, muster.modifier
        key = kind, unit.models, unit.markers, unit.formation.id, officer, near, unit.spent
        if (known := self._fighters.get(key)) is None:
            start = UnitState(
                unit.models, unit.markers, unit.formation, True, False, officer, near, frozenset(), NOWHERE
            )
            start.spent = unit.spent
            # A stand-in is alone, and its own losses aren't its side's.
            specials = muster.specials.without(Trigger.HALF_FORCE) if muster.specials.triggers else muster.specials
            known = self._fighters[key] = Fighter(self, muster._replace(start=start, specials=specials))
        return known
