"""A child's window in a class, with the folder_worker on its own thread."""

import os
import threading
from contextlib import closing

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from cardtable.engine.match import Match
from cardtable.school import running_game
from cardtable.school.laptop import open_laptop
from cardtable.school.progress import progress_of
from cardtable.school.sync import folder_worker
from cardtable.ui.class_picker import ClassPicker
from cardtable.ui.driver import wait_for_tasks
from cardtable.ui.open_file import open_file
from cardtable.ui.screens.sign_in import WhoIsPlaying
from tests.school.folders import give_class_codes, lesson, new_class


@pytest.fixture
def desk(tmp_path):
    with closing(open_laptop(tmp_path / "desk")) as desk:
        yield new_class(desk, tmp_path / "stick")


@pytest.fixture
def threaded(window, laptop, tmp_path, monkeypatch):
    monkeypatch.setattr(folder_worker.FolderWorker, "poll_seconds", 0.02)
    monkeypatch.setattr(folder_worker, "SYNC_SECONDS", 0.1)
    give_class_codes(laptop).change_school_settings(class_folder=str(tmp_path / "stick"))


def sit_down(driver, pupil):
    for id in ("war:0:computer", f"pupil:{pupil.id}", "go"):
        driver.press(id)


def miss_one(driver):
    driver.key(Qt.Key.Key_Return)  # past the introduction to the step
    for _ in range(20):
        driver.wait_for_turn()
        if quiz := driver.playback.quiz:
            right = f"answer:{quiz.question.answer}"
            answers = (id for id in driver.window.sheet.targets if id.startswith("answer:"))
            return driver.press(next(id for id in answers if id != right))
        driver.step()
    raise AssertionError("nothing was asked")


def test_the_desk_sees_and_pauses_a_game(driver, window, laptop, desk, threaded, monkeypatch):
    teacher, id, (ann, *_) = desk
    (war,) = lesson().activities
    deal = tuple(reversed(war.game.deck))
    decks = (" ".join(map(str, deal)),)
    war = war.with_version("usual", evolve(war.versions["usual"], decks=decks))
    given = teacher.hand_out(id, evolve(lesson(), activities=(war,)))
    scandir, callers = os.scandir, []

    def status():
        teacher.folder_worker.wake()
        return next((each.status for each in teacher.now(id) if each.is_on), None)

    with monkeypatch.context() as patch:
        patch.setattr(
            "os.scandir",
            lambda path: callers.append((threading.get_ident(), str(path))) or scandir(path),
        )
        window.go_home()
        driver.wait_for(lambda: "war:0:computer" in window.sheet.targets)
        sit_down(driver, ann)
        miss_one(driver)
    threads = {thread for thread, path in callers if path.startswith(str(laptop.class_folder))}
    assert threads and threading.get_ident() not in threads
    assert driver.screen.host.match.history[0].state.zones == Match(war.game, 1, decks).state.zones
    driver.wait_for(lambda: (seen := status()) and seen.mistakes)
    seen = status()
    assert (seen.pupils, seen.game, seen.lesson) == ((ann.id,), "war", given.id)
    for paused in (True, False):
        teacher.pause_all(id, paused)
        driver.wait_for(lambda: window.is_paused == status().paused == paused)  # noqa: B023
    window.go_home()
    driver.wait_for(lambda: status() and progress_of(laptop.database, ann.id).total.missed == 1)
    assert laptop.results.of(ann.id)[0].lesson == given.id
    teacher.end_lesson(id)
    driver.wait_for(lambda: "next" in window.sheet.targets)


def test_a_second_class_is_asked_about(driver, window, laptop, desk, threaded, tmp_path):
    teacher, id, (ann, *_) = desk
    teacher.hand_out(id, lesson("Ours"))
    window.go_home()
    driver.wait_for(lambda: laptop.lesson)
    window.sign_in([ann])
    with closing(open_laptop(tmp_path / "other")) as other:
        teacher, id, pupils = new_class(other, tmp_path / "stick", "3A", ["Dee"])
        teacher.hand_out(id, lesson("Theirs"))
    driver.wait_for(lambda: isinstance(window.top, ClassPicker))
    driver.press(f"class:{id}")
    assert (laptop.playing, laptop.pupils.all(), laptop.lesson.title) == ((), pupils, "Theirs")
    for target in ("who", "which-class", f"class:{ann.class_id}"):
        driver.press(target)
    assert laptop.lesson.title == "Ours"


