"""The parts of a report that only a whole game has: its photos, its score, and the slips that were played on."""

import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from zalp.play.replay import Finding, Replay
from zalp.report.blocks import Block, paragraph, section, table
from zalp.report.rendering.phrasebook import capital
from zalp.report.wording.citing import Citer
from zalp.report.wording.findings import finding_place
from zalp.report.wording.names import Names
from zalp.report.wording.working import reason
from zalp.rules.victory import DRAW, EACH_UNIT, Award, Ending
from zalp.scenario.russian import in_english

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Photo(NamedTuple):
    path: Path

    def embedded(self) -> str:
        from zalp.scenario.photos import embedded

        return embedded(self.path)

    def link(self, folder: Path) -> Markup:
        """From the folder that the page is saved in."""
        return Markup(quote(Path(os.path.relpath(self.path, folder)).as_posix()))


def photo(names: Names, name: str, place: str) -> list[Block]:
    path = names.scenario.pictures.get(name)
    return [Block("photo", capital(place), [Photo(path), name])] if path else []


def slip_marks(replay: Replay, slips: list[Finding]) -> str:
    """The footnote numbers of some of a replay's slips."""
    return " ".join(str(replay.slips.index(slip) + 1).translate(_RAISED) for slip in slips)


def slip_text(names: Names, citer: Citer, slip: Finding) -> str:
    """What was wrong, by which rule, and what should have happened."""
    assert slip.refused
    phrases, refused = names.phrases, slip.refused
    keys = (f"played.should.{refused.why}", f"played.should.{refused.rule}", "played.should.other")
    should = phrases.say(next(filter(phrases.variants, keys)), **refused.facts)
    rules = ", ".join(cite.id + cite.mark for cite in citer.events(refused))
    facts = {"place": finding_place(names, slip), "reason": reason(names, refused), "rule": rules, "should": should}
    return phrases.say("played.slip", **facts)


def footnote(names: Names, citer: Citer, replay: Replay) -> list[Block]:
    lines = [f"{slip_marks(replay, [slip])} {slip_text(names, citer, slip)}" for slip in replay.slips]
    return section(names.phrases.say("played.slips"), lines, "aside")


def verdict(names: Names, ending: Ending) -> str:
    phrases = names.phrases
    side = None if ending.winner == DRAW else names.side(ending.winner)
    if ending.agreed is None:
        score = sorted(ending.score.values(), reverse=True)
        return phrases.say("played.on-points", side=side, score=score)
    said = phrases.text(ending.agreed.by)
    key = f"played.by.{in_english(said, 'keywords')}"
    by = phrases.say(key) if said and phrases.variants(key) else said
    return phrases.say("played.agreed", side=side, by=by)


def _earned(names: Names, award: Award) -> str:
    condition, say = award.condition, names.phrases.say
    if condition.hold:
        return say(f"played.award.{condition.when}", place=names.objective(condition.hold), rounds=award.amount)
    if condition.left:
        unit = None if condition.left == EACH_UNIT else names.name(condition.left)
        return say("played.award.left", unit=unit, count=award.amount)
    if condition.fewest_losses:
        return say("played.award.fewest", lost=award.amount)
    return say("played.award.losses", share=condition.losses_under, lost=award.amount)


def score_blocks(names: Names, ending: Ending) -> list[Block]:
    say = names.phrases.say
    rows = [[names.side(award.side), _earned(names, award), award.points] for award in ending.awards]
    header = [say(f"played.column.{name}") for name in ("side", "for", "points")]
    return [paragraph(capital(verdict(names, ending)), "answer"), *([table("", header, rows)] if rows else [])]
