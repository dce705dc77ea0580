"""Two line-infantry units trading fire at short range, modelled in icepool straight from the rules.

It shares no code with Zalp, so the tests also use it to check Zalp's odds.
A unit is (models, markers); 0 models or 3 markers is out of play.
"""

import sys
from functools import cache

from icepool import Die, d6

FRESH = (12, 0)
TWO_DICE = 2 @ d6


def in_play(unit):
    return unit[0] > 0 and unit[1] < 3


@cache
def rallied(unit):
    models, markers = unit

    def result(roll):
        total = roll - markers
        if total >= 6:
            return models, int(models <= 6)
        return models, markers + (total <= 2)

    return TWO_DICE.map(result).simplify()


@cache
def after_losses(unit, lost):
    models, markers = unit
    left = max(0, models - lost)
    if lost and left:
        markers += left <= 6 < models
    if not lost or not in_play((left, markers)):
        return Die([(left, markers)])

    def result(roll):
        total = roll - markers - lost
        return left, min(3, markers + (total < 6) + (total <= 2))

    return TWO_DICE.map(result).simplify()


@cache
def shot_at(target, shooter_markers):
    hits = (6 if shooter_markers else 12) @ (d6 >= 5)
    shot = (hits // 2).map(lambda lost: after_losses(target, lost))
    return (TWO_DICE - shooter_markers >= 6).map({True: shot, False: Die([target])}).simplify()


@cache
def turn(actor, other):
    """The pair after the first one's turn, swapped so that the next to act comes first."""
    if in_play(actor) and actor[1] == 2:
        return rallied(actor).map(lambda unit: (other, unit), star=False)
    if in_play(actor) and in_play(other):
        return shot_at(other, actor[1]).map(lambda unit: (unit, actor), star=False)
    return other, actor


def firefight(turns):
    """The distributions of the unit that fires first and of the other, after an even number of turns."""
    pair = Die([(FRESH, FRESH)]).map(turn, star=True, repeat=turns)
    return pair.marginals[0], pair.marginals[1]


if __name__ == "__main__":
    for unit in firefight(int(sys.argv[1])):
        print(unit.marginals[0])
