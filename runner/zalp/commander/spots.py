"""The few places that a unit might go to, and the way that it would face there."""

from collections.abc import Iterator

from zalp.commander.eye import Stance, facing_of, towards
from zalp.commander.outlook import Outlook
from zalp.commander.ways import Way
from zalp.rules.ruleset import Data

_VEER = complex(0.64, 0.77)
"""A turn of 50 degrees."""


Spot = tuple[complex, complex | None]
"""A centre, and a heading if that is settled."""


def _written(point: complex) -> list[float]:
    return [tenths / 10 if tenths % 10 else tenths // 10 for tenths in (round(point.real / 10), round(point.imag / 10))]


class Spots:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board, self.me = outlook, outlook.board, outlook.me

    def heading(self, centre: complex, otherwise: complex) -> complex:
        """The way to face: at the nearest enemy, if that is near enough to matter."""
        outlook = self.outlook
        foe = min(outlook.foes[:3], key=lambda foe: abs(foe.stance.centre - centre), default=None)
        if outlook.singled_out and outlook.quarry:
            foe = outlook.quarry
        if foe is None or outlook.gaps[foe.unit.id] > max(self.me.fighter.reach, 0) + 1.5 * self.me.fighter.pace:
            return otherwise
        return towards(centre, foe.stance.centre)

    def within(self, pace: int) -> Iterator[Spot]:
        outlook, (_, stance, fighter), inch = self.outlook, self.me, self.board.inch
        here = stance.centre
        if errand := outlook.errand:
            way = outlook.way(fighter)
            bend, far = way.points[0], abs(way.points[0] - here)
            ahead = towards(here, bend, stance.ahead)
            if len(way.points) > 1:
                yield from self._by_the_way(way, pace)
            else:
                yield here + ahead * min(pace, far + errand.within / 2), ahead if way.tight else None
                if not outlook.seeking and 0 < errand.gap(stance) < pace:
                    yield (
                        bend - ahead * min(far, stance.depth),
                        ahead,
                    )  # Just near enough, in case the ground is cramped.
        if not (foe := outlook.quarry if outlook.seeking else next(iter(outlook.foes), None)):
            return
        gap, at_foe = outlook.gaps[foe.unit.id], towards(here, foe.stance.centre)
        if gap > max(fighter.reach, foe.fighter.reach, foe.fighter.charging) + pace:
            return
        for limit in (*self.board.prospects.bands[:-1], fighter.reach):
            if 0 < gap - limit + inch / 2 < pace and gap > limit:
                yield here + at_foe * (gap - limit + inch / 2), None
        shelters = self.board.eye.shelters(self.outlook.drawn_up(here, 1, fighter), pace, foe.stance.centre)
        yield from [(spot, ahead) for spot, ahead in shelters if inch / 2 < abs(spot - here) <= pace][:2]
        if outlook.errand and outlook.obstructed:
            yield from ((here + at_foe * turn * pace, None) for turn in (_VEER, 1 / _VEER))
        if fighter.skirmish_pace > 0 or fighter.reach < 0 or self.me.unit.markers:
            yield here - towards(here, outlook.foes[0].stance.centre) * pace, None

    def _by_the_way(self, way: Way, pace: int) -> Iterator[Spot]:
        stance = self.me.stance
        here, (bend, after) = stance.centre, way.points[:2]
        ahead, onward, far = towards(here, bend, stance.ahead), towards(bend, after), abs(bend - here)
        if far >= pace:
            yield here + ahead * pace, ahead if way.tight else None
            return
        yield bend, onward if way.tight else None
        if not way.tight:
            yield bend + onward * min(pace - far, abs(after - bend)), None

    def last_resorts(self, pace: int) -> Iterator[Spot]:
        """For a unit whose way is barred."""
        stance = self.me.stance
        here = stance.centre
        ahead = towards(here, self.outlook.way(self.me.fighter).points[0], stance.ahead)
        for direction in (ahead, ahead * _VEER, ahead / _VEER, stance.ahead):
            yield here + direction * pace, stance.ahead

    def march(self, spot: complex, ahead: complex | None) -> tuple[Stance, Data]:
        stance, fighter = self.me.stance, self.me.fighter
        onward = towards(stance.centre, spot, stance.ahead)
        ahead = ahead or (onward if stance.depth > 2 * stance.width else self.heading(spot, onward))
        there = self.board.eye.on_table(self.outlook.drawn_up(spot, ahead, fighter))
        return there, {"towards": _written(there.centre), "facing": facing_of(ahead)}
