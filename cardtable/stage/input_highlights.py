"""Paints the highlight on a target that is hovered over, pressed, dragged over or in focus."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import fill, outline


class MarkKind(Enum):
    HOVER = 1
    PRESSED = 2
    DROP = 3
    FOCUS = 4
    HOLD = 5


class Mark(NamedTuple):
    kind: MarkKind
    box: Box
    # How far a long press has come, from 0 to 1.
    share: float = 0


def paint_mark(painter: QPainter, mark: Mark) -> None:
    box = mark.box
    radius = min(16, box.w / 7, box.h / 2) if box.h > box.w else min(16, box.h / 2)
    match mark.kind:
        case MarkKind.HOVER:
            fill(painter, box, QColor(255, 255, 255, 26), radius)
        case MarkKind.PRESSED:
            fill(painter, box, QColor(0, 0, 0, 40), radius)
        case MarkKind.HOLD:
            fill(painter, box._replace(w=box.w * mark.share), QColor(255, 212, 94, 150), radius)
        case MarkKind.DROP:
            outline(painter, box.inset(-2), theme.GOLD, radius + 2, 6)
        case MarkKind.FOCUS:
            # Dark and light together show on felt and on paper alike.
            outline(painter, box.inset(-4), theme.INK, radius + 4, 8)
            outline(painter, box.inset(-4), "#ffffff", radius + 4, 4, Qt.PenStyle.SolidLine)
