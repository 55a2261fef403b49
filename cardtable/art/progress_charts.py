"""Paints the cells of the map of number facts, and the trend from week to week."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.dates import day_name
from cardtable.art.drawing import circle, draw, rounded, segment
from cardtable.art.text import draw_text
from cardtable.coach.thresholds import PRACTICE_BELOW, PRACTICE_MISSES, SECURE_ANSWERS, SECURE_FROM
from cardtable.words import Msg, msg, percent


class Level(NamedTuple):
    """Levels differ in lightness and in shape, so that they can be read in grey."""

    name: Msg
    least: float
    colour: str
    ink: str
    # The corners' radius, as a share of the cell's height.
    roundness: float


NOT_ASKED = Level(msg("Not asked yet"), 0, "#f0efe8", theme.MUTED, 0.15)
_SECURE = Level(msg("Secure"), SECURE_FROM, "#9fd8a8", theme.INK, 0.15)
_TOO_FEW = Level(msg("Too few answers"), SECURE_FROM - 0.01, "#d9e6f5", theme.INK, 0.3)
LEVELS = (
    _SECURE,
    Level(msg("Getting there"), PRACTICE_BELOW, theme.GOLD, theme.INK, 0.5),
    Level(msg("Needs practice"), 0, theme.ALERT, theme.PAPER, 0),
    _TOO_FEW,
    NOT_ASKED,
)


def level_of(known: int, answers: int) -> Level:
    if not answers:
        return NOT_ASKED
    level = next(each for each in LEVELS if known / answers >= each.least)
    if level.least < PRACTICE_BELOW and answers - known < PRACTICE_MISSES:
        return _TOO_FEW
    return _TOO_FEW if level is _SECURE and answers < SECURE_ANSWERS else level


def paint_swatch(painter: QPainter, rect: QRectF, level: Level) -> None:
    draw(painter, rounded(rect, rect.height() * level.roundness), level.colour)


def paint_trend(painter: QPainter, rect: QRectF, weeks: Sequence[tuple[date, float]]) -> None:
    scale, plot = Box.of(rect).cut_left(46, 6)
    days, plot = plot.cut_bottom(16, 3)
    plot = plot.cut_top(8)[1]
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.h
        draw(painter, segment(plot.x, y, plot.right, y), line="#d5dcd8", width=1)
        label = Box(scale.x, y - 8, scale.w, 16)
        draw_text(painter, label, percent(share), 14, theme.MUTED, align="right", bold=False)
    if not weeks:
        return
    first, last, inner = weeks[0][0], weeks[-1][0], plot.inset(5, 0)
    span = (last - first).days or 1
    points = [
        (inner.x + inner.w * (day - first).days / span, plot.bottom - share * plot.h)
        for day, share in weeks
    ]
    for start, end in pairwise(points):
        draw(painter, segment(*start, *end), line=theme.BLUE, width=2.2)
    for x, y in points:
        draw(painter, circle(x, y, 3.2), theme.BLUE)
    for day, align in {last: "right", first: "left"}.items():
        draw_text(painter, days, day_name(day, "d MMM"), 14, theme.MUTED, align=align, bold=False)
