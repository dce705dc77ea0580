"""Keeping users' text as text in each format."""

import os
import re
from typing import Any

from markupsafe import Markup

from zalp.scenario.patterns import pattern

_UNDECODED = pattern("[\udc80-\udcff]+")
"""A file name as Python holds it when the locale isn't UTF-8."""
_UNSAFE = pattern("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKUP = pattern(
    r"""[\\`*_\[\]<>|#~&$^@{}] | ^[-+=:%]
    | :(?=//|[\w+-]+:) | (?<=www)\. | (?<=mailto): | (?<=xmpp):  # links and emoji
    | (?<=^table):                                               # a table's caption
    | (?<=-)- | \.(?=\.\.)                                       # what pandoc makes dashes and ellipses of
    """,
    re.VERBOSE | re.IGNORECASE,
)
_QUOTES = pattern(r"""(?<=\d)"(?![^\s,.;:)])|(?<=\w)'|(?P<mark>["']).*?(?:(?P=mark)(?!\w)|$)""")
"""An inch mark or an apostrophe, which ordinary sentences have and which is left readable, or a quotation."""
_CHECKBOX = pattern(r"^(\[(?:x| +)\]) +", re.IGNORECASE)
"""pandoc sees one through any escape, but not before a no-break space."""
_LIST_NUMBER = pattern(r"^(\(?(?:\d+|[a-z]|[ivxlcdm]+))([.)])(?=\s|$)", re.IGNORECASE)


def printable(value: Any) -> Any:
    """One line of text, with a visible mark for each character that could steer a terminal or break XML."""
    if not isinstance(value, str) or value.isprintable() or isinstance(value, Markup):
        return value
    value = _UNDECODED.sub(lambda found: os.fsencode(found[0]).decode(errors="replace"), value)
    return _UNSAFE.sub(lambda found: " " if found[0] in "\t\n\r" else "\ufffd", value)


def markdown(value: Any) -> Any:
    """Text that is only text to CommonMark, GitHub and pandoc, even at the start of a line."""
    if not isinstance(value, str) or isinstance(value, Markup):
        return value
    text = _CHECKBOX.sub("\\1\u00a0", printable(value))
    text = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    return _QUOTES.sub(lambda found: re.sub("[\"']", r"\\\g<0>", found[0]) if found["mark"] else found[0], text)
