"""Sandboxed Jinja environments: one for each format, and one for each language's phrases."""

from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from jinja2 import BaseLoader, BytecodeCache, FileSystemBytecodeCache, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment

import zalp.templates  # type: ignore[import-not-found]
from zalp.scenario.diagnostics import Diagnostic, InputError

BUILT_IN = Path(zalp.templates.__path__[0])
_CHECKSUM_BYTES = 4


def _checksum(code: bytes) -> bytes:
    return crc32(code).to_bytes(_CHECKSUM_BYTES)


class _Compiled(FileSystemBytecodeCache):
    """Compiling the templates takes longer than replaying a battle, so Jinja keeps them as Python keeps modules."""

    def _file(self, bucket: Bucket) -> Path:
        return Path(self.directory, self.pattern % bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        code = bucket.bytecode_to_string()
        with suppress(OSError):
            self._file(bucket).write_bytes(_checksum(code) + code)

    def load_bytecode(self, bucket: Bucket) -> None:
        """Damaged code can crash Python or print the wrong words, so whatever fails its checksum is compiled anew."""
        with suppress(OSError):
            kept = self._file(bucket).read_bytes()
            checksum, code = kept[:_CHECKSUM_BYTES], kept[_CHECKSUM_BYTES:]
            if checksum == _checksum(code):
                bucket.bytecode_from_string(code)


@cache
def _compiled() -> BytecodeCache | None:
    with suppress(OSError, RuntimeError):
        return _Compiled(pattern=f"zalp-{zalp.__version__}-%s.cache")
    return None


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja judges an attribute by its name and its owner's type, at a cost of a dozen tests. Once is enough."""

    _safe: ClassVar[dict[tuple[type, str], bool]] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (safe := self._safe.get((type(obj), attr))) is None:
            safe = self._safe[type(obj), attr] = super().is_safe_attribute(obj, attr, value)
        return safe


def environment(
    loader: BaseLoader, finalize: Callable[[Any], Any], autoescape: bool, keep_compiled: bool
) -> ImmutableSandboxedEnvironment:
    return _Sandbox(
        loader=loader,
        undefined=StrictUndefined,
        autoescape=autoescape,
        finalize=finalize,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
        bytecode_cache=_compiled() if keep_compiled else None,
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
