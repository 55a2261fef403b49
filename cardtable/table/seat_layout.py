"""Places the seats, the buttons, the speech bubble and the cloth in the window."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardtable.art.avatars import behind_table
from cardtable.art.box import Box
from cardtable.art.scenes import BAND
from cardtable.stage.sheet import SMALLEST_TARGET

ANCHOR_HEIGHT = 52
_SIDE_MARGIN = 18
_CORNER = 2 * SMALLEST_TARGET + 6


class SeatArea(NamedTuple):
    """One seat's part of the band."""

    character: Box
    plate: Box
    # On the cloth, under the plate.
    anchor: Box


class SeatLayout(NamedTuple):
    # How far down the window the table's rim begins.
    edge: float
    seats: dict[int, SeatArea]
    # The most that the speech bubble may take.
    bubble: Box
    # Four buttons each, row by row, from the window's side inwards.
    left_buttons: list[Box]
    right_buttons: list[Box]
    cloth: Box


def places_in(area: Box, seats: Sequence[int]) -> SeatLayout:
    """Two players have the bubble between them. More sit in a row beneath it."""
    return _places_in(area, tuple(seats))


@lru_cache(maxsize=4)
def _places_in(area: Box, seats: tuple[int, ...]) -> SeatLayout:
    edge = area.y + BAND
    left, band = area.cut_top(BAND)[0].inset(8, 4).cut_left(_CORNER, 8)
    right, band = band.cut_right(_CORNER, 8)
    if len(seats) <= 2:
        side, sunk, width = 112.0, -2, 260.0
        inwards = side / 2 + max(0, band.w - 800) / 6
        middles = [band.x + inwards, band.right - inwards]
        bubble = band.inset(inwards + side / 2 + 16, 5).moved(0, -2)
    else:
        # They sit low behind their plates, which leaves room for a larger face.
        side, sunk, width = 78.0, 13, min(260, band.w / len(seats) - 10)
        middles = [column.cx for column in band.columns(len(seats))]
        bubble = band.cut_top(43)[0].moved(0, -2)
    plate = Box(0, edge - 1, width, 27 if width > 240 else 38)
    cloth = area.inset(_SIDE_MARGIN, 0).cut_top(plate.bottom - area.y, 7)[1].cut_bottom(10)[1]
    by_seat = {
        seat: SeatArea(
            behind_table(x, edge + sunk, side),
            plate.moved(x - width / 2, 0),
            Box(x - width / 2, cloth.y, width, ANCHOR_HEIGHT),
        )
        for seat, x in zip(seats, middles, strict=False)
    }
    mirrored = [right.grid(2, 2, 6)[at] for at in (1, 0, 3, 2)]
    return SeatLayout(edge, by_seat, bubble, left.grid(2, 2, 6), mirrored, cloth)
