"""Draws the pages that share Home's landscape, their buttons, and the pointing hand.

All words here lie on paper, since high contrast turns the landscape black.
"""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.stickers import pointing_at
from cardtable.art.text import text_width
from cardtable.stage.appearance import APPEARANCE
from cardtable.stage.looks import LANDSCAPE, POINTING_HAND, Look, Panel, Style, icon
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Action, Sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.ui.controls import Words
from cardtable.ui.screen import Screen
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

PILL = Panel(theme.PAPER, 99, raised=True)
CARD = Panel(theme.PAPER, 24, raised=True)
RED, PURPLE = theme.SUIT_COLOURS["r"], theme.SUIT_COLOURS["p"]
_IDLE_SECONDS = 4


def put_landscape(sheet: Sheet, scenery: Look = LANDSCAPE) -> tuple[Box, Box]:
    """Returns the row for buttons along the top, and the room beneath it."""
    sheet.backdrop = scenery
    return sheet.area.inset(16, 12).cut_top(54, 14)


def put_title(sheet: Sheet, bar: Box, title: Words) -> Box:
    """At the left of `bar`. Returns the rest."""
    wide = text_width(str(title), APPEARANCE.text_size(28)) + 56
    box, rest = bar.cut_left(min(wide, bar.w), 10)
    sheet.put("bar", box, PILL)
    sheet.label("title", box.inset(20, 3), title, 28, theme.INK)
    return rest


def put_pill(
    sheet: Sheet, id: str, box: Box, text: Words, mark: str, colour: str, action: Action
) -> None:
    """A button with its icon on a coloured disc."""
    sheet.put(id, box, PILL)
    disc, words = box.inset(7).cut_left(box.h - 14, 6)
    put_disc(sheet, id, disc, mark, colour)
    sheet.label(f"{id}:words", words.cut_right(10)[1], text, 22, theme.INK)
    sheet.target(id, box, text, action)


def put_disc(sheet: Sheet, id: str, box: Box, mark: str, colour: str) -> None:
    sheet.put(f"{id}:disc", box, Panel(colour, 99))
    sheet.put(f"{id}:icon", box.inset(box.w * 0.19), icon(mark))


class LandscapePage(Screen):
    """A page with a Back button and a title. A subclass gives `title` and `fill`."""

    @property
    def title(self) -> Msg | str:
        raise NotImplementedError

    def fill(self, sheet: Sheet, body: Box) -> None:
        raise NotImplementedError

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        """Put any buttons at the right of the bar, and return what is left for the title."""
        return bar

    def back(self) -> None:
        self.window.pop()

    @property
    def scenery(self) -> Look:
        return LANDSCAPE

    @property
    def can_go_back(self) -> bool:
        return True

    def compose(self, sheet: Sheet) -> None:
        bar, body = put_landscape(sheet, self.scenery)
        if self.can_go_back:
            back, bar = bar.cut_left(72, 12)
            sheet.button(
                "back",
                back,
                msg("Back"),
                self.back,
                icon="back",
                style=Style.PAPER,
                wordless=True,
                keys=["Escape"],
            )
        put_title(sheet, self.fill_bar(sheet, bar), self.title)
        sheet.caption = str(self.title)
        self.fill(sheet, body)


class IdleHand:
    """For a child who may not read: after a few idle seconds it points at the suggested target."""

    def __init__(self, window: Window) -> None:
        self._window, self._timer = window, OneShotTimer(window.refresh)
        self._showing = False

    def wait(self) -> None:
        self._showing = self._window.instant
        if not self._showing:
            self._timer.set(_IDLE_SECONDS, self._show)

    def stop(self) -> None:
        self._showing = False
        self._timer.cancel()

    def _show(self) -> None:
        self._showing = True

    def put(self, sheet: Sheet) -> None:
        target = sheet.targets.get(sheet.suggested)
        if target and self._showing and self._window.has_young_child(if_unknown=False):
            box = sheet.pieces.get(f"{target.id}:play", target).box
            place = pointing_at(box.right - 12, box.y + 6, 52)  # above the words
            sheet.put("idle-hand", place, POINTING_HAND, pulse=Pulse(Motion.HOP, target.id))


class PageWithHand(LandscapePage):
    """A page on which the hand points at the suggested target, once a young child is idle."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.hand = IdleHand(window)

    def shown(self) -> None:
        self.hand.wait()

    def covered(self) -> None:
        self.hand.stop()

    def compose(self, sheet: Sheet) -> None:
        super().compose(sheet)
        self.hand.put(sheet)
