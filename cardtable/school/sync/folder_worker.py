"""Does all the work with the class folder, on a thread that nothing ever waits for."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from cardtable.school.class_messages import Status
from cardtable.school.classes import new_id
from cardtable.school.laptop import Laptop
from cardtable.school.laptop_statuses import BEAT_SECONDS
from cardtable.school.sync.folder import FolderState
from cardtable.words import Msg

T = TypeVar("T")

# A network share does not say when a file arrives, so it has to be asked.
GLANCE_SECONDS = 2.0
VISIT_SECONDS = 15.0
SLOW_SECONDS = 4.0
# At the exit, a folder that is well takes the last results in less than this.
_PARTING_SECONDS = 0.5

_log = logging.getLogger(__name__)


def fulfil(future: Future[T], work: Callable[[], T], *, inline: bool) -> None:
    """On a thread of its own, since Python would wait at the exit for an executor's that hung."""

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    run() if inline else threading.Thread(target=run, daemon=True).start()


class _Dismissed(BaseException):
    """The folder has been changed, or the program is ending."""


class FolderWorker:
    """`on_news` is called on the courier's thread, whenever there may be something new to show."""

    def __init__(self, laptop: Laptop, on_news: Callable[[], None] = lambda: None) -> None:
        self._laptop, self.on_news = laptop, on_news
        self._trip: _Trip | None = None
        self._run, self._beat = new_id(), 0
        self._sent: Status | None = None
        self._sent_at = 0.0
        # What this laptop is doing, and the key of the sitting that is going on.
        self.status: Status | None = None
        self.in_play = ""
        # The self-test and the tests of screens do without the thread.
        self.inline = False

    @property
    def state(self) -> FolderState:
        trip = self._trip
        if not trip:
            return FolderState.LOOKING if self._laptop.results_folder else FolderState.NONE
        return FolderState.SLOW if trip.is_slow else trip.exchange.state

    def state_for(self, class_id: str) -> FolderState:
        state, trip = self.state, self._trip
        absent = trip and state is FolderState.FINE and class_id not in trip.exchange.here
        return FolderState.ANOTHERS if absent else state

    @property
    def faults(self) -> list[Msg]:
        """About the files that the last visit could not read."""
        return self._trip.exchange.merged.faults if self._trip else []

    def wake(self) -> None:
        """Visit the folder as soon as possible. Returns at once."""
        folder, trip = self._laptop.results_folder, self._trip
        if trip and trip.exchange.folder != folder:
            trip.dismiss()
            trip = self._trip = None
        if not folder:
            return
        if not trip:
            trip = self._trip = _Trip(self, self._laptop, folder)
        if self.inline:
            trip.exchange.visit(self.signed_status(), self.in_play)
        else:
            trip.hurry()

    def close(self) -> None:
        self.on_news, self.in_play = lambda: None, ""
        self.status = self.status and self.status._replace(closed=True)
        if trip := self._trip:
            trip.part()
        self._trip = None

    def signed_status(self) -> Status | None:
        """The same message until something changes, or it is time to show a sign of life."""
        status, sent, now = self.status, self._sent, time.monotonic()
        if not status:
            return None
        same = sent and sent._replace(run="", beat=0, at=0) == status
        if not same or now - self._sent_at > BEAT_SECONDS:
            self._beat += 1
            self._sent = status._replace(
                run=self._run, beat=self._beat, at=max(0, int(time.time()))
            )
            self._sent_at = now
        return self._sent

    def errand(self, work: Callable[[], T]) -> Future[T]:
        """Any other work with files that may be slow. `on_news` is called when it is done."""
        future: Future[T] = Future()
        future.add_done_callback(lambda _: self.on_news())
        fulfil(future, work, inline=self.inline)
        return future


class _Trip:
    """The thread for one folder. If that hangs, it is left behind."""

    def __init__(self, courier: FolderWorker, laptop: Laptop, folder: Path) -> None:
        from cardtable.school.sync.folder_sync import (
            FolderSync,  # a family's laptop does without it
        )

        self._courier, self._laptop = courier, laptop
        self.exchange = FolderSync(laptop, folder, self._step)
        self.exchange.halfway = self._tell
        self._wanted = threading.Event()
        self._dismissed = self._parting = False
        self._last_step: float | None = None
        self._told: object = None
        self._thread = threading.Thread(target=self._work, name="courier", daemon=True)

    @property
    def is_slow(self) -> bool:
        last = self._last_step
        return last is not None and time.monotonic() - last > SLOW_SECONDS

    def hurry(self) -> None:
        self._wanted.set()
        if not self._thread.ident:
            self._thread.start()

    def dismiss(self) -> None:
        self._dismissed = True
        self._wanted.set()

    def part(self) -> None:
        self._parting = True
        self._wanted.set()
        if self._thread.is_alive() and not self.is_slow:
            self._thread.join(_PARTING_SECONDS)
        self.dismiss()

    def _step(self) -> None:
        if self._dismissed:
            raise _Dismissed
        if self._last_step is not None:
            self._last_step = time.monotonic()
            time.sleep(0.001)  # the window's turn

    def _tell(self) -> None:
        news = self._laptop.database.edition, self._laptop.board.edition, self.exchange.state
        if news != self._told and not self._dismissed:
            self._told = news
            self._courier.on_news()

    def _work(self) -> None:
        visited, last = 0.0, False
        while not (last or self._dismissed):
            # With only a lesson file's folder there is nothing to watch for.
            wanted = self._wanted.wait(GLANCE_SECONDS if self._laptop.class_folder else None)
            self._wanted.clear()
            last, self._last_step = self._parting, time.monotonic()
            try:
                self._step()
                status = self._courier.signed_status()
                running = self.exchange.running
                running.follow(self._courier.in_play)
                # A folder that has gone cannot take what is due, and is not asked more often.
                is_due = running.is_due and self.exchange.state is FolderState.FINE
                if wanted or is_due or time.monotonic() - visited > VISIT_SECONDS:
                    self.exchange.visit(status, self._courier.in_play)
                    visited = time.monotonic()
                else:
                    self.exchange.glance(status)
            except _Dismissed:
                return
            except Exception:  # the next visit may go better, and nothing else would make one
                _log.exception("The visit to the class folder failed.")
            self._last_step = None
            self._tell()
