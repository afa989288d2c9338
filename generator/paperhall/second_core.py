"""Runs one piece of work in a forked process, which sees this one's data without copying it."""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from multiprocessing.connection import Connection
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")

FEWEST_PAPERS = 1000  # below this, forking takes about as long as it saves


class _Failure(NamedTuple):
    error: Exception


@contextmanager
def meanwhile(work: Callable[[], Result], paper_count: int) -> Iterator[Callable[[], Result]]:
    """Gives a function that waits for the result. Without a second core to use, that function does the work."""
    # Only on Linux is forking safe once system libraries are loaded.
    if sys.platform != "linux" or paper_count < FEWEST_PAPERS or len(os.sched_getaffinity(0)) < 2:
        yield cache(work)
        return
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_send_result, args=(work, receiver, sender))
    process.start()
    sender.close()

    @cache
    def wait() -> Result:
        try:
            outcome: Result | _Failure = receiver.recv()
        except EOFError:
            return work()  # the process was killed, as for want of memory
        if isinstance(outcome, _Failure):
            raise outcome.error
        return outcome

    try:
        yield wait
    finally:
        process.kill()
        process.join()
        receiver.close()


def _send_result(work: Callable[[], object], receiver: Connection, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    receiver.close()  # else, if the parent is killed, sending would wait for ever
    try:
        outcome = work()
    except Exception as error:
        error.add_note(f"Raised in the second process:\n{traceback.format_exc()}")
        outcome = _Failure(error)
    sender.send(outcome)
