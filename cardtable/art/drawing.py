"""Holds the helpers that all painters share: coordinate systems, outlines and numerals."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from cardtable.art.fonts import font
from cardtable.art.geometry import Point

_OUTLINE_SIZE = 200  # large enough that the font's rounding to whole pixels does not show


@contextmanager
def canvas(painter: QPainter, rect: QRectF, width: float, height: float) -> Iterator[None]:
    """Paint on a `width` by `height` sheet, centred in `rect` and as large as fits."""
    scale = min(rect.width() / width, rect.height() / height)
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.translate(-width / 2, -height / 2)
        yield
    finally:
        painter.restore()


@contextmanager
def placed(painter: QPainter, x: float, y: float, degrees: float = 0) -> Iterator[None]:
    """Paint with the origin at `x`, `y`, turned clockwise."""
    painter.save()
    try:
        painter.translate(x, y)
        painter.rotate(degrees)
        yield
    finally:
        painter.restore()


def draw(
    painter: QPainter,
    path: QPainterPath,
    fill: str | None = None,
    line: str | None = None,
    width: float = 0.0,
) -> None:
    if fill:
        painter.fillPath(path, QColor(fill))
    if line:
        pen = QPen(QColor(line), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)


def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved towards `other`. Opaque, because printers handle transparency badly."""
    start, end = bytes.fromhex(colour[1:]), bytes.fromhex(other[1:])
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(start, end, strict=True)).hex()


def square(x: float, y: float, radius: float) -> QRectF:
    return QRectF(x - radius, y - radius, 2 * radius, 2 * radius)


def circle(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(square(x, y, radius))
    return path


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def segment(x1: float, y1: float, x2: float, y2: float) -> QPainterPath:
    path = QPainterPath(QPointF(x1, y1))
    path.lineTo(x2, y2)
    return path


def polygon(points: Iterable[Point]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    path.closeSubpath()
    return path


def ring(x: float, y: float, *radii: float, corners: int) -> list[Point]:
    """Points clockwise from the top, taking the radii in turn: one for a polygon, two a star."""
    return [
        (
            x + radii[index % len(radii)] * math.sin(math.tau * index / corners),
            y - radii[index % len(radii)] * math.cos(math.tau * index / corners),
        )
        for index in range(corners)
    ]


@lru_cache(maxsize=256)
def _numeral(number: int | str) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font(_OUTLINE_SIZE), str(number).replace("-", "−"))
    return path


def draw_number(
    painter: QPainter, box: QRectF, number: int | str, colour: str, *, left: bool = False
) -> None:
    """Fit the number's ink to `box`, so that no font can spill out of it."""
    path = _numeral(number)
    ink = path.boundingRect()
    if ink.isEmpty():  # a machine with no fonts
        return
    # A long number is narrowed a little before it is made shorter.
    across = min(box.height() / ink.height(), box.width() / ink.width())
    down = min(box.height() / ink.height(), across * 1.25)
    x = box.left() + ink.width() * across / 2 if left else box.center().x()
    place = QTransform().translate(x, box.center().y()).scale(across, down)
    draw(painter, place.translate(-ink.center().x(), -ink.center().y()).map(path), colour)
