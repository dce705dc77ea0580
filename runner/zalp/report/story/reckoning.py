"""What is true of a game as a whole: who won, at what cost, where it turned, and who earned a mention."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from zalp.play.replay import Replay
from zalp.report.story import facts as f
from zalp.report.story.chronicle import cast, hurts
from zalp.report.story.verdict import Ground, decided
from zalp.rules import events as ev
from zalp.rules.units import State
from zalp.rules.victory import Holding
from zalp.rules.vocabulary import Arm, Outcome, Roll, Source, Status

MANY = 4
"""So many tests, shots or men are worth remarking on."""


class Reckoning:
    def __init__(self, replay: Replay, happenings: list[f.Beat]) -> None:
        self.replay, self.musters = replay, replay.scenario.musters
        self.side_of = {muster.id: muster.side for muster in self.musters}
        self.sides = list(dict.fromkeys(self.side_of.values()))
        self.clashes = [beat for beat in happenings if isinstance(beat, f.Fire | f.Charge)]
        self.rounds = replay.turns[-1].round if replay.turns else 0
        ending = zip(self.musters, replay.state, strict=True)
        self.lost = Counter({muster.id: max(0, muster.start.models - now.models) for muster, now in ending})
        self.tolls = self._tolls(replay.state)
        self.verdict = self._verdict()
        ends = {step.turn.round: step.after for step in replay.steps}
        self.course = [self._tolls(replay.start)]
        """The tolls at the start, and after each round."""
        for number in range(1, self.rounds + 1):
            self.course.append(self._tolls(ends[number]) if number in ends else self.course[-1])

    def _tolls(self, state: State) -> dict[str, f.Toll]:
        status, tolls = self.replay.scenario.rules.status, {}
        for side in self.sides:
            own = [
                (muster.id, muster.start.models, now.models, status(now))
                for muster, now in zip(self.musters, state, strict=True)
                if muster.side == side and muster.start.remaining
            ]
            tolls[side] = f.Toll(
                side,
                men=sum(had for _, had, _, _ in own),
                lost=sum(max(0, had - has) for _, had, has, _ in own),
                fled=sum(has for _, _, has, end in own if end is Status.ROUTED),
                units=len(own),
                routed=tuple(unit for unit, _, _, end in own if end is Status.ROUTED),
                destroyed=tuple(unit for unit, _, _, end in own if end is Status.DESTROYED),
            )
        return tolls

    def _verdict(self) -> f.Verdict:
        (ground, winner), ending = decided(self.replay), self.replay.ending
        least, *others = sorted(self.tolls.values(), key=lambda toll: toll.out)
        ahead = least.side if len(others) == 1 and _clearly_less(least, others[0]) else None
        verdict = f.Verdict(ground, winner, self.rounds, self.replay.objectives(), ahead, ending)
        return verdict._replace(beaten=self._beaten(winner), mainstay=self._mainstay(winner)) if winner else verdict

    def _beaten(self, winner: str) -> f.Toll | None:
        if len(self.sides) != 2 or winner not in self.tolls:
            return None
        (loser,) = (toll for side, toll in self.tolls.items() if side != winner)
        return loser if loser.destroyed or len(loser.gone) > len(self.tolls[winner].gone) else None

    def _mainstay(self, winner: str) -> str | None:
        points: Counter[str | None] = Counter()
        for award in self.replay.ending.awards if self.replay.ending else ():
            points[award.condition.hold] += award.points if award.side == winner else 0
        return next((place for place in points if place and 2 * points[place] > points.total()), None)

    def scorings(self) -> Iterator[f.Scoring]:
        if ending := self.replay.ending:
            for side, points in Counter(ending.score).most_common():
                if awards := tuple(award for award in ending.awards if award.side == side):
                    yield f.Scoring(side, points, awards)

    def handovers(self) -> Iterator[f.Handover]:
        holders: dict[str, list[tuple[int, str | None]]] = {}
        for turn in self.replay.turns if self.replay.ending else ():
            for stake in turn.stakes:
                if isinstance(stake, Holding):
                    holders.setdefault(stake.id, []).append((turn.round, stake.side))
        for objective, rounds in list(holders.items())[:MANY]:
            side = rounds[-1][1]
            round, enemy = next((each for each in reversed(rounds) if each[1] != side), (0, None))
            if side and enemy:
                yield f.Handover(objective, side, enemy, round + 1)

    def departures(self) -> Iterator[f.Departure]:
        crossings = ((event, step.turn.round) for step in self.replay.steps for event in step.events_of(ev.Crossed))
        left = {event.unit: round for event, round in crossings if not event.entering}
        for side in self.sides:
            if units := tuple(unit for unit in left if self.side_of[unit] == side):
                yield f.Departure(units, left[units[0]], left[units[-1]])

    def losses(self) -> Iterator[f.Losses | f.Flight]:
        tolls = sorted(self.tolls.values(), key=lambda toll: toll.side != self.verdict.winner)
        if any(toll.lost for toll in tolls):
            yield f.Losses(tuple(tolls))
        if ran := tuple(toll for toll in tolls if toll.routed):
            yield f.Flight(ran)

    def _ranked(self) -> tuple[f.Toll, f.Toll] | None:
        """The winner and the loser or, without them, the side that suffered less and the one that suffered more."""
        if len(self.sides) != 2:
            return None
        better, worse = sorted(self.tolls.values(), key=lambda toll: (toll.side != self.verdict.winner, toll.out))
        return better, worse

    def turning_point(self) -> f.Tide | f.WorstRound | None:
        if not (ranked := self._ranked()) or self.rounds < 3:
            return None
        better, worse = (toll.side for toll in ranked)
        leads = [tolls[worse].out - tolls[better].out for tolls in self.course]
        level = max(number for number, lead in enumerate(leads) if lead <= 0)
        if leads[level] < -1 and leads[-1] >= MANY:
            return f.Tide(worse, level + 1)
        costs = {n: self.course[n][worse].out - self.course[n - 1][worse].out for n in range(1, self.rounds + 1)}
        (worst, cost), (_, next_cost) = Counter(costs).most_common(2)
        if cost < MANY or cost == next_cost or 3 * cost <= ranked[1].out:
            return None
        before, after = (tolls[worse].gone for tolls in self.course[worst - 1 : worst + 1])
        return f.WorstRound(worse, worst, cost, tuple(unit for unit in after if unit not in before))

    def lulls(self) -> Iterator[f.Lull]:
        """The rounds before the first loss, and the longest later pause if it lasted."""
        bloody = {step.turn.round for step in self.replay.steps if any(self._bled(step.before, step.after))}
        runs = [list(run) for quiet, run in groupby(range(1, self.rounds + 1), lambda n: n not in bloody) if quiet]
        later = max((run for run in runs if run[0] > 1 and len(run) > 1), key=len, default=None)
        for run in runs:
            if run[0] == 1 or run is later:
                steps = [step for step in self.replay.steps if step.turn.round in run]
                marches = sum(
                    move.distance != 0
                    for step in steps
                    for move in step.events
                    if isinstance(move, ev.Moved | ev.Crossed)
                )
                clashes = Counter(type(beat) for beat in self.clashes if beat.round in run)
                yield f.Lull(run[0], run[-1], marches, clashes[f.Fire], clashes[f.Charge])

    @staticmethod
    def _bled(before: State, after: State) -> Iterator[bool]:
        return (now.models < was.models for was, now in zip(before, after, strict=True))

    def _blows(self) -> Iterator[tuple[f.Fire | f.Charge, str, f.Hurt]]:
        """Each loss, with the unit that dealt it."""
        for beat in self.clashes:
            for hurt in hurts(beat):
                yield beat, next(unit for unit in cast(beat) if unit != hurt.unit), hurt

    def first_blood(self) -> f.FirstBlood | None:
        first = next((step for step in self.replay.steps if any(self._bled(step.before, step.after))), None)
        drawn = [blow for blow in self._blows() if first and blow[0].steps == (first.number,) and blow[2].lost]
        if len(drawn) != 1:
            return None
        ((beat, unit, hurt),) = drawn
        return f.FirstBlood(beat.steps, beat.round, unit, hurt.unit)

    def staunch(self, units: tuple[str, ...]) -> f.Mention | None:
        """The one of these that bore most without once failing a morale test."""
        mentions = []
        for muster, now in zip(self.musters, self.replay.state, strict=True):
            ran = muster.id in self.tolls[muster.side].routed
            if muster.id in units and 2 * now.models < muster.start.models and not ran:
                events = (test for step in self.replay.steps for test in step.events_of(ev.Tested, muster.id))
                tests = [test for test in events if test.test is Roll.MORALE]
                passed = all(test.outcome is Outcome.PASS and test.throw.source is not Source.ASSUMED for test in tests)
                if len(tests) >= MANY and passed:
                    mentions.append(f.Mention(f.Trait.STAUNCH, (muster.id,), len(tests), now.models))
        return max(mentions, key=lambda mention: mention.figure, default=None)

    def brunt(self) -> f.Mention | None:
        (unit, most), (_, next_most) = _top_two(self.lost)
        if most < MANY or most == next_most:
            return None
        toll = self.tolls[self.side_of[unit]]
        fate = f.Fate.FLED if unit in toll.routed else f.Fate.DESTROYED if unit in toll.destroyed else f.Fate.STOOD
        telling = 5 * most >= 2 * toll.lost and toll.units > 1
        return f.Mention(f.Trait.BRUNT, (unit,), most, toll.lost, fate) if telling else None

    def gists(self, groups: list[tuple[str, ...]]) -> Iterator[f.Gist | None]:
        """One for each episode, and no two alike."""
        losses = [sum(self.lost[unit] for unit in units) for units in groups]
        leftover = self.lost.total() - sum(losses)
        used: set[tuple[f.Theme, str | None]] = set()
        for units, lost in zip(groups, losses, strict=True):
            heaviest = lost >= 2 * MANY and sum(other >= lost for other in (*losses, leftover)) == 1
            found = [f.Gist(f.Theme.HEAVIEST, units, None, lost, self.lost.total())] if heaviest else []
            gist = next((each for each in (*found, *self._gists(units)) if (each.theme, each.side) not in used), None)
            used |= {(gist.theme, gist.side)} if gist else set()
            yield gist if units and sum(map(bool, groups)) > 1 else None

    def _gists(self, units: tuple[str, ...]) -> Iterator[f.Gist]:
        fights = [set(cast(beat)) for beat in self.clashes if isinstance(beat, f.Charge)]
        if {muster.id for muster in self.musters if muster.profile.arm is Arm.CAVALRY} >= set(units[:2]) in fights:
            yield f.Gist(f.Theme.HORSE, units)
        out = dict.fromkeys((self.side_of[unit] for unit in units), 0)
        for muster in self.musters:
            if muster.id in units:
                ran = muster.id in self.tolls[muster.side].routed
                out[muster.side] += muster.start.models if ran else self.lost[muster.id]
        if len(out) == 2 and max(out.values()) >= max(MANY, 2 * min(out.values())):
            yield f.Gist(f.Theme.GAIN, units, min(out, key=out.__getitem__))
        if all(pair.isdisjoint(units) for pair in fights):
            yield f.Gist(f.Theme.FIRE, units)

    def mentions(self) -> Iterator[f.Mention]:
        felled: Counter[str] = Counter()
        for _, unit, hurt in self._blows():
            felled[unit] += hurt.lost
        (best, most), (_, next_most) = _top_two(felled)
        if most >= MANY and most > next_most:
            total = sum(toll.lost for side, toll in self.tolls.items() if side != self.side_of[best])
            if most <= total:
                yield f.Mention(f.Trait.DEADLIEST, (best,), most, total)
        shots = Counter(beat.by[0] for beat in self.clashes if isinstance(beat, f.Fire) and not felled[beat.by[0]])
        for unit, count in shots.most_common(1):
            if count >= MANY - 1 and most:
                yield f.Mention(f.Trait.FUTILE, (unit,), count)
        engaged = {unit for beat in self.clashes for unit in cast(beat)}
        idle = tuple(muster.id for muster in self.musters if muster.id not in engaged and muster.start.in_play)
        if 0 < len(idle) < min(MANY, len(engaged)):
            yield f.Mention(f.Trait.IDLE, idle)

    def unscathed(self) -> f.Mention | None:
        active = {beat.by[0] if isinstance(beat, f.Fire) else beat.by.unit for beat in self.clashes}
        ends = zip(self.musters, self.replay.state, strict=True)
        units = tuple(muster.id for muster, now in ends if muster.id in active - set(+self.lost) and now.in_play)
        return f.Mention(f.Trait.UNSCATHED, units) if 0 < len(units) < MANY < len(+self.lost) else None

    def powder(self) -> f.Powder | None:
        losses = [beat.target.lost for beat in self.clashes if isinstance(beat, f.Fire)]
        wasteful = any(losses) and len(losses) > 2 * MANY and 3 * losses.count(0) >= len(losses)
        return f.Powder(len(losses), losses.count(0)) if wasteful and not self.replay.scenario.noted else None

    def remnant(self) -> f.Remnant | None:
        left = [(muster.side, now) for muster, now in zip(self.musters, self.replay.state, strict=True) if now.in_play]
        units, steady = Counter(side for side, _ in left), Counter(side for side, now in left if not now.markers)
        if len(units) < 2 or steady == units:
            return None
        return f.Remnant(dict(units), {side: steady[side] for side in units})

    def friction(self) -> f.Friction | None:
        failed = Counter(step.turn.side for step in self.replay.steps if step.outcome.order is Outcome.FAIL)
        if len(self.sides) != 2:
            return None
        less, more = sorted(self.sides, key=failed.__getitem__)
        return (
            f.Friction(more, failed[more], failed[less])
            if failed[more] >= failed[less] + max(MANY, failed[less])
            else None
        )

    def judgement(self) -> f.Judgement | None:
        if not (ranked := self._ranked()) or self.verdict.ground is Ground.UNFINISHED:
            return None
        better, worse = ranked
        return f.Judgement(_tenor(better, worse, self.verdict.winner is not None), better.side, worse.side)


def _top_two(counts: Counter[str]) -> list[tuple[str, int]]:
    return [*counts.most_common(2), ("", 0), ("", 0)][:2]


def _clearly_less(one: f.Toll, other: f.Toll) -> bool:
    return 3 * one.out <= 2 * other.out and other.out - one.out >= MANY


def _tenor(better: f.Toll, worse: f.Toll, won: bool) -> f.Tenor:
    one_sided = 3 * better.out <= worse.out
    tests = {
        f.Tenor.BLOODLESS: not better.out and not worse.out,
        f.Tenor.MASSACRE: one_sided and 3 * worse.lost >= 2 * worse.men,
        f.Tenor.SLIGHT: all(8 * toll.out < toll.men for toll in (better, worse)),
        f.Tenor.DEAR: won and better.out > worse.out,
        f.Tenor.NERVE: won and better.lost >= worse.lost and worse.fled > better.fled,
        f.Tenor.CHEAP: won and one_sided,
        f.Tenor.HARD: won and 3 * better.out >= better.men,
        f.Tenor.FAIR: won,
        f.Tenor.EDGE: _clearly_less(better, worse),
        f.Tenor.BLOODY: all(3 * toll.out >= toll.men for toll in (better, worse)),
    }
    return next((tenor for tenor, holds in tests.items() if holds), f.Tenor.EVEN)
