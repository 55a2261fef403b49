"""Paints the pages of a PDF. Its unit is the point, a 72nd of an inch."""

import re

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.cards import paint_face
from cardtable.art.drawing import draw, rounded
from cardtable.art.text import draw_text
from cardtable.engine.cards import Card
from cardtable.words import Msg

# Poker size: two and a half inches by three and a half.
CARD_WIDTH, CARD_HEIGHT = 180, 252
MM = 72 / 25.4
_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
# Qt rounds a font's size to whole units of the device, so the device's are finer than points.
_FINENESS = 10


class Document:
    def __init__(self, title: Msg | str, size: str, sideways: bool, ink_saving: bool) -> None:
        self._ink_saving = ink_saving
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setPageSize(QPageSize(_SIZES[size]))
        if sideways:
            self._writer.setPageOrientation(QPageLayout.Orientation.Landscape)
        self._writer.setPageMargins(QMarginsF())
        self._writer.setResolution(72 * _FINENESS)
        self._writer.setTitle(str(title))
        self._writer.setCreator("Cardtable")
        self.whole = Box(0, 0, self._writer.width() / _FINENESS, self._writer.height() / _FINENESS)
        self.painter = QPainter(self._writer)
        self.painter.scale(_FINENESS, _FINENESS)
        self._pages = 0

    def page(self, title: Msg | str = "", subtitle: Msg | str = "") -> Box:
        """Start a page, and return the room below its heading."""
        if self._pages:
            self._writer.newPage()
        self._pages += 1
        body = self.whole.inset(15 * MM)
        if title:
            heading, body = body.cut_top(34, 2)
            self.text(heading, title, 26, bold=True)
        if subtitle:
            heading, body = body.cut_top(32, 2)
            self.text(heading, subtitle, 13, theme.MUTED)
        return body.cut_top(8)[1] if title else body

    def text(
        self,
        box: Box,
        text: Msg | str,
        size: float = 12,
        colour: str = theme.INK,
        *,
        align: str = "left",
        bold: bool = False,
    ) -> None:
        # Qt records no letters for a ligature, so "Sofia" could not be searched for or read out.
        unjoined = re.sub("f(?=[fijlt])", "f\N{ZERO WIDTH NON-JOINER}", str(text))
        draw_text(self.painter, box, unjoined, size, colour, align=align, bold=bold)

    def frame(self, box: Box, radius: float = 6, colour: str = theme.MUTED) -> None:
        draw(self.painter, rounded(box.rect, radius), line=colour, width=0.7)

    def card(self, box: Box, card: Card) -> None:
        paint_face(self.painter, box.rect, card, ink_saving=self._ink_saving)

    @property
    def data(self) -> bytes:
        return bytes(self._buffer.data().data())
