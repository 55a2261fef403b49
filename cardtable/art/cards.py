"""Paints cards: faces, the back and Six Up's marker. The same code serves screen and paper."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from cardtable.art.drawing import (
    canvas,
    circle,
    draw,
    draw_number,
    mix,
    polygon,
    ring,
    rounded,
    segment,
    square,
)
from cardtable.art.geometry import (
    BAR_Y,
    BORDER,
    CARD_HEIGHT,
    COURT_BOX,
    DIGIT_BOX,
    INDEX_BOX,
    Unit,
    units,
)
from cardtable.art.suits import bevelled_window, toothed_window, unit_outline
from cardtable.art.theme import (
    AMBER,
    BLUE,
    CHALK,
    FELT_LIGHT,
    GOLD,
    INK,
    NAVY,
    PAPER,
    SUIT_COLOURS,
)
from cardtable.engine.cards import COURT_LETTERS, OILER_SUITS, Card

CORNER = 0.08  # the corner radius, as a share of the card's width

_RIM = 0.016  # paper left outside an Oiler border
_EDGE = mix(PAPER, INK, 0.5)
_MIDDLE_Y = CARD_HEIGHT / 2
_TEN_ROD = Card(10, "b")


def paint_face(
    painter: QPainter,
    rect: QRectF,
    card: Card,
    *,
    digits: bool = False,
    negative: bool = False,
    ink_saving: bool = False,
) -> None:
    """`digits` numbers an Oiler card, and `negative` signs a standard one.

    `ink_saving` draws in outline, on bare paper.
    """
    if ink_saving:
        _paint_outlined(painter, rect, card, digits)
        return
    with _blank_card(painter, rect):
        if card.suit in OILER_SUITS:
            _paint_border(painter, card.suit)
            _paint_guides(painter, card)
            if digits:
                _paint_digit(painter, card)
        else:
            _paint_index(painter, card, negative)
        for unit in units(card):
            if card == _TEN_ROD:
                draw(painter, unit_outline(card.suit, unit), PAPER)
            else:
                _paint_unit(painter, card.suit, unit)


def _paint_index(painter: QPainter, card: Card, negative: bool = False) -> None:
    colour, number = SUIT_COLOURS[card.suit], -card.value if negative else card.value
    draw_number(painter, QRectF(*INDEX_BOX), number, colour, left=True)
    if letter := COURT_LETTERS.get(card.value):
        draw_number(painter, QRectF(*COURT_BOX), letter, mix(PAPER, colour, 0.7))


def _paint_outlined(painter: QPainter, rect: QRectF, card: Card, digits: bool) -> None:
    colour = AMBER if card.suit == "y" else SUIT_COLOURS[card.suit]
    with canvas(painter, rect, 1, CARD_HEIGHT):
        if card.suit not in OILER_SUITS:
            draw(painter, _inset_card(0.003), line=_EDGE, width=0.006)
            _paint_index(painter, card)
        else:
            window = bevelled_window(0.06, 0.08) if card.suit == "p" else toothed_window(card.suit)
            draw(painter, window, line=colour, width=0.008)
            if card.suit == "b" and 0 < card.value < 10:
                draw(painter, segment(0.1, BAR_Y, 0.9, BAR_Y), line=colour, width=0.008)
            if digits:
                draw_number(painter, QRectF(0.1, 0.1, 0.16, 0.13), card.value, colour)
        for unit in units(card):
            draw(painter, unit_outline(card.suit, unit), line=colour, width=0.012)


def paint_back(painter: QPainter, rect: QRectF) -> None:
    """The same either way up, with a star that no suit uses."""
    with _blank_card(painter, rect):
        draw(painter, _inset_card(0.04), NAVY)
        draw(painter, _lattice(), mix(NAVY, "#7fb2ff", 0.3))
        draw(painter, _inset_card(0.08), line=GOLD, width=0.012)
        draw(painter, circle(0.5, _MIDDLE_Y, 0.3), NAVY)
        draw(painter, circle(0.5, _MIDDLE_Y, 0.265), line=GOLD, width=0.016)
        star = ring(0.5, _MIDDLE_Y, 0.225, 0.085, 0.16, 0.085, corners=16)
        draw(painter, polygon(star), GOLD)
        for tip in range(0, len(star), 2):
            facet = polygon([(0.5, _MIDDLE_Y), star[tip], star[tip + 1]])
            draw(painter, facet, mix(GOLD, AMBER, 0.3))


@cache
def _lattice() -> QPainterPath:
    lattice = QPainterPath()
    for row in range(9):
        for column in range(6):
            x, y = 0.5 + (column - 2.5) * 0.13, _MIDDLE_Y + (row - 4) * 0.131
            lattice.addPath(polygon(ring(x, y, 0.065, 0.03, corners=8)))
    return lattice


def paint_marker(painter: QPainter, rect: QRectF) -> None:
    """An empty cell in Six Up: close to the felt, with nothing on it to count."""
    with canvas(painter, rect, 1, CARD_HEIGHT):
        stitch = mix(FELT_LIGHT, CHALK, 0.36)
        draw(painter, _inset_card(0), mix(FELT_LIGHT, CHALK, 0.12))
        draw(painter, _inset_card(0.012), line=stitch, width=0.024)
        draw(painter, bevelled_window(0.13, 0.12), mix(FELT_LIGHT, CHALK, 0.05), stitch, 0.01)


def paint_suit(painter: QPainter, rect: QRectF, suit: str) -> None:
    with canvas(painter, rect, 2, 2):
        _paint_unit(painter, suit, Unit(1, 1, 1))


@contextmanager
def _blank_card(painter: QPainter, rect: QRectF) -> Iterator[None]:
    with canvas(painter, rect, 1, CARD_HEIGHT):
        draw(painter, _inset_card(0.007), PAPER, _EDGE, 0.014)
        yield


def _inset_card(inset: float) -> QPainterPath:
    return rounded(QRectF(inset, inset, 1 - 2 * inset, CARD_HEIGHT - 2 * inset), _corner(inset))


def _corner(inset: float) -> float:
    return max(CORNER - inset, 0.03)


def _paint_unit(painter: QPainter, suit: str, unit: Unit) -> None:
    line = AMBER if suit == "y" else None
    draw(painter, unit_outline(suit, unit), SUIT_COLOURS[suit], line, unit.radius * 0.15)


def _paint_border(painter: QPainter, suit: str) -> None:
    colour = SUIT_COLOURS[suit]
    draw(painter, _inset_card(_RIM), colour)
    if suit == "p":
        draw(painter, bevelled_window(0.04, 0.09), PAPER)
        draw(painter, bevelled_window(BORDER - 0.008, 0.074), line=colour, width=0.016)
    else:
        draw(painter, toothed_window(suit), PAPER, AMBER if suit == "y" else None, 0.007)


def _paint_guides(painter: QPainter, card: Card) -> None:
    """What shows the arrangement: a polygon's sides, or the soroban's bar, five and rod."""
    placed = units(card)
    colour = SUIT_COLOURS[card.suit]
    if card.suit == "r" and card.value > 1:
        sides = polygon((unit.x, unit.y) for unit in placed)
        draw(painter, sides, mix(PAPER, colour, 0.07), mix(PAPER, colour, 0.4), 0.014)
        if card.value >= 9:
            # The two roundest rings are told apart at a glance: a triangle in 9, a star in 10.
            inner = placed[::3] if card.value == 9 else (placed * 2)[::4]
            figure = polygon((unit.x, unit.y) for unit in inner)
            figure.setFillRule(Qt.FillRule.WindingFill)
            draw(painter, figure, mix(PAPER, colour, 0.42))
    elif card == _TEN_ROD:
        draw(painter, rounded(_around(placed, 0.03, 0.04), 0.08), BLUE)
    elif card.suit == "b" and card.value > 0:
        draw(painter, rounded(QRectF(0.1, BAR_Y - 0.009, 0.8, 0.018), 0.009), BLUE)
        if card.value >= 5:
            five = rounded(_around(placed[:5], 0.014, 0.03), 0.045)
            draw(painter, five, mix(PAPER, BLUE, 0.2))


def _around(group: Sequence[Unit], across: float, down: float) -> QRectF:
    bounds = square(*group[0]).united(square(*group[-1]))
    return bounds.adjusted(-across, -down, across, down)


def _paint_digit(painter: QPainter, card: Card) -> None:
    tab = QRectF(*DIGIT_BOX).adjusted(_RIM, _RIM, 0, 0)
    draw(painter, rounded(tab, _corner(_RIM)), SUIT_COLOURS[card.suit])
    box = tab.adjusted(0.028, 0.042, -0.028, -0.042)
    draw_number(painter, box, card.value, INK if card.suit == "y" else PAPER)
