"""The players' faces: twelve animals, three robots and a grown-up."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art.svg import paint_svg, svg_names

AVATARS = svg_names("avatars")


def paint_avatar(painter: QPainter, rect: QRectF, name: str) -> None:
    paint_svg(painter, rect, f"avatars/{name}")
