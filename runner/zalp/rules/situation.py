"""One action as each unit in it sees it, and the special rules that then hold for that unit."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVarTuple

from zalp.rules.conditions import Condition, Fact, Not, Test, tests_in
from zalp.rules.events import Applied, Assumed, Event, Illegal, Refused, Terms, assumed, term
from zalp.rules.measures import NOWHERE, Place
from zalp.rules.orders import Given, Order
from zalp.rules.special import ALLOW, FIXED_FACTS, FORBID, SPECIAL, Special, Specials, fixed_fact
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Aspect, Assumption, Cover, Figure, Officer

if TYPE_CHECKING:
    from zalp.rules.game import Game

Facts = TypeVarTuple("Facts")
Check = Callable[["Situation"], bool]
Change = tuple[Special, Any, bool]
"""A rule that changes a figure, its value, and whether that is added."""
_PRESENT, _IN_THE_OPEN = Officer.PRESENT, Cover.NONE
_OF_A_CLASH = (Fact.RANGE, Fact.COVER, Fact.ASPECT)


class Occasion(NamedTuple):
    """What the rules need to know of a turn."""

    side: str
    round: int = 0
    """0 if no rule asks."""
    given: Given = ()
    lenient: bool = False
    """Whether orders are only intentions, so that a reaction that isn't allowed is just left out."""
    noted: bool = False
    """Whether orders are what was played, rules or no rules."""


class Draft:
    """What is known of an order while it is planned. It outlives a refusal, and lasts until the action is over."""

    __slots__ = (
        "_situations",
        "assumed",
        "follows_up",
        "game",
        "granted",
        "occasion",
        "order",
        "settled",
        "slips",
        "target",
    )

    def __init__(self, game: "Game", occasion: Occasion, order: Order) -> None:
        self.game, self.occasion, self.order = game, occasion, order
        self.target: Unit | None = None
        self.follows_up = False
        self.assumed: list[Event] = []
        """What had to be assumed to find it legal."""
        self.granted: list[Event] = []
        """The special rules that allow it."""
        self.settled: list[Event] = []
        """What it comes to before any roll: its range, cover and dice, as far as planning got."""
        self.slips: list[Refused] = []
        """In notes, the rules that it breaks."""
        self._situations: dict[Unit, Situation] = {}

    def breach(self, illegal: Illegal) -> None:
        """Refuse the order, unless it was played all the same."""
        if not self.occasion.noted:
            raise illegal
        if illegal.event not in self.slips:
            self.slips.append(illegal.event)

    def check(self, test: Callable[[*Facts], object], *facts: *Facts) -> None:
        """Make a test that raises Illegal for something that players can overlook. What can't be played is raised."""
        try:
            test(*facts)
        except Illegal as illegal:
            self.breach(illegal)

    def supposes(self, unsaid: Assumed, log: list[Event]) -> bool:
        """Whether something that nobody has said is taken to be so. If not, that goes into the log."""
        if self.order.supposed and unsaid[1:] in self.order.supposed:
            return True
        if unsaid not in log:
            log.append(unsaid)
        return False

    def apart(self) -> "Draft":
        """For working something out that may never happen."""
        other = Draft(self.game, self.occasion, self.order)
        other.target = self.target
        return other

    def enter(self, situation: "Situation") -> "Situation":
        self._situations[situation.unit] = situation
        return situation

    def situation(self, unit: Unit) -> "Situation":
        return self._situations.get(unit) or self.enter(Situation(self, unit))

    def close(self) -> None:
        """The action is over. Its situations point at each other and at this, and so would linger as garbage."""
        for situation in self._situations.values():
            situation.enemy = None
        self._situations.clear()


