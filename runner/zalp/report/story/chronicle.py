"""Everything in a replay that a story might tell, one happening at a time and in order."""

from collections.abc import Iterable, Iterator

from zalp.play.replay import Replay
from zalp.play.steps import Step
from zalp.report.story.facts import (
    Act,
    Beat,
    Cause,
    Charge,
    Deed,
    Fate,
    Fire,
    Hurt,
    OfficerLoss,
    Reach,
    Shock,
    Taking,
    Weapon,
)
from zalp.rules import events as ev
from zalp.rules.measures import hundredths
from zalp.rules.objectives import sides_at
from zalp.rules.table import Objective
from zalp.rules.units import State, UnitState
from zalp.rules.vocabulary import Arm, Band, Officer, Outcome, Roll, Status

POINT_BLANK, CLOSE = 3, 1.5
"""What the short range is divided by to give each reach."""
_GONE = {Status.ROUTED: Fate.FLED, Status.DESTROYED: Fate.DESTROYED}


class _Reader:
    """Reads a step, phase by phase, keeping track of how each unit stands."""

    def __init__(self, step: Step) -> None:
        scenario = step.scenario
        self.rules, self.musters = scenario.rules, {muster.id: muster for muster in scenario.musters}
        self.step, self.at = step, ((step.number,), step.turn.round)
        self.standing: dict[str, tuple[int, Status]] = {}

    def read(self) -> Iterator[Beat]:
        for phase in self.step.phases:
            hurt = {unit: self._hurt(phase, unit) for unit in dict.fromkeys(event.unit for event in phase.events)}
            struck = [event.unit for event in phase.events_of(ev.Felled)]
            yield from self._action(phase, hurt, struck)
            for unit in sorted(hurt, key=lambda unit: (unit not in struck, self._tested_at(phase, unit))):
                if unit not in struck and hurt[unit].fate.grave:
                    yield Shock(*self.at, hurt[unit], *self._cause(phase, unit, hurt))
                yield from self._officer(phase, hurt[unit])

    @staticmethod
    def _tested_at(phase: Step, unit: str) -> int:
        return min((phase.events.index(test) for test in phase.events_of(ev.Tested, unit)), default=0)

    def _status(self, unit: str) -> tuple[int, Status]:
        before = self.step.state_of(unit, self.step.before)
        return self.standing.get(unit) or (before.models, self.rules.status(before))

    def _hurt(self, phase: Step, unit: str) -> Hurt:
        had, was = models, status = self._status(unit)
        for event in phase.events:
            if event.unit != unit:
                continue
            if isinstance(event, ev.Removed):
                models, status = event.left, status if event.left else Status.DESTROYED
            elif isinstance(event, ev.Adjusted):
                models, status = event.models, event.status
            elif isinstance(event, ev.Marked):
                status = event.status
        self.standing[unit] = models, status
        retreats = phase.events_of(ev.Retreated, unit)
        if status in _GONE and was not in _GONE:
            fate = _GONE[status]
        elif status is Status.BROKEN and was is not Status.BROKEN and retreats:
            fate = Fate.BROKE
        else:
            fate = Fate.DRIVEN if any(retreat.distance for retreat in retreats) else Fate.STOOD
        return Hurt(unit, had, max(0, had - models), fate)

    def _action(self, phase: Step, hurt: dict[str, Hurt], struck: list[str]) -> Iterator[Beat]:
        unit, target, roll = phase.order.unit, phase.target, phase.order.action.roll
        tests = {(test.test, test.cause): test for test in phase.events_of(ev.Tested) if test.outcome is Outcome.PASS}
        if target and roll is Roll.FIGHT and len(struck) == 2:
            yield Charge(*self.at, hurt[unit], hurt[target], (Roll.REACTION, "attack.counter-charge") in tests)
        elif target and roll is Roll.FIRE and struck:
            shot = hurt[target]
            yield Fire(*self.at, (unit,), shot, self._weapon(phase), self._reach(phase), shot.had - shot.lost)
        elif target and roll is Roll.FIGHT and phase.outcome.order is Outcome.FAIL:
            yield Act(*self.at, unit, Deed.BALKED, target)
        elif any(move.rule == "attack.evade" and move.towards for move in phase.events_of(ev.Moved)) and target:
            yield Act(*self.at, target, Deed.EVADED, unit)
        for crossed in phase.events_of(ev.Crossed):
            yield from [Act(*self.at, crossed.unit, Deed.ENTERED)] if crossed.entering else []
        for (test, _), passed in tests.items():
            if test is Roll.RALLY:
                yield Act(*self.at, passed.unit, Deed.RALLIED)

    def _weapon(self, phase: Step) -> Weapon:
        if self.musters[phase.order.unit].profile.arm is Arm.ARTILLERY:
            return Weapon.GUN
        return Weapon.VOLLEY if phase.order.action.name == "volley" else Weapon.FIRE

    def _reach(self, phase: Step) -> Reach | None:
        short = self.rules.numbers.short_range
        for ranged in phase.events_of(ev.Ranged):
            if ranged.range is None:
                return Reach.LONG if ranged.band is Band.LONG else None
            distance = hundredths(ranged.range)
            if distance > short:
                return Reach.LONG
            if distance * CLOSE <= short:
                return Reach.POINT_BLANK if distance * POINT_BLANK <= short else Reach.CLOSE
        return None

    @staticmethod
    def _cause(phase: Step, unit: str, hurt: dict[str, Hurt]) -> tuple[Cause, str | None]:
        for alarm in phase.events_of(ev.Alarmed):
            if unit in alarm.friends:
                causes = {Fate.FLED: Cause.FLIGHT, Fate.DESTROYED: Cause.DESTRUCTION}
                return causes.get(hurt[alarm.unit].fate, Cause.OFFICER), alarm.unit
        rallying = any(test.test is Roll.RALLY for test in phase.events_of(ev.Tested, unit))
        return Cause.RALLY if rallying else Cause.OTHER, None

    def _officer(self, phase: Step, hurt: Hurt) -> Iterator[OfficerLoss]:
        if any(test.outcome is Outcome.FALLS for test in phase.events_of(ev.Tested, hurt.unit)):
            yield OfficerLoss(*self.at, hurt.unit, Officer.FALLEN, hurt.fate)
        elif phase.events_of(ev.OfficerLost, hurt.unit) and hurt.fate.grave:
            yield OfficerLoss(*self.at, hurt.unit, Officer.LOST, hurt.fate)


