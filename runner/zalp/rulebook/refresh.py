"""Refreshing a rulebook's regions. This plans every change in memory and writes nothing."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from zalp.play.replay import Replay, replay
from zalp.report.blocks import Page
from zalp.report.drawing.pictures import Pictures
from zalp.report.pages.failures import failure_details
from zalp.report.pages.reference import Reference
from zalp.report.rendering.environments import blaming
from zalp.report.rendering.layouts import as_text, lay_out
from zalp.report.rendering.phrasebook import Phrasebook, languages, phrasebook
from zalp.report.wording.example import Example
from zalp.report.wording.names import Names
from zalp.rulebook.diagrams import DiagramFile, diagram_name, place_diagram, stored
from zalp.rulebook.options import Options, read_options
from zalp.rulebook.regions import Region, find_regions
from zalp.rulebook.seals import Sealed, seal_for
from zalp.rulebook.settings import Asked, Settings, loses_figures, settle
from zalp.scenario import limits, scalars
from zalp.scenario.diagnostics import Diagnostic, InputError, Source, input_error, suggest
from zalp.scenario.files import ENDINGS, beside, decode, encoding_of, is_file, read_bytes
from zalp.scenario.loader import load_file
from zalp.scenario.rulesets import Overlay, read_overlay, resolve


class Filling(NamedTuple):
    """What a region holds, and what it should."""

    region: Region
    found: Sealed
    markdown: str
    diagram: DiagramFile | None = None
    failure: str = ""
    """What is wrong with its example, if that has findings."""

    @property
    def is_fresh(self) -> bool:
        return self.found.is_fresh(self.markdown)

    def body(self, settings: dict[str, str]) -> str:
        """Text that is up to date stays as it has been formatted."""
        seal = seal_for(self.markdown, settings)
        if self.is_fresh:
            return self.region.body.replace(self.found.seal, seal, 1)
        return self.region.holding(["", *self.markdown.strip("\n").split("\n"), "", seal])


class Plan(NamedTuple):
    path: Path
    data: bytes
    """The document as it was read."""
    source: Source
    settings: Settings
    fillings: list[Filling]

    @property
    def new(self) -> str:
        noted = {"lang": self.settings.lang} | self.settings.paths_from(self.path.parent)
        parts, done = [], 0
        for filling in self.fillings:
            parts += [self.source.text[done : filling.region.start], filling.body(noted)]
            done = filling.region.start + len(filling.region.body)
        return "".join(parts) + self.source.text[done:]

    @property
    def diagrams(self) -> list[DiagramFile]:
        return list({each.diagram.path: each.diagram for each in self.fillings if each.diagram}.values())

    @property
    def is_fresh(self) -> bool:
        """To a reader, that is: its seals may still have something to record."""
        return all(each.is_fresh for each in self.fillings) and all(each.is_fresh for each in self.diagrams)

    @property
    def unrecorded(self) -> list[Filling]:
        """The regions that will change, if none of the book's seals says what it was filled under."""
        if any(each.found.settings for each in self.fillings):
            return []
        return [each for each in self.fillings if each.found.is_intact and not each.is_fresh and not each.failure]

    def edits(self) -> list[Diagnostic]:
        """Where the author's own work would be overwritten."""
        regions = [each.region for each in self.fillings if each.found.is_edited(each.markdown)]
        return [
            *(self.source.at_offset(region.marker, "hand-edited") for region in regions),
            *(Diagnostic("diagram-edited", {}, str(each.path)) for each in self.diagrams if each.is_edited),
        ]

    def writes(self) -> dict[Path, bytes]:
        contents = {each.path: each.content for each in self.diagrams if not (each.is_fresh and each.found.is_intact)}
        if (new := self.new) != self.source.text:
            big_endian = self.data.startswith(codecs.BOM_UTF16_BE)
            contents[self.path] = (
                codecs.BOM_UTF16_BE + new.encode("utf-16-be") if big_endian else new.encode(encoding_of(self.data))
            )
        return contents

    def saved_since(self) -> list[Path]:
        """The files that are no longer as they were read."""
        read = {self.path: self.data} | {each.path: each.old for each in self.diagrams}
        return [path for path, data in read.items() if stored(path) != data]


