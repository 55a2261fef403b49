"""Paints the pictures for counting and pairing, as far as the child has worked through them.

`done` is the number of steps made. The next is drawn in dashes, and the last shows a question
mark unless the answer is `told`.
"""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from cardtable.art.box import Box
from cardtable.art.cards import paint_face, paint_suit
from cardtable.art.drawing import circle, draw, polygon, rounded, segment
from cardtable.art.geometry import units
from cardtable.art.icons import paint_icon
from cardtable.art.text import draw_text
from cardtable.art.theme import ALERT, BLUE, GOLD, INK, MUTED, PALE
from cardtable.engine.cards import Cards
from cardtable.words import number


def _dashes(painter: QPainter, path: QPainterPath) -> None:
    painter.strokePath(path, QPen(QColor(MUTED), 2, Qt.PenStyle.DashLine))


def _badge(painter: QPainter, x: float, y: float, text: str, ground: str = GOLD) -> None:
    box = Box.around(x, y, max(34, 8 + 13 * len(text)), 32)
    draw(painter, rounded(box.rect, 16), ground, INK, 1.5)
    draw_text(painter, box, text, 20, INK)


def paint_number_line(
    painter: QPainter,
    rect: QRectF,
    start: int,
    stops: tuple[int, ...],
    goal: int | None,
    done: int,
    told: bool,
) -> None:
    box = Box.of(rect).at_most(rect.width(), 130)
    marked = (start, *stops, *(() if goal is None else (goal,)))
    # The line runs on to a five, so that its end does not mark the answer.
    low, high = (min(marked) - 1) // 5 * 5, (max(marked) + 5) // 5 * 5
    low = max(low, 0) if min(marked) >= 0 else low
    pitch, y = (box.w - 48) / (high - low), box.bottom - 46

    def x(value: float) -> float:
        return box.x + 24 + (value - low) * pitch

    here = (start, *stops)[done]
    draw(painter, segment(box.x, y, box.right, y), line=INK, width=3)
    labelled = 5 if pitch > 7 else 10 if pitch > 3.5 else 50
    for value in range(low, high + 1, 1 if pitch > 5 else 5):
        long = 9 if value % 5 == 0 else 5
        draw(painter, segment(x(value), y - long, x(value), y + long), line=INK, width=2)
        clear = min(abs(value - start), abs(value - here)) * pitch > 36
        if value % labelled == 0 and clear and (told or (value,) != stops[-1:]):
            draw_text(painter, Box.around(x(value), y + 26, 50, 26), number(value), 17, MUTED)
    for count, (begin, end) in enumerate(pairwise((start, *stops[: done + 1]))):
        hop = QPainterPath(QPointF(x(begin), y - 4))
        rise = min(y - box.y, 26 + abs(end - begin) * pitch * 0.5)
        hop.quadTo(x((begin + end) / 2), y - rise * 1.7, x(end), y - 4)
        if count < done:
            draw(painter, hop, line=BLUE if end > begin else ALERT, width=3.5)
        else:
            _dashes(painter, hop)
    if goal is not None:
        draw(painter, segment(x(goal), y, x(goal), box.y + 16), line=MUTED, width=2)
        _badge(painter, x(goal), box.y + 16, number(goal), PALE)
        paint_icon(painter, Box.around(x(goal) - 32, box.y + 16, 24, 24).rect, "flag", INK)
    if abs(here - start) * pitch > 36 or not done:
        _badge(painter, x(start), y + 28, number(start) if stops or told else "?", PALE)
    if done:
        draw(
            painter, polygon([(x(here), y + 3), (x(here) - 8, y + 14), (x(here) + 8, y + 14)]), INK
        )
        _badge(painter, x(here), y + 28, "?" if done == len(stops) and not told else number(here))


def paint_pairing(
    painter: QPainter, rect: QRectF, upper: Cards, lower: Cards, done: int, told: bool
) -> None:
    """Two rows of units joined one to one. Once `told`, those with no partner are ringed."""
    rows = [[card.suit for card in cards for _ in range(card.value)] for cards in (upper, lower)]
    paired, most = min(map(len, rows)), max(1, *map(len, rows))
    box = Box.of(rect).at_most(rect.width(), 150)
    for at, column in enumerate(box.line(most, 60)):
        side = min(column.w, box.h * 0.36)
        top, bottom = box.y + side / 2, box.bottom - side / 2
        link = segment(column.cx, top + side / 2, column.cx, bottom - side / 2)
        if at < done:
            draw(painter, link, line=INK, width=4)
        elif at == done < paired:
            _dashes(painter, link)
        for suits, y in zip(rows, (top, bottom), strict=True):
            if at < len(suits):
                if told and at >= paired:
                    draw(painter, circle(column.cx, y, side * 0.47), line=INK, width=3)
                unit = Box.around(column.cx, y, side * 0.64, side * 0.64)
                paint_suit(painter, unit.rect, suits[at])


def paint_count_on(
    painter: QPainter, rect: QRectF, cards: Cards, start: int, done: int, told: bool
) -> None:
    """The pips light up as they are counted, and the number reached stands beside the cards."""
    label, box = Box.of(rect).cut_right(58, 4)
    total, reached, before = sum(card.value for card in cards), start + done, 0
    for card, place in zip(cards, box.spread(len(cards), 8), strict=True):
        counted = max(0, reached - before) if before >= start else 0
        paint_face(painter, place.rect, card)
        for at, unit in enumerate(units(card)[: counted + 1] if before >= start else ()):
            spot = circle(
                place.x + unit.x * place.w, place.y + unit.y * place.w, unit.radius * place.w
            )
            if at < counted:
                draw(painter, spot, GOLD, INK, 1.5)
            elif before + at == reached:
                draw(painter, spot, line=BLUE, width=3)
        before += card.value
    _badge(painter, label.cx, label.cy, "?" if reached == total and not told else str(reached))
