"""What a scenario's units, sides, officers and terrain are called in one language."""

from collections.abc import Iterable

from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.rules.orders import Order
from zalp.rules.ruleset import Ruleset
from zalp.rules.vocabulary import Arm
from zalp.scenario.model import SET_UP, Position, Scenario, Turn

_KINDS = {"types": "type", "formations": "formation", "terrain": "terrain"}


def ruleset_name(phrases: Phrasebook, rules: Ruleset, table: str, key: str) -> str:
    """The name of a unit type, a formation or a terrain type."""
    own = rules.data[table][key].get("name")
    return phrases.text(own) if own else phrases.word(_KINDS[table], key)


def rule_name(phrases: Phrasebook, rules: Ruleset, rule: str) -> str:
    """The title of any rule."""
    if rule not in rules.special:
        return phrases.say(f"rules.{rule}.title")
    return phrases.text(rules.special[rule].get("name", "")) or rule.replace("-", " ")


class Names:
    def __init__(self, scenario: Scenario, phrases: Phrasebook) -> None:
        self.scenario, self.phrases, self.rules = scenario, phrases.under(scenario.rules), scenario.rules
        self.labels = scenario.labels
        self.musters = {muster.id: muster for muster in scenario.musters}
        self.sides = list(dict.fromkeys(muster.side for muster in scenario.musters))
        self._mentions: dict[str, str] = {}

    def title(self) -> str:
        return self.phrases.text(self.labels.title) or self.phrases.say("report.untitled")

    def name(self, unit: str) -> str:
        """For a label or a table."""
        return self.phrases.text(self.labels.units[unit]) or unit

    def unit(self, unit: str) -> str:
        """For the middle of a sentence."""
        if unit not in self._mentions:
            self._mentions[unit] = self._mention(unit, self.name(unit))
        return self._mentions[unit]

    def _mention(self, key: str, name: str) -> str:
        return self.phrases.say("words.mention", name=name, named=name != key)

    def place(self, turn: Turn, order: Order | None) -> str:
        """Where in the script something happened."""
        unit, action = (
            (self.name(order.unit), self.phrases.word("action", order.action.name)) if order else (None, None)
        )
        return self.phrases.say("report.place", turn=turn.id, unit=unit, action=action)

    def arm(self, unit: str) -> Arm:
        return self.musters[unit].profile.arm

    def side(self, side: str) -> str:
        return self.phrases.text(self.labels.sides.get(side, "")) or capital(side)

    def officer_name(self, side: str, at: Position = SET_UP) -> str | None:
        """The name of a side's officer: the set-up's, or the last that the umpire had given by then."""
        found = [name for position, own, name in self.labels.officers if own == side and position <= at]
        return self.phrases.text(found[-1]) if found else None

    def rule(self, rule: str) -> str:
        return rule_name(self.phrases, self.rules, rule)

    def type(self, key: str) -> str:
        return ruleset_name(self.phrases, self.rules, "types", key)

    def formation(self, key: str) -> str:
        return ruleset_name(self.phrases, self.rules, "formations", key)

    def terrain_type(self, key: str) -> str:
        return ruleset_name(self.phrases, self.rules, "terrain", key)

    def piece_name(self, index: int) -> str:
        return self.phrases.text(self.labels.pieces[index])

    def terrain(self, pieces: Iterable[int]) -> str:
        """For the middle of a sentence."""
        table, found = self.scenario.table, []
        for index in pieces:
            assert table
            kind = ruleset_name(self.phrases, self.rules, "terrain", table.terrain[index].type.id)
            found.append(self.phrases.say("words.piece", name=self.piece_name(index), kind=kind))
        return self.phrases.listed(dict.fromkeys(found))

    def objective(self, key: str) -> str:
        return self.phrases.text(self.labels.objectives[key]) or key

    def objective_mention(self, key: str) -> str:
        """For the middle of a sentence."""
        return self._mention(key, self.objective(key))

    def goal(self, goal: object) -> str | None:
        """The unit or the objective that a move is towards."""
        if isinstance(goal, str) and goal in self.musters:
            return self.phrases.say("words.goal-unit", unit=self.unit(goal))
        if isinstance(goal, str) and goal in self.labels.objectives:
            return self.phrases.say("words.goal-place", place=self.objective_mention(goal))
        return self.phrases.say("words.goal-nearest") if isinstance(goal, str) else None
