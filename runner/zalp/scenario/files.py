"""Finding and reading input files."""

import errno
import json
import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from zalp.scenario.diagnostics import Diagnostic, InputError, Source, input_error
from zalp.scenario.document import Document, Where

ENDINGS = (".yaml", ".yml")


def why(error: OSError) -> dict[str, str]:
    """The facts that describe a failed read or write."""
    return {"errno": errno.errorcode.get(error.errno or 0, ""), "reason": error.strerror or ""}


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # A first small read spares every ordinary file a buffer as large as the limit.
            data = file.read(2**16)
            if len(data) == 2**16:
                data += file.read(limit)
    except OSError as error:
        raise input_error("unreadable", path, **why(error)) from None
    if len(data) > limit:
        raise input_error("limit", path, what="bytes", limit=limit // 2**20)
    return data


def encoding_of(data: bytes) -> str:
    """UTF-8 unless the bytes announce another Unicode encoding. YAML's rule for this is JSON's."""
    return json.detect_encoding(data)


def decode(data: bytes, name: str) -> str:
    encoding = encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        readable = error.object[: error.start].decode(encoding, "replace")
        raise InputError(
            [Source(name, data.decode(encoding, "replace")).at_offset(len(readable), "encoding")]
        ) from None


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path stays in a folder once every link is followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def beside(folder: Path, name: str) -> Path:
    """The file that a document names, whatever the slashes, the locale and the way that й is stored."""
    spellings = (unicodedata.normalize(form, name.replace("\\", "/").replace("\0", "")) for form in ("NFC", "NFD"))
    composed, decomposed = (folder / os.fsdecode(spelling.encode()) for spelling in spellings)
    return decomposed if os.path.lexists(decomposed) and not os.path.lexists(composed) else composed


def named_file(
    document: Document,
    where: Where,
    name: str,
    folder: Path,
    bound: Path,
    endings: tuple[str, ...] = (*ENDINGS, ".json"),
) -> Path | None:
    """The file that a document in `folder` names. If that is missing or outside `bound`, it complains instead."""
    path = beside(folder, name)
    if not is_inside(path, bound):
        document.complain(where, "file-outside", folder=os.path.realpath(bound))
    elif not name.lower().endswith(endings) or not is_file(path):
        document.complain(where, "file-missing" if ENDINGS[0] in endings else "photo-missing", value=name)
    else:
        return path
    return None


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on an overlong name


def find_files(paths: Iterable[Path], endings: tuple[str, ...] = ENDINGS) -> tuple[list[Path], list[Diagnostic]]:
    """The files named, and the YAML files under the folders named. Hidden ones are passed over."""
    found: list[Path] = []
    problems: list[Diagnostic] = []
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
            found.append(path)
            continue
        before = len(found)
        for file in sorted(_walk(path, problems, endings)):
            if not file.is_symlink() or is_inside(file, path):
                found.append(file)
            else:
                problems.append(Diagnostic("link-outside", {}, str(file)))
        if len(found) == before:
            problems.append(Diagnostic("no-scenarios", {}, str(path)))
    return list(dict.fromkeys(found)), problems


def _walk(top: Path, problems: list[Diagnostic], endings: tuple[str, ...]) -> Iterable[Path]:
    def complain(error: OSError) -> None:
        problems.append(Diagnostic("unreadable", why(error), str(error.filename)))

    for folder, folders, names in os.walk(top, onerror=complain):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(folder, name) for name in names if name.lower().endswith(endings) and name[0] != ".")
