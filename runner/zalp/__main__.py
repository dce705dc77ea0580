"""The `zalp` command as a process of its own."""

import atexit
import gc
import os
import sys


def _leave(statuses: list[int]) -> None:
    """End at once when all else has tidied up. Taking the modules apart would be a twentieth of a short run."""
    if statuses:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(statuses[0])


def run() -> None:
    # Nearly all that a command allocates lives until it exits, so looking for garbage often is wasted time.
    gc.set_threshold(200_000, 20, 20)
    # Zalp's arrays are tiny. A pool of BLAS threads would only cost time and memory when numpy loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from zalp.cli import start

    statuses: list[int] = []
    atexit.register(_leave, statuses)  # The first to be registered is the last to be called.
    try:
        start()
    except SystemExit as end:
        statuses += [end.code] if isinstance(end.code, int) else []
        raise


if __name__ == "__main__":
    run()
