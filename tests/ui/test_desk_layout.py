"""Every page and dialog of the desk fits the smallest screen, in each language."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QTableView

from cardtable.words import languages
from tests.ui.desk_driver import DeskDriver
from tests.ui.desk_tour import tour


def faults_of(desk):
    front = desk.dialog or desk.desk
    area = desk.desk.page.parent().parent()
    if area.horizontalScrollBar().maximum() or area.verticalScrollBar().maximum():
        yield "the page scrolls"
    if front.width() > 1024 or front.height() > 600:
        yield "it is too large"
    for each in front.findChildren(QAbstractButton):
        if each.isVisible() and each.text() and each.width() < each.sizeHint().width():
            yield f"{each.text()} is cut"
    for table in filter(QTableView.isVisible, front.findChildren(QTableView)):
        header = table.horizontalHeader()
        for at in range(header.count() * header.isVisible()):
            heading = table.model().headings[at]
            width, wraps = header.sectionSize(at), Qt.TextFlag.TextWordWrap
            flags = header.defaultAlignment().value & wraps.value
            needed = header.fontMetrics().boundingRect(0, 0, width, 0, flags, heading)
            if 0 < width < needed.width() or (width and needed.height() > header.height()):
                yield f"{heading} is cut"
    for each in front.findChildren(QLabel):
        if each.isVisible() and each.textFormat() != Qt.TextFormat.PlainText:
            yield f"{each.text()} may be rich text"


@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_it_fits(window, language):
    window.change_settings(language=language)
    desk = DeskDriver(window)
    assert [(stop, fault) for stop in tour(window) for fault in faults_of(desk)] == []


def test_it_follows_larger_text_and_high_contrast(window):
    def look():
        desk = DeskDriver(window).open("pupils")
        return desk.find("import").font().pixelSize(), desk.grab().toImage().pixelColor(3, 300)

    usual, _ = look()
    window.change_settings(large_text=True, high_contrast=True)
    larger, sidebar = look()
    window.change_settings(large_text=False, high_contrast=False)
    assert larger > usual and sidebar.name() == "#000000"


def test_the_box_for_names_stays_clear_of_its_buttons_with_larger_text(window):
    window.change_settings(large_text=True)
    desk = DeskDriver(window).open("pupils")
    desk.press("type")
    desk.dialog.resize(560, 400)  # as a screen 600 high first sizes it
    gap = desk.dialog.buttons.y() - desk.find("lines").geometry().bottom()
    window.change_settings(large_text=False)
    assert gap > 0
