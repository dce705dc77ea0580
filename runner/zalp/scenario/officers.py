"""What people type under `officer`. Any name gives a bonus, so a way of saying "none" must not pass for one."""

from zalp.scenario.patterns import pattern
from zalp.scenario.scalars import Unreadable, fold, truth

_WORDS = pattern(r"[^\W_]+")
_TITLE = pattern("an?|the|officers?|commander|leader|офицер(?:а|ов)?|командира?")
_NOBODY = pattern(
    "0+|false|no|none|no ?(?:one|body)|nothing|nil|null|n ?a|n|without|absent|vacant|empty|not (?:present|here)"
    "|нету?|без|никто|никого|отсутствует|пусто|н д|б о"
)
_IN_DOUBT = pattern(
    r"^(?:no|not|none|without|false|нет|не|без)\b|^(?:[yд]|н|tb[acd]|todo|unknown|maybe|неизвест\w+|f[als]{3}e|flase)$"
    r"|\b(?:dead|killed|fallen|lost|gone|missing|absent|убит|погиб|пал|выбыл|отсутствует|нет)\b"
)


def presence(text: str) -> bool | None:
    """Whether there is an officer, or None if the text is his name. Raises Unreadable if it could be either."""
    folded = fold(text)
    if (plain := truth(text)) is not None or folded == "1":
        return plain is not False
    words = _WORDS.findall(folded.replace("n/a", "na"))
    said = " ".join(word for word in words if not _TITLE.fullmatch(word))
    if not folded.strip("-−―.()") or _NOBODY.fullmatch(said):
        return False
    if not any(map(str.isalpha, folded)) or _IN_DOUBT.search(said):
        raise Unreadable("officer-or-none")
    return None


def is_nobody(text: str) -> bool:
    try:
        return presence(text) is False
    except Unreadable:
        return False
