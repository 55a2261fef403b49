"""Shows a row of playing cards among the desk's widgets."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardtable.art.box import Box
from cardtable.stage.looks import rebus


class CardRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._picture = ""
        self.setFixedHeight(110)

    def show_picture(self, picture: str) -> None:
        self._picture = picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                rebus(self._picture).paint(painter, Box(0, 0, self.width(), self.height()).inset(4))
