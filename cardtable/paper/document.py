"""Opens a PDF on the chosen paper, and finishes it at once or a page at a time."""

import os
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager

from attrs import frozen
from PySide6.QtGui import QGuiApplication

from cardtable.art.pdf import Document
from cardtable.words import Msg

# A long document stops after each page, so that a window can go on answering.
Pages = Generator[None, None, bytes]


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


@contextmanager
def document(paper: Paper, title: Msg | str, sideways: bool = False) -> Iterator[Document]:
    """Its `data` is ready when the block ends."""
    made = Document(title, paper.size, sideways, paper.ink_saving)
    try:
        yield made
    finally:
        made.painter.end()
