"""An event's rulings by rule, so that the next round rules alike."""

from itertools import groupby
from pathlib import Path

from zalp.analysis.event import Case, Event
from zalp.play.record import SHORT_FINGERPRINT, fingerprint
from zalp.report.blocks import Block, Page, heading, paragraph, section
from zalp.report.rendering.phrasebook import Phrasebook, capital
from zalp.report.wording.citing import Citer, subtitle
from zalp.report.wording.messages import summary
from zalp.report.wording.names import Names
from zalp.report.wording.ruling.answer import Answer
from zalp.rules.ruleset import Data


def _files(files: tuple[Path, ...] | list[Path]) -> list[str]:
    return [file.as_posix() for file in files]


def _answers(case: Case, phrases: Phrasebook) -> list[Answer]:
    return [Answer(ruling, Names(ruling.replay.scenario, phrases)) for ruling in case.rulings]


def _case(case: Case, event: Event, phrases: Phrasebook) -> list[Block]:
    answers = _answers(case, phrases)
    answer, replay = answers[0], case.rulings[0].replay
    title = phrases.text(replay.scenario.labels.title) or case.files[0].stem
    decisions = dict.fromkeys(text for each in answers for text in each.decisions().values())
    doubted = [phrases.say("event.doubted")] if any(not each.contested for each in answer.ruling.turns_on) else []
    source = phrases.say("event.files", files=_files(case.files), fingerprint=fingerprint(replay)[:SHORT_FINGERPRINT])
    own_rules = replay.scenario.rules.overlays != event.rules.overlays
    return [
        Block("entry", " ".join([*answer.spoken(), *doubted]), [phrases.say("event.case", title=title)]),
        *(paragraph(text, "note") for text in decisions),
        paragraph(subtitle(replay.scenario.rules, phrases, source) if own_rules else source, "aside"),
    ]


def _title(case: Case, phrases: Phrasebook) -> str:
    if case.rule is None:
        return phrases.say("event.no-rule")
    names = Names(case.rulings[0].replay.scenario, phrases)
    source = Citer(names.rules, phrases).rule(case.rule).source
    return phrases.say("event.rule", title=capital(names.rule(case.rule)), source=source)


def event_page(event: Event, phrases: Phrasebook) -> Page:
    say = phrases.say
    decided = sum(any(each.decision for each in case.rulings[0].replay.scenario.actions()) for case in event.cases)
    blocks = [paragraph(say("event.introduction", rulings=len(event.cases), decided=decided))]
    blocks += section(say("event.problems"), [summary(each, phrases) for each in event.problems], "bad")
    for _, group in groupby(event.cases, lambda case: case.rule):
        alike = list(group)
        blocks += [
            heading(_title(alike[0], phrases)),
            *(block for case in alike for block in _case(case, event, phrases)),
        ]
    blocks += [paragraph(say("event.games", files=_files(event.games)), "aside")] if event.games else []
    return Page("event", say("event.title", name=event.name), subtitle(event.rules, phrases), blocks)


def _case_data(case: Case, phrases: Phrasebook) -> Data:
    ruling = case.rulings[0]
    decisions = (action.decision for each in case.rulings for action in each.replay.scenario.actions())
    said = dict.fromkeys(tuple(map(phrases.text, each)) for each in decisions if each)
    return {
        "rule": case.rule,
        "title": phrases.text(ruling.replay.scenario.labels.title),
        "answer": " ".join(_answers(case, phrases)[0].spoken()),
        "claims": [{"party": each.party, "verdict": each.verdict} for each in ruling.claims],
        "decisions": [{"by": by, "text": text} for by, text in said],
        "files": _files(case.files),
        "fingerprint": fingerprint(ruling.replay),
    }


def event_data(event: Event, phrases: Phrasebook) -> Data:
    problems = [{"file": each.file, "code": each.code, "text": summary(each, phrases)} for each in event.problems]
    return {
        "rulings": [_case_data(each, phrases) for each in event.cases],
        "problems": problems,
        "games": _files(event.games),
    }
