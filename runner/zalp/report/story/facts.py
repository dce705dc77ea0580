"""What a story may say. Each sentence words one fact. Units and sides are ids, and `steps` count from 1."""

from enum import StrEnum
from typing import NamedTuple

from zalp.report.story.verdict import Ground
from zalp.rules.victory import Award, Ending
from zalp.rules.vocabulary import Officer

Steps = tuple[int, ...]


class Fate(StrEnum):
    """What an action did to a unit, from the least to the worst."""

    STOOD = "stood"
    DRIVEN = "driven"
    BROKE = "broke"
    FLED = "fled"
    DESTROYED = "destroyed"

    @property
    def grave(self) -> bool:
        return self not in (Fate.STOOD, Fate.DRIVEN)


class Weapon(StrEnum):
    VOLLEY = "volley"
    GUN = "gun"
    FIRE = "fire"


class Reach(StrEnum):
    POINT_BLANK = "point-blank"
    CLOSE = "close"
    LONG = "long"


class Wing(StrEnum):
    LEFT = "left"
    CENTRE = "centre"
    RIGHT = "right"


class Sequel(NamedTuple):
    """How a broken unit's attempts to rally ended, when nothing else befell it first."""

    step: int
    round: int
    rallied: bool


class Hurt(NamedTuple):
    unit: str
    had: int
    lost: int = 0
    fate: Fate = Fate.STOOD
    sequel: Sequel | None = None
    nth: int = 0
    """If it broke, how many times it now has. If it fled, how many units now have, provided that more did later."""


# What happens in an episode. `round` is that of the last of its steps.


class Fire(NamedTuple):
    """One shot, or several that told on one unit."""

    steps: Steps
    round: int
    by: tuple[str, ...]
    target: Hurt
    weapon: Weapon
    reach: Reach | None
    left: int | None
    """After the last of them. It is left out if some of the losses before then are told later."""


class Duel(NamedTuple):
    """Two units shot at each other. The second lost at least as many as the first."""

    steps: Steps
    round: int
    since: int
    units: tuple[str, str]
    lost: tuple[int, int]
    reach: Reach | None


class Charge(NamedTuple):
    """One charge, or several in a row that ended alike."""

    steps: Steps
    round: int
    by: Hurt
    target: Hurt
    met: bool = False
    """Whether the target counter-charged."""
    nth: int = 1
    """Among this unit's charges on this target."""
    reversal: bool = False
    """Whether it succeeded where the one before had been thrown back."""
    answer: bool = False
    """Whether the two last fought when the target did the charging."""


class Cause(StrEnum):
    FLIGHT = "flight"
    DESTRUCTION = "destruction"
    OFFICER = "officer"
    RALLY = "rally"
    OTHER = "other"


class Shock(NamedTuple):
    """A unit gave way with no enemy's hand on it. `friend` is the unit whose fate made it test."""

    steps: Steps
    round: int
    target: Hurt
    cause: Cause
    friend: str | None = None


class Deed(StrEnum):
    RALLIED = "rallied"
    BALKED = "balked"
    EVADED = "evaded"
    ENTERED = "entered"


class Act(NamedTuple):
    """Something that a unit did without loss, once for each step."""

    steps: Steps
    round: int
    unit: str
    deed: Deed
    enemy: str | None = None


class OfficerLoss(NamedTuple):
    steps: Steps
    round: int
    unit: str
    how: Officer
    fate: Fate
    """His unit's, in that action."""


class Taking(NamedTuple):
    """From this step to the end the unit's side alone held the objective."""

    steps: Steps
    round: int
    unit: str
    objective: str
    arrived: bool
    """False if the unit was there already, and the enemy ceased to be."""


Beat = Fire | Duel | Charge | Shock | Act | OfficerLoss | Taking


# What is true of the whole game.


class Tenor(StrEnum):
    BLOODLESS = "bloodless"
    MASSACRE = "massacre"
    CHEAP = "cheap"
    NERVE = "nerve"
    DEAR = "dear"
    HARD = "hard"
    FAIR = "fair"
    SLIGHT = "slight"
    EVEN = "even"
    BLOODY = "bloody"
    EDGE = "edge"


class Toll(NamedTuple):
    side: str
    men: int
    lost: int
    fled: int
    units: int
    routed: tuple[str, ...]
    destroyed: tuple[str, ...]

    @property
    def out(self) -> int:
        return self.lost + self.fled

    @property
    def gone(self) -> tuple[str, ...]:
        return self.routed + self.destroyed


