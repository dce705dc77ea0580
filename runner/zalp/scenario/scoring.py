"""A scenario's victory conditions and agreed result: their checks of meaning, and their typed values."""

from zalp.rules.ruleset import Data
from zalp.rules.victory import DRAW, EACH_UNIT, Agreed, Condition, Holding, Stake, Victory, When
from zalp.rules.vocabulary import Edge
from zalp.scenario.diagnostics import suggest
from zalp.scenario.document import Where
from zalp.scenario.model import Scenario
from zalp.scenario.russian import in_english
from zalp.scenario.unit_checks import Checks

NOBODY = "nobody"
_WAYS = {"hold": ("when", "name"), "losses_under": (), "fewest_losses": (), "left": ("edge",)}
"""Each way to score, and the keys that only it takes."""


def check_scoring(checks: Checks) -> None:
    """It also puts `draw`, `nobody` and `each-unit` into their one spelling."""
    data = checks.data
    sides = list(dict.fromkeys(unit["side"] for unit in checks.units.values() if "side" in unit))

    def check_id(path: Where, keys: Data, choices: list[str], keyword: str = "", code: str = "unknown-side") -> None:
        word = keys.get(str(path[-1]))
        if word is None or (word in choices and word != keyword):
            return
        if word in choices:
            checks.complain(path, "reserved-word", word=word)
        elif keyword and in_english(word, "keywords") == keyword:
            keys[str(path[-1])] = keyword
        else:
            checks.complain(path, code, **suggest(word, [*choices, *filter(None, [keyword])]))

    objectives = list(data.get("table", {}).get("objectives", ()))
    for index, condition in enumerate(data.get("victory", ())):
        path = ("victory", index)
        _check_way(checks, path, condition)
        check_id((*path, "side"), condition, sides)
        check_id((*path, "left"), condition, list(checks.units), EACH_UNIT, "unknown-unit")
        if checks.on_table:
            check_id((*path, "hold"), condition, objectives, code="unknown-objective")
    for name in ("result", "expect"):
        check_id((name, "winner"), data.get(name, {}), sides, DRAW)
    if DRAW in sides and "victory" in data:
        checks.complain(("victory",), "reserved-word", on_key=True, word=DRAW)
    for side in data.get("expect", {}).get("score", ()):
        if side not in sides:
            checks.complain(("expect", "score", side), "unknown-side", on_key=True, **suggest(side, sides))
    decided = data.keys() & {"victory", "result"} or commanded_sides(data)
    for key in data.get("expect", {}).keys() & {"winner", "score"} if not decided else ():
        checks.complain(("expect", key), "no-victory", on_key=True)
    wanted = [condition["hold"] for condition in data.get("victory", ()) if "hold" in condition]
    for number, turn in enumerate(data.get("turns", ())):
        checks.right_keys(("turns", number), turn)
        for objective in turn.get("holds", ()) if not checks.on_table else ():
            where = ("turns", number, "holds", objective)
            check_id(where, turn["holds"], sides, NOBODY)
            if objective not in wanted:
                checks.complain(where, "unknown-objective", on_key=True, **suggest(objective, wanted))
    if not checks.on_table:
        _check_edges(checks)
    said = {objective for turn in data.get("turns", ()) for objective in turn.get("holds", ())}
    for index, condition in enumerate(data.get("victory", ()) if not checks.on_table and "result" not in data else ()):
        if "hold" in condition and condition["hold"] not in said:
            checks.complain(("victory", index, "hold"), "who-holds", word=condition["hold"])


def _check_edges(checks: Checks) -> None:
    """Without a table, only the script can say whether a unit left by the edge that scores."""
    ways = [way for way in checks.data.get("victory", ()) if "edge" in way]
    for number, turn in enumerate(checks.data.get("turns", ()) if ways and checks.document.typed else ()):
        for index, action in enumerate(turn.get("actions", ())):
            unit, where = action.get("unit"), ("turns", number, "actions", index)
            side = checks.units.get(unit, {}).get("side")
            scores = any(way.get("left") in (unit, EACH_UNIT) and way.get("side", side) == side for way in ways)
            unsaid = "edge" not in action and not any(fault[:4] == where for fault in checks.document.faulty)
            if action.get("action") == "leave" and scores and unsaid and action.get("dice", {}).get("order") != "fail":
                checks.complain((*where, "action"), "which-edge")


def _check_way(checks: Checks, path: Where, condition: Data) -> None:
    ways = [way for way in _WAYS if condition.get(way)]
    if len(ways) > 1:
        checks.complain((*path, ways[1]), "either", on_key=True, other=ways[0])
    elif any(fault[:2] == path for fault in checks.document.faulty):
        return
    elif not ways:
        checks.complain(path, "no-way-to-score")
    for way, keys in _WAYS.items() if len(ways) == 1 else ():
        for key in condition.keys() & keys if way not in ways else ():
            checks.complain((*path, key), "only-with", on_key=True, other=way)


def commanded_sides(data: Data) -> tuple[str, ...]:
    return tuple(key for key, side in data.get("sides", {}).items() if side.get("commander") == "auto")


def usual_victory(data: Data) -> list[Data]:
    """For a game that must have a winner and doesn't say how: the most objectives, or else the lightest losses."""
    objectives = data.get("table", {}).get("objectives", ())
    return [*({"hold": key, "points": 2} for key in objectives), {"fewest_losses": True}]


def _condition(keys: Data) -> Condition:
    return Condition(**{key: value for key, value in keys.items() if key != "name"})._replace(
        when=When(keys.get("when", When.END)), edge=Edge(keys["edge"]) if "edge" in keys else None
    )


def with_victory(scenario: Scenario) -> Scenario:
    data, table = scenario.data, scenario.table
    conditions = tuple(map(_condition, data.get("victory", ())))
    stakes: dict[str, Stake] = {each.hold: Holding(each.hold, None) for each in conditions if each.hold}
    stakes |= {objective.id: objective for objective in table.objectives} if table else {}
    counted = dict.fromkeys(each.hold for each in conditions if each.hold and each.when is not When.END)
    turns = list(scenario.turns)
    for number, turn in enumerate(scenario.turns):
        said = data["turns"][number].get("holds", {})
        stakes |= {key: Holding(key, None if side == NOBODY else side) for key, side in said.items()}
        if number + 1 == len(turns) or turns[number + 1].round != turn.round:
            turns[number] = turn._replace(stakes=tuple(stakes[key] for key in counted))
    agreed = Agreed(**data["result"]) if "result" in data else None
    return scenario._replace(turns=tuple(turns), victory=Victory(conditions, agreed, tuple(stakes.values())))
