"""Which roll each outcome in a line belongs to, and so its key under `dice`."""

from collections.abc import Iterator
from typing import NamedTuple

from zalp.rules.action import definition
from zalp.rules.dice import ENDS
from zalp.rules.vocabulary import Role, Roll
from zalp.scenario.line_cursor import Unclear
from zalp.scenario.line_words import Word

Path = tuple[str, ...]
Value = Word | list[Word]
FACES, HITS, CASUALTIES = TALLIES = "faces", "hits", "casualties"
"""What may be said of a handful of dice, the most exact first."""
OUTCOME, STATUS, REACTION = "outcome", "status", "reaction"
_HANDFULS = Roll.FIRE, Roll.FIGHT
_FATES = {"pass": "survives", "fail": "falls"}


class Noted(NamedTuple):
    """Something that a line says of the dice."""

    word: Word
    what: str
    """One of TALLIES, OUTCOME, STATUS or REACTION."""
    value: Value
    roll: str | None = None
    unit: str | None = None
    """The unit that it is said of. With no `roll`, casualties are that unit's own."""


class Rolls:
    def __init__(self, action: str, actor: str, target: str | None, notes: list[Noted]) -> None:
        self.roll, self.actor, self.target, self.notes = definition(action).roll, actor, target, notes
        self.blows = [note for note in notes if note.what in TALLIES]

    def entries(self) -> Iterator[tuple[Path, Word, Value]]:
        yield from self._handfuls()
        tests = {self._test(note): note for note in self.notes if note.what == OUTCOME}
        for note in self.notes:
            if note.what == OUTCOME:
                roll, unit = self._test(note)
                value = note.value
                if roll == Roll.OFFICER and isinstance(value, Word):
                    value = value.saying(_FATES.get(value.text, value.text))
                yield ("dice", self._key(roll, unit)), note.word, value
            elif note.what == STATUS:
                yield from self._status(note, tests)

    def _key(self, roll: str, unit: str) -> str:
        theirs = roll in (Roll.OFFICER, Roll.MORALE, Roll.REACTION) and self.target
        return roll if unit == (self.target if theirs else self.actor) else f"{roll}.{unit}"

    def _striker(self, note: Noted) -> str:
        if note.unit is None:
            return self.actor
        if note.roll or note.what == FACES:
            return note.unit
        if note.what == CASUALTIES and note.unit == self.target:
            return self.actor
        if note.what == CASUALTIES and note.unit == self.actor and self.roll is Roll.FIGHT and self.target:
            reaction = next((each.value for each in self.notes if each.roll == Roll.REACTION), None)
            if (
                any(each.what == REACTION and each.word.text == Role.EVADE for each in self.notes)
                and getattr(reaction, "text", "") != "fail"
            ):
                raise Unclear(note.word, "line-evaded", target=self.target)
            return self.target
        raise Unclear(note.word, "line-whose-dice")

    def _victim(self, note: Noted) -> str | None:
        return self.target if self._striker(note) == self.actor else self.actor

    def _handfuls(self) -> Iterator[tuple[Path, Word, Value]]:
        """The most exact account of a handful gives the dice. The others are checked against it."""
        exact: dict[str, str] = {}
        for note in sorted(self.blows, key=lambda note: TALLIES.index(note.what)):
            if (roll := note.roll or self.roll) not in _HANDFULS or not self.target:
                raise Unclear(note.word, "line-no-losses")
            key = self._key(roll, self._striker(note))
            if roll == Roll.FIGHT and exact.get(key) == note.what == CASUALTIES:  # As in `killed 2, lost 2`.
                raise Unclear(note.word, "line-whose-dice")
            if exact.setdefault(key, note.what) == note.what:
                yield ("dice", key) if note.what == FACES else ("dice", key, note.what), note.word, note.value
            elif key == self.roll:
                yield ("expect", note.what), note.word, note.value
            else:
                raise Unclear(note.word, "line-twice")

    def _test(self, note: Noted) -> tuple[str, str]:
        """The roll that an outcome is of, and the unit that made it."""
        roll = note.roll or self._unnamed(note)
        if note.unit or roll in (Roll.ORDER, Roll.RALLY) or not self.target:
            return roll, note.unit or self.actor
        return roll, self.target if roll == Roll.REACTION else self._sufferer(note, self.target)

    def _unnamed(self, note: Noted) -> str:
        """After losses it is morale. Before them it is the unit's own test, if it can be nothing else."""
        earlier, later = self.notes[: self.notes.index(note)], self.notes[self.notes.index(note) + 1 :]
        bloodied = any(map(_may_hurt, earlier))
        if note.unit not in (None, self.actor):
            if bloodied or note.unit == self.target:
                return Roll.MORALE
        elif bloodied:
            if note.unit is None or self.roll is Roll.FIGHT:
                return Roll.MORALE
        elif self.roll in (Roll.RALLY, Roll.MORALE):
            return self.roll
        elif not any(each.what in (*TALLIES, REACTION) for each in earlier) and (
            not self.blows or (note.word.text == "pass" and any(map(_of_morale, later)))
        ):
            return Roll.ORDER
        raise Unclear(note.word, "line-which-test")

    def _sufferer(self, note: Noted, target: str) -> str:
        """Whose test it is. In a fight where both have losses, its place in the line tells, or else who lost more."""
        felt = list(filter(_may_hurt, self.blows))
        if len(victims := {self._victim(each) for each in felt}) < 2:
            return next(iter(victims), target) or target
        first, last = self.blows[0].word.start, self.blows[-1].word.start
        akin = list(filter(_of_morale, self.notes)) if _of_morale(note) else [note]
        before = [each for each in self.blows if each.word.start < note.word.start]
        if before and any(first < each.word.start < last for each in akin):
            return self._victim(before[-1]) or target
        lost = {self._victim(each): _count(each) for each in felt if each.what == CASUALTIES}
        alone = [each for each in akin if each.what == note.what and not each.unit] == [note]
        if _of_morale(note) and alone and len(set(lost.values())) == 2:
            return target if lost[target] > lost[self.actor] else self.actor
        raise Unclear(note.word, "line-whose-test", unit=self.actor, target=target)

    def _status(self, note: Noted, tests: dict[tuple[str, str], Noted]) -> Iterator[tuple[Path, Word, Value]]:
        """A state is no roll. It stands for the test that would bring it about, and the replay checks that it did."""
        if not (note.unit or self.target or self.roll in (Roll.RALLY, Roll.MORALE)):
            raise Unclear(note.word, "line-no-losses")
        unit = note.unit or (self._sufferer(note, self.target) if self.target else self.actor)
        roll = Roll.RALLY if self.roll is Roll.RALLY and unit == self.actor else Roll.MORALE
        if (roll, unit) not in tests and note.word.text != "destroyed":
            yield (
                ("dice", self._key(roll, unit)),
                note.word,
                note.word.saying(
                    "panic" if roll == Roll.RALLY else note.word.text if note.word.text in ENDS else "fail"
                ),
            )
        yield ("expect", "units", unit, "status"), note.word, note.value


def _count(note: Noted) -> int:
    text = note.value.text if isinstance(note.value, Word) else ""
    return int(text) if text.isdecimal() and len(text) < 9 else -1


def _may_hurt(note: Noted) -> bool:
    return note.what in TALLIES and _count(note) != 0


def _of_morale(note: Noted) -> bool:
    return note.what in (OUTCOME, STATUS) and note.roll in (None, Roll.MORALE)
