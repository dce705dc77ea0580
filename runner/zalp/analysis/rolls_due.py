"""What must be rolled next."""

from dataclasses import replace

from zalp.play.dice import Chance
from zalp.play.replay import Replay
from zalp.play.steps import Step
from zalp.rules.vocabulary import Status, Trigger
from zalp.scenario.model import Script, Turn


def rolls_due(replay: Replay) -> list[Step]:
    """The roll that the replay waits on, or else each compulsory rally that is still owed."""
    if replay.waiting or not replay.turns:
        return replay.steps[-1:]
    scenario, last = replay.scenario, replay.turns[-1]
    since = {muster.id: last.number for muster in scenario.musters if muster.side == last.side}
    since |= {each.refused.unit: each.turn.number for each in replay.neglected if each.refused}
    for step in replay.steps:
        if not step.refused and step.order.action.activates and step.turn.number >= since.get(step.order.unit, 0):
            since.pop(step.order.unit, None)
    units, due = list(zip(scenario.musters, replay.state, strict=True)), []
    for owing, state in units:
        if owing.id in since and scenario.rules.status(state) is Status.BROKEN:
            # An empty turn of an adaptive script asks for just this rally, if every other unit has acted.
            now = tuple(muster._replace(start=replace(unit, acted=muster is not owing)) for muster, unit in units)
            turn = scenario._replace(
                musters=now, turns=(Turn(0, last.id, last.occasion._replace(side=owing.side)),), script=Script.ADAPTIVE
            )
            now = tuple(muster._replace(specials=muster.specials.without(Trigger.TURN_START)) for muster in now)
            due += Replay(turn._replace(musters=now), Chance()).finish().steps
    return due
