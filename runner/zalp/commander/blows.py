"""A unit's shots and charges: ranked by eye, and the best few measured."""

from collections.abc import Iterator

from zalp.commander.asking import DOUBT, MOST_PLANS, WORTHWHILE, Choice, ask, order, planned
from zalp.commander.board import Seen
from zalp.commander.eye import HIDDEN, Stance, stance_of
from zalp.commander.outlook import Outlook
from zalp.commander.prospects import blows_of
from zalp.rules.ruleset import Data
from zalp.rules.turn import Plan, Refusal
from zalp.rules.vocabulary import Role, SeenCover

_OBSTRUCTIONS = ("fire.sight", "cover.hidden", "move.clear")


def _at_best(cover: SeenCover) -> SeenCover:
    """The eye follows one line only, so a unit that seems hidden may still show a few models."""
    return SeenCover.PARTLY_HIDDEN if cover is HIDDEN else cover


class Blows:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board, self.me = outlook, outlook.board, outlook.me

    def shots(self, stance: Stance, foes: list[Seen]) -> Iterator[Choice]:
        """At each enemy that seems to be in reach, or only just out of it."""
        board, fighter, nearest = self.board, self.me.fighter, True
        for foe in foes:
            gap, enemy = stance.gap(foe.stance) - board.inch / 5, foe.fighter
            if gap > fighter.reach or not board.bears_on(
                stance._replace(width=stance.width + foe.stance.width), fighter, foe.stance
            ):
                continue
            cover, aspect = board.eye.covers(stance, foe.stance)[1], board.aspect(foe.stance, enemy, stance)
            for action, blows in fighter.shots(enemy, gap, _at_best(cover), nearest, aspect):
                gain = enemy.harm(blows) * self.outlook.keenness(foe)
                yield Choice(gain, order(self.me, action, target=foe.unit.id))
            nearest = nearest and cover is HIDDEN

    def _charges(self) -> Iterator[Choice]:
        board, (_, stance, fighter) = self.board, self.me
        for foe in self.outlook.foes:
            if self.outlook.gaps[foe.unit.id] - board.inch / 2 > fighter.charging:
                break
            cover = _at_best(board.eye.covers(stance, foe.stance)[1])
            gain = fighter.charge(foe.fighter, cover, board.aspect(foe.stance, foe.fighter, stance))
            yield Choice(gain * self.outlook.keenness(foe), order(self.me, "attack", target=foe.unit.id))

    def worth_of(self, found: Plan) -> float:
        """Of the dice that a legal order would roll."""
        if not found.draft.target:
            return 0.0
        foe, (dealt, *taken) = self.board.seen(found.draft.target), blows_of(found.draft.settled)
        return (foe.fighter.harm(dealt) - sum(map(self.me.fighter.harm, taken))) * self.outlook.keenness(foe)

    def best(self) -> Choice:
        """The best shot or charge from where it stands."""
        outlook, best = self.outlook, Choice(WORTHWHILE, {})
        guesses = sorted([*self.shots(self.me.stance, outlook.foes), *self._charges()], key=lambda guess: -guess.gain)
        hopeless: set[tuple[str, bool]] = set()
        tries = 0
        for guess, keys in guesses:
            if guess <= best.gain * DOUBT or tries == MOST_PLANS:
                break
            target, charges = keys["target"], keys["action"] == "attack"
            if (target, charges) in hopeless:
                continue
            tries += 1
            if isinstance(found := ask(self.board, keys), Refusal):
                outlook.barred.add(target)
                outlook.obstructed |= found.event.rule in _OBSTRUCTIONS
                hopeless |= {(target, charges)} if keys["action"] != "volley" else set()
                continue
            outlook.barred.discard(target)
            hopeless.add((target, charges))
            if (gain := self.worth_of(found)) > best.gain:
                if charges:
                    gain -= self._ground_given_up(found)
                best = max(best, Choice(gain, self._met(keys) if charges else keys), key=lambda each: each.gain)
        return best

    def _ground_given_up(self, charge: Plan) -> float:
        """What it would cost a unit with an errand to charge away from it."""
        outlook, (_, stance, fighter) = self.outlook, self.me
        if outlook.seeking or not outlook.errand:
            return 0.0
        there = stance_of(charge.steps.charge.route.place)
        return outlook.errand.pull * max(0, outlook.lateness(there, fighter) - outlook.lateness(stance, fighter))

    def _met(self, charge: Data) -> Data:
        """A charge, with the reaction that its target would do best to make."""
        if self.board.game.rules.special:
            foe = self.board.seen(self.board.game.units[charge["target"]])
            sheltered = self.board.eye.covers(self.me.stance, foe.stance)[1] is not SeenCover.NONE
            for reaction in (Role.EVADE,) if sheltered else (Role.EVADE, Role.COUNTER_CHARGE):
                if planned(self.board, keys := charge | {"reaction": reaction.value}):
                    return keys
        return charge
