"""A scenario as typed values, built from data that has passed every check."""

from pathlib import Path
from typing import Any, NamedTuple

from zalp.rules.layout import arrange, as_placed
from zalp.rules.measures import FULL_TURN, NOWHERE, Place, Point, hundredths
from zalp.rules.orders import Changes, Order, Recorded
from zalp.rules.ruleset import Data, Profile, Ruleset
from zalp.rules.table import Objective, Piece, Table
from zalp.rules.units import LOST, NO_OFFICER, PRESENT, Muster, UnitState
from zalp.scenario.diagnostics import refusal
from zalp.scenario.limits import LONGEST_SEED
from zalp.scenario.scalars import string

DEFAULT_FORMATION = "open"
STEPS = ("forward", "back", "left", "right")
UNIT_FACTS = ("models", "markers", "officer", "near_officer", "near")


class Action(NamedTuple):
    order: Order
    data: Data
    """As written, with its `expect`, `claims` and `note`."""
    position: tuple[int, int]
    """Its turn's place in the script, and its own in the turn."""
    line: int
    premises: tuple[Order, ...] = ()
    """In a what-if, the adjustments that make the units stand as a party says that they did."""


class Turn(NamedTuple):
    number: int
    """Its place in the script, from 0."""
    id: str
    side: str
    actions: tuple[Action, ...]
    data: Data
    line: int


class Scenario(NamedTuple):
    """A checked scenario. `data` is its normalised form, without `rules`, as a record stores it."""

    data: Data
    rules: Ruleset
    musters: tuple[Muster, ...]
    turns: tuple[Turn, ...]
    table: Table | None
    name: str = ""
    files: tuple[Path, ...] = ()
    """Every file that was read for it."""

    @property
    def seed(self) -> str | None:
        return self.data.get("seed")

    @property
    def adaptive(self) -> bool:
        return bool(self.data["script"] == "adaptive")

    def actions(self) -> list[Action]:
        return [action for turn in self.turns for action in turn.actions]

    def with_facts(self, position: tuple[int, int], facts: Data) -> "Scenario":
        """The same script, with one action and the units before it as somebody else tells them."""
        turn = self.turns[position[0]]
        action = turn.actions[position[1]]
        data = with_facts(action.data, facts)
        premises = [
            build_order({"unit": unit, "action": "adjust", "set": state})
            for unit, state in unit_facts(action.data, facts).items()
        ]
        order = build_order(data, self.table is not None)
        retold = action._replace(order=order, data=data, premises=(*action.premises, *premises))
        actions = tuple(retold if each is action else each for each in turn.actions)
        return self._replace(turns=tuple(t._replace(actions=actions) if t is turn else t for t in self.turns))

    def with_seed(self, seed: str) -> "Scenario":
        if not 0 < len(seed) <= LONGEST_SEED:
            raise refusal("seed", limit=LONGEST_SEED)
        return self._replace(data=self.data | {"seed": string(seed)})


def with_facts(action: Data, facts: Data) -> Data:
    """An action as one party tells it. Their way of giving a move or a facing replaces the action's."""
    groups = [group for group in (("to", "towards", *STEPS), ("facing", "face")) if facts.keys() & group]
    kept = {key: value for key, value in action.items() if not any(key in group for group in groups)}
    return kept | {key: value for key, value in facts.items() if key not in (*UNIT_FACTS, "units")}


def unit_facts(action: Data, facts: Data) -> dict[str, Data]:
    """What a party's facts say of each unit. Those that name no unit are about the one that acts."""
    units = dict(facts.get("units", {}))
    if own := {key: value for key, value in facts.items() if key in UNIT_FACTS}:
        units[action["unit"]] = units.get(action["unit"], {}) | own
    return units


def lacking(action: Data, on_table: bool) -> str | None:
    """The key without which an action can't be carried out, if it lacks one."""
    kind = action.get("action")
    if kind in ("fire", "volley", "attack") and "target" not in action:
        return "target"
    if "target" in action and not on_table and "range" not in action:
        return "range"
    if kind == "reform" and "formation" not in action:
        return "formation"
    if kind == "move" and on_table and action.keys().isdisjoint(("to", "towards", "facing", "face", *STEPS)):
        return "to"
    return None


