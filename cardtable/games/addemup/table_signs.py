"""Paints signs and brackets as shapes, which are bolder and better centred than a font's."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.drawing import canvas, circle, draw, segment
from cardtable.art.text import draw_text

_ACROSS = (2, 10, 18, 10)
# Each sign's strokes, and the heights of its dots, in a square of 20.
_SHAPES: dict[str, tuple[list[tuple[float, float, float, float]], list[float]]] = {
    "+": ([_ACROSS, (10, 2, 10, 18)], []),
    "−": ([_ACROSS], []),
    "×": ([(4, 4, 16, 16), (4, 16, 16, 4)], []),
    "÷": ([_ACROSS], [3.2, 16.8]),
    "·": ([], [10]),
    ":": ([], [5, 15]),
}


def paint_sign(painter: QPainter, rect: QRectF, sign: str, colour: str) -> None:
    if sign not in _SHAPES:  # a translator may have given another
        draw_text(painter, Box.of(rect), sign, rect.height(), colour)
        return
    strokes, dots = _SHAPES[sign]
    with canvas(painter, rect, 20, 20):
        for stroke in strokes:
            draw(painter, segment(*stroke), line=colour, width=3.4)
        for height in dots:
            draw(painter, circle(10, height, 2.5 if strokes else 3.1), colour)


def paint_bracket(painter: QPainter, rect: QRectF, opens: bool) -> None:
    ends, middle = (19, -4) if opens else (5, 28)
    curve = QPainterPath(QPointF(ends, 4))
    curve.quadTo(middle, 50, ends, 96)
    with canvas(painter, rect, 24, 100):
        draw(painter, curve, line=theme.GOLD, width=5)
