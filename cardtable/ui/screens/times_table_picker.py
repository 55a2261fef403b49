"""Lets the players pick the times table for a step that practises one."""

from collections.abc import Callable
from functools import partial

from cardtable.art.box import Box
from cardtable.engine.options import Number
from cardtable.play.setup import Setup
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Sheet
from cardtable.ui.landscape_page import PageWithHand
from cardtable.ui.window import Window
from cardtable.words import msg


class TimesTablePicker(PageWithHand):
    title = msg("Pick a times table")

    def __init__(
        self, window: Window, setup: Setup, key: str, start: Callable[[Setup], None]
    ) -> None:
        """`key` names the option that holds the table."""
        super().__init__(window)
        self._setup, self._key, self._start = setup, key, start

    def fill(self, sheet: Sheet, body: Box) -> None:
        game = self._setup.game
        option = next(each for each in game.declared if each.key == self._key)
        assert isinstance(option, Number)
        tables, current = option.span(game.options), game.options[self._key]
        sheet.unmirrored.append(body)
        for table, box in zip(tables, body.inset(16).packed(3, 4, 14, 1.4), strict=False):
            sheet.button(
                f"table:{table}",
                box,
                str(table),
                partial(self._pick, table),
                style=Style.MAIN if table == current else Style.PAPER,
                size=box.h * 0.5,
                chosen=table == current,
                name=msg("The {number} times table", number=table),
            )
        sheet.suggested = f"table:{current}"

    def _pick(self, table: int) -> None:
        self._start(self._setup.with_options({self._key: table}))
