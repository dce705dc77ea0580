"""A folder's settings: the zalp.yaml in a file's folder, or the nearest above it."""

import os
import stat
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from zalp.rules.ruleset import Data
from zalp.scenario import limits, nodes
from zalp.scenario.diagnostics import Diagnostic, InputError, input_error
from zalp.scenario.document import Document, raise_problems
from zalp.scenario.files import is_inside, named_file, read_text
from zalp.scenario.rulesets import Overlay, read_overlay
from zalp.scenario.validation import read_document

FILE_NAME = "zalp.yaml"


class Settings:
    """What a zalp.yaml says. Whatever it leaves out is None, as is everything where there is no such file."""

    def __init__(self, file: Path | None = None, document: Document | None = None) -> None:
        self.file, self._document = file, document
        self._data: Data = document.data if document else {}
        self.lang: str | None = self._data.get("lang", "").lower() or None
        self.points: int | None = self._data.get("points")

    @cached_property
    def rules(self) -> Path | None:
        """Raises InputError if the file is missing or out of bounds, so ask only when no flag has replaced it."""
        if not self.file or not self._document or "rules" not in self._data:
            return None
        document = self._document.fresh()
        path = named_file(document, ("rules",), self._data["rules"], self.file.parent, self.file.parent)
        raise_problems(document)
        return path

    @cached_property
    def overlay(self) -> Overlay | None:
        return read_overlay(self.rules) if self.rules else None

    def pointing_at(self, key: str, code: str, /, **facts: object) -> list[Diagnostic]:
        assert self._document
        document = self._document.fresh()
        document.complain((key,), code, on_key=False, **facts)
        return document.problems

    def traced(self, error: InputError) -> InputError:
        """An error in rules that nobody named on the command line also says what did name them."""
        rules = vars(self).get("rules")  # Only if they were asked for.
        if rules and any(found.file == str(rules) for found in error.diagnostics):
            (note,) = self.pointing_at("rules", "named-by-settings")
            return error if note in error.diagnostics else InputError([*error.diagnostics, note])
        return error


def settings_for(path: Path) -> Settings:
    """The settings in force for a file or a folder. Raises InputError if they can't be used."""
    for file in map(Path, filter(os.path.isfile, possible_files(path))):
        if not _is_a_strangers(file) and (settings := read_settings(_as_shown(file))):
            return settings
    return Settings()


def possible_files(path: Path) -> Iterator[str]:
    """Where its settings could be, the nearest first. As text, which is several times quicker than a Path."""
    folder, below = os.path.realpath(path if os.path.isdir(path) else path.parent), None  # noqa: PTH112
    while folder != below:
        yield os.path.join(folder, FILE_NAME)  # noqa: PTH118
        folder, below = os.path.dirname(folder), folder  # noqa: PTH120


def read_settings(file: Path) -> Settings | None:
    """None for a scenario that happens to have this name."""
    if not is_inside(file, file.parent):
        raise input_error("settings-link", file)
    source = nodes.tidy(str(file), read_text(file, limits.FILE_BYTES))
    try:
        root = nodes.parse(source)
    except InputError as error:
        if error.diagnostics[0].code == "empty":
            return Settings(file)  # It still marks the folder, and shuts out the settings above.
        raise
    if "turns" in nodes.entries(root):
        return None
    document = read_document(source, root, "settings")
    raise_problems(document)
    return Settings(file, document)


def _is_a_strangers(file: Path) -> bool:
    """In a folder that all users share, such as /tmp, anybody could have left one."""
    return bool(file.parent.stat().st_mode & stat.S_ISVTX) and file.lstat().st_uid != os.getuid()


def _as_shown(file: Path) -> Path:
    """One above the current folder keeps its whole path, so that a message says where to look."""
    try:
        return file.relative_to(Path.cwd())
    except (ValueError, OSError):
        return file
