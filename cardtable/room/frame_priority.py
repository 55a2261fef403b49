"""Makes the network thread wait while the window makes a frame, as they share the GIL."""

import threading
from time import monotonic

# A window that is busy for longer than a frame is not animating, and is not waited for.
LONGEST_WAIT = 0.016


class FramePriority:
    def __init__(self) -> None:
        self._is_clear = threading.Event()
        self._is_clear.set()
        self._claimed_until = self._own_turn_until = 0.0

    # On the window's thread.

    def claim(self) -> None:
        self._claimed_until = monotonic() + LONGEST_WAIT
        self._is_clear.clear()

    def release(self) -> None:
        self._is_clear.set()

    # On the room's.

    def give_way(self) -> None:
        """Each wait earns as long without one, so a slow laptop's tables get half of its time."""
        began = monotonic()
        if not self._is_clear.is_set() and self._own_turn_until <= began < self._claimed_until:
            self._is_clear.wait(self._claimed_until - began)
            ended = monotonic()
            self._own_turn_until = ended + (ended - began)
