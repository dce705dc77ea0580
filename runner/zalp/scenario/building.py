"""Data that has passed every check, to typed values."""

from collections.abc import Callable, Iterator
from itertools import starmap
from typing import Any

from zalp.rules.action import definition
from zalp.rules.conditions import Fact
from zalp.rules.layout import arrange, as_placed
from zalp.rules.measures import FULL_TURN, NOWHERE, Place, hundredths, point
from zalp.rules.orders import Given, Order, Recorded
from zalp.rules.ruleset import Data, Profile, Ruleset, Text
from zalp.rules.situation import Occasion
from zalp.rules.special import FIXED, asked_about, specials_for, with_figures
from zalp.rules.table import Objective, Piece, Table
from zalp.rules.units import Muster, UnitState
from zalp.rules.vocabulary import EndKey, Key, Officer, Status, UnitKey
from zalp.scenario.document import Where
from zalp.scenario.model import (
    SET_UP,
    Appointment,
    Bounds,
    Claim,
    Labels,
    Position,
    Scenario,
    Script,
    ScriptedAction,
    Statement,
    Turn,
    Value,
)
from zalp.scenario.scalars import FORMAT

DEFAULT_FORMATION = "open"
_KEYS: dict[str, Key | EndKey] = {key.value: key for key in Key} | {EndKey.WINNER: EndKey.WINNER}


def build_scenario(clean: Data, rules: Ruleset, line_of: Callable[[Where], int]) -> Scenario:
    data: Data = {"format": FORMAT, "script": Script.STRICT.value} | clean
    data.pop("rules", None)
    table = build_table(data["table"], rules) if "table" in data else None
    turns, musters = tuple(_turns(data, rules, line_of)), build_musters(data["units"], rules)
    scenario = Scenario(rules, musters, turns, table, Script(data["script"]), data.get("seed"), _labels(data), data)
    if "expect" in data:
        scenario = scenario._replace(expect=_statements(data["expect"]), expect_line=line_of(("expect",)))
    if data.keys() & {"victory", "result"}:
        from zalp.scenario.scoring import with_victory

        return with_victory(scenario)
    return scenario


def _turns(data: Data, rules: Ruleset, line_of: Callable[[Where], int]) -> Iterator[Turn]:
    sides, rounds = [turn["side"] for turn in data["turns"]], 0
    timed = bool(rules.special) and bool(asked_about(rules, Fact.ROUND))
    always, lenient, noted = read_given(data), data["script"] == Script.ADAPTIVE, data["script"] == Script.NOTES
    for number, turn in enumerate(data["turns"]):
        rounds += turn["side"] == sides[0] and sides[number - 1 : number] != sides[:1]
        actions = tuple(
            _scripted(action, (number, index), line_of(("turns", number, "actions", index)), data)
            for index, action in enumerate(turn.get("actions", ()))
        )
        occasion = Occasion(turn["side"], rounds * timed, always + read_given(turn), lenient, noted)
        name, line = turn.get("id", str(number + 1)), line_of(("turns", number))
        note, picture, dice = turn.get("note", ""), turn.get("picture", ""), _dice(turn)
        yield Turn(number, name, occasion, actions, line, note, "expect" in turn, rounds, dice, picture=picture)


def read_given(keys: Data) -> Given:
    if not (given := keys.get("given")):
        return ()
    return tuple(given.items() if isinstance(given, dict) else ((word, True) for word in given))


def _dice(keys: Data) -> tuple[Recorded, ...]:
    return tuple([_recorded(key, roll) for key, roll in keys["dice"].items()]) if "dice" in keys else ()


def _scripted(keys: Data, position: Position, line: int, data: Data) -> ScriptedAction:
    expect = _statements(keys["expect"]) if "expect" in keys else ()
    claims = tuple(starmap(_claim, keys["claims"].items())) if "claims" in keys else ()
    return ScriptedAction(build_order(keys, data), position, line, expect, claims, keys.get("note", ""), keys)


def _claim(party: str, said: Data) -> Claim:
    return Claim(party, _statements(said), said.get("facts", {}))


def _value(said: Any) -> Value | Bounds:
    return Bounds(**said) if isinstance(said, dict) else said


def _statements(said: Data) -> tuple[Statement, ...]:
    statements = [Statement(_KEYS[key], None, _value(each)) for key, each in said.items() if key in _KEYS]
    for side, each in said.get("score", {}).items():
        statements.append(Statement(EndKey.SCORE, side, _value(each)))
    for unit, values in said.get("units", {}).items():
        statements += [Statement(UnitKey(key), unit, _value(each)) for key, each in values.items()]
    return tuple(statements)


def lacking_key(keys: Data, on_table: bool, script: str | None) -> str | None:
    """What an action can't be carried out without. Notes may leave out a range."""
    key = definition(keys["action"]).lacking(keys, on_table)
    return None if key == "range" and script == Script.NOTES else key


def build_order(keys: Data, scenario: Data) -> Order:
    action, lacking = definition(keys["action"]), lacking_key(keys, "table" in scenario, scenario["script"])
    details = None if lacking else action.read(keys)
    return Order(keys["unit"], action, details, _dice(keys), lacking, read_given(keys), keys.get("if_able", False))


def _recorded(key: str, roll: Any) -> Recorded:
    if isinstance(roll, list):
        return Recorded(key, tuple(roll))
    if isinstance(roll, dict):
        return Recorded(key, score=roll.get("hits"), told=roll.get("casualties"))
    return Recorded(key, told=roll) if isinstance(roll, str) else Recorded(key, score=roll)


