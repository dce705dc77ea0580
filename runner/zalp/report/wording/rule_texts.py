"""The wording of a built-in rule, with the numbers, types and formations of the ruleset in force."""

from zalp.report.rendering.phrasebook import Phrasebook
from zalp.report.wording.names import ruleset_name
from zalp.rules.ruleset import Ruleset

_HAVING = {
    "skirmishers": ("types", "skirmishes"),
    "covered": ("types", "cover_in_open"),
    "volleying": ("formations", "volleys"),
    "squares": ("formations", "square"),
    "steadying": ("formations", "test_bonus"),
}


def having(phrases: Phrasebook, rules: Ruleset, group: str) -> list[str]:
    """The names of the types or formations that have some setting. A whole arm is named as one."""
    table, setting = _HAVING[group]
    entries, found = rules.data[table], []
    for key, entry in entries.items():
        arm = [other[setting] for other in entries.values() if "arm" in entry and other["arm"] == entry["arm"]]
        if len(arm) > 1 and all(arm):
            found.append(phrases.word("arm", entry["arm"]))
        elif entry[setting]:
            found.append(ruleset_name(phrases, rules, table, key))
    return list(dict.fromkeys(found))


def rule_phrase(phrases: Phrasebook, rules: Ruleset, key: str) -> str:
    groups = {group: having(phrases, rules, group) for group in _HAVING}
    return phrases.say(f"rules.{key}", n=rules.data["numbers"], **groups)
