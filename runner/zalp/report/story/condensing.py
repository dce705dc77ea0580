"""Many happenings as few facts: shots add up, a rally joins the break that it mends, and repeats are counted."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, TypeVar

from zalp.report.story.chronicle import cast, hurts
from zalp.report.story.facts import (
    Act,
    Beat,
    Cause,
    Charge,
    Deed,
    Duel,
    Fate,
    Fire,
    OfficerLoss,
    Sequel,
    Shock,
    Weapon,
)

Kind = TypeVar("Kind")
DUEL = 2
"""The shots that each of two units must fire at the other."""
TELLING = 2
"""The loss that makes a unit's last straw worth a sentence of its own."""
CRUSHING = 4
"""The loss that makes any shot worth one."""


def _common(values: list[Kind]) -> Kind | None:
    return values[0] if len(set(values)) == 1 else None


def _amended(beat: Beat, unit: str, **hurt: Any) -> Beat:
    if isinstance(beat, Charge) and beat.by.unit == unit:
        return beat._replace(by=beat.by._replace(**hurt))
    assert isinstance(beat, Charge | Fire | Shock)
    return beat._replace(target=beat.target._replace(**hurt))


def with_sequels(happenings: list[Beat]) -> list[Beat]:
    """Join to a break the rally or the flight that came next. Other rallies are kept only if they end a break."""
    told: list[Beat] = []
    broken: dict[str, int | None] = {}
    """Where each unit's break is, until something else befalls it."""
    for beat in happenings:
        rallied = isinstance(beat, Act) and beat.deed is Deed.RALLIED
        if rallied or (isinstance(beat, Shock) and beat.cause is Cause.RALLY and beat.target.fate is Fate.FLED):
            unit = cast(beat)[0]
            if rallied and unit not in broken:
                continue
            if (index := broken.pop(unit, None)) is not None:
                told[index] = _amended(told[index], unit, sequel=Sequel(beat.steps[0], beat.round, rallied))
                continue
        for hurt in hurts(beat):
            if hurt.fate is Fate.BROKE:
                broken[hurt.unit] = len(told)
            elif hurt.unit in broken and (hurt.lost or hurt.fate.grave or isinstance(beat, Charge)):
                broken[hurt.unit] = None
        told.append(beat)
    return told


def _numbered(happenings: list[Beat]) -> Iterator[Beat]:
    """Count each unit's breaks, and the game's flights."""
    flights = sum(hurt.fate is Fate.FLED for beat in happenings for hurt in hurts(beat))
    counts: Counter[str | None] = Counter()
    for beat in happenings:
        for hurt in hurts(beat):
            if hurt.fate is Fate.BROKE or (hurt.fate is Fate.FLED and counts[None] + 1 < flights):
                counts[key := hurt.unit if hurt.fate is Fate.BROKE else None] += 1
                beat = _amended(beat, hurt.unit, nth=counts[key])
        yield beat


def with_history(happenings: list[Beat]) -> Iterator[Beat]:
    """Let each charge, break and flight know of those before it."""
    own: dict[tuple[str, str], Charge] = {}
    latest: dict[frozenset[str], str] = {}
    for beat in _numbered(happenings):
        if isinstance(beat, Charge):
            pair = beat.by.unit, beat.target.unit
            beat = beat._replace(answer=latest.get(frozenset(pair)) == beat.target.unit)
            if last := own.get(pair):
                won = beat.by.fate is Fate.STOOD and beat.target.fate is not Fate.STOOD
                beat = beat._replace(nth=last.nth + 1, reversal=won and last.by.fate in (Fate.DRIVEN, Fate.BROKE))
            own[pair], latest[frozenset(pair)] = beat, beat.by.unit
        yield beat


