"""Paints the things that a child moves in the picture of a way: counters, frames, rows and bars."""

from enum import Enum
from math import atan2, degrees

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from cardtable.art.box import Box
from cardtable.art.drawing import canvas, circle, draw, mix, placed, polygon, rounded, segment
from cardtable.art.text import draw_text
from cardtable.art.theme import ALERT, AMBER, BLUE, GOLD, INK, MUTED, PALE, PAPER

ORANGE = "#f59a23"
# The space after every fifth counter in a row, in counters.
GAP_AFTER_FIVE = 0.3
_WOOD, _STEEL = "#c99a62", "#b9c4cf"


class CounterKind(Enum):
    """Each kind has a mark of its own as well as its colour, which is its value."""

    FIRST = BLUE
    SECOND = ORANGE
    POSITIVE = INK
    NEGATIVE = ALERT


def _dashed(painter: QPainter, path: QPainterPath, colour: str = MUTED, width: float = 2.5) -> None:
    pen = QPen(QColor(colour), width, Qt.PenStyle.DashLine, Qt.PenCapStyle.RoundCap)
    painter.strokePath(path, pen)


def _disc(painter: QPainter, x: float, y: float, radius: float, kind: CounterKind) -> None:
    colour = kind.value
    draw(painter, circle(x, y + radius * 0.1, radius), mix(colour, INK, 0.4))
    draw(painter, circle(x, y, radius), colour)
    if kind is CounterKind.FIRST:
        draw(painter, circle(x, y, radius * 0.68), mix(colour, PAPER, 0.14))
    elif kind is CounterKind.SECOND:
        draw(painter, circle(x, y, radius * 0.62), mix(colour, PAPER, 0.62))
    else:
        arm, width = radius * 0.46, radius * 0.22
        draw(painter, segment(x - arm, y, x + arm, y), line=PAPER, width=width)
        if kind is CounterKind.POSITIVE:
            draw(painter, segment(x, y - arm, x, y + arm), line=PAPER, width=width)


def paint_disc(
    painter: QPainter, rect: QRectF, kind: CounterKind, count: int = 0, gone: bool = False
) -> None:
    """A counter. One that has been counted wears its `count`, and one that is `gone` is faint."""
    box = Box.of(rect)
    painter.setOpacity(0.28 if gone else 1)
    _disc(painter, box.cx, box.cy, box.w / 2, kind)
    painter.setOpacity(1)
    if count:
        draw(painter, circle(box.cx, box.cy, box.w * 0.36), PAPER)
        draw_text(painter, box.inset(box.w * 0.1), str(count), box.w * 0.5, INK)


