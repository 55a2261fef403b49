"""A control that steps through values with two arrows."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Sheet
from cardtable.words import Msg, msg

T = TypeVar("T")


def stepper(
    sheet: Sheet,
    id: str,
    box: Box,
    named: Mapping[T, Msg | str],
    current: T,
    pick: Callable[[T], object],
    *,
    of: Msg | str,
    size: float = 21,
) -> None:
    """Shows the current value between two arrows. Numbers stop at each end, and names go round."""
    values = list(named)
    at = values.index(current)
    earlier, middle = box.cut_left(50, 4)
    later, middle = middle.cut_right(50, 4)
    sheet.label(id, middle, named[current], size, theme.INK)
    for place, by, mark in ((earlier, -1, "back"), (later, 1, "next")):
        if isinstance(current, int) and not 0 <= at + by < len(values):
            continue
        value = values[(at + by) % len(values)]
        name = msg("{option}: change to {value}", option=of, value=named[value])
        action = partial(pick, value) if len(values) > 1 else None
        sheet.button(
            f"{id}:{mark}", place, name, action, icon=mark, style=Style.PALE, wordless=True
        )
