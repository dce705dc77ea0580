"""What Russian needs no dictionary for: pronouns, agreement and the forms of prepositions."""

from zalp.report.grammar.name import Forms, Gender
from zalp.scenario.patterns import pattern

_PRONOUNS = {
    Gender.MASCULINE: ("он", "его", "ему", "его", "им", "нём"),
    Gender.FEMININE: ("она", "её", "ей", "её", "ей", "ней"),
    Gender.NEUTER: ("оно", "его", "ему", "его", "им", "нём"),
    Gender.PLURAL: ("они", "их", "им", "их", "ими", "них"),
}
_TAKE_N = {form for forms in _PRONOUNS.values() for form in forms[1:-1]}
_WITHOUT_N = ("навстречу", "вслед", "благодаря", "вопреки", "наперерез")
_STEMS = {
    "шёл": "шл",
    "шел": "шл",
    "нёс": "несл",
    "вёл": "вел",
    "вёз": "везл",
    "лёг": "легл",
    "жёг": "жгл",
    "мер": "мерл",
}
"""The endings of masculine past forms whose stem changes in the other genders."""
_ENDINGS = {
    "лся": ("лась", "лось", "лись"),
    "л": ("ла", "ло", "ли"),
    "ийся": ("аяся", "ееся", "иеся"),
    "ший": ("шая", "шее", "шие"),
    "щий": ("щая", "щее", "щие"),
    "ний": ("няя", "нее", "ние"),
    "ий": ("ая", "ое", "ие"),
    "ый": ("ая", "ое", "ые"),
    "ён": ("ена", "ено", "ены"),
    "сам": ("сама", "само", "сами"),
    "весь": ("вся", "всё", "все"),
    "один": ("одна", "одно", "одни"),
    "должен": ("должна", "должно", "должны"),
}
_BARE_PAST = pattern("(?:мог|гиб|стиг|ник|тих|молк|вык|чез|стыг|берёг|полз)$")
_VOWEL_BEFORE = {
    "с": pattern(r"[сзшж][бвгджзклмнпрстфхцчш]|щ|вс|вт|вз|льв|рв|мн|2-|1\d\d-"),
    "в": pattern(r"[вф][бвгджзклмнпрстфхцчшщ]|льв|рв[уеа]|мн|2-"),
    "к": pattern(r"вс|вт|льв|рв[уа]|мн|2-"),
}


def pronoun(gender: Gender) -> Forms:
    return Forms(_PRONOUNS[gender], gender, f"в {_PRONOUNS[gender][-1]}")


def possessive(forms: Forms) -> str:
    return forms.cases[1]


def agreeing(word: str, gender: Gender) -> str:
    """From the masculine of a past tense, a participle or an adjective."""
    if gender is Gender.MASCULINE:
        return word
    index = list(Gender).index(gender) - 1
    plain = word.removesuffix("ся")
    stem = next((plain.removesuffix(end) + new for end, new in _STEMS.items() if plain.endswith(end)), None)
    if stem := stem or (plain + "л" if _BARE_PAST.search(plain) else None):
        word = stem + word[len(plain) :]
    ending = next((ending for ending in _ENDINGS if word.endswith(ending)), None)
    return word.removesuffix(ending) + _ENDINGS[ending][index] if ending else word + "аоы"[index]


def after(words: str, preposition: str) -> str:
    """A preposition and what follows it, each changed as the other needs: со стрелками, у него."""
    plain, start = preposition.lower(), words.lower().lstrip("«")
    if words in _TAKE_N and plain not in _WITHOUT_N:
        return f"{preposition} н{words}"
    if plain == "о" and start.startswith(tuple("аиоуэ")):
        return f"{preposition}б {words}"
    longer = plain in _VOWEL_BEFORE and _VOWEL_BEFORE[plain].match(start)
    return f"{preposition}{'о' if longer else ''} {words}"


def quoted(noun: Forms, name: str) -> Forms:
    """A name left as it is, after a noun that is declined in its place."""
    return Forms(tuple(f"{case} {name}" for case in noun.cases), noun.gender, f"{noun.at} {name}")


def where(prepositional: str) -> str:
    return after(prepositional, "в")
