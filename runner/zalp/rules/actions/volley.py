"""A volley: better aimed fire from close order, at the nearest enemy ahead."""

from zalp.rules.actions.fire import Fire
from zalp.rules.events import Assumed, Illegal, Ranged
from zalp.rules.facts import Aim, Rival
from zalp.rules.game import Game
from zalp.rules.measures import plain
from zalp.rules.orders import SHOT_KEYS, Targeting
from zalp.rules.shooting import require_arc, too_far
from zalp.rules.situation import Draft
from zalp.rules.units import Unit
from zalp.rules.vocabulary import Arm, Assumption, Over

_READING = "volley-range"


class Volley(Fire):
    name, rule = "volley", "volley.formation"
    keys = (*SHOT_KEYS, "nearest")

    def check_unit(self, game: Game, unit: Unit) -> None:
        formation = unit.formation
        if not formation.volleys:
            raise Illegal("volley.formation", unit.id, "formation", formation=formation.id, inferred=formation.square)
        if unit.profile.arm is not Arm.INFANTRY:
            raise Illegal("volley.formation", unit.id, "arm", type=unit.type, inferred=True)

    def cite_range(self, game: Game, aim: Aim, ranged: Ranged) -> Ranged:
        if aim.range <= game.numbers.short_range:
            return ranged
        return ranged._replace(rule="volley.range", cause="fire.range", readings=(_READING,))

    def check_range(self, game: Game, aim: Aim, ranged: Ranged, draft: Draft) -> None:
        short = game.numbers.short_range
        if aim.range > short and game.rules.readings[_READING] == "short":
            draft.breach(too_far(ranged._replace(rule="volley.range", limit=plain(short)), (_READING,)))

    def check_arc(
        self, game: Game, unit: Unit, target: Unit, aim: Aim, said: Targeting, over: Over, draft: Draft
    ) -> None:
        require_arc("volley.target", unit, target, aim, draft)
        rival = game.field.nearer(unit, target, said, over)
        if isinstance(rival, Rival):
            facts = {"rival": rival.unit, "rival_range": plain(rival.range), "range": plain(aim.range)}
            raise Illegal("volley.target", unit.id, "rival", (), target=target.id, **facts)
        if rival:
            raise Illegal("volley.target", unit.id, "not-nearest", target=target.id)
        if rival is None:
            draft.assumed.append(Assumed("volley.target", unit.id, Assumption.NEAREST, target.id))


ACTION = Volley()
