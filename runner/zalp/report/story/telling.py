"""A plan in words: passages of sentences, each with the fact that it rests on."""

from collections.abc import Iterator
from typing import NamedTuple

from zalp.play.replay import Replay
from zalp.report.rendering.phrasebook import capital
from zalp.report.story import facts as f
from zalp.report.story.action import Action
from zalp.report.story.plan import plan
from zalp.report.story.summary import Summary
from zalp.report.story.voice import Voice
from zalp.report.wording.names import Names

LONGEST_PARAGRAPH = 7
"""In sentences."""


class Sentence(NamedTuple):
    text: str
    fact: f.Fact


class Passage(NamedTuple):
    heading: str
    paragraphs: list[list[Sentence]]
    episode: f.Episode | None = None


def _paragraphs(facts: list[f.Fact]) -> Iterator[list[f.Fact]]:
    """Of about equal length, and never parted within one action."""
    size = len(facts) / -(-len(facts) // LONGEST_PARAGRAPH)
    start = 0
    for index, fact in enumerate(facts[:-1]):
        last = facts[index - 1]
        apart = not (isinstance(fact, f.Beat) and isinstance(last, f.Beat) and fact.steps[-1] == last.steps[-1])
        if index - start >= size and apart:
            yield facts[start:index]
            start = index
    yield facts[start:]


def _heading(voice: Voice, episode: f.Episode, viewpoint: str, used: list[str]) -> str:
    if not episode.units:
        return voice.sentence("heading.rest" if any(used) else "heading.only")
    names, (wing, piece, objective) = voice.names, episode.site
    place = names.objective_mention(objective) if objective else None if piece is None else names.piece(piece)
    where = voice.clause(f"heading.{wing}", side=voice.side(viewpoint)) if wing else ""
    where = "" if place and any(heading.startswith(capital(where)) for heading in used) else where
    text = (
        voice.sentence("heading.place", where=where, place=place) if place else voice.sentence("heading", where=where)
    )
    if text and text not in used:
        return text
    first, *rest = episode.units
    rival = next((unit for unit in rest if names.musters[unit].side != names.musters[first].side), None)
    return voice.sentence("heading.units", unit=names.unit(first), target=rival and names.unit(rival))


def tell(replay: Replay, names: Names) -> list[Passage]:
    planned = plan(replay)
    start = sum(unit.models * number for number, unit in enumerate(replay.state, 1))
    voice = Voice(names, replay.turns[-1].round if replay.turns else 0, start)
    summary = Summary(voice)

    def worded(paragraphs: list[list[f.Fact]]) -> list[list[Sentence]]:
        action, done = Action(voice, replay.steps), []
        voice.new_passage()
        for facts in filter(None, paragraphs):
            voice.new_paragraph()
            done.append([Sentence(action.tell(x) if isinstance(x, f.Beat) else summary.tell(x), x) for x in facts])
        return done

    passages = [Passage("", worded([planned.opening, planned.approach]))]
    for episode in planned.episodes:
        heading = _heading(voice, episode, planned.viewpoint, [passage.heading for passage in passages])
        passages.append(Passage(heading, worded(list(_paragraphs(episode.facts))), episode))
    closing = voice.sentence("heading.closing") if planned.episodes else ""
    return [*passages, Passage(closing, worded([planned.closing]))] if planned.closing else passages