def _labels(data: Data) -> Labels:
    def names(entries: Data) -> dict[str, Any]:
        return {key: entry.get("name", "") for key, entry in entries.items()}

    sides, table = data.get("sides", {}), data.get("table", {})
    return Labels(
        data.get("title", ""),
        data.get("description", ""),
        names(data["units"]),
        names(sides),
        {key: side["colour"] for key, side in sides.items() if "colour" in side},
        tuple(piece.get("name", "") for piece in table.get("terrain", ())),
        names(table.get("objectives", {}))
        | {each["hold"]: each["name"] for each in data.get("victory", ()) if "name" in each},
        tuple(_appointments(data)),
        {name.lower(): forms for name, forms in data.get("grammar", {}).items()},
    )


def _appointments(data: Data) -> Iterator[Appointment]:
    states = [(SET_UP, key, unit) for key, unit in data["units"].items()]
    for number, turn in enumerate(data["turns"]):
        actions = enumerate(turn.get("actions", ()))
        states += [((number, index), action["unit"], action["set"]) for index, action in actions if "set" in action]
    named: dict[str, Text] = {}
    for position, key, state in states:
        name = state.get("officer") if "officer_from" not in state else named.get(state["officer_from"], "")
        if isinstance(name, str | dict):
            named[key] = name
            yield Appointment(position, data["units"][key]["side"], name, key)


def build_table(data: Data, rules: Ruleset) -> Table:
    terrain = tuple(
        Piece(rules.terrain[piece["type"]], tuple(map(point, piece.get("line") or piece["area"])))
        for piece in data.get("terrain", ())
    )
    objectives = tuple(Objective(key, point(value["at"])) for key, value in data.get("objectives", {}).items())
    return Table(point(data["size"]), terrain, objectives)


def traits_of(unit: Data, rules: Ruleset) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*rules.data["types"][unit["type"]]["traits"], *unit.get("traits", ())]))


def profile_of(unit: Data, rules: Ruleset) -> Profile:
    """Its type's figures and its own, with what its traits cost and the figures that they fix for good."""
    profile = Profile.of(rules.data["types"][unit["type"]] | unit)
    if not rules.special:
        return profile
    traits = traits_of(unit, rules)
    cost = sum(rules.data["traits"].get(trait, {}).get("points", 0) for trait in traits)
    own = {"points": unit.get("points", max(0, profile.points + cost))} | (
        {"size": unit["size"]} if "size" in unit else {}
    )
    return with_figures(profile, specials_for(rules, unit.get("side", ""), unit["type"], traits), FIXED)._replace(**own)


def strength(unit: Data, rules: Ruleset) -> tuple[int, int]:
    """A unit's size, and the models that it has now."""
    size = (
        profile_of(unit, rules).size if rules.special else unit.get("size", rules.data["types"][unit["type"]]["size"])
    )
    return size, len(unit["positions"]) if "positions" in unit else unit.get("models", size)


def place_of(unit: Data, rules: Ruleset) -> Place:
    if "positions" not in unit and "at" not in unit:
        return NOWHERE._replace(base=rules.base_of(unit)) if unit.get("reserve") else NOWHERE
    facing = hundredths(unit.get("facing", 0)) % FULL_TURN
    if "positions" in unit:
        return as_placed(tuple(map(point, unit["positions"])), facing, rules.base_of(unit))
    formation = rules.formations[unit.get("formation", DEFAULT_FORMATION)]
    models = Place((), tuple(range(1, strength(unit, rules)[1] + 1)), facing)
    return arrange(models, formation, point(unit["at"]), facing, rules.base_of(unit))


def officers_units(units: dict[str, Data], side: str | None) -> list[str]:
    return [key for key, unit in units.items() if unit.get("officer") and unit.get("side") == side]


def build_musters(units: dict[str, Data], rules: Ruleset) -> tuple[Muster, ...]:
    near: dict[str, set[str]] = {key: set() for key in units}
    for key, unit in units.items():
        holders = officers_units(units, unit["side"]) if unit.get("near_officer") else []
        officer = holders if len(holders) == 1 else []
        for friend in {*unit.get("near", ()), *officer} - {key}:
            near[key].add(friend)
            near[friend].add(key)
    return tuple(_muster(key, unit, frozenset(near[key]), rules) for key, unit in units.items())


def _muster(key: str, unit: Data, near: frozenset[str], rules: Ruleset) -> Muster:
    size, models = strength(unit, rules)
    markers = unit.get("markers", rules.permanent_markers(models, size))
    in_play = rules.in_play(models, markers)
    officer = Officer.NONE if not unit.get("officer") else Officer.PRESENT if in_play else Officer.LOST
    formation = rules.formations[unit.get("formation", DEFAULT_FORMATION)]
    place = place_of(unit, rules)
    start = UnitState(models, markers, formation, in_play, False, officer, unit.get("near_officer"), near, place)
    start.ground, start.spent = frozenset(unit["in"]) if "in" in unit else None, frozenset(unit.get("spent", ()))
    if unit.get("reserve") and in_play:
        start.in_play, start.absent = False, Status.RESERVE
    traits = traits_of(unit, rules)
    own = size, unit.get("modifier", 0), "near" in unit, traits, specials_for(rules, unit["side"], unit["type"], traits)
    return Muster(key, unit["side"], unit["type"], profile_of(unit, rules), *own, start)
