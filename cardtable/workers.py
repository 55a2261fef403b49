"""Worker processes. A search in a thread would hold Python's lock, and the window would stutter."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor

from cardtable import tasks

# Windows cannot wait on more than 61 processes.
MOST_WORKERS = 32


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def start_workers(count: int) -> ProcessPoolExecutor:
    """Each process starts when it is first needed."""
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(min(count, MOST_WORKERS), context, initializer=_begin)


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # the window comes first
    tasks.start(_end_with_parent, endless=True)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
