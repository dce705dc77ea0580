"""Checks of meaning for the turns. What is merely against the rules is left for the replay to rule on."""

from zalp.rules.action import definition
from zalp.rules.conditions import Fact
from zalp.rules.dice import SIDES
from zalp.rules.orders import NEAREST, STEPS
from zalp.rules.ruleset import Data
from zalp.rules.special import asked_about
from zalp.scenario import schemas
from zalp.scenario.building import lacking_key
from zalp.scenario.diagnostics import suggest
from zalp.scenario.document import Where
from zalp.scenario.patterns import pattern
from zalp.scenario.retelling import UNIT_FACTS, retold_keys
from zalp.scenario.unit_checks import Checks

_AGAIN = pattern("(rally|officer)-[2-9]")


def check_script(checks: Checks) -> None:
    turns = checks.turns
    _check_result(checks, ("expect",), checks.data.get("expect", {}))
    _check_ids(checks, turns)
    _check_given(checks, (), checks.data)
    for number, turn in enumerate(turns):
        _check_given(checks, ("turns", number), turn)
        _check_dice(checks, ("turns", number), turn)
        for index, action in enumerate(turn.get("actions", ())):
            _check_action(checks, ("turns", number, "actions", index), action)


def _check_ids(checks: Checks, turns: list[Data]) -> None:
    """Two turns of one side with the same id would roll the same seeded dice."""
    numbered = {(str(number + 1), turn.get("side")): number for number, turn in enumerate(turns) if "id" not in turn}
    named: dict[str, int] = {}
    for number, turn in enumerate(turns):
        if "id" in turn:
            other = numbered.get((turn["id"], turn.get("side")), named.setdefault(turn["id"], number))
            if other != number:
                checks.complain(("turns", number, "id"), "turn-id", turn=other + 1)


def _check_action(checks: Checks, path: Where, action: Data) -> None:
    if checks.is_unit((*path, "unit"), action.get("unit")) and "set" in action:
        checks.state((*path, "set"), action["unit"], action["set"])
    _check_facts(checks, path, action, action)
    _check_dice(checks, path, action)
    if "expect" in action:
        _check_result(checks, (*path, "expect"), action["expect"])
    for party, claim in action.get("claims", {}).items():
        _check_result(checks, (*path, "claims", party), claim)
        if "facts" in claim and "action" in action and action.get("unit") in checks.units:
            _check_version(checks, (*path, "claims", party, "facts"), claim["facts"], action)


def _check_given(checks: Checks, path: Where, keys: Data) -> None:
    if not (given := keys.get("given")):
        return
    for index, word in enumerate(given):
        if word not in (asked := asked_about(checks.rules, Fact.GIVEN)):
            where = (*path, "given", word if isinstance(given, dict) else index)
            checks.complain(where, "unknown-given", on_key=True, **suggest(word, asked))


def _check_dice(checks: Checks, path: Where, keys: Data) -> None:
    if "dice" not in keys:
        return
    rolls = schemas.definition("dice")["properties"]
    for key, value in keys["dice"].items():
        (roll, _, unit), where = key.partition("."), (*path, "dice", key)
        if roll not in rolls and not _AGAIN.fullmatch(roll):
            tables = [name for name, entry in checks.rules.special.items() if "roll" in entry]
            if roll not in tables:
                checks.complain(where, "unknown-key", on_key=True, bare=False, **suggest(roll, [*rolls, *tables]))
            elif value not in range(1, SIDES + 1):
                checks.complain(where, "expected", kind="die", value=None)
        if isinstance(value, dict) and len(value) > 1:
            checks.complain((*where, "casualties"), "either", on_key=True, other="hits")
        if not unit and "side" in keys:
            checks.complain(where, "whose-roll", on_key=True)
        if unit and checks.is_unit(where, unit, on_key=True):
            owner = keys.get("target" if roll in ("officer", "morale", "reaction") else "unit")
            if unit == owner and roll in keys["dice"]:
                checks.complain(where, "same-roll", on_key=True, other=roll)


