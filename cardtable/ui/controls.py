"""Draws the controls that several screens use. They keep no state, except `Pager`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from cardtable.art.box import Box
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Action, Sheet
from cardtable.words import Msg, msg

T = TypeVar("T")
Words = Msg | str


def choices(
    sheet: Sheet,
    id: str,
    box: Box,
    named: Mapping[T, Words],
    current: T,
    pick: Callable[[T], object],
    *,
    of: Words = "",
    icons: Sequence[str] = (),
    style: Style = Style.PALE,
    size: float = 18,
) -> None:
    """A button for each value, side by side. `of` tells a screen reader what is being chosen."""
    boxes = box.columns(len(named), 6)
    for at, (value, text) in enumerate(named.items()):
        sheet.button(
            f"{id}:{value}",
            boxes[at],
            text,
            partial(pick, value),
            icon=icons[at] if icons else "",
            style=Style.MAIN if value == current else style,
            chosen=value == current,
            size=size,
            name=msg("{option}: {value}", option=of, value=text) if of else "",
        )


def switch(
    sheet: Sheet, id: str, box: Box, text: Words, on: bool, flip: Action, *, name: Words = ""
) -> None:
    style, mark = (Style.MAIN, "box-ticked") if on else (Style.PALE, "box")
    sheet.button(id, box, text, flip, icon=mark, style=style, chosen=on, size=18, name=name)


def tool(
    sheet: Sheet,
    id: str,
    bar: Box,
    name: Words,
    icon: str,
    action: Action | None,
    *,
    width: float = 0,
    keys: Sequence[str] = (),
    style: Style = Style.QUIET,
) -> Box:
    """A button at the right of `bar`, with its words if it has a `width`. Returns the rest."""
    box, rest = bar.cut_right(width or 54, 8)
    sheet.button(id, box, name, action, icon=icon, keys=keys, style=style, wordless=not width)
    return rest


def actions(sheet: Sheet, box: Box, *buttons: tuple[str, Words, str, Action | None]) -> None:
    """Buttons on the felt, each an id, its words, its icon and its action. The last is gold."""
    for at, place in enumerate(box.line(len(buttons), 280, 10)):
        id, text, mark, action = buttons[at]
        style = Style.MAIN if at == len(buttons) - 1 else Style.QUIET
        sheet.button(id, place, text, action, icon=mark, style=style)


class Pager:
    def __init__(self) -> None:
        self.page = 0
        self._pages = 1

    def slice(self, items: Sequence[T], each: int) -> Sequence[T]:
        self._pages = max(1, -(-len(items) // each))
        self.page = min(self.page, self._pages - 1)
        return items[self.page * each : (self.page + 1) * each]

    def buttons(self, sheet: Sheet, bar: Box, style: Style = Style.QUIET) -> Box:
        """At the right of `bar`, if the last `slice` left more than one page. Returns the rest."""
        if self._pages == 1:
            return bar
        for mark, by, name, key in (
            ("next", 1, msg("Next page"), "PgDown"),
            ("back", -1, msg("Previous page"), "PgUp"),
        ):
            turn = partial(self._turn, by) if 0 <= self.page + by < self._pages else None
            bar = tool(sheet, f"page:{mark}", bar, name, mark, turn, keys=[key], style=style)
        return bar

    def _turn(self, by: int) -> None:
        self.page += by
