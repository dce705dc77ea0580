"""The fights that a battle falls into, and what is worth telling of each."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from zalp.play.replay import Replay
from zalp.report.story.chronicle import cast, hurts
from zalp.report.story.condensing import condensed, with_history, with_sequels
from zalp.report.story.facts import (
    Act,
    Beat,
    Charge,
    Deed,
    Duel,
    Episode,
    Fate,
    Fire,
    OfficerLoss,
    Shock,
    Site,
    Steps,
    Taking,
    Wing,
)
from zalp.report.story.ground import Ground
from zalp.rules.measures import Point
from zalp.rules.vocabulary import Arm

Thread = tuple[list[str], list[Beat]]
MOST_EPISODES = 4
MOST_BEATS = 20
"""In all the episodes together, which keeps the story within about 700 words."""
ENOUGH_BEATS, TRIFLE = 13, 2
"""Past so many, nothing as slight as this is told."""
GREAT = 10
"""The weight of a fact that can be an episode by itself."""
LEAST_SHARE = 0.12
"""An episode's, of the whole battle's weight."""
_FATES = {Fate.STOOD: 0, Fate.DRIVEN: 0, Fate.BROKE: 4, Fate.FLED: 8, Fate.DESTROYED: 8}
_DEEDS = {Deed.RALLIED: 3, Deed.BALKED: 1.5, Deed.EVADED: 3, Deed.ENTERED: 6}


def weight(beat: Beat) -> float:
    """How much a reader would miss it, in casualties."""
    match beat:
        case OfficerLoss():
            return 100
        case Taking():
            return GREAT - 1
        case Act():
            return _DEEDS[beat.deed] * len(beat.steps)
        case Duel():
            return 1 + sum(beat.lost)
    harm = sum(hurt.lost + _FATES[hurt.fate] + 4 * bool(hurt.sequel) for hurt in hurts(beat))
    return harm + 4 * isinstance(beat, Charge)


def _ties(happenings: list[Beat]) -> list[tuple[str, ...]]:
    """Each unit with one that did it harm, the greatest harm first. A charge counts both ways."""
    ties: Counter[tuple[str, ...]] = Counter()
    for beat in happenings:
        if isinstance(beat, Fire | Charge):
            pair = cast(beat)
            for each in (pair, pair[::-1]) if isinstance(beat, Charge) else (pair,):
                ties[each] += 1 + int(4 * weight(beat))
    return [pair for pair, _ in ties.most_common()]


def _groups(ties: list[tuple[str, ...]]) -> list[list[str]]:
    """The pairs that fought hardest each begin a group, and any other unit joins that of its chief enemy."""
    groups: list[list[str]] = []
    homes: dict[str, list[str]] = {}
    for unit, enemy in ties:
        if unit not in homes:
            if enemy not in homes:
                groups.append(homes.setdefault(enemy, [enemy]))
            homes[unit] = homes[enemy]
            homes[unit].append(unit)
    return groups


def _threads(happenings: list[Beat], groups: list[list[str]]) -> list[Thread]:
    """Each group with its facts. What befell a unit of no group goes with the last."""
    homes = {unit: number for number, group in enumerate(groups) for unit in group}
    shares: list[list[Beat]] = [[] for _ in groups]
    for beat in happenings:
        shares[homes.get(cast(beat)[0], -1)].append(beat)
    return [(group, condensed(share)) for group, share in zip(groups, shares, strict=True)]


def _dissolve(groups: list[list[str]], weakest: list[str], ties: list[tuple[str, ...]]) -> None:
    """Join a group to the one that it had most to do with."""
    groups.remove(weakest)
    homes = {unit: group for group in groups for unit in group}
    links = (homes[unit] for pair in ties for unit in pair if unit in homes and not set(pair).isdisjoint(weakest))
    next(links, groups[-1]).extend(weakest)


def _enough(beats: list[Beat]) -> bool:
    return len(beats) > 1 or sum(map(weight, beats)) >= GREAT


def _settled(happenings: list[Beat]) -> list[Thread]:
    """Few enough threads, each with enough to tell."""
    ties = _ties(happenings)
    groups = _groups(ties) or [[]]
    while len(groups) > 2 * MOST_EPISODES:
        _dissolve(groups, groups[-1], ties)
    while True:
        threads = _trimmed(_threads(happenings, groups))
        weights = [
            sum(weight(beat) for beat in beats if not isinstance(beat, OfficerLoss)) * _enough(beats)
            for _, beats in threads
        ]
        if len(groups) == 1 or (len(groups) <= MOST_EPISODES and min(weights) > LEAST_SHARE * sum(weights)):
            return [thread for thread in threads if thread[1]]
        _dissolve(groups, groups[weights.index(min(weights))], ties)


def _trimmed(threads: list[Thread]) -> list[Thread]:
    beats = [beat for _, own in threads for beat in own if weight(beat)]
    fatal = {beat.steps[-1] for beat in beats if isinstance(beat, OfficerLoss)}
    ranked = sorted(beats, key=lambda beat: (beat.steps[-1] not in fatal, -weight(beat)))[:MOST_BEATS]
    kept = {beat for rank, beat in enumerate(ranked) if rank < ENOUGH_BEATS or weight(beat) > TRIFLE}
    return [(group, [beat for beat in own if beat in kept]) for group, own in threads]


def _steps(beats: list[Beat]) -> Steps:
    return tuple(sorted({step for beat in beats for step in beat.steps}))


def _spots(replay: Replay, happenings: list[Beat], told: list[Beat]) -> Iterator[Point]:
    """Where the units stood that were hit or charged in what is told."""
    steps = set(_steps(told))
    for beat in happenings:
        if beat.steps[0] in steps and isinstance(beat, Fire | Charge) and weight(beat):
            step = replay.steps[beat.steps[0] - 1]
            if (place := step.state_of(beat.target.unit, step.before).place).points:
                yield from [place.centre] * int(weight(beat))


def _circle(replay: Replay, group: list[str], beats: list[Beat]) -> set[str]:
    """The group's first two and whoever fought them, directly or through others. A gun's shot is no such link."""
    guns = {muster.id for muster in replay.scenario.musters if muster.profile.arm is Arm.ARTILLERY}
    links = [
        {cast(beat)[0], *(set(cast(beat)) - guns)} if isinstance(beat, Fire) else set(cast(beat)) for beat in beats
    ]
    links += [{beat.target.unit, beat.friend} for beat in beats if isinstance(beat, Shock) and beat.friend]
    circle = set(group[:2])
    while joined := [link for link in links if link & circle and link - circle]:
        circle.update(*joined)
    return circle


def _by_wing(replay: Replay, happenings: list[Beat], ground: Ground, viewpoint: str) -> list[list[str]]:
    """Each unit goes to the wing where it stood for most of what it did and suffered. There may be no wings."""
    stood: defaultdict[str, Counter[Wing | None]] = defaultdict(Counter)
    for beat in happenings:
        step = replay.steps[beat.steps[0] - 1]
        for unit in cast(beat) if isinstance(beat, Charge) else cast(beat)[:1]:
            if (place := step.state_of(unit, step.before).place).points:
                stood[unit][ground.wing(viewpoint, place.centre)] += 1 + int(min(weight(beat), GREAT))
    wings: defaultdict[Wing | None, list[str]] = defaultdict(list)
    for unit in dict.fromkeys([*(unit for pair in _ties(happenings) for unit in pair), *stood]):
        if unit in stood:
            wings[stood[unit].most_common(1)[0][0]].append(unit)
    return list(wings.values()) if len(wings) > 1 else []


def _by_enemy(replay: Replay, happenings: list[Beat]) -> Iterator[Thread]:
    """The threads, each followed by one of no units for the facts that strayed into it."""
    for group, beats in _settled(happenings):
        circle = _circle(replay, group, beats)
        yield [unit for unit in group if unit in circle], [beat for beat in beats if cast(beat)[0] in circle]
        yield [], [beat for beat in beats if cast(beat)[0] not in circle]


def episodes(replay: Replay, happenings: list[Beat], ground: Ground, viewpoint: str) -> list[Episode]:
    """In the order of their fighting, and then whatever belongs to none."""
    happenings = with_sequels(list(with_history(happenings)))
    wings = _by_wing(replay, happenings, ground, viewpoint)
    found: list[Episode] = []
    rest: list[Beat] = []
    for group, beats in _trimmed(_threads(happenings, wings)) if wings else _by_enemy(replay, happenings):
        parts = {unit: [weight(beat) for beat in beats if unit in cast(beat)] for unit in group}
        units = tuple(sorted(filter(parts.get, group), key=lambda unit: -sum(parts[unit])))
        if units and (_enough(beats) or (wings and any(weight(beat) > TRIFLE for beat in beats))):
            site = ground.site(viewpoint, list(_spots(replay, happenings, beats)), (each.site for each in found))
            found.append(Episode(units, site, [*beats], _steps(beats)))
        else:
            rest += beats
    found.sort(key=lambda episode: sum(episode.steps) / len(episode.steps))
    if any(weight(beat) > TRIFLE or not found for beat in rest):
        rest.sort(key=lambda beat: (beat.steps[-1], isinstance(beat, Shock | OfficerLoss | Taking)))
        found.append(Episode((), Site(), [*rest], _steps(rest)))
    return found
