"""Paints the pages of a PDF. Its unit is the point, a 72nd of an inch."""

import os
import re
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager

from attrs import frozen
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QGuiApplication, QPageLayout, QPageSize, QPainter, QPdfWriter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.drawing import draw, rounded
from cardtable.art.text import draw_text
from cardtable.words import Msg

MM = 72 / 25.4
_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
# Qt rounds a font's size to whole units of the device, so the device's are finer than points.
_FINENESS = 10


# A long document stops after each page, so that a window can go on answering.
Pages = Generator[None, None, bytes]


def all_pages(pages: Pages) -> bytes:
    try:
        while True:
            next(pages)
    except StopIteration as end:
        return bytes(end.value)


@frozen
class Paper:
    size: str = "a4"
    ink_saving: bool = False


def start_without_window() -> None:
    """Fonts need an application, even where there is no display."""
    if not QGuiApplication.instance():
        if sys.platform == "linux":  # elsewhere, only the native platform finds the fonts
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QGuiApplication([])


class Document:
    def __init__(self, paper: Paper, title: Msg | str, sideways: bool) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setPageSize(QPageSize(_SIZES[paper.size]))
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

    @property
    def data(self) -> bytes:
        return bytes(self._buffer.data().data())


@contextmanager
def document(paper: Paper, title: Msg | str, sideways: bool = False) -> Iterator[Document]:
    """Its `data` is ready when the block ends."""
    made = Document(paper, title, sideways)
    try:
        yield made
    finally:
        made.painter.end()
