"""One order played with its dice. Every command plays through here."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from zalp.field import field_for
from zalp.play.dice import Chance, ScriptDice, Waiting
from zalp.rules import turn as turn_rules
from zalp.rules.dice import Ask
from zalp.rules.events import Applied, Event, Illegal, Refused
from zalp.rules.game import Game
from zalp.rules.orders import Order
from zalp.rules.units import Muster, Unit
from zalp.rules.vocabulary import Roll
from zalp.scenario.diagnostics import Diagnostic, InputError
from zalp.scenario.model import Scenario, Turn


class Activation(NamedTuple):
    order: Order
    dice: ScriptDice
    target: str | None
    events: list[Event]
    foreseen: list[Event]
    """What planning worked out, whether or not it then happened."""
    refused: Refused | None = None
    waiting: Ask | None = None
    untold: bool = False
    """True if an order passed its test without the particulars that it then needs."""
    slips: Sequence[Refused] = ()
    """In notes, the rules that it broke."""


def new_game(scenario: Scenario, unit: Callable[[Muster], Unit] = Unit, game: type[Game] = Game) -> Game:
    return game(scenario.rules, map(unit, scenario.musters), field_for(scenario.table, scenario.rules))


def activate(game: Game, turn: Turn, given: Order | turn_rules.Plan, chance: Chance) -> Activation:
    """An order may come with a plan that has just been made for it."""
    planned = given if isinstance(given, turn_rules.Plan) else turn_rules.plan(game, turn.occasion, given)
    draft = planned.draft
    order, dice = draft.order, ScriptDice(draft.order.dice, turn.id, chance)
    target = draft.target.id if draft.target else None
    if isinstance(planned, turn_rules.Refusal):
        draft.close()
        applied = [event for event in draft.settled if isinstance(event, Applied)]
        return Activation(order, dice, target, [*applied, planned.event], draft.settled, planned.event)
    game.begin(draft, dice)
    waiting, untold = None, False
    # Only playing it out shows whether dice could give an outcome.
    told = order.dice and any(entry.told is not None and not entry.key.startswith(Roll.ORDER) for entry in order.dice)
    before = game.state() if told else ()
    try:
        turn_rules.resolve(game, planned)
    except Waiting as pause:
        waiting = pause.ask
    except turn_rules.Untold:
        untold = True
    except Illegal as illegal:
        game.restore(before)
        dice.rolls.clear()
        return Activation(order, dice, target, [illegal.event], draft.settled, illegal.event)
    draft.close()
    return Activation(order, dice, target, game.events, draft.settled, None, waiting, untold, draft.slips)


def untold_error(scenario: Scenario, order: Order, line: int) -> InputError:
    return InputError([Diagnostic("order-passed", {"key": order.lacking}, scenario.name, line)])
