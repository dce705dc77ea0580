"""What the judge's form asks, worked out from the actions' definitions, the schema and the ruleset."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.report.wording.names import rule_name, ruleset_name
from zalp.rules.action import Action, definition
from zalp.rules.conditions import ENDLESS, Fact
from zalp.rules.ruleset import Data, Ruleset
from zalp.rules.special import asked_about
from zalp.rules.vocabulary import Key, Roll, Trigger
from zalp.scenario import scalars, schemas
from zalp.scenario.building import profile_of
from zalp.scenario.document import Where
from zalp.scenario.schemas import Schema
from zalp.scenario.unit_checks import TABLE_ONLY

Answers = Mapping[str, str]
Needs = Mapping[str, list[str]]
"""The values that other fields must have, by name."""

ACTOR, TARGET = ROLES = "actor", "target"
PARTIES = {"a": "A", "b": "B"}
"""Their names unless they are given others. The same in every language, as the fingerprint covers them."""
NOTHING = "-"
"""The answer that is an empty list."""
_ALWAYS: Needs = MappingProxyType({})
_UNIT_KEYS = ("type", "formation", "side", "markers", "models", "officer", "near_officer", "traits", "spent", "in")
_RARE_UNIT_KEYS = ("name", "size", "accuracy", "fighting", "discipline", "speed", "range")
_RARE_ACTION_KEYS = ("modifier",)
_USUALLY_DISPUTED = (Key.ILLEGAL, Key.CASUALTIES, Key.MORALE, Key.RALLY)
_FACTS_USUALLY_DISPUTED = ("range", "cover", "distance")
_OF_A_HANDFUL = (Key.COVER, Key.DICE, Key.NEED, Key.HITS_PER_MODEL)
_MOST_CHIPS = 4


class Widget(StrEnum):
    """For typed answers, the value is the keyboard that a phone shows."""

    SELECT = "select"
    CHIPS = "chips"
    TICK = "tick"
    TICKS = "ticks"
    DECIMAL = "decimal"
    WHOLE = "numeric"
    TEXT = "text"


class Option(NamedTuple):
    value: str
    label: str
    needs: Needs = _ALWAYS


class Field(NamedTuple):
    name: str
    path: Where
    """Where its answer goes: under `units`, under `action`, or in some other place that `form` reads."""
    label: str
    widget: Widget
    options: tuple[Option, ...] = ()
    needs: Needs = _ALWAYS
    rare: bool = False
    placeholder: str = ""
    hint: str = ""
    hint_needs: Needs = _ALWAYS
    aimed: bool = False
    """Whether to answer it is to say that the action has a target."""

    def answer(self, answers: Answers) -> Any:
        """None if there is none, or if it isn't asked."""
        if any(answers.get(name, "") not in values for name, values in self.needs.items()):
            return None
        if self.widget is Widget.TICKS:
            return [each.value for each in self.options if f"{self.name}.{each.value}" in answers] or None
        value = answers.get(self.name)
        return [] if self.options and value == NOTHING else value


class Group(NamedTuple):
    name: str
    title: str
    fields: list[Field]
    needs: Needs = _ALWAYS


def branches(schema: Schema) -> list[Schema]:
    """Each form that a value may take."""
    schema = schemas.follow(schema, "scenario")
    return [each for branch in schema["anyOf"] for each in branches(branch)] if "anyOf" in schema else [schema]


def triggered_by(rules: Ruleset, trigger: Trigger) -> list[str]:
    return [key for key, entry in rules.special.items() if entry.get("after") == trigger]


def _properties(name: str) -> dict[str, Schema]:
    return dict(schemas.definition(name)["properties"])


def _results(action: Action[Any, Any]) -> set[str]:
    """What can be claimed of an action."""
    settled = {key for keys in action.settles.values() for key in keys}
    settled |= {Key.ORDER} if action.tests_order else set()
    return {Key.ILLEGAL, *settled, *(_OF_A_HANDFUL if action.roll in (Roll.FIRE, Roll.FIGHT) else ())}


