"""Runs background tasks for a screen, and delivers their results on the window's thread."""

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from cardtable import tasks
from cardtable.school.storage.errors import DatabaseError
from cardtable.words import Msg, Problem

T = TypeVar("T")
R = TypeVar("R")
_BATCH_SECONDS = 0.03


class TaskRunner(QObject):
    """Calls `then` with each task's result, or `on_problem` with the message of its Problem."""

    _done = Signal(object)

    def __init__(
        self, parent: QObject | None = None, on_problem: Callable[[Msg], object] | None = None
    ) -> None:
        super().__init__(parent)
        self._on_problem = on_problem
        self._waiting: dict[Hashable, tuple[Future[Any], Callable[[Any], object]]] = {}
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def run(self, work: Callable[[], T], then: Callable[[T], object], key: Hashable = None) -> None:
        """Of several with one `key`, only the last is delivered. `work` must touch no widget."""
        self.follow(tasks.start(work), then, key)

    def follow(self, future: Future[T], then: Callable[[T], object], key: Hashable = None) -> None:
        """Like `run`, for a task that has already been started."""
        key = future if key is None else key
        self._waiting[key] = future, then
        future.add_done_callback(lambda _: self._announce(key))

    def run_for_each(
        self,
        items: Sequence[T],
        work: Callable[[T], R],
        then: Callable[[list[R]], object],
        key: Hashable,
        on_progress: Callable[[int], object] = lambda done: None,
    ) -> None:
        """Work through a long list in short batches. A later call with the same `key` ends it.

        A thread that ran on would make each of a table's calls to Python wait its turn, and
        painting would take seconds. So it stops often, and the window starts it when it is free.
        """
        results: list[R] = []

        def batch() -> None:
            until = monotonic() + _BATCH_SECONDS
            for item in items[len(results) :]:
                results.append(work(item))
                if monotonic() > until:
                    return

        def go_on(_: None) -> None:
            if len(results) == len(items):
                then(results)
            else:
                on_progress(len(results))
                self.run(batch, go_on, key)

        self.run(batch, go_on, key)

    def call_soon(self, step: Callable[[], object]) -> None:
        """Call `step` on the window's thread, after the events that are waiting."""
        ready: Future[None] = Future()
        ready.set_result(None)
        self.follow(ready, lambda _: step())

    def forget(self, key: Hashable) -> None:
        self._waiting.pop(key, None)

    def forget_all(self) -> None:
        self._waiting.clear()

    def _announce(self, key: Hashable) -> None:
        with suppress(RuntimeError):  # the screen has been closed
            self._done.emit(key)

    def _deliver(self, key: Hashable) -> None:
        if key in self._waiting and self._waiting[key][0].done():
            future, then = self._waiting.pop(key)
            try:
                then(future.result())
            except (Problem, DatabaseError) as problem:
                if not self._on_problem:
                    raise
                self._on_problem(problem.message)
