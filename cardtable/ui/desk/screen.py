"""Puts the desk on the window's stack. Its widgets cover the stage while it is on top."""

from PySide6.QtWidgets import QDialog

from cardtable.art import theme
from cardtable.school.locks import needs_new_pin, share_pin
from cardtable.stage.looks import Wash
from cardtable.stage.sheet import Sheet
from cardtable.ui.desk.page_list import PAGES
from cardtable.ui.desk.pin_dialog import PinDialog
from cardtable.ui.desk.shell import Desk
from cardtable.ui.screen import Screen
from cardtable.ui.window import Window


class DeskScreen(Screen):
    mirrors, for_teachers = False, True

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        window.apply_language(for_teachers=True)  # widgets take their words as they are made
        self.desk = Desk(window, PAGES)
        self.desk.refreshed.connect(lambda: self.desk.tasks.call_soon(self._require_pin))
        self.desk.go(next(iter(PAGES)))
        window.classroom.send()  # a stick may have been put in since the last game

    def _require_pin(self) -> None:
        """A desk with a class has a PIN. A teacher who chooses none leaves the desk."""
        if share_pin(self.laptop):
            self.window.classroom.send()
        is_free = self.window.top is self and not self._dialogs_showing()
        if is_free and needs_new_pin(self.laptop):
            dialog = PinDialog(self.desk)
            dialog.rejected.connect(self.window.go_home)
            dialog.open()

    def _dialogs_showing(self) -> list[QDialog]:
        return [each for each in self.desk.findChildren(QDialog) if each.isVisible()]

    @property
    def speaks(self) -> bool:
        return False

    def compose(self, sheet: Sheet) -> None:
        sheet.put("ground", sheet.whole, Wash(theme.FELT_DARK))
        self.desk.setGeometry(self.window.rect())

    def shown(self) -> None:
        self.desk.wake()

    def covered(self) -> None:
        self.desk.rest()

    def closed(self) -> None:
        for dialog in self._dialogs_showing():
            dialog.hide()
        self.desk.tasks.forget_all()
        self.desk.deleteLater()
