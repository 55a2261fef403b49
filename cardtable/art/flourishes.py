"""Paints the pictures for a game's big moments: a starburst, crossed flags and a broom."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardtable.art import theme
from cardtable.art.drawing import canvas, circle, draw, placed, polygon, ring, rounded, segment

_ORANGE, _WOOD, _STRAW = "#ff8f3c", "#9a6232", "#f4c24a"


def paint_burst(painter: QPainter, rect: QRectF) -> None:
    """Paints a comic's starburst, stretched to fill the rectangle."""
    x, y, wide, tall = rect.center().x(), rect.center().y(), rect.width() / 2, rect.height() / 2
    for size, colour in ((1, _ORANGE), (0.88, theme.GOLD)):
        points = ring(0, 0, size, size * 0.74, size * 0.92, size * 0.74, corners=40)
        draw(painter, polygon((x + dx * wide, y + dy * tall) for dx, dy in points), colour)


def paint_crossed_flags(painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 120, 100):
        for side, colour in ((-1, theme.ALERT), (1, theme.BLUE)):
            with placed(painter, 60, 68, 22 * side):
                corners = ((0, -58), (36, -58), (27, -44), (36, -30), (0, -30))
                draw(painter, polygon((x * side, y) for x, y in corners), colour, theme.PAPER, 2.5)
                draw(painter, segment(0, -60, 0, 30), None, theme.PAPER, 4.5)
                draw(painter, circle(0, -63, 5), theme.GOLD)


def paint_broom(painter: QPainter, rect: QRectF) -> None:
    """Paints a broom that is sweeping to the right, with the rush of air behind it."""
    with canvas(painter, rect, 120, 130):
        for y, start in ((88, 16), (102, 4), (116, 12)):
            draw(painter, segment(start, y, start + 20, y), None, theme.CHALK, 3.5)
        with placed(painter, 74, 76, 20):
            draw(painter, segment(0, -72, 0, 0), None, _WOOD, 8)
            straw = QPainterPath()
            straw.moveTo(-12, 0)
            straw.quadTo(-16, 26, -32, 40)
            straw.quadTo(0, 52, 24, 44)
            straw.quadTo(22, 18, 12, 0)
            straw.closeSubpath()
            draw(painter, straw, _STRAW, theme.AMBER, 2)
            for x in (-6, 0, 6):
                draw(painter, segment(x, 16, x * 2.4 - 3, 43), None, theme.AMBER, 1.6)
            draw(painter, rounded(QRectF(-15, -3, 30, 12), 4), theme.ALERT)
