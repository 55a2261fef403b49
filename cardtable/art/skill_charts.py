"""Paints a pupil's group in a skill and the bar of their facts, on the screen and on paper."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from cardtable.art import theme
from cardtable.art.drawing import circle, draw, rounded, segment
from cardtable.coach.estimate import Verdict
from cardtable.words import msg


class GroupLook(NamedTuple):
    """Each group has a mark of its own, so that it can be read in grey."""

    fill: str
    ink: str
    mark: str = ""


GROUP_LOOKS = {
    Verdict.WEAK: GroupLook("#f7c9bf", theme.ALERT, "triangle"),
    Verdict.GROWING: GroupLook("#ffeab0", theme.AMBER, "ring"),
    Verdict.SOUND: GroupLook("#c9ebcd", theme.GOOD, "tick"),
    Verdict.TOO_FEW: GroupLook("#f0efe8", theme.MUTED),
}
# The parts of a bar, from dark to light.
FACT_COLOURS = {
    msg("Known at once"): theme.NAVY,
    msg("Worked out"): "#7fa9e0",
    msg("Not yet"): "white",
}


def paint_mark(painter: QPainter, square: QRectF, look: GroupLook) -> None:
    x, y, side = square.x(), square.y(), square.width()
    if look.mark == "triangle":
        path = QPainterPath()
        corners = [QPointF(x, y), QPointF(x + side, y), QPointF(x + side / 2, y + side)]
        path.addPolygon(QPolygonF(corners))
        draw(painter, path, look.ink)
    elif look.mark == "ring":
        draw(painter, circle(x + side / 2, y + side / 2, side * 0.4), line=look.ink, width=side / 5)
    elif look.mark == "tick":
        for end in ((x, y + side * 0.55), (x + side, y + side * 0.1)):
            stroke = segment(x + side * 0.35, y + side * 0.9, *end)
            draw(painter, stroke, line=look.ink, width=side / 5)


def paint_bar(
    painter: QPainter, rect: QRectF, counts: Sequence[int], colours: Sequence[str] = ()
) -> list[QRectF]:
    """Shares the bar among the counts, and returns their places. With none it paints nothing."""
    places, left, total = list[QRectF](), rect.left(), sum(counts)
    if total:
        for count, colour in zip(counts, colours or FACT_COLOURS.values(), strict=True):
            places.append(QRectF(left, rect.top(), rect.width() * count / total, rect.height()))
            draw(painter, rounded(places[-1], 0), colour)
            left = places[-1].right()
        draw(painter, rounded(rect, 0), line=theme.MUTED, width=0.6)
    return places
