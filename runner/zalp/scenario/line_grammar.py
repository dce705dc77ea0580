"""One line as the keys of the long form: who, what, and then particulars and rolls in any order."""

from functools import cache
from typing import Any, NamedTuple

from zalp.rules.action import definition
from zalp.rules.orders import NEAREST
from zalp.rules.vocabulary import Roll
from zalp.scenario import russian, scalars, schemas, shapes
from zalp.scenario.diagnostics import suggest
from zalp.scenario.line_cursor import Cursor, Unclear, is_face
from zalp.scenario.line_rolls import CASUALTIES, FACES, OUTCOME, REACTION, STATUS, Noted, Path, Rolls, Value
from zalp.scenario.line_words import Lexicon, Word, lexicon, phrases
from zalp.scenario.shapes import Shape

_BARE = {"band": "range"} | {kind: kind for kind in ("cover", "aspect", "reaction", "formation", "shoot", "edge")}
"""The kinds of keyword that need no key before them, and the key that each implies."""
_OF_DICE = "outcome", "status", "tally", "roll", "mark"
_LONG_ONLY = "unit", "action", "if_able", "picture", "reaction", "shoot"
_NUMERIC = "inches", "integer", "degrees"
_IF_NAMED = {"to": "towards", "facing": "face"}
"""The key that is meant when a name stands where numbers should."""
_FEWEST_FACES = 3
"""Fewer numbers than this could be a test, a range or a count."""


class Names(NamedTuple):
    units: Lexicon
    goals: Lexicon
    """Units and objectives."""


class Reading(NamedTuple):
    units: list[Word]
    """Those that act or, with `everyone`, those that don't."""
    everyone: Word | None
    action: str | None
    """None for units that do nothing."""
    keys: dict[Path, tuple[Word, Value]]
    """Each value, with the word that stands for its key."""


@cache
def _keys_of(action: str) -> dict[str, tuple[Path, Shape]]:
    """The keys that a line may name, as the schema has them for its action."""
    step = shapes.named("step")
    rule = next(each for each in step.schema["allOf"] if action in each["if"]["properties"]["action"]["enum"])
    keys: dict[str, tuple[Path, Shape]] = {}
    for name in rule["then"]["propertyNames"]["enum"]:
        shape = Shape(step.schema["properties"][name])
        if name == "set":
            keys |= {key: ((name, key), Shape(each)) for key, each in shape.schema["properties"].items()}
        elif shape.kind != "object":
            keys[name] = (name,), shape
    return keys


@cache
def _words_of(action: str) -> Lexicon:
    """What may follow an action's own word. Each meaning is `kind keyword`."""
    keys = _keys_of(action)
    named = [(word, key) for key in keys for word in (key, *russian.words_for(key))] + list(phrases("key"))
    kinds = [kind for kind, key in _BARE.items() if key in keys]
    return Lexicon(
        [(word, f"key {key}") for word, key in named if key in keys and key not in _LONG_ONLY and word != NEAREST],
        *([(word, f"{kind} {meaning}") for word, meaning in phrases(kind)] for kind in (*kinds, *_OF_DICE)),
    )


