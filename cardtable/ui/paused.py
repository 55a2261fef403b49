"""Covers the window for a break, or while the teacher talks."""

from PySide6.QtGui import QKeySequence

from cardtable.art import theme
from cardtable.art.avatars import Mood, behind_table
from cardtable.stage.looks import LANDSCAPE, Panel, Style, character, icon
from cardtable.stage.sheet import Sheet
from cardtable.ui.screen_stack import Layer, Stack
from cardtable.words import msg

# On a Mac, F9 is a media key, and what Qt calls Ctrl is the command key.
PAUSE_KEYS = ("Ctrl+P", "F9", "Pause")
_LISTENERS = ("rabbit", "bear", "owl", "mouse")


def pause_key() -> str:
    """As this system writes it."""
    return QKeySequence(PAUSE_KEYS[0]).toString(QKeySequence.SequenceFormat.NativeText)


class Paused(Layer):
    def __init__(self, window: Stack, in_class: bool = False, by_desk: bool = False) -> None:
        self.window, self._in_class, self.by_desk = window, in_class or by_desk, by_desk

    @property
    def speaks(self) -> bool:
        return self.window.voice_is_on(youngest=False)

    def compose(self, sheet: Sheet) -> None:
        sheet.backdrop = LANDSCAPE
        button, board = sheet.area.centred(760, 236).moved(0, 80).cut_bottom(56, 40)
        sheet.put("bar", board, Panel(theme.PAPER, 30, raised=True))
        for animal, seat in zip(_LISTENERS, board.inset(30, 0).columns(4), strict=True):
            place = behind_table(seat.cx, board.y + 4, 170)
            sheet.put(f"listener:{animal}", place, character(animal, 0, Mood.CALM))
        picture, words = board.inset(40, 26).cut_left(88, 10)
        sheet.put("picture", picture.fit(), icon("pause", theme.BLUE))
        sheet.caption = str(msg("Time to listen") if self._in_class else msg("Time for a break"))
        sheet.label("words", words, sheet.caption, 54, theme.INK)
        if self.by_desk:
            # The desk ends it. The way out for a laptop that has lost the desk is not on show.
            sheet.target("go-on", picture.fit(), msg("Pause"), self.window.pop, hold_seconds=5)
            return
        if not self._in_class:
            place, text = button.centred(300, 84), msg("Play on")
            sheet.button(
                "go-on", place, text, self.window.pop, icon="play", style=Style.MAIN, size=28
            )
            sheet.suggested = "go-on"
            return
        text, go_on = msg("Hold to go on, or press {key}", key=pause_key()), self.window.pop
        place = button.centred(460, 56)
        sheet.button("go-on", place, text, go_on, icon="play", style=Style.PAPER, hold_seconds=1.5)
