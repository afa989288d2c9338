"""Tells the curator which stage is running, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext


@contextmanager
def show_progress(stage: str) -> Iterator[None]:
    """A spinner while the stage runs on a terminal, and a line with its time once it is done."""
    start = time.monotonic()
    with spinner(stage):
        yield
    print(f"{stage:<28}{time.monotonic() - start:6.1f} s", file=sys.stderr, flush=True)


def spinner(stage: str) -> AbstractContextManager[object]:
    """For commands whose output is a report or data: it leaves nothing behind."""
    if not sys.stderr.isatty():
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status(stage)
