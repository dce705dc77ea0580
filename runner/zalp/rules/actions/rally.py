"""A rally."""

from collections.abc import Iterable
from types import MappingProxyType

from zalp.rules.action import Action
from zalp.rules.dice import DISASTER, PASS
from zalp.rules.discipline import at_most, take_test
from zalp.rules.disorder import retreat, set_markers
from zalp.rules.events import Illegal
from zalp.rules.game import Game
from zalp.rules.morale import Aftermath
from zalp.rules.orders import Keys
from zalp.rules.situation import Draft
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Key, Roll


class Rally(Action[None, None]):
    name, rule = "rally", "rally.who"
    roll = Roll.RALLY
    settles = MappingProxyType({Roll.RALLY: (Key.RALLY, Key.TOTAL)})
    tests_order = False
    while_broken = True

    def read(self, keys: Keys) -> None:
        return None

    def options(self, game: Game, unit: Unit) -> Iterable[None]:
        return [None]

    def plan(self, game: Game, unit: Unit, details: None, draft: Draft) -> None:
        if not unit.markers:
            draft.breach(Illegal(self.rule, unit.id, "steady"))

    def resolve(self, game: Game, unit: Unit, plan: None) -> None:
        numbers = game.numbers
        panic = at_most(numbers.rally_panic)
        if game.rules.readings["rally-panic"] == "exactly-two":
            panic = panic[-1:]
        cause = "rally.compulsory" if game.is_broken(unit) else self.rule
        outcome = take_test(game, unit, Roll.RALLY, numbers.rally_pass, panic, cause=cause)
        if outcome == PASS:
            set_markers(game, unit, game.rules.permanent_markers(unit.models, unit.size), "rally.pass")
            return
        if outcome == DISASTER:
            set_markers(game, unit, unit.markers + numbers.rally_panic_markers, "rally.panic")
        if unit.in_play:
            retreat(game, unit, "rally.panic" if outcome == DISASTER else "rally.fail")
        Aftermath(game).alarm_if_gone(unit, unit.place)


ACTION = Rally()
