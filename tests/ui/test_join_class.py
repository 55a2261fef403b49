"""Join my class, from a new laptop's first screen, with every press counted."""

import pytest
from attrs import evolve

from cardtable.room import was_joined
from cardtable.room.join_code import PICTURES
from cardtable.ui.first_screen import show_first_screen
from cardtable.ui.open_file import open_file
from cardtable.ui.room.join_class import JoinClassPage
from cardtable.ui.room.session_screens import session_of
from cardtable.ui.screens.gate import CodePad
from tests.ui import two_windows as two
from tests.ui.desk_driver import DeskDriver, choosing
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


def pictures_of(desk):
    return desk.window.laptop.keys.pictures(desk.desk.class_id)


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


def test_pictures_that_are_tapped_before_the_room_opens_wait_for_it(driver, presses, desk):
    driver.press("join-class")
    two.tap_code(driver, pictures_of(desk))
    two.see(driver, "wait for your teacher")
    let_in(driver, desk)
    wait_until_in(driver)
    assert len(presses) <= MOST_PRESSES


@pytest.fixture
def share(desk, tmp_path):
    (tmp_path / "share").mkdir()
    desk.go("lessons")
    with choosing(tmp_path / "share"):
        desk.press("hand-out", "by-folder")
    return tmp_path / "share"


@pytest.mark.parametrize("folder_first", [True, False])
def test_a_new_laptop_joins_by_the_folder(driver, window, presses, desk, share, folder_first):
    steps = [["by-folder"], [f"picture:{each}" for each in pictures_of(desk)]]
    with choosing(share):
        two.press(driver, "join-class", *steps[not folder_first], *steps[folder_first])
    wait_until_in(driver)
    assert len(presses) <= MOST_PRESSES
    assert window.laptop.class_folder == share and window.laptop.lesson


def test_a_laptop_that_has_its_folder_is_offered_the_class_on_home(driver, window, desk, share):
    window.laptop.admin = evolve(window.laptop.admin, class_folder=share, kiosk=True, rooms=False)
    window.go_home()
    driver.press("join-class")
    assert not {"by-folder", "by-address"} & window.sheet.targets.keys()
    two.tap_code(driver, other_than(pictures_of(desk)))
    two.see(driver, "not the class's pictures")
    two.tap_code(driver, pictures_of(desk))
    wait_until_in(driver)
    window.go_home()
    assert "join-class" not in window.sheet.targets


def test_a_wrong_folder_is_named_and_not_kept(driver, window, presses, tmp_path):
    with choosing(tmp_path):
        two.press(driver, "join-class", "by-folder")
    two.tap_code(driver, PICTURES[:6])
    two.see(driver, "no class in it")
    driver.press("back")
    assert not window.laptop.class_folder and "animal:fox" in window.sheet.targets


def test_a_kiosks_folder_dialog_stays_behind_the_gate(driver, window):
    window.laptop.admin = evolve(window.laptop.admin, kiosk=True)
    window.go_home()
    two.press(driver, "join-class", "by-folder")
    assert isinstance(window.top, CodePad)


def test_a_lesson_file_asks_for_the_pictures(driver, window, desk, tmp_path):
    desk.go("lessons")
    with choosing(path := tmp_path / "monday.cardlesson"):
        desk.menu("more", "save")
    open_file(window, path)
    driver.press("back")
    assert window.laptop.lesson and not window.laptop.pupils.all()
    driver.press("join-class")
    two.tap_code(driver, pictures_of(desk))
    wait_until_in(driver)


def test_the_pictures_open_no_room_but_a_classs(driver, window, presses, tmp_path):
    with two.started(tmp_path / "family") as family:
        pictures = two.open_room(family)
        driver.press("join-class")
        two.tap_code(driver, pictures)
        two.see(driver, "not a class's")
        driver.press("back")
        driver.wait_for(lambda: not (session_of(window).belongs or was_joined(window.laptop)))


def test_a_desk_is_not_offered_another_class(desk, driver, window):
    add_class(window, "3C", ["Cy Cyson"])
    driver.press("menu")
    assert "menu:teach" not in window.sheet.targets
