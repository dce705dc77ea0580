"""The `zalp` command as a process of its own."""

import atexit
import os
import sys

from zalp.cli import start


def _leave(statuses: list[int]) -> None:
    for status in statuses:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


def run() -> None:
    """Once all else has tidied up, the process ends at once: taking the modules apart is a twentieth of a short run."""
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # The first to be registered is the last to be called.
    try:
        start()
    except SystemExit as end:
        statuses += [end.code] if isinstance(end.code, int) else []
        raise


if __name__ == "__main__":
    run()
