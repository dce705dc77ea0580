"""A scenario as somebody else tells it."""

from dataclasses import replace

from zalp.rules.orders import STEPS
from zalp.rules.ruleset import Data
from zalp.rules.units import Muster
from zalp.rules.vocabulary import Officer
from zalp.scenario.building import build_order, read_given
from zalp.scenario.model import Position, Scenario, Turn

UNIT_FACTS = ("models", "markers", "officer", "near_officer", "near")


def retold_keys(keys: Data, facts: Data) -> Data:
    """An action as one party tells it. Their way of giving a move or a facing replaces the action's."""
    groups = [group for group in (("to", "towards", *STEPS), ("facing", "face")) if facts.keys() & group]
    kept = {key: value for key, value in keys.items() if not any(key in group for group in groups)}
    given = {"given": dict(read_given(keys) + read_given(facts))} if "given" in facts else {}
    return kept | {key: value for key, value in facts.items() if key not in (*UNIT_FACTS, "units")} | given


def _unit_facts(actor: str, facts: Data) -> dict[str, Data]:
    """What a party's facts say of each unit. Those that name no unit are about the one that acts."""
    units = dict(facts.get("units", {}))
    if own := {key: value for key, value in facts.items() if key in UNIT_FACTS}:
        units[actor] = units.get(actor, {}) | own
    return units


def with_facts(scenario: Scenario, position: Position, facts: Data) -> Scenario:
    """The same script, with other facts for one action and for the units before it."""
    turn, data = scenario.turns[position[0]], scenario.data
    action = turn.actions[position[1]]
    keys = retold_keys(action.keys, facts)
    premises = [
        build_order({"unit": unit, "action": "adjust", "set": state}, data)
        for unit, state in _unit_facts(action.order.unit, facts).items()
    ]
    retold = action._replace(order=build_order(keys, data), keys=keys, premises=(*action.premises, *premises))
    turn = turn._replace(actions=tuple(retold if each is action else each for each in turn.actions))
    return scenario._replace(turns=tuple(turn if each.number == turn.number else each for each in scenario.turns))


def with_nearness(scenario: Scenario, unit: str, friend: str | None) -> Scenario:
    """The same set-up, with a unit near a friend or, given none, near its officer."""
    side = next(muster.side for muster in scenario.musters if muster.id == unit)
    holders = [each.id for each in scenario.musters if each.side == side and each.start.officer is not Officer.NONE]
    pair = {unit, *([friend] if friend else holders if len(holders) == 1 else [])}

    def linked(muster: Muster) -> Muster:
        helped = muster.start.near_officer if friend or muster.id != unit else True
        return muster._replace(
            start=replace(muster.start, near=muster.start.near | pair - {muster.id}, near_officer=helped)
        )

    return scenario._replace(musters=tuple(linked(each) if each.id in pair else each for each in scenario.musters))


def with_given(scenario: Scenario, word: str) -> Scenario:
    """The same script, with something so wherever it doesn't say."""

    def under(turn: Turn) -> Turn:
        return turn._replace(occasion=turn.occasion._replace(given=((word, True), *turn.occasion.given)))

    return scenario._replace(turns=tuple(map(under, scenario.turns)))


def with_ground(scenario: Scenario, unit: str, kind: str) -> Scenario:
    """The same set-up, with a unit in some terrain."""

    def placed(muster: Muster) -> Muster:
        return muster._replace(start=replace(muster.start, ground=(muster.start.ground or frozenset()) | {kind}))

    return scenario._replace(musters=tuple(placed(each) if each.id == unit else each for each in scenario.musters))
