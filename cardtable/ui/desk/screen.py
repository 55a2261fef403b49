"""Puts the desk on the window's stack. Its widgets cover the stage while it is on top."""

from PySide6.QtWidgets import QDialog

from cardtable.art import theme
from cardtable.stage.looks import Wash
from cardtable.stage.sheet import Sheet
from cardtable.ui.desk.page_list import PAGES
from cardtable.ui.desk.shell import Desk
from cardtable.ui.screen import Screen
from cardtable.ui.window import Window


class DeskScreen(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.desk = Desk(window, PAGES)
        self.desk.go(next(iter(PAGES)))
        window.classroom.send()  # a stick may have been put in since the last game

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
        for dialog in self.desk.findChildren(QDialog):
            dialog.hide()
        self.desk.tasks.forget_all()
        self.desk.deleteLater()
