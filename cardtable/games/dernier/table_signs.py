"""Paints the wordless signs on Dernier's table and cards."""

from attrs import frozen
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.cards import paint_suit
from cardtable.engine.cards import OILER_SUITS
from cardtable.games.dernier.powers import WILD, Power
from cardtable.stage.looks import Label, Panel, fill, icon


@frozen
class AnyColour:
    """Shows all four suits, each in its own colour and shape."""

    def paint(self, painter: QPainter, box: Box) -> None:
        Panel(theme.PAPER, box.w * 0.3, raised=True).paint(painter, box)
        cells = box.inset(box.w * 0.14).grid(2, 2, box.w * 0.07)
        for suit, cell in zip(OILER_SUITS, cells, strict=True):
            paint_suit(painter, cell.rect, suit)


@frozen
class DoesNotFit:
    def paint(self, painter: QPainter, box: Box) -> None:
        Panel(theme.PAPER, box.w, raised=True).paint(painter, box)
        icon("close", theme.ALERT).paint(painter, box.inset(box.w * 0.18))


@frozen
class PowerBadge:
    """Shows a card's power on its corner, clear of the shapes to count."""

    power: Power

    def paint(self, painter: QPainter, box: Box) -> None:
        side = min(40, box.w * 0.38)
        badge = Box(box.right - side + 5, box.y - 6, side, side)
        if self.power == WILD:
            AnyColour().paint(painter, badge)
            return
        fill(painter, badge.inset(-1.5), theme.PAPER, side)
        fill(painter, badge, theme.NAVY, side)
        if self.power.debt:
            Label(f"+{self.power.debt}", side * 0.6).paint(painter, badge)
        else:
            icon(self.power.icon).paint(painter, badge.inset(side * 0.16))
