"""Decides when the answers of a game in progress are written to the class folder."""

import time
from collections.abc import Callable

from cardtable.school.laptop import Laptop

# Every laptop of the class reads each copy, so one for each move would be too many.
INTERVAL_SECONDS = 120.0


class RunningGame:
    """Says when to send a game: at the teacher's pause or new lesson, and at intervals."""

    def __init__(self, laptop: Laptop, in_play: Callable[[], str]) -> None:
        """`in_play` gives the key of the sitting that is going on, or an empty one."""
        self._laptop, self._in_play = laptop, in_play
        self.key, self._counters_then, self._since = "", (0, 0), 0.0
        # The file of each pupil and sitting that was sent early, until a later copy replaces it.
        self.early_files: dict[tuple[str, str], str] = {}

    def follow(self) -> None:
        if (key := self._in_play()) != self.key:
            self.key = key
            self.start_waiting()

    def start_waiting(self) -> None:
        self._counters_then, self._since = self._counters(), time.monotonic()

    @property
    def is_due(self) -> bool:
        is_late = time.monotonic() - self._since >= INTERVAL_SECONDS
        return bool(self.key) and (is_late or self._counters_then != self._counters())

    def _counters(self) -> tuple[int, int]:
        group, held = self._laptop.classes.current, self._laptop.class_state.held
        id = group.id if group else ""
        return held(id, "plan").counter, held(id, "pause").counter
