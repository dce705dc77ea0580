"""Single values as people type them. Each reader returns the clean value or raises Unreadable."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from zalp.rules.measures import Number, hundredths, plain
from zalp.scenario.diagnostics import LOOK_ALIKES
from zalp.scenario.patterns import pattern

FORMAT = 1

ODD_SPACES = "[\xa0\u1680\u2000-\u200a\u202f\u205f\u2800\u3000]"
ODD_SPACE = pattern(ODD_SPACES)
_SEPARATORS = pattern(r"[\s_\-‐‑–—]+")
_QUOTED = pattern("[“„«‘](.*)[”“»’]")
_NUMBER = pattern(r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]*|,[0-9]{1,2})?|\.[0-9]+)")
_UNIT = pattern(
    r"""\s*(?:(?P<in>["”“″»]|''|’’|in\.?|inch|inches|дюйм[а-я]*)"""
    r"|(?P<cm>[cс][mм]\.?|centimet(?:re|er)s?|сантиметр[а-я]*))$",
    re.IGNORECASE,
)
_ID = pattern(r"[\w-]+(?: +[\w-]+)*")
_FRACTION = pattern(r"([0-9]{1,3}) ?/ ?([1-9][0-9]{0,2})")
_FACE_BREAK = pattern(r"[\s,;+]+")
DISTANCES = ("inches", "reach")
NONE = ("none", "нет")
TRUTHS = dict.fromkeys(("true", "yes", "on", "да"), True) | dict.fromkeys(("false", "no", "off", "нет"), False)


class Unreadable(Exception):  # noqa: N818 - never leaves the reader
    def __init__(self, code: str, /, **facts: Any) -> None:
        self.code, self.facts = code, facts


def bare(text: str) -> str:
    """Without the spaces, or the typographic quotes, around it."""
    if text.isascii():
        return text.strip()
    text = ODD_SPACE.sub(" ", text).strip()
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].strip() if quoted else text


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """A keyword in the one spelling that all its spellings share."""
    return _SEPARATORS.sub("-", string(bare(text)).lower().replace("ё", "е"))


def string(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def prose(text: str) -> str:
    return string(text).replace("\xa0", " ")


def truth(text: str) -> bool | None:
    return TRUTHS.get(fold(text))


def boolean(text: str) -> bool:
    value = truth(text)
    if value is None:
        raise Unreadable("expected", kind="boolean")
    return value


def number(text: str, kind: str = "number") -> Number:
    text = bare(text).replace("−", "-").replace("–", "-").replace(" ½", "½").replace("½", ".5")
    if not _NUMBER.fullmatch(text):
        raise Unreadable("expected", kind=kind)
    return plain(hundredths(text.replace(",", ".")))


def integer(text: str, kind: str = "integer") -> int:
    value = number(text, kind)
    if not isinstance(value, int):
        raise Unreadable("expected", kind=kind)
    return value


def inches(text: str) -> Number:
    return number(_UNIT.sub("", bare(text)[:100]) if unit_of(text) else text, "inches")


def unit_of(distance: str) -> str | None:
    """The unit that is written after a distance, if one is."""
    found = None if distance[-1:].isdigit() else _UNIT.search(bare(distance)[:100])
    return found.lastgroup if found else None


def percent(text: str) -> Number:
    """A fraction is rounded down, so that exactly two thirds isn't under 2/3."""
    if share := _FRACTION.fullmatch(bare(text)):
        return 10_000 * int(share[1]) // int(share[2]) / 100
    return number(bare(text).removesuffix("%").rstrip(), "percent")


def face(text: str) -> int:
    return integer(bare(text).removesuffix("+"), "face")


def faces(text: str) -> list[int]:
    return [integer(part, "faces") for part in _FACE_BREAK.split(bare(text).strip(",; "), maxsplit=200)]


def identifier(text: str) -> str:
    name = string(bare(text))
    if not _ID.fullmatch(name):
        raise Unreadable("expected", kind="id")
    return name


def mixed_letter(name: str) -> str | None:
    """A letter that only looks like the alphabet of the word that it is in."""
    for word in () if name.isascii() else re.findall(r"[^\W\d_]+", name):
        latin = [letter for letter in word if letter.isascii()]
        cyrillic = [letter for letter in word if "Ѐ" <= letter <= "ӿ"]
        if latin and cyrillic:
            for strays in sorted((latin, cyrillic), key=len):
                if all(ord(letter) in LOOK_ALIKES or ord(letter) in LOOK_ALIKES.values() for letter in strays):
                    return str(strays[0])
    return None


def version(text: str) -> int:
    value = integer(text)
    if value > FORMAT:
        raise Unreadable("newer-format", found=value, known=FORMAT)
    return value


def _or_none(read: Callable[[str], Number]) -> Callable[[str], Number | str]:
    return lambda text: "none" if fold(text) in NONE else read(text)


READERS: dict[str, Callable[[str], Any]] = {
    "boolean": boolean,
    "integer": integer,
    "number": number,
    "string": string,
    "prose": prose,
    "id": identifier,
    "name": fold,
    "faces-span": fold,
    "inches": inches,
    "reach": _or_none(inches),
    "percent": percent,
    "face": face,
    "accuracy": _or_none(face),
    "degrees": lambda text: number(bare(text).removesuffix("°")),
    "colour": lambda text: bare(text).lower().replace("gray", "grey"),
    "illegal": lambda text: (TRUTHS | {"none": False}).get(fold(text), fold(text)),
    "version": version,
}
