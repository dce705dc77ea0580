"""One scripted action under the script's policy. Every command plays through here."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from zalp.field import field_for
from zalp.play.dice import Chance, ScriptDice, Waiting
from zalp.rules import turn as turn_rules
from zalp.rules.dice import Ask
from zalp.rules.events import Illegal, Refused
from zalp.rules.game import Game
from zalp.rules.orders import Order
from zalp.rules.units import Muster, Unit
from zalp.scenario.diagnostics import Diagnostic, InputError
from zalp.scenario.model import Scenario


class Activation(NamedTuple):
    order: Order
    """As played, which may be a rally in place of the order given."""
    dice: ScriptDice
    refused: Refused | None = None
    waiting: Ask | None = None
    untold: bool = False
    """True if an order passed its test without the particulars that it then needs."""


def new_game(scenario: Scenario, unit: Callable[[Muster], Unit] = Unit) -> Game:
    return Game(scenario.rules, map(unit, scenario.musters), field_for(scenario.table, scenario.rules))


def activate(game: Game, turn: str, side: str, order: Order, adaptive: bool, chance: Chance) -> Activation:
    """Play an order. What happened is left in `game.events`."""
    if adaptive and order.action != "adjust" and turn_rules.must_rally(game, side, game.units[order.unit]):
        order = Order(order.unit, "rally", dice=order.dice)
    dice = ScriptDice(order.dice, turn, chance)
    game.begin(order.unit, dice)
    try:
        turn_rules.perform(game, side, order)
    except Illegal as illegal:
        game.events = [illegal.event]
        return Activation(order, dice, illegal.event)
    except Waiting as waiting:
        return Activation(order, dice, None, waiting.ask)
    except turn_rules.Untold:
        return Activation(order, dice, untold=True)
    return Activation(order, dice)


def untold_error(scenario: Scenario, order: Order, line: int) -> InputError:
    return InputError([Diagnostic("order-passed", {"key": order.lacking}, scenario.name, line)])


def closing_rallies(game: Game, side: str, adaptive: bool) -> Iterator[Order]:
    """The rallies that an adaptive script adds at the end of a turn."""
    for unit in turn_rules.overdue(game, side) if adaptive else ():
        yield Order(unit.id, "rally")
