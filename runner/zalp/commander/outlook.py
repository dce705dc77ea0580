"""How well a unit would stand in some place and formation: what it threatens, what threatens it, and its errand."""

from zalp.commander.board import Board, Seen
from zalp.commander.errands import Errand
from zalp.commander.eye import FRONT, HIDDEN, NONE, Stance, footprint, masks
from zalp.commander.prospects import Fighter
from zalp.commander.ways import Way

_HORIZON = 2.0
"""For how many turns a position is taken to last."""
_CAUTION = 0.7
"""What harm to come counts for, against harm to be done."""
_DREAD = 7.0
"""How much more a charge counts than a shot, as it also drives a unit from its ground."""
_DIVERTED = 0.3
"""The share of an enemy's fire that counts, if a friend would otherwise draw as much."""
_AWKWARD = 0.45
"""What is left of a shot that needs a turn to line up."""
_READY = 1.3
"""What it counts for to be in a formation that will hit hard, once the enemy is in reach."""
_SEEKING = 0.3
"""What a turn's march towards the enemy is worth, in points."""
_SINGLED_OUT = 4.0
_PATIENCE = 1.7
"""How much more cautious a unit with no errand is, while there is time for the enemy to come to it."""
_MOST_FOES = 4


class Outlook:
    def __init__(self, board: Board, me: Seen, errand: Errand | None, drawn: dict[str, float]) -> None:
        """`drawn` is the harm that each enemy can already do to some other friend."""
        assert board.scenario.command
        self.board, self.me = board, me
        goal = board.scenario.command.goals.get(me.unit.id)
        self.singled_out = goal.at if goal and goal.kind == "attack" else None
        self.gaps = {foe.unit.id: me.stance.gap(foe.stance) for foe in board.foes}
        self.foes = sorted(board.foes, key=lambda foe: self.gaps[foe.unit.id])
        stride = max(each.pace for each in me.fighter.formations)
        self._near = [
            (foe, drawn.get(foe.unit.id, 0.0), far, self.keenness(foe))
            for foe in self.foes
            if self.gaps[foe.unit.id] - stride
            <= (far := max(foe.fighter.reach, foe.fighter.charging, me.fighter.reach, me.fighter.charging))
        ][:_MOST_FOES]
        self.barred: set[str] = set()
        """The enemies that it turns out to be unable to get at from where it is."""
        self.obstructed = False
        """Whether a step aside might open up a shot or a charge."""
        self.quarry = max(self.foes, key=self._appeal, default=None)
        self.seeking = errand is None
        if errand is None and self.quarry and board.turns_left:
            # A shot carries over water, so it need come only within range.
            within = max(0, me.fighter.reach)
            far = self.gaps[self.quarry.unit.id] > within
            errand = Errand(self.quarry.stance.centre, within * far, _SEEKING * self.keenness(self.quarry))
        self.errand = errand
        caution = _CAUTION * (_PATIENCE if self.seeking and board.turns_left > 4 else 1)
        self._ahead = min(_HORIZON, board.turns_left), min(_HORIZON, board.enemy_turns_left) * caution
        self._ways: dict[Fighter, Way] = {}
        self._ready: dict[Fighter, float] = {}

    def keenness(self, foe: Seen) -> float:
        return _SINGLED_OUT if foe.unit.id == self.singled_out else 1.0

    def _at_best(self, fighter: Fighter, foe: Seen) -> float:
        """What it could do to an enemy once it had come up with it."""
        if fighter.reach >= 0:
            return fighter.fire(foe.fighter, fighter.reach, NONE, True, FRONT)
        return max(0.05, fighter.charge(foe.fighter, NONE, FRONT))

    def _appeal(self, foe: Seen) -> tuple[bool, float]:
        fighter = self.me.fighter
        turns = max(0, self.gaps[foe.unit.id]) / max(1, fighter.pace)
        return foe.unit.id == self.singled_out, (0.3 + self._at_best(fighter, foe)) * 0.6**turns

    def drawn_up(self, centre: complex, ahead: complex, fighter: Fighter) -> Stance:
        unit = self.me.unit
        return Stance(centre, ahead, *footprint(fighter.formation, unit.models, unit.place.base))

    def way(self, fighter: Fighter) -> Way:
        assert self.errand
        if fighter not in self._ways:
            stance = self.drawn_up(self.me.stance.centre, self.me.stance.ahead, fighter)
            self._ways[fighter] = self.errand.way(self.board, stance, fighter)
        return self._ways[fighter]

    def lateness(self, stance: Stance, fighter: Fighter) -> float:
        """How many turns it would be from the end of its errand."""
        assert self.errand
        gap = self.errand.gap(stance)
        if gap <= 0:
            return 0.0
        way, pace = self.way(fighter), max(fighter.pace, self.board.inch)
        if len(way.points) > 1:
            gap = max(gap, way.left_from(stance.centre))
        # A faster formation will have to be left again.
        usual = max(self.me.unit.profile.speed, self.board.inch)
        return 0.7 + gap / pace + (1.2 if pace > usual else 0)

    def clash(self, stance: Stance, fighter: Fighter) -> tuple[float, float]:
        """The most that it could do next turn, and what it could suffer before then."""
        board, stays = self.board, stance.centre == self.me.stance.centre
        best = danger = 0.0
        gaps = [
            (gap, index)
            for index, (foe, _, far, _) in enumerate(self._near)
            if abs(foe.stance.centre - stance.centre) - stance.width - foe.stance.width < far + 4 * stance.radius
            and (gap := stance.gap(foe.stance)) <= far
        ]
        nearest = True
        for gap, index in sorted(gaps):
            (unit, there, enemy), drawn, _, keenness = self._near[index]
            own, its = board.eye.covers(stance, there)
            if own is HIDDEN:
                continue
            shown, seen = board.aspect(stance, fighter, there), board.aspect(there, enemy, stance)
            if not (stays and unit.id in self.barred):
                gain = fighter.fire(enemy, gap, its, nearest, seen) * keenness
                if not board.bears_on(stance, fighter, there) or (gain > best and self._is_masked(stance, there)):
                    gain *= _AWKWARD
                else:
                    nearest = False
                if gap <= fighter.charging:
                    gain = max(gain, fighter.charge(enemy, its, seen) * keenness)
                best = max(best, gain)
            loss = enemy.fire(fighter, gap, own, True, shown)
            if loss and not board.bears_on(there, enemy, stance):
                loss *= _AWKWARD
            loss -= min(loss, drawn) * (1 - _DIVERTED)
            if gap <= enemy.charging:
                loss = max(loss, enemy.charge(fighter, own, shown) * _DREAD)
            danger += loss * enemy.obeys
        return best, danger

    def _is_masked(self, stance: Stance, target: Stance) -> bool:
        me = self.me.unit
        return any(
            masks(each.stance, stance.centre, target.centre) for each in self.board.friends if each.unit is not me
        )

    def _readiness(self, fighter: Fighter) -> float:
        if fighter not in self._ready:
            self._ready[fighter] = _READY * self._at_best(fighter, self.quarry) if self.quarry else 0.0
        return self._ready[fighter]

    def has_use_for(self, other: Fighter) -> bool:
        """Whether another formation is better in any way that matters now."""
        _, stance, fighter = self.me
        if self._readiness(other) * other.obeys > self._readiness(fighter) * fighter.obeys:
            return True
        if self.errand and (other.pace > fighter.pace or len(self.way(fighter).points) > 1):
            # So near the enemy, a shooter would only have to change back.
            near = self.quarry and self.gaps[self.quarry.unit.id] < fighter.reach + 2 * fighter.pace
            if not (self.seeking and fighter.reach > 0 and near) or fighter.formation.square:
                return True
        return bool(self.board.game.rules.special) or any(
            self.gaps[foe.unit.id] <= foe.fighter.charging or not self.board.bears_on(stance, fighter, foe.stance)
            for foe in self.foes[:2]
            if self.gaps[foe.unit.id] <= foe.fighter.pace + max(0, foe.fighter.charging)
        )

    def value(self, stance: Stance, fighter: Fighter) -> float:
        best, danger = self.clash(stance, fighter)
        value = (best + self._readiness(fighter)) * fighter.obeys * self._ahead[0] - danger * self._ahead[1]
        return value - self.errand.pull * self.lateness(stance, fighter) if self.errand else value
