"""The desk's frame, and the pages about this laptop and printing."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cardtable.ui.desk.screen import DeskScreen
from cardtable.ui.screens.setup import SetupScreen
from tests.school.folders import is_pin
from tests.ui.desk_driver import PIN, DeskDriver, choosing


@pytest.fixture
def desk(window):
    return DeskDriver(window)


@pytest.mark.parametrize("at", range(7))
def test_each_sheet_is_saved_as_a_pdf(desk, tmp_path, at):
    desk.open("print").select("sheets", at)
    with choosing(tmp_path / "sheet"):
        desk.press("save")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    assert desk.text("notice") == 'Saved as "sheet.pdf".'


def test_the_desk_steps_out_to_set_up_and_comes_back_as_it_was(desk, driver, window):
    desk.open("print").select("sheets", 3)
    desk.press("set-up")
    assert isinstance(window.top, SetupScreen) and not desk.desk.isVisible()
    driver.press("done")
    assert isinstance(window.top, DeskScreen)
    assert desk.find("sheets").chosen == ["rules"]


def test_tab_goes_round_the_desk(desk):
    desk.open("laptop")
    met = set()
    for _ in range(12):
        desk.key(Qt.Key.Key_Tab)
        met.add(QApplication.focusWidget().objectName())
    assert met == {"class", "pages", "back", "choose", "pin"}


def test_a_pin_is_typed_twice(desk, laptop):
    desk.open("laptop").press("pin")
    desk.keys("13x571358")
    desk.key(Qt.Key.Key_Return)
    assert "not the same" in desk.text("fault") and is_pin(laptop.folder, PIN)
    desk.keys("13571357")
    desk.press("ok")
    assert is_pin(laptop.folder, "1357")


def test_the_folders_state_is_said_in_words(desk, tmp_path):
    desk.open("laptop")
    assert desk.text("folder-state") == "No folder is chosen."
    (stick := tmp_path / "stick").mkdir()
    with choosing(stick):
        desk.press("choose")
    assert desk.text("folder-state") == "The class folder is up to date."
    stick.rename(tmp_path / "taken out")
    desk.press("send")
    desk.desk.refresh()
    assert desk.text("folder-state") == "The class folder is out of reach."


def test_of_two_slow_queries_only_the_later_is_shown(desk, qtbot):
    runner, shown, release = desk.open().desk.tasks, [], threading.Event()
    runner.run(lambda: release.wait(10) and "old", shown.append, key="query")
    runner.run(lambda: "new", lambda it: shown.append((it, threading.current_thread())), "query")
    qtbot.waitUntil(lambda: bool(shown))
    release.set()
    desk.settle()
    assert shown == [("new", threading.main_thread())]