def _summed(shots: list[Fire]) -> Fire:
    first, last = shots[0], shots[-1]
    return last._replace(
        steps=tuple(shot.steps[0] for shot in shots),
        by=tuple(dict.fromkeys(shot.by[0] for shot in shots)),
        target=last.target._replace(had=first.target.had, lost=sum(shot.target.lost for shot in shots)),
        weapon=_common([shot.weapon for shot in shots]) or Weapon.FIRE,
        reach=_common([shot.reach for shot in shots]),
    )


class _Shots:
    """The shots at each unit that are still to be told."""

    def __init__(self) -> None:
        self.at: defaultdict[str, list[Fire]] = defaultdict(list)

    def tell(self, unit: str, last_straw: Fire | None = None) -> Iterator[Beat]:
        yield from self._duels(unit)
        shots = [shot for shot in self.at.pop(unit, []) if shot.target.lost]
        if last_straw and (last_straw.target.lost < TELLING or sum(shot.target.lost for shot in shots) < TELLING):
            yield _summed([*shots, last_straw])
        else:
            yield from filter(None, (shots and _summed(shots), last_straw))

    def _duels(self, unit: str) -> Iterator[Duel]:
        for enemy in dict.fromkeys(shot.by[0] for shot in self.at[unit]):
            taken = {
                one: [shot for shot in self.at[one] if shot.by == (other,)]
                for one, other in ((unit, enemy), (enemy, unit))
            }
            if min(map(len, taken.values())) < DUEL:
                continue
            for one, shots in taken.items():
                self.at[one] = [shot for shot in self.at[one] if shot not in shots]
            lost = {one: sum(shot.target.lost for shot in shots) for one, shots in taken.items()}
            better, worse = sorted(lost, key=lost.__getitem__)
            shots = sorted(taken[unit] + taken[enemy], key=lambda shot: shot.steps)
            steps, reach = tuple(shot.steps[0] for shot in shots), _common([shot.reach for shot in shots])
            yield Duel(steps, shots[-1].round, shots[0].round, (better, worse), (lost[better], lost[worse]), reach)


def _repeat(first: Beat, second: Beat) -> Beat | None:
    """Two beats as one, if the second only repeats the first."""
    steps = first.steps + second.steps
    if isinstance(first, Act) and isinstance(second, Act) and first[2:] == second[2:] and first.deed is Deed.BALKED:
        return second._replace(steps=steps)
    if isinstance(first, Charge) and isinstance(second, Charge):
        pairs = list(zip(hurts(first), hurts(second), strict=True))
        if all(a.unit == b.unit and a.fate is b.fate and not a.fate.grave for a, b in pairs):
            target, by = (a._replace(lost=a.lost + b.lost) for a, b in pairs)
            return first._replace(steps=steps, round=second.round, by=by, target=target, met=False)
    return None


def condensed(happenings: list[Beat]) -> list[Beat]:
    """One episode's happenings as the facts to tell, in the order in which they ended."""
    beats: list[Beat] = []
    shots = _Shots()
    fatal = {(each.steps, each.unit) for each in happenings if isinstance(each, OfficerLoss)}
    for beat in happenings:
        if not isinstance(beat, Fire):
            for hurt in hurts(beat):
                beats += shots.tell(hurt.unit)
            beats.append(beat)
        elif beat.target.fate.grave or beat.target.lost >= CRUSHING or (beat.steps, beat.target.unit) in fatal:
            beats += shots.tell(beat.target.unit, beat)
        else:
            shots.at[beat.target.unit].append(beat)
    for unit in list(shots.at):
        beats += shots.tell(unit)
    merged: list[Beat] = []
    duels = [beat for beat in beats if isinstance(beat, Duel)]
    for beat in sorted(beats, key=lambda beat: beat.steps[-1]):
        if (
            isinstance(beat, Fire)
            and not beat.target.fate.grave
            and any(
                beat.target.unit in duel.units and duel.steps[0] < beat.steps[-1] < duel.steps[-1] for duel in duels
            )
        ):
            beat = beat._replace(left=None)
        if merged and (both := _repeat(merged[-1], beat)):
            merged[-1] = both
        else:
            merged.append(beat)
    return merged
