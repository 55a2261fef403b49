"""Asks which class this laptop is with, when it can see several."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from cardtable.art import theme
from cardtable.school.classes import SchoolClass
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Sheet
from cardtable.ui.screen_stack import Layer
from cardtable.words import msg


class ClassPicker(Layer):
    def __init__(
        self,
        classes: Sequence[SchoolClass],
        choose: Callable[[str], None],
        speaks: Callable[[], bool],
    ) -> None:
        self._classes, self._choose, self._speaks = classes, choose, speaks

    @property
    def speaks(self) -> bool:
        return self._speaks()

    def compose(self, sheet: Sheet) -> None:
        sheet.veil(theme.FELT_DARK)
        columns = min(len(self._classes), 3 if len(self._classes) <= 9 else 6)
        rows = ceil(len(self._classes) / columns)
        area = sheet.area.inset(30).at_most(280 * columns, 130 + 190 * rows)
        title, body = area.cut_top(100, 30)
        sheet.caption = str(msg("Which class are you in?"))
        sheet.label("title", title, sheet.caption, 46)
        for group, box in zip(self._classes, body.grid(rows, columns, 18), strict=False):
            sheet.button(
                f"class:{group.id}",
                box,
                group.name or msg("No class"),
                partial(self._choose, group.id),
                icon="friend",
                style=Style.MAIN,
                size=44,
                stacked=rows < 4,
            )
