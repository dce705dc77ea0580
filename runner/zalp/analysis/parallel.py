"""Spreading batches of work over the machine's cores."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, TypeVar

Batch = TypeVar("Batch")
Result = TypeVar("Result")
_worker: Callable[[], Callable[[Any], Any]]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start(make: Callable[[], Callable[[Any], Any]]) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    _worker = cache(make)  # Made with the first batch, where a failure reaches the parent.


def _work(batch: Any) -> Any:
    return _worker()(batch)


def in_order(make: Callable[[], Callable[[Batch], Result]], batches: Iterable[Batch], workers: int) -> Iterator[Result]:
    """Each batch's result, in the batches' order. `make` builds a worker, once in each process."""
    if workers < 2:
        yield from map(make(), batches)
        return
    from multiprocessing import Pool

    with Pool(workers, _start, (make,)) as pool:
        yield from pool.imap(_work, batches)
