"""Wildcards and ~ in file names, which Windows' shells leave to the program."""

import os
import sys
from pathlib import Path
from typing import Any


def _matches(path: Path) -> list[Path]:
    from glob import glob

    if os.path.lexists(path):
        return [path]
    pattern = os.path.expanduser(path)  # noqa: PTH111 - Path.expanduser raises on an unknown user
    return [Path(name) for name in sorted(glob(pattern, recursive=True)) or [pattern]]  # noqa: PTH207 - may be absolute


def expanded(value: Any) -> Any:
    """An option's value as a Unix shell would have given it. Only paths change, so a seed stays as typed."""
    if sys.platform != "win32":
        return value
    if isinstance(value, tuple):
        return tuple(match for each in value for match in (_matches(each) if isinstance(each, Path) else [each]))
    if isinstance(value, Path) and len(matches := _matches(value)) == 1:
        return matches[0]
    return value
