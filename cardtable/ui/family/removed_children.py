"""Lists the children whom a parent has removed, who can be brought back or erased."""

from collections.abc import Callable
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.school.laptop import Laptop
from cardtable.school.storage.recently_deleted import DeletedEntry
from cardtable.stage.looks import Panel, Style
from cardtable.stage.sheet import Reply, Sheet
from cardtable.ui.controls import Pager
from cardtable.ui.landscape_page import CARD, LandscapePage
from cardtable.ui.prompt import Prompt
from cardtable.ui.window import Window
from cardtable.words import msg, nmsg

_CHILDREN_A_PAGE, _ROW_HEIGHT = 4, 80


def removed_children(laptop: Laptop) -> list[DeletedEntry]:
    return [each for each in laptop.pupils.recently_deleted.all() if not each.class_id]


class RemovedChildren(LandscapePage):
    """`changed` is called when a child is back, or the last one has been erased."""

    title = msg("Recently removed")

    def __init__(self, window: Window, changed: Callable[[], object] = lambda: None) -> None:
        super().__init__(window)
        self._changed, self._pager = changed, Pager()
        self._removed = removed_children(self.laptop)

    @property
    def speaks(self) -> bool:
        return False

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._page = self._pager.slice(self._removed, _CHILDREN_A_PAGE)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        sheet.put("paper", body, CARD)
        note, rest = body.inset(18, 16).cut_top(60, 10)
        text = msg("A child who is removed waits here for 30 days, with their games and stars.")
        sheet.label("note", note, text, 22, theme.INK, align="left", bold=False)
        for child in self._page:
            row, rest = rest.cut_top(_ROW_HEIGHT, 10)
            self._put_child(sheet, row, child)

    def _put_child(self, sheet: Sheet, row: Box, child: DeletedEntry) -> None:
        sheet.put(f"row:{child.id}", row, Panel(theme.PALE, 16))
        name, days, back, erase = row.inset(16, 12).shares(1, 0.9, 1.1, 1.1, gap=12)
        left = nmsg("{n} day left", "{n} days left", n=child.days_left)
        sheet.label(f"name:{child.id}", name, child.name, 26, theme.INK, align="left")
        sheet.label(f"days:{child.id}", days, left, 20, theme.INK, align="left", bold=False)
        bring_back, ask = partial(self._bring_back, child), partial(self._ask_to_erase, child)
        sheet.button(f"bring-back:{child.id}", back, msg("Bring back"), bring_back, icon="undo")
        text = msg("Erase now")
        sheet.button(f"erase:{child.id}", erase, text, ask, icon="trash", style=Style.PAPER)

    def _bring_back(self, child: DeletedEntry) -> None:
        self.laptop.pupils.bring_back(child.id)
        self._leave()

    def _ask_to_erase(self, child: DeletedEntry) -> None:
        def erase() -> None:
            self.laptop.pupils.erase([child.id])
            self._removed = removed_children(self.laptop)
            if not self._removed:
                self._leave()

        text = msg("Erase {name} for good? This cannot be undone.", name=child.name)
        replies = [Reply(msg("Cancel"), "close"), Reply(msg("Erase now"), "trash", erase)]
        self.window.push(Prompt(self.window, text, replies, "trash"))

    def _leave(self) -> None:
        self._changed()
        self.window.pop()
