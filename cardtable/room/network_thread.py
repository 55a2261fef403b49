"""Runs a room's sockets on a thread, and passes calls between it and the window's."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from typing import Any, TypeVarTuple

from cardtable import tasks

Args = TypeVarTuple("Args")
_CLOSING_SECONDS = 1.0


class NetworkThread:
    def __init__(self, wake: Callable[[], object]) -> None:
        self._wake = wake
        self._calls: deque[Callable[[], object]] = deque()
        self._tasks: set[asyncio.Task[None]] = set()
        started: Future[asyncio.AbstractEventLoop] = Future()
        self._thread = tasks.start(partial(self._run, started), endless=True)
        self._loop = started.result()

    def _run(self, started: Future[asyncio.AbstractEventLoop]) -> None:
        # Windows's other loop stops reading datagrams after one has gone unanswered.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            self._ending = asyncio.Event()
            started.set_result(runner.get_loop())
            runner.run(self._until_closed())

    async def _until_closed(self) -> None:
        """What was spawned winds up first, while the connections that it has let in still run."""
        await self._ending.wait()
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks)

    # On the window's thread.

    def do(self, work: Callable[[*Args], object], *args: *Args) -> None:
        with suppress(RuntimeError):  # it has been closed
            self._loop.call_soon_threadsafe(work, *args)

    def pump(self) -> bool:
        had_calls = bool(self._calls)
        while self._calls:
            self._calls.popleft()()
        return had_calls

    def close(self) -> None:
        self._wake = lambda: None
        self.do(self._ending.set)
        wait([self._thread], _CLOSING_SECONDS)

    # On its own.

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def tell(self, work: Callable[[*Args], object], *args: *Args) -> None:
        self._calls.append(partial(work, *args))
        self._wake()