class Verdict(NamedTuple):
    ground: Ground
    winner: str | None
    rounds: int
    holders: dict[str, list[str]]
    """The sides at each objective when the game ended."""
    ahead: str | None = None
    """The side that had at most two men fallen or fled for every three of its enemy's."""
    ending: Ending | None = None
    tenor: Tenor | None = None
    """That of the closing judgement."""
    beaten: Toll | None = None
    """The loser's, if more of its units fled or were destroyed than of the winner's, or if any was destroyed."""
    mainstay: str | None = None
    """The objective that gave the winner over half of its points."""


class Scoring(NamedTuple):
    side: str
    points: int
    awards: tuple[Award, ...]


class Handover(NamedTuple):
    """Without a table: `side` ended this round and all later ones holding it, and `enemy` the one before."""

    objective: str
    side: str
    enemy: str
    round: int


class Departure(NamedTuple):
    """A side's units that marched off, and the rounds in which the first and the last did."""

    units: tuple[str, ...]
    since: int
    round: int


class Losses(NamedTuple):
    tolls: tuple[Toll, ...]


class Flight(NamedTuple):
    """The units that ran, for each side that had any."""

    tolls: tuple[Toll, ...]


class Tide(NamedTuple):
    """`side` had more men fallen or fled from this round to the end. A round earlier its enemy had."""

    side: str
    round: int


class WorstRound(NamedTuple):
    side: str
    round: int
    out: int
    """Men who fell or fled in it."""
    gone: tuple[str, ...]
    """The units that it cost."""


class Array(NamedTuple):
    """A side at the start. Its wings are as it saw them itself, and there are none without a line of battle."""

    side: str
    units: tuple[str, ...]
    wings: dict[Wing, tuple[str, ...]]
    reserve: tuple[str, ...]


class Advance(NamedTuple):
    """The sides of which most units, guns aside, went well forward at some time."""

    sides: tuple[str, ...]


class Lull(NamedTuple):
    """Rounds in which nobody fell."""

    since: int
    round: int
    marches: int
    shots: int
    charges: int


class FirstBlood(NamedTuple):
    steps: Steps
    round: int
    unit: str
    enemy: str


class Trait(StrEnum):
    STAUNCH = "staunch"
    """It lost over half its men and passed `figure` morale tests, failing none. `of` are left."""
    BRUNT = "brunt"
    """It suffered more than any other unit: `figure` of the `of` that its side lost."""
    DEADLIEST = "deadliest"
    """It felled more than any other unit: `figure` of the `of` that its enemies lost."""
    FUTILE = "futile"
    """It shot `figure` times and felled nobody all day."""
    UNSCATHED = "unscathed"
    """They shot or fought, lost nobody and didn't run."""
    IDLE = "idle"
    """They neither shot nor fought, and nobody attacked them."""


class Mention(NamedTuple):
    trait: Trait
    units: tuple[str, ...]
    figure: int = 0
    of: int = 0
    fate: Fate = Fate.STOOD
    """For the unit that bore the brunt, whether it ended by fleeing or by being destroyed."""


class Theme(StrEnum):
    HEAVIEST = "heaviest"
    """They suffered `lost` of the game's `of` casualties, more than any other episode's units."""
    HORSE = "horse"
    """The first two are cavalry, and fought each other."""
    GAIN = "gain"
    """Those of `side` had at most half as many men fallen or fled as their enemies."""
    FIRE = "fire"
    """None of them fought hand to hand."""


class Gist(NamedTuple):
    """What an episode came to, for the units whose fortunes it follows."""

    theme: Theme
    units: tuple[str, ...]
    side: str | None = None
    lost: int = 0
    of: int = 0


class Powder(NamedTuple):
    """Of all the game's `shots`, so many felled nobody."""

    shots: int
    harmless: int


class Remnant(NamedTuple):
    """Each side's units on the field at the end, and how many of them had no marker."""

    units: dict[str, int]
    steady: dict[str, int]


class Friction(NamedTuple):
    """One side failed far more order tests than the other."""

    side: str
    failed: int
    against: int


class Judgement(NamedTuple):
    """`side` is the winner or, without one, the side with fewer men fallen or fled."""

    tenor: Tenor
    side: str
    enemy: str


Opening = Verdict | Scoring | Handover | Losses | Flight | Tide | WorstRound | Array | Advance | Lull | FirstBlood
Summary = Opening | Gist | Departure | Mention | Powder | Remnant | Friction | Judgement
Fact = Beat | Summary


class Site(NamedTuple):
    """Where an episode took place. `wing` is as the plan's `viewpoint` saw it."""

    wing: Wing | None = None
    piece: int | None = None
    objective: str | None = None


class Episode(NamedTuple):
    units: tuple[str, ...]
    """Those whose fortunes it follows, the two at its heart first. There are none for what is left over."""
    site: Site
    facts: list[Fact]
    steps: Steps


class Plan(NamedTuple):
    viewpoint: str
    opening: list[Fact]
    approach: list[Fact]
    episodes: list[Episode]
    closing: list[Fact]
