"""Signs everybody out of a class's laptop that has been left alone."""

import time
from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, Qt, QTimer

from cardtable.school.laptop import Laptop

IDLE_SECONDS = 15 * 60


class IdleSignOut(QObject):
    """Goes by the wall's clock, since timers stand still while a laptop sleeps."""

    def __init__(self, parent: QObject, laptop: Laptop, sign_out: Callable[[], None]) -> None:
        super().__init__(parent)
        self._laptop, self._sign_out = laptop, sign_out
        self._active_at = time.time()
        self._paused_at: float | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._ring)

    @property
    def _has_players(self) -> bool:
        return bool(self._laptop.playing) or self._laptop.playing_as_guest

    @property
    def seconds_idle(self) -> float:
        return abs((self._paused_at or time.time()) - self._active_at)

    @property
    def _seconds_left(self) -> float:
        return IDLE_SECONDS - self.seconds_idle

    def note_activity(self) -> None:
        if self._paused_at is None:
            self._active_at = time.time()
            if not self._timer.isActive():
                self._set_timer()

    def set_paused(self, paused: bool) -> None:
        """A pause is not idleness, unless it lasts into another day."""
        now, began = time.time(), self._paused_at
        if paused and began is None:
            self._paused_at = now
            self._timer.stop()
        elif not paused and began is not None:
            self._paused_at = None
            if date.fromtimestamp(began) == date.fromtimestamp(now):
                self._active_at += now - began
            self._set_timer()

    def check(self) -> bool:
        """Signs out if the time is up, and says whether it did. Call it before each press."""
        if is_due := self._is_due:
            self._sign_out()
        self.note_activity()
        return is_due

    @property
    def _is_due(self) -> bool:
        is_late = self._paused_at is None and self._seconds_left <= 0
        return is_late and self._has_players and self._laptop.has_class_list

    def _set_timer(self) -> None:
        if self._has_players and self._laptop.has_class_list:
            self._timer.start(max(0, round(self._seconds_left * 1000)))

    def _ring(self) -> None:
        if self._is_due:
            self._sign_out()
        else:
            self._set_timer()
