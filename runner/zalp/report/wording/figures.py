"""A unit's traits and figures in words."""

from zalp.analysis.roster import Entry, Figures
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.report.wording.names import Names
from zalp.report.wording.special_rules import rule_name


def value(phrases: Phrasebook, figures: Figures, name: str) -> str:
    if figures[name] is None:
        return phrases.word("value", "none")
    return phrases.say(f"roster.value.{name}", value=figures[name])


def named(phrases: Phrasebook, figures: Figures, name: str) -> str:
    return f"{phrases.say(f'roster.figure.{name}')} {value(phrases, figures, name)}"


def traits(names: Names, entry: Entry) -> list[str]:
    return [rule_name(names.phrases, names.rules, trait) for trait in entry.muster.traits]
