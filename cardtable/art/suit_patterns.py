"""Paints the pattern behind each Oiler suit: a shape, dice, rows of tiles, or hands of five."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art.box import Box
from cardtable.art.drawing import canvas, circle, draw, mix, polygon, rounded, segment
from cardtable.art.geometry import units
from cardtable.art.theme import AMBER, INK, PAPER, SUIT_COLOURS
from cardtable.engine.cards import Card

_WHOLE = Box(0, 0, 130, 100)
_SKIN = "#f3c9a0"
# The places of each face's dots, in a grid of three by three that is numbered by rows.
_DOTS = ((), (4,), (0, 8), (0, 4, 8), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
# Each finger's foot and tip in a hand of 60 by 100, in the order in which they are put up.
_FINGERS = (
    (19, 56, 16, 22),
    (29, 56, 29, 15),
    (39, 56, 41, 20),
    (48, 58, 53, 32),
    (17, 74, 5, 52),
)


def paint_pattern(painter: QPainter, rect: QRectF, card: Card) -> None:
    """The card must have at least one unit."""
    paint = {"r": _paint_shape, "p": _paint_dice, "y": _paint_rows, "b": _paint_hands}[card.suit]
    with canvas(painter, rect, _WHOLE.w, _WHOLE.h):
        paint(painter, card)


def _placed(card: Card, room: Box, margin: float) -> list[tuple[float, float]]:
    """Returns the card's units spread over `room`."""
    xs, ys = ([unit[axis] for unit in units(card)] for axis in (0, 1))
    scale = min(room.w / (max(xs) - min(xs) + margin), room.h / (max(ys) - min(ys) + margin))
    cx, cy = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    points = zip(xs, ys, strict=True)
    return [(room.cx + (x - cx) * scale, room.cy + (y - cy) * scale) for x, y in points]


def _paint_shape(painter: QPainter, card: Card) -> None:
    corners, red = _placed(card, _WHOLE.inset(16, 6), 0.05), SUIT_COLOURS["r"]
    draw(painter, polygon(corners), mix(PAPER, red, 0.3), red, 3)
    for x, y in corners:
        draw(painter, circle(x, y, 5), INK)


def _paint_dice(painter: QPainter, card: Card) -> None:
    faces = [card.value] if card.value <= 6 else [5, card.value - 5]
    for face, place in zip(faces, _WHOLE.inset(3, 8).columns(len(faces), 6), strict=True):
        die = place.fit()
        draw(painter, rounded(die.rect, die.w / 6), "#ffffff", SUIT_COLOURS["p"], 3)
        cells = die.inset(die.w / 9).grid(3, 3)
        for at in _DOTS[face]:
            draw(painter, circle(cells[at].cx, cells[at].cy, die.w / 11), INK)


def _paint_rows(painter: QPainter, card: Card) -> None:
    columns = len({round(unit.x, 3) for unit in units(card)})
    rows = card.value // columns
    side = min(30, 94 / rows)
    for cell in _WHOLE.centred(side * columns, side * rows).grid(rows, columns):
        draw(painter, rounded(cell.rect, 1), SUIT_COLOURS["y"], AMBER, 2)


def _paint_hands(painter: QPainter, card: Card) -> None:
    hands = [card.value] if card.value <= 5 else [5, card.value - 5]
    for up, place in zip(hands, _WHOLE.line(len(hands), 60, 6), strict=True):
        palm = rounded(QRectF(place.x + 13, 52, 41, 36), 12)
        fingers = [segment(place.x + a, b, place.x + c, d) for a, b, c, d in _FINGERS[:up]]
        for finger in fingers:
            draw(painter, finger, line=INK, width=11)
        draw(painter, palm, _SKIN, INK, 2)
        for finger in fingers:
            draw(painter, finger, line=_SKIN, width=7.5)
        for _, _, x, y in _FINGERS[:up]:
            draw(painter, circle(place.x + x, y, 3.8), SUIT_COLOURS["b"])
        draw(painter, rounded(QRectF(place.x + 17, 85, 33, 10), 3), SUIT_COLOURS["b"])
