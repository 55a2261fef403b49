"""Paints the other things on the table: counters, the die, fractions, arrays and the logo."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardtable.art.drawing import (
    canvas,
    circle,
    draw,
    draw_number,
    mix,
    polygon,
    ring,
    rounded,
    square,
)
from cardtable.art.svg import paint_svg
from cardtable.art.theme import AMBER, BLUE, GOLD, INK, NAVY, PAPER

_GAP_AFTER_FIVE = 0.4  # in dots
_ARRAY_MARGIN = 0.3


def paint_counter(painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 2, 2):
        shade = mix(GOLD, AMBER, 0.32)
        draw(painter, circle(1, 1, 0.95), GOLD, AMBER, 0.08)
        draw(painter, circle(1, 1, 0.68), shade)
        shine = mix(GOLD, PAPER, 0.6)
        draw(painter, polygon(ring(1, 1.02, 0.47, 0.22, corners=10)), shine, shine, 0.08)


def paint_die(painter: QPainter, rect: QRectF, value: int) -> None:
    """A twelve-sided die, seen face on."""
    with canvas(painter, rect, 2, 2):
        outline = ring(1, 1, 0.96, corners=10)
        face = ring(1, 1, 0.72, corners=5)
        for side, light in enumerate((0.3, 0.08, 0.0, 0.22, 0.48)):
            rim = [outline[(2 * side + step) % 10] for step in range(3)]
            facet = polygon([face[side], *rim, face[(side + 1) % 5]])
            draw(painter, facet, mix(BLUE, PAPER, light), NAVY, 0.04)
        draw(painter, polygon(face), PAPER, NAVY, 0.04)
        draw_number(painter, QRectF(0.53, 0.72, 0.94, 0.6), value, INK)


def paint_logo(painter: QPainter, rect: QRectF) -> None:
    paint_svg(painter, rect, "logo")


def paint_thirds(painter: QPainter, rect: QRectF, thirds: int) -> None:
    """A circle that fills clockwise from the top."""
    with canvas(painter, rect, 2, 2):
        for third in range(3):
            sector = QPainterPath(QPointF(1, 1))
            sector.arcTo(square(1, 1, 0.94), 90 - 120 * third, -120)
            sector.closeSubpath()
            draw(painter, sector, mix(GOLD, "#ff8a00", 0.55) if third < thirds else PAPER, INK, 0.1)


def paint_array(painter: QPainter, rect: QRectF, rows: int, columns: int, colour: str) -> None:
    """Dots in a frame. With no rows or no columns, the frame is empty."""
    width, height = (_dot_centre(max(n, 1) - 1) + 0.5 + _ARRAY_MARGIN for n in (columns, rows))
    with canvas(painter, rect, width, height):
        frame = QRectF(0.04, 0.04, width - 0.08, height - 0.08)
        draw(painter, rounded(frame, 0.4), line=colour, width=0.06)
        for row in range(rows):
            for column in range(columns):
                draw(painter, circle(_dot_centre(column), _dot_centre(row), 0.38), colour)


def _dot_centre(index: int) -> float:
    return _ARRAY_MARGIN + 0.5 + index + _GAP_AFTER_FIVE * (index // 5)
