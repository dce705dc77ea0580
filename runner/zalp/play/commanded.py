"""A game with commanders: their orders as it is played, and the same game as a script that needs none."""

from collections import defaultdict
from collections.abc import Iterator

from zalp.play.walker import ScriptOrders, TurnPoint
from zalp.rules.game import Game
from zalp.rules.orders import Order
from zalp.rules.ruleset import Data
from zalp.rules.turn import Plan, overdue
from zalp.scenario.building import build_order
from zalp.scenario.model import Scenario, ScriptedAction, Turn

_ONLY_FOR_COMMANDERS = ("rounds", "first", "commander", "goal")


class CommandedOrders(ScriptOrders):
    """The script's orders, and as a turn ends, a commander's for the units that had none. It is good for one game."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        assert scenario.command
        self.command, self.written = scenario.command, len(scenario.data["turns"])
        self.given: defaultdict[int, list[tuple[Data, Order]]] = defaultdict(list)
        """By turn."""

    def orders(self, game: Game, point: TurnPoint) -> Iterator[Order | Plan]:
        for keys, planned in self._unwritten(game, point.turn) if point.scripted is None else ():
            order = planned.order if planned else build_order(keys, self.scenario.data)
            self.given[point.turn.number].append((keys, order))
            yield planned or order
        yield from super().orders(game, point)

    def _unwritten(self, game: Game, turn: Turn) -> Iterator[tuple[Data, Plan | None]]:
        commanded = turn.side in self.command.sides
        if commanded:
            from zalp.commander.orders import give_orders

            ordered = {each.order.unit for each in turn.actions if each.order.action.activates}
            yield from give_orders(self.scenario, game, turn, [u for u in game.sides[turn.side] if u.id not in ordered])
        if commanded or turn.number >= self.written:
            yield from (({"unit": unit.id, "action": "rally"}, None) for unit in overdue(game, turn.side))

    def written_out(self) -> Scenario:
        scenario, turns, entries = self.scenario, [], []
        for turn in scenario.turns:
            entry = scenario.data["turns"][turn.number] if turn.number < self.written else {"side": turn.side}
            given = self.given[turn.number]
            actions = [
                ScriptedAction(order, (turn.number, index), turn.line, (), (), "", keys)
                for index, (keys, order) in enumerate(given, len(turn.actions))
            ]
            turns.append(turn._replace(actions=(*turn.actions, *actions)))
            entries.append(
                entry | {"actions": [*entry.get("actions", ()), *(keys for keys, _ in given)]} if given else entry
            )
        data: Data = _scripted(scenario.data) | {"turns": entries}
        for part in data.keys() & {"sides", "units"}:
            data[part] = {key: _scripted(entry) for key, entry in data[part].items()}
        return scenario._replace(turns=tuple(turns), data=data, command=None, commanded=self.command.sides)


def _scripted(data: Data) -> Data:
    return {key: value for key, value in data.items() if key not in _ONLY_FOR_COMMANDERS}
