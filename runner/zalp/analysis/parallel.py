"""Spreading batches of work over the machine's cores."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from zalp.scenario.diagnostics import input_error

Batch = TypeVar("Batch")
Result = TypeVar("Result")
_AHEAD = 4
"""Batches handed out for each worker: enough that none idles, and few enough that memory stays flat."""
_MOST_ON_WINDOWS = 61
_worker: Callable[[], Callable[[Any], Any]]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _start(make: Callable[[], Callable[[Any], Any]]) -> None:
    from threading import Thread

    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    Thread(target=_end_with_parent, daemon=True).start()
    _worker = cache(make)  # Made with the first batch, where a failure reaches the parent.


def _work(batch: Any) -> Any:
    return _worker()(batch)


def in_order(make: Callable[[], Callable[[Batch], Result]], batches: Iterable[Batch], workers: int) -> Iterator[Result]:
    """Each batch's result, in the batches' order. `make` builds a worker, once in each process."""
    if workers < 2:
        yield from map(make(), batches)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children

    workers = min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers
    others = set(active_children())
    with ProcessPoolExecutor(workers, initializer=_start, initargs=(make,)) as pool:
        try:
            handed_out = (pool.submit(_work, batch) for batch in batches)
            pending = deque(islice(handed_out, workers * _AHEAD))
            while pending:
                pending.extend(islice(handed_out, 1))
                yield pending.popleft().result()
        except BrokenExecutor:
            raise input_error("worker-lost") from None
        finally:
            # Leaving the pool would otherwise wait for the batches in hand.
            for process in set(active_children()) - others:
                process.terminate()
