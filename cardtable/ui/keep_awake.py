"""Stops the laptop from sleeping, and its screen from going off, while others depend on it."""

import threading
from functools import partial

from cardtable import tasks


class KeepAwake:
    def __init__(self) -> None:
        self._released: threading.Event | None = None

    def set(self, wanted: bool) -> None:
        if wanted and not self._released:
            self._released = threading.Event()
            tasks.start(partial(_stay_awake, self._released), endless=True)
        elif self._released and not wanted:
            self._released.set()
            self._released = None


def _stay_awake(released: threading.Event) -> None:
    """The screen is kept on too, since a newer Windows laptop suspends programs when it is off."""
    import appnope
    from wakepy import keep

    with keep.presenting(on_fail="pass"), appnope.nope_scope(reason="Cardtable is in use"):
        released.wait()
