"""The game's closed sets of words. Each member is the keyword that files and records use."""

from enum import StrEnum


class Arm(StrEnum):
    INFANTRY = "infantry"
    CAVALRY = "cavalry"
    ARTILLERY = "artillery"


class Arc(StrEnum):
    FRONT = "front"
    ALL_ROUND = "all-round"


class Layout(StrEnum):
    RANKS = "ranks"
    FILES = "files"
    HOLLOW = "hollow"


class Shape(StrEnum):
    LINE = "line"
    AREA = "area"


class Cover(StrEnum):
    """As it counts, from the least to the most."""

    NONE = "none"
    LIGHT = "light"
    HARD = "hard"


class SeenCover(StrEnum):
    """As the players describe it."""

    NONE = "none"
    LIGHT = "light"
    HARD = "hard"
    BEHIND_HARD = "behind-hard"
    DISPUTED = "disputed"
    PARTLY_HIDDEN = "partly-hidden"
    HIDDEN = "hidden"


class Status(StrEnum):
    STEADY = "steady"
    DISORDERED = "disordered"
    BROKEN = "broken"
    ROUTED = "routed"
    DESTROYED = "destroyed"
    RESERVE = "reserve"
    LEFT = "left"


class Edge(StrEnum):
    """Clockwise from the far one."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


class Band(StrEnum):
    SHORT = "short"
    LONG = "long"


class Officer(StrEnum):
    """He has fallen to his own test, or is lost with his unit."""

    NONE = "none"
    PRESENT = "present"
    FALLEN = "fallen"
    LOST = "lost"


class Roll(StrEnum):
    ORDER = "order"
    FIRE = "fire"
    FIGHT = "fight"
    OFFICER = "officer"
    MORALE = "morale"
    RALLY = "rally"
    REACTION = "reaction"
    TABLE = "table"
    """One die on a special rule's table."""


class Outcome(StrEnum):
    """How a test went. A result says NONE of one that wasn't called for."""

    PASS = "pass"
    FAIL = "fail"
    PANIC = "panic"
    SURVIVES = "survives"
    FALLS = "falls"
    NONE = "none"


class Source(StrEnum):
    """Where a throw came from. It is supposed while odds are worked out."""

    RECORDED = "recorded"
    SEEDED = "seeded"
    ASSUMED = "assumed"
    SUPPOSED = "supposed"


class Assumption(StrEnum):
    """What can be left unsaid, by the key that would say it."""

    ORDER = "order"
    COVER = "cover"
    IN_ARC = "in_arc"
    NEAREST = "nearest"
    DISTANCE = "distance"
    NEAR_OFFICER = "near_officer"
    NEAR = "near"
    ASPECT = "aspect"
    GIVEN = "given"
    IN = "in"
    RANGE = "range"
    ROLL = "roll"
    """In notes, any roll but an order test."""


class Role(StrEnum):
    """What a unit may be doing in an action, other than the action itself."""

    UNDER_FIRE = "under-fire"
    DEFEND = "defend"
    EVADE = "evade"
    COUNTER_CHARGE = "counter-charge"
    FOLLOW_UP = "follow-up"


class Figure(StrEnum):
    """What a special rule can change, from moment to moment."""

    SPEED = "speed"
    RANGE = "range"
    ACCURACY = "accuracy"
    FIGHTING = "fighting"
    DISCIPLINE = "discipline"
    HIT = "hit"
    DICE = "dice"
    FIGHT_HIT = "fight_hit"
    FIGHT_DICE = "fight_dice"
    COVER = "cover"
    OVER = "over"
    HITS_PER_MODEL = "hits_per_model"
    ORDER = "order"
    MORALE = "morale"
    RALLY = "rally"


class Trigger(StrEnum):
    MARKER = "marker"
    HIT = "hit"
    RETREAT = "retreat"
    OFFICER_LOST = "officer-lost"
    HALF_FORCE = "half-force"
    ORDER_2 = "order-2"
    ORDER_12 = "order-12"
    TURN_START = "turn-start"


class Basis(StrEnum):
    """On whose authority a rule is applied."""

    BOOK = "book"
    READING = "reading"
    SUPPLEMENT = "supplement"
    HOUSE = "house"


class Key(StrEnum):
    """The parts of an action's result."""

    ILLEGAL = "illegal"
    ORDER = "order"
    REACTION = "reaction"
    RALLY = "rally"
    TOTAL = "total"
    RANGE = "range"
    COVER = "cover"
    DICE = "dice"
    NEED = "need"
    HITS_PER_MODEL = "hits_per_model"
    HITS = "hits"
    CASUALTIES = "casualties"
    OFFICER = "officer"
    MORALE = "morale"


class UnitKey(StrEnum):
    """The parts of each unit's result."""

    MODELS = "models"
    MARKERS = "markers"
    FORMATION = "formation"
    STATUS = "status"
    OFFICER = "officer"
    RETREATED = "retreated"
    MORALE = "morale"


class EndKey(StrEnum):
    """The parts of a whole game's result."""

    WINNER = "winner"
    SCORE = "score"


class Aspect(StrEnum):
    """The side of a unit that an enemy faces."""

    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


class Over(StrEnum):
    """The units that a shot may pass over. Those below are the ones that aren't on high ground."""

    NONE = "none"
    FRIENDS = "friends"
    BELOW = "below"
    ALL = "all"
