"""Builds the outline of each suit's pip, and of each Oiler suit's patterned border."""

import math
from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QTransform

from cardtable.art.drawing import circle, polygon, ring, rounded, square
from cardtable.art.geometry import BORDER, CARD_HEIGHT, Point, Unit

_TOOTH_DEPTH = 0.036
_TOOTH_LENGTH = {"b": 0.095, "y": 0.12, "r": 0.21}

# One repeat of each border, as (distance along, height), both from 0 to 1.
_TEETH: dict[str, list[Point]] = {
    "b": [(0, 0), (0.5, 1)],
    "y": [(0, 0), (0.25, 0), (0.25, 0.9), (0.75, 0.9), (0.75, 0)],
    "r": [(n / 24, (1 - math.cos(math.tau * n / 24)) / 2) for n in range(24)],
}


def unit_outline(suit: str, unit: Unit) -> QPainterPath:
    place = QTransform().translate(unit.x, unit.y).scale(unit.radius, unit.radius)
    return place.map(_shape(suit))


@cache
def _shape(suit: str) -> QPainterPath:
    """Within the square from -1 to 1."""
    match suit:
        case "b":
            return polygon([(0, -0.94), (1, 0.86), (-1, 0.86)])
        case "y":
            return rounded(square(0, 0, 0.85), 0.1)
        case "p":
            return polygon(ring(0, 0.08, 1.05, corners=5))
        case "r":
            return circle(0, 0, 1)
        case "d":
            return _mirrored(
                (0, -1),
                (0.22, -0.62, 0.5, -0.28, 0.8, 0),
                (0.5, 0.28, 0.22, 0.62, 0, 1),
            )
        case "h":
            return _mirrored(
                (0, -0.48),
                (0.16, -1.08, 0.96, -1.04, 0.96, -0.34),
                (0.96, 0.16, 0.34, 0.5, 0, 0.96),
            )
        case "s":
            return _mirrored(
                (0, -1),
                (0.3, -0.56, 0.9, -0.26, 0.9, 0.22),
                (0.9, 0.7, 0.3, 0.78, 0.1, 0.42),
                (0.12, 0.7, 0.2, 0.86, 0.36, 1),
                (0.2, 1, 0.1, 1, 0, 1),
            )
    return _mirrored(
        (0, -0.98),
        (0.42, -0.98, 0.58, -0.5, 0.28, -0.2),
        (0.62, -0.38, 0.96, -0.12, 0.96, 0.22),
        (0.96, 0.72, 0.3, 0.84, 0.1, 0.38),
        (0.12, 0.7, 0.2, 0.86, 0.36, 1),
        (0.2, 1, 0.1, 1, 0, 1),
    )


def _mirrored(top: Point, *curves: tuple[float, ...]) -> QPainterPath:
    """A symmetrical shape, from the Bézier curves down its right side."""
    half = QPainterPath(QPointF(*top))
    for curve in curves:
        half.cubicTo(*curve)
    half.connectPath(QTransform.fromScale(-1, 1).map(half).toReversed())
    half.closeSubpath()
    return half


def bevelled_window(inset: float, bevel: float) -> QPainterPath:
    """The card's rectangle, drawn in by `inset`, with its corners cut off."""
    points: list[Point] = []
    for start, end in _sides(inset):
        step = (end - start) * (bevel / (end - start).manhattanLength())
        points += [(point.x(), point.y()) for point in (start + step, end - step)]
    return polygon(points)


@cache
def toothed_window(suit: str) -> QPainterPath:
    """The paper in a border: zigzags for triangles, battlements for squares, waves for circles."""
    points: list[Point] = []
    for start, end in _sides(BORDER):
        side = end - start
        length = side.manhattanLength()
        outwards = QPointF(side.y(), -side.x()) * (_TOOTH_DEPTH / length)
        repeats = round(length / _TOOTH_LENGTH[suit])
        for repeat in range(repeats):
            for along, height in _TEETH[suit]:
                point = start + side * ((repeat + along) / repeats) + outwards * height
                points.append((point.x(), point.y()))
    return polygon(points)


def _sides(inset: float) -> list[tuple[QPointF, QPointF]]:
    right, bottom = 1 - inset, CARD_HEIGHT - inset
    corners = [
        QPointF(inset, inset),
        QPointF(right, inset),
        QPointF(right, bottom),
        QPointF(inset, bottom),
    ]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))
