"""The ruleset as typed values. The figures themselves are in builtin.yaml."""

from collections.abc import Mapping
from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple

from zalp.rules.measures import hundredths
from zalp.rules.revisions import filled
from zalp.rules.vocabulary import Arc, Arm, Basis, Cover, Layout, Shape, Status

if TYPE_CHECKING:
    from zalp.rules.special import Special, Specials
    from zalp.rules.units import UnitState

Data = dict[str, Any]
Text = str | Mapping[str, str]
"""Something that a user wrote, in one language or in several."""


class Hundredths(int):
    """Marks a field that is written in inches, degrees or as a factor, and held in hundredths."""


class Numbers(NamedTuple):
    fire_dice: int
    disordered_dice: int
    skirmish_dice: int
    disordered_skirmish_dice: int
    short_range: Hundredths
    short_range_hits: int
    long_range_hits: int
    light_cover_hits: int
    hard_cover_hits: int
    hard_cover_reach: Hundredths
    volley_bonus: int
    skirmish_move: Hundredths
    broken_markers: int
    routed_markers: int
    half_strength: Hundredths
    marker_penalty: int
    officer_bonus: int
    officer_range: Hundredths
    rally_pass: int
    rally_panic: int
    rally_panic_markers: int
    order_pass: int
    officer_falls: int
    morale_pass: int
    morale_collapse: int
    morale_fail_markers: int
    morale_collapse_markers: int
    casualty_penalty: int
    friends_range: Hundredths
    retreat_move: Hundredths
    rough_cost: Hundredths
    enemy_gap: Hundredths
    fight_dice: int
    disordered_fight_dice: int
    fight_hits: int
    fight_cover_hits: int
    fight_cavalry_hits: int
    fight_square_hits: int
    front_arc: Hundredths
    base: Hundredths
    touch: Hundredths
    own_cover_reach: Hundredths
    objective_range: Hundredths


_SCALED = {name for name, kind in Numbers.__annotations__.items() if kind is Hundredths}


class Profile(NamedTuple):
    """A unit type, or one unit's own version of it."""

    arm: Arm
    size: int
    speed: int
    range: int | None
    accuracy: int | None
    fighting: int
    discipline: int
    points: int
    formations: tuple[str, ...]
    skirmishes: bool
    cover_in_open: bool

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> "Profile":
        return cls(
            arm=Arm(data["arm"]),
            size=data["size"],
            speed=hundredths(data["speed"]),
            range=None if data["range"] == "none" else hundredths(data["range"]),
            accuracy=None if data["accuracy"] == "none" else data["accuracy"],
            fighting=data["fighting"],
            discipline=data["discipline"],
            points=data["points"],
            formations=tuple(data["formations"]),
            skirmishes=data["skirmishes"],
            cover_in_open=data["cover_in_open"],
        )


class Formation(NamedTuple):
    id: str
    arc: Arc
    speed_factor: int
    layout: Layout
    lines: int
    gap: int
    test_bonus: int
    volleys: bool
    square: bool


class TerrainType(NamedTuple):
    id: str
    shape: Shape
    cover: Cover
    blocks_sight: bool
    rough: bool | tuple[str, ...]
    impassable: bool | tuple[str, ...]
    """Each holds for all troops, for none, or for these arms, types and formations."""
    high: bool
    spans: bool
    """Whether it carries troops across the lines laid before it."""


def _for_whom(value: bool | list[str]) -> bool | tuple[str, ...]:
    return value if isinstance(value, bool) else tuple(value)


_READERS: Data = {
    "speed_factor": hundredths,
    "gap": hundredths,
    "arc": Arc,
    "layout": Layout,
    "shape": Shape,
    "cover": Cover,
    "rough": _for_whom,
    "impassable": _for_whom,
}


def _fields(kind: type[Formation] | type[TerrainType], key: str, data: Data) -> Data:
    return {"id": key} | {name: _READERS.get(name, lambda value: value)(data[name]) for name in kind._fields[1:]}


class Ruleset:
    """A complete ruleset. `data` is the same thing as plain values."""

    def __init__(self, data: Data, overlays: tuple[Text, ...] = ()) -> None:
        self.data = data = filled(data)
        self.overlays = overlays
        """The name of each overlay that went into it, which is empty for a scenario's own."""
        numbers: Data = {
            name: hundredths(value) if name in _SCALED else value for name, value in data["numbers"].items()
        }
        self.numbers = Numbers(**numbers)
        self.metric: bool = data["measure"]["unit"] == "cm"
        self.inch = hundredths(data["measure"]["per_inch"])
        """What an inch of the rulebook comes to on this table."""
        self.readings: dict[str, str] = data["readings"]
        self.sources: dict[str, Data] = data["sources"]
        self.formations = {
            key: Formation(**_fields(Formation, key, value)) for key, value in data["formations"].items()
        }
        self.terrain = {key: TerrainType(**_fields(TerrainType, key, value)) for key, value in data["terrain"].items()}
        entries = data["special"] | data["traits"]
        self.special: dict[str, Data] = {key: entries[key] for key in data["special_order"]}
        """The special rules and the traits, in file order."""
        self.compiled: list[Special] | None = None
        self.kinds: dict[tuple[str, str, tuple[str, ...]], Specials] = {}
        """These two are what `zalp.rules.special` has worked out from them so far."""

    def with_readings(self, readings: dict[str, str]) -> "Ruleset":
        other = copy(self)
        other.readings, other.data = readings, self.data | {"readings": readings}
        return other

    def in_doubt(self) -> list[str]:
        """The readings that no overlay has settled."""
        return [switch for switch in self.readings if switch not in self.data["settled"]]

    def basis(self, rule: str, readings: tuple[str, ...] = ()) -> Basis:
        basis = Basis(self.sources[rule]["basis"])
        return Basis.READING if readings and basis is Basis.BOOK else basis

    def base_of(self, unit: Data) -> int:
        """The width of a unit's bases: its own, or its type's, or the standard one."""
        return hundredths((self.data["numbers"] | self.data["types"][unit["type"]] | unit)["base"])

    def permanent_markers(self, models: int, size: int) -> int:
        return int(models * 100 <= size * self.numbers.half_strength)

    def status(self, unit: "UnitState") -> Status:
        return unit.absent or self._standing(unit.models, unit.markers)

    def _standing(self, models: int, markers: int) -> Status:
        if not models:
            return Status.DESTROYED
        if markers >= self.numbers.routed_markers:
            return Status.ROUTED
        if markers >= self.numbers.broken_markers:
            return Status.BROKEN
        return Status.DISORDERED if markers else Status.STEADY

    def in_play(self, models: int, markers: int) -> bool:
        return self._standing(models, markers) not in (Status.DESTROYED, Status.ROUTED)
