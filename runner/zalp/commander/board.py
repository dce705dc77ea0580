"""The units as the side that is to move sees them, and what one could do to another."""

from functools import lru_cache
from typing import NamedTuple

from zalp.commander.eye import FRONT, Eye, Stance, stance_of
from zalp.commander.prospects import Fighter, Prospects
from zalp.commander.ways import Way, find_way
from zalp.rules.game import Game
from zalp.rules.ruleset import Data
from zalp.rules.table import Troops
from zalp.rules.turn import Plan, Refusal
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Arc, Aspect, Officer
from zalp.scenario.model import Scenario, Turn

_prospects_for = lru_cache(maxsize=128)(Prospects)
_eye_for = lru_cache(maxsize=8)(Eye)


class Seen(NamedTuple):
    unit: Unit
    stance: Stance
    fighter: Fighter


class Board:
    def __init__(self, scenario: Scenario, game: Game, turn: Turn) -> None:
        assert scenario.table
        self.scenario, self.game, self.table, self.inch = scenario, game, scenario.table, scenario.rules.inch
        self.occasion = turn.occasion._replace(lenient=False)
        self.prospects = _prospects_for(scenario.rules, self.occasion._replace(side=""))
        self.eye = _eye_for(self.table, game.numbers)
        later = [each.side for each in scenario.turns[turn.number + 1 :]]
        self.turns_left = later.count(turn.side)
        self.enemy_turns_left = len(later) - self.turns_left
        self._known: dict[Unit, tuple[object, Seen]] = {}
        self.look()

    def look(self) -> None:
        """Take in whatever the last order changed."""
        units = [each for each in zip(self.scenario.musters, self.game.units.values(), strict=True) if each[1].in_play]
        officers = [(unit.side, stance_of(unit.place)) for _, unit in units if unit.officer is Officer.PRESENT]
        self.asked: list[tuple[Data, Plan | Refusal]] = []
        """Each order that has been put to the rules since then, and their answer."""
        self.friends: list[Seen] = []
        self.foes: list[Seen] = []
        for muster, unit in units:
            state = unit.place, unit.markers, unit.formation, unit.officer, unit.spent
            known = self._known.get(unit)
            if known is None or known[0] != state:
                stance, reach = stance_of(unit.place), self.game.numbers.officer_range
                led = any(side == unit.side and stance.gap(officer) <= reach for side, officer in officers)
                known = self._known[unit] = state, Seen(unit, stance, self.prospects.fighter(muster, unit, led))
            (self.friends if unit.side == self.occasion.side else self.foes).append(known[1])

    def seen(self, unit: Unit) -> Seen:
        return self._known[unit][1]

    @staticmethod
    def troops(fighter: Fighter) -> Troops:
        return Troops(fighter.muster.profile.arm, fighter.muster.type, fighter.formation.id)

    def way(self, stance: Stance, fighter: Fighter, goal: complex) -> Way:
        return find_way(self.table, self.troops(fighter), stance, goal, self.inch)

    def aspect(self, stance: Stance, fighter: Fighter, seen_from: Stance) -> Aspect:
        minded = self.prospects.minds_aspect and not fighter.formation.square
        return self.eye.aspect(stance, seen_from) if minded else FRONT

    def bears_on(self, stance: Stance, fighter: Fighter, target: Stance) -> bool:
        return fighter.formation.arc is not Arc.FRONT or self.eye.faces(stance, target)
