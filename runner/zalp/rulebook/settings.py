"""The language, rules and templates that a rulebook is filled under: the flags', its folder's, or its last."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zalp.folders import Folder
from zalp.report.rendering.phrasebook import FALLBACK
from zalp.rulebook.options import Options
from zalp.rulebook.seals import Sealed, SettingsNote
from zalp.scenario.diagnostics import input_error
from zalp.scenario.files import beside

_FIRST_HEADINGS = {"**Example:**": "en", "**Пример:**": "ru"}
"""As the first release worded them, whatever the phrases say now."""


class Asked(NamedTuple):
    """What the command says."""

    lang: str | None
    paths: dict[str, Path | None]
    """`rules` and `templates`, if it speaks of them. None asks for the built-in ones."""


class Settings(NamedTuple):
    lang: str
    rules: Path | None
    templates: Path | None

    def paths_from(self, folder: Path) -> dict[str, str]:
        """As a document in this folder names them, so that they can be moved together."""
        paths = {"rules": self.rules, "templates": self.templates}
        return {key: _relative(path, folder) for key, path in paths.items() if path}


def _relative(path: Path, folder: Path) -> str:
    path = Path(os.path.realpath(path.parent), path.name)
    with suppress(ValueError):  # It is on another drive.
        path = Path(os.path.relpath(path, os.path.realpath(folder)))
    return os.fsencode(path.as_posix()).decode(errors="replace")


def _language_shown(document: Path, regions: list[tuple[Options, Sealed]], own_templates: bool) -> str:
    """The language of regions whose seals don't give it. Names may be in any, so an example's heading comes first."""
    filled = [(options, found) for options, found in regions if found.seal and not options.lang]
    examples = [found for options, found in filled if not options.rules]
    headed = {lang for heading, lang in _FIRST_HEADINGS.items() for found in examples if heading in found.text}
    if len(headed) == 1:
        return headed.pop()
    if headed or (not own_templates and any(found.is_intact for found in examples)):
        raise input_error("book-language", document)
    text = "".join(found.text for _, found in filled).lower()
    # Ids and keywords are Latin in either language.
    return "ru" if 3 * len(re.findall("[а-я]", text)) > len(re.findall("[a-z]", text)) else FALLBACK


def settle(folder: Folder, regions: list[tuple[Options, Sealed]], notes: list[SettingsNote], asked: Asked) -> Settings:
    document = folder.path
    noted = [found.settings for _, found in regions if found.settings] + [note.settings for note in notes]

    def remembered(key: str) -> str | None:
        values = {settings.get(key) for settings in noted}
        if len(values) > 1:
            raise input_error("book-mixed", document, option=key)
        return next(iter(values), None)

    def path_of(key: str) -> Path | None:
        if key in asked.paths:
            return asked.paths[key]
        if key == "rules" and folder.settings.rules:
            return folder.settings.rules
        if (name := remembered(key)) is None:
            return None
        if not os.path.exists(path := beside(document.parent, name)):  # noqa: PTH110 - Path raises on an overlong name
            raise input_error("book-setting-gone", document, option=key, value=name)
        return path

    templates = path_of("templates")
    stated = folder.phrases(templates).lang if asked.lang or folder.settings.lang else None
    lang = stated or remembered("lang") or _language_shown(document, regions, templates is not None)
    return Settings(lang, path_of("rules"), templates)


def loses_figures(old: str, new: str, implied: Iterable[int]) -> bool:
    """Whether a change goes beyond wording, as it does under other rules. The new text may only imply a figure."""
    before, after = (Counter(re.findall(r"\d+", re.sub(r"\]\(\S+\)", "", text))) for text in (old, new))
    return bool(before - after - Counter(map(str, implied)))
