"""Draws what is called out at a big moment. It only pulses, so the game never waits for it."""

from attrs import frozen
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.flourishes import paint_burst
from cardtable.stage.looks import Label
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.words import Msg


@frozen
class Shout:
    """Paints words on a starburst."""

    text: str

    def paint(self, painter: QPainter, box: Box) -> None:
        paint_burst(painter, box.rect)
        words = box.centred(box.w * 0.62, box.h * 0.46)
        Label(self.text, box.h * 0.3, theme.INK).paint(painter, words)


def put_shout(sheet: Sheet, box: Box, words: Msg | str) -> None:
    sheet.raise_layer()
    sheet.put("shout", box, Shout(str(words)), tilt=-3, pulse=Pulse(Motion.SLAM), name=words)
