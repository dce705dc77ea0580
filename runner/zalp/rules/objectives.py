"""Who holds each objective."""

from collections.abc import Iterable

from zalp.rules.measures import span
from zalp.rules.ruleset import Numbers
from zalp.rules.table import Objective
from zalp.rules.units import Muster, Unit, UnitState


def sides_at(
    objective: Objective, musters: Iterable[Muster | Unit], state: Iterable[UnitState], numbers: Numbers
) -> list[str]:
    """The sides with a base close enough. One alone holds it; more dispute it."""
    present = (
        muster.side
        for muster, unit in zip(musters, state, strict=True)
        if unit.in_play and span(unit.place.points, (objective.at,)) <= numbers.objective_range + unit.place.radius
    )
    return list(dict.fromkeys(present))
