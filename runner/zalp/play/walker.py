"""The one walk through a game's turns, whoever gives the orders and whatever rolls the dice."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, NamedTuple, Protocol

from zalp.play.activation import Activation, activate
from zalp.play.dice import Chance, Uneventful
from zalp.rules.action import definition
from zalp.rules.events import Assumed, Event
from zalp.rules.game import Game
from zalp.rules.orders import Order
from zalp.rules.situation import Draft
from zalp.rules.triggers import TURN_START
from zalp.rules.turn import Plan, can_take, end_turn, must_rally, overdue
from zalp.rules.victory import Stake, count_round
from zalp.rules.vocabulary import Trigger
from zalp.scenario.model import Scenario, ScriptedAction, Turn


class TurnPoint(NamedTuple):
    """A point in a turn at which orders are asked for: one of the script's actions or, with None, its start or end."""

    turn: Turn
    scripted: ScriptedAction | None
    opens: bool = False

    @property
    def line(self) -> int:
        return (self.scripted or self.turn).line

    @property
    def disputed(self) -> bool:
        """If so, notes get no benefit of the doubt: the ruling must show what it rests on."""
        return bool(self.scripted and self.scripted.claims)

    @property
    def stakes(self) -> tuple[Stake, ...]:
        """The objectives to be counted here."""
        return () if self.scripted or self.opens else self.turn.stakes

    @property
    def kind(self) -> Hashable:
        """Equal for points that do the same thing, whatever turn they are in."""
        return self.turn.occasion, self.scripted and self.scripted.order, self.opens and self.turn.dice, self.stakes


def turn_points(scenario: Scenario) -> Iterator[TurnPoint]:
    opening = any(Trigger.TURN_START in muster.specials.triggers for muster in scenario.musters)
    for turn in scenario.turns:
        yield from [TurnPoint(turn, None, opens=True)] if opening else ()
        yield from (TurnPoint(turn, action) for action in turn.actions)
        yield TurnPoint(turn, None)


class OrderSource(Protocol):
    def orders(self, game: Game, point: TurnPoint) -> Iterable[Order | Plan]:
        """Each is played before the next is asked for. They may depend only on the units and the point's kind."""


class ScriptOrders:
    """The orders as written, and in an adaptive script the rallies that broken units owe."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.rally = scenario, definition("rally") if scenario.adaptive else None

    def written_out(self) -> Scenario:
        """The scenario with every order that has been given, which plays the same on the same dice."""
        return self.scenario

    def orders(self, game: Game, point: TurnPoint) -> Iterable[Order | Plan]:
        side, rally = point.turn.side, self.rally
        if point.scripted is None:
            return (Order(unit.id, rally) for unit in overdue(game, side)) if rally else ()
        order = point.scripted.order
        if order.if_able and not can_take(game, point.turn.occasion, order):
            return ()
        if rally and order.action.activates and must_rally(game, side, game.units[order.unit]):
            order = Order(order.unit, rally, dice=order.dice)
        return (order,)


def orders_for(scenario: Scenario) -> ScriptOrders:
    if scenario.command is None:
        return ScriptOrders(scenario)
    from zalp.play.commanded import CommandedOrders

    return CommandedOrders(scenario)


def _triggered(game: Game, turn: Turn, log: list[Event]) -> Iterator[Order]:
    for unit in game.sides.get(turn.side, ()):
        order = Order(unit.id, TURN_START, dice=turn.dice)
        if TURN_START.is_due(Draft(game, turn.occasion, order), unit, log):
            yield order


def assumed_at_start(game: Game, turn: Turn) -> list[Assumed]:
    """What it takes to tell which rules go off as a turn starts. Where none does, no action will show that."""
    log: list[Event] = []
    deque(_triggered(game, turn, log), 0)
    return [event for event in log if isinstance(event, Assumed)]


def walk(
    game: Game, source: OrderSource, point: TurnPoint, chance: Chance, closing: Callable[[Turn], None] | None = None
) -> Iterator[Activation]:
    """Play the orders at one point. `closing` is called when a turn has had all its orders, just before it ends."""
    play: Callable[[Game, Turn, Any, Chance], Activation] = activate
    if isinstance(chance, Uneventful) and not point.disputed:
        from zalp.play.benefit import with_fewest_slips

        play = with_fewest_slips
    for order in _triggered(game, point.turn, []) if point.opens else source.orders(game, point):
        yield play(game, point.turn, order, chance)
    if point.scripted is None and not point.opens:
        if closing:
            closing(point.turn)
        end_turn(game, point.turn.side)
        if point.stakes:
            count_round(game, point.stakes)
