"""The form's answers as a scenario, and the loader's complaints at their fields."""

from collections.abc import Iterator
from typing import Any

import yaml

from zalp.play.replay import Replay, replay
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.rules.ruleset import Data
from zalp.rules.vocabulary import Trigger
from zalp.scenario import schemas
from zalp.scenario.diagnostics import Diagnostic, InputError
from zalp.scenario.document import Where
from zalp.scenario.loader import load_text
from zalp.scenario.rulesets import Overlay
from zalp.web.fields import ACTOR, PARTIES, ROLES, TARGET, Field, Questions, triggered_by

_SIDES = {ACTOR: "first", TARGET: "second"}
_LARGEST_UNIT = 100


class Mistakes(Exception):  # noqa: N818 - the judge's, not the program's
    """What is wrong with the answers, by the name of the field."""

    def __init__(self, by_field: dict[str, str]) -> None:
        self.by_field = by_field


def _put(data: Data, path: Where, value: Any) -> None:
    for key in path[:-1]:
        data = data.setdefault(str(key), {})
    data[str(path[-1])] = value


def _places(node: yaml.Node | None, path: Where = ()) -> Iterator[tuple[int, Where]]:
    """The line of each key, the outer ones first."""
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield key.start_mark.line + 1, (*path, key.value)
            yield from _places(value, (*path, key.value))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _places(item, path)


class Dispute:
    """One action, as the form describes it."""

    def __init__(self, questions: Questions, overlay: Overlay | None, phrasebooks: dict[str, Phrasebook]) -> None:
        self.questions, self.overlay, self.phrasebooks = questions, overlay, phrasebooks
        self.said: Data = {"action": {"unit": ACTOR}, "units": {}}
        answered = [(field, value) for field in questions if (value := field.answer(questions.answers)) is not None]
        self._check_choices(answered)
        for field, value in answered:
            _put(self.said, field.path, value)
        self.action = questions.actions[self.said["action"]["action"]]
        self.aimed = self.action.lacking({}, False) == TARGET or any(field.aimed for field, _ in answered)

    def _check_choices(self, answered: list[tuple[Field, Any]]) -> None:
        questions, wrong = self.questions, {}
        if "action" not in questions.answers:
            wrong["action"] = questions.say("error.missing")
        for field, value in answered:
            if field.options and isinstance(value, str) and value not in (each.value for each in field.options):
                wrong[field.name] = questions.say("error.permanent-marker" if field.hint else "error.unknown-word")
        if len(set(map(questions.party_name, PARTIES))) < len(PARTIES):
            named = next(name for party in reversed(PARTIES) if (name := f"{party}.name") in questions.answers)
            wrong[named] = questions.say("error.same-name")
        longest = schemas.definition("claims")["propertyNames"]["maxLength"]
        for party in (party for party in PARTIES if len(questions.party_name(party)) > longest):
            wrong[f"{party}.name"] = questions.say("error.longest", bound=longest)
        if wrong:
            raise Mistakes(wrong)

    def _in_every_language(self, key: str) -> dict[str, str]:
        """So that the fingerprint doesn't depend on the one in use."""
        return {lang: phrases.say(f"web.name.{key}") for lang, phrases in self.phrasebooks.items()}

    def _units(self) -> Data:
        units: Data = {}
        for role in ROLES if self.aimed else (ACTOR,):
            unit = {"side": _SIDES[role], "name": self._in_every_language(role)} | self.said["units"].get(role, {})
            units[role] = unit
            if triggered_by(self.questions.rules, Trigger.HALF_FORCE):
                # Left alone on its side, the unit would decide whether that side is at half strength.
                models = 0 if role in self.said.get("halved", ()) else _LARGEST_UNIT
                rest = {"name": self._in_every_language("rest"), "size": _LARGEST_UNIT, "models": models, "near": []}
                units[f"rest-of-{role}"] = {key: unit[key] for key in ("side", "type") if key in unit} | rest
        return units

    def _scenario(self, dice: Data, opening_dice: Data) -> Data:
        units = self._units()
        action = self.said["action"] | ({TARGET: TARGET} if self.aimed else {}) | ({"dice": dice} if dice else {})
        turn = {"side": units[ACTOR]["side"], "actions": [action]} | ({"dice": opening_dice} if opening_dice else {})
        # Earlier rounds are counted off by two sides that have no units, so that nothing happens in them.
        idle = (["odd", "even"] * int(self.said.get("round", 1)))[:-1] if "round" in self.said else []
        sides: Data = {side: {} for side in idle}
        playing = (unit["side"] for unit in units.values())
        sides |= {side: {"name": self._in_every_language(side)} for side in playing if side in _SIDES.values()}
        return {"sides": sides, "units": units, "turns": [*({"side": side} for side in idle), turn]}

    def play(self, dice: Data, opening_dice: Data) -> Replay:
        """`opening_dice` are for what is triggered as the turn starts."""
        text = yaml.safe_dump(self._scenario(dice, opening_dice), allow_unicode=True, sort_keys=False)
        try:
            return replay(load_text(text, "", self.overlay))
        except InputError as error:
            places = dict(_places(yaml.compose(text, yaml.SafeLoader)))
            raise Mistakes(dict(self._mistake(found, places) for found in reversed(error.diagnostics))) from None

    def _mistake(self, found: Diagnostic, places: dict[int, Where]) -> tuple[str, str]:
        """A complaint about a key that is missing points at a neighbour, or at what should hold it."""
        questions = self.questions
        path = places[max((line for line in places if line <= found.line), default=1)]
        path = ("action", *path[2:]) if path[:2] == ("turns", "actions") else path
        names = {field.path: field.name for field in questions}
        candidates = [(*path[:length], found.facts.get("key")) for length in range(len(path), 0, -1)]
        name = next((names[each] for each in (*candidates, path) if each in names), "")
        code = found.code if questions.phrases.variants(f"web.error.{found.code}") else "other"
        return name, questions.say(f"error.{code}", **found.facts)
