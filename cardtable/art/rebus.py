"""Paints a row of cards, icons and signs that says something to a child who cannot read.

Its words are cards ("7y", or "-4h" for a negative one), "back", "gap", "icon:NAME",
"grid:2x4", and plain text.
"""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable.art.box import Box
from cardtable.art.cards import paint_back, paint_face
from cardtable.art.drawing import canvas
from cardtable.art.geometry import CARD_ASPECT
from cardtable.art.icons import paint_icon
from cardtable.art.text import draw_text, text_width
from cardtable.engine.cards import parse_card
from cardtable.words import divide_sign, times_sign

_HEIGHT, _GAP, _TEXT, _ICON = 100, 7, 46, 62
_GRID = re.compile(r"grid:([0-9])x([0-9])")
_CARD = re.compile(r"(-?)([0-9]+[a-z])")


def _width(word: str) -> float:
    if grid := _GRID.fullmatch(word):
        return _HEIGHT / int(grid[1]) * int(grid[2]) * CARD_ASPECT
    if word in ("back", "gap") or _CARD.fullmatch(word):
        return _HEIGHT * CARD_ASPECT
    return _ICON if word.startswith("icon:") else 40 if word == "→" else text_width(word, _TEXT) + 4


def paint_rebus(painter: QPainter, rect: QRectF, picture: str, ink: str) -> None:
    words = picture.replace("×", str(times_sign())).replace("÷", str(divide_sign())).split()
    widths = [_width(word) for word in words]
    whole = Box(0, 0, sum(widths) + _GAP * (len(words) - 1), _HEIGHT)
    with canvas(painter, rect, whole.w, whole.h):
        for word, box in zip(words, whole.shares(*widths, gap=_GAP), strict=True):
            if word == "back":
                paint_back(painter, box.rect)
            elif word == "gap":
                painter.setPen(QPen(QColor(ink), 3, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box.inset(3).rect, 8, 8)
            elif grid := _GRID.fullmatch(word):
                for cell in box.packed(int(grid[1]), int(grid[2]), 3):
                    paint_back(painter, cell.rect)
            elif card := _CARD.fullmatch(word):
                paint_face(painter, box.rect, parse_card(card[2]), negative=bool(card[1]))
            elif word == "→" or word.startswith("icon:"):
                name = "next" if word == "→" else word.removeprefix("icon:")
                paint_icon(painter, box.fit().rect, name, ink)
            else:
                draw_text(painter, box, word, _TEXT, ink)
