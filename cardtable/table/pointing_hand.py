"""Draws the hand that points at a tutorial's or a hint's move, or at an idle child's choices."""

from collections.abc import Collection, Hashable, Sequence

from cardtable.art.box import Box
from cardtable.art.stickers import pointing_at
from cardtable.stage.looks import POINTING_HAND, Glow, Panel
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.table.window_interface import Timing

IDLE_SECONDS = 6
_VISIT_SECONDS = 1.0
_MOST_VISITS = 6
_FEWEST_KEYS = 10
# Every hand has this id, so that a sheet cannot hold two.
HAND_ID = "pointer"
_HAND = 56
_RING = Panel("#00000000", 16, glow=Glow.READY)


def point_at(sheet: Sheet, box: Box, glides: bool = False) -> None:
    """Near a lower corner, where it hides the least, and off the numeral of any card below."""
    y = box.bottom - _HAND * 0.85 if box.h > _HAND * 1.6 else box.y + box.h * 0.75
    x = min(box.x + box.w * 0.75, sheet.whole.right - _HAND * 0.9)
    place = pointing_at(x, min(y, sheet.whole.bottom - _HAND), _HAND)
    travels, hop = 0 if glides else None, Pulse(Motion.HOP, box)
    sheet.put(HAND_ID, place, POINTING_HAND, tilt=-20, travels=travels, pulse=hop)


def point_along(sheet: Sheet, box: Box, visits: int, missed: Collection[object] = ()) -> None:
    """Rings several choices. The hand goes from one to the next and then leaves, favouring none.

    A child presses what it points at, so it keeps off number keys and answers that were `missed`.
    """
    ring, picture = box.inset(-5), sheet.pieces.get("explanation")
    if not (picture and picture.box.meets(ring)):
        sheet.put("pointer-ring", ring, _RING)
    inside = [each for each in sheet.targets.values() if box.contains(each.box.cx, each.box.cy)]
    if sum(each.id.startswith(("answer:", "digit:")) for each in inside) < _FEWEST_KEYS:
        wrong = {f"answer:{each}" for each in missed}
        boxes = (each.box for each in inside if each.id not in wrong)
        point_in_turn(sheet, sorted(boxes, key=lambda each: (each.cx, each.cy)), visits)


def point_in_turn(sheet: Sheet, choices: Sequence[Box], visits: int) -> None:
    """Of many choices, the hand visits a few that are evenly spread."""
    count = min(len(choices), _MOST_VISITS)
    if visits < count:
        point_at(sheet, choices[visits * len(choices) // count], glides=True)


class IdleTimer:
    """Notices that nothing has changed for a while. It then counts a few visits, and stops."""

    def __init__(self, window: Timing, seconds: float = IDLE_SECONDS) -> None:
        self._window, self._seconds = window, seconds
        self._timer = OneShotTimer(window.refresh)
        self._state: Hashable = None
        self._rings = 0

    @property
    def is_idle(self) -> bool:
        return self._rings > 0

    @property
    def visits(self) -> int:
        """How many choices the hand has been to and left."""
        return self._rings - 1

    def follow(self, state: Hashable) -> None:
        if state != self._state:
            self._state = state
            self.stop()

    def wait(self) -> None:
        tempo = self._window.tempo
        if tempo and self.visits < _MOST_VISITS and not self._timer.is_set:
            seconds = _VISIT_SECONDS if self.is_idle else self._seconds
            self._timer.set(seconds * tempo, self._notice)

    def stop(self) -> None:
        self._rings = 0
        self._timer.cancel()

    def _notice(self) -> None:
        self._rings += 1
