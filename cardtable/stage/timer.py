"""Runs an action once after a delay, and then has the screen composed again."""

from functools import partial
from weakref import ref

from PySide6.QtCore import Qt, QTimer

from cardtable.stage.sheet import Action


class OneShotTimer:
    def __init__(self, afterwards: Action) -> None:
        self._afterwards = afterwards
        self._action: Action | None = None
        self._timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        # Weakly, or the connection would keep the timer's owner alive for ever.
        self._timer.timeout.connect(partial(_ring, ref(self)))

    @property
    def is_set(self) -> bool:
        return self._action is not None

    def set(self, seconds: float, action: Action) -> None:
        self._action = action
        self._timer.start(round(seconds * 1000))

    def cancel(self) -> None:
        self._action = None
        self._timer.stop()

    def ring(self) -> None:
        action = self._action
        self.cancel()
        if action:
            action()
            self._afterwards()


def _ring(timer: ref[OneShotTimer]) -> None:
    if living := timer():
        living.ring()
