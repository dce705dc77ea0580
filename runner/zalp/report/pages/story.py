"""A battle's story, as part of a page or as data."""

from typing import Any

from zalp.play.replay import Replay
from zalp.play.steps import Step
from zalp.report.blocks import Block, heading, paragraph
from zalp.report.pages.maps import Maps
from zalp.report.story.telling import tell
from zalp.report.wording.names import Names
from zalp.rules.ruleset import Data


def story_blocks(replay: Replay, names: Names, maps: Maps) -> list[Block]:
    blocks = []
    for number, (title, paragraphs, episode) in enumerate(tell(replay, names)):
        blocks += [heading(title)] if title else []
        if episode:
            blocks += maps.episode([replay.steps[number - 1] for number in episode.steps], episode.units)
        blocks += [paragraph(" ".join(sentence.text for sentence in sentences)) for sentences in paragraphs]
        blocks += [] if number else maps.set_up()
    return blocks


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple | list) else value


def story_passages(replay: Replay, names: Names) -> list[Data]:
    return [
        {
            "heading": title,
            "site": _plain(episode and episode.site),
            "paragraphs": [
                [{"text": text, "fact": {"kind": type(fact).__name__.lower()} | _plain(fact)} for text, fact in each]
                for each in paragraphs
            ],
        }
        for title, paragraphs, episode in tell(replay, names)
    ]


def example_passages(turns: list[list[tuple[Step, str]]]) -> list[Data]:
    told = [[{"text": text, "fact": {"kind": "action", "steps": [s.number]}} for s, text in turn] for turn in turns]
    return [{"heading": "", "site": None, "paragraphs": told}]
