"""Commanders, their units' goals and the rounds that they play: checking those keys, and building from them."""

from collections import Counter
from collections.abc import Callable
from itertools import chain, cycle

from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario import limits
from zalp.scenario.building import build_scenario
from zalp.scenario.diagnostics import suggest
from zalp.scenario.document import Where
from zalp.scenario.model import Command, Goal, Scenario, Script
from zalp.scenario.scoring import commanded_sides, usual_victory
from zalp.scenario.unit_checks import Checks

DEFAULT_SEED = "1"


def in_order_of_play(data: Data) -> list[str]:
    """The side that begins, and then the rest as the written turns, `sides` and `units` first name them."""
    present = [unit["side"] for unit in data["units"].values() if "side" in unit]
    written = [turn["side"] for turn in data.get("turns", ()) if "side" in turn]
    listed = [side for side in data.get("sides", ()) if side in present]
    return list(dict.fromkeys(chain(written, [data["first"]] if "first" in data else (), listed, present)))


def all_turns(data: Data) -> list[Data]:
    """Those that are written, and then empty ones until the last round is over."""
    turns, sides = list(data.get("turns", ())), in_order_of_play(data)
    if "rounds" not in data or not sides:
        return turns
    rounds, last = 0, None
    for side in (turn.get("side") for turn in turns):
        rounds, last = rounds + (side == sides[0] != last), side
    after = sides.index(last) + 1 if last in sides else 0
    for side in cycle(sides[after:] + sides[:after]):
        if (rounds := rounds + (side == sides[0])) > data["rounds"]:
            break
        turns.append({"side": side})
    return turns


def build_commanded(clean: Data, rules: Ruleset, line_of: Callable[[Where], int]) -> Scenario:
    """With a commander, its turns include the unwritten ones and its data doesn't."""
    written, sides = clean.get("turns", []), commanded_sides(clean)

    def line(where: Where) -> int:
        return line_of(("rounds",) if where[0] == "turns" and int(where[1]) >= len(written) else where)

    if not sides:
        data = {key: value for key, value in clean.items() if key not in ("rounds", "first")}
        return build_scenario(data | {"turns": all_turns(clean)}, rules, line)
    defaults = {"seed": DEFAULT_SEED} | ({} if "result" in clean else {"victory": usual_victory(clean)})
    defaults |= {} if written else {"script": Script.ADAPTIVE.value}
    data = clean | {key: value for key, value in defaults.items() if key not in clean}
    scenario = build_scenario(data | {"turns": all_turns(clean)}, rules, line)
    goals = {key: Goal(*next(iter(unit["goal"].items()))) for key, unit in clean["units"].items() if "goal" in unit}
    return scenario._replace(
        data=scenario.data | {"turns": written}, command=Command(sides, goals, "victory" not in clean)
    )


def begun_by(scenario: Scenario, side: str) -> Scenario:
    """The same game, which has no written turns, with another side moving first."""
    other = build_commanded(scenario.data | {"first": side}, scenario.rules, lambda _: scenario.turns[0].line)
    return scenario._replace(turns=other.turns, data=other.data)


def check_command(checks: Checks) -> None:
    data, sides = checks.data, [unit["side"] for unit in checks.units.values() if "side" in unit]
    if not checks.units or len(sides) < len(checks.units):
        return
    turns = data.get("turns", ())
    for side in commanded_sides(data):
        where = ("sides", side, "commander")
        if side not in sides:
            checks.complain(("sides", side), "unknown-side", on_key=True, **suggest(side, sides))
        elif not checks.on_table:
            checks.complain(where, "commander-table", on_key=True)
        elif data.get("script") == "notes":
            checks.complain(where, "commander-notes", on_key=True)
        elif "rounds" not in data and not checks.document.faulty and all(turn["side"] != side for turn in turns):
            checks.complain(where, "commander-rounds", on_key=True, side=side)
    if (first := data.get("first")) is not None:
        if first not in sides:
            checks.complain(("first",), "unknown-side", **suggest(first, sides))
        elif turns and turns[0].get("side", first) != first:
            checks.complain(("first",), "first-written", side=turns[0]["side"])
    for key, unit in checks.units.items():
        if "goal" in unit and checks.on_table:
            _check_goal(checks, key, unit)
    if "rounds" in data:
        _check_rounds(checks, Counter(sides))


def _check_goal(checks: Checks, key: str, unit: Data) -> None:
    where, goal = ("units", key, "goal"), unit["goal"]
    objectives = checks.data.get("table", {}).get("objectives", {})
    if len(goal) > 1:
        first, second = list(goal)[:2]
        checks.complain((*where, second), "either", on_key=True, other=first)
    elif "hold" in goal and goal["hold"] not in objectives:
        checks.complain((*where, "hold"), "unknown-objective", **suggest(goal["hold"], objectives))
    elif (
        checks.is_unit((*where, "attack"), enemy := goal.get("attack")) and checks.units[enemy]["side"] == unit["side"]
    ):
        checks.complain((*where, "attack"), "goal-friend", unit=enemy)


def _check_rounds(checks: Checks, sizes: Counter[str]) -> None:
    """The orders must come to no more than a script may have, since the record holds them as one."""
    data, commanded = checks.data, commanded_sides(checks.data)
    written, turns = data.get("turns", ()), all_turns(data)
    later = {(str(number), turn["side"]) for number, turn in enumerate(turns[len(written) :], len(written) + 1)}
    for number, turn in enumerate(written):
        if (turn.get("id"), turn.get("side")) in later:
            checks.complain(("turns", number, "id"), "turn-id", turn=int(turn["id"]))
    orders = sum(len(turn.get("actions", ())) for turn in written)
    orders += sum(sizes[turn["side"]] for turn in turns if turn.get("side") in commanded)
    most = min(limits.ACTIONS, limits.UNITS_BY_ACTIONS // sizes.total() - len(turns), checks.most_actions)
    if orders > most:
        checks.complain(("rounds",), "rounds-limit", orders=orders, limit=max(0, most))
