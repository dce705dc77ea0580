"""What is in force for a file: the flags, and where they are silent, its folder's settings."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from zalp.report.rendering.phrasebook import FALLBACK, Phrasebook, languages, phrasebook
from zalp.scenario.diagnostics import InputError, input_error, suggest
from zalp.scenario.rulesets import Overlay, read_overlay
from zalp.scenario.settings import Settings, possible_files, settings_for


class Flags(NamedTuple):
    lang: str | None = None
    rules: Path | None = None
    no_rules: bool = False
    overlay: Overlay | None = None
    """The rules, if they have been read already. A pipe can be read only once."""


class Folder:
    """Faulty settings are refused only when something is wanted of them, so that the fault can still be told."""

    def __init__(self, flags: Flags, path: Path) -> None:
        self.flags, self.path = flags, path
        self._fault: InputError | None = None
        try:
            self._settings = settings_for(path)
        except InputError as error:
            self._settings, self._fault = Settings(), error
        self.lang = flags.lang or self._settings.lang or FALLBACK

    @property
    def settings(self) -> Settings:
        if self._fault:
            raise InputError(self._fault.diagnostics)
        return self._settings

    def phrases(self, templates: Path | None = None) -> Phrasebook:
        if not self.flags.lang and self.settings.lang and self.lang not in self._languages(templates):
            facts = suggest(self.lang, self._languages(templates))
            raise InputError(self.settings.pointing_at("lang", "language", **facts))
        return phrasebook(self.lang, templates)

    def _languages(self, templates: Path | None) -> list[str]:
        return languages(templates) if templates else self._built_in

    @cached_property
    def _built_in(self) -> list[str]:
        return languages()

    @property
    def plain_phrases(self) -> Phrasebook:
        return phrasebook(self.lang if self.lang in self._built_in else FALLBACK)

    @cached_property
    def overlay(self) -> Overlay | None:
        if self.flags.rules and self.flags.no_rules:
            raise input_error("rules-and-none")
        if self.flags.rules:
            return self.flags.overlay or read_overlay(self.flags.rules)
        return None if self.flags.no_rules else self.settings.overlay

    def files(self) -> list[Path]:
        """Those that decide what is in force, or would if they were there."""
        files = [*filter(None, [self.flags.rules]), *map(Path, possible_files(self.path))]
        with suppress(InputError):
            files += filter(None, [self._settings.rules])
        return files

    def traced(self, error: InputError) -> InputError:
        return error if self.flags.rules or self.flags.no_rules else self._settings.traced(error)


class Folders:
    """For many files: each folder is looked at once."""

    def __init__(self, flags: Flags) -> None:
        self.flags = flags
        self._seen: dict[Path, Folder] = {}

    def of(self, file: Path) -> Folder:
        if (parent := file.parent) not in self._seen:
            self._seen[parent] = Folder(self.flags, parent)
        return self._seen[parent]
