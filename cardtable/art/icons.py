"""Paints one-colour icons. To add one, put a 24 by 24 SVG in `assets/icons/`."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art.svg import paint_svg, svg_names

ICONS = svg_names("icons")


def paint_icon(painter: QPainter, rect: QRectF, name: str, colour: str) -> None:
    paint_svg(painter, rect, f"icons/{name}", colour)
