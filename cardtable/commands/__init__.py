"""Holds one module for each command, whose `run(given)` returns the exit status."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cardtable.words import Problem, one_line

_LONGEST_ERROR = 390


class UsageError(Problem):
    """The command line is wrong, rather than a file."""


@contextmanager
def collector_off() -> Iterator[None]:
    """A start makes no garbage worth looking for. The window turns it on again once it shows."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def complain(text: str) -> None:
    line = one_line(text)
    with suppress(OSError):  # the exit status still tells
        print(
            line if len(line) <= _LONGEST_ERROR else line[:_LONGEST_ERROR] + "...", file=sys.stderr
        )
