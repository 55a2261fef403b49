"""The players' faces: twelve animals, three robots and a grown-up."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art.svg import paint_svg, svg_names

AVATARS = svg_names("avatars")
_TWIN_HUE_STEP = 0.17


def paint_avatar(painter: QPainter, rect: QRectF, name: str, twin: int = 0) -> None:
    """Each `twin` after the first has other colours, so that a child can tell them apart."""
    paint_svg(painter, rect, f"avatars/{name}", hue_turn=twin * _TWIN_HUE_STEP)
