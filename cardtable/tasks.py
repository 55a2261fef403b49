"""Runs work on background threads. No other module starts a thread.

Each task has a daemon thread of its own. A pool would not do: a network folder can hang for ever,
which would block the tasks queued behind it, and Python waits for a pool's threads at the exit.
"""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

_log = logging.getLogger(__name__)
# Guards `_unfinished` and the state of every RepeatingTask.
_changed = threading.Condition()
_unfinished: set[object] = set()


def start(work: Callable[[], T], *, endless: bool = False) -> Future[T]:
    """Run `work` once. `wait_until_idle` does not wait for `endless` work, such as a server."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
            if endless:  # nobody asks for its result, so the crash handler must hear of it
                raise
        finally:
            _mark(future, unfinished=False)

    _mark(future, unfinished=not endless)
    threading.Thread(target=run, name=getattr(work, "__qualname__", None), daemon=True).start()
    return future


def wait_until_idle(seconds: float) -> bool:
    """Wait for all the work that has been asked for. Returns False if the time ran out."""
    with _changed:
        return _changed.wait_for(lambda: not _unfinished, seconds)


def _mark(task: object, *, unfinished: bool) -> None:
    with _changed:
        _unfinished.add(task) if unfinished else _unfinished.discard(task)
        _changed.notify_all()


class RepeatingTask:
    """Runs `work` whenever it is asked to, one run at a time.

    `work` returns the seconds until it should run again unasked, or None. Requests that come
    during a run are met by one more run. There is a thread only while a run is going on or due.
    """

    def __init__(self, work: Callable[[], float | None]) -> None:
        self._work = work
        self._due: float | None = None
        self._is_stopped = self._has_thread = False

    def run_soon(self) -> None:
        self.run_after(0)

    def run_after(self, seconds: float) -> None:
        """A run that is due sooner is not put off."""
        with _changed:
            if self._is_stopped:
                return
            due = monotonic() + seconds
            self._due = due if self._due is None else min(due, self._due)
            if not seconds:
                _unfinished.add(self)
            _changed.notify_all()
            if not self._has_thread:
                self._has_thread = True
                start(self._loop, endless=True)

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for a run that is going on or due now. Returns False if the time ran out."""
        with _changed:
            return _changed.wait_for(lambda: self not in _unfinished, seconds)

    def stop(self) -> None:
        """No further run begins. One that is going on is left to end."""
        with _changed:
            self._is_stopped, self._due = True, None
            _changed.notify_all()

    def _loop(self) -> None:
        while self._wait_until_due():
            try:
                if (seconds := self._work()) is not None:
                    self.run_after(seconds)
            except Exception:  # later requests must still be met
                _log.exception("A background task failed.")

    def _wait_until_due(self) -> bool:
        with _changed:
            while self._due is None or self._due > monotonic():
                if self in _unfinished:
                    _mark(self, unfinished=False)
                if self._due is None:
                    self._has_thread = False
                    return False
                _changed.wait(self._due - monotonic())
            self._due = None
            _unfinished.add(self)
            return True
