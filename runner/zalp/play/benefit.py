"""The benefit of the doubt: in notes, nothing is a slip that rests only on what Zalp had to assume."""

from zalp.play.activation import Activation, activate
from zalp.play.dice import Chance
from zalp.rules import events as ev
from zalp.rules.game import Game
from zalp.rules.orders import Order, Supposition
from zalp.rules.vocabulary import Assumption, Outcome, Roll, Source
from zalp.scenario.model import Turn

_REVERSIBLE = (
    Assumption.NEAR_OFFICER,
    Assumption.NEAR,
    Assumption.ASPECT,
    Assumption.GIVEN,
    Assumption.IN,
    Assumption.RANGE,
)
_MOST_TRIES = 100


def _doubts(played: Activation) -> list[Supposition]:
    assumed = (event for event in (*played.foreseen, *played.events) if isinstance(event, ev.Assumed))
    return list(dict.fromkeys((each.unit, each.key, each.other) for each in assumed if each.key in _REVERSIBLE))


def _faults(played: Activation) -> int:
    """A roll that the rules didn't call for counts too, such as a shot after an order that seems to have failed."""
    return len(played.slips) + len(played.dice.unused())


def with_fewest_slips(game: Game, turn: Turn, order: Order, chance: Chance) -> Activation:
    """Play an order, reversing the fewest assumptions that clear the most slips."""
    before = game.state()

    def play(order: Order) -> Activation:
        game.restore(before)
        return activate(game, turn, order, chance)

    best = last = play(order)
    tried = [order.supposed]
    waiting = [(order.supposed, _doubts(best))] if _faults(best) else []
    for supposed, doubts in waiting:  # It grows meanwhile.
        for more in (supposed | {doubt} for doubt in doubts):
            if _faults(best) and more not in tried and len(tried) < _MOST_TRIES:
                tried.append(more)
                last = play(order._replace(supposed=more))
                waiting.append((more, _doubts(last)))
                if not (last.refused or last.waiting) and _faults(last) < _faults(best):
                    best = last
    return best if best is last else play(best.order)


class Unnoted:
    """The units that may be in a worse state than Zalp thinks, as some roll against them wasn't noted."""

    def __init__(self) -> None:
        self._shaken: set[str] = set()

    def excusing(self, played: Activation, disputed: bool) -> Activation:
        """The action without the slips that such a roll could explain. Give it each action in turn."""
        struck = {e.target for e in played.events if isinstance(e, ev.Struck) and e.throw.source is Source.ASSUMED}
        slips = [slip for slip in played.slips if disputed or not self._explains(slip, struck)]
        self._shaken |= struck
        for event in played.events:
            if isinstance(event, ev.Tested) and event.test in (Roll.MORALE, Roll.RALLY):
                if event.throw.source is Source.ASSUMED:
                    self._shaken.add(event.unit)
                elif event.test is Roll.RALLY and event.outcome is Outcome.PASS:
                    self._shaken.discard(event.unit)
        return played._replace(slips=slips)

    def _explains(self, slip: ev.Refused, struck: set[str]) -> bool:
        facts = slip.facts
        if slip.why == "needless":
            return slip.unit in struck
        if slip.why == "outcome":
            worse = facts["roll"] in (Roll.MORALE, Roll.RALLY, Roll.REACTION) and facts["told"] != Outcome.PASS
            return worse and slip.unit in struck | self._shaken
        too_few = slip.why == "dice" and not facts["markers"] and facts["rolled"] < facts["dice"]
        return (too_few or slip.why == "steady") and slip.unit in self._shaken
