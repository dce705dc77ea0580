"""English names: number, pronouns and the possessive. A language with no grammar of its own gets this one."""

from zalp.report.grammar.name import CASES, Forms, Gender, Kind
from zalp.scenario.patterns import pattern

_PRONOUNS = {
    Gender.MASCULINE: ("he", "him", "his"),
    Gender.FEMININE: ("she", "her", "her"),
    Gender.NEUTER: ("it", "it", "its"),
    Gender.PLURAL: ("they", "them", "their"),
}
_POSSESSIVES = {subject: owned for subject, _, owned in _PRONOUNS.values()}
_PLURAL_VERBS = {"was": "were", "is": "are", "has": "have", "does": "do", "goes": "go", "itself": "themselves"}
_AFTER_HEAD = pattern(r"\s+(?:of|at|on|in|by|from|with|under|near|to|von|no\.)\s.*|\s*[(,“\"«].*|(?:\s+(?:\d+|\w))+$")
_PLURAL = pattern(
    r"(?:[^su'’]s|men|folk|people|j[aä]e?ger|sipahi|strel[a-z]+|cavalry|infantry|horse|foot|militia"
    r"|french|english|british|dutch|swiss|spanish|irish|[a-z]{3}ese)$"
)
_SINGULAR = pattern(r"\b(?:corps|cannon|barracks)$")
_ON = pattern(r"\b(?:hill|ridge|heights?|knoll|road|bridge|bank|slope|mound|island|meadow|heath|causeway|dyke)s?$")
_IN = pattern(r"\b(?:wood|forest|grove|copse|orchard|marsh|bog|village|town|building|house|redoubt|water|\w*yard)s?$")
_BODY = pattern(
    r"\b(?:company|regiment|battalion|squadron|brigade|battery|platoon|detachment|corps|column|garrison|picket|patrol"
    r"|reserve|vanguard|rearguard|guard|levy|gun|cannon|howitzer|mortar|pounder|artillery"
    r"|ford|mill|bridge|hill|ridge|wood|road|redoubt|farm|inn|church|hedge|wall|village|stream|river)$"
)
_DETERMINED = pattern(r"^(?:the|a|an|his|her|no\.?|\d+|\w)\s|['’]s? |[^\w\s.,'’()-]|[^ -ɏ’]")


def is_common(name: str) -> bool:
    """Whether a name needs "the": Cossacks and 2nd Company do, but not Platov's Cossacks, Company B or Lindau."""
    head, whole = _head(name), name.lower()
    numbered = whole.removeprefix(head).strip()[:2].strip(". ")
    if _DETERMINED.search(whole) or len(numbered) == 1 or numbered.isdigit() or numbered == "no":
        return False
    return len(head) > 3 and bool(_PLURAL.search(head) or _BODY.search(head))


def _head(name: str) -> str:
    return _AFTER_HEAD.sub("", name.lower())


def forms(name: str, kind: Kind) -> Forms:
    head = _head(name)
    if kind is Kind.OFFICER:
        gender = Gender.MASCULINE
    else:
        gender = Gender.PLURAL if _PLURAL.search(head) and not _SINGULAR.search(head) else Gender.NEUTER
    return Forms((name,) * len(CASES), gender, where(name))


def where(name: str) -> str:
    head = _head(name)
    return f"{'on' if _ON.search(head) else 'in' if _IN.search(head) else 'at'} {name}"


def pronoun(gender: Gender) -> Forms:
    subject, other, _ = _PRONOUNS[gender]
    return Forms((subject, *[other] * (len(CASES) - 1)), gender, f"in {other}")


def possessive(forms: Forms) -> str:
    name = forms.cases[0]
    return _POSSESSIVES.get(name) or name + ("'" if forms.gender is Gender.PLURAL and name.endswith("s") else "'s")


def agreeing(word: str, gender: Gender) -> str:
    """From a verb in the singular."""
    if gender is not Gender.PLURAL:
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return _PLURAL_VERBS.get(word) or word.removesuffix("es" if word.endswith(("sses", "ches", "shes")) else "s")
