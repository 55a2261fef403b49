"""Stops the window's clock, so that time passes only when a test says so."""

from contextlib import ExitStack, contextmanager
from functools import partial
from unittest import mock

from PySide6.QtCore import QTimer

_READERS = (
    "stage.display",
    "stage.stage",
    "table.pacing",
    "play.host",
    "play.playback",
    "play.current_question",
)


class Clock:
    def __init__(self):
        self.now = 0.0
        self.due = {}

    def advance(self, seconds):
        """Each timer rings once at most, as in one turn of Qt's event loop."""
        self.now += seconds
        for timer in sorted(self.due, key=self.due.get):
            if timer in self.due and self.due[timer] <= self.now:
                timer.stop() if timer.isSingleShot() else timer.start()
                timer.timeout.emit()


class _Timer(QTimer):
    def __init__(self, clock, **properties):
        super().__init__(**properties)
        self._clock = clock

    def start(self, milliseconds=None):
        wait = self.interval() if milliseconds is None else milliseconds
        self._clock.due[self] = self._clock.now + wait / 1000

    def stop(self):
        self._clock.due.pop(self, None)

    def isActive(self):
        return self in self._clock.due


@contextmanager
def stopped_clock(window):
    """It holds for the screens that are opened from now on."""
    clock = Clock()
    frames = _Timer(clock, interval=window._frames.interval())
    frames.timeout.connect(window._frame)
    with ExitStack() as stack:
        patch = stack.enter_context
        for module in _READERS:
            patch(mock.patch(f"cardtable.{module}.monotonic", lambda: clock.now))
        patch(mock.patch("cardtable.stage.timer.QTimer", partial(_Timer, clock)))
        patch(mock.patch.object(window, "_frames", frames))
        yield clock
