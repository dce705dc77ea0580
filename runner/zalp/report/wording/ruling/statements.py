"""What a claim, a party's facts or a result says of one key, in words."""

from typing import Any

from zalp.play.steps import Step
from zalp.report.wording.findings import as_written
from zalp.report.wording.names import Names
from zalp.rules.ruleset import Data
from zalp.rules.vocabulary import Key
from zalp.scenario.model import Bounds, Position
from zalp.scenario.retelling import UNIT_FACTS

_LENGTHS = ("range", "retreated", "distance", "forward", "back", "left", "right")


def _value(names: Names, key: str, value: Any) -> str:
    phrases = names.phrases
    if isinstance(value, list):
        return ", ".join(_value(names, key, item) for item in value) or phrases.word("value", "none")
    if key == "given":
        held = value if isinstance(value, dict) else {value: True}
        return ", ".join(phrases.say("sheet.given", name=word.replace("-", " "), held=so) for word, so in held.items())
    if isinstance(value, dict):
        return phrases.text(value)
    if isinstance(value, bool):
        return phrases.word("value", as_written(value))
    if not isinstance(value, str):
        return phrases.inches(value) if key in _LENGTHS else phrases.number(value)
    if named := {"in": names.terrain_type, "formation": names.formation, "spent": names.rule}.get(key):
        return named(value)
    if key == "illegal":
        return names.rule(value)
    if key in ("target", "towards", "face", "near", "officer_from"):
        return names.label(value) if value in names.musters else str(names.goal(value))
    return phrases.word(key if key in ("cover", "status", "edge") else "value", value)


def stated(names: Names, key: str, unit: str | None, value: Any) -> str:
    """A clause, such as "3 casualties". A key with no phrase of its own is given as a label and a value."""
    if isinstance(value, Bounds):
        bounds = {bound: stated(names, key, unit, n) for bound, n in value._asdict().items() if n is not None}
        return names.phrases.listed(names.phrases.say(f"sheet.{bound}", clause=text) for bound, text in bounds.items())
    phrases, text = names.phrases, _value(names, key, value)
    text = names.status(unit, value) if unit and key == "status" else text
    if unit and phrases.variants(own := f"sheet.unit.{key}"):
        return phrases.say(own, unit=names.unit(unit), value=value, text=text)
    plain = f"sheet.is.{key}" if phrases.variants(f"sheet.is.{key}") else "sheet.is"
    clause = phrases.say(plain, label=phrases.word("key", key), value=value, text=text)
    return phrases.say("sheet.unit", unit=names.unit(unit), clause=clause) if unit else clause


def version(names: Names, facts: Data, actor: str | None) -> list[str]:
    """A party's facts. Those about a unit that name none are about the one that acts."""
    own = [(key, actor if key in UNIT_FACTS else None, value) for key, value in facts.items() if key != "units"]
    others = [(key, unit, value) for unit, state in facts.get("units", {}).items() for key, value in state.items()]
    return [stated(names, *each) for each in own + others]


def party_name(names: Names, party: str) -> Data:
    """For a phrase. A party that is called as a side is called as that side is, in the language of the page."""
    for side in names.sides:
        label = names.labels.sides.get(side, "")
        spellings = [side, *(label.values() if isinstance(label, dict) else [label])]
        if party.casefold() in (str(each).casefold() for each in spellings):
            return {"party": names.side(side), "is_side": True}
    return {"party": party, "is_side": False}


def where(names: Names, position: Position) -> str:
    turn = names.scenario.turns[position[0]]
    return names.place(turn, turn.actions[position[1]].order)


def is_claimed(step: Step, *keys: Key) -> bool:
    return any(each.key in keys and not each.unit for claim in step.claims for each in claim.statements)


def sentence(clauses: list[str]) -> str:
    return "; ".join(clauses) + "."
