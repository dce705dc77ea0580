"""Whether a special rule could ever apply, found by trying the values of each fact that it asks about."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import compress, product
from typing import Any

from zalp.rules.action import definitions
from zalp.rules.conditions import ENDLESS, Condition, Fact, Test, simplified, tests_in
from zalp.rules.ruleset import Data
from zalp.rules.special import SHOTS, matches_action
from zalp.rules.vocabulary import Arm, Aspect, Cover, Role, Status, Trigger
from zalp.scenario.document import Where

_ATTACKS = ("attack", Role.COUNTER_CHARGE, Role.FOLLOW_UP)
_FIGHTS = (*_ATTACKS, Role.DEFEND)
_CLASHES = (*SHOTS, *_FIGHTS, Role.UNDER_FIRE)
_USED_WHEN: dict[str, tuple[str, ...]] = dict.fromkeys(("range", "accuracy", "hit", "dice", "over"), SHOTS)
_USED_WHEN |= dict.fromkeys(("fighting", "fight_hit", "fight_dice"), _FIGHTS)
_USED_WHEN |= {"cover": (*SHOTS, *_ATTACKS), "hits_per_model": (*_FIGHTS, Role.UNDER_FIRE)}
_VALUES: dict[Fact, list[Any]] = {Fact.COVER: list(Cover), Fact.ASPECT: list(Aspect), Fact.STATUS: list(Status)[:3]}
_MOST_TRIES = 20_000

Passes = Callable[[Test], bool | None]


class Possibilities:
    """What it can't settle in a moment, it takes to be possible."""

    def __init__(self, data: Data) -> None:
        self.data, self.tries = data, 0
        rules = [*data["special"].values(), *data["traits"].values()]
        self.changed = {key for rule in rules for verb in ("set", "add", "allow") for key in rule.get(verb, ())}
        self.orders = [action.name for action in definitions() if action.activates]

    def dead_part(self, entry: Data, when: Condition) -> Where | None:
        """The condition, if it never holds; or else a change that is never made while it holds."""
        idle = entry.get("after") == Trigger.TURN_START
        anything: list[str | None] = [None] if idle else [*self.orders, *Role, "morale", None]
        if not self._ever(when, anything):
            return ("when",)
        for verb in ("set", "add", "forbid", "allow") if "after" not in entry else ():
            for key in entry.get(verb, ()):
                testing = [each for each in self.orders if each != "rally"] + [Role.EVADE, Role.COUNTER_CHARGE]
                used = (
                    [key]
                    if verb in ("forbid", "allow")
                    else testing
                    if key == "order"
                    else _USED_WHEN.get(key, anything)
                )
                if not self._ever(when, list(used)):
                    return (verb, key) if verb in ("set", "add") else (verb,)
        return None

    def _ever(self, when: Condition, doings: list[str | None]) -> bool:
        kinds = [(key, entry, each) for key, entry in self.data["types"].items() for each in self._formations(entry)]
        for doing, kind in product(doings, kinds):
            left = simplified(when, self._of_unit(doing, *kind)) if self._can(doing, *kind[1:]) else None
            if left is not None and any(self._holds(simplified(left, self._of_kind(True, *other))) for other in kinds):
                return True
        return False

    def _formations(self, entry: Data) -> list[str]:
        return list(self.data["formations"] if "formations" in self.changed else entry.get("formations", ()))

    def _can(self, doing: str | None, entry: Data, formation: str) -> bool:
        shape = self.data["formations"].get(formation, {})
        if doing in SHOTS[:2] and entry.get("range") == "none" and "range" not in self.changed:
            return False
        may = {
            "volley": shape.get("volleys") and entry.get("arm") == Arm.INFANTRY,
            "skirmish": entry.get("skirmishes") or "skirmishes" in self.changed,
            "attack": entry.get("arm") != Arm.ARTILLERY and not shape.get("square"),
        }
        return doing in self.changed or bool(may.get(doing or "", True))

    def _of_kind(self, of_target: bool, key: str, entry: Data, formation: str) -> Passes:
        known = {Fact.TYPE: key, Fact.ARM: entry.get("arm"), Fact.FORMATION: formation}
        return lambda test: (
            known[test.fact] in test.values if test.of_target == of_target and test.fact in known else None
        )

    def _of_unit(self, doing: str | None, key: str, entry: Data, formation: str) -> Passes:
        own = self._of_kind(False, key, entry, formation)

        def passes(test: Test) -> bool | None:
            if test.fact is Fact.ACTION:
                return matches_action(doing, test.values)
            if doing not in _CLASHES and (test.of_target or test.fact in (Fact.RANGE, Fact.COVER, Fact.ASPECT)):
                return False
            return own(test)

        return passes

    def _holds(self, when: Condition | None) -> bool:
        self.tries += 1
        if not when or self.tries > _MOST_TRIES:
            return when is not None or self.tries > _MOST_TRIES
        first = next(tests_in(when))
        alike = [test for test in tests_in(when) if test[:2] == first[:2]]
        return any(self._holds(simplified(when, partial(_passes, alike, way))) for way in _ways(first.fact, alike))


def _passes(tests: list[Test], way: set[Any], test: Test) -> bool | None:
    if test not in tests:
        return None
    spans = test.fact in (Fact.RANGE, Fact.ROUND)
    return any(value in span for value in way for span in test.values) if spans else not way.isdisjoint(test.values)


def _ways(fact: Fact, tests: list[Test]) -> Iterable[set[Any]]:
    """Each way that a fact can stand, as the values that it then has."""
    named = list(dict.fromkeys(value for test in tests for value in test.values))
    if fact in (Fact.RANGE, Fact.ROUND):
        least = int(fact is Fact.ROUND)
        return [{max(least, edge)} for span in named for edge in (least, span.start, span.stop) if edge < ENDLESS]
    if fact in (Fact.TRAIT, Fact.GIVEN, Fact.IN):
        return (set(compress(named, each)) for each in product((True, False), repeat=len(named)))
    if fact is Fact.OFFICER:
        return [{held, near} for held in ("with", "without") for near in ("near", "")]
    return [{value} for value in _VALUES.get(fact, [*named, None])]
