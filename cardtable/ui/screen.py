"""Defines a screen of the window, and a popup over another screen."""

from collections.abc import Callable

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import PAPER, Panel, Style
from cardtable.stage.sheet import Sheet
from cardtable.ui.screen_stack import Layer
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

_MARGIN = 12
_RIBBON = "#ffe39a"


class Screen(Layer):
    def __init__(self, window: Window) -> None:
        self.window = window
        self.laptop = window.laptop

    @property
    def speaks(self) -> bool:
        """Whether the voice reads out the sheet's caption."""
        return self.window.voice_is_on(youngest=False)


class Popup(Screen):
    """A sheet of paper. `draw` fills it, unless a subclass does."""

    see_through = True

    def __init__(
        self,
        window: Window,
        title: Msg | str,
        size: tuple[float, float],
        draw: Callable[[Sheet, Box], None] | None = None,
    ) -> None:
        super().__init__(window)
        self.title, self.size, self._draw = title, size, draw

    def fill(self, sheet: Sheet, body: Box) -> None:
        if self._draw:
            self._draw(sheet, body)

    def compose(self, sheet: Sheet) -> None:
        sheet.veil()
        paper = sheet.area.inset(_MARGIN).at_most(*self.size)
        sheet.put("paper", paper, PAPER)
        sheet.put("ribbon", paper.inset(7).cut_top(59)[0], Panel(_RIBBON, 14))
        heading, body = paper.inset(20, 12).cut_top(48, 14)
        close, heading = heading.cut_right(56, 10)
        sheet.label("heading", heading, self.title, 27, theme.INK, align="left")
        sheet.button(
            "close",
            close,
            msg("Close"),
            self.window.pop,
            icon="close",
            style=Style.PAPER,
            wordless=True,
            keys=["Escape"],
        )
        sheet.suggested, sheet.caption = "close", str(self.title)
        self.fill(sheet, body)
