"""Special rules: what is changed, by how much and when, as data. The built-in bonuses are among them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from zalp.rules.conditions import Condition, Fact, Test, read_condition, simplified, tests_in
from zalp.rules.measures import hundredths
from zalp.rules.ruleset import Data, Numbers, Profile, Ruleset
from zalp.rules.vocabulary import Cover, Figure, Over, Role, Trigger

if TYPE_CHECKING:
    from zalp.rules.units import Muster

SPECIAL = "special"
FORBID, ALLOW = "forbid", "allow"
FOLLOW_UP = f"{ALLOW} {Role.FOLLOW_UP}"
FIXED = ("size", "skirmishes", "cover_in_open", "formations")
"""The figures of a type that are settled when a unit is mustered."""
FIXED_FACTS = (Fact.TYPE, Fact.ARM, Fact.SIDE, Fact.TRAIT)
SHOTS = ("fire", "volley", "skirmish", Role.EVADE.value)
MOST_MODELS = 100
_LENGTHS = (Figure.SPEED, Figure.RANGE)
_ALSO_ATTACKS = (Role.COUNTER_CHARGE, Role.FOLLOW_UP)


class Effect(NamedTuple):
    """What a trigger does to a unit."""

    sets: Mapping[str, Any]
    adds: Mapping[str, int]
    test: str | None
    retreats: bool
    table: tuple[tuple[range, "Effect"], ...]
    """By the faces of one die."""

    @classmethod
    def read(cls, entry: Data) -> "Effect":
        rows = [(faces_of(key), cls.read(row)) for key, row in entry.get("roll", {}).items()]
        table = tuple(sorted(rows, key=lambda row: row[0].start))
        return cls(entry.get("set", {}), entry.get("add", {}), entry.get("test"), entry.get("retreat", False), table)


def faces_of(row: str) -> range:
    first, _, last = row.partition("-")
    return range(int(first), int(last or first) + 1)


class Special(NamedTuple):
    id: str
    when: Condition
    changes: Mapping[str, tuple[Any, Any]]
    """By figure, what it is set to and what is added; by FORBID, ALLOW or a trigger and its word, nothing."""
    once: bool = False
    effect: Effect | None = None
    why: str = SPECIAL
    """A built-in bonus has its own name in the working."""
    cites: str | None = None


def _typed(figure: str, value: Any) -> Any:
    if value is None or (value == "none" and figure in (Figure.RANGE, Figure.ACCURACY)):
        return value
    kinds: Data = {Figure.COVER: Cover, Figure.OVER: Over}
    return (
        hundredths(value)
        if figure in _LENGTHS
        else kinds[figure](value)
        if figure in kinds and isinstance(value, str)
        else value
    )


def read_special(key: str, entry: Data, numbers: Numbers) -> Special:
    when, once = read_condition(entry.get("when", {}), numbers.short_range), entry.get("once", False)
    if "after" in entry:
        return Special(key, when, {f"after {entry['after']}": (None, None)}, once, Effect.read(entry), cites=key)
    sets, adds = entry.get("set", {}), entry.get("add", {})
    changes = {figure: (_typed(figure, sets.get(figure)), _typed(figure, adds.get(figure))) for figure in sets | adds}
    changes |= {f"{verb} {word}": (None, None) for verb in (FORBID, ALLOW) for word in entry.get(verb, ())}
    return Special(key, when, changes, once, cites=key)


def _bonuses(rules: Ruleset) -> Iterator[tuple[str, str | None, Data]]:
    """The built-in ones: each with its name in the working, the rule that it cites, and its entry."""
    numbers, formations = rules.numbers, rules.formations.values()
    squares, fights = [each.id for each in formations if each.square], ["attack", Role.DEFEND.value]
    horse = {"arm": ["cavalry"]}

    def to_tests(bonus: int) -> Data:
        return dict.fromkeys((Figure.ORDER, Figure.MORALE, Figure.RALLY), bonus)

    def tougher(hits: int, action: list[str], **when: Data) -> Data:
        return {"when": {"action": action, **when}, "add": {Figure.HITS_PER_MODEL: hits}}

    yield "volley", "volley.accuracy", {"when": {"action": ["volley"]}, "add": {Figure.HIT: numbers.volley_bonus}}
    for bonus in dict.fromkeys(each.test_bonus for each in formations if each.test_bonus):
        alike = [each.id for each in formations if each.test_bonus == bonus]
        yield "formation", None, {"when": {"unit": {"formation": alike}}, "add": to_tests(bonus)}
    yield "officer", None, {"when": {"unit": {"officer": ["near"]}}, "add": to_tests(numbers.officer_bonus)}
    in_the_open = {"action": SHOTS, "cover": ["none"], "target": {"cover_in_open": [True]}}
    yield "open", "cover.open", {"when": in_the_open, "set": {Figure.COVER: "light"}}
    yield "defended", None, tougher(numbers.fight_cover_hits, fights[1:], unit={"cover": ["light", "hard"]})
    loose_foot = {"not": horse, "formation": {"not": squares}}
    yield "mounted", None, tougher(numbers.fight_cavalry_hits, fights, unit=horse, target=loose_foot)
    yield "square", None, tougher(numbers.fight_square_hits, fights, unit={"formation": squares}, target=horse)


def matches_action(doing: str | None, words: tuple[str, ...]) -> bool:
    return doing in words or (doing in _ALSO_ATTACKS and "attack" in words)


def fixed_fact(fact: Fact, side: str, type: str, traits: tuple[str, ...], profile: Profile) -> tuple[object, ...]:
    """The values of one of FIXED_FACTS."""
    return traits if fact is Fact.TRAIT else ({Fact.TYPE: type, Fact.SIDE: side}.get(fact, profile.arm),)


def _still_possible(rules: Iterable[Special], passes: Callable[[Test], bool | None]) -> tuple[Special, ...]:
    """The rules that some known facts leave standing, each with only the rest of its condition."""
    left = ((rule, simplified(rule.when, passes)) for rule in rules)
    return tuple(rule._replace(when=when) for rule, when in left if when is not None)


class Specials:
    """The rules that one kind of unit has, in file order. What is fixed about the unit has been tested already."""

    def __init__(self, rules: tuple[Special, ...]) -> None:
        self.rules = rules
        self._changes = {change for rule in rules for change in rule.changes}
        self.triggers = {trigger for trigger in Trigger if self.mention(f"after {trigger}")}

    def while_doing(self, doing: str | None) -> tuple[Special, ...]:
        """Those that can hold meanwhile."""

        def passes(test: Test) -> bool | None:
            return matches_action(doing, test.values) if test.fact is Fact.ACTION else None

        return _still_possible(self.rules, passes)

    def without(self, trigger: Trigger) -> "Specials":
        return Specials(tuple(rule for rule in self.rules if f"after {trigger}" not in rule.changes))

    def mention(self, change: str) -> bool:
        return change in self._changes


def all_specials(rules: Ruleset) -> list[Special]:
    if rules.compiled is None:
        built_in = [
            read_special(why, entry, rules.numbers)._replace(why=why, cites=rule)
            for why, rule, entry in _bonuses(rules)
        ]
        rules.compiled = built_in + [read_special(key, entry, rules.numbers) for key, entry in rules.special.items()]
    return rules.compiled


def asked_about(rules: Ruleset, fact: Fact) -> list[Any]:
    """Every value of a fact that some rule tests for."""
    tests = (test for rule in all_specials(rules) for test in tests_in(rule.when) if test.fact is fact)
    return list(dict.fromkeys(value for test in tests for value in test.values))


def specials_for(rules: Ruleset, side: str, type: str, traits: tuple[str, ...]) -> Specials:
    if (side, type, traits) not in rules.kinds:
        profile = Profile.of(rules.data["types"][type])

        def passes(test: Test) -> bool | None:
            if test.of_target or test.fact not in FIXED_FACTS:
                return None
            return any(value in test.values for value in fixed_fact(test.fact, side, type, traits, profile))

        held = (
            rule
            for rule in all_specials(rules)
            if rule.why != SPECIAL or rule.id in traits or rule.id not in rules.data["traits"]
        )
        rules.kinds[side, type, traits] = Specials(_still_possible(held, passes))
    return rules.kinds[side, type, traits]


def with_figures(profile: Profile, specials: Specials, figures: tuple[str, ...]) -> Profile:
    """A profile with some figures as the rules that always hold leave them."""
    always = [rule for rule in specials.rules if not rule.when and not rule.once]
    for figure in figures if always else ():
        changes = [rule.changes[figure] for rule in always if figure in rule.changes]
        value = next((new for new, _ in reversed(changes) if new is not None), getattr(profile, figure))
        value = None if value == "none" else tuple(value) if isinstance(value, list) else value
        for _, more in changes:
            if more is not None and value is not None:
                value = tuple(dict.fromkeys((*value, *more))) if isinstance(more, list) else value + more
        profile = profile._replace(**{figure: min(max(1, value), MOST_MODELS) if figure == "size" else value})
    return profile


def usual_profile(muster: "Muster") -> Profile:
    """A unit's figures when no condition comes into it."""
    changeable = tuple(figure for figure in Figure if figure in Profile._fields)
    return with_figures(muster.profile, muster.specials, changeable)
