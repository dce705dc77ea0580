"""The judge's form: its choices, and its answers as a scenario. The loader and the engine do the rest."""

from collections.abc import Mapping

from zalp.report.cast import ruleset_name
from zalp.report.phrasebook import Phrasebook
from zalp.rules.ruleset import Data, Ruleset
from zalp.scenario import schemas

Answers = Mapping[str, str]
OWN_ROLL = {"fire": "fire", "volley": "fire", "skirmish": "fire", "attack": "fight", "rally": "rally"}
"""The roll that the form's main dice stand for."""
_ACTION_KEYS = ("range", "cover", "modifier", "in_arc", "nearest", "distance", "formation")


def choices(rules: Ruleset, book: Phrasebook) -> Data:
    def named(table: str) -> dict[str, str]:
        return {key: ruleset_name(book, rules, table, key) for key in rules.data[table]}

    keys = {action: keys for action, keys in schemas.action_keys().items() if action != "adjust"}
    return {
        "actions": {action: book.say(f"web.action.{action}") for action in keys},
        "types": named("types"),
        "formations": named("formations"),
        "covers": {word: book.word("cover", word) for word in schemas.keywords("coverSeen")},
        "markers": range(1, rules.numbers.routed_markers),
        "used_by": {key: [action for action in keys if key in keys[action]] for key in ("target", *_ACTION_KEYS)},
        "rolling": list(OWN_ROLL),
        "n": rules.data["numbers"],
    }


def _unit(answers: Answers, role: str, side: str, book: Phrasebook) -> Data:
    unit: Data = {"side": side, "name": answers.get(f"{role}.name") or book.say(f"web.name.{role}")}
    keys = ("type", "formation", "markers", "models", "size")
    unit |= {key: answers[f"{role}.{key}"] for key in keys if answers.get(f"{role}.{key}")}
    officer = answers.get(f"{role}.officer")
    return unit | ({"officer": True} if officer == "with" else {"near_officer": officer == "near"} if officer else {})


def _dice(answers: Answers, action: str) -> Data:
    """`roll.KEY` holds faces or a sum, and `hits.KEY` a number of hits. KEY `own` is the action's own roll."""
    dice: Data = {}
    for name, value in sorted(answers.items()):
        form, _, key = name.partition(".")
        key = OWN_ROLL.get(action, "") if key == "own" else key
        unused = (key == "order" or form == "hits") and action == "rally"
        if form in ("roll", "hits") and key and value and not unused:
            dice[key] = value if form == "roll" else {"hits": value}
    return dice


def is_ambiguous(answers: Answers) -> bool:
    return bool(answers.get("roll.own") and answers.get("hits.own") and answers.get("action") != "rally")


def scenario_of(answers: Answers, book: Phrasebook) -> Data:
    name = answers.get("action", "")
    allowed = schemas.action_keys().get(name, [])
    action: Data = {"unit": "actor", "action": name}
    units = {"actor": _unit(answers, "actor", "first", book)}
    action |= {key: answers[key] for key in _ACTION_KEYS if key in allowed and answers.get(key)}
    if "target" in allowed:
        action["target"] = "target"
        units["target"] = _unit(answers, "target", "second", book)
    if dice := _dice(answers, name):
        action["dice"] = dice
    return {"units": units, "turns": [{"side": "first", "actions": [action]}]}
