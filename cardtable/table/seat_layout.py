"""Places the seats, the buttons, the speech bubble and the cloth in the window."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from cardtable.art.avatars import behind_table
from cardtable.art.box import Box
from cardtable.art.scenes import BAND
from cardtable.stage.sheet import SMALLEST_TARGET

ANCHOR_HEIGHT = 52
# What a player who sits at the side or the near edge takes of the cloth's width.
SEAT_WIDTH = 126
_SIDE_MARGIN = 18
_CORNER = 2 * SMALLEST_TARGET + 6
_FACE, _TWO_ROWS = 80, 38
# The players at the sides sit this far below the cloth's top, which leaves its corners free.
_SIDE_DROP = 124
_LEAST_CLOTH = 447


class Spot(Enum):
    """Says where at the table a player sits."""

    NEAR_LEFT = auto()
    LEFT = auto()
    # In the band, behind the table's rim.
    FAR = auto()
    RIGHT = auto()
    NEAR_RIGHT = auto()


class Arrangement(Enum):
    """Says how three or more players are seated."""

    # All in the band, while something else needs the whole cloth.
    ROW = auto()
    # One near, one at each side and the rest far, round a hand that lies at the front.
    SIDES = auto()
    # Two near and the rest far, which leaves the cloth's whole width free between them.
    CORNERS = auto()


class SeatArea(NamedTuple):
    """Holds one seat's places."""

    character: Box
    plate: Box
    # On the cloth, by the plate.
    anchor: Box
    spot: Spot = Spot.FAR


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
    # The far players sit low, under the bubble, and not on either side of it.
    bubble_is_overhead: bool

    def at(self, spot: Spot) -> list[int]:
        return [seat for seat, place in self.seats.items() if place.spot is spot]

    @property
    def is_round(self) -> bool:
        return len(self.at(Spot.FAR)) < len(self.seats)


def places_in(
    area: Box, seats: Sequence[int], arrangement: Arrangement = Arrangement.ROW
) -> SeatLayout:
    """Seats the players clockwise. Round a table, the first is the nearest."""
    return _places_in(area, tuple(seats), arrangement)


@lru_cache(maxsize=4)
def _places_in(area: Box, seats: tuple[int, ...], arrangement: Arrangement) -> SeatLayout:
    spots = dict(zip(seats, _spots(len(seats), arrangement), strict=True))
    far = [seat for seat in seats if spots[seat] is Spot.FAR]
    layout = _band(area, far, overhead=len(seats) > 2 and len(far) != 2)
    by_seat = {
        seat: layout.seats.get(seat) or _at_edge(layout.cloth, spots[seat]) for seat in seats
    }
    return layout._replace(seats=by_seat)


def _spots(players: int, arrangement: Arrangement) -> list[Spot]:
    if players < 3 or arrangement is Arrangement.ROW:
        return [Spot.FAR] * players
    if players == 3:
        return [Spot.NEAR_LEFT, Spot.FAR, Spot.FAR]
    if arrangement is Arrangement.SIDES:
        return [Spot.NEAR_LEFT, Spot.LEFT, *[Spot.FAR] * (players - 3), Spot.RIGHT]
    return [Spot.NEAR_LEFT, *[Spot.FAR] * (players - 2), Spot.NEAR_RIGHT]


def _at_edge(cloth: Box, spot: Spot) -> SeatArea:
    """A round face over its name."""
    wide = cloth.inset(-4, 0)
    cut = wide.cut_left if spot in (Spot.LEFT, Spot.NEAR_LEFT) else wide.cut_right
    column, height = cut(SEAT_WIDTH - 2)[0], _FACE + _TWO_ROWS - 4
    is_near = spot in (Spot.NEAR_LEFT, Spot.NEAR_RIGHT)
    if is_near:
        box = column.cut_bottom(height + 4)[0].cut_top(height)[0]
    else:
        box = column.cut_top(_SIDE_DROP + (cloth.h - _LEAST_CLOTH) / 3)[1].cut_top(height)[0]
    face, plate = box.cut_top(_FACE)[0].fit(), box.cut_bottom(_TWO_ROWS)[0]
    anchor = box if is_near else Box(box.x, box.bottom + 6, box.w, ANCHOR_HEIGHT)
    return SeatArea(face, plate, anchor, spot)


def _band(area: Box, seats: list[int], overhead: bool) -> SeatLayout:
    """Two players have the bubble between them. Others sit in a row beneath it."""
    edge = area.y + BAND
    left, band = area.cut_top(BAND)[0].inset(8, 4).cut_left(_CORNER, 8)
    right, band = band.cut_right(_CORNER, 8)
    if not overhead:
        side, sunk, width = 112.0, -2, 260.0
        inwards = side / 2 + max(0, band.w - 800) / 6
        middles = [band.x + inwards, band.right - inwards]
        bubble = band.inset(inwards + side / 2 + 16, 5).moved(0, -2)
    else:
        # They sit low behind their plates, which leaves room for a larger face.
        side, sunk, width = 78.0, 13, min(260, band.w / len(seats) - 10)
        middles = [column.cx for column in band.columns(len(seats))]
        bubble = band.cut_top(43)[0].moved(0, -2)
    plate = Box(0, edge - 1, width, 27 if width > 240 else _TWO_ROWS)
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
    return SeatLayout(edge, by_seat, bubble, left.grid(2, 2, 6), mirrored, cloth, overhead)
