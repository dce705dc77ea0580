"""Where rolls come from: the script first, then a source of chance, which may be none."""

from functools import lru_cache
from hashlib import sha256

from zalp.rules.dice import ENDS, PASS, SIDES, TOLD, Ask, Throw
from zalp.rules.orders import Recorded
from zalp.rules.vocabulary import Roll, Source

_ORDER, _SEEDED = Roll.ORDER, Source.SEEDED
_FACES = bytes(byte % SIDES + 1 for byte in range(256))
_BIASED = bytes(range(252, 256))


class Waiting(Exception):  # noqa: N818 - not an error
    """A roll is due that nobody has made."""

    def __init__(self, ask: Ask) -> None:
        self.ask = ask


class Chance:
    """Decides the rolls that the script doesn't record. This one rolls nothing."""

    def passes_order(self, some_recorded: bool) -> bool:
        """Whether an order test that isn't recorded is taken as passed, given whether its action has other dice."""
        return True

    def roll(self, turn: str, ask: Ask) -> Throw:
        raise Waiting(ask)

    def accept(self, turn: str, ask: Ask, recorded: Throw) -> Throw:
        return recorded


class EveryRoll(Chance):
    """For odds and simulation, which assume nothing."""

    def passes_order(self, some_recorded: bool) -> bool:
        return False


class Uneventful(Chance):
    """For notes: whatever wasn't noted went as quietly as it could."""

    def roll(self, turn: str, ask: Ask) -> Throw:
        if ask.need is not None or ask.roll is Roll.TABLE:
            return Throw(0, Source.ASSUMED, told=0)
        best = max(ask.possible)
        return Throw(best, Source.ASSUMED, told=next(word for word, outcome in TOLD.items() if outcome == best))


@lru_cache(maxsize=16)
def turn_prefix(seed: str, turn: str) -> bytes:
    return f"zalp1|{seed}|{turn}|".encode()


def roll_name(ask: Ask) -> bytes:
    return f"{ask.actor}|{ask.unit}|{ask.name}|".encode()


def seeded_faces(text: bytes, count: int) -> bytes:
    """The faces for `zalp1|SEED|TURN|ACTOR|ROLLER|ROLL|`. These must never change."""
    faces, block = sha256(text + b"0").digest().translate(_FACES, _BIASED), 0
    while len(faces) < count:
        block += 1
        faces += sha256(b"%b%d" % (text, block)).digest().translate(_FACES, _BIASED)
    return faces[:count]


def throw_of(ask: Ask, faces: tuple[int, ...] | bytes, source: Source) -> Throw:
    score = ask.score(faces)
    return Throw(ask.outcomes[score], source, score, tuple(faces))


class Seeded(Chance):
    def __init__(self, seed: str) -> None:
        self.seed = seed

    def passes_order(self, some_recorded: bool) -> bool:
        return some_recorded

    def roll(self, turn: str, ask: Ask) -> Throw:
        return throw_of(ask, seeded_faces(turn_prefix(self.seed, turn) + roll_name(ask), ask.dice), _SEEDED)


class ScriptDice:
    """The dice of one action. It remembers every roll that the rules called for."""

    def __init__(self, recorded: tuple[Recorded, ...], turn: str, chance: Chance) -> None:
        self.recorded, self.turn, self.chance = recorded, turn, chance
        self.rolls: list[tuple[Ask, Throw]] = []

    def throw(self, ask: Ask) -> Throw:
        entry = ask.find(self.recorded) if self.recorded else None
        if entry is not None:
            if not _fits(ask, entry):
                raise Waiting(ask)
            throw = self.chance.accept(self.turn, ask, _as_recorded(ask, entry))
        elif ask.roll is _ORDER and self.chance.passes_order(bool(self.recorded)):
            throw = Throw(PASS, Source.ASSUMED)
        else:
            throw = self.chance.roll(self.turn, ask)
        self.rolls.append((ask, throw))
        return throw

    def unused(self) -> list[str]:
        """The keys of the recorded rolls that the rules have not called for."""
        used = [ask.find(self.recorded) for ask, _ in self.rolls]
        return [entry.key for entry in self.recorded if entry not in used]


def _fits(ask: Ask, entry: Recorded) -> bool:
    """Planning refuses most that don't, but a reaction can change the dice that are due."""
    return (entry.faces is None or len(entry.faces) == ask.dice) and (entry.score or 0) < len(ask.outcomes)


def _as_recorded(ask: Ask, entry: Recorded) -> Throw:
    if entry.faces is not None:
        return throw_of(ask, entry.faces, Source.RECORDED)
    if entry.score is not None:
        return Throw(ask.outcomes[entry.score], Source.RECORDED, entry.score)
    told = entry.told or 0
    return Throw((TOLD | ENDS)[told] if isinstance(told, str) else told, Source.RECORDED, told=told)
