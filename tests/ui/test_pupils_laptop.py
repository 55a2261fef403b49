"""On a laptop that has joined a class, a child who can read the gate gets nowhere."""

from contextlib import closing
from unittest import mock

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from cardtable.school import pin
from cardtable.school.laptop import open_laptop
from cardtable.ui.desk.screen import DeskScreen
from cardtable.ui.driver import wait_for_tasks
from cardtable.ui.open_file import open_file
from cardtable.ui.screens.gate import CodePad
from tests.school.folders import is_pin, join, lesson, look, new_class, play
from tests.ui import two_windows as two
from tests.ui.desk_driver import PIN, DeskDriver, choosing
from tests.ui.test_desk_gate import code_asked, type_code


class School:
    def __init__(self, teacher_driver, share):
        self.driver, self.laptop, self.share = teacher_driver, teacher_driver.window.laptop, share
        self.teacher, self.id, self.pupils = new_class(self.laptop, share)
        self.desk = DeskDriver(teacher_driver.window)


@pytest.fixture
def school(qapp, tmp_path):
    with two.spare_port(), two.started(tmp_path / "desk") as driver:
        yield School(driver, tmp_path / "share")


def sync(window):
    window.go_home()
    wait_for_tasks(window)
    window.go_home()


@pytest.fixture
def joined(school, window, laptop):
    laptop.pupils.add_child("Fox", "fox", 7)
    school.desk.open()
    join(laptop, school.laptop, school.share)
    sync(window)


@pytest.mark.parametrize("way", ["desk", "menu menu:open", "menu menu:teach by-folder"])
def test_only_the_classs_pin_passes_the_gate(driver, window, laptop, joined, way):
    pin.set_pin(laptop.folder, "1111")  # chosen by a child, before the laptop joined
    with mock.patch.multiple(
        QFileDialog, getOpenFileName=mock.DEFAULT, getExistingDirectory=mock.DEFAULT
    ) as dialogs:
        dialogs["getOpenFileName"].return_value = "", ""
        dialogs["getExistingDirectory"].return_value = ""
        for code in ("1111", PIN):
            window.go_home()
            two.press(driver, *way.split())
            assert str(window.top.words) == "Type the PIN."
            type_code(driver, code)
            opened = isinstance(window.top, DeskScreen) or any(d.called for d in dialogs.values())
            assert opened == (code == PIN)


def test_the_parents_page_needs_the_pin_too(driver, window, joined):
    window.top._navigation.parents()
    assert str(window.top.words) == "Type the PIN."


def test_the_spelled_numbers_never_open_it_and_the_next_lesson_arrives(
    driver, window, laptop, school, joined
):
    for _ in range(5):
        driver.press("desk")
        if "numbers" in str(window.top.words):
            type_code(driver, code_asked(window))
        assert isinstance(window.top, CodePad)
        type_code(driver, "0000")
        driver.press("reply:0")
    school.teacher.hand_out(school.id, lesson("Tuesday"))
    school.teacher.pause_all(school.id)
    sync(window)
    assert (laptop.lesson.title, laptop.pause.paused) == ("Tuesday", True)


def test_a_class_with_no_pin_yet_works_and_opens_no_desk(driver, window, laptop, school):
    school.teacher.hand_out(school.id, lesson("Monday"))
    join(laptop, school.laptop, school.share)
    sync(window)
    driver.press("desk")
    assert laptop.lesson.title == "Monday" and "has not reached it yet" in window.sheet.caption
    school.desk.open()
    sync(window)
    driver.press("desk")
    type_code(driver, PIN)
    assert isinstance(window.top, DeskScreen)


def test_a_changed_pin_reaches_the_laptops(driver, window, school, joined):
    school.desk.go("laptop")
    school.desk.press("pin")
    school.desk.keys("13571357")
    school.desk.press("ok")
    for code in (PIN, "1357"):
        sync(window)
        driver.press("desk")
        type_code(driver, code)
        assert window.unlocked == (code == "1357")


@pytest.mark.parametrize("taps_pictures", [True, False])
def test_a_lesson_file_shows_no_classmates_marks(driver, window, school, tmp_path, taps_pictures):
    school.desk.open()
    (drive := tmp_path / "drive").mkdir()
    (path := drive / "mon.cardlesson").write_bytes(school.teacher.lesson_file(school.id, lesson()))
    pictures = school.laptop.keys.pictures(school.id)
    with two.started(tmp_path / "bens") as bens:
        open_file(bens.window, path)
        two.tap_code(bens, pictures)
        bens.wait_for(bens.window.laptop.pupils.all)
        play(bens.window.laptop, school.pupils[1], "sitting1", "wrong wrong right")
        sync(bens.window)
    results = list(drive.glob("Results/*"))
    assert results
    open_file(window, path)
    if taps_pictures:
        two.tap_code(driver, pictures)
        driver.wait_for(window.laptop.pupils.all)
    sync(window)
    driver.press("desk")
    if taps_pictures:
        assert str(window.top.words) == "Type the PIN."
        return
    type_code(driver, code_asked(window))
    desk = DeskDriver(window)
    desk.settle()
    desk.go("progress")
    with choosing(drive):
        desk.press("collect")
    assert not window.laptop.pupils.everyone() and all(each.exists() for each in results)


def test_a_desks_own_laptop_is_never_a_pupils(school, tmp_path):
    with closing(open_laptop(tmp_path / "next door")) as other:
        new_class(other, school.share, "3C")
        join(school.laptop, other, school.share)
        look(school.laptop)
    school.desk.open().press("back")
    school.driver.press("desk")
    type_code(school.driver, PIN)
    assert isinstance(school.driver.window.top, DeskScreen)


def type_recovery_code(driver, code):
    two.press(driver, "desk", "forgot")
    QTest.keyClicks(driver.window.text_boxes.by_id["code"], code)
    driver.press("ok")


def test_the_recovery_code_resets_a_forgotten_pin(driver, window, school, joined):
    school.desk.press("back")
    teacher, code = school.driver, school.laptop.keys.recovery_code(school.id)
    type_recovery_code(teacher, code[::-1])
    assert "not the recovery code" in teacher.window.sheet.caption
    teacher.press("close")
    type_recovery_code(teacher, code.lower())
    type_code(teacher, "97539753")
    assert isinstance(teacher.window.top, DeskScreen) and is_pin(school.laptop.folder, "9753")
    school.desk.settle()
    sync(window)
    driver.press("desk")
    type_code(driver, "9753")
    assert window.unlocked
    window.go_home()
    type_recovery_code(driver, code)
    assert window.unlocked and not pin.stored_digest(window.laptop.folder)
