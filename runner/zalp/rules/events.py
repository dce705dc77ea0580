"""What happened, with the rule and the arithmetic behind it. Distances here are inches."""

from functools import lru_cache
from typing import Any, NamedTuple

from zalp.rules.dice import Ask, Throw
from zalp.rules.measures import NOWHERE, Number, Place, Point
from zalp.rules.orders import Changes
from zalp.rules.vocabulary import Assumption, Band, Cover, Edge, Outcome, Roll, SeenCover, Status

UNRECORDED = frozenset(("ask", "place", "towards", "changes"))
"""The fields that are there for reports. A record leaves them out, as its inputs already decide them."""


class Term(NamedTuple):
    """One part of a sum."""

    why: str
    value: int
    rule: str | None = None


Terms = tuple[Term, ...]


class Refused(NamedTuple):
    """The action breaks `rule`; `why` says which clause of it."""

    rule: str
    unit: str
    why: str
    facts: dict[str, Any]
    readings: tuple[str, ...] = ()

    @property
    def wrong_dice(self) -> bool:
        """True if the fault is in the recorded roll, not in the order."""
        return self.why in ("dice", "hits", "outcome")


class Assumed(NamedTuple):
    """A ruling relied on the default of `key`."""

    rule: str
    unit: str
    key: Assumption
    other: str | None = None


class Tested(NamedTuple):
    rule: str
    unit: str
    test: Roll
    outcome: Outcome
    ask: Ask
    throw: Throw
    terms: Terms
    total: int | None
    needs: int
    cause: str | None = None
    readings: tuple[str, ...] = ()


class Ranged(NamedTuple):
    rule: str
    unit: str
    target: str
    range: Number | None
    """None if only its band is known, or in notes not even that."""
    limit: Number
    measured: Number | None = None
    exposed: tuple[int, ...] | None = None
    """The target's models in the field of fire, when that was measured."""
    cause: str | None = None
    readings: tuple[str, ...] = ()
    place: Place = NOWHERE
    """Where the unit shoots from, or where its charge makes contact."""
    band: Band | None = None


class Covered(NamedTuple):
    """One step towards the ruled cover. The last of an action is the ruling."""

    rule: str
    unit: str
    why: str
    cover: Cover
    models: tuple[int, ...] = ()
    of: int | None = None
    terrain: tuple[int, ...] = ()
    distance: Number | None = None
    measured: Cover | SeenCover | None = None
    cause: str | None = None
    readings: tuple[str, ...] = ()


class Prepared(NamedTuple):
    """The dice that a unit is about to roll at an enemy, and what they must do."""

    rule: str
    unit: str
    target: str
    dice: int
    disordered: bool
    skill: int
    terms: Terms
    need: int
    costs: Terms
    hits_per_model: int
    readings: tuple[str, ...] = ()


class Struck(NamedTuple):
    rule: str
    unit: str
    target: str
    ask: Ask
    throw: Throw
    hits: int | None
    """None if only the casualties are known."""


class Felled(NamedTuple):
    rule: str
    unit: str
    casualties: int
    of: int


class Removed(NamedTuple):
    rule: str
    unit: str
    casualties: int
    left: int
    models: tuple[int, ...] = ()
    chosen: tuple[int, ...] = ()


class Marked(NamedTuple):
    rule: str
    unit: str
    change: int
    markers: int
    status: Status
    cause: str = "disorder.states"
    readings: tuple[str, ...] = ()


class OfficerLost(NamedTuple):
    """He went with his unit."""

    rule: str
    unit: str


class Alarmed(NamedTuple):
    """The fate of `unit` makes its friends test."""

    rule: str
    unit: str
    friends: tuple[str, ...]


class Retreated(NamedTuple):
    rule: str
    unit: str
    distance: Number
    full: Number
    cause: str


class Moved(NamedTuple):
    rule: str
    unit: str
    distance: Number | None
    cost: Number | None
    limit: Number
    towards: str | Point | None = None


class Crossed(NamedTuple):
    """It came onto the table, or marched off it."""

    rule: str
    unit: str
    entering: bool
    edge: Edge | None
    distance: Number | None
    limit: Number


class Reformed(NamedTuple):
    rule: str
    unit: str
    was: str
    formation: str


class Adjusted(NamedTuple):
    rule: str
    unit: str
    models: int
    markers: int
    status: Status
    changes: Changes


class Applied(NamedTuple):
    """A special rule changed a figure, or allowed something."""

    rule: str
    unit: str
    figure: str
    value: Any
    """A length is in hundredths."""
    added: bool
    idle: bool | None = None
    """True if it gave more reach than was needed, and so isn't spent."""


class Phase(NamedTuple):
    """What follows is a part of the action with an actor of its own: an evasion, the pursuit, or a trigger."""

    rule: str
    unit: str
    kind: str
    target: str | None = None


class Tabled(NamedTuple):
    """A die was thrown on a special rule's table."""

    rule: str
    unit: str
    ask: Ask
    throw: Throw
    idle: bool
    """True if that row does nothing."""


Event = (
    Refused
    | Assumed
    | Tested
    | Ranged
    | Covered
    | Prepared
    | Struck
    | Felled
    | Removed
    | Marked
    | OfficerLost
    | Alarmed
    | Retreated
    | Moved
    | Crossed
    | Reformed
    | Adjusted
    | Applied
    | Phase
    | Tabled
)


term, assumed = lru_cache(maxsize=1024)(Term), lru_cache(maxsize=1024)(Assumed)
"""Nearly every roll has some of these, and to find one again is far quicker than to make it."""


class Illegal(Exception):  # noqa: N818 - the game's own word
    """Raised while an order is planned, before anything has changed."""

    def __init__(self, rule: str, unit: str, why: str, readings: tuple[str, ...] = (), **facts: Any) -> None:
        self.event = Refused(rule, unit, why, facts, readings)


def readings_of(event: Event) -> tuple[str, ...]:
    return getattr(event, "readings", ())


def rules_of(event: Event) -> list[str]:
    """Every rule that an event applied, its own first."""
    terms = (*getattr(event, "terms", ()), *getattr(event, "costs", ()))
    others = [getattr(event, "cause", None), *(each.rule for each in terms)]
    return list(dict.fromkeys([event.rule, *filter(None, others)]))
