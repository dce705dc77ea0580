"""The lie of the table as each side saw it: its wings, its advance, and the landmark nearest to a fight."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean, median_high

from zalp.play.replay import Replay
from zalp.report.story.facts import Advance, Array, Site, Wing
from zalp.rules.measures import QUARTER_TURN, Point, heading, offset
from zalp.rules.vocabulary import Arm

NARROWEST_FRONT = 1.5
"""In short ranges. A narrower battle has no wings."""
NEARBY = 0.5
"""In short ranges: how close a landmark is to a fight, and how far a unit goes before it has advanced."""


def _along(point: Point, direction: Point) -> int:
    return point[0] * direction[0] + point[1] * direction[1]


class Ground:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.scenario = replay, replay.scenario
        self.short = self.scenario.rules.numbers.short_range
        self.starts = {
            muster.id: muster.start.place
            for muster in self.scenario.musters
            if muster.start.in_play and muster.start.place.points
        }
        self.sides: dict[str, list[str]] = {}
        for muster in self.scenario.musters:
            self.sides.setdefault(muster.side, []).extend([muster.id] if muster.start.in_play else [])
        self.facings = self._facings()

    def _facings(self) -> dict[str, int]:
        """The edge that each side faces, if two sides face each other."""
        if not self.starts or len(self.sides) != 2 or not all(self.sides.values()):
            return {}
        facings, middles = {}, {}
        for side, units in self.sides.items():
            headings = [heading(self.starts[unit].facing) for unit in units]
            quarters = range(0, 4 * QUARTER_TURN, QUARTER_TURN)
            facings[side] = max(quarters, key=lambda way: sum(_along(each, heading(way)) for each in headings))
        first, second = facings
        ahead = offset(facings[first], 0, 1)
        for side, units in self.sides.items():
            middles[side] = fmean(_along(self.starts[unit].centre, ahead) for unit in units)
        opposed = abs(facings[first] - facings[second]) == 2 * QUARTER_TURN
        return facings if opposed and middles[first] < middles[second] else {}

    def wing(self, side: str, point: Point) -> Wing | None:
        """Which third of the front a point is in, as that side sees it."""
        if not self.facings:
            return None
        right = offset(self.facings[side], 1, 0)
        across = [_along(place.centre, right) for place in self.starts.values()]
        width = max(across) - min(across)
        if width < NARROWEST_FRONT * self.short:
            return None
        thirds = 3 * (_along(point, right) - min(across))
        return Wing.LEFT if thirds < width else Wing.RIGHT if thirds > 2 * width else Wing.CENTRE

    def main_wing(self, side: str, points: Iterable[Point]) -> Wing | None:
        """The one that most of them are on."""
        wings: Counter[Wing | None] = Counter()
        for point, count in Counter(points).items():
            wings[self.wing(side, point)] += count
        return next((wing for wing, count in wings.items() if 2 * count > wings.total()), None)

    def array(self, side: str) -> Array:
        units = self.sides[side]
        wings = {unit: self.wing(side, self.starts[unit].centre) for unit in units if unit in self.starts}
        placed = {wing: own for wing in Wing if (own := tuple(unit for unit in wings if wings[unit] is wing))}
        reserve = tuple(each.id for each in self.scenario.musters if each.side == side and each.start.absent)
        return Array(side, tuple(units), placed if len(placed) > 1 else {}, reserve)

    def advance(self) -> Advance | None:
        ends = [steps[-1].after for _, steps in self.replay.by_turn() if steps]
        forward: dict[str, list[bool]] = {side: [] for side in self.facings}
        for index, muster in enumerate(self.scenario.musters):
            if muster.side in forward and muster.id in self.starts and muster.profile.arm is not Arm.ARTILLERY:
                ahead = offset(self.facings[muster.side], 0, 1)
                reached = [_along(state[index].place.centre, ahead) for state in ends if state[index].in_play]
                start = _along(self.starts[muster.id].centre, ahead)
                forward[muster.side].append(max(reached, default=start) - start > NEARBY * self.short)
        sides = tuple(side for side, units in forward.items() if 2 * sum(units) > len(units))
        return Advance(sides) if sides else None

    def site(self, side: str, points: Sequence[Point], taken: Iterable[Site]) -> Site:
        """The wing that most of these points are on, and a landmark near most of them that isn't taken yet."""
        table = self.scenario.table
        if not (table and points):
            return Site()
        import shapely

        marks = {Site(objective=each.id): shapely.Point(each.at) for each in table.objectives}
        shapes = marks | {Site(piece=number): piece.shape() for number, piece in enumerate(table.terrain)}
        used, spots = {site._replace(wing=None) for site in taken}, shapely.points(points)
        away = {site: median_high(shapely.distance(shape, spots)) for site, shape in shapes.items() if site not in used}
        fitting = [site for site in away if away[site] <= NEARBY * self.short]
        return min(fitting, key=away.__getitem__, default=Site())._replace(wing=self.main_wing(side, points))
