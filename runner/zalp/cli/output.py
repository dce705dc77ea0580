"""Writing results: whole or not at all, and never over an input."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from zalp.scenario.diagnostics import refusal
from zalp.scenario.files import why


def refuse_own_input(path: Path | None, inputs: Iterable[Path]) -> None:
    for source in inputs if path else ():
        with suppress(OSError):
            if path and path.samefile(source):
                raise refusal("own-input", path)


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
        raise refusal("unwritable", path, **why(error)) from None
    finally:
        for draft in staged:
            draft.unlink(missing_ok=True)


def emit(content: bytes, path: Path | None, inputs: Iterable[Path] = ()) -> None:
    if path is not None:
        refuse_own_input(path, inputs)
        write_files({path: content})
        return
    # As text, a Windows console gets its letters; as bytes, nothing redirected is re-encoded.
    click.echo(content.decode() if sys.stdout.isatty() else content, nl=False)


def say(text: str) -> None:
    emit(f"{text}\n".encode(errors="replace"), None)


@contextmanager
def progress(label: str, length: int) -> Iterator[Callable[[int], None]]:
    """A progress bar, on a terminal only."""
    if length < 2 or not sys.stderr.isatty():
        yield lambda _: None
        return
    with click.progressbar(length=length, label=label, file=sys.stderr, update_min_steps=max(1, length // 500)) as bar:
        yield bar.update
