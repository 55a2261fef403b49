"""Pictures that explain a number fact. Each stops short of the answer unless it is `told`."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardtable.art.box import Box
from cardtable.art.cards import paint_suit
from cardtable.art.drawing import canvas, circle, draw, polygon, rounded, segment
from cardtable.art.text import draw_text
from cardtable.art.theme import ALERT, BLUE, GOLD, INK, MUTED, PALE
from cardtable.engine.cards import Cards
from cardtable.words import number

_WIDTH, _HEIGHT = 560, 130
_INKS = (BLUE, ALERT)


def paint_number_line(
    painter: QPainter, rect: QRectF, start: int, changes: tuple[int, ...], told: bool
) -> None:
    """One hop for each unit, so that the hops can be counted."""
    stops = list(accumulate(changes, initial=start))
    low, high = min(stops) - 1, max(stops) + 1
    pitch = (_WIDTH - 40) / (high - low)

    def x(value: float) -> float:
        return 20 + (value - low) * pitch

    with canvas(painter, rect, _WIDTH, _HEIGHT):
        draw(painter, segment(6, 76, _WIDTH - 6, 76), line=INK, width=3)
        for value in range(low, high + 1):
            long = 9 if value % 5 == 0 else 5
            draw(painter, segment(x(value), 76 - long, x(value), 76 + long), line=INK, width=2)
            if value % 5 == 0 and min(abs(value - stop) for stop in stops) * pitch > 34:
                draw_text(painter, Box.around(x(value), 104, 50, 30), number(value), 19, MUTED)
        for index, (begin, end) in enumerate(pairwise(stops)):
            ink, way = _INKS[index % 2], 1 if end >= begin else -1
            for count, value in enumerate(range(begin, end, way), start=1):
                hop = QPainterPath(QPointF(x(value), 72))
                hop.quadTo(x(value + way / 2), 16, x(value + way), 72)
                draw(painter, hop, line=ink, width=3)
                if pitch > 17:
                    draw_text(
                        painter, Box.around(x(value + way / 2), 26, 30, 26), str(count), 17, ink
                    )
            if end != begin:
                tip = x(end)
                draw(painter, polygon([(tip, 75), (tip - way * 11, 64), (tip + way * 3, 60)]), ink)
        for value, text in {
            stops[-1]: number(stops[-1]) if told else "?",
            start: number(start),
        }.items():
            draw(painter, circle(x(value), 107, 20), GOLD)
            draw_text(painter, Box.around(x(value), 107, 38, 34), text, 23, INK)


def paint_ten_frames(painter: QPainter, rect: QRectF, left: int, right: int) -> None:
    """The larger number first, so that the other is seen to fill the ten and spill over."""
    larger, total = max(left, right), left + right
    frames = 1 if total <= 10 else 2
    whole = Box(0, 0, frames * 280, _HEIGHT)
    with canvas(painter, rect, whole.w, whole.h):
        halves = (half.centred(250, 100) for half in whole.columns(frames))
        for at, cell in enumerate(cell for half in halves for cell in half.grid(2, 5)):
            draw(painter, rounded(cell.rect, 2), PALE, INK, 2)
            if at < larger:
                draw(painter, circle(cell.cx, cell.cy, 17), BLUE)
            elif at < total:
                draw(painter, circle(cell.cx, cell.cy, 14), GOLD, ALERT, 6)


def paint_pairing(painter: QPainter, rect: QRectF, upper: Cards, lower: Cards) -> None:
    """Two rows of units joined one to one, with a ring round each that has no partner."""
    rows = [[card.suit for card in cards for _ in range(card.value)] for cards in (upper, lower)]
    paired, most = min(map(len, rows)), max(1, *map(len, rows))
    width = max(most, 5) * 56
    with canvas(painter, rect, width, _HEIGHT):
        for at, column in enumerate(Box(0, 0, width, _HEIGHT).line(most, 56)):
            if at < paired:
                draw(painter, segment(column.cx, 50, column.cx, 80), line=MUTED, width=4)
            for suits, y in zip(rows, (27, 103), strict=True):
                if at < len(suits):
                    if at >= paired:
                        draw(painter, circle(column.cx, y, 25), line=INK, width=3)
                    paint_suit(painter, Box.around(column.cx, y, 32, 32).rect, suits[at])


def paint_counted_array(painter: QPainter, rect: QRectF, rows: int, each: int, told: bool) -> None:
    """Rows of dots, with the running total at the end of each."""
    width, height = max(each, 1) * 24 + 60, max(rows, 1) * 24
    with canvas(painter, rect, width, max(height, 96)):
        for row, line in enumerate(
            Box(0, 0, width, max(height, 96)).centred(width, height).rows(rows)
        ):
            dots, label = line.cut_left(width - 54, 6)
            draw(painter, rounded(dots.inset(0, 1).rect, 11), PALE)
            for at in range(each):
                x = dots.x + 13 + at * 24 + 4 * (at >= 5)
                draw(painter, circle(x, line.cy, 8.5), _INKS[row // 5 % 2])
            total = str((row + 1) * each) if told or row < rows - 1 else "?"
            draw_text(painter, label, total, 19, INK, align="left")
        if not rows:
            draw(painter, rounded(QRectF(4, 36, width - 8, 24), 11), line=MUTED, width=2)
