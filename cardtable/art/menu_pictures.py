"""Paints the menus' pictures: a birthday cake for each age, and the road of a game's path."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from cardtable.art import theme
from cardtable.art.drawing import canvas, circle, draw, mix, polygon, rounded

_ICINGS = ("#ff9fb4", "#8fd3f4", "#b9a4ee", "#93d37a", "#ffb866")
_CANDLES = ("#d93526", "#1765c1")


def paint_cake(painter: QPainter, rect: QRectF, candles: int) -> None:
    """The candles change colour after each five, so that they can be seen at a glance."""
    icing, half = _ICINGS[candles % len(_ICINGS)], max(38, 5.4 * candles + 5)
    with canvas(painter, rect, 140, 100):
        painter.translate(70, 0)
        pitch = min(18, (2 * half - 8) / candles)
        for at in range(candles):
            x = (at - (candles - 1) / 2) * pitch
            draw(painter, rounded(QRectF(x - 2.8, 20, 5.6, 26), 2), _CANDLES[at // 5 % 2])
            draw(painter, polygon([(x - 3.4, 12), (x, 3), (x + 3.4, 12)]), "#ff9d1f")
            draw(painter, circle(x, 13.5, 3.8), "#ff9d1f")
            draw(painter, circle(x, 14, 1.9), theme.GOLD)
        draw(painter, rounded(QRectF(-half - 5, 91, 2 * half + 10, 8), 4), "#b8c7d6")
        draw(painter, rounded(QRectF(-half, 42, 2 * half, 51), 9), mix(icing, "#ffffff", 0.62))
        draw(painter, rounded(QRectF(-half, 41, 2 * half, 11), 5.5), icing)
        drips = round(half / 6)
        for at in range(drips):
            draw(painter, circle(half * ((2 * at + 1) / drips - 1), 49, half / drips), icing)


def paint_road(painter: QPainter, rect: QRectF, stops: tuple[tuple[float, float], ...]) -> None:
    """A winding road through `stops`, which are measured from the corner of `rect`."""
    points = [rect.topLeft() + QPointF(*stop) for stop in stops]
    road = QPainterPath(points[0])
    for start, end in pairwise(points):
        middle = (start.x() + end.x()) / 2
        road.cubicTo(QPointF(middle, start.y()), QPointF(middle, end.y()), end)
    for colour, width, style in (
        ("#c99a55", 40, Qt.PenStyle.SolidLine),
        ("#f8e2ae", 32, Qt.PenStyle.SolidLine),
        ("#c99a55", 5, Qt.PenStyle.DotLine),
    ):
        painter.strokePath(road, QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap))
