"""One order, as the rules see it, and the parts that several actions share. None means that nobody says."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from zalp.rules.measures import FULL_TURN, Point, hundredths, point
from zalp.rules.vocabulary import Aspect, Assumption, Band, Role, SeenCover

if TYPE_CHECKING:
    from zalp.rules.action import Action

NEAREST = "nearest"
STEPS = ("forward", "back", "left", "right")

Keys = Mapping[str, Any]
"""An action's keys as a checked script has them."""
Given = tuple[tuple[str, bool], ...]
"""What the players say is so, or isn't. A later word counts over an earlier one."""
Supposition = tuple[str, Assumption, str | None]
"""The reverse of an assumption, named by that one's unit, key and other."""


class Recorded(NamedTuple):
    """A roll that the players made: its faces, or only its score, or only what came of it."""

    key: str
    faces: tuple[int, ...] | None = None
    score: int | None = None
    told: str | int | None = None
    """A test's outcome as a keyword, or a handful's casualties."""


def _length(keys: Keys, key: str) -> int | None:
    return hundredths(keys[key]) if key in keys else None


@lru_cache(maxsize=256)
def _covers(*words: str) -> tuple[SeenCover, ...]:
    return tuple(dict.fromkeys(map(SeenCover, words)))


def _goal(goal: Any) -> str | Point | None:
    return point(goal) if isinstance(goal, list) else goal


class Targeting(NamedTuple):
    """Whom a shot or an attack is at, and what the players say of it."""

    target: str
    range: int | None = None
    cover: tuple[SeenCover, ...] | None = None
    modifier: int = 0
    in_arc: bool | None = None
    nearest: bool | None = None
    remove: tuple[int, ...] = ()
    aspect: Aspect | None = None
    reaction: Role | None = None
    band: Band | None = None
    """In place of a range."""

    @classmethod
    def read(cls, keys: Keys) -> "Targeting":
        cover = _covers(*keys["cover"]) if "cover" in keys else None
        stated = keys.get("modifier", 0), keys.get("in_arc"), keys.get("nearest"), tuple(keys.get("remove", ()))
        aspect = Aspect(keys["aspect"]) if "aspect" in keys else None
        reaction = Role(keys["reaction"]) if "reaction" in keys else None
        band = Band(keys["range"]) if isinstance(keys.get("range"), str) else None
        return cls(keys["target"], None if band else _length(keys, "range"), cover, *stated, aspect, reaction, band)

    @staticmethod
    def lacking(keys: Keys, on_table: bool) -> str | None:
        return "target" if "target" not in keys else None if on_table or "range" in keys else "range"


SHOT_KEYS = ("target", "range", "cover", "modifier", "in_arc", "remove", "aspect")


class March(NamedTuple):
    """Where a unit is to go, and which way it is to face."""

    distance: int | None = None
    to: Point | None = None
    step: Point | None = None
    """To the unit's right, and forward."""
    towards: str | Point | None = None
    facing: int | None = None
    face: str | Point | None = None

    @classmethod
    def read(cls, keys: Keys) -> "March":
        step = None
        if not keys.keys().isdisjoint(STEPS):
            forward, back, left, right = (hundredths(keys.get(key, 0)) for key in STEPS)
            step = right - left, forward - back
        to = point(keys["to"]) if "to" in keys else None
        facing = hundredths(keys["facing"]) % FULL_TURN if "facing" in keys else None
        return cls(_length(keys, "distance"), to, step, _goal(keys.get("towards")), facing, _goal(keys.get("face")))


MARCH_KEYS = ("distance", "to", *STEPS, "towards", "facing", "face")


class Changes(NamedTuple):
    """What the umpire sets."""

    keys: tuple[str, ...] = ()
    """Which of the rest he gave, in his order."""
    models: int | None = None
    markers: int | None = None
    formation: str | None = None
    officer: bool | None = None
    near_officer: bool | None = None
    near: tuple[str, ...] | None = None
    at: Point | None = None
    facing: int | None = None
    ground: tuple[str, ...] | None = None
    """Written as `in`."""
    spent: tuple[str, ...] | None = None
    officer_from: str | None = None

    @classmethod
    def read(cls, keys: Keys) -> "Changes":
        keys = {"ground" if key == "in" else key: value for key, value in keys.items()}
        convert: Keys = {
            "officer": bool,
            "near": tuple,
            "ground": tuple,
            "spent": tuple,
            "at": point,
            "facing": hundredths,
        }
        values = {key: convert[key](value) if key in convert else value for key, value in keys.items()}
        return cls(tuple(keys), **values)


class Order(NamedTuple):
    unit: str
    action: "Action[Any, Any]"
    details: Any = None
    """Whatever its action reads from the script."""
    dice: tuple[Recorded, ...] = ()
    lacking: str | None = None
    """A key that the order needs only if it passes its test, and doesn't have. It then has no details."""
    given: Given = ()
    if_able: bool = False
    """Whether it was given to all, and so is not for a unit that can't take it."""
    supposed: frozenset[Supposition] = frozenset()
    """In notes, what must have been so for it to be played as it was."""

    @property
    def targeting(self) -> Targeting | None:
        return None if self.lacking else self.action.targeting(self.details)
