"""Asks for one line of text, in a popup."""

from collections.abc import Callable

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Sheet
from cardtable.ui.screen import Popup
from cardtable.ui.window import Window
from cardtable.words import Msg, msg


class TextPrompt(Popup):
    """Closes and calls `done`, unless `fault_of` has something to say about the text."""

    def __init__(
        self,
        window: Window,
        id: str,
        title: Msg,
        words: Msg,
        done: Callable[[str], object],
        fault_of: Callable[[str], Msg | None] = lambda text: None,
        longest: int = 80,
    ) -> None:
        super().__init__(window, title, (680, 330))
        self._id, self._words, self._done, self._fault_of = id, words, done, fault_of
        self._name, self._longest, self._text = title, longest, ""
        self._fault: Msg | None = None

    def fill(self, sheet: Sheet, body: Box) -> None:
        top, body = body.cut_top(80, 8)
        words, ink = (self._fault, theme.ALERT) if self._fault else (self._words, theme.INK)
        sheet.label("words", top, words, 21, ink, bold=False)
        field, button = body.cut_top(56, 20)
        sheet.field(
            self._id, field, self._name, self._text, self._edit, longest=self._longest, submit="ok"
        )
        place = button.at_most(240, 62)
        sheet.button("ok", place, msg("OK"), self._confirm, icon="check", style=Style.MAIN)
        sheet.suggested, sheet.caption = "ok" if self._text else self._id, str(words)

    def _edit(self, text: str) -> None:
        self._text = text

    def _confirm(self) -> None:
        text = self._text.strip()
        self._fault = self._fault_of(text) or (None if text else self._words)
        if not self._fault:
            self.window.pop()
            self._done(text)