class Line:
    """One reading of a line, along its cursor's path."""

    def __init__(self, cursor: Cursor, names: Names) -> None:
        self.cursor, self.names = cursor, names
        self.keys: dict[Path, tuple[Word, Value]] = {}
        self.notes: list[Noted] = []
        self.action = self.actor = ""
        self.expecting: str | None = None
        """The key that a bare number would give here."""

    def read(self) -> Reading:
        cursor = self.cursor
        everyone = self._everyone()
        units = self._units() if not everyone or cursor.take("mark", "except") else []
        self.actor = units[0].text if len(units) == 1 and not everyone else ""
        if cursor.take("mark", "stays", "nothing"):
            if not cursor.ended:
                raise self._unknown([])
            return Reading(units, everyone, None, {})
        self._verb()
        while not cursor.ended:
            self._particular()
        target = self.keys.get(("target",), (None, None))[1]
        for entry in Rolls(self.action, self.actor, getattr(target, "text", None), self.notes).entries():
            self._put(*entry)
        if not self.actor:
            self._check_shared()
        return Reading(units, everyone, self.action, self.keys)

    def _everyone(self) -> Word | None:
        cursor = self.cursor
        if not cursor.peek(self.names.units):
            cursor.skip_fillers()
        if cursor.peek(self.names.units) and (not cursor.peek(lexicon("mark")) or cursor.either_way()):
            return None
        return cursor.take("mark", "all")

    def _units(self) -> list[Word]:
        cursor, units = self.cursor, []
        while True:
            units.append(self._id(self.names.units))
            if not cursor.take("mark", "and") and (cursor.in_clause or not cursor.peek(self.names.units)):
                return units

    def _id(self, ids: Lexicon) -> Word:
        cursor = self.cursor
        if not cursor.peek(ids):
            cursor.skip_fillers()
        if found := cursor.take_id(ids):
            return found
        raise Unclear(cursor.word, "unknown-unit", **suggest(cursor.word.text, ids.phrases))

    def _verb(self) -> None:
        """A failed order and a move that gives its direction need no verb."""
        cursor = self.cursor
        outcome = None if cursor.peek(lexicon("action")) else cursor.take("outcome")
        if outcome:
            self.notes.append(Noted(outcome, OUTCOME, outcome))
            cursor.skip_fillers()
            cursor.take("roll", Roll.ORDER)
        actions = schemas.keywords("action")
        tells_outcome = bool(cursor.peek(lexicon("outcome")))  # As `rallied` does.
        start, verb = cursor.at, cursor.take("action", *actions)
        if tells_outcome:
            cursor.at = start
        ahead = [meaning for _, meaning in cursor.peek(_words_of("move"))]
        if verb is None and (outcome.text == "fail" if outcome else _implies_move(ahead)):
            verb = (outcome or cursor.word).saying("move")
        if verb is None:
            known = [*lexicon("action").phrases, *self.names.units.phrases]
            facts = {"suggestion": None} if cursor.ended else suggest(cursor.word.text, known)
            raise Unclear(cursor.word, "line-no-action", **facts | {"ended": cursor.ended, "choices": actions})
        self.action = verb.text
        self._put(("action",), verb, verb)
        self.expecting = "distance" if "distance" in _keys_of(self.action) else None

    def _put(self, path: Path, key: Word, value: Value) -> None:
        if path in self.keys and _texts(self.keys[path][1]) != _texts(value):
            raise Unclear(self._typed(key), "line-twice")
        self.keys[path] = key, value

    def _typed(self, word: Word) -> Word:
        return word.saying(self.cursor.line[word.start : word.end])

    def _unknown(self, known: list[str]) -> Unclear:
        word = self.cursor.word
        return Unclear(word, "line-word", **suggest(word.text, known))

    def _next(self) -> tuple[str, Word]:
        """The kind of phrase that comes next, and its meaning."""
        cursor, known = self.cursor, _words_of(self.action)
        options = [(count, f"unit {unit}") for count, unit in cursor.peek(self.names.units)]
        options += [(0, "number ")] if cursor.at_number else cursor.peek(known)[:1]
        if not options:
            raise self._unknown([*known.phrases, *self.names.units.phrases])
        count, meaning = cursor.choose(options)
        kind, _, keyword = meaning.partition(" ")
        word = cursor.advance(count).saying(keyword) if count else cursor.word
        return (keyword if kind == "mark" else kind), word

    def _particular(self) -> None:
        expecting = self.expecting if self.cursor.in_clause else None
        (kind, word), keys = self._next(), _keys_of(self.action)
        self.expecting = expecting if kind == "filler" else None
        nearest = kind == NEAREST or (kind, word.text) == ("key", NEAREST)
        if (kind == "unit" or nearest) and "target" in keys and ("target",) not in self.keys:
            self._check_active(word)
            self._put(("target",), word, word)
            self.expecting = "range"
        elif kind == "number":
            self._numbers(expecting)
        elif kind == "key" or (nearest and NEAREST in keys):
            self._keyed(word)
        elif kind == "not":
            self._denial(word)
        elif kind in _BARE:
            self._keyword(kind, word)
        elif kind in ("unit", "own"):
            self._said_of(word, word.text if kind == "unit" else self.actor, own=kind == "own")
        elif kind not in ("filler", "and"):
            self._of_dice(kind, word, None)

    def _check_active(self, target: Word) -> None:
        """In `narva shot by guard` it is the second unit that acts."""
        before = [word for word in self.cursor.words if word.start < target.start and word.text.lower() != "the"][-1]
        if before.text.lower() in schemas.data_file("lines")["passive"]:
            raise Unclear(before, "line-passive")

    def _keyword(self, kind: str, word: Word) -> None:
        path, shape = _keys_of(self.action)[_BARE[kind]]
        if shape.kind == "list":
            self._extend(path, word, word)
            return
        self._put(path, word, word)
        if kind == "reaction":
            self.notes.append(Noted(word, REACTION, word))
            if self.cursor.in_clause and (value := self._result()):
                self.notes.append(Noted(word, OUTCOME, value, Roll.REACTION))

    def _extend(self, path: Path, key: Word, item: Word) -> None:
        key, items = self.keys.get(path, (key, []))
        self.keys[path] = key, [*items, item] if isinstance(items, list) else [item]

    def _denial(self, word: Word) -> None:
        key = self._next()[1] if self.cursor.in_clause else word
        path, shape = _keys_of(self.action).get(key.text, ((), None))
        if not shape or shape.kind not in ("boolean", "officer"):
            raise Unclear(self._typed(word), "line-word", suggestion=None)
        self._put(path, key, word.saying("false"))

    def _numbers(self, expecting: str | None) -> None:
        cursor, keys, roll = self.cursor, _keys_of(self.action), definition(self.action).roll
        if self._counted(None, None):
            return
        first, *more = run = cursor.numbers()
        lengths = [key for key in ("range", "distance") if key in keys]
        key = expecting or (lengths[0] if first.is_length and len(lengths) == 1 else None)
        if first.text[0] == "+" and "modifier" in keys:
            key = "modifier"
        if key and not (more and (is_face(first) or "," in first.text)):
            cursor.at -= len(more)
            self._put((key,), first, first)
        elif roll in (Roll.RALLY, Roll.MORALE):
            self.notes.append(Noted(first, OUTCOME, run if more else first, roll))
        elif not key and len(run) >= _FEWEST_FACES:
            self.notes.append(Noted(first, FACES, run))
        else:
            raise Unclear(first, "line-range-or-face" if key == "range" else "line-number")

    def _counted(self, roll: str | None, unit: str | None) -> bool:
        """Read a number that comes before its word, as in `7 hits` and `4 forward`."""
        cursor, keys = self.cursor, _keys_of(self.action)
        if not cursor.at_number or cursor.at + 1 == len(cursor.words) or cursor.words[cursor.at + 1].opens:
            return False
        count, meaning = next(iter(_words_of(self.action).matches(cursor.words, cursor.at + 1)), (0, ""))
        kind, _, key = meaning.partition(" ")
        counts = kind == "tally" or (kind == "key" and not (roll or unit) and keys[key][1].kind in _NUMERIC)
        if not counts or cursor.either_way():
            return False
        number, word = cursor.advance(), cursor.advance(count)
        if kind == "tally":
            self.notes.append(Noted(number, key, number, roll, unit))
        else:
            self._put(keys[key][0], word, number)
        return True

    def _number(self, key: Word, place: bool = False) -> Word:
        self.cursor.skip_fillers()
        if not self.cursor.at_number:
            raise Unclear(self._typed(key), "line-no-number", place=place)
        return self.cursor.advance()

    def _point(self, key: Word) -> list[Word]:
        first = self._number(key, place=True)
        if "," in first.text and not self.cursor.at_number:
            return [first.saying(part) for part in first.text.split(",")]
        return [first, self._number(key, place=True)]

    def _keyed(self, key: Word) -> None:
        """A key and its value, which is read as the key's place in the schema asks."""
        cursor, keys, name = self.cursor, _keys_of(self.action), key.text
        if _IF_NAMED.get(name) in keys and not cursor.at_number and not cursor.ended:
            name = _IF_NAMED[name]
        path, shape = keys[name]
        if shape.kind in ("boolean", "officer"):
            said = cursor.in_clause and (shape.kind == "officer" or scalars.truth(cursor.word.text) is not None)
            take = cursor.clause if shape.kind == "officer" else cursor.advance
            self._put(path, key, take() if said else key.saying("true"))
        elif cursor.ended:
            raise Unclear(self._typed(key), "line-no-value")
        elif kind := next((kind for kind in _BARE if _BARE[kind] == name and cursor.peek(lexicon(kind))), None):
            self._keyword(kind, cursor.take(kind) or key)
        elif shape.kind in ("list", "either") and name != "range":
            self._items(path, key)
        else:
            self._put(path, key, self._value(key, name, shape))
            self.expecting = "range" if name == "target" else None

    def _value(self, key: Word, name: str, shape: Shape) -> Value:
        cursor = self.cursor
        if shape.kind in _NUMERIC or name == "range":
            return self._number(key)
        named = shape.kind in ("id", "goal")
        ids = self.names.goals if shape.kind == "goal" else self.names.units
        if shape.most == 2 or (shape.kind == "goal" and cursor.at_number and not cursor.peek(ids)):
            return self._point(key)
        if named:
            return (not cursor.peek(ids) and cursor.take("mark", NEAREST)) or self._id(ids)
        return cursor.clause(to_the_end=shape.kind == "text")

    def _items(self, path: Path, key: Word) -> None:
        cursor = self.cursor
        while not cursor.ended:
            if path[-1] == "near":
                items = self._units()
            else:
                items = cursor.numbers() if path[-1] == "remove" and cursor.at_number else [cursor.clause()]
            for item in items:
                self._extend(path, key, item)
            if not cursor.take("mark", "and"):
                return

    def _said_of(self, word: Word, unit: str, own: bool) -> None:
        """What follows a unit's name, or `own`."""
        cursor = self.cursor
        if not unit:
            raise Unclear(self._typed(word), "line-shared")
        if self._counted(None, unit):
            return
        if cursor.at_number:
            first, *more = run = cursor.numbers()
            if own and not more:
                self.notes.append(Noted(word, CASUALTIES, first, None, unit))
            elif not own and len(run) >= _FEWEST_FACES:
                self.notes.append(Noted(first, FACES, run, None, unit))
            else:
                raise Unclear(first, "line-number")
        elif cursor.ended:
            raise Unclear(self._typed(word), "line-no-value")
        else:
            kind, following = self._next()
            target = _texts(self.keys.get(("target",), (word, []))[1])
            if kind == "reaction" and [unit] == target:
                self._keyword(kind, following)
            elif not own and self._typed(following).text.lower() in schemas.data_file("lines")["dealt"]:
                self._of_dice(kind, following, self._enemy_of(unit, target))
            else:
                self._of_dice(kind, following, unit)

    def _enemy_of(self, unit: str, target: list[str]) -> str | None:
        """Whose loss it is when a unit `killed` some. None is the target, which in a shot can only be the victim."""
        if unit == self.actor:
            return None
        return self.actor if [unit] == target and definition(self.action).two_sided else unit

    def _result(self) -> Value | None:
        """How a test went: a word, its two faces or their sum."""
        if word := self.cursor.take("outcome") or self.cursor.take("fate"):
            return word
        run = [self.cursor.advance()] if self.cursor.at_number else []
        if run and self.cursor.in_clause and is_face(run[0]) and is_face(self.cursor.word):
            return [*run, self.cursor.advance()]
        return run[0] if run else None

    def _of_dice(self, kind: str, word: Word, unit: str | None) -> None:
        cursor = self.cursor
        if kind == "outcome":
            named = cursor.in_clause and cursor.peek(lexicon("roll")) and cursor.either_way()
            roll = cursor.take("roll") if named else None
            self.notes.append(Noted(word, OUTCOME, word, roll.text if roll else None, unit))
        elif kind == "status":
            self.notes.append(Noted(word, STATUS, word, None, unit))
        elif kind == "tally":
            self.notes.append(Noted(word, word.text, self._number(word), None, unit))
        elif kind == "nothing" and unit is None:
            self.notes.append(Noted(word, CASUALTIES, word.saying("0")))
        elif kind == "die" and cursor.in_clause:
            table = cursor.advance()
            self._put(("dice", f"{table.text}.{unit}" if unit else table.text), table, self._number(table))
        elif kind == "roll":
            self._roll(word, unit)
        else:
            raise Unclear(self._typed(word), "line-word", suggestion=None)

    def _roll(self, word: Word, unit: str | None) -> None:
        cursor, roll = self.cursor, word.text
        if unit is None and cursor.in_clause and cursor.peek(self.names.units):
            unit = self._id(self.names.units).text
        if roll in (Roll.FIRE, Roll.FIGHT):
            if tally := cursor.take("tally"):
                self.notes.append(Noted(tally, tally.text, self._number(tally), roll, unit))
            elif cursor.take("mark", "nothing"):
                self.notes.append(Noted(word, CASUALTIES, word.saying("0"), roll, unit))
            elif not self._counted(roll, unit):
                if len(faces := cursor.numbers()) < 2:
                    raise Unclear(faces[0] if faces else self._typed(word), "line-number" if faces else "line-no-value")
                self.notes.append(Noted(word, FACES, faces, roll, unit))
        elif value := self._result():
            self.notes.append(Noted(word, OUTCOME, value, roll, unit))
        elif roll != Roll.REACTION or not cursor.peek(lexicon("reaction")):
            raise Unclear(self._typed(word), "line-no-value")

    def _check_shared(self) -> None:
        """Several units may share an outcome that is each one's own. Any other could be the total."""
        for path, (key, value) in self.keys.items():
            own = path[1:] in ((Roll.ORDER,), (definition(self.action).roll,)) and _texts(value)[0].isalpha()
            harmless = path[2:] == (CASUALTIES,) and _texts(value) == ["0"]
            if path[0] in ("dice", "expect") and not (own or harmless):
                raise Unclear(self._typed(key), "line-shared")


def _implies_move(meanings: list[str]) -> bool:
    return any(meaning == f"key {key}" for meaning in meanings for key in definition("move").keys)


def _texts(value: Any) -> list[str]:
    return [value.text] if isinstance(value, Word) else [word.text for word in value]
