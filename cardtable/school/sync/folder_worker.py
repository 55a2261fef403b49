"""Does all the work with the class folder, on a thread that nothing ever waits for."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from cardtable import tasks
from cardtable.school.class_messages import Status
from cardtable.school.classes import new_id
from cardtable.school.laptop import Laptop
from cardtable.school.laptop_statuses import BEAT_SECONDS
from cardtable.school.sync.folder import FolderState
from cardtable.words import Msg

T = TypeVar("T")

SYNC_SECONDS = 15.0
SLOW_SECONDS = 4.0
_RETRY_SECONDS = 1.0
HUNG_SECONDS = 30.0
# At the exit, a folder that is well takes the last results in less than this.
_PARTING_SECONDS = 0.5

_log = logging.getLogger(__name__)


class _Stopped(BaseException):
    """The folder has been changed, or the program is ending."""


class FolderWorker:
    """Calls `on_news`, on a background thread, whenever there may be something new to show."""

    # A network share does not say when a file arrives, so it has to be asked this often.
    poll_seconds: float | None = 2.0

    def __init__(self, laptop: Laptop, on_news: Callable[[], None] = lambda: None) -> None:
        self._laptop, self.on_news = laptop, on_news
        self._task: _FolderTask | None = None
        self._run, self._beat = new_id(), 0
        self._sent: Status | None = None
        self._sent_at = 0.0
        # What this laptop is doing, and the key of the sitting that is going on.
        self.status: Status | None = None
        self.in_play = ""
        self.seconds_idle: Callable[[], float] = lambda: 0

    @property
    def state(self) -> FolderState:
        task = self._task
        if not task:
            return FolderState.LOOKING if self._laptop.results_folder else FolderState.NONE
        if task.seconds_stalled > HUNG_SECONDS:
            return FolderState.HUNG
        return FolderState.SLOW if task.seconds_stalled > SLOW_SECONDS else task.folder_sync.state

    def state_for(self, class_id: str) -> FolderState:
        state, task = self.state, self._task
        absent = task and state is FolderState.FINE and class_id not in task.folder_sync.here
        return FolderState.ANOTHERS if absent else state

    @property
    def faults(self) -> list[Msg]:
        """About the files that the last sync could not read."""
        return self._task.folder_sync.merged.faults if self._task else []

    def wake(self) -> None:
        """Sync with the folder as soon as possible. Returns at once."""
        folder, task = self._laptop.results_folder, self._task
        if task and task.folder_sync.folder != folder:
            task.stop()
            task = self._task = None
        if not folder:
            return
        if not task:
            task = self._task = _FolderTask(self, self._laptop, folder)
        task.sync_soon()

    def close(self) -> None:
        self.on_news, self.in_play = lambda: None, ""
        self.status = self.status and self.status._replace(closed=True)
        if task := self._task:
            task.finish()
        self._task = None

    def current_status(self) -> Status | None:
        """The same message until something changes, or it is time to show a sign of life."""
        status, sent, now = self.status, self._sent, time.monotonic()
        if not status:
            return None
        status = status._replace(idle_minutes=int(self.seconds_idle() // 60))
        same = sent and sent._replace(run="", beat=0, at=0) == status
        if not same or now - self._sent_at > BEAT_SECONDS:
            self._beat += 1
            self._sent = status._replace(
                run=self._run, beat=self._beat, at=max(0, int(time.time()))
            )
            self._sent_at = now
        return self._sent

    def run_task(self, work: Callable[[], T]) -> Future[T]:
        """Any other work with files that may be slow. `on_news` is called when it is done."""
        future = tasks.start(work)
        future.add_done_callback(lambda _: self.on_news())
        return future


class _FolderTask:
    """Keeps syncing with one folder. If that hangs, the task is abandoned."""

    def __init__(self, worker: FolderWorker, laptop: Laptop, folder: Path) -> None:
        from cardtable.school.sync.folder_sync import (
            FolderSync,  # a family's laptop does without it
        )

        self._worker, self._laptop = worker, laptop
        self.folder_sync = FolderSync(laptop, folder, self._step, lambda: worker.in_play)
        self.folder_sync.halfway = self._tell
        self._is_wanted = self._is_stopped = False
        self._synced_at = 0.0
        self._last_step: float | None = None
        self._told: object = None
        self._task = tasks.RepeatingTask(self._work)

    @property
    def seconds_stalled(self) -> float:
        """How long the folder has kept one read or write waiting."""
        last = self._last_step
        return 0 if last is None else time.monotonic() - last

    def sync_soon(self) -> None:
        self._is_wanted = True
        self._task.run_soon()

    def stop(self) -> None:
        self._is_stopped = True
        self._task.stop()

    def finish(self) -> None:
        self.sync_soon()
        if self.seconds_stalled <= SLOW_SECONDS:
            self._task.wait(_PARTING_SECONDS)
        self.stop()

    def _step(self) -> None:
        if self._is_stopped:
            raise _Stopped
        if self._last_step is not None:
            self._last_step = time.monotonic()
            time.sleep(0.001)  # the window's turn

    def _tell(self) -> None:
        news = self._laptop.database.edition, self._laptop.statuses.edition, self.folder_sync.state
        if news != self._told and not self._is_stopped:
            self._told = news
            self._worker.on_news()

    def _work(self) -> float | None:
        wanted, self._is_wanted = self._is_wanted, False
        self._last_step = time.monotonic()
        try:
            self._step()
            status = self._worker.current_status()
            running = self.folder_sync.running
            running.follow()
            # A folder that has gone cannot take what is due, and is not asked more often.
            is_due = running.is_due and self.folder_sync.state is FolderState.FINE
            if wanted or is_due or time.monotonic() - self._synced_at > SYNC_SECONDS:
                self.folder_sync.sync(status)
                self._synced_at = time.monotonic()
            else:
                self.folder_sync.poll(status)
        except _Stopped:
            return None
        except Exception:  # the next sync may go better
            _log.exception("The sync with the class folder failed.")
        self._last_step = None
        self._tell()
        if self.folder_sync.should_retry:
            self._is_wanted = True
            return _RETRY_SECONDS
        # With only a lesson file's folder there is nothing to watch for.
        return self._worker.poll_seconds if self._laptop.class_folder else None
