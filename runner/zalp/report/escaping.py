"""Keeping users' text as text in each format."""

import os
import re
from typing import Any

from markupsafe import Markup

_UNDECODED = re.compile("[\udc80-\udcff]+")
"""A file name as Python holds it when the locale isn't UTF-8."""
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|#~&$^@{}]|^[-+=:]|:(?=//|\w+:)|(?<=www)\.")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def printable(value: Any) -> Any:
    """One line of text, with a visible mark for each character that could steer a terminal or break XML."""
    if not isinstance(value, str) or value.isprintable() or isinstance(value, Markup):
        return value
    value = _UNDECODED.sub(lambda found: os.fsencode(found[0]).decode(errors="replace"), value)
    return _UNSAFE.sub(lambda found: " " if found[0] in "\t\n\r" else "\ufffd", value)


def markdown(value: Any) -> Any:
    if not isinstance(value, str) or isinstance(value, Markup):
        return value
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", printable(value)))
