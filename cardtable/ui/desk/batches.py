"""Long work on many pupils, off the window's thread."""

from collections.abc import Callable, Hashable, Sequence
from time import monotonic
from typing import TypeVar

from cardtable.ui.desk.tasks import Errands

T = TypeVar("T")
R = TypeVar("R")
_TURN_SECONDS = 0.03


def in_turns(
    errands: Errands,
    key: Hashable,
    items: Sequence[T],
    work: Callable[[T], R],
    then: Callable[[list[R]], object],
    count: Callable[[int], object] = lambda done: None,
) -> None:
    """A later call with the same `key` ends this one.

    A thread that ran on would make each of a table's calls to Python wait its turn, and painting
    would take seconds. So it stops often, and the window starts it again when it is free.
    """
    results: list[R] = []

    def turn() -> None:
        until = monotonic() + _TURN_SECONDS
        for item in items[len(results) :]:
            results.append(work(item))
            if monotonic() > until and not errands.inline:
                return

    def go_on(_: None) -> None:
        if len(results) == len(items):
            then(results)
        else:
            count(len(results))
            errands.run(turn, go_on, key)

    errands.run(turn, go_on, key)
