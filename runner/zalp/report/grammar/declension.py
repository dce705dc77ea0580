"""Declining a Russian name."""

from zalp.report.grammar.name import Forms, Gender, Kind

_NOUNS = {
    "отряд": (Gender.MASCULINE, "отряд отряда отряду отряд отрядом отряде"),
    "орудие": (Gender.NEUTER, "орудие орудия орудию орудие орудием орудии"),
    "сторона": (Gender.FEMININE, "сторона стороны стороне сторону стороной стороне"),
    "офицер": (Gender.MASCULINE, "офицер офицера офицеру офицера офицером офицере"),
    "позиция": (Gender.FEMININE, "позиция позиции позиции позицию позицией позиции"),
}


def decline(name: str, kind: Kind) -> Forms | None:
    """None unless it is sure."""
    if name not in _NOUNS:
        return None
    gender, cases = _NOUNS[name]
    return Forms(tuple(cases.split()), gender, f"в {cases.split()[-1]}")
