"""What a scenario's units, sides, officers and terrain are called in one language."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from zalp.report.phrasebook import Phrasebook, capital
from zalp.rules.orders import Order
from zalp.rules.ruleset import Ruleset
from zalp.scenario.model import Scenario, Turn

Position = tuple[int, int]
SET_UP = -1, 0
_KINDS = {"types": "type", "formations": "formation", "terrain": "terrain"}


def ruleset_name(book: Phrasebook, rules: Ruleset, table: str, key: str) -> str:
    """The name of a unit type, a formation or a terrain type."""
    own = rules.data[table][key].get("name")
    return book.text(own) if own else book.word(_KINDS[table], key)


class Cast:
    def __init__(self, scenario: Scenario, book: Phrasebook) -> None:
        self.scenario, self.book, self.rules = scenario, book, scenario.rules
        self.musters = {muster.id: muster for muster in scenario.musters}
        self.sides = list(dict.fromkeys(muster.side for muster in scenario.musters))
        self._mentions: dict[str, str] = {}

    def title(self) -> str:
        return self.book.text(self.scenario.data.get("title", "")) or self.book.say("report.untitled")

    def name(self, unit: str) -> str:
        """For a label or a table."""
        return self.book.text(self.scenario.data["units"][unit].get("name", "")) or unit

    def unit(self, unit: str) -> str:
        """For the middle of a sentence."""
        if unit not in self._mentions:
            self._mentions[unit] = self._mention(unit, self.name(unit))
        return self._mentions[unit]

    def _mention(self, key: str, name: str) -> str:
        return self.book.say("words.mention", name=name, named=name != key)

    def place(self, turn: Turn, order: Order | None) -> str:
        """Where in the script something happened."""
        unit, action = (self.name(order.unit), self.book.word("action", order.action)) if order else (None, None)
        return self.book.say("report.place", turn=turn.id, unit=unit, action=action)

    def arm(self, unit: str) -> str:
        return self.musters[unit].profile.arm

    def side(self, side: str) -> str:
        return self.book.text(self.scenario.data.get("sides", {}).get(side, {}).get("name", "")) or capital(side)

    def officer_name(self, side: str, at: Position = SET_UP) -> str | None:
        """The name of a side's officer: the set-up's, or the last that the umpire had given by then."""
        names = [name for position, own, name in self._appointments if own == side and position <= at]
        return self.book.text(names[-1]) if names else None

    @cached_property
    def _appointments(self) -> list[tuple[Position, str, Any]]:
        units = self.scenario.data["units"]
        states = [(SET_UP, key, unit) for key, unit in units.items()]
        states += [(each.position, each.order.unit, each.data.get("set", {})) for each in self.scenario.actions()]
        named = (each for each in states if isinstance(each[2].get("officer"), str | dict))
        return [(position, units[key]["side"], state["officer"]) for position, key, state in named]

    def type(self, key: str) -> str:
        return ruleset_name(self.book, self.rules, "types", key)

    def formation(self, key: str) -> str:
        return ruleset_name(self.book, self.rules, "formations", key)

    def piece_name(self, index: int) -> str:
        return self.book.text(self.scenario.data["table"]["terrain"][index].get("name", ""))

    def terrain(self, pieces: Iterable[int]) -> str:
        """For the middle of a sentence."""
        names = []
        for index in pieces:
            kind = ruleset_name(self.book, self.rules, "terrain", self.scenario.data["table"]["terrain"][index]["type"])
            names.append(self.book.say("words.piece", name=self.piece_name(index), kind=kind))
        return self.book.listed(dict.fromkeys(names))

    def objective(self, key: str) -> str:
        return self.book.text(self.scenario.data["table"]["objectives"][key].get("name", "")) or key

    def objective_mention(self, key: str) -> str:
        """For the middle of a sentence."""
        return self._mention(key, self.objective(key))

    def goal(self, goal: object) -> str | None:
        """The unit or the objective that a move is towards."""
        if isinstance(goal, str) and goal in self.musters:
            return self.book.say("words.goal-unit", unit=self.unit(goal))
        if isinstance(goal, str) and goal in self.scenario.data["table"].get("objectives", ()):
            return self.book.say("words.goal-place", place=self.objective_mention(goal))
        return self.book.say("words.goal-nearest") if isinstance(goal, str) else None
