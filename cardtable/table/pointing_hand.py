"""Draws the hand that points at a tutorial's or a hint's move, or at an idle child's choices."""

from collections.abc import Hashable

from cardtable.art.box import Box
from cardtable.art.stickers import pointing_at
from cardtable.stage.looks import POINTING_HAND, Glow, Panel
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.table.window_interface import WindowInterface

IDLE_SECONDS = 6
_HAND = 56
_RING = Panel("#00000000", 16, glow=Glow.READY)


def point_at(sheet: Sheet, box: Box) -> None:
    """Near a lower corner, where it hides the least, and off the numeral of any card below."""
    y = box.bottom - _HAND * 0.85 if box.h > _HAND * 1.6 else box.y + box.h * 0.75
    x = min(box.x + box.w * 0.75, sheet.whole.right - _HAND * 0.9)
    place = pointing_at(x, min(y, sheet.whole.bottom - _HAND), _HAND)
    sheet.put("pointer", place, POINTING_HAND, tilt=-20, pulse=Pulse(Motion.HOP, box))


def point_along(sheet: Sheet, box: Box) -> None:
    """A ring round several choices. The hand sweeps along them and rests beside, favouring none."""
    ring = box.inset(-5)
    x = min(ring.right + 24, sheet.whole.right - _HAND * 0.8)
    place = pointing_at(
        x, min(ring.bottom - 8 * (x > ring.right), sheet.whole.bottom - _HAND), _HAND
    )
    picture = sheet.pieces.get("explanation")
    if not (picture and picture.box.meets(ring)):
        sheet.put("pointer-ring", ring, _RING)
    start = place.moved(-ring.w, 0)
    sheet.put("pointer", place, POINTING_HAND, tilt=-35, travels=0, origin=start)


class IdleTimer:
    """Notices that nothing has changed for a while. It fires once, and is not set again."""

    def __init__(self, window: WindowInterface) -> None:
        self._window = window
        self._timer = OneShotTimer(window.refresh)
        self._state: Hashable = None
        self.is_idle = False

    def follow(self, state: Hashable) -> None:
        if state != self._state:
            self._state = state
            self.stop()

    def wait(self) -> None:
        tempo = self._window.tempo
        if tempo and not self.is_idle and not self._timer.is_set:
            self._timer.set(IDLE_SECONDS * tempo, self._notice)

    def stop(self) -> None:
        self.is_idle = False
        self._timer.cancel()

    def _notice(self) -> None:
        self.is_idle = True