def _check_version(checks: Checks, path: Where, facts: Data, action: Data) -> None:
    """Check one party's version of an action and of the units before it."""
    sound = not any(fault[:4] == path[:4] for fault in checks.document.faulty)
    allowed = definition(action["action"]).keys
    for key in facts:
        if key in UNIT_FACTS and "target" in action:
            checks.complain((*path, key), "whose-fact", on_key=True, unit=action["unit"], target=action["target"])
        elif key not in (*allowed, *UNIT_FACTS, "units", "given"):
            checks.complain((*path, key), "not-for-action", on_key=True, choices=allowed)
    checks.state(path, action["unit"], {key: value for key, value in facts.items() if key in UNIT_FACTS})
    for unit, state in facts.get("units", {}).items():
        if checks.is_unit((*path, "units", unit), unit, on_key=True):
            checks.state((*path, "units", unit), unit, state)
    if sound:
        _check_facts(checks, path, facts, retold_keys(action, facts))


def _check_result(checks: Checks, path: Where, result: Data) -> None:
    if isinstance(rule := result.get("illegal"), str):
        checks.known((*path, "illegal"), rule, checks.rules.sources)
    for key, unit in result.get("units", {}).items():
        checks.is_unit((*path, "units", key), key, on_key=True)
        checks.known((*path, "units", key, "formation"), unit.get("formation"), checks.rules.formations)
        for name in unit.keys() & {"retreated", "morale"} if path == ("expect",) else ():
            checks.complain((*path, "units", key, name), "of-an-action", on_key=True)


def _check_facts(checks: Checks, path: Where, written: Data, action: Data) -> None:
    """Check the keys `written` at a path, which are all of an action's or one party's version of some."""
    checks.right_keys(path, written)
    _check_given(checks, path, written)
    if "formation" in written:
        checks.known((*path, "formation"), written["formation"], checks.rules.formations)
    if isinstance(written.get("range"), str) and "action" in action and definition(action["action"]).two_sided:
        checks.complain((*path, "range"), "band-in-attack")
    target = written.get("target")
    if target == NEAREST and target not in checks.units:
        if not checks.on_table or checks.data.get("script") != "adaptive":
            checks.complain((*path, "target"), "nearest-target")
    elif target not in checks.units:
        checks.is_unit((*path, "target"), target)
    if checks.on_table:
        _check_move(checks, path, written, action)
    # An order with no roll but its test may have failed it, and then nobody need say what it was.
    key = lacking_key(action, checks.on_table, checks.data.get("script")) if "action" in action else None
    if key and ((dice := action.get("dice", {})).keys() != {"order"} or dice["order"] == "pass"):
        alternatives = ("towards", "facing", "face", "distance", *STEPS) if key == "to" else ()
        code = {"range": "no-range", "to": "no-destination"}.get(key, "missing")
        _complain_of_lack(checks, (*path, key), code, alternatives)


def _complain_of_lack(checks: Checks, path: Where, code: str, alternatives: tuple[str, ...] = ()) -> None:
    """Unless the key, or one that would do instead, may be there but misspelt or faulty."""
    known = schemas.definition("step")["properties"]
    faults = [
        fault[len(path) - 1]
        for fault in checks.document.faulty
        if fault[: len(path) - 1] == path[:-1] and len(fault) >= len(path)
    ]
    if all(key in known and key not in alternatives for key in faults):
        checks.complain(path, code, on_key=True)


def _check_move(checks: Checks, path: Where, written: Data, action: Data) -> None:
    goals = [*checks.units, *checks.data.get("table", {}).get("objectives", ()), NEAREST]
    for key in ("towards", "face"):
        goal = written.get(key)
        if isinstance(goal, str) and goal not in goals:
            checks.complain((*path, key), "unknown-unit", **suggest(goal, goals))
    step = next((key for key in STEPS if key in action), None)
    ways = [key for key in ("to", "towards", step) if key in action]
    for first, second in (ways[:2] if len(ways) > 1 else ("", ""), ("facing", "face"), STEPS[:2], STEPS[2:]):
        if first in action and second in action:
            checks.complain((*path, str(second)), "either", on_key=True, other=first)
    if "distance" in action and "towards" not in action and (*path, "towards") not in checks.document.faulty:
        checks.complain((*path, "distance"), "distance-on-table", on_key=True)
