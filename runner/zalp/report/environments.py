"""Sandboxed Jinja environments: one for each format, and one for each language's phrases."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, BytecodeCache, FileSystemBytecodeCache, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment

import zalp.templates  # type: ignore[import-not-found]
from zalp.scenario.diagnostics import Diagnostic, InputError

BUILT_IN = Path(zalp.templates.__path__[0])


class _Compiled(FileSystemBytecodeCache):
    """Compiling the templates takes longer than replaying a battle, so Jinja keeps them as Python keeps modules."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError):
            super().load_bytecode(bucket)


@cache
def _compiled() -> BytecodeCache | None:
    with suppress(OSError, RuntimeError):
        return _Compiled(pattern=f"zalp-{zalp.__version__}-%s.cache")
    return None


def environment(
    loader: BaseLoader, finalize: Callable[[Any], Any], autoescape: bool, keep_compiled: bool
) -> ImmutableSandboxedEnvironment:
    return ImmutableSandboxedEnvironment(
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