def row_width(count: int) -> float:
    """In counters, with the gaps between the fives."""
    return count + GAP_AFTER_FIVE * max(0, (count - 1) // 5)


def paint_row(
    painter: QPainter, rect: QRectF, count: int, kind: CounterKind, is_counted: bool = False
) -> None:
    """Counters on a strip, which move as one."""
    box = Box.of(rect)
    pitch = box.w / row_width(max(count, 1))
    strip = box.inset(0, box.h * 0.03)
    ground, edge = (GOLD, AMBER) if is_counted else (mix(kind.value, PAPER, 0.8), None)
    draw(painter, rounded(strip.rect, strip.h / 2), ground, edge, 1.5)
    for at in range(count):
        x = box.x + pitch * (at + 0.5 + GAP_AFTER_FIVE * (at // 5))
        _disc(painter, x, box.cy - box.h * 0.02, min(pitch, box.h) * 0.37, kind)


def paint_five(painter: QPainter, rect: QRectF, kind: CounterKind) -> None:
    """Five counters as the blue suit groups them."""
    with canvas(painter, rect, 10, 10):
        draw(painter, rounded(QRectF(0, 0, 10, 10), 1.6), mix(kind.value, PAPER, 0.8))
        for x, y in ((2.2, 2.2), (7.8, 2.2), (5, 5), (2.2, 7.8), (7.8, 7.8)):
            _disc(painter, x, y - 0.1, 1.6, kind)


def paint_ten_frame(painter: QPainter, rect: QRectF, is_full: bool) -> None:
    box = Box.of(rect)
    edge = GOLD if is_full else _WOOD
    draw(painter, rounded(box.inset(-5).moved(0, 3).rect, 16), mix(edge, INK, 0.3))
    draw(painter, rounded(box.inset(-5).rect, 16), edge)
    for cell in box.grid(2, 5):
        draw(painter, rounded(cell.inset(2.5).rect, 10), PALE)


def paint_tray(painter: QPainter, rect: QRectF, is_dashed: bool = False) -> None:
    """Rings the things that are counted together, or in dashes a place that is still empty."""
    path = rounded(rect, min(20, rect.height() / 2))
    if is_dashed:
        _dashed(painter, path)
    else:
        draw(painter, path, PALE, _WOOD, 2.5)


def paint_badge(painter: QPainter, rect: QRectF, text: str, is_asked: bool) -> None:
    box = Box.of(rect)
    path = rounded(rect, box.h / 2)
    draw(painter, path, GOLD if is_asked else PAPER, AMBER if is_asked else MUTED, 2.5)
    draw_text(painter, box.inset(3, 0), text, box.h * 0.66, INK)


def paint_bracket(painter: QPainter, rect: QRectF) -> None:
    """Spans some rows from their right, or if it is wider than tall a length from below."""
    box = Box.of(rect)
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    if box.w > box.h:
        corners = [corners[at] for at in (0, 3, 2, 1)]
    path = QPainterPath(QPointF(*corners[0]))
    for corner in corners[1:]:
        path.lineTo(*corner)
    draw(painter, path, line=MUTED, width=3)


def paint_crease(painter: QPainter, rect: QRectF) -> None:
    """A dashed line along the longer side."""
    box = Box.of(rect)
    ends = (
        (box.x, box.cy, box.right, box.cy) if box.w > box.h else (box.cx, box.y, box.cx, box.bottom)
    )
    _dashed(painter, segment(*ends), INK, 3)


def paint_axis(painter: QPainter, rect: QRectF, ticks: tuple[float, ...]) -> None:
    """A number line, with a mark at each of these shares of its length."""
    box = Box.of(rect)
    draw(painter, segment(box.x, box.cy, box.right, box.cy), line=INK, width=5)
    for share in ticks:
        draw(painter, circle(box.x + share * box.w, box.cy, 8), PAPER, INK, 4)


def paint_hop(painter: QPainter, rect: QRectF, goes_on: bool, is_made: bool) -> None:
    """An arc from one lower corner to the other, with an arrowhead where it lands."""
    box = Box.of(rect)
    start, end = (box.x, box.right) if goes_on else (box.right, box.x)
    top, lean = box.y - box.h / 3, (end - start) * 0.14
    path = QPainterPath(QPointF(start, box.bottom))
    path.cubicTo(start + lean, top, end - lean, top, end, box.bottom)
    if not is_made:
        _dashed(painter, path, width=3)
        return
    colour = BLUE if goes_on else ALERT
    draw(painter, path, line=colour, width=6)
    with placed(painter, end, box.bottom, -degrees(atan2(lean, box.bottom - top)) * 1.6):
        draw(painter, polygon([(0, 2), (-8, -15), (8, -15)]), colour, colour, 3)


def paint_block(painter: QPainter, rect: QRectF, colour: str, units: int, text: str) -> None:
    """A length or an area. It is marked off in `units` if there are any."""
    box, radius = Box.of(rect), min(10, rect.width() / 2)
    draw(painter, rounded(rect, radius), mix(colour, PAPER, 0.55), colour, 3)
    for cell in box.columns(units)[1:]:
        draw(painter, segment(cell.x, box.y + 2, cell.x, box.bottom - 2), line=colour, width=1.5)
    if text:
        draw_text(painter, box.inset(4, 1), text, 30, INK)


def paint_heap(painter: QPainter, rect: QRectF, is_empty: bool) -> None:
    """A bowl of counters that are still to be dealt."""
    with canvas(painter, rect, 12, 10):
        for y, across in () if is_empty else ((1.5, 2), (3, 3), (4.5, 4)):
            for at in range(across):
                _disc(painter, 6 + 2.4 * (at - (across - 1) / 2), y, 1.25, CounterKind.FIRST)
        bowl = QPainterPath(QPointF(0.3, 4.8))
        bowl.cubicTo(0.6, 11.4, 11.4, 11.4, 11.7, 4.8)
        bowl.closeSubpath()
        draw(painter, bowl, _WOOD, mix(_WOOD, INK, 0.3), 0.25)


def paint_plate(painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 10, 10):
        draw(painter, circle(5, 5.2, 4.7), mix(BLUE, PAPER, 0.6))
        draw(painter, circle(5, 5, 4.7), PAPER, BLUE, 0.22)
        draw(painter, circle(5, 5, 3.2), line=mix(BLUE, PAPER, 0.6), width=0.18)


def paint_lid(painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 10, 10):
        draw(painter, circle(5, 5.25, 4.1), MUTED)
        draw(painter, circle(5, 5, 4.1), _STEEL)
        draw(painter, circle(5, 5, 3.2), mix(_STEEL, PAPER, 0.4))
        draw(painter, rounded(QRectF(3.2, 4.6, 3.6, 1.2), 0.6), MUTED)
        draw(painter, rounded(QRectF(3.2, 4.35, 3.6, 1.2), 0.6), _WOOD)


def paint_parts(painter: QPainter, rect: QRectF, parts: int, cuts: int) -> None:
    """The outline of a fraction's bar, in `parts` that are each cut into `cuts`."""
    box = Box.of(rect)
    for at, cell in enumerate(box.columns(parts * cuts)):
        if at:
            width = 1 if at % cuts else 3
            draw(painter, segment(cell.x, box.y, cell.x, box.bottom), line=INK, width=width)
    draw(painter, rounded(rect, 3), line=INK, width=4)


def paint_hatching(painter: QPainter, rect: QRectF) -> None:
    box = Box.of(rect)
    painter.setClipRect(rect)
    for at in range(0, round(box.w + box.h), 14):
        draw(painter, segment(box.x + at, box.y, box.x + at - box.h, box.bottom), None, ALERT, 3)
    painter.setClipping(False)


def paint_stacked_fraction(painter: QPainter, rect: QRectF, top: int, bottom: int) -> None:
    box = Box.of(rect)
    upper, lower = box.rows(2, 2)
    for half, figure in ((upper, top), (lower, bottom)):
        draw_text(painter, half, str(figure), half.h * 0.82, INK)
    arm = min(box.w, box.h * 0.55) / 2
    draw(painter, segment(box.cx - arm, box.cy, box.cx + arm, box.cy), None, INK, box.h / 26)
