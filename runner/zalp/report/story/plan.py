"""A replay as the plan of its story, which is the same in every language."""

from zalp.play.replay import Replay
from zalp.report.story.chronicle import chronicle
from zalp.report.story.episodes import episodes
from zalp.report.story.facts import Fact, Lull, Plan
from zalp.report.story.ground import Ground
from zalp.report.story.reckoning import Reckoning

ROOM_TO_SPARE = 16
"""With fewer facts than this in its episodes, a story closes with more figures."""


def _facts(*found: Fact | None) -> list[Fact]:
    return [fact for fact in found if fact is not None]


def plan(replay: Replay) -> Plan:
    happenings, ground = chronicle(replay), Ground(replay)
    whole = Reckoning(replay, happenings)
    judgement = whole.judgement()
    verdict = whole.verdict._replace(tenor=judgement.tenor if judgement else None)
    viewpoint = verdict.winner or whole.sides[0]
    lulls: list[Lull] = list(whole.lulls())
    arrays = [ground.array(side) for side in whole.sides if ground.sides[side]]
    told = episodes(replay, happenings, ground, viewpoint)
    gists = whole.gists([episode.units for episode in told])
    spare = sum(len(each.facts) for each in told) < ROOM_TO_SPARE
    figures = [whole.unscathed(), whole.powder(), whole.remnant()] if spare else []
    return Plan(
        viewpoint,
        _facts(verdict, whole.brunt(), *whole.handovers(), whole.turning_point()),
        _facts(*arrays, ground.advance(), *(lull for lull in lulls if lull.since == 1), whole.first_blood()),
        [each._replace(facts=_facts(next(gists), *each.facts, whole.staunch(each.units))) for each in told],
        _facts(
            *(lull for lull in lulls if lull.since > 1),
            *whole.departures(),
            *whole.scorings(),
            *whole.losses(),
            *whole.mentions(),
            *figures,
            whole.friction(),
            judgement,
        ),
    )
