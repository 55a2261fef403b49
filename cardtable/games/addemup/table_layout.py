"""Places the parts of Addemup's table, and flows a sum along its line."""

from typing import NamedTuple

from cardtable.art.box import Box
from cardtable.art.geometry import CARD_ASPECT
from cardtable.engine.cards import Card
from cardtable.games.addemup.calculation import CalculationStep
from cardtable.games.addemup.sum_line import Item, Sign
from cardtable.table.seat_layout import SEAT_WIDTH

# What may follow the sum so far: its total, or the next sign and room for the next card.
TOTAL, NEXT_SIGN, SLOT = "total", "next-sign", "slot"
GAP = 8
_PAD_WIDTH, _PAD_HEIGHT, _TOOLS = 280, 222, 52
_NARROWEST_SIDE, _WIDEST_SIDE = 216, 296
_FIT_UNDER_THE_LINE = 5
# The narrowest that a card in the line should be, where there is a choice.
ROOMY_CARD = 76
# A step's result hangs this far under its card, in card widths.
_TAG_DROP = 0.08


class Layout(NamedTuple):
    grid: Box
    tray: Box
    target: Box
    tools: Box
    # The stock and the cards won.
    side: Box
    # The pad, or else the signs and Take set.
    pad: Box
    # A place for each cell of the grid or, once it has closed up, for each card left.
    cells: list[Box]
    is_closed_up: bool = False


def layout_of(area: Box, rows: int, columns: int, seats_near: int = 0) -> Layout:
    """Two rows of cards lie above the sum line. Three need the whole height, so lie beside it."""
    if rows == 2:
        tray, upper = area.cut_bottom(area.h * 0.3, GAP)
        tray = tray.cut_left(SEAT_WIDTH * (seats_near > 0))[1]
        tray = tray.cut_right(SEAT_WIDTH * (seats_near > 1))[1]
        right, upper = upper.cut_right(_PAD_WIDTH, GAP)
        spare = upper.w - columns * ((upper.h - GAP) / 2 * CARD_ASPECT + GAP)
        left, grid = upper.cut_left(min(max(spare, _NARROWEST_SIDE), _WIDEST_SIDE), GAP)
        target, side = left.cut_top(left.h * 0.34, 6)
        tools, pad = right.cut_top(_TOOLS, 6)
        return Layout(grid, tray, target, tools, side, pad, grid.packed(rows, columns, GAP))
    widest = area.w - _NARROWEST_SIDE - _PAD_WIDTH - 2 * GAP
    width = min(columns * (area.h / rows * CARD_ASPECT + 3), widest)
    grid, rest = area.cut_left(width, GAP)
    top, rest = rest.cut_top(_TOOLS, GAP)
    bottom, tray = rest.cut_bottom(_PAD_HEIGHT, GAP)
    tools, target = top.cut_right(_PAD_WIDTH, GAP)
    pad, side = bottom.cut_right(_PAD_WIDTH, GAP)
    target = target.cut_left(min(target.w, _WIDEST_SIDE))[0]
    return Layout(grid, tray, target, tools, side, pad, grid.packed(rows, columns, GAP))


def with_longer_line(layout: Layout, rows: int, cards_left: int) -> Layout:
    """A line that lies beside the grid takes its room, and the cards that are left close up."""
    grid, card = layout.grid, layout.cells[0]
    if cards_left <= _FIT_UNDER_THE_LINE:
        left, grid = grid.x, grid.cut_bottom(layout.pad.h)[0]
        cells = [cell.at_most(card.w, card.h) for cell in grid.spread(cards_left, GAP)]
    else:
        columns = -(-cards_left // rows)
        if columns == len(layout.cells) // rows:
            return layout
        grid = grid._replace(w=columns * (card.w + GAP) - GAP)
        left, cells = grid.right + GAP, grid.packed(rows, columns, GAP)[:cards_left]
    tray = layout.tray.union(layout.tray._replace(x=left, w=1))
    return layout._replace(grid=grid, tray=tray, cells=cells, is_closed_up=True)


def _width(item: Item) -> float:
    """In card widths. A sign laps over its neighbours, and a step hangs under the last."""
    if isinstance(item, CalculationStep):
        return 0
    if isinstance(item, Sign) or item == NEXT_SIGN:
        return 0.42
    if isinstance(item, Card):
        return 1
    return {TOTAL: 1.45, SLOT: 1}.get(item, 0.34)


def flow(items: list[Item], box: Box) -> tuple[float, list[tuple[Item, Box]]]:
    """A card's width and each item's place, on as many rows as makes the cards largest."""

    def arranged(rows: int) -> tuple[float, list[list[Item]]]:
        lines: list[list[Item]] = [[] for _ in range(rows)]
        total, used, row = sum(_width(item) for item in items), 0.0, 0
        for item in items:
            if isinstance(item, Sign):
                row = min(rows - 1, int((used + 0.7) * rows / total))
            lines[row].append(item)
            used += _width(item)
        longest = max(sum(_width(item) for item in line) for line in lines)
        tallest = box.rows(rows, 4)[0].h / (1 / CARD_ASPECT + _TAG_DROP)
        return min(box.w / max(longest, 1), tallest), lines

    unit, lines = max(map(arranged, (1, 2)), key=lambda each: each[0])
    placed: list[tuple[Item, Box]] = []
    for line, row in zip(lines, box.rows(len(lines), 4), strict=True):
        widths = [unit * _width(item) for item in line]
        row = row.centred(sum(widths), unit / CARD_ASPECT).moved(0, -unit * _TAG_DROP / 3)
        for item, width in zip(line, widths, strict=True):
            place, row = row.cut_left(width)
            if isinstance(item, CalculationStep):
                place = Box.around(placed[-1][1].cx, row.bottom - 9, max(50, unit * 0.66), 30)
            placed.append((item, place))
    return unit, placed
