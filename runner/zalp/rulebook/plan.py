"""What a rulebook holds and what it should, and the writes that would make the one the other."""

import codecs
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from zalp.rulebook.diagrams import DiagramFile, stored
from zalp.rulebook.quotes import Quote
from zalp.rulebook.regions import LINE_END, Region
from zalp.rulebook.seals import Sealed, SettingsNote, seal_for, settings_note
from zalp.rulebook.settings import Asked, Settings
from zalp.rules.ruleset import Ruleset
from zalp.scenario.diagnostics import Diagnostic, Source
from zalp.scenario.files import encoding_of


class Filling(NamedTuple):
    """What a region holds, and what it should."""

    region: Region
    found: Sealed
    markdown: str
    rules: Ruleset
    outcome: str = ""
    diagram: DiagramFile | None = None
    implied: Sequence[int] = ()
    """The figures that an example spells out or leaves unsaid."""

    @property
    def is_fresh(self) -> bool:
        return self.found.is_fresh(self.markdown)

    def body(self, settings: dict[str, str]) -> str:
        """Text that is up to date stays as it has been formatted."""
        seal = seal_for(self.markdown, settings, self.outcome)
        if self.is_fresh:
            return self.region.body.replace(self.found.seal, seal, 1)
        return self.region.holding(["", *self.markdown.strip("\n").split("\n"), "", seal])


class Quotation(NamedTuple):
    quote: Quote
    wanted: str


class Plan(NamedTuple):
    path: Path
    data: bytes
    """The document as it was read."""
    source: Source
    settings: Settings
    lang: str
    """What it is written in: the language of its settings, unless every region names the same other one."""
    rules: Ruleset
    notes: list[SettingsNote]
    fillings: list[Filling]
    quotations: list[Quotation]
    failures: list[str]
    """What is wrong with each example that has findings."""

    def _replacements(self) -> list[tuple[int, int, str]]:
        text, noted = self.source.text, {"lang": self.settings.lang} | self.settings.paths_from(self.path.parent)
        found = [(each.region.start, each.region.end, each.body(noted)) for each in self.fillings]
        found += [(note.start, note.end, settings_note(noted)) for note in self.notes]
        if self.quotations and not found:
            end = ending[0] if (ending := LINE_END.search(text)) else "\n"
            found.append((len(text), len(text), end * (2 - text.endswith(end)) + settings_note(noted) + end))
        for quote, wanted in self.quotations:
            kept = quote.is_fresh(wanted)
            found.append((quote.start, quote.end, text[quote.start : quote.end] if kept else quote.holding(wanted)))
        return sorted(found)

    @property
    def new(self) -> str:
        parts, done = [], 0
        for start, end, text in self._replacements():
            parts += [self.source.text[done:start], text]
            done = end
        return "".join(parts) + self.source.text[done:]

    def moves(self) -> dict[int, int]:
        """Where each region and quoted figure starts, before and after."""
        moves, growth = {}, 0
        for start, end, text in self._replacements():
            moves[start] = start + growth
            growth += len(text) - (end - start)
        return moves

    @property
    def diagrams(self) -> list[DiagramFile]:
        return list({each.diagram.path: each.diagram for each in self.fillings if each.diagram}.values())

    @property
    def is_fresh(self) -> bool:
        """To a reader, that is: its seals may still have something to record."""
        quoted = (quote.is_fresh(wanted) for quote, wanted in self.quotations)
        return (
            all(quoted)
            and all(each.is_fresh for each in self.fillings)
            and all(each.is_fresh for each in self.diagrams)
        )

    def guessed(self, asked: Asked) -> list[Filling]:
        """The regions that will change, if nothing says what rules the book is under."""
        if "rules" in asked.paths or self.settings.rules or any(each.found.settings for each in self.fillings):
            return []
        return [each for each in self.fillings if each.found.is_intact and not each.is_fresh]

    def edits(self) -> list[Diagnostic]:
        """Where the author's own work would be overwritten."""
        regions = [each.region for each in self.fillings if each.found.is_edited(each.markdown)]
        quotes = [quote for quote, wanted in self.quotations if quote.is_edited(wanted)]
        return [
            *(self.source.at_offset(quote.start, "quote-edited") for quote in quotes),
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
