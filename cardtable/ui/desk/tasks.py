"""Work that the window does not wait for."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from cardtable.school.sync.folder_worker import fulfil
from cardtable.words import Msg, Problem

T = TypeVar("T")


class Errands(QObject):
    """Results come back on the window's thread, and a Problem goes to `complain`."""

    _done = Signal(object)

    def __init__(self, parent: QObject, complain: Callable[[Msg], object], inline: bool) -> None:
        super().__init__(parent)
        self._complain, self.inline = complain, inline
        self._waiting: dict[Hashable, tuple[Future[Any], Callable[[Any], object]]] = {}
        self._done.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def run(self, work: Callable[[], T], then: Callable[[T], object], key: Hashable = None) -> None:
        """Of several with one `key`, only the last is delivered. `work` must touch no widget."""
        future: Future[T] = Future()
        self.follow(future, then, key)
        fulfil(future, work, inline=self.inline)

    def follow(self, future: Future[T], then: Callable[[T], object], key: Hashable = None) -> None:
        key = future if key is None else key
        self._waiting[key] = future, then
        future.add_done_callback(lambda _: self._announce(key))

    def forget(self, key: Hashable) -> None:
        self._waiting.pop(key, None)

    def forget_all(self) -> None:
        self._waiting.clear()

    def _announce(self, key: Hashable) -> None:
        with suppress(RuntimeError):  # the desk has been closed
            self._done.emit(key)

    def _deliver(self, key: Hashable) -> None:
        if key in self._waiting and self._waiting[key][0].done():
            future, then = self._waiting.pop(key)
            try:
                then(future.result())
            except Problem as problem:
                self._complain(problem.message)
