"""Runs a game's host in this process, with the window's timers and worker processes.

A move is shown only once it is saved. Until then its news waits here, and the window runs on.
"""

import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import partial

from cardtable.engine.moves import Move
from cardtable.play.commands import Command
from cardtable.play.host import Host
from cardtable.play.news import News
from cardtable.play.playback import Playback
from cardtable.school.autosave import GameAutosave
from cardtable.stage.timer import OneShotTimer
from cardtable.ui.window import Window

_log = logging.getLogger(__name__)


class LocalHost:
    def __init__(self, window: Window, host: Host) -> None:
        self._window, self._host = window, host
        self._timer = OneShotTimer(self._after_waking)
        self._is_saving = self._has_news = False
        self._held_back: deque[News] = deque()
        host.computers.delegate = self._delegate
        seating = host.seating
        seats = tuple(seating.game.seats) if seating.watching else seating.people
        self.playback = Playback(seating, seats, self._send)
        self._member = host.join(seats, self._hear)

    @property
    def busy(self) -> bool:
        return self._timer.is_set or self._is_saving

    def save_with(self, autosave: GameAutosave) -> None:
        self._host.on_change.append(partial(self._save, autosave))

    def _save(self, autosave: GameAutosave) -> None:
        window = self._window
        if autosave.start_saving(window.release_soon):
            self._is_saving = True
            window.hold_still(partial(self._show_saved, autosave))

    def _show_saved(self, autosave: GameAutosave) -> None:
        autosave.finish()
        self._is_saving = False
        while self._held_back:
            self.playback.take(self._held_back.popleft())

    def _hear(self, news: News) -> None:
        self._has_news = True
        if self._is_saving:
            self._held_back.append(news)
        else:
            self.playback.take(news)

    def _wake(self) -> None:
        self._has_news = False
        self._host.wake()

    def _after_waking(self) -> None:
        """Most often the computer is still thinking, and there is nothing new to compose."""
        self.set_timer()
        if self._has_news:
            self._window.refresh()

    def _send(self, command: Command) -> None:
        self._host.receive(self._member, command)
        self.set_timer()

    def set_timer(self) -> None:
        seconds = self._host.wakes_in
        if seconds is None or not self._member.present:
            self._timer.cancel()
        else:
            self._timer.set(seconds, self._wake)

    def _delegate(self, choose: Callable[[], Move]) -> Future[Move] | None:
        try:
            return self._window.workers.submit(choose)
        except (BrokenExecutor, OSError):
            _log.exception("No worker could be started.")
            self._window.forget_workers()
            return None
