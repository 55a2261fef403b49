"""What the teacher is told of a lesson while it is going on, and what the class cannot undo."""

import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardtable.school.class_messages import Mistake, Status
from cardtable.school.laptop_statuses import is_stuck
from cardtable.school.pupils import Name
from cardtable.ui.desk import follow_up
from cardtable.ui.screens.table import start_my_deck
from tests.school.asking import asked
from tests.school.folders import list_pupils, new_class
from tests.ui.desk_driver import CTRL, DeskDriver, choosing
from tests.ui.tables import play_on, sit
from tests.ui.test_desk_progress import pages_of


@pytest.mark.parametrize("easy", ["< 12 48", "x 1 2"])
@pytest.mark.parametrize(("misses", "stuck"), [(3, True), (2, False)])
def test_easy_questions_do_not_hide_missed_ones(easy, misses, stuck):
    tries = ["wrong right"] * misses + ["right"] * (4 - misses)
    rounds = [(asked("1", "x 6 8", each), *[asked("2", easy, "right")] * 2) for each in tries]
    assert is_stuck([each for turn in rounds for each in turn]) == stuck


def test_a_child_who_presses_nothing_is_idle(window, driver, laptop):
    _, _, (ann, *_) = new_class(laptop, None)
    sit(window, "war", {}, pupil=ann.id)
    worker = window.classroom.folder_worker
    laptop.choose_class(ann.class_id)
    window.classroom.report()
    window.idleness._active_at -= 125
    idle = worker.current_status()
    driver.key(Qt.Key.Key_Tab)
    assert (idle.idle_minutes, worker.current_status().idle_minutes) == (2, 0)
    laptop.statuses.hear(idle)
    window.go_home()
    assert DeskDriver(window).open("now").rows("now")[0][3] == "Idle for 2 minutes"


def test_my_deck_is_not_called_war(window, laptop):
    _, _, (ann, *_) = new_class(laptop, None)
    laptop.choose_class(ann.class_id)
    window.sign_in([ann])
    start_my_deck(window)
    window.classroom.report()
    laptop.statuses.hear(window.classroom.folder_worker.current_status())
    window.go_home()
    assert DeskDriver(window).open("now").rows("now")[0][2] == "My deck"


@pytest.mark.parametrize("own_pause_first", [False, True])
def test_no_key_ends_pause_all(window, driver, own_pause_first):
    if own_pause_first:
        window.pause()
    window.set_paused(True)
    QTest.keyClick(window, Qt.Key.Key_P, CTRL)
    for name in ["F9", "Pause", "Escape", "Tab", "Tab", "Return", "Space", "Enter"]:
        driver.key(getattr(Qt.Key, f"Key_{name}"))
        assert window.is_paused, name
    window.set_paused(False)
    assert not window.is_paused


def test_a_sheet_has_the_fact_that_was_missed_in_the_running_game(window, laptop, tmp_path):
    list_pupils(laptop, [Name("Ada", "", "2B")])
    (ada,) = laptop.pupils.all()
    missed = [asked("1", fact) for fact in ("x 7 8", "x 9 6", "x 4 3")]
    mistakes = tuple(Mistake(ada.id, e.skill, e.operation, e.operands, ("1",)) for e in missed)
    status = Status(ada.class_id, "a" * 16, "L1", (ada.id,), "product", mistakes=mistakes)
    laptop.statuses.hear(status._replace(at=int(time.time())))
    desk = DeskDriver(window).open("now")
    with choosing(tmp_path / "sheet.pdf"):
        desk.press("sheet-for-them")
    page, _ = pages_of(tmp_path / "sheet.pdf")
    assert all(f"{fact} =" in page for fact in ("7 × 8", "9 × 6", "4 × 3"))


def test_a_product_mistake_is_shown_with_its_cards(window, driver, laptop):
    list_pupils(laptop, [Name("Ada", "", "2B")])
    (ada,) = laptop.pupils.all()
    table = sit(window, "product", {}, pupil=ada.id)
    play_on(driver, lambda: table.playback.quiz)
    event, fact = table.playback.happening.event, table.playback.quiz.question.operands
    driver.answer(199)
    play_on(driver, lambda: table.playback.over)
    desk = DeskDriver(window).open("now").desk
    (key,) = laptop.results.keys(ada.id)
    follow_up.watch_again(desk, ada.id, key, laptop.results.questions(ada.id, key)[0])
    driver.wait_for(lambda: window.sheet.caption == "{} × {}: said 199".format(*fact))
    window.refresh()
    assert window.top.playback.happening.event == event
    driver.press("forward")
    driver.wait_for(lambda: window.top.playback.settled)