def test_homework_is_saved_with_one_button(driver, window, laptop, desk, tmp_path, monkeypatch):
    teacher, id, (ann, *_) = desk
    path = teacher.set_homework(id, lesson("Sevens"), tmp_path).result()
    open_file(window, path)
    driver.press("war:0:computer")
    miss_one(driver)
    window.go_home()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "done"), ""))
    window.unlocked = True
    driver.press("save-homework")
    QTest.keyClicks(window.text_boxes.by_id["name"], ann.given)
    driver.press("ok")
    assert teacher.take_homework([tmp_path / "done.cardwork"]).result().pupils[0].given == "Ann"
    driver.press("reply:0")
    window.unlocked = True
    driver.press("end-homework")
    assert laptop.lesson is None and not (tmp_path / "Results").exists()


def test_a_child_who_leaves_while_choosing_an_animal_is_no_longer_chosen(window, driver, laptop):
    teacher, _, (ann, ben, _) = new_class(laptop, None)
    window.go_home(WhoIsPlaying(window))
    for id in (f"pupil:{ann.id}", f"pupil:{ben.id}", f"animal:{ann.id}"):
        driver.press(id)
    teacher.roster_editor.change([ann._replace(archived=True)])
    driver.press("close")
    driver.press("go")
    assert [each.id for each in laptop.playing] == [ben.id]


def test_the_next_child_takes_the_place_of_the_last(window, driver, laptop):
    _, _, (ann, ben, cy) = new_class(laptop, None)
    window.sign_in([ann])
    window.go_home()
    for tapped in ([ben], [ben, cy], [cy], [ann, cy]):
        for id in ("who", *(f"pupil:{each.id}" for each in tapped), "go"):
            driver.press(id)
        assert list(laptop.playing) == tapped


def test_a_pair_who_choose_the_computer_are_asked_who_plays(window, driver, laptop):
    _, _, (ann, ben, _) = new_class(laptop, None)
    laptop.set_lesson(lesson())
    window.go_home()
    for id in ("war:0:computer", f"pupil:{ann.id}", f"pupil:{ben.id}", "go", f"pupil:{ben.id}"):
        driver.press(id)
    assert [each.pupil for each in driver.playback.seating.players] == [ben.id, ""]


@pytest.fixture
def at_a_table(driver, window, laptop, desk, tmp_path):
    """Ann has missed a question, and the desk knows it only from her laptop's status."""
    teacher, id, (ann, *_) = desk
    teacher.hand_out(id, lesson())
    give_class_codes(laptop).change_school_settings(class_folder=str(tmp_path / "stick"))
    window.go_home()
    driver.wait_for(lambda: "war:0:computer" in window.sheet.targets)
    sit_down(driver, ann)
    window.classroom.send()
    miss_one(driver)

    def seen_at_the_desk():
        window.classroom.send()
        wait_for_tasks(window)
        teacher.folder_worker.wake()
        return progress_of(teacher._laptop.database, ann.id).total

    assert seen_at_the_desk().answers == 0
    return seen_at_the_desk


@pytest.mark.parametrize(
    "occasion", ["end", *(pytest.param(each, marks=pytest.mark.slow) for each in ("pause", "time"))]
)
def test_a_running_game_reaches_the_desk(driver, window, desk, at_a_table, occasion, monkeypatch):
    teacher, id, _ = desk
    if occasion == "end":
        teacher.end_lesson(id)
    elif occasion == "pause":
        teacher.pause_all(id, True)
    else:
        monkeypatch.setattr(running_game, "INTERVAL_SECONDS", 0)
    assert at_a_table() == (1, 0, 1, 0) and window.classroom.is_at_a_table


@pytest.mark.slow
def test_early_copies_count_once_and_do_not_pile_up(driver, at_a_table, monkeypatch, tmp_path):
    monkeypatch.setattr(running_game, "INTERVAL_SECONDS", 0)
    at_a_table()
    (first,) = (tmp_path / "stick" / "Results").iterdir()
    driver.answer()
    assert at_a_table() == (1, 0, 1, 0)
    (second,) = (tmp_path / "stick" / "Results").iterdir()
    assert second != first


@pytest.mark.slow
def test_pause_all_does_not_tell_the_way_out(driver, window, desk, at_a_table):
    teacher, id, _ = desk
    teacher.pause_all(id, True)
    at_a_table()
    driver.wait_for(lambda: window.is_paused)
    words = [text for e in window.sheet.pieces.values() if (text := getattr(e.look, "text", ""))]
    assert words == ["Time to listen"]
    assert window.sheet.targets["go-on"].hold_seconds == 5
    window.set_paused(False)
    assert not window.is_paused
