"""The search for a seed on which a script has no finding."""

from collections.abc import Callable
from typing import NamedTuple

from zalp.play.replay import Finding, Replay, chance_for
from zalp.rules.vocabulary import Source
from zalp.scenario.model import Scenario

TRIES = 10_000


class Search(NamedTuple):
    seed: int | None
    tried: int
    obstacle: Finding | None = None
    """Where the seeds that got furthest failed."""
    reached: int = 0
    """How many seeds got as far as its action."""
    alone: bool = False
    """True if no seed met it at all; False if some did, but then missed another part of the same `expect`."""
    fixed: bool = False
    """True if it comes before any seeded roll, so that no seed can matter."""


def _until_first_finding(scenario: Scenario, seed: int) -> Replay:
    replay = Replay(scenario, chance_for(scenario, str(seed)))
    for _ in replay.play():
        if replay.findings:
            break
    return replay


def _position(finding: Finding) -> tuple[int, int]:
    return finding.step.position if finding.step else (finding.turn.number, len(finding.turn.actions))


def _identity(finding: Finding) -> object:
    return (
        finding.kind,
        finding.roll,
        finding.difference and finding.difference.statement.path,
        finding.refused and finding.refused.rule,
    )


def find(scenario: Scenario, tries: int = TRIES, progress: Callable[[int], None] = lambda _: None) -> Search:
    furthest = -1, 0
    reached = 0
    failures: dict[object, tuple[int, Finding]] = {}
    for seed in range(1, tries + 1):
        replay = _until_first_finding(scenario, seed)
        progress(1)
        if not replay.findings:
            return Search(seed, seed)
        if not any(throw.source is Source.SEEDED for step in replay.steps for _, throw in step.dice.rolls):
            return Search(None, seed, replay.findings[0], seed, True, True)
        position = _position(replay.findings[0])
        if position > furthest:
            furthest, reached, failures = position, 0, {}
        if position == furthest:
            reached += 1
            for finding in replay.findings:
                count, first = failures.get(_identity(finding), (0, finding))
                failures[_identity(finding)] = count + 1, first
    count, obstacle = max(failures.values(), key=lambda entry: entry[0])
    return Search(None, tries, obstacle, reached, count == reached)
