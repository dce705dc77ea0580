"""For a server: each pasted scenario is played in a process of its own, so that a slow one holds up nobody else."""

from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context
from threading import BoundedSemaphore

from zalp.report.blocks import Page
from zalp.scenario.diagnostics import input_error
from zalp.scenario.rulesets import Overlay
from zalp.web.pasting import tell

AT_ONCE = 6
THREADS = AT_ONCE + 4
"""So that some are always free for the form."""
_places = BoundedSemaphore(AT_ONCE)


def tell_apart(text: str, wanted: str, lang: str, overlay: Overlay | None) -> Page | bytes:
    if not _places.acquire(blocking=False):
        raise input_error("web-busy")
    try:
        # A fork would copy the server's sockets, and whatever locks its other threads hold.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            return pool.submit(tell, text, wanted, lang, overlay).result()
    except BrokenExecutor:
        raise input_error("web-busy") from None
    finally:
        _places.release()
