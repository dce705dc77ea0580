"""Refreshing a rulebook's regions. This plans every change in memory and writes nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from zalp.folders import Flags, Folder
from zalp.play.replay import Replay, replay
from zalp.play.steps import Step
from zalp.report.blocks import Page
from zalp.report.drawing.pictures import Pictures
from zalp.report.pages.failures import failure_details
from zalp.report.pages.reference import Reference
from zalp.report.rendering.environments import blaming
from zalp.report.rendering.escaping import printable
from zalp.report.rendering.layouts import as_text, lay_out
from zalp.report.rendering.phrasebook import Phrasebook, languages, phrasebook
from zalp.report.wording.example import Example
from zalp.report.wording.names import Names
from zalp.rulebook.diagrams import DiagramFile, diagram_name, place_diagram
from zalp.rulebook.figures import Figures, written
from zalp.rulebook.options import Options, read_options, read_quote
from zalp.rulebook.outcomes import outcome_of
from zalp.rulebook.plan import Filling, Plan, Quotation
from zalp.rulebook.quotes import Quote, find_quotes
from zalp.rulebook.regions import Region, find_regions
from zalp.rulebook.seals import Sealed, find_settings_notes
from zalp.rulebook.settings import Asked, Settings, loses_figures, settle
from zalp.scenario import limits, scalars
from zalp.scenario.diagnostics import Diagnostic, InputError, Source, input_error, suggest
from zalp.scenario.files import ENDINGS, beside, decode, is_file, read_bytes
from zalp.scenario.loader import load_file
from zalp.scenario.rulesets import Overlay, read_overlay, resolve


@contextmanager
def _noting(problems: list[Diagnostic], source: Source, at: int) -> Iterator[None]:
    try:
        yield
    except scalars.Unreadable as error:
        problems.append(source.at_offset(at, error.code, **error.facts))
    except InputError as error:
        problems += [source.at_offset(at, "example-unusable"), *error.diagnostics]


def _steps(played: Replay, chosen: range | None) -> list[Step]:
    if chosen is None:
        return played.steps
    if not (chosen and chosen[0] >= 1 and chosen[-1] <= len(played.steps)):
        raise scalars.Unreadable("no-such-step", steps=len(played.steps))
    return [played.steps[number - 1] for number in chosen]


class Refresher:
    def __init__(self, asked: Asked, force: bool) -> None:
        self.asked, self.force = asked, force
        self._phrasebook, self._read_overlay = cache(phrasebook), cache(read_overlay)
        self._figures = cache(Figures.of_rules)
        self._replays: dict[tuple[Path, Path | None], Replay] = {}

    def plan(self, path: Path) -> Plan:
        data = read_bytes(path, limits.DOCUMENT_BYTES)
        source = Source(str(path), decode(data, str(path)))
        problems: list[Diagnostic] = []
        regions: dict[Region, tuple[Options, Sealed]] = {}
        for region in (marked := find_regions(source)):
            with _noting(problems, source, region.marker):
                regions[region] = read_options(region.spec), Sealed.read(region.body)
        quotes, notes = find_quotes(source, marked), find_settings_notes(source.text, marked)
        folder = Folder(Flags(self.asked.lang), path)
        settings = settle(folder, list(regions.values()), notes, self.asked)
        # A fault in the settings is told once, and not for each region.
        self._phrasebook(settings.lang, settings.templates)
        try:
            rules = resolve(self._overlay(settings))
        except InputError as error:
            raise folder.traced(error) from None
        spoken = {options.lang or settings.lang for options, _ in regions.values()}
        lang = spoken.pop() if len(spoken) == 1 else settings.lang
        plan = Plan(path, data, source, settings, lang, rules, notes, [], [], [])
        with blaming(settings.templates):
            for region, (options, found) in regions.items():
                with _noting(problems, source, region.marker):
                    self._fill(plan, region, options, found)
            for quote in quotes:
                if len(problems) < limits.DIAGNOSTICS:
                    with _noting(problems, source, quote.start):
                        self._quote(plan, quote)
        if problems:
            raise InputError(problems)
        if any(loses_figures(each.found.text, each.markdown, each.implied) for each in plan.guessed(self.asked)):
            raise input_error("book-rules", path)
        return plan

    def _overlay(self, settings: Settings) -> Overlay | None:
        return self._read_overlay(settings.rules) if settings.rules else None

    def _phrases(self, plan: Plan, lang: str | None) -> Phrasebook:
        lang = plan.settings.lang if lang is None else lang
        if lang not in (known := languages(plan.settings.templates)):
            raise scalars.Unreadable("language", **suggest(lang, known))
        return self._phrasebook(lang, plan.settings.templates)

    def _quote(self, plan: Plan, quote: Quote) -> None:
        options = read_quote(quote.spec)
        rules, figures = plan.rules, self._figures(plan.rules)
        if options.example:
            if not (played := self._replay(plan, options.example)):
                return
            if options.step is None and len(played.steps) > 1:
                raise scalars.Unreadable("quote-step", steps=len(played.steps))
            number = 1 if options.step is None else options.step
            rules, figures = played.scenario.rules, Figures.of_step(*_steps(played, range(number, number + 1)))
        text = written(figures.find(options.path), rules, self._phrases(plan, options.lang), options.noun, options.bare)
        plan.quotations.append(Quotation(quote, " ".join(printable(text).split())))

    def _fill(self, plan: Plan, region: Region, options: Options, found: Sealed) -> None:
        phrases = self._phrases(plan, options.lang)
        if options.rules:
            reference = Reference(plan.rules, phrases, options.ids)
            blocks = [block for word in options.rules for block in reference.look_up(word)]
            text = as_text(Page("rules", "", "", blocks), phrases, "md")
            plan.fillings.append(Filling(region, found, text, plan.rules))
        elif played := self._replay(plan, options.subject):
            plan.fillings.append(self._example(plan, region, options, found, played))

    def _example(self, plan: Plan, region: Region, options: Options, found: Sealed, played: Replay) -> Filling:
        phrases = self._phrases(plan, options.lang)
        names = Names(played.scenario, phrases)
        example = Example(names, options.ids, options.book_only)
        example.tell(_steps(played, options.steps))
        if not example.told:
            raise scalars.Unreadable("example-empty")
        diagram = self._diagram(plan, options, found, played, example) if options.diagram else None
        text = " ".join(sentence for told in example.told.values() for sentence in told)
        figures = [(names.title(), diagram.link)] if diagram else []
        markdown = lay_out(phrases, "md/example.md.j2", text=text, figures=figures)
        return Filling(region, found, markdown, names.rules, outcome_of(example.told), diagram, example.implied)

    def _replay(self, plan: Plan, subject: str) -> Replay | None:
        """None for an example with findings, which join the plan's failures."""
        if not subject.lower().endswith(ENDINGS):
            raise scalars.Unreadable("marker-subject")
        path = beside(plan.path.parent, subject)
        if not is_file(path):
            raise scalars.Unreadable("example-missing", value=subject)
        if (key := (path, plan.settings.rules)) not in self._replays:
            self._replays[key] = replay(load_file(path, self._overlay(plan.settings)))
        if (played := self._replays[key]).findings:
            plan.failures.append(failure_details(played, self._phrases(plan, None)))
        return None if played.findings else played

    def _diagram(self, plan: Plan, options: Options, found: Sealed, played: Replay, example: Example) -> DiagramFile:
        """Draw the example's first shot or attack, or failing that its first action."""
        step = next((step for step in example.told if step.target), next(iter(example.told)))
        caption, folder = " ".join(example.told[step]), plan.path.parent
        svg = Pictures(example.names, played).step_svg(step, caption=caption, before_only=options.book_only)
        name = diagram_name(options, step.number, plan.settings.paths_from(folder))
        return place_diagram(folder, name, example.phrases.lang, svg, found, self.force)
