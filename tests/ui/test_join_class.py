"""Join my class, from a new laptop's first screen, with every press counted."""

import pytest

from cardtable.room.join_code import PICTURES
from cardtable.ui.first_screen import show_first_screen
from cardtable.ui.room.join_class import JoinClassPage
from cardtable.ui.room.session_screens import session_of
from tests.ui import two_windows as two
from tests.ui.desk_driver import DeskDriver
from tests.ui.desk_tour import add_class

MOST_PRESSES = 8


@pytest.fixture(autouse=True)
def port():
    with two.spare_port():
        yield


@pytest.fixture
def presses(window, driver, monkeypatch):
    """The window is at its first screen, and this lists what is pressed from there on."""
    show_first_screen(window)
    made, press = [], driver.press
    monkeypatch.setattr(driver, "press", lambda id: (made.append(id), press(id)))
    return made


@pytest.fixture
def desk(tmp_path):
    with two.started(tmp_path / "desk") as teacher:
        add_class(teacher.window, "2B", ["Ann Annson", "Ben Benson"])
        yield DeskDriver(teacher.window).open()


def let_in(driver, desk):
    desk.go("room")
    for id in ("open-room", "let-in"):
        driver.wait_for(lambda id=id: desk.shows(id))
        desk.press(id)
    driver.wait_for(lambda: desk.find("code").pictures)
    return desk.find("code").pictures


def other_than(pictures):
    return [next(each for each in PICTURES if each != pictures[0]), *pictures[1:]]


def wait_until_in(driver):
    window = driver.window
    driver.wait_for(lambda: [each.given for each in window.laptop.pupils.all()] == ["Ann", "Ben"])
    driver.wait_for(lambda: not any(isinstance(each, JoinClassPage) for each in window.screens))
    assert window.laptop.classes.current.name == "2B" and not window.unlocked


def test_a_new_laptop_joins_by_the_room(driver, presses, desk):
    pictures = let_in(driver, desk)
    driver.press("join-class")
    two.tap_code(driver, pictures)
    wait_until_in(driver)
    assert len(presses) <= MOST_PRESSES


def test_wrong_pictures_are_refused_and_can_be_tapped_again(driver, window, desk):
    pictures = let_in(driver, desk)
    two.press(driver, "menu", "menu:teach")
    two.tap_code(driver, other_than(pictures))
    two.see(driver, "Look again")
    assert not window.laptop.pupils.all()
    two.tap_code(driver, pictures)
    wait_until_in(driver)


def test_with_no_room_it_says_so_and_leads_back(driver, window, presses):
    driver.press("join-class")
    two.tap_code(driver, PICTURES[:6])
    two.see(driver, "No room answers")
    driver.press("back")
    assert "animal:fox" in window.sheet.targets


def test_the_pictures_open_no_room_but_a_classs(driver, window, presses, tmp_path):
    with two.started(tmp_path / "family") as family:
        pictures = two.open_room(family)
        driver.press("join-class")
        two.tap_code(driver, pictures)
        two.see(driver, "not a class's")
        driver.press("back")
        assert not session_of(window).belongs


def test_a_desk_is_not_offered_another_class(desk, driver, window):
    add_class(window, "3C", ["Cy Cyson"])
    driver.press("menu")
    assert "menu:teach" not in window.sheet.targets
