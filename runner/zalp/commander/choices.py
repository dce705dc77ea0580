"""One unit's order: the likely ones are ranked by eye, and the rules are asked about the best few."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from zalp.commander.board import Board, Seen
from zalp.commander.eye import HIDDEN, Stance, facing_of, stance_of, towards
from zalp.commander.outlook import Outlook
from zalp.commander.prospects import Fighter, blows_of
from zalp.commander.ways import Way
from zalp.rules.action import definition
from zalp.rules.orders import Order
from zalp.rules.ruleset import Data
from zalp.rules.turn import Plan, Refusal, plan
from zalp.rules.vocabulary import Arc, Role, SeenCover

_WORTHWHILE = 0.02
_MOST_PLANS = 5
"""For the shots and charges from where it stands, and again for its moves."""
_DOUBT = 1.15
"""How much better than a measured order a guess must be, to be measured too."""
_OBSTRUCTIONS = ("fire.sight", "cover.hidden", "move.clear")
_VEER = complex(0.64, 0.77)
"""A turn of 50 degrees."""


class Choice(NamedTuple):
    gain: float
    keys: Data
    """The order, as a script would have it."""


def _ask(board: Board, keys: Data) -> Plan | Refusal:
    action = definition(keys["action"])
    return plan(board.game, board.occasion, Order(keys["unit"], action, action.read(keys)))


def planned(board: Board, keys: Data) -> Plan | None:
    return found if isinstance(found := _ask(board, keys), Plan) else None


def _written(point: complex) -> list[float]:
    return [tenths / 10 if tenths % 10 else tenths // 10 for tenths in (round(point.real / 10), round(point.imag / 10))]


class Chooser:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board, self.me = outlook, outlook.board, outlook.me
        self._obstructed = False
        """Whether a step aside might open up a shot or a charge."""

    def _order(self, action: str, **keys: Any) -> Data:
        return {"unit": self.me.unit.id, "action": action, **keys}

    def best(self) -> Data | None:
        """None if it does best to stand as it is."""
        board, (unit, stance, fighter) = self.board, self.me
        rally = self._order("rally")
        if board.game.is_broken(unit):
            return rally if planned(board, rally) else None
        edge = self.outlook.errand and self.outlook.errand.edge
        if edge and planned(board, leave := self._order("leave", edge=edge.value)):
            return leave
        best = self.blow()
        if best.keys and self.outlook.seeking and self.outlook.singled_out in (None, best.keys["target"]):
            self.outlook.errand = None  # It has found the enemy.
        self._standing = self.outlook.value(stance, fighter)
        best = self._measured(list(self._manoeuvres()), best)
        if unit.markers and board.turns_left:
            gain = fighter.rallying * min(1.0, board.turns_left / 2)
            if gain > best.gain * fighter.obeys and planned(board, rally):
                return rally
        return best.keys or None

    def _shots(self, stance: Stance, foes: list[Seen]) -> Iterator[Choice]:
        """At each enemy that seems to be in reach, or only just out of it."""
        board, fighter, nearest = self.board, self.me.fighter, True
        for foe in foes:
            gap, enemy = stance.gap(foe.stance) - board.inch / 5, foe.fighter
            if gap > fighter.reach or not board.bears_on(
                stance._replace(width=stance.width + foe.stance.width), fighter, foe.stance
            ):
                continue
            cover = board.eye.covers(stance, foe.stance)[1]
            seen = SeenCover.PARTLY_HIDDEN if cover is HIDDEN else cover
            for action, blows in fighter.shots(enemy, gap, seen, nearest, board.aspect(foe.stance, enemy, stance)):
                gain = enemy.harm(blows) * self.outlook.keenness(foe)
                yield Choice(gain, self._order(action, target=foe.unit.id))
            nearest = nearest and cover is HIDDEN

    def _charges(self) -> Iterator[Choice]:
        board, (_, stance, fighter) = self.board, self.me
        for foe in self.outlook.foes:
            if self.outlook.gaps[foe.unit.id] - board.inch / 2 > fighter.charging:
                break
            cover = board.eye.covers(stance, foe.stance)[1]
            seen = SeenCover.PARTLY_HIDDEN if cover is HIDDEN else cover
            gain = fighter.charge(foe.fighter, seen, board.aspect(foe.stance, foe.fighter, stance))
            yield Choice(gain * self.outlook.keenness(foe), self._order("attack", target=foe.unit.id))

    def _worth_of(self, found: Plan) -> float:
        """Of the dice that a legal order would roll."""
        if not found.draft.target:
            return 0.0
        foe, (dealt, *taken) = self.board.seen(found.draft.target), blows_of(found.draft.settled)
        return (foe.fighter.harm(dealt) - sum(map(self.me.fighter.harm, taken))) * self.outlook.keenness(foe)

    def blow(self) -> Choice:
        """The best shot or charge from where it stands."""
        outlook, best = self.outlook, Choice(_WORTHWHILE, {})
        guesses = sorted([*self._shots(self.me.stance, outlook.foes), *self._charges()], key=lambda guess: -guess.gain)
        hopeless: set[tuple[str, bool]] = set()
        tries = 0
        for guess, keys in guesses:
            if guess <= best.gain * _DOUBT or tries == _MOST_PLANS:
                break
            target, charges = keys["target"], keys["action"] == "attack"
            if (target, charges) in hopeless:
                continue
            tries += 1
            if isinstance(found := _ask(self.board, keys), Refusal):
                outlook.barred.add(target)
                self._obstructed |= found.event.rule in _OBSTRUCTIONS
                hopeless |= {(target, charges)} if keys["action"] != "volley" else set()
                continue
            outlook.barred.discard(target)
            hopeless.add((target, charges))
            if (gain := self._worth_of(found)) > best.gain:
                if charges:
                    gain -= self._ground_given_up(found)
                best = max(best, Choice(gain, self._met(keys, gain) if charges else keys), key=lambda each: each.gain)
        return best

    def _ground_given_up(self, charge: Plan) -> float:
        """What it would cost a unit with an errand to charge away from it."""
        outlook, (_, stance, fighter) = self.outlook, self.me
        if outlook.seeking or not outlook.errand:
            return 0.0
        there = stance_of(charge.steps.charge.route.place)
        return outlook.errand.pull * max(0, outlook.lateness(there, fighter) - outlook.lateness(stance, fighter))

    def _met(self, charge: Data, gain: float) -> Data:
        """A charge, with the reaction that its target would do best to make."""
        if self.board.game.rules.special:
            foe = self.board.seen(self.board.game.units[charge["target"]])
            sheltered = self.board.eye.covers(self.me.stance, foe.stance)[1] is not SeenCover.NONE
            for reaction in (Role.EVADE,) if sheltered else (Role.EVADE, Role.COUNTER_CHARGE):
                if planned(self.board, keys := charge | {"reaction": reaction.value}):
                    return keys
        return charge

    def _gain(self, stance: Stance, fighter: Fighter) -> float:
        return self.outlook.value(stance, fighter) - self._standing

    def _heading(self, centre: complex, otherwise: complex) -> complex:
        """The way to face: at the nearest enemy, if that is near enough to matter."""
        outlook = self.outlook
        foe = min(outlook.foes[:3], key=lambda foe: abs(foe.stance.centre - centre), default=None)
        if outlook.singled_out and outlook.quarry:
            foe = outlook.quarry
        if foe is None or outlook.gaps[foe.unit.id] > max(self.me.fighter.reach, 0) + 1.5 * self.me.fighter.pace:
            return otherwise
        return towards(centre, foe.stance.centre)

    def _spots(self, pace: int) -> Iterator[tuple[complex, complex | None]]:
        """Where it might go, each with the way to face there if that is settled."""
        outlook, (_, stance, fighter), inch = self.outlook, self.me, self.board.inch
        here = stance.centre
        if errand := outlook.errand:
            way = outlook.way(fighter)
            bend, far = way.points[0], abs(way.points[0] - here)
            ahead = towards(here, bend, stance.ahead)
            if len(way.points) > 1:
                yield from self._by_the_way(way, pace)
            else:
                yield here + ahead * min(pace, far - errand.within / 2), ahead if way.tight else None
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
        if outlook.errand and self._obstructed:
            yield from ((here + at_foe * turn * pace, None) for turn in (_VEER, 1 / _VEER))
        if fighter.skirmish_pace > 0 or fighter.reach < 0 or self.me.unit.markers:
            yield here - towards(here, outlook.foes[0].stance.centre) * pace, None

    def _by_the_way(self, way: Way, pace: int) -> Iterator[tuple[complex, complex | None]]:
        stance = self.me.stance
        here, (bend, after) = stance.centre, way.points[:2]
        ahead, onward, far = towards(here, bend, stance.ahead), towards(bend, after), abs(bend - here)
        if far >= pace:
            yield here + ahead * pace, ahead if way.tight else None
            return
        yield bend, onward if way.tight else None
        if not way.tight:
            yield bend + onward * min(pace - far, abs(after - bend)), None

    def _last_resorts(self, pace: int) -> Iterator[tuple[complex, complex | None]]:
        """For a unit whose way is barred."""
        stance = self.me.stance
        here = stance.centre
        ahead = towards(here, self.outlook.way(self.me.fighter).points[0], stance.ahead)
        for direction in (ahead, ahead * _VEER, ahead / _VEER, stance.ahead):
            yield here + direction * pace, stance.ahead

    def _march(self, spot: complex, ahead: complex | None) -> tuple[Stance, Data]:
        stance, fighter = self.me.stance, self.me.fighter
        onward = towards(stance.centre, spot, stance.ahead)
        ahead = ahead or (onward if stance.depth > 2 * stance.width else self._heading(spot, onward))
        there = self.board.eye.on_table(self.outlook.drawn_up(spot, ahead, fighter))
        return there, {"towards": _written(there.centre), "facing": facing_of(ahead)}

    def _manoeuvres(self) -> Iterator[Choice]:
        outlook, (_, stance, fighter) = self.outlook, self.me
        here = stance.centre
        ahead = self._heading(here, stance.ahead)
        for other in fighter.formations:
            if other is not fighter and outlook.has_use_for(other):
                order = self._order("reform", formation=other.formation.id, facing=facing_of(ahead))
                # It is judged where it stands, or it would spread out just to gain an inch of range.
                yield Choice(self._gain(stance._replace(ahead=ahead), other), order)
        if fighter.pace < 0:
            return
        if (fighter.formation.arc is Arc.FRONT or self.board.prospects.minds_aspect) and (
            ahead / stance.ahead
        ).real < 0.9:
            yield Choice(
                self._gain(self.outlook.drawn_up(here, ahead, fighter), fighter),
                self._order("move", facing=facing_of(ahead)),
            )
        for spot in self._spots(fighter.pace):
            there, march = self._march(*spot)
            yield Choice(self._gain(there, fighter), self._order("move", **march))
        if (
            fighter.skirmish_pace > 0
            and outlook.foes
            and outlook.gaps[outlook.foes[0].unit.id] <= fighter.reach + fighter.skirmish_pace
        ):
            before = self._parting_shot(stance)
            for spot in self._spots(fighter.skirmish_pace):
                there, march = self._march(*spot)
                after = self._parting_shot(there)
                gain, shot = after if after.gain >= before.gain else (before.gain, before.keys | {"shoot": "before"})
                if shot:
                    yield Choice(gain + self._gain(there, fighter), shot | march)

    def _parting_shot(self, stance: Stance) -> Choice:
        foes = [
            foe
            for foe in self.outlook.foes[:3]
            if stance is not self.me.stance or foe.unit.id not in self.outlook.barred
        ]
        shots = [shot for shot in self._shots(stance, foes) if shot.keys["action"] == "skirmish"]
        return max(shots, key=lambda shot: shot.gain, default=Choice(0, {}))

    def _measured(self, guesses: list[Choice], best: Choice) -> Choice:
        """The best of these as the rules would have them, unless `best` is better."""
        guesses.sort(key=lambda guess: -guess.gain)
        hoped = guesses[0].gain if guesses else 0
        for guess in guesses[:_MOST_PLANS]:
            if guess.gain <= best.gain * _DOUBT:
                break
            best = self._better(guess.keys, best, guess.gain)
        pace = self.me.fighter.pace
        if self.outlook.errand and pace > 0 and hoped > _WORTHWHILE and best.gain < hoped / 3:
            for spot in self._last_resorts(pace):
                best = self._better(self._order("move", **self._march(*spot)[1]), best, None)
                if best.gain > hoped / 2:
                    break
        return best

    def _better(self, keys: Data, best: Choice, guess: float | None) -> Choice:
        if not (found := planned(self.board, keys)):
            return best
        if keys["action"] == "reform" or "towards" not in keys:
            gain = guess or 0.0
        else:
            move = found.steps if keys["action"] == "move" else found.steps.move
            if not move.route.distance:
                return best
            gain = self._gain(stance_of(move.route.place), self.me.fighter) + self._worth_of(found)
        return Choice(gain, keys) if gain > best.gain else best
