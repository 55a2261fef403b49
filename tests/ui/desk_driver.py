"""Works the teacher's desk with real mouse and key events. A widget is found by its id."""

from contextlib import contextmanager
from unittest import mock

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QFileDialog, QMenu, QWidget

from cardtable.school import pin
from cardtable.ui.desk.page_list import PAGES
from cardtable.ui.desk.screen import DeskScreen
from cardtable.ui.driver import wait_for_tasks

LEFT, PLAIN, CTRL = (
    Qt.MouseButton.LeftButton,
    Qt.KeyboardModifier.NoModifier,
    Qt.KeyboardModifier.ControlModifier,
)
PIN = "2468"
_choosing = []


class DeskDriver:
    def __init__(self, window):
        self.window = window
        # A test of a task that hangs turns this off.
        self.waits = True

    def open(self, page=""):
        """As a teacher who has chosen a PIN, and has just typed it."""
        if (folder := self.window.laptop.folder) and not pin.stored_digest(folder):
            pin.set_pin(folder, PIN)
        self.window.go_home()
        self.window.unlocked = True
        self.window.push(DeskScreen(self.window))
        self.settle()
        if page:
            self.go(page)
        return self

    @property
    def desk(self):
        return next(each.desk for each in self.window.screens if isinstance(each, DeskScreen))

    @property
    def dialog(self):
        return next((d for d in reversed(self.desk.findChildren(QDialog)) if d.isVisible()), None)

    def settle(self):
        wait_for_tasks(self.window) if self.waits else QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        desks = [each.desk for each in self.window.screens if isinstance(each, DeskScreen)]
        front = (desks and self.dialog) or self.window
        if QApplication.activeWindow() is not front:  # off screen, no window manager does it
            front.activateWindow()
            QCoreApplication.processEvents()
        if _choosing and front.objectName() == "print-or-save":
            self.press("save-pdf")

    def shows(self, id):
        return [w for w in (self.dialog or self.desk).findChildren(QWidget, id) if w.isVisible()]

    def find(self, id):
        found = self.shows(id)
        assert found, f"{id} is not showing"
        return found[0]

    def text(self, id):
        return self.find(id).text()

    def go(self, page):
        pages = self.find("pages")
        place = pages.visualItemRect(pages.item(list(PAGES).index(page))).center()
        QTest.mouseClick(pages.viewport(), LEFT, PLAIN, place)
        self.settle()

    def press(self, *ids):
        for id in ids:
            widget = self.find(id)
            assert widget.isEnabled(), f"{id} is greyed out"
            middle = widget.rect().center()
            place = QPoint(8, middle.y()) if isinstance(widget, QCheckBox) else middle
            QTest.mouseClick(widget, LEFT, PLAIN, place)
            self.settle()

    def menu(self, button, *ids):
        """Opens the button's menu, and goes through any submenus."""
        menu = self.find(button).menu()
        assert self.find(button).isEnabled(), f"{button} is greyed out"
        menu.popup(self.find(button).mapToGlobal(QPoint()))
        for id in ids:
            inner = menu.findChild(QMenu, id)
            action = inner.menuAction() if inner else menu.findChild(QAction, id)
            assert action.isEnabled() and action.isVisible(), f"{id} is not on offer"
            menu.setActiveAction(action)  # which opens a submenu
            menu = inner or menu
        QCoreApplication.sendEvent(menu, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN))
        self.settle()

    def key(self, key, modifiers=PLAIN):
        QTest.keyClick(QApplication.focusWidget(), key, modifiers)
        self.settle()

    def keys(self, text):
        for char in text:
            event = QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, char)
            QCoreApplication.sendEvent(QApplication.focusWidget(), event)
        self.settle()

    def type(self, id, text):
        """In place of what is there."""
        self.find(id).setFocus()
        self.key(Qt.Key.Key_A, CTRL)
        self.key(Qt.Key.Key_Delete)
        self.keys(text)

    def choose(self, id, value):
        box = self.find(id)
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.values.index(value), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self.settle()

    def tab(self, id, at):
        tabs = self.find(id)
        bar = tabs.tabBar() if hasattr(tabs, "tabBar") else tabs
        QTest.mouseClick(bar, LEFT, PLAIN, bar.tabRect(at).center())
        self.settle()

    def rows(self, id):
        model = self.find(id).model()
        columns = range(model.columnCount())
        return [[model.index(at, c).data() for c in columns] for at in range(model.rowCount())]

    def click_row(self, id, at, column=0, modifiers=PLAIN, *, twice=False, on_tick=False):
        table = self.find(id)
        table.scrollTo(index := table.model().index(at, column))
        box = table.visualRect(index)
        place = QPoint(box.left() + 15, box.center().y()) if on_tick else box.center()
        QTest.mouseClick(table.viewport(), LEFT, modifiers, place)
        if twice:
            QTest.mouseDClick(table.viewport(), LEFT, modifiers, place)
        self.settle()

    def select(self, id, *rows):
        for count, at in enumerate(rows):
            self.click_row(id, at, modifiers=CTRL if count else PLAIN)

    def sort_by(self, id, column):
        header = self.find(id).horizontalHeader()
        place = QPoint(header.sectionViewportPosition(column) + 20, header.height() // 2)
        QTest.mouseClick(header.viewport(), LEFT, PLAIN, place)
        self.settle()

    def grab(self):
        """The window, with any dialog over it."""
        picture = self.window.grab()
        if isinstance(self.window.top, DeskScreen) and (dialog := self.dialog):
            with QPainter(picture) as painter:
                painter.fillRect(picture.rect(), "#70000000")
                painter.drawPixmap(picture.rect().center() - dialog.rect().center(), dialog.grab())
        return picture


@contextmanager
def choosing(*paths):
    """The system's file dialogs answer with these, and what could be printed is saved."""
    answers = {
        "getOpenFileName": lambda *_: (str(paths[0]), ""),
        "getOpenFileNames": lambda *_: ([str(each) for each in paths], ""),
        "getSaveFileName": lambda *_: (str(paths[0]), ""),
        "getExistingDirectory": lambda *_: str(paths[0]),
    }
    _choosing.append(paths)
    try:
        with mock.patch.multiple(QFileDialog, **answers):
            yield
    finally:
        _choosing.pop()
