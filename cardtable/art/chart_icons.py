"""Paints a small chart with no numbers for each kind of experiment, as a preview."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.bar_charts import paint_block
from cardtable.art.box import Box
from cardtable.art.dot_charts import SERIES
from cardtable.art.drawing import canvas, circle, draw, segment

_WHOLE = Box(0, 0, 150, 80)
# Groups of bars, by their heights.
_BARS: dict[str, list[list[float]]] = {
    "contrast": [[1, 0.6]],
    "separation": [[0.25], [0.45], [0.7], [0.9], [1], [0.8]],
    "generalisation": [[0.55, 0.3], [0.8, 0.5], [1, 0.7]],
}


def paint_chart_icon(painter: QPainter, rect: QRectF, kind: str) -> None:
    with canvas(painter, rect, _WHOLE.w, _WHOLE.h):
        if kind not in _BARS:
            for at, cell in enumerate(_WHOLE.inset(14, 0).grid(3, 4)):
                radius = 4 + 1.7 * sum(divmod(at, 4))
                draw(painter, circle(cell.cx, cell.cy, radius), *SERIES[0], 1.2)
            return
        groups = _BARS[kind]
        places = _WHOLE.inset(4, 2).line(len(groups), 100, 20 / len(groups))
        for heights, place in zip(groups, places, strict=True):
            for series, slot in enumerate(place.columns(len(heights), place.w / 14)):
                paint_block(painter, slot.cut_bottom(slot.h * heights[series])[0], series)
        floor = _WHOLE.h - 2
        draw(painter, segment(1, floor, _WHOLE.w - 1, floor), line=theme.INK, width=2.5)
