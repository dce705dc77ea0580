"""Refreshing a rulebook's regions. This plans every change in memory and writes nothing."""

import codecs
import re
import unicodedata
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from zalp.play.replay import Replay, replay
from zalp.play.steps import Step
from zalp.report.blocks import Page
from zalp.report.cast import Cast
from zalp.report.checks import failure_details
from zalp.report.example import Example
from zalp.report.layouts import as_text, lay_out
from zalp.report.phrasebook import Phrasebook, languages, phrasebook
from zalp.report.pictures import Pictures
from zalp.report.reference import Reference
from zalp.report.regions import Region, filling, find_regions, is_hand_edited
from zalp.scenario import limits, scalars
from zalp.scenario.diagnostics import Diagnostic, InputError, Source, suggest
from zalp.scenario.files import ENDINGS, beside, decode, encoding_of, is_file, read_bytes
from zalp.scenario.loader import load_file
from zalp.scenario.rulesets import Overlay, resolve

_OPTION = re.compile(r"\s+(\w+)\s*=\s*(\S+)$")
_STEPS = re.compile(r"([0-9]{1,6})(?:[-–]([0-9]{1,6}))?")
_SWITCHES = ("ids", "diagram", "book_only")
DIAGRAMS = "diagrams"


class Plan(NamedTuple):
    path: Path
    old: str
    new: str
    content: bytes
    diagrams: dict[Path, bytes]
    regions: int
    failures: list[str]
    """What is wrong with each example that has findings."""
    edited: list[Diagnostic]


class _Options(NamedTuple):
    subject: str
    lang: str
    steps: range | None = None
    ids: bool = False
    diagram: bool = False
    book_only: bool = False


class Refresher:
    def __init__(self, book: Phrasebook, overlay: Overlay | None) -> None:
        self.book, self.overlay = book, overlay
        self._replays: dict[Path, Replay] = {}
        self._books = {book.lang: book}

    def plan(self, path: Path) -> Plan:
        data = read_bytes(path, limits.DOCUMENT_BYTES)
        source = Source(str(path), decode(data, str(path)))
        plan = Plan(path, source.text, "", b"", {}, 0, [], [])
        parts, done, problems = [], 0, []
        regions = find_regions(source)
        for region in regions:
            if is_hand_edited(source.text, region):
                plan.edited.append(source.at_offset(region.marker, "hand-edited"))
            try:
                parts += [source.text[done : region.start], filling(region, self._markdown(plan, region))]
            except scalars.Unreadable as error:
                problems.append(source.at_offset(region.marker, error.code, **error.facts))
            except InputError as error:
                problems += [source.at_offset(region.marker, "example-unusable"), *error.diagnostics]
            done = region.end
        if problems:
            raise InputError(problems)
        new = "".join(parts) + source.text[done:]
        big_endian = data.startswith(codecs.BOM_UTF16_BE)
        content = codecs.BOM_UTF16_BE + new.encode("utf-16-be") if big_endian else new.encode(encoding_of(data))
        return plan._replace(new=new, content=content, regions=len(regions))

    def _options(self, spec: str) -> _Options:
        given: dict[str, str] = {}
        while len(spec) < 1000 and (option := _OPTION.search(spec)):
            name, spec = option[1].lower(), spec[: option.start()]
            if name not in _Options._fields[1:] or name in given:
                raise scalars.Unreadable("marker-option", **suggest(name, _Options._fields[1:]))
            given[name] = scalars.bare(option[2].strip("\"'"))
        options = _Options(scalars.bare(spec.strip("\"'")), given.get("lang", self.book.lang).lower())
        if options.lang not in self._books:
            if options.lang not in (known := languages(self.book.folder)):
                raise scalars.Unreadable("language", **suggest(options.lang, known))
            self._books[options.lang] = phrasebook(options.lang, self.book.folder)
        for name in given.keys() & _SWITCHES:
            if (truth := scalars.truth(given[name])) is None:
                raise scalars.Unreadable("expected", kind="boolean", key=name, value=given[name])
            options = options._replace(**{name: truth})  # type: ignore[arg-type]
        if "steps" in given:
            if not (steps := _STEPS.fullmatch(given["steps"])):
                raise scalars.Unreadable("expected", kind="steps", key="steps", value=given["steps"])
            options = options._replace(steps=range(int(steps[1]), int(steps[2] or steps[1]) + 1))
        return options

    def _markdown(self, plan: Plan, region: Region) -> str:
        options = self._options(region.spec)
        book, words = self._books[options.lang], options.subject.split()
        if words[:1] == ["rules"] and len(words) > 1 and not options.subject.lower().endswith(ENDINGS):
            reference = Reference(resolve(self.overlay), book)
            return as_text(
                Page("rules", "", "", [block for word in words[1:] for block in reference.look_up(word)]), book, "md"
            )
        played = self._replay(plan, options.subject)
        if played.findings:
            plan.failures.append(failure_details(played, self.book))
            return ""
        chosen = options.steps or range(1, len(played.steps) + 1)
        if options.steps is not None and not (options.steps and chosen[0] >= 1 and chosen[-1] <= len(played.steps)):
            raise scalars.Unreadable("no-such-step", steps=len(played.steps))
        cast = Cast(played.scenario, book)
        example = Example(cast, options.ids, options.book_only)
        example.tell([played.steps[number - 1] for number in chosen])
        if not example.told:
            raise scalars.Unreadable("example-empty")
        figures = [self._diagram(plan, options, cast, played, example)] if options.diagram else []
        sentences = [sentence for told in example.told.values() for sentence in told]
        return lay_out(book, "md/example.md.j2", text=" ".join(sentences), figures=figures)

    def _replay(self, plan: Plan, subject: str) -> Replay:
        if not subject.lower().endswith(ENDINGS):
            raise scalars.Unreadable("marker-subject")
        path = beside(plan.path.parent, subject)
        if not is_file(path):
            raise scalars.Unreadable("example-missing", value=subject)
        if path not in self._replays:
            self._replays[path] = replay(load_file(path, self.overlay))
        return self._replays[path]

    def _diagram(self, plan: Plan, options: _Options, cast: Cast, played: Replay, example: Example) -> tuple[str, str]:
        """Draw the example's first shot or attack, or failing that its first action."""
        step: Step = next((step for step in example.told if step.target), next(iter(example.told)))
        pictures, subject = Pictures(cast, played), unicodedata.normalize("NFC", options.subject)
        svg = pictures.step_svg(step, caption=" ".join(example.told[step]), before_only=options.book_only)
        tag = sha256(f"{subject}|{step.number}|{options.book_only}|{options.ids}".encode()).hexdigest()[:6]
        stem = re.split(r"[/\\]", subject)[-1].rpartition(".")[0]
        name = f"{stem}-{tag}.{options.lang}.svg"
        plan.diagrams[beside(plan.path.parent / DIAGRAMS, name)] = svg.encode() + b"\n"
        return cast.title(), f"{DIAGRAMS}/{quote(name)}"
