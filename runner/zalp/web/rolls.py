"""The rolls of a dispute: which the rules have called for, what was entered for each, and which is due.

Under a roll's key, `faces.KEY` holds faces and nothing else, and `roll.KEY` one choice, such as `sum:8` or `hits:6`.
`asked.KEY` remembers the numbers that a choice was made under.
"""

from binascii import crc32
from collections.abc import Iterator
from typing import Any, NamedTuple

from zalp.play.replay import Replay
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording.names import Names, rule_name
from zalp.rules.dice import SIDES, TEST_DICE, TOLD, Ask
from zalp.rules.discipline import bands
from zalp.rules.hits import MOST_DICE
from zalp.rules.ruleset import Data
from zalp.rules.vocabulary import Roll
from zalp.scenario import schemas
from zalp.scenario.patterns import pattern
from zalp.web.fields import ACTOR, Answers, Option, Questions, branches
from zalp.web.form import Dispute, Mistakes

_PARTS = ("roll", "faces", "asked")
_ORDER = Ask(Roll.ORDER, ACTOR, ACTOR, Roll.ORDER.value, Roll.ORDER.value, TEST_DICE, None, bands(0, SIDES))
"""Play never waits for it, as it is taken as passed. So it is always offered, as a test that may go either way."""
_OPENING = "opening:"
"""Before the key of a roll made as the turn starts."""
_GAPS = pattern(r"[\s,;.+]")
_FACES = pattern(f"[1-{SIDES}]{{1,{MOST_DICE}}}")
_AGAIN = pattern("-[2-9]$")
_COUNT = pattern("(sum|hits|casualties):([0-9]{1,3})")


class Row(NamedTuple):
    key: str
    label: str
    choice: str
    faces: str
    asked: str
    ask: Ask | None = None
    """None for a roll that was entered and isn't called for as things stand."""
    scores: tuple[Option, ...] = ()
    outcomes: tuple[Option, ...] = ()
    """For dice that nobody saw."""
    error: str = ""
    lapsed: str = ""
    """What was entered under other numbers."""


def without_undone(answers: Answers) -> dict[str, str]:
    undone = {"undo", *(f"{part}.{answers.get('undo')}" for part in _PARTS)}
    return {name: value for name, value in answers.items() if name not in undone}


def _stamp(choice: str, ask: Ask) -> str:
    """A sum holds under any numbers, a count of hits only for the same dice, and an outcome only for the same odds."""
    kind = choice.partition(":")[0]
    numbers = () if kind == "sum" else (ask.dice, ask.need) if kind == "hits" else (ask.dice, ask.need, ask.outcomes)
    return f"{choice}@{crc32(repr(numbers).encode()):x}"


def _outcomes(ask: Ask) -> Iterator[str]:
    """What the schema takes in place of this roll's dice, as far as they could give it."""
    for form in branches(schemas.definition("dice")["properties"].get(ask.roll, {})):
        yield from (f"outcome:{word}" for word in form.get("enum", ())[:1] if TOLD.get(word) in ask.possible)
        if "casualties" in form.get("properties", ()):
            yield from (f"casualties:{count}" for count in ask.possible)


def _recorded(row: Row) -> Any:
    """As a scenario says it."""
    if row.faces:
        return [int(face) for face in _GAPS.sub("", row.faces)]
    kind, _, value = row.choice.partition(":")
    return value if kind in ("sum", "outcome") else {kind: value}


class Rolls:
    def __init__(self, questions: Questions) -> None:
        self.questions, self.answers = questions, questions.answers
        self.order = self._row(_ORDER.key, _ORDER)
        self.made: list[Row] = []
        self.due: Row | None = None

    @property
    def spare(self) -> list[Row]:
        """They are kept, in case a change of facts calls for them again."""
        called = {row.key for row in (self.order, *self.made, self.due) if row}
        keys = (name.partition(".")[2] for name in self.answers if name.startswith(("roll.", "faces.")))
        return [self._entered(key) for key in dict.fromkeys(keys) if key not in called]

    def play(self, dispute: Dispute) -> Replay:
        """Give the rules each roll as they call for it, until they call for one that is wanting."""
        dice: Data = {}
        opening: Data = {}
        if dispute.action.tests_order and self.order.error:
            raise Mistakes({f"faces.{_ORDER.key}": self.order.error})
        if dispute.action.tests_order and self._is_usable(self.order):
            dice[_ORDER.key] = _recorded(self.order)
        played = dispute.play(dice, opening)
        while ask := played.waiting:
            scripted = played.steps[-1].scripted
            holder, key = (dice, ask.key) if scripted else (opening, f"{ask.key.partition('.')[0]}.{ask.unit}")
            row = self._row(key if scripted else _OPENING + key, ask, Names(played.scenario, self.questions.phrases))
            if key in holder:  # A reaction changed the dice that were due.
                row = self.made.pop()._replace(error=self.questions.say("error.faces-count", dice=ask.dice))
            if not self._is_usable(row):
                self.due = row
                break
            holder[key] = _recorded(row)
            self.made.append(row)
            played = dispute.play(dice, opening)
        return played

    def said(self, choice: str) -> str:
        found = _COUNT.fullmatch(choice)
        if choice.removeprefix("outcome:") in TOLD:
            return self.questions.phrases.say(f"played.told.{choice.removeprefix('outcome:')}")
        return self.questions.say(f"roll.{found[1]}", count=int(found[2])) if found else ""

    @staticmethod
    def _is_usable(row: Row) -> bool:
        return bool(row.choice or row.faces) and not row.error

    def _entered(self, key: str) -> Row:
        rules, phrases = self.questions.rules, self.questions.phrases
        name = key.removeprefix(_OPENING).partition(".")[0]
        name = name if name in rules.special else _AGAIN.sub("", name)
        label = rule_name(phrases, rules, name) if name in rules.special else phrases.word("roll", name)
        choice, faces, asked = (self.answers.get(f"{part}.{key}", "") for part in _PARTS)
        digits = _GAPS.sub("", faces)
        return Row(key, capital(label), choice, " ".join(digits) if digits.isdigit() else faces, asked)

    def _row(self, key: str, ask: Ask, names: Names | None = None) -> Row:
        row, handful = self._entered(key), ask.need is not None
        counts = range(ask.dice + 1) if handful else range(ask.dice, ask.dice * SIDES + 1)
        scores = tuple(Option(f"{'hits' if handful else 'sum'}:{count}", str(count)) for count in counts)
        outcomes = tuple(Option(choice, self.said(choice)) for choice in _outcomes(ask))
        label = self.questions.say("roll.whose", roll=row.label, unit=names.unit(ask.unit)) if names else row.label
        row = row._replace(label=label, ask=ask, scores=scores, outcomes=outcomes)
        stamp = _stamp(row.choice, ask)
        stale = row.asked.startswith(f"{row.choice}@") and row.asked != stamp
        if row.choice and (stale or row.choice not in (each.value for each in (*scores, *outcomes))):
            row = row._replace(choice="", lapsed=self.said(row.choice))
        return row._replace(asked=stamp if row.choice else "", error=self._error(row, ask))

    def _error(self, row: Row, ask: Ask) -> str:
        """The wrong number of dice for a shot or a fight is a matter for the ruling."""
        faces, say = _GAPS.sub("", row.faces), self.questions.say
        if not row.faces:
            return ""
        if row.choice:
            return say("error.faces-and-score")
        if not _FACES.fullmatch(faces):
            return say("error.faces")
        return say("error.faces-count", dice=ask.dice) if ask.need is None and len(faces) != ask.dice else ""
