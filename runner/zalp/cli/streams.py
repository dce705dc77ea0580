"""Standard output and standard error, made to behave alike on every system."""

import errno
import io
import os
import sys
from typing import Any, TextIO

from zalp.scenario.diagnostics import input_error
from zalp.scenario.files import why


class _Redirected(io.FileIO):
    """A file or a pipe. Once a write has failed, the rest are dropped."""

    failed = False

    def write(self, data: Any, /) -> int:
        if not self.failed:
            try:
                return os.write(self.fileno(), data)
            except OSError as error:
                self.failed = True
                # A reader such as head may leave early, which is nobody's fault. Windows calls that EINVAL.
                if self.name == "stdout" and error.errno not in (errno.EPIPE, errno.EINVAL):
                    raise input_error("unwritable", self.name, **why(error)) from None
        return len(data)


def _prepared(stream: TextIO | None, name: str) -> TextIO:
    settings: dict[str, Any] = {"encoding": "utf-8", "errors": "replace", "newline": "\n"}
    if isinstance(stream, io.TextIOWrapper) and stream.isatty():
        stream.reconfigure(**settings)
        return stream
    raw = _Redirected(stream.fileno() if stream else os.open(os.devnull, os.O_RDONLY), "w", closefd=False)
    raw.name = name
    # Buffered whatever PYTHONUNBUFFERED says: it is the buffer that finishes a short write, or learns why it can't.
    return io.TextIOWrapper(io.BufferedWriter(raw), line_buffering=True, **settings)


def prepare_streams() -> None:
    sys.stdout, sys.stderr = _prepared(sys.stdout, "stdout"), _prepared(sys.stderr, "stderr")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
