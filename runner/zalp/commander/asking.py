"""An order as a script would have it, and asking the rules about it."""

from typing import Any, NamedTuple

from zalp.commander.board import Board, Seen
from zalp.rules.action import definition
from zalp.rules.orders import Order
from zalp.rules.ruleset import Data
from zalp.rules.turn import Plan, Refusal, plan

WORTHWHILE = 0.02
MOST_PLANS = 5
"""For the shots and charges from where it stands, and again for its moves."""
DOUBT = 1.15
"""How much better than a measured order a guess must be, to be measured too."""


class Choice(NamedTuple):
    gain: float
    keys: Data
    """The order, as a script would have it."""


def ask(board: Board, keys: Data) -> Plan | Refusal:
    action = definition(keys["action"])
    found = plan(board.game, board.occasion, Order(keys["unit"], action, action.read(keys)))
    board.asked.append((keys, found))
    return found


def planned(board: Board, keys: Data) -> Plan | None:
    return found if isinstance(found := ask(board, keys), Plan) else None


def order(me: Seen, action: str, **keys: Any) -> Data:
    return {"unit": me.unit.id, "action": action, **keys}
