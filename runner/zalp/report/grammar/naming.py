"""From what an author wrote to a name's forms, in any language."""

from collections.abc import Mapping
from typing import Any

from zalp.report.grammar import english, russian
from zalp.report.grammar.name import CASES, Forms, Gender, Kind, Language


def language(lang: str) -> Language:
    return russian if lang == "ru" else english


def given(lang: str, kind: Kind, mention: str, entry: Mapping[str, Any]) -> Forms:
    """By an entry of a scenario's `grammar`. English has no use for its cases."""
    gender = Gender(entry["gender"])
    if lang == "en":
        plain = english.forms(mention, kind)
        own = entry if "cases" not in entry else {}
        return plain._replace(gender=gender if own else plain.gender, at=own.get("where", plain.at))
    cases = tuple(entry.get("cases", [mention] * len(CASES)))
    return Forms(cases, gender, entry.get("where") or language(lang).where(cases[-1]))


def found(lang: str, kind: Kind, written: str, mention: str, noun: str) -> Forms:
    """`mention` is the name as it stands in a sentence undeclined, and `noun` says what sort of thing it names."""
    if lang != "ru":
        return english.forms(mention, kind)
    from zalp.report.grammar.declension import decline

    if forms := decline(written, kind):
        return forms
    if support := decline(noun, kind):
        return russian.quoted(support, mention)
    return given(lang, kind, mention, {"gender": Gender.MASCULINE})
