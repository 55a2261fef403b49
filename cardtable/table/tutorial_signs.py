"""Draws the purple sign that marks a tutorial, and the button that skips it."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import Panel, icon
from cardtable.stage.sheet import Action, Sheet
from cardtable.table.round_button import round_button
from cardtable.table.seat_layout import SeatLayout
from cardtable.words import msg

_PURPLE = "#6b3fb5"


def put_tutorial_signs(sheet: Sheet, places: SeatLayout, skip: Action) -> None:
    sign, button = places.left_buttons[2:4]
    both = sign.union(button)
    tag = Box(both.x, both.bottom, 80, 22)  # short of the first player's name
    sheet.put("tutorial", both.inset(-3, -1), Panel(_PURPLE, 18))
    sheet.put("tutorial:tag", tag.inset(-2, 0), Panel(_PURPLE, 11))
    sheet.put("tutorial:mark", sign.inset(7).fit(), icon("teach", theme.PAPER))
    sheet.label("tutorial:name", tag, msg("Tutorial"), 15, theme.PAPER)
    round_button(sheet, "skip-tutorial", button, msg("Skip the tutorial"), "skip-ahead", skip)
