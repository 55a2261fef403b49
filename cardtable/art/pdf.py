"""Paints the pages of a PDF, or of a print job. Its unit is the point, a 72nd of an inch."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.cards import paint_face
from cardtable.art.drawing import draw, rounded
from cardtable.art.reading_order import reading_side
from cardtable.art.text import draw_text
from cardtable.engine.cards import Card
from cardtable.words import Msg, Problem, msg

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

# Poker size: two and a half inches by three and a half.
CARD_WIDTH, CARD_HEIGHT = 180, 252
MM = 72 / 25.4
PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
# Qt rounds a font's size to whole units of the device, so the device's are finer than points.
_FINENESS = 10
_printer: "ContextVar[QPrinter | None]" = ContextVar("printer", default=None)


@contextmanager
def printing_on(printer: "QPrinter") -> Iterator[None]:
    """A document that is begun in the block goes to the printer, and has no `data`."""
    token = _printer.set(printer)
    try:
        yield
    finally:
        _printer.reset(token)


class Document:
    def __init__(self, title: Msg | str, size: str, sideways: bool, ink_saving: bool) -> None:
        self._ink_saving = ink_saving
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        pdf, printer = QPdfWriter(self._buffer), _printer.get()
        turn = QPageLayout.Orientation.Landscape if sideways else QPageLayout.Orientation.Portrait
        pdf.setPageSize(QPageSize(PAGE_SIZES[size]))
        pdf.setPageOrientation(turn)
        pdf.setPageMargins(QMarginsF())
        pdf.setResolution(72 * _FINENESS)
        pdf.setTitle(str(title))
        pdf.setCreator("Cardtable")
        self.whole = Box(0, 0, pdf.width() / _FINENESS, pdf.height() / _FINENESS)
        self._writer, scale = printer or pdf, float(_FINENESS)
        if printer:
            printer.setPageOrientation(turn)
            printer.setFullPage(True)
            # Cards and mats keep their true size, unless smaller paper has been chosen.
            fits = printer.width() / self.whole.w, printer.height() / self.whole.h
            scale = min(printer.resolution() / 72, *fits)
        self.painter = QPainter()
        if not self.painter.begin(self._writer):
            raise Problem(msg("The printer did not take the pages. Try again, or save a PDF."))
        self.painter.scale(scale, scale)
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
        draw_text(self.painter, box, unjoined, size, colour, align=reading_side(align), bold=bold)

    def frame(self, box: Box, radius: float = 6, colour: str = theme.MUTED) -> None:
        draw(self.painter, rounded(box.rect, radius), line=colour, width=0.7)

    def card(self, box: Box, card: Card) -> None:
        paint_face(self.painter, box.rect, card, ink_saving=self._ink_saving)

    @property
    def data(self) -> bytes:
        return bytes(self._buffer.data().data())
