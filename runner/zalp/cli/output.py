"""Writing results: whole or not at all, and never over a file of another kind."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from zalp.scenario.diagnostics import input_error
from zalp.scenario.files import is_file, read_bytes, why

ENDINGS = {
    ".txt": "text",
    ".md": "md",
    ".markdown": "md",
    ".html": "html",
    ".htm": "html",
    ".json": "json",
    ".pdf": "pdf",
}
_MOST_BYTES = 2**28
"""Far more than any output."""


def write_files(contents: dict[Path, bytes]) -> None:
    """Write every file beside its place first, so that a failure leaves all the old ones as they were."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            if path.exists() and not path.is_file():
                path.write_bytes(content)  # A device or a pipe; a folder fails here.
                continue
            real = Path(os.path.realpath(path))
            draft = real.with_name(f".zalp-{os.urandom(6).hex()}.tmp")
            with draft.open("xb") as file:
                staged[draft] = real
                file.write(content)
            if real.exists():
                real.open("ab").close()  # Renaming alone would replace a read-only file.
                shutil.copymode(real, draft)
        for draft, path in staged.items():
            draft.replace(path)
    except OSError as error:
        raise input_error("unwritable", path, **why(error)) from None
    finally:
        for draft in staged:
            draft.unlink(missing_ok=True)


class Destination:
    """Standard output, or a file that is new, empty or an earlier output of the same kind.

    It is checked when it is made, so that no work is wasted, and again when it is written.
    """

    def __init__(
        self, path: Path | None, kind: str, inputs: Iterable[Path] = (), templates: Path | None = None
    ) -> None:
        self.path, self.kind, self.inputs, self.templates = path, kind, list(inputs), templates
        self._check()

    def _check(self, *inputs: Path) -> None:
        if not self.path or not is_file(self.path):
            return
        for source in (*self.inputs, *inputs):
            with suppress(OSError):
                if self.path.samefile(source):
                    raise input_error("own-input", self.path)
        from zalp.cli.kinds import kind_of

        size = self.path.stat().st_size
        if not size:
            return
        found = "unknown" if size > _MOST_BYTES else kind_of(read_bytes(self.path, _MOST_BYTES), self.templates)
        if found != self.kind and not (found == "unknown" and self._has_users_layout(self.path)):
            raise input_error("other-kind", self.path, kind=self.kind)

    def _has_users_layout(self, path: Path) -> bool:
        """Nothing is known of what a user's layout prints, so there the file's ending has to do."""
        folder = {"page": ENDINGS, "map": {".svg": "svg"}}.get(self.kind, {}).get(path.suffix.lower())
        return bool(self.templates and folder and any((self.templates / folder).glob("*.j2")))

    def write(self, content: bytes, *inputs: Path) -> None:
        """`inputs` are the files that the work turned out to read."""
        if self.path is None:
            _print(content)
        else:
            self._check(*inputs)
            write_files({self.path: content})


def _print(content: bytes) -> None:
    # As text, a Windows console gets its letters; as bytes, nothing redirected is re-encoded.
    click.echo(content.decode() if sys.stdout.isatty() else content, nl=False)


def say(text: str) -> None:
    _print(f"{text}\n".encode(errors="replace"))


@contextmanager
def progress(label: str, length: int) -> Iterator[Callable[[int], None]]:
    """A progress bar, on a terminal only."""
    if length < 2 or not sys.stderr.isatty():
        yield lambda _: None
        return
    with click.progressbar(length=length, label=label, file=sys.stderr, update_min_steps=max(1, length // 500)) as bar:
        yield bar.update
