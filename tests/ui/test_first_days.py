"""A teacher's slips in the first days: the PIN, the recovery code, a backup and a lost pupil."""

from contextlib import closing
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardtable.art.dates import day_name
from cardtable.school.laptop import open_laptop
from cardtable.ui.screens.gate import CodePad
from tests.school.folders import is_pin, join, new_class, play
from tests.ui import two_windows as two
from tests.ui.desk_driver import DeskDriver, choosing
from tests.ui.desk_tour import add_class


@pytest.fixture
def desk(window):
    add_class(window, "2B", ["Ada Young", "Ben Okoro"])
    return DeskDriver(window).open("pupils")


def type_keys(window, *keys):
    for key in keys:
        send = QTest.keyClicks if isinstance(key, str) else QTest.keyClick
        for each in key if isinstance(key, str) else [key]:
            send(window.focusWidget() or window, each)
            QApplication.processEvents()


@pytest.mark.parametrize("between", [[], [Qt.Key.Key_Tab], [Qt.Key.Key_Return]])
def test_a_pin_is_typed_twice_with_any_key_between(desk, laptop, between):
    desk.go("laptop")
    desk.press("pin")
    desk.keys("9753")
    for key in between:
        desk.key(key)
    desk.keys("9753")
    desk.key(Qt.Key.Key_Return)
    assert is_pin(laptop.folder, "9753")


def test_the_recovery_code_is_typed_at_once_corrected_and_entered(desk, driver, window, laptop):
    code = laptop.keys.recovery_code(desk.desk.class_id)
    desk.press("back")
    two.press(driver, "desk", "forgot")
    type_keys(window, code[2:], Qt.Key.Key_Home, code[:2])
    assert window.text_boxes.by_id["code"].text() == code
    type_keys(window, Qt.Key.Key_Return)
    assert isinstance(window.top, CodePad) and str(window.top.words) == "Choose a new PIN."


@pytest.mark.parametrize("presses", [["back-up"], ["hand-over", "ok"]])
def test_a_backup_is_kept_out_of_the_class_folder(desk, tmp_path, presses):
    (inside := tmp_path / "share" / "mine").mkdir(parents=True)
    desk.desk.teacher.use_folder(inside.parent, desk.desk.class_id)
    for folder, said in ((inside, "somewhere else"), (tmp_path, "2B and no other class")):
        with choosing(path := folder / "2B.cardbackup"):
            desk.menu("class-menu", presses[0])
            desk.press(*presses[1:])
        assert said in desk.text("notice") and path.exists() == (folder == tmp_path)


def test_an_unnamed_players_work_waits_for_the_teachers_choice(desk, laptop):
    ada = desk.desk.pupils()[0]
    fox = ada._replace(id="f" * 16, given="Fox", family="")
    laptop.pupils.add_stranger(fox, ada.class_id)
    play(laptop, fox, "early")
    desk.desk.refresh()
    desk.press("settle")
    (result,) = laptop.results.of(fox.id)
    assert day_name(date.fromtimestamp(result.at)) in desk.text("played")
    assert not desk.dialog.ok.isEnabled()
    desk.choose("who", ada.id)
    desk.press("ok")
    assert laptop.results.keys(ada.id) == ["early"] and "Ada Young" in desk.text("notice")


def test_a_search_names_the_other_class_that_has_the_pupil(desk, window):
    id = desk.desk.class_id
    add_class(window, "3B", ["Zoë Berg"])
    desk.desk.choose_class(id)
    desk.type("search", "zoe")
    assert not desk.rows("pupils")
    assert desk.find("pupils").elsewhere == "Zoë Berg is in the class 3B."
    desk.keys("x")
    assert not desk.find("pupils").elsewhere


def test_joining_says_that_the_folder_is_chosen(driver, tmp_path):
    with two.spare_port(), choosing(tmp_path):
        two.press(driver, "menu", "menu:teach", "by-folder")
        assert "The folder is chosen" in driver.window.sheet.caption
        driver.press("back")


def test_a_pupils_laptop_names_the_class_that_it_has_joined(window, laptop, tmp_path):
    with closing(open_laptop(tmp_path / "desk")) as teachers:
        _, id, _ = new_class(teachers, tmp_path / "share")
        join(laptop, teachers, tmp_path / "share")
        assert teachers.classes.find(id).name in DeskDriver(window).open("laptop").text("joined")
