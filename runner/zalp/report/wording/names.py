"""What a scenario's units, sides, officers and terrain are called in one language."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from zalp.report.grammar import naming
from zalp.report.grammar.name import CASES, Forms, Gender, Kind, Name
from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.rules.orders import Order
from zalp.rules.ruleset import Ruleset
from zalp.rules.vocabulary import Arm, Officer, Status
from zalp.scenario.model import SET_UP, Position, Scenario, Turn

_KINDS = {"types": "type", "formations": "formation", "terrain": "terrain"}


def ruleset_name(phrases: Phrasebook, rules: Ruleset, table: str, key: str) -> str:
    """The name of a unit type, a formation or a terrain type."""
    own = rules.data[table][key].get("name")
    return phrases.text(own) if own else phrases.word(_KINDS[table], key)


def rule_name(phrases: Phrasebook, rules: Ruleset, rule: str) -> str:
    """The title of any rule."""
    if rule not in rules.special:
        return phrases.say(f"rules.{rule}.title")
    return phrases.text(rules.special[rule].get("name", "")) or rule.replace("-", " ")


class Names:
    def __init__(self, scenario: Scenario, phrases: Phrasebook) -> None:
        self.scenario, self.phrases, self.rules = scenario, phrases.under(scenario.rules), scenario.rules
        self.labels = scenario.labels
        self.musters = {muster.id: muster for muster in scenario.musters}
        self.sides = list(dict.fromkeys(muster.side for muster in scenario.musters))
        self._mentions: dict[str, Name] = {}
        self._language = naming.language(phrases.lang)

    def title(self) -> str:
        return self.phrases.text(self.labels.title) or self.phrases.say("report.untitled")

    def name(self, unit: str) -> str:
        """For a label or a table."""
        return self.phrases.text(self.labels.units[unit]) or unit

    def unit(self, unit: str) -> Name:
        """For the middle of a sentence."""
        if unit not in self._mentions:
            name = self.name(unit)
            plain = self._name(Kind.UNIT, name, self._mention(unit, name), self.phrases.word("noun", self.arm(unit)))
            self._mentions[unit] = self._told_apart(unit, plain)
        return self._mentions[unit]

    @cached_property
    def _namesakes(self) -> dict[str, list[str]]:
        """The sides of the units that bear each name."""
        found = defaultdict(list)
        for muster in self.scenario.musters:
            found[self.name(muster.id).lower()].append(muster.side)
        return found

    def _told_apart(self, unit: str, name: Name) -> Name:
        """A name that another unit shares gets its side, or its id if they share that too."""
        sides, side = self._namesakes[self.name(unit).lower()], self.musters[unit].side
        if len(sides) == 1:
            return name
        facts = {"side": self.side(side), "id": unit if sides.count(side) > 1 else ""}
        return name.reworded(lambda form: self.phrases.say("words.namesake", name=form, **facts))

    def label(self, unit: str) -> str:
        """Its name alone, unless another unit shares it."""
        name = self.name(unit)
        return name if len(self._namesakes[name.lower()]) == 1 else capital(self.unit(unit).nom)

    def _mention(self, key: str, name: str) -> str:
        return self.phrases.say("words.mention", name=name, named=name != key)

    def _name(self, kind: Kind, written: str, mention: str, noun: str) -> Name:
        def find() -> Forms:
            lang = self.phrases.lang
            if entry := self.labels.grammar.get(written.lower()):
                return naming.given(lang, kind, mention, entry)
            return naming.found(lang, kind, written, mention, noun)

        return Name(mention, self._language, find)

    def _proper(self, name: str, kind: Kind) -> Name:
        """As text it is just as written, for headings and tables too."""
        return self._name(
            kind, name, self.phrases.say("words.proper", name=name), self.phrases.word("noun", kind)
        ).reading(name)

    def noun(self, words: str, kind: Kind = Kind.UNIT) -> Name:
        """Any words of the phrasebook's or the ruleset's, such as a unit type's name, with their forms."""
        return self._name(kind, words, words, self.phrases.word("noun", kind))

    def plural(self, words: str) -> Name:
        """Words that are only ever a subject, such as "the rest"."""
        return Name(words, self._language, lambda: Forms((words,) * len(CASES), Gender.PLURAL))

    def status(self, unit: str, status: Status) -> str:
        """A unit's state, in agreement with its name."""
        return self.phrases.say(f"words.status.{status}", unit=self.unit(unit))

    def together(self, names: Iterable[Name]) -> Name:
        """Several names as one, such as "the hussars and the gun", which is plural."""
        each, listed = list(dict.fromkeys(names)), self.phrases.listed
        if len(each) == 1:
            return each[0]

        def find() -> Forms:
            cases = tuple(listed(getattr(name, case) for name in each) for case in CASES)
            return Forms(cases, Gender.PLURAL, listed(name.at for name in each))

        return Name(listed(each), self._language, find)

    def place(self, turn: Turn, order: Order | None) -> str:
        """Where in the script something happened."""
        unit, action = (
            (self.label(order.unit), self.phrases.word("action", order.action.name)) if order else (None, None)
        )
        return self.phrases.say("report.place", turn=turn.id, round=self.round(turn), unit=unit, action=action)

    def arm(self, unit: str) -> Arm:
        return self.musters[unit].profile.arm

    def side(self, side: str) -> Name:
        name = self.phrases.text(self.labels.sides.get(side, "")) or capital(side)
        return self._proper(name, Kind.SIDE)

    def officer_name(self, side: str, at: Position = SET_UP, unit: str | None = None) -> Name | None:
        """The set-up's name for an officer, or the last that the umpire had given by then.

        Where a side has several, he is the one with `unit`.
        """
        several = (
            sum(each.side == side and each.start.officer is not Officer.NONE for each in self.musters.values()) > 1
        )
        own = [each for each in self.labels.officers if each.side == side and (each.unit == unit or not several)]
        found = [each.name for each in own if each.position <= at]
        name = self.phrases.text(found[-1]) if found else ""
        return self._proper(name, Kind.OFFICER) if name else None

    def officer(self, side: str, at: Position = SET_UP, unit: str | None = None) -> Name:
        """His name, or "the officer"."""
        return self.officer_name(side, at, unit) or self.noun(self.phrases.say("words.the-officer"), Kind.OFFICER)

    def round(self, turn: Turn) -> int:
        """Players count rounds. It is 0 in a script of one round, which counts its turns."""
        return turn.round if self.scenario.turns and self.scenario.turns[-1].round > 1 else 0

    def rule(self, rule: str) -> str:
        return rule_name(self.phrases, self.rules, rule)

    def type(self, key: str) -> str:
        return ruleset_name(self.phrases, self.rules, "types", key)

    def formation(self, key: str) -> str:
        return ruleset_name(self.phrases, self.rules, "formations", key)

    def into(self, key: str) -> str:
        """A formation, as what a unit goes into."""
        known = self.phrases.variants(f"words.into.{key}") and not self.rules.data["formations"][key].get("name")
        return self.phrases.say(f"words.into.{key if known else 'other'}", name=self.formation(key))

    def terrain_type(self, key: str) -> str:
        return ruleset_name(self.phrases, self.rules, "terrain", key)

    def piece_name(self, index: int) -> str:
        return self.phrases.text(self.labels.pieces[index])

    def piece(self, index: int) -> Name:
        """A piece of terrain, for the middle of a sentence."""
        assert self.scenario.table
        name, kind = self.piece_name(index), self.terrain_type(self.scenario.table.terrain[index].type.id)
        return self._name(Kind.PLACE, name or kind, self.phrases.say("words.piece", name=name, kind=kind), kind)

    def terrain(self, pieces: Iterable[int]) -> Name:
        return self.together(map(self.piece, pieces))

    def objective(self, key: str) -> str:
        return self.phrases.text(self.labels.objectives.get(key, "")) or key

    def objective_mention(self, key: str) -> Name:
        """For the middle of a sentence."""
        name = self.objective(key)
        return self._name(Kind.PLACE, name, self._mention(key, name), self.phrases.word("noun", Kind.PLACE))

    def goal(self, goal: object) -> Name | None:
        """The unit or the objective that a move is towards. As text, it is ready to follow "towards"."""
        say = self.phrases.say
        if not isinstance(goal, str):
            return None
        if goal in self.musters:
            return self.unit(goal).reading(say("words.goal-unit", unit=self.unit(goal)))
        if goal in self.labels.objectives:
            place = self.objective_mention(goal)
            return place.reading(say("words.goal-place", place=place))
        return self.noun(say("words.nearest-enemy")).reading(say("words.goal-nearest"))