@contextmanager
def _noting(problems: list[Diagnostic], source: Source, region: Region) -> Iterator[None]:
    try:
        yield
    except scalars.Unreadable as error:
        problems.append(source.at_offset(region.marker, error.code, **error.facts))
    except InputError as error:
        problems += [source.at_offset(region.marker, "example-unusable"), *error.diagnostics]


class Refresher:
    def __init__(self, asked: Asked, force: bool) -> None:
        self.asked, self.force = asked, force
        self._phrasebook, self._read_overlay = cache(phrasebook), cache(read_overlay)
        self._replays: dict[tuple[Path, Path | None], Replay] = {}

    def plan(self, path: Path) -> Plan:
        data = read_bytes(path, limits.DOCUMENT_BYTES)
        source = Source(str(path), decode(data, str(path)))
        problems: list[Diagnostic] = []
        regions: dict[Region, tuple[Options, Sealed]] = {}
        for region in find_regions(source):
            with _noting(problems, source, region):
                regions[region] = read_options(region.spec), Sealed.read(region.body)
        plan = Plan(path, data, source, settle(path, list(regions.values()), self.asked), [])
        # A fault in the settings is told once, and not for each region.
        self._phrasebook(plan.settings.lang, plan.settings.templates)
        self._overlay(plan)
        with blaming(plan.settings.templates):
            for region, (options, found) in regions.items():
                with _noting(problems, source, region):
                    plan.fillings.append(self._filling(plan, region, options, found))
        if problems:
            raise InputError(problems)
        if "rules" not in self.asked.paths and any(loses_figures(f.found.text, f.markdown) for f in plan.unrecorded):
            raise input_error("book-rules", path)
        return plan

    def _overlay(self, plan: Plan) -> Overlay | None:
        return self._read_overlay(plan.settings.rules) if plan.settings.rules else None

    def _phrases(self, plan: Plan, lang: str | None) -> Phrasebook:
        lang = plan.settings.lang if lang is None else lang
        if lang not in (known := languages(plan.settings.templates)):
            raise scalars.Unreadable("language", **suggest(lang, known))
        return self._phrasebook(lang, plan.settings.templates)

    def _filling(self, plan: Plan, region: Region, options: Options, found: Sealed) -> Filling:
        phrases = self._phrases(plan, options.lang)
        if options.rules:
            reference = Reference(resolve(self._overlay(plan)), phrases)
            blocks = [block for word in options.rules for block in reference.look_up(word)]
            return Filling(region, found, as_text(Page("rules", "", "", blocks), phrases, "md"))
        played = self._replay(plan, options.subject)
        if played.findings:
            return Filling(region, found, "", failure=failure_details(played, self._phrases(plan, None)))
        chosen = options.steps or range(1, len(played.steps) + 1)
        if options.steps is not None and not (options.steps and chosen[0] >= 1 and chosen[-1] <= len(played.steps)):
            raise scalars.Unreadable("no-such-step", steps=len(played.steps))
        names = Names(played.scenario, phrases)
        example = Example(names, options.ids, options.book_only)
        example.tell([played.steps[number - 1] for number in chosen])
        if not example.told:
            raise scalars.Unreadable("example-empty")
        diagram = self._diagram(plan, options, found, played, example) if options.diagram else None
        text = " ".join(sentence for told in example.told.values() for sentence in told)
        figures = [(names.title(), diagram.link)] if diagram else []
        return Filling(region, found, lay_out(phrases, "md/example.md.j2", text=text, figures=figures), diagram)

    def _replay(self, plan: Plan, subject: str) -> Replay:
        if not subject.lower().endswith(ENDINGS):
            raise scalars.Unreadable("marker-subject")
        path = beside(plan.path.parent, subject)
        if not is_file(path):
            raise scalars.Unreadable("example-missing", value=subject)
        if (key := (path, plan.settings.rules)) not in self._replays:
            self._replays[key] = replay(load_file(path, self._overlay(plan)))
        return self._replays[key]

    def _diagram(self, plan: Plan, options: Options, found: Sealed, played: Replay, example: Example) -> DiagramFile:
        """Draw the example's first shot or attack, or failing that its first action."""
        step = next((step for step in example.told if step.target), next(iter(example.told)))
        caption, folder = " ".join(example.told[step]), plan.path.parent
        svg = Pictures(example.names, played).step_svg(step, caption=caption, before_only=options.book_only)
        name = diagram_name(options, step.number, plan.settings.paths_from(folder))
        return place_diagram(folder, name, example.phrases.lang, svg, found, self.force)
