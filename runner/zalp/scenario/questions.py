"""Questions about a scenario that is well formed, but probably isn't what its writer meant.

They are put only to a typed file. A record holds what was played, whatever was meant.
"""

import re
from collections import Counter
from functools import lru_cache
from itertools import combinations

from zalp.rules.conditions import Fact, read_condition, tests_in
from zalp.rules.ruleset import Ruleset
from zalp.scenario.document import Document
from zalp.scenario.nodes import Collection, is_empty
from zalp.scenario.patterns import pattern
from zalp.scenario.scalars import fold, mixed_letter

_BY_SOUND = str.maketrans(
    dict(zip("абвгдежзиклмнопрстуфхцчшщыэюяйcvwy", "abugdejziklmnoprstufhkkssieuaikuui", strict=True))
    | {"ь": "", "ъ": "", "x": "ks"}
)
_VOWELS_ALIKE = str.maketrans("eo", "au")
_ARMY = pattern(r"^the-|-(?:army|армия)$")
_ENDINGS = pattern(
    "|e?s|[aei]|ia|i?ans?|is|ese|en|ei|ain|and|ons?"  # Austria, Austrians, British, Sweden, Turkey, England
    "|s?k(?:i|ie|ii|aa)|(?:a|ii)ki|uzi|ikane|iane|ie|ii|aa|sa"  # русские, пруссаки, французы, англичане, Польша
)


def ask_questions(document: Document, rules: Ruleset) -> None:
    if document.typed:
        _ask_about_claims(document)
        _ask_about_sides(document)
        if rules.special:
            _ask_about_ruled_sides(document, rules)


def _ask_about_claims(document: Document) -> None:
    """A gap in a claim contradicts nothing, and so would be upheld."""
    claimed = any("claims" in action for turn in document.data.get("turns", ()) for action in turn.get("actions", ()))
    for path, (_, value) in document.places.items() if claimed else ():
        if len(path) > 5 and path[4] == "claims" and path[0] == "turns":
            hollow = value.is_mapping and not value.items if isinstance(value, Collection) else is_empty(value)
            if hollow:
                document.complain(path, "empty-claim", on_key=True, party=path[5], whole=len(path) == 6)


def _ask_about_sides(document: Document) -> None:
    """A slip in a side's id would quietly make a friend an enemy."""
    units = {key: unit["side"] for key, unit in document.data.get("units", {}).items() if "side" in unit}
    sizes, listed, turns = Counter(units.values()), document.data.get("sides", {}), document.data.get("turns", ())
    if len(sizes) > 20 or any(map(mixed_letter, sizes)):
        return
    places = {side: ("units", key, "side") for key, side in reversed(units.items())}
    playing = sizes.keys() & {turn.get("side") for turn in turns}
    duel = len(sizes) == 2 and len(playing) == 2
    fighting = len(sizes) == 2 and any("target" in action for turn in turns for action in turn.get("actions", ()))
    surest_first = sorted(sizes, key=lambda side: (side not in listed, side not in playing, -sizes[side]))
    for meant, slip in combinations(surest_first, 2):
        one, other = fold(meant), fold(slip)
        alike = _stems(one) & _stems(other) or (not fighting and _one_slip_apart(one, other))
        if slip not in listed and (one == other or (alike and not duel)):
            document.complain(places[slip], "similar-sides", word=slip, suggestion=meant)
    sure = [side for side in sizes if side in listed or side in playing]
    for side in sizes if len(sure) > 1 else ():
        if side not in sure and sizes[side] == 1:
            document.complain(places[side], "stray-side", word=side, choices=sure)


def _ask_about_ruled_sides(document: Document, rules: Ruleset) -> None:
    """A special rule for a side that is spelt otherwise here would quietly never apply."""
    tests = (test for entry in rules.special.values() for test in tests_in(read_condition(entry.get("when", {}), 0)))
    ruled = dict.fromkeys(side for test in tests if test.fact is Fact.SIDE for side in test.values)
    units = reversed(document.data.get("units", {}).items())
    places = {unit["side"]: ("units", key, "side") for key, unit in units if "side" in unit}
    for meant in ruled if len(places) <= 20 else ():
        for side in places if meant not in places else ():
            one, other = fold(meant), fold(side)
            if side not in ruled and (_stems(one) & _stems(other) or _one_slip_apart(one, other)):
                document.complain(places[side], "ruled-side", word=side, other=meant)


@lru_cache(maxsize=256)
def _stems(side: str) -> set[str]:
    """What a country's name shares with its people's, in Latin or Cyrillic letters."""
    sound = re.sub(r"(?<=[ks])h|([^\W\daeiou])(?=\1)", "", _ARMY.sub("", side).translate(_BY_SOUND))
    cuts = [n for n in range(3, len(sound)) if sound[n - 1] in "bdfghjklmnprstz" and _ENDINGS.fullmatch(sound, n)]
    return {sound[:n].translate(_VOWELS_ALIKE) for n in (*cuts, len(sound)) if n > 2}


def _one_slip_apart(first: str, second: str) -> bool:
    """One letter added, dropped, changed or swapped, inside a word. `ally-1` and `ally-2` are not that."""
    if min(len(first), len(second)) < 4 or first[0] != second[0]:
        return False
    shortened = [{word[:n] + word[n + 1 :] for n in range(len(word)) if word[n].isalpha()} for word in (first, second)]
    return bool((shortened[0] | {first}) & (shortened[1] | {second})) and first.split("-")[0] != second.split("-")[0]
