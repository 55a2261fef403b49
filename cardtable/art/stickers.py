"""Paints the stickers, the stars, and the hand that points at what to do next."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art.box import Box
from cardtable.art.svg import paint_svg, svg_names

_GAP = "#c5cdd4"
_RIM_SHADE = "#aab4bd"
# Where the pointing finger ends, as shares of the hand's square.
_FINGERTIP = (0.42, 0.04)


def is_sticker(id: str) -> bool:
    return id in svg_names("stickers")


def paint_sticker(painter: QPainter, rect: QRectF, id: str, earned: bool = True) -> None:
    """Cut out with a white rim, or else the empty shape where it will go."""
    name, drop = f"stickers/{id}", min(rect.width(), rect.height()) * 0.015
    inner = rect.adjusted(4 * drop, 4 * drop, -4 * drop, -4 * drop)
    if earned:
        paint_svg(painter, inner.translated(0, drop * 0.6), name, _RIM_SHADE, swell=13)
        paint_svg(painter, inner, name, "#ffffff", swell=10)
        paint_svg(painter, inner, name, _GAP, swell=1.6)
        paint_svg(painter, inner, name)
    else:
        paint_svg(painter, inner, name, _GAP, swell=2)


def paint_star(painter: QPainter, rect: QRectF, full: bool = True) -> None:
    paint_svg(painter, rect, "marks/star" if full else "marks/star-empty")


def paint_hand(painter: QPainter, rect: QRectF) -> None:
    paint_svg(painter, rect, "marks/hand")


def pointing_at(x: float, y: float, side: float = 72) -> Box:
    """The square for a hand whose fingertip is at `x`, `y`."""
    return Box(x - side * _FINGERTIP[0], y - side * _FINGERTIP[1], side, side)
