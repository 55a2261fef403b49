"""A teacher or a parent deletes, brings back and erases, and a teacher restores a backup."""

import pytest

from cardtable.ui.home import Home
from tests.school.folders import everything_in, play
from tests.school.test_database import locked
from tests.ui.desk_driver import DeskDriver, choosing
from tests.ui.desk_tour import add_class

NAMES = ["Ada Young", "Ben Okoro", "Zara Berg"]


@pytest.fixture
def desk(window):
    for n, pupil in enumerate(add_class(window, "2B", NAMES)):
        play(window.laptop, pupil, f"sitting{n}")
    return DeskDriver(window).open("pupils")


@pytest.fixture
def backup(desk, tmp_path):
    with choosing(path := tmp_path / "2B.cardbackup"):
        desk.menu("class-menu", "back-up")
    return path


def names(desk):
    return [f"{given} {family}" for given, family, *_ in desk.rows("pupils")]


def delete(desk, *rows):
    desk.select("pupils", *rows)
    desk.menu("change", "delete")
    assert "30 days" in desk.text("question")
    desk.press("ok")


def test_a_deleted_class_is_brought_back(desk):
    desk.menu("class-menu", "delete")
    desk.press("ok")
    assert not names(desk)
    desk.menu("class-menu", "deleted")
    assert desk.rows("deleted") == [[name, "2B", "30"] for name in ("The whole class", *NAMES)]
    desk.press("bring-back")
    assert not desk.rows("deleted") and not desk.find("erase").isEnabled()
    desk.press("ok")
    assert names(desk) == NAMES


def test_a_deletion_under_a_lock_says_so_and_changes_nothing(desk, laptop, monkeypatch):
    monkeypatch.setattr("cardtable.school.storage.database._WAIT_MS", 1)
    desk.menu("class-menu", "delete")
    with locked(laptop):
        desk.dialog.ok.click()
    assert "nothing was changed" in desk.text("fault")
    desk.press("cancel")
    assert names(desk) == NAMES and not laptop.pupils.recently_deleted.all()


def test_erase_now_asks_first_and_leaves_no_trace(desk, laptop):
    delete(desk, 1)
    desk.menu("class-menu", "deleted")
    desk.press("erase", "cancel", "erase")
    assert "Ben Okoro" in desk.text("question")
    desk.press("ok")
    assert not desk.rows("deleted") and b"Okoro" not in everything_in(laptop.folder)


@pytest.mark.parametrize(
    ("reply", "back", "said"),
    [
        ("ok", NAMES, "The backup added 3 pupils and 3 games. This laptop is the class's desk."),
        ("leave-out", [], "The backup added nothing. 3 pupils stay deleted."),
        ("cancel", [], "Nothing was restored."),
    ],
)
def test_restoring_a_deleted_class_asks_and_says_what_it_did(desk, backup, reply, back, said):
    desk.menu("class-menu", "delete")
    desk.press("ok")
    with choosing(backup):
        desk.menu("class-menu", "restore")
    assert desk.rows("deleted") == [[each] for each in NAMES]
    desk.press(reply)
    assert (names(desk), desk.text("notice")) == (back, said)


def test_the_teacher_chooses_who_returns_and_is_told_of_the_erased(desk, backup):
    delete(desk, 0, 1, 2)
    desk.menu("class-menu", "deleted")
    desk.press("erase", "ok", "ok")
    with choosing(backup):
        desk.menu("class-menu", "restore")
    desk.click_row("deleted", 1)
    desk.press("ok")
    assert names(desk) == ["Ben Okoro"]
    assert "1 pupil stays deleted. 1 pupil was erased" in desk.text("notice")


def test_a_parent_brings_back_one_child_and_erases_the_last(driver, window, laptop):
    ada, ben = (laptop.pupils.add_child(name, "fox", 7) for name in ("Adalind", "Benedict"))
    play(laptop, ada, "sitting1")

    def press(*ids):
        for id in ids:
            window.unlocked = True
            driver.press(id)

    window.go_home()
    press("parents", "remove", "reply:1", "removed", f"bring-back:{ada.id}")
    assert f"child:{ada.id}" in window.sheet.targets and "removed" not in window.sheet.targets
    assert laptop.results.of(ada.id)
    press("remove", "reply:1", "remove", "reply:1")
    press("parents", f"erase:{ada.id}", "reply:1", f"erase:{ben.id}", "reply:1")
    assert isinstance(window.top, Home) and "parents" not in window.sheet.targets
    assert b"Adalind" not in everything_in(laptop.folder)
