"""Jinja environments: one for each format, and one for each language's phrases."""

import marshal
from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from io import FileIO
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, BytecodeCache, Environment, FileSystemBytecodeCache, StrictUndefined
from jinja2.bccache import Bucket, bc_magic

import zalp.templates  # type: ignore[import-not-found]
from zalp.scenario.diagnostics import Diagnostic, InputError

BUILT_IN = Path(zalp.templates.__path__[0])
_CHECKSUM_BYTES = 4


def _seal(bucket: Bucket, code: bytes) -> bytes:
    """It differs for damaged code, for other source, and for another Python or Jinja."""
    return crc32(code).to_bytes(_CHECKSUM_BYTES) + bucket.checksum.encode() + bc_magic


class _Compiled(FileSystemBytecodeCache):
    """Compiling the templates takes longer than replaying a battle, so Jinja keeps them as Python keeps modules."""

    def _open(self, bucket: Bucket, mode: str) -> FileIO:
        return FileIO(f"{self.directory}/{self.pattern % bucket.key}", mode)

    def dump_bytecode(self, bucket: Bucket) -> None:
        code = marshal.dumps(bucket.code)
        with suppress(OSError), self._open(bucket, "w") as file:
            file.write(_seal(bucket, code) + code)

    def load_bytecode(self, bucket: Bucket) -> None:
        """Damaged code can crash Python or print the wrong words, so whatever fails its checksum is compiled anew."""
        with suppress(OSError), self._open(bucket, "r") as file:
            seal, code = file.read(len(_seal(bucket, b""))), file.readall()
            if seal == _seal(bucket, code):
                bucket.code = marshal.loads(code)


@cache
def _compiled() -> BytecodeCache | None:
    with suppress(OSError, RuntimeError):
        return _Compiled(pattern=f"zalp-{zalp.__version__}-%s.cache")
    return None


def environment(
    loader: BaseLoader, finalize: Callable[[Any], Any], autoescape: bool, users: bool, keep_compiled: bool
) -> Environment:
    """With a user's templates in it, it is a sandbox, and nothing that it compiles is kept."""
    kind = Environment
    if users:
        from jinja2.sandbox import ImmutableSandboxedEnvironment

        kind = ImmutableSandboxedEnvironment
    return kind(
        loader=loader,
        undefined=StrictUndefined,
        autoescape=autoescape,
        finalize=finalize,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
        bytecode_cache=_compiled() if keep_compiled and not users else None,
    )


@contextmanager
def blaming(folder: Path | None) -> Iterator[None]:
    """With a user's templates in use, a failure in rendering is bad input, and gets its place."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        if folder is None:
            raise
        from traceback import extract_tb

        places = [(frame.filename, frame.lineno or 0) for frame in extract_tb(error.__traceback__)]
        file, line = next((place for place in reversed(places) if place[0].startswith(str(folder))), (str(folder), 0))
        facts = {"reason": getattr(error, "message", None) or str(error)}
        raise InputError([Diagnostic("template", facts, file, 0 if file.endswith(")") else line)]) from None
