"""What a phone keeps: rulings, and the rules that were opened from a file. Both are plain files in one folder."""

from datetime import datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from zalp.play.record import SHORT_FINGERPRINT
from zalp.scenario.diagnostics import InputError, input_error
from zalp.scenario.rulesets import Overlay, read_overlay, resolve
from zalp.scenario.settings import FILE_NAME

_STAMP = "%Y-%m-%d-%H%M%S"


class Kept(NamedTuple):
    record: Path

    @property
    def note(self) -> Path:
        """The ruling's first words, so that listing many replays none."""
        return self.record.with_suffix(".txt")

    @property
    def summary(self) -> str:
        return self.note.read_text("utf-8")

    @property
    def fingerprint(self) -> str:
        return self.record.stem.rpartition("-")[2]

    @property
    def time(self) -> datetime:
        return datetime.strptime(self.record.stem.rpartition("-")[0], _STAMP)

    def delete(self) -> None:
        self.record.unlink()
        self.note.unlink()


def checked_rules(file: Path) -> Overlay:
    """Raises InputError, which names the file without its folder: nobody sees the folders of a page."""
    try:
        overlay = read_overlay(file)
        resolve(overlay)
    except InputError as error:
        raise InputError(found._replace(file=file.name) for found in error.diagnostics) from None
    return overlay


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._rulings, self._rules = folder / "rulings", folder / "rules"

    def rulings(self) -> list[Kept]:
        """The latest first."""
        return [Kept(record) for record in sorted(self._rulings.glob("*.json"), reverse=True)]

    def find(self, fingerprint: str) -> Kept | None:
        return next((each for each in self.rulings() if each.fingerprint == fingerprint[:SHORT_FINGERPRINT]), None)

    def keep(self, record: bytes, fingerprint: str, summary: str) -> None:
        """A ruling that is here already keeps its first time."""
        if not self.find(fingerprint):
            kept = Kept(self._rulings / f"{datetime.now():{_STAMP}}-{fingerprint[:SHORT_FINGERPRINT]}.json")
            self._rulings.mkdir(parents=True, exist_ok=True)
            kept.note.write_text(summary, "utf-8")
            kept.record.write_bytes(record)

    def export(self) -> bytes:
        packed = BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            for each in reversed(self.rulings()):
                archive.write(each.record, each.record.name)
        return packed.getvalue()

    @property
    def rules_file(self) -> Path | None:
        return next(self._rules.glob("*"), None)

    def open_rules(self, name: str, content: bytes) -> None:
        """Raises InputError, and then the rules stay as they were. Nameless rules are known by their file's name."""
        name = Path(name).name
        if name == FILE_NAME:
            raise input_error("site-settings", name)
        with TemporaryDirectory() as scratch:
            (trial := Path(scratch, name)).write_bytes(content)
            checked_rules(trial)
        self.close_rules()
        self._rules.mkdir(parents=True, exist_ok=True)
        (self._rules / name).write_bytes(content)

    def close_rules(self) -> None:
        if file := self.rules_file:
            file.unlink()
