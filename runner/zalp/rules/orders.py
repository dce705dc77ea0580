"""One scripted action, as the rules see it. None means that the script doesn't say."""

from typing import NamedTuple

from zalp.rules.measures import Point

NEAREST = "nearest"


class Recorded(NamedTuple):
    """A roll that the players made: its faces, or only its score, or only whether it passed."""

    key: str
    faces: tuple[int, ...] | None = None
    score: int | None = None
    passed: bool | None = None


class Changes(NamedTuple):
    """What the umpire sets."""

    models: int | None = None
    markers: int | None = None
    formation: str | None = None
    officer: bool | None = None
    near_officer: bool | None = None
    near: tuple[str, ...] | None = None
    at: Point | None = None
    facing: int | None = None


class Order(NamedTuple):
    unit: str
    action: str
    target: str | None = None
    range: int | None = None
    cover: tuple[str, ...] | None = None
    modifier: int = 0
    in_arc: bool | None = None
    nearest: bool | None = None
    remove: tuple[int, ...] = ()
    shoot: str = "after"
    formation: str | None = None
    distance: int | None = None
    to: Point | None = None
    step: Point | None = None
    """To the unit's right, and forward."""
    towards: str | Point | None = None
    facing: int | None = None
    face: str | Point | None = None
    changes: Changes = Changes()
    dice: tuple[Recorded, ...] = ()
    lacking: str | None = None
    """A key that the order needs only if it passes its test, and doesn't have."""