class Situation:
    """Each way of asking takes a log, for the rules that applied and for what had to be assumed."""

    __slots__ = ("_citing", "_doing", "_log", "_rules", "_stood", "cover", "draft", "enemy", "place", "range", "unit")

    def __init__(self, draft: Draft, unit: Unit, doing: str | None = None) -> None:
        self.draft, self.unit, self._doing = draft, unit, doing
        self._rules = _rules_for(unit.specials, doing)
        self.enemy: Situation | None = None
        self.place: Place | None = None
        """Where it stood when it shot or charged."""
        self._stood = NOWHERE
        self.range: range | None = None
        """Every distance that the enemy may be at."""
        self.cover: Cover = _IN_THE_OPEN

    @property
    def doing(self) -> str | None:
        return self._doing

    @doing.setter
    def doing(self, doing: str) -> None:
        self._doing, self._rules = doing, _rules_for(self.unit.specials, doing)

    def facing(self, enemy: Unit, doing: str, place: Place, distance: range) -> "Situation":
        """Set this unit, from a place, against an enemy, and give the enemy's situation."""
        other = self.enemy = Situation(self.draft, enemy, doing)
        other.enemy, self.place, self._stood, other._stood = self, place, place, enemy.place
        self.range = other.range = distance
        return other

    def holding(self, change: str, log: list[Event], citing: str = "") -> list[Special]:
        """The rules that make some change and hold now. `citing` is the rule that a built-in bonus is part of."""
        self._log, found = log, []
        for rule, holds in self._rules.get(change, ()):
            self._citing = rule.cites or citing
            if not (rule.once and rule.id in self.unit.spent) and holds(self):
                found.append(rule)
        return found

    def changes(self, figure: Figure, log: list[Event], citing: str = "") -> Sequence[Change]:
        found = figure in self._rules and self.holding(figure, log, citing)
        return _in_order(found, figure) if found else ()

    def figure(self, figure: Figure, value: Any, log: list[Event]) -> Any:
        """A figure that isn't a sum. None means that the unit doesn't have it."""
        for rule, by, added in self.changes(figure, log) if figure in self._rules else ():
            if added:
                new = None if value is None else value + by
            else:
                words = {
                    "none": None,
                    "models": by == "models" and self.unit.models,
                    "half": by == "half" and -(-value // 2),
                }
                new = by if figure is Figure.OVER else words.get(by, by)
            if new != value:
                log.append(Applied(rule.id, self.unit.id, figure, by, added))
            value = new
        return value

    def sum(self, figure: Figure, terms: Terms, log: list[Event], citing: str = "") -> Terms:
        """The terms of a sum. To set it is to put one term in place of all these."""
        for rule, by, added in self.changes(figure, log, citing) if figure in self._rules else ():
            terms = (*terms, term(rule.why, by, rule.cites)) if added else (term(f"{SPECIAL}-set", by, rule.cites),)
            if rule.why == SPECIAL:
                log.append(Applied(rule.id, self.unit.id, figure, by, added))
        return terms

    def allows(self, word: str, log: list[Event]) -> bool:
        """Whether a special rule gives the unit an action or a reaction. One that can be used again is preferred."""
        found = sorted(self.holding(f"{ALLOW} {word}", log), key=lambda rule: rule.once)
        log += [Applied(rule.id, self.unit.id, ALLOW, word, False) for rule in found[:1]]
        return bool(found)

    def check_forbidden(self, word: str, log: list[Event]) -> None:
        """Until the unit has an enemy, the rules that ask about one are left for later."""
        notes: list[Event] = []
        for rule, holds in self._rules.get(f"{FORBID} {word}", ()):
            if self.enemy or not any(test.of_target or test.fact in _OF_A_CLASH for test in tests_in(rule.when)):
                self._log, self._citing = notes, rule.id
                if holds(self):
                    self.draft.settled += notes
                    self.draft.breach(Illegal(rule.id, self.unit.id, "forbidden", action=word, special=rule.id))
        log += [note for note in notes if note not in log]

    def _supposes(self, unit: str, key: Assumption, other: str | None = None) -> bool:
        return self.draft.supposes(assumed(self._citing, unit, key, other), self._log)

    def _is_given(self, _subject: "Situation", words: tuple[str, ...]) -> bool:
        given = dict((*self.draft.occasion.given, *self.draft.order.given))
        if any(given.get(word) for word in words):
            return True
        return any(self._supposes(self.draft.order.unit, Assumption.GIVEN, w) for w in words if w not in given)

    def _is_within(self, _subject: "Situation", spans: tuple[range, ...]) -> bool:
        if (distance := self.range) is None:
            return False
        if any(distance[0] in span and distance[-1] in span for span in spans):
            return True
        may_be = any(span.start < distance.stop and distance.start < span.stop for span in spans)
        return may_be and self._supposes(self.draft.order.unit, Assumption.RANGE, "outside")

    def _has_status(self, subject: "Situation", states: tuple[str, ...]) -> bool:
        return self.draft.game.rules.status(subject.unit) in states

    def _has_officer(self, subject: "Situation", ways: tuple[str, ...]) -> bool:
        unit, game = subject.unit, self.draft.game
        own = unit.officer is _PRESENT
        if ("with" if own else "without") in ways:
            return True
        if "near" not in ways:
            return False
        if own and game.rules.readings["officer-own-unit"] == "counts":
            return True
        holders = unit.officers_units()
        others = holders and [
            each for each in holders if each is not unit and each.officer is _PRESENT and each.in_play
        ]
        if holders and not others:
            return False
        near = game.field.near_officer(unit, others, len(holders) == 1)
        return self._supposes(unit.id, Assumption.NEAR_OFFICER) if near is None else near

    def _last_seen(self) -> Place:
        """Where it stands or, if this action has destroyed it, where it stood."""
        return place if (place := self.unit.place).points else self._stood

    def _faces(self, subject: "Situation", aspects: tuple[Aspect, ...]) -> bool:
        draft, unit, enemy = self.draft, subject.unit, subject.enemy
        if enemy is None:
            return False
        if measured := draft.game.field.aspect(enemy.place or enemy._last_seen(), subject._last_seen(), unit.formation):
            return measured in aspects
        said = draft.order.targeting
        if unit is not draft.target or said is None or unit.formation.square:
            return Aspect.FRONT in aspects
        if said.aspect is None and self._supposes(unit.id, Assumption.ASPECT):
            return Aspect.FLANK in aspects or Aspect.REAR in aspects
        return (said.aspect or Aspect.FRONT) in aspects

    def _is_in(self, subject: "Situation", kinds: tuple[str, ...]) -> bool:
        unit = subject.unit
        place = subject.place or subject._last_seen()
        found = frozenset[str]() if unit.absent else self.draft.game.field.terrain_under(place)
        if found is None and (found := unit.ground) is None:
            return any(self._supposes(unit.id, Assumption.IN, kind) for kind in kinds)
        return bool(found and found.intersection(kinds))


def _is_of_kind(fact: Fact, _asker: Situation, subject: Situation, values: tuple[Any, ...]) -> bool:
    unit = subject.unit
    return any(each in values for each in fixed_fact(fact, unit.side, unit.type, unit.traits, unit.profile))


_TESTS: dict[Fact, Callable[[Situation, Situation, tuple[Any, ...]], bool]] = {
    **{fact: partial(_is_of_kind, fact) for fact in FIXED_FACTS},
    Fact.COVER_IN_OPEN: lambda _, subject, values: subject.unit.profile.cover_in_open in values,
    Fact.ROUND: lambda asker, _, spans: any(asker.draft.occasion.round in span for span in spans),
    Fact.RANGE: Situation._is_within,
    Fact.COVER: lambda _, subject, values: subject.enemy is not None and subject.cover in values,
    Fact.FORMATION: lambda _, subject, values: subject.unit.formation.id in values,
    Fact.STATUS: Situation._has_status,
    Fact.OFFICER: Situation._has_officer,
    Fact.IN: Situation._is_in,
    Fact.ASPECT: Situation._faces,
    Fact.GIVEN: Situation._is_given,
}
"""Whether a fact has any of some values, given who asks and whom it is about. The action is tested beforehand."""


def _check(part: Test | Not) -> Check:
    if isinstance(part, Not):
        inner = _all_of(part.parts)
        return lambda asker: not inner(asker)
    test, values = _TESTS[part.fact], part.values
    if part.of_target:
        return lambda asker: asker.enemy is not None and test(asker, asker.enemy, values)
    return lambda asker: test(asker, asker, values)


def _all_of(condition: Condition) -> Check:
    if len(condition) < 2:
        return _check(condition[0]) if condition else lambda _: True
    first, rest = _check(condition[0]), _all_of(condition[1:])
    return lambda asker: first(asker) and rest(asker)


@lru_cache(maxsize=4096)
def _rules_for(specials: Specials, doing: str | None) -> dict[str, list[tuple[Special, Check]]]:
    """By each change, the rules that make it and that can hold meanwhile, with their conditions ready to run."""
    found: dict[str, list[tuple[Special, Check]]] = {}
    for rule in specials.while_doing(doing):
        for change in rule.changes:
            found.setdefault(change, []).append((rule, _all_of(rule.when)))
    return found


def _in_order(rules: list[Special], figure: Figure) -> list[Change]:
    """The last rule that sets a figure, and then all that add to it."""
    setting, adding = [], []
    for rule in rules:
        value, addition = rule.changes[figure]
        if value is not None:
            setting = [(rule, value, False)]
        if addition is not None:
            adding.append((rule, addition, True))
    return setting + adding