def point(pair: list[Any]) -> Point:
    return hundredths(pair[0]), hundredths(pair[1])


def build_table(data: Data, rules: Ruleset) -> Table:
    terrain = tuple(
        Piece(rules.terrain[piece["type"]], tuple(map(point, piece.get("line") or piece["area"])))
        for piece in data.get("terrain", ())
    )
    objectives = tuple(Objective(key, point(value["at"])) for key, value in data.get("objectives", {}).items())
    return Table(point(data["size"]), terrain, objectives)


def strength(unit: Data, rules: Ruleset) -> tuple[int, int]:
    """A unit's size, and the models that it has now."""
    size = unit.get("size", rules.data["types"][unit["type"]]["size"])
    return size, len(unit["positions"]) if "positions" in unit else unit.get("models", size)


def place_of(unit: Data, rules: Ruleset) -> Place:
    if "positions" not in unit and "at" not in unit:
        return NOWHERE
    facing = hundredths(unit.get("facing", 0)) % FULL_TURN
    if "positions" in unit:
        return as_placed(tuple(map(point, unit["positions"])), facing)
    formation = rules.formations[unit.get("formation", DEFAULT_FORMATION)]
    models = Place((), tuple(range(1, strength(unit, rules)[1] + 1)), facing)
    return arrange(models, formation, point(unit["at"]), facing, rules.numbers.base)


def build_musters(units: dict[str, Data], rules: Ruleset) -> tuple[Muster, ...]:
    holders = {unit["side"]: key for key, unit in units.items() if unit.get("officer")}
    near: dict[str, set[str]] = {key: set() for key in units}
    for key, unit in units.items():
        officer = [holders.get(unit["side"], key)] if unit.get("near_officer") else []
        for friend in {*unit.get("near", ()), *officer} - {key}:
            near[key].add(friend)
            near[friend].add(key)
    return tuple(_muster(key, unit, frozenset(near[key]), rules) for key, unit in units.items())


def _muster(key: str, unit: Data, near: frozenset[str], rules: Ruleset) -> Muster:
    size, models = strength(unit, rules)
    markers = unit.get("markers", rules.permanent_markers(models, size))
    in_play = rules.in_play(models, markers)
    officer = NO_OFFICER if not unit.get("officer") else PRESENT if in_play else LOST
    formation = rules.formations[unit.get("formation", DEFAULT_FORMATION)]
    place = place_of(unit, rules)
    start = UnitState(models, markers, formation, in_play, False, officer, unit.get("near_officer"), near, place)
    profile = Profile.of(rules.data["types"][unit["type"]] | unit)
    return Muster(key, unit["side"], unit["type"], profile, size, unit.get("modifier", 0), "near" in unit, start)


def _recorded(key: str, roll: Any) -> Recorded:
    if isinstance(roll, list):
        return Recorded(key, tuple(roll))
    if isinstance(roll, str):
        return Recorded(key, passed=roll == "pass")
    return Recorded(key, score=roll if isinstance(roll, int) else roll["hits"])


def _goal(goal: Any) -> str | Point:
    return goal if isinstance(goal, str) else point(goal)


def _fields(data: Data, names: tuple[str, ...]) -> Data:
    return {key: _CONVERT[key](value) if key in _CONVERT else value for key, value in data.items() if key in names}


_CONVERT: dict[str, Any] = {
    "range": hundredths,
    "distance": hundredths,
    "facing": lambda degrees: hundredths(degrees) % FULL_TURN,
    "to": point,
    "at": point,
    "towards": _goal,
    "face": _goal,
    "cover": lambda words: tuple(dict.fromkeys(words)),
    "remove": tuple,
    "near": tuple,
    "officer": bool,
    "dice": lambda rolls: tuple([_recorded(key, roll) for key, roll in rolls.items()]),
}


def build_order(data: Data, on_table: bool = False) -> Order:
    fields = _fields(data, Order._fields)
    fields["lacking"] = lacking(data, on_table)
    if "set" in data:
        fields["changes"] = Changes(**_fields(data["set"], Changes._fields))
    if not data.keys().isdisjoint(STEPS):
        forward, back, left, right = (hundredths(data.get(step, 0)) for step in STEPS)
        fields["step"] = right - left, forward - back
    return Order(**fields)
