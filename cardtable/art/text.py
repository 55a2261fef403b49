"""Fits text to a box: Qt wraps it, then it shrinks, and at last it is cut short."""

import re
from functools import lru_cache
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPagedPaintDevice,
    QPainter,
    QTextLayout,
    QTextOption,
)

from cardtable.art.box import Box
from cardtable.art.fonts import font
from cardtable.art.text_direction import marked_up
from cardtable.words import is_right_to_left

SMALLEST = 14
_SMALLEST_ON_PAPER = 7
# Andika leaves more room between lines than a button or a caption can spare.
_LEADING = 1.2
_MEASURED_AT = 100
_UNBOUNDED = 1e6
_SIGNS_ALONE = re.compile(r"[-+−·: ]+\d*")
_Direction = Qt.LayoutDirection
# How much of a line's spare room goes to its left.
_ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}


class Fitted(NamedTuple):
    size: int
    layout: QTextLayout
    # Of the longest line.
    width: float
    # Nothing was cut off, and no word or sum was split.
    whole: bool = True

    @property
    def height(self) -> float:
        return self.layout.lineCount() * self.size * _LEADING

    @property
    def lines(self) -> list[str]:
        units = self.layout.text().encode("utf-16-le")  # which is how Qt counts
        lines = map(self.layout.lineAt, range(self.layout.lineCount()))
        parts = (units[2 * line.textStart() :][: 2 * line.textLength()] for line in lines)
        return [part.decode("utf-16-le").strip() for part in parts]


@lru_cache(maxsize=64)
def _metrics(size: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(font(size, bold))


def _with_large_dot(text: str) -> str:
    """A times dot is a speck unless it stands between numbers."""
    return text.replace("·", "•") if _SIGNS_ALONE.fullmatch(text) else text


@lru_cache(maxsize=4096)
def _unit_width(text: str, bold: bool) -> float:
    return _metrics(_MEASURED_AT, bold).horizontalAdvance(_with_large_dot(text)) / _MEASURED_AT


def text_width(text: str, size: float, bold: bool = True) -> float:
    return _unit_width(text, bold) * size


def _lay_out(
    text: str, direction: _Direction, w: float, size: int, bold: bool, *, split_words: bool = False
) -> Fitted:
    option, modes = QTextOption(Qt.AlignmentFlag.AlignAbsolute), QTextOption.WrapMode
    option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if split_words else modes.WordWrap)
    option.setUseDesignMetrics(True)
    option.setTextDirection(direction)
    layout = QTextLayout(text, font(size, bold))
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    widest = 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(min(w, _UNBOUNDED))
        widest = max(widest, line.naturalTextWidth())
    layout.endLayout()
    return Fitted(size, layout, widest, not split_words)


def _cut_short(
    text: str, direction: _Direction, w: float, h: float, size: int, bold: bool
) -> Fitted:
    fitted = _lay_out(text, direction, w, size, bold, split_words=True)
    room = max(1, int(min(h, _UNBOUNDED) / (size * _LEADING)))
    if len(lines := fitted.lines) <= room:
        return fitted
    rest = " ".join(lines[room - 1 :])
    last = _metrics(size, bold).elidedText(rest, Qt.TextElideMode.ElideRight, w)
    kept = "\N{LINE SEPARATOR}".join((*lines[: room - 1], last))
    return _lay_out(kept, direction, inf, size, bold)._replace(whole=False)


def fit(text: str, w: float, h: float, size: float, bold: bool, least: int = SMALLEST) -> Fitted:
    """The text laid out at the largest size, from `size` down to `least`, at which it fits."""
    return _fit(text, is_right_to_left(), w, h, size, bold, least)


@lru_cache(maxsize=1024)
def _fit(
    text: str, mirrored: bool, w: float, h: float, size: float, bold: bool, least: int
) -> Fitted:
    marked, from_right = marked_up(_with_large_dot(text), mirrored)
    marked, pixels = marked.replace("\n", "\N{LINE SEPARATOR}"), max(1, round(size))
    direction = _Direction.RightToLeft if from_right else _Direction.LeftToRight
    # A number that is cut short is a wrong number, so figures go on shrinking.
    narrowest = least if any(map(str.isalpha, text)) else least // 2
    while True:
        fitted = _lay_out(marked, direction, w + 0.5, pixels, bold)
        low_enough = fitted.height <= h + 0.5 or (
            pixels <= least and fitted.layout.lineCount() == 1
        )
        if fitted.width <= w + 0.5 and low_enough:
            return fitted
        if pixels <= narrowest:
            return _cut_short(marked, direction, w, h, pixels, bold)
        pixels -= max(1, pixels // 20)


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
    on_paper = isinstance(painter.device(), QPagedPaintDevice)
    fitted = fit(text, box.w, box.h, size, bold, _SMALLEST_ON_PAPER if on_paper else SMALLEST)
    from_right = fitted.layout.textOption().textDirection() == _Direction.RightToLeft
    # Tables are not mirrored, but a paragraph's lines still begin together.
    if align == "left" and from_right and is_right_to_left() and fitted.layout.lineCount() > 1:
        align = "right"
    paint_fitted(painter, box, fitted, colour, align)


def paint_fitted(painter: QPainter, box: Box, fitted: Fitted, colour: str, align: str) -> None:
    painter.setPen(QColor(colour))
    metrics, pitch = _metrics(fitted.size, fitted.layout.font().bold()), fitted.size * _LEADING
    baseline = box.cy + (pitch - fitted.height + metrics.ascent() - metrics.descent()) / 2
    for at in range(fitted.layout.lineCount()):
        line = fitted.layout.lineAt(at)
        left = box.x + (box.w - line.naturalTextWidth()) * _ALIGNMENTS[align]
        # Lines are set by their baselines, as a letter from another font may be taller.
        top = baseline + at * pitch - line.ascent()
        line.draw(painter, QPointF(left - line.naturalTextRect().x(), top))
