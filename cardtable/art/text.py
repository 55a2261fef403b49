"""Text that makes room for itself: it wraps, then shrinks, whatever the font and the language."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from cardtable.art.box import Box
from cardtable.art.fonts import font

SMALLEST = 9.0
# Andika leaves more room between lines than a button or a caption can spare.
_LEADING = 1.2
_MEASURED_AT = 100

_ALIGNMENTS = {
    "left": Qt.AlignmentFlag.AlignLeft,
    "centre": Qt.AlignmentFlag.AlignHCenter,
    "right": Qt.AlignmentFlag.AlignRight,
}


@lru_cache(maxsize=2)
def _metrics(bold: bool) -> QFontMetricsF:
    return QFontMetricsF(font(_MEASURED_AT, bold))


@lru_cache(maxsize=4096)
def _unit_width(text: str, bold: bool) -> float:
    return _metrics(bold).horizontalAdvance(text) / _MEASURED_AT


def text_width(text: str, size: float, bold: bool = True) -> float:
    return _unit_width(text, bold) * size


def _wrap(text: str, width: float, size: float, bold: bool) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if text_width(f"{line} {word}", size, bold) <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


@lru_cache(maxsize=1024)
def fit(text: str, w: float, h: float, size: float, bold: bool) -> tuple[float, tuple[str, ...]]:
    """The largest size up to `size` at which the text fits, and its lines."""
    while True:
        lines = _wrap(text, w, size, bold)
        widest = max(text_width(line, size, bold) for line in lines)
        if (widest <= w and len(lines) * size * _LEADING <= h) or size <= SMALLEST:
            return size, tuple(lines)
        size = max(SMALLEST, size * 0.95)


def draw_text(
    painter: QPainter,
    box: Box,
    text: str,
    size: float,
    colour: str,
    *,
    align: str = "centre",
    bold: bool = True,
) -> None:
    size, lines = fit(text, box.w, box.h, size, bold)
    painter.setFont(font(size, bold))
    painter.setPen(QColor(colour))
    flags = _ALIGNMENTS[align] | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
    pitch = size * _LEADING
    top = box.cy - pitch * len(lines) / 2
    for at, line in enumerate(lines):
        painter.drawText(QRectF(box.x, top + at * pitch, box.w, pitch), flags, line)
