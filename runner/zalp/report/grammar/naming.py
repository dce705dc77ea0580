"""From what an author wrote to a name with its forms, in any language."""

from collections.abc import Callable

from zalp.report.grammar import english, russian
from zalp.report.grammar.name import Forms, Kind, Language


def language(lang: str) -> Language:
    return russian if lang == "ru" else english


def forms(lang: str, kind: Kind, written: str, mention: str, noun: Callable[[], str]) -> Forms:
    """`mention` is the name as it stands in a sentence undeclined, and `noun` says what sort of thing it names."""
    if lang != "ru":
        return english.forms(mention, kind)
    from zalp.report.grammar.declension import decline

    if found := decline(written, kind):
        return found
    support = decline(noun(), kind)
    return russian.quoted(support, mention) if support else russian.unchanging(mention)