def _takings(replay: Replay) -> Iterator[Taking]:
    """For each objective, the step since which its last holder has had it alone, found by going back from the end."""
    scenario = replay.scenario
    if not (scenario.table and scenario.table.objectives):
        return
    musters, numbers = scenario.musters, scenario.rules.numbers
    moves = [
        [n for n, (was, now) in enumerate(zip(step.before, step.after, strict=True)) if _shifted(was, now)]
        for step in replay.steps
    ]

    def near(objective: Objective, state: State, units: Iterable[int]) -> set[int]:
        return {n for n in units if sides_at(objective, (musters[n],), (state[n],), numbers)}

    for objective in scenario.table.objectives:
        after = near(objective, replay.state, range(len(musters)))
        holder = {musters[n].side for n in after}
        for step, moved in zip(replay.steps[::-1], moves[::-1], strict=True) if len(holder) == 1 else ():
            before = (after - set(moved)) | near(objective, step.before, moved)
            if {musters[n].side for n in before} != holder:
                unit = min(after & before or after)
                yield Taking((step.number,), step.turn.round, musters[unit].id, objective.id, unit not in before)
                break
            after = before


def _shifted(was: UnitState, now: UnitState) -> bool:
    return was.place is not now.place or was.in_play is not now.in_play


def chronicle(replay: Replay) -> list[Beat]:
    happenings = [beat for step in replay.steps if not step.refused for beat in _Reader(step).read()]
    return sorted([*happenings, *_takings(replay)], key=lambda beat: beat.steps)


def hurts(beat: Beat) -> tuple[Hurt, ...]:
    match beat:
        case Charge():
            return beat.target, beat.by
        case Fire() | Shock():
            return (beat.target,)
    return ()


def cast(beat: Beat) -> tuple[str, ...]:
    """The units in it, beginning with the one that it matters most to."""
    match beat:
        case Charge():
            both = beat.target.unit, beat.by.unit
            return both[::-1] if beat.by.fate.grave and not beat.target.fate.grave else both
        case Fire():
            return beat.target.unit, *beat.by
        case Shock():
            return (beat.target.unit,)
        case Act() | OfficerLoss() | Taking():
            return (beat.unit,)
    return beat.units
