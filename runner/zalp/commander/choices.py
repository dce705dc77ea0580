"""One unit's order: the likely ones are ranked by eye, and the rules are asked about the best few."""

from collections.abc import Iterator
from functools import cached_property

from zalp.commander.asking import DOUBT, MOST_PLANS, WORTHWHILE, Choice, order, planned
from zalp.commander.blows import Blows
from zalp.commander.eye import Stance, facing_of, stance_of
from zalp.commander.outlook import Outlook
from zalp.commander.prospects import Fighter
from zalp.commander.spots import Spots
from zalp.rules.ruleset import Data
from zalp.rules.vocabulary import Arc


class Chooser:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board, self.me = outlook, outlook.board, outlook.me
        self.blows, self.spots = Blows(outlook), Spots(outlook)

    def best(self) -> Data | None:
        """None if it does best to stand as it is."""
        board, (unit, _, fighter) = self.board, self.me
        rally = order(self.me, "rally")
        if board.game.is_broken(unit):
            return rally if planned(board, rally) else None
        edge = self.outlook.errand and self.outlook.errand.edge
        if edge and planned(board, leave := order(self.me, "leave", edge=edge.value)):
            return leave
        best = self.blows.best()
        if best.keys and self.outlook.seeking and self.outlook.singled_out in (None, best.keys["target"]):
            self.outlook.errand = None  # It has found the enemy.
        best = self._measured(list(self._manoeuvres()), best)
        if unit.markers and board.turns_left:
            gain = fighter.rallying * min(1.0, board.turns_left / 2)
            if gain > best.gain * fighter.obeys and planned(board, rally):
                return rally
        return best.keys or None

    @cached_property
    def _standing(self) -> float:
        return self.outlook.value(self.me.stance, self.me.fighter)

    def _gain(self, stance: Stance, fighter: Fighter) -> float:
        return self.outlook.value(stance, fighter) - self._standing

    def _manoeuvres(self) -> Iterator[Choice]:
        outlook, (_, stance, fighter) = self.outlook, self.me
        here = stance.centre
        ahead = self.spots.heading(here, stance.ahead)
        for other in fighter.formations:
            if other is not fighter and outlook.has_use_for(other):
                drill = order(self.me, "reform", formation=other.formation.id, facing=facing_of(ahead))
                # It is judged where it stands, or it would spread out just to gain an inch of range.
                yield Choice(self._gain(stance._replace(ahead=ahead), other), drill)
        if fighter.pace < 0:
            return
        if (fighter.formation.arc is Arc.FRONT or self.board.prospects.minds_aspect) and (
            ahead / stance.ahead
        ).real < 0.9:
            yield Choice(
                self._gain(self.outlook.drawn_up(here, ahead, fighter), fighter),
                order(self.me, "move", facing=facing_of(ahead)),
            )
        for spot in self.spots.within(fighter.pace):
            there, march = self.spots.march(*spot)
            yield Choice(self._gain(there, fighter), order(self.me, "move", **march))
        if (
            fighter.skirmish_pace > 0
            and outlook.foes
            and outlook.gaps[outlook.foes[0].unit.id] <= fighter.reach + fighter.skirmish_pace
        ):
            before = self._parting_shot(stance)
            for spot in self.spots.within(fighter.skirmish_pace):
                there, march = self.spots.march(*spot)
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
        shots = [shot for shot in self.blows.shots(stance, foes) if shot.keys["action"] == "skirmish"]
        return max(shots, key=lambda shot: shot.gain, default=Choice(0, {}))

    def _measured(self, guesses: list[Choice], best: Choice) -> Choice:
        """The best of these as the rules would have them, unless `best` is better."""
        guesses.sort(key=lambda guess: -guess.gain)
        hoped = guesses[0].gain if guesses else 0
        for guess in guesses[:MOST_PLANS]:
            if guess.gain <= best.gain * DOUBT:
                break
            best = self._better(guess.keys, best, guess.gain)
        pace = self.me.fighter.pace
        if self.outlook.errand and pace > 0 and hoped > WORTHWHILE and best.gain < hoped / 3:
            for spot in self.spots.last_resorts(pace):
                best = self._better(order(self.me, "move", **self.spots.march(*spot)[1]), best, None)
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
            gain = self._gain(stance_of(move.route.place), self.me.fighter) + self.blows.worth_of(found)
        return Choice(gain, keys) if gain > best.gain else best
