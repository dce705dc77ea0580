"""Two line-infantry units charging each other in turn, modelled in icepool like the firefight, every step cached."""

import sys
from functools import cache

from icepool import Die, d6, tupleize

from icepool_firefight import FRESH, TWO_DICE, after_losses, in_play, rallied


@cache
def struck(unit, enemy_disordered):
    hits = (6 if enemy_disordered else 12) @ (d6 >= 6)
    return (hits // 2).map(lambda lost: after_losses(unit, lost)).simplify()


@cache
def turn(actor, other):
    """The pair after the first one's turn, swapped so that the next to act comes first."""
    if in_play(actor) and actor[1] == 2:
        return rallied(actor).map(lambda unit: (other, unit), star=False)
    if in_play(actor) and in_play(other):
        fought = tupleize(struck(other, actor[1] > 0), struck(actor, other[1] > 0))
        return (TWO_DICE - actor[1] >= 6).if_else(fought, Die([(other, actor)])).simplify()
    return other, actor


def melee(turns):
    """The distributions of the unit that charges first and of the other, after an even number of turns."""
    pair = Die([(FRESH, FRESH)]).map(turn, star=True, repeat=turns)
    return pair.marginals[0], pair.marginals[1]


if __name__ == "__main__":
    for unit in melee(int(sys.argv[1])):
        print(unit.marginals[0])
