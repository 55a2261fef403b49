"""Places the parts of Six Up's table: a side for each player, and the grid between."""

from typing import NamedTuple

from cardtable.art.box import Box
from cardtable.art.geometry import CARD_ASPECT
from cardtable.games.six_up.rules import HAND_SIZE

# A grid with more columns than this needs the room at the sides, so the hands go below it.
_COLUMNS_BETWEEN_HANDS = 5
_GAP = 12
# The widths of a side: for a fan of backs, for the answering keys, and for three large cards.
_NARROW, _KEYS, _WIDE = 140, 264, 350
_KEYS_HEIGHT = 264


class Side(NamedTuple):
    counters: Box
    # Round the whole hand, and then each of its cards.
    hand: Box
    cards: list[Box]


class SixUpLayout(NamedTuple):
    grid: Box
    # The left one first.
    sides: tuple[Side, ...]
    # For the strip, or a sum written out.
    tray: Box
    target: Box
    stock: Box
    count_on: Box
    picture: Box


def plan(
    area: Box,
    rows: int,
    columns: int,
    asking: int,
    *,
    hands_shown: tuple[bool, ...],
    tray_in_use: bool,
    pictured: bool,
) -> SixUpLayout:
    """`asking` is the side of the player whose turn it is."""
    if columns > _COLUMNS_BETWEEN_HANDS:
        return _hands_below(area, asking, tray_in_use, pictured)
    if pictured:
        return _with_picture(area, columns, asking)
    return _full_height(area, rows, columns, asking, hands_shown, tray_in_use)


def _full_height(
    area: Box, rows: int, columns: int, asking: int, shown: tuple[bool, ...], tray_in_use: bool
) -> SixUpLayout:
    """The grid has the cloth's whole height, since the keys share a side with a hand."""
    main = shown.index(True) if shown.count(True) == 1 else None
    spare = area.w - columns * (area.h / rows * CARD_ASPECT + 4) - 2 * _GAP
    if main is None:
        widths = [min(max(spare / 2, _KEYS), _WIDE)] * 2
    else:
        wide = min(max(spare - _NARROW, _KEYS), _WIDE + 50)
        widths = [wide if side == main else _NARROW for side in (0, 1)]
    left, grid = area.cut_left(widths[0], _GAP)
    right, grid = grid.cut_right(widths[1], _GAP)
    answering = asking if main is None else main
    heads, bodies = zip(*(column.cut_top(76, 12) for column in (left, right)), strict=True)
    counters, hands = list(heads), list(bodies)
    tray, above = bodies[answering].cut_bottom(_KEYS_HEIGHT, 10)
    if main is None:
        (target, counters[0]), (stock, counters[1]) = (
            heads[0].cut_left(120, 8),
            heads[1].cut_right(120, 8),
        )
        count_on, rest = bodies[1 - answering].cut_bottom(56, 8)
        hands[1 - answering] = rest if tray_in_use else hands[1 - answering]
    else:
        outer = heads[main].cut_right if main else heads[main].cut_left
        target, counters[main] = outer(heads[main].w * 0.44, 8)
        stock, rest = bodies[1 - main].cut_bottom(150, 6)
        count_on, hands[1 - main] = rest.cut_bottom(60, 8)
    if tray_in_use:
        hands[answering] = above
    sides = tuple(
        Side(box, hand, hand.spread(HAND_SIZE, 6))
        for box, hand in zip(counters, hands, strict=True)
    )
    return SixUpLayout(grid, sides, tray, target, stock, count_on, grid)


def _with_picture(area: Box, columns: int, asking: int) -> SixUpLayout:
    """The picture takes the other player's side, and the keys go under the grid."""
    foot, upper = area.cut_bottom(area.h * 0.25, _GAP)
    target, tray, stock = foot.shares(1, 5.4, 1, gap=_GAP)
    left, grid, right = upper.shares(1, 1.3 if columns < 5 else 1.5, 1, gap=_GAP + 4)
    sides = []
    for column in (left, right):
        counters, hand = column.cut_top(column.h * 0.18, 10)
        sides.append(Side(counters, hand, hand.packed(2, 3, 6)))
    # While a question is asked, the hand is a card short.
    spare = sides[asking].cards[-2].union(sides[asking].cards[-1])
    count_on = spare.at_most(spare.w - 16, 72)
    for side in sides:
        side.cards[3:] = [box.moved(box.w / 2 + 3, 0) for box in side.cards[3:HAND_SIZE]]
    sides[asking].cards[3] = sides[asking].hand.packed(2, 3, 6)[3]
    return SixUpLayout(
        grid, tuple(sides), tray, target, stock, count_on, sides[1 - asking].hand.inset(-6)
    )


def _hands_below(area: Box, asking: int, tray_in_use: bool, pictured: bool) -> SixUpLayout:
    foot, upper = area.cut_bottom(area.h * 0.28, _GAP)
    left, grid, right = upper.shares(1, 5.9, 1, gap=_GAP)
    corners = foot.shares(1, 5.4, 1, gap=_GAP)
    sides, rests = [], []
    for column, half, corner in zip((left, right), foot.columns(2, 28), corners[::2], strict=True):
        counters, rest = column.cut_top(column.h * 0.22, 8)
        rests.append(rest)
        if tray_in_use:
            sides.append(Side(counters, corner, corner.spread(HAND_SIZE, 3)))
        else:
            sides.append(Side(counters, half, half.packed(1, HAND_SIZE, 6)))
    target, count_on = rests[0].cut_top(rests[0].h * 0.52, 10)
    picture = grid
    if pictured:
        picture, grid = grid.cut_bottom(grid.h * 0.44, 14)
    stock = rests[1].at_most(rests[1].w, 170)
    return SixUpLayout(
        grid, tuple(sides), corners[1], target, stock, count_on.at_most(150, 72), picture
    )