class Questions:
    def __init__(self, rules: Ruleset, phrases: Phrasebook, answers: Answers) -> None:
        self.rules, self.phrases, self.answers = rules, phrases, answers
        offered = (name for name in schemas.keywords("action") if phrases.variants(f"web.action.{name}"))
        self.actions = {name: definition(name) for name in offered}
        self._words = self._ruleset_words()
        self.groups = [self._action(), self._facts(), *map(self._unit, ROLES)]
        self.parties = [self._party(party) for party in PARTIES]
        self.decision = Group("decision", self.say("decision"), self._all("decision", ("action", "decision")))

    def __iter__(self) -> Iterator[Field]:
        return (field for group in (*self.groups, *self.parties, self.decision) for field in group.fields)

    def say(self, key: str, /, **facts: Any) -> str:
        return self.phrases.say(f"web.{key}", n=self.rules.data["numbers"], **facts)

    def party_name(self, party: str) -> str:
        return self.answers.get(f"{party}.name", PARTIES[party])

    def any_answered(self, fields: Iterable[Field]) -> bool:
        return any(field.answer(self.answers) is not None for field in fields)

    def testing_orders(self) -> Needs:
        return {"action": [name for name, action in self.actions.items() if action.tests_order]}

    def _phrase(self, *keys: str) -> str:
        return next((self.say(key) for key in keys if self.phrases.variants(f"web.{key}")), "")

    def _taking(self, key: str) -> Needs:
        return {"action": [name for name, action in self.actions.items() if key in action.keys]}

    def _ruleset_words(self) -> dict[str, dict[str, str]]:
        """The choices for each key that depends on the rules in force. One that has none isn't asked."""
        rules, phrases = self.rules, self.phrases

        def named(table: str, keys: Iterable[str]) -> dict[str, str]:
            return {key: ruleset_name(phrases, rules, table, key) for key in keys}

        allowed = {word for entry in rules.special.values() for word in entry.get("allow", ())}
        grounds = named("terrain", asked_about(rules, Fact.IN))
        aspects = schemas.keywords("aspect") if asked_about(rules, Fact.ASPECT) else []
        return {
            "type": named("types", rules.data["types"]),
            "formation": named("formations", rules.data["formations"]),
            "side": {side: capital(side) for side in asked_about(rules, Fact.SIDE)},
            "markers": {str(count): str(count) for count in range(rules.numbers.routed_markers)},
            "traits": {key: rule_name(phrases, rules, key) for key in rules.data["traits"]},
            "spent": {key: rule_name(phrases, rules, key) for key, entry in rules.special.items() if entry.get("once")},
            "in": grounds and grounds | {NOTHING: self.say("value.in.nothing")},
            "aspect": {word: phrases.word("value", word) for word in aspects},
            "reaction": {word: phrases.word("value", word) for word in schemas.keywords("reaction") if word in allowed},
        }

    def _control(self, scope: str, key: str, schema: Schema) -> tuple[Widget, dict[str, str]]:
        forms = branches(schema)
        kinds = [form.get("type") for form in forms]
        if key in self._words and scope not in ("claim", "unitResult"):
            return Widget.TICKS if key in ("traits", "spent") else Widget.SELECT, self._words[key]
        if any(form.get("x-read") in scalars.DISTANCES for form in forms):
            return Widget.DECIMAL, {}
        lists = schemas.word_lists(schemas.follow(schema, "scenario"))
        keywords = lists[0] if len(lists) == 1 else [words[0] for words in lists]
        if words := ["true", "false"] if "boolean" in kinds else keywords:
            kind = key if key in ("cover", "status") else "value"
            return Widget.SELECT, {w: self._phrase(f"value.{key}.{w}") or self.phrases.word(kind, w) for w in words}
        # A phone's pad of digits has no minus.
        return Widget.WHOLE if forms[0].get("minimum", -1) >= 0 else Widget.TEXT, {}

    def _field(self, scope: str, key: str, prefix: str, path: Where, blank: str = "", **more: Any) -> list[Field]:
        """The field for one key of a definition in the schema, or none if the rules leave nothing to choose."""
        widget, words = self._control(scope, key, _properties(scope)[key])
        if widget in (Widget.SELECT, Widget.TICKS) and not words:
            return []
        if widget is Widget.SELECT:
            words = {"": blank or self._phrase(f"blank.{key}", "blank")} | words
            widget = Widget.CHIPS if len(words) <= _MOST_CHIPS else widget
        label = self._phrase(f"label.{scope}.{key}", f"label.{key}") or capital(self.phrases.word("key", key))
        options = tuple(Option(*each) for each in words.items())
        return [Field(prefix + key, (*path, key), label, widget, options, **more)]

    def _all(self, scope: str, path: Where) -> list[Field]:
        return [field for key in _properties(scope) for field in self._field(scope, key, f"{scope}.", path)]

    def _yes_or_no(self, name: str, path: Where, label: str, blank: str) -> Field:
        options = [Option(word, self.phrases.word("value", word)) for word in ("true", "false")]
        return Field(name, path, label, Widget.CHIPS, (Option("", blank), *options))

    def _action(self) -> Group:
        options = tuple(Option(name, self.say(f"action.{name}")) for name in self.actions)
        return Group("action", "", [Field("action", ("action", "action"), self.say("action"), Widget.CHIPS, options)])

    def notices(self) -> list[str]:
        """What the judge must know to describe the units rightly."""
        opening = [rule_name(self.phrases, self.rules, key) for key in triggered_by(self.rules, Trigger.TURN_START)]
        return [self.say("notice.turn-start", rules=opening)] if opening else []

    def _of_role(self, role: str) -> dict[str, Any]:
        return {"needs": self._taking(TARGET), "aimed": True} if role == TARGET else {}

    def _unit(self, role: str) -> Group:
        fields = [
            self._fitted(role, key, field)
            for key in (*_UNIT_KEYS, *_RARE_UNIT_KEYS)
            for field in self._field("unit", key, f"{role}.", ("units", role), **self._of_role(role))
        ]
        if triggered_by(self.rules, Trigger.HALF_FORCE):
            label = self.say("label.halved")
            fields.append(Field(f"{role}.halved", ("halved", role), label, Widget.TICK, **self._of_role(role)))
        return Group(role, self.say(role), fields, self._of_role(role).get("needs", _ALWAYS))

    def _fitted(self, role: str, key: str, field: Field) -> Field:
        """A unit's field, given the rest that is said of that unit."""
        match key:
            case "type" | "formation":
                options = (
                    each._replace(needs={f"{role}.type": self._able_to_form(each.value)}) if key != "type" else each
                    for each in field.options[1:]
                )
                return field._replace(widget=Widget.SELECT, options=tuple(options), aimed=False)
            case "markers":
                least = self._permanent_markers(role)
                first = Option(str(least) if self.answers.get(field.name) == str(least) else "", str(least))
                hint = self.say("hint.permanent") if least else ""
                return field._replace(widget=Widget.CHIPS, options=(first, *field.options[least + 2 :]), hint=hint)
            case "models":
                return field._replace(placeholder=self.say("blank.models"))
            case "officer":
                return field._replace(widget=Widget.TICK, options=())
            case "near_officer":
                return field._replace(needs={**field.needs, f"{role}.officer": [""]})
        return field._replace(rare=key in _RARE_UNIT_KEYS)

    def _able_to_form(self, formation: str) -> list[str]:
        """The types that have a formation, if only with some trait or on some side."""
        ways: list[Data] = [{}, *({"traits": [trait]} for trait in self.rules.data["traits"])]
        ways += [{"side": side} for side in self._words["side"]]
        return [
            kind
            for kind in self.rules.data["types"]
            if any(formation in profile_of({"type": kind, "side": ""} | way, self.rules).formations for way in ways)
        ]

    def _permanent_markers(self, role: str) -> int:
        with suppress(KeyError, scalars.Unreadable):
            answers = self.answers
            traits = [trait for trait in self.rules.data["traits"] if f"{role}.traits.{trait}" in answers]
            unit = {"type": answers[f"{role}.type"], "side": answers.get(f"{role}.side", ""), "traits": traits}
            size = scalars.integer(answers.get(f"{role}.size", str(profile_of(unit, self.rules).size)))
            return self.rules.permanent_markers(scalars.integer(answers[f"{role}.models"]), size)
        return 0

    def _action_fields(self, prefix: str, path: Where, blank: str = "") -> Iterator[Field]:
        for key in _properties("facts"):
            needs = self._taking(key)
            if needs["action"] and key not in (TARGET, *TABLE_ONLY):
                aimed = all(TARGET in self.actions[name].keys for name in needs["action"])
                rare = key in _RARE_ACTION_KEYS
                yield from self._field("facts", key, prefix, path, blank, needs=needs, rare=rare, aimed=aimed)
        for word in asked_about(self.rules, Fact.GIVEN):
            label = capital(word.replace("-", " "))
            yield self._yes_or_no(f"{prefix}given.{word}", (*path, "given", word), label, blank or self.say("blank"))

    def _facts(self) -> Group:
        optional = [name for name in self._taking(TARGET)["action"] if not self.actions[name].lacking({}, False)]
        no_shot: Data = {"hint": self.say("hint.no-shot"), "hint_needs": {"action": optional}}
        fields = [
            field._replace(**no_shot) if field.name == "range" else field
            for field in self._action_fields("", ("action",))
        ]
        if spans := asked_about(self.rules, Fact.ROUND):
            last = max(edge for span in spans for edge in (1, span.start, span.stop) if edge < ENDLESS)
            rounds = [Option(str(count), f"{count}{'+' * (count == last)}") for count in range(1, last + 1)]
            fields.append(Field("round", ("round",), self.say("label.round"), Widget.CHIPS, tuple(rounds)))
        return Group("facts", self.say("facts"), fields)

    def _party(self, party: str) -> Group:
        """What a player says came of the action, and then their version of each fact."""
        path, blank, fields = ("action", "claims", self.party_name(party)), self.say("blank.claim"), []
        for key in Key:
            if names := [name for name, action in self.actions.items() if key in _results(action)]:
                aimed = all(TARGET in self.actions[name].keys for name in names)
                fields += self._field("claim", key, f"{party}.", path, blank, needs={"action": names}, aimed=aimed)
        fields = [field._replace(rare=field.path[-1] not in _USUALLY_DISPUTED) for field in fields]
        for field in self._action_fields(f"{party}.facts.", (*path, "facts"), blank):
            label = self.say("label.theirs", label=field.label)
            fields.append(field._replace(label=label, rare=field.path[-1] not in _FACTS_USUALLY_DISPUTED))
        for scope, part, where in (("changes", "facts.", (*path, "facts")), ("unitResult", "", path)):
            for role in ROLES:
                fields += self._about_unit(scope, role, f"{party}.{part}{role}.", (*where, "units", role))
        name = Field(f"{party}.name", ("names", party), self.say("label.party"), Widget.TEXT, rare=True)
        return Group(party, self.say("party", name=self.party_name(party)), [*fields, name])

    def _about_unit(self, scope: str, role: str, prefix: str, path: Where) -> Iterator[Field]:
        keys = _UNIT_KEYS if scope == "changes" else ("models", "markers", "status", "retreated")
        for key in (key for key in keys if key in _properties(scope)):
            for field in self._field(scope, key, prefix, path, self.say("blank.claim"), **self._of_role(role)):
                label = self.say(f"about.{scope}", unit=self.say(role), label=field.label)
                yield field._replace(label=label, rare=True)
