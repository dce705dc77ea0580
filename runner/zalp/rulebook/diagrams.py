"""Which file a rulebook's diagram goes to, and what is there already."""

import re
import unicodedata
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from zalp.rulebook.options import Options
from zalp.rulebook.seals import Sealed, seal_for
from zalp.scenario import limits
from zalp.scenario.files import beside, is_file, read_bytes

_FOLDER = "diagrams"


def stored(path: Path) -> bytes | None:
    return read_bytes(path, limits.DOCUMENT_BYTES) if is_file(path) else None


class DiagramFile(NamedTuple):
    path: Path
    link: str
    svg: str
    old: bytes | None
    instead_of: Path | None = None
    """A file that has its usual name, and is left alone."""

    @property
    def found(self) -> Sealed:
        return Sealed.read((self.old or b"").decode("utf-8-sig", "replace"))

    @property
    def content(self) -> bytes:
        return f"{self.svg}\n{seal_for(self.svg, {})}\n".encode()

    @property
    def is_edited(self) -> bool:
        return self.found.is_edited(self.svg)

    @property
    def is_fresh(self) -> bool:
        return self.found.text.split() == self.svg.split()


def diagram_name(options: Options, step: int, paths: dict[str, str]) -> str:
    """All that decides the picture is in its name, so documents share a file only if they want the same one."""
    subject = unicodedata.normalize("NFC", options.subject)
    facts = [subject, step, options.book_only, options.ids, *(f"{key}={path}" for key, path in paths.items())]
    stem = re.split(r"[/\\]", subject)[-1].rpartition(".")[0]
    return f"{stem}-{sha256('|'.join(map(str, facts)).encode()).hexdigest()[:6]}"


def place_diagram(folder: Path, name: str, lang: str, svg: str, region: Sealed, force: bool) -> DiagramFile:
    """The first release didn't seal diagrams. One of those that differs may be edited or only old, so it is kept."""

    def called(file: str) -> DiagramFile:
        path = beside(folder / _FOLDER, file)
        return DiagramFile(path, f"{_FOLDER}/{quote(file)}", svg, stored(path))

    usual, second = called(f"{name}.{lang}.svg"), called(f"{name}-2.{lang}.svg")
    if second.link in region.text:
        return second
    was_sealed = usual.found.seal or (region.settings and usual.link in region.text)
    return second._replace(instead_of=usual.path) if usual.is_edited and not was_sealed and not force else usual
