import sqlite3
from contextlib import closing
from random import Random

import pytest
from attrs import evolve
from PySide6.QtCore import QPoint, Qt

from cardtable.school import pin
from cardtable.school.laptop import open_laptop
from cardtable.school.storage.errors import DatabaseError
from cardtable.ui.desk.screen import DeskScreen
from cardtable.ui.home import Home
from cardtable.ui.screens import gate
from tests.school.folders import is_pin, list_pupils, new_class
from tests.ui import two_windows as two
from tests.ui.desk_driver import DeskDriver, choosing

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def type_code(driver, code):
    for digit in code:
        driver.key(digit)


def code_asked(window):
    words = str(window.top.words).partition("\n")[2].split(", ")
    return "".join(str(WORDS.index(word)) for word in words)


def test_a_reader_passes_and_home_shuts_the_gate_again(driver, window):
    for _ in range(2):
        driver.press("desk")
        type_code(driver, code_asked(window))
        assert isinstance(window.top, DeskScreen)
        DeskDriver(window).press("back")


def test_the_gate_survives_random_input(driver, window, monkeypatch):
    random = Random(1)
    monkeypatch.setattr(gate, "fresh_seed", lambda: random.randrange(10**9))
    keys = [*"0123456789" * 3, Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_Tab]
    for _ in range(1500):
        if isinstance(window.top, Home):
            driver.press("desk")
        elif random.random() < 0.5:
            driver.key(random.choice(keys))
        else:
            point = QPoint(random.randrange(230, 800), random.randrange(90, 510))
            driver.stroke(point, point)
        assert not window.unlocked
    assert window.laptop.wrong_codes > 25


@pytest.mark.parametrize("code", ["", "2468"])
def test_after_three_wrong_codes_it_asks_for_seven_numbers(driver, window, laptop, code):
    if code:
        pin.set_pin(laptop.folder, code)
    for _ in range(3):
        driver.press("desk")
        type_code(driver, "0000")
        driver.press("reply:0")
    driver.press("desk")
    assert len(code_asked(window)) == 7
    type_code(driver, code_asked(window))
    assert window.unlocked == (not code)
    type_code(driver, code)
    assert isinstance(window.top, DeskScreen)


def test_a_kiosk_offers_no_way_out_to_other_programs(window, laptop, tmp_path):
    for kiosk in (False, True):
        laptop.admin = evolve(laptop.admin, kiosk=kiosk)
        desk = DeskDriver(window).open("print")
        desk.select("sheets", 1)
        with choosing(tmp_path / f"rules-{kiosk}"):
            desk.press("save")
        assert bool(desk.shows("open-saved")) != kiosk


def test_an_imported_class_gets_its_pin_when_the_desk_is_next_opened(driver, window, laptop):
    list_pupils(laptop, [("Ann", "Annson", "2B")])
    desk = DeskDriver(window)
    for answer in ("cancel", "ok"):
        driver.press("desk")
        type_code(driver, code_asked(window))
        desk.settle()
        desk.keys("13571357")
        desk.press(answer)
        assert isinstance(window.top, Home if answer == "cancel" else DeskScreen)
    desk.press("back")
    driver.press("desk")
    type_code(driver, "1357")
    desk.settle()
    assert not desk.dialog


def test_the_first_class_brings_the_question_and_an_empty_desk_does_not(driver, window, laptop):
    driver.press("desk")
    type_code(driver, code_asked(window))
    desk = DeskDriver(window)
    desk.settle()
    desk.go("pupils")
    desk.menu("class-menu", "new")
    desk.keys("2B")
    desk.press("ok")
    desk.keys("13571357")
    desk.key(Qt.Key.Key_Return)
    assert is_pin(laptop.folder, "1357") and not desk.dialog


def test_a_database_that_is_locked_at_the_start_still_asks_for_the_pin(qapp, tmp_path, monkeypatch):
    with closing(open_laptop(tmp_path)) as laptop:
        new_class(laptop, None)
        pin.set_pin(tmp_path, "2468")
    monkeypatch.setattr("cardtable.school.storage.database._connect", refuse_to_connect)
    with two.started(tmp_path) as driver:
        assert driver.window.laptop.folder is None
        driver.window.go_home()
        driver.press("desk")
        assert str(driver.window.top.words) == "Type the PIN."
        type_code(driver, "2468")
        assert isinstance(driver.window.top, DeskScreen)


def refuse_to_connect(*_):
    raise sqlite3.OperationalError("database is locked")


def test_a_pin_that_cannot_be_read_opens_for_nobody(driver, window, laptop):
    (laptop.folder / pin.FILE).write_bytes(b"spoilt")
    driver.press("desk")
    assert str(window.top.words) == "Type the PIN."
    type_code(driver, "2468")
    assert not window.unlocked


def test_a_failed_read_keeps_all_but_a_kiosks_quit_locked(driver, window, laptop, monkeypatch):
    def fail(*_):
        raise DatabaseError(sqlite3.OperationalError("disk I/O error"), writing=False)

    laptop.admin = evolve(laptop.admin, kiosk=True)
    with monkeypatch.context() as patch:
        patch.setattr(laptop.classes, "all", fail)
        patch.setattr(window, "push", (pushed := []).append)
        gate.behind_gate(window, lambda: pushed.append("opened"))
        gate.behind_gate(window, window.close, shows_nothing=True)
    refusal, numbers = pushed
    assert "stays locked" in str(refusal.text) and "these numbers" in str(numbers.words)
