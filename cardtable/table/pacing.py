"""Paces a playback: each scene stays long enough to be read, and makes its sound."""

from time import monotonic

from cardtable.play.playback import Playback
from cardtable.stage.timer import OneShotTimer
from cardtable.table.window_interface import WindowInterface

_LONGEST_SPEECH = 5.0
_POLL_SECONDS = 0.05


class Pacer:
    def __init__(self, playback: Playback, window: WindowInterface) -> None:
        self._playback, self._window = playback, window
        self._timer = OneShotTimer(window.refresh)
        # The scene that the timer is waiting on. When the table moves on, it is out of date.
        self._scene = 0
        self._since = 0.0

    @property
    def busy(self) -> bool:
        """Whether the next scene will come without anybody pressing anything."""
        return self._timer.is_set

    def stop(self) -> None:
        self._timer.cancel()

    def hurry(self) -> None:
        self._since = 0
        self._timer.ring()

    def nudge(self) -> None:
        """Set the timer for whatever comes next. It may be called any number of times."""
        playback = self._playback
        if playback.scene_number != self._scene:
            self._scene = playback.scene_number
            self._timer.cancel()
            self._sound()
        if self._timer.is_set or self._window.is_moving:
            return
        if playback.has_more_to_show:
            self._since = monotonic()
            self._timer.set(self._playback.happening.pace * self._window.tempo, self._advance)
        else:
            playback.report_caught_up()

    def _advance(self) -> None:
        # The table waits for the voice, where there is anything to read at all.
        talking = self._window.is_speaking and self._playback.happening.pace >= 0.3
        if talking and monotonic() - self._since < _LONGEST_SPEECH:
            self._timer.set(_POLL_SECONDS, self._advance)
        else:
            self._playback.advance()

    def _sound(self) -> None:
        happening = self._playback.happening
        if self._playback.over:
            self._window.play_sound("win" if self._playback.people_won else "star")
        elif happening.event and happening.event.kind.sound and not happening.again:
            self._window.play_sound(happening.event.kind.sound)
