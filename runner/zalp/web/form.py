"""The judge's form: its choices, and its answers as a scenario. The loader and the engine do the rest."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from zalp.report.rendering.phrasebook import Phrasebook
from zalp.report.wording.names import rule_name, ruleset_name
from zalp.rules.action import Action, definition
from zalp.rules.conditions import Fact
from zalp.rules.ruleset import Data, Ruleset
from zalp.rules.special import asked_about
from zalp.rules.vocabulary import Aspect, Roll, SeenCover
from zalp.scenario import schemas

Answers = Mapping[str, str]
_ACTION_KEYS = ("range", "cover", "modifier", "in_arc", "nearest", "distance", "formation", "aspect", "reaction")


@cache
def actions() -> dict[str, Action[Any, Any]]:
    """Those that a unit can be ordered to do, in the vocabulary's order."""
    return {name: definition(name) for name in schemas.keywords("action") if definition(name).activates}


def own_roll(answers: Answers) -> str:
    """The roll that the form's main dice stand for."""
    action = actions().get(answers.get("action", ""))
    return action.roll.value if action and action.roll else ""


def choices(rules: Ruleset, phrases: Phrasebook) -> Data:
    def named(table: str) -> dict[str, str]:
        return {key: ruleset_name(phrases, rules, table, key) for key in rules.data[table]}

    keys = {name: action.keys for name, action in actions().items()}
    return {
        "actions": {action: phrases.say(f"web.action.{action}") for action in keys},
        "types": named("types"),
        "formations": named("formations"),
        "covers": {word: phrases.word("cover", word) for word in SeenCover},
        "markers": range(1, rules.numbers.routed_markers),
        "used_by": {key: [action for action in keys if key in keys[action]] for key in ("target", *_ACTION_KEYS)},
        "rolling": [name for name, action in actions().items() if action.roll],
        "n": rules.data["numbers"],
    } | _special_choices(rules, phrases)


def _special_choices(rules: Ruleset, phrases: Phrasebook) -> Data:
    """Only what some special rule asks about or allows."""
    allowed = {word for entry in rules.special.values() for word in entry.get("allow", ())}
    return {
        "traits": {key: rule_name(phrases, rules, key) for key in rules.data["traits"]},
        "spent": {key: rule_name(phrases, rules, key) for key, entry in rules.special.items() if entry.get("once")},
        "grounds": {key: ruleset_name(phrases, rules, "terrain", key) for key in asked_about(rules, Fact.IN)},
        "givens": {word: word.replace("-", " ") for word in asked_about(rules, Fact.GIVEN)},
        "aspects": {word: phrases.word("value", word) for word in Aspect if asked_about(rules, Fact.ASPECT)},
        "reactions": {word: phrases.word("value", word) for word in schemas.keywords("reaction") if word in allowed},
    }


def _under(answers: Answers, prefix: str) -> dict[str, str]:
    return {key.removeprefix(prefix): value for key, value in answers.items() if key.startswith(prefix) and value}


def _unit(answers: Answers, role: str, side: str, phrases: Phrasebook) -> Data:
    unit: Data = {"side": side, "name": answers.get(f"{role}.name") or phrases.say(f"web.name.{role}")}
    keys = ("type", "formation", "markers", "models", "size")
    unit |= {key: answers[f"{role}.{key}"] for key in keys if answers.get(f"{role}.{key}")}
    unit |= {key: list(ticked) for key in ("traits", "spent") if (ticked := _under(answers, f"{role}.{key}."))}
    if ground := answers.get(f"{role}.in"):
        unit["in"] = [] if ground == "none" else [ground]
    officer = answers.get(f"{role}.officer")
    return unit | ({"officer": True} if officer == "with" else {"near_officer": officer == "near"} if officer else {})


def _dice(answers: Answers, action: Action[Any, Any]) -> Data:
    """`roll.KEY` holds faces or a sum, and `hits.KEY` a number of hits. KEY `own` is the action's own roll."""
    dice: Data = {}
    for name, value in sorted(answers.items()):
        form, _, key = name.partition(".")
        key = own_roll(answers) if key == "own" else key
        unused = (key == "order" or form == "hits") and not action.tests_order
        if form in ("roll", "hits") and key and value and not unused:
            dice[key] = value if form == "roll" else {"hits": value}
    return dice


def is_ambiguous(answers: Answers) -> bool:
    return bool(answers.get("roll.own") and answers.get("hits.own") and own_roll(answers) != Roll.RALLY)


def scenario_of(answers: Answers, phrases: Phrasebook) -> Data:
    name = answers.get("action", "")
    kind = actions().get(name)
    allowed = kind.keys if kind else ()
    action: Data = {"unit": "actor", "action": name}
    units = {"actor": _unit(answers, "actor", "first", phrases)}
    action |= {key: answers[key] for key in _ACTION_KEYS if key in allowed and answers.get(key)}
    if given := _under(answers, "given."):
        action["given"] = given
    if "target" in allowed:
        action["target"] = "target"
        units["target"] = _unit(answers, "target", "second", phrases)
    if kind and (dice := _dice(answers, kind)):
        action["dice"] = dice
    return {"units": units, "turns": [{"side": "first", "actions": [action]}]}
