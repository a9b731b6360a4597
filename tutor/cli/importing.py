"""Importing quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector, since importing makes many objects and no garbage. They are never scanned later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
