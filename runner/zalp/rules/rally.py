"""The rally action."""

from zalp.rules.dice import DISASTER, PASS
from zalp.rules.disorder import retreat, set_markers
from zalp.rules.events import Illegal
from zalp.rules.game import Game
from zalp.rules.morale import Aftermath
from zalp.rules.nerve import at_most, take_test
from zalp.rules.orders import Order
from zalp.rules.units import Unit


def rally(game: Game, unit: Unit, _order: Order) -> None:
    if not unit.markers:
        raise Illegal("rally.who", unit.id, "steady")
    unit.acted = True
    numbers = game.numbers
    panic = at_most(numbers.rally_panic)
    if game.rules.readings["rally-panic"] == "exactly-two":
        panic = panic[-1:]
    cause = "rally.compulsory" if game.is_broken(unit) else "rally.who"
    outcome = take_test(game, unit, "rally", numbers.rally_pass, panic, cause=cause)
    if outcome == PASS:
        set_markers(game, unit, game.rules.permanent_markers(unit.models, unit.size), "rally.pass")
        return
    if outcome == DISASTER:
        set_markers(game, unit, unit.markers + numbers.rally_panic_markers, "rally.panic")
    if unit.in_play:
        retreat(game, unit, "rally.panic" if outcome == DISASTER else "rally.fail")
    else:
        Aftermath(game).alarm([(unit, unit.place)])
