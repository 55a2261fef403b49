"""Draws a keypad's digits, the number typed so far, and the number to make."""

from collections.abc import Callable
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.reading_order import in_reading_order
from cardtable.stage.looks import PAPER, Glow, Label, Panel, Style
from cardtable.stage.poses import Pulse
from cardtable.stage.sheet import Sheet
from cardtable.words import Msg, msg, number


def put_digits(sheet: Sheet, box: Box, press: Callable[[int], object], style: Style) -> None:
    sheet.unmirrored.append(box)
    for at, place in enumerate(box.grid(2, 5, 6)):
        digit = (at + 1) % 10
        text, action = str(digit), partial(press, digit)
        sheet.button(f"digit:{digit}", place, text, action, style=style, size=28, keys=[text])


def put_entry(sheet: Sheet, id: str, box: Box, written: str, pulse: Pulse | None = None) -> None:
    """What the child has typed so far."""
    backing = Panel(theme.PAPER, 12, glow=Glow.CHOSEN)
    look = Label(written or "?", box.h * 0.66, theme.INK, backing=backing)
    sheet.put(id, box, look, name=look.text, pulse=pulse)


def put_target(sheet: Sheet, box: Box, target: int) -> None:
    words: Msg = msg("Make {target}", target=target)
    sheet.put("target", box, PAPER, name=words)
    verb, amount = in_reading_order(box.inset(14, 2).shares(1, 1.15, gap=4))
    sheet.label("target-verb", verb, msg("Make"), 28, theme.INK)
    sheet.label("target-number", amount, number(target), 96, theme.BLUE)
