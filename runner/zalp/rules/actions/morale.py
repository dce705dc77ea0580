"""A morale test that the umpire calls for."""

from collections.abc import Iterable
from types import MappingProxyType

from zalp.rules.action import Action
from zalp.rules.events import Illegal
from zalp.rules.game import Game
from zalp.rules.morale import Aftermath
from zalp.rules.orders import Keys
from zalp.rules.situation import Draft
from zalp.rules.units import Unit, absence
from zalp.rules.vocabulary import Key, Roll


class Morale(Action[None, None]):
    name, rule = "morale", "morale.test"
    roll = Roll.MORALE
    settles = MappingProxyType({Roll.MORALE: (Key.MORALE,)})
    activates = tests_order = False

    def read(self, keys: Keys) -> None:
        return None

    def options(self, game: Game, unit: Unit) -> Iterable[None]:
        return []

    def plan(self, game: Game, unit: Unit, details: None, draft: Draft) -> None:
        if not unit.in_play:
            raise Illegal("turn.side", unit.id, "gone", **absence(unit))

    def resolve(self, game: Game, unit: Unit, plan: None) -> None:
        Aftermath(game).call_test(unit, "turn.adjust")


ACTION = Morale()
