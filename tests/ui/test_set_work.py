"""Homework and investigations, from the desk to a child's laptop and back."""

from datetime import date, timedelta

import pytest
from PySide6.QtTest import QTest

from cardtable.games import new_game
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.lab.pair_tables import pair_tables
from cardtable.school.lessons import Activity, Lesson, Version, read_lesson
from cardtable.ui.desk.homework_page import set_homework
from cardtable.ui.open_file import open_file
from tests.school.folders import everything_in, join
from tests.ui.desk_driver import choosing
from tests.ui.lab_tour import press, run_to_the_end
from tests.ui.tables import play_on
from tests.ui.test_desk_lessons import child, desk, exchange, folder  # noqa: F401

# ruff: noqa: F811


def test_one_file_serves_every_version_and_the_desk_sees_what_was_done(desk, child, folder):
    ada, ben = desk.desk.pupils()
    desk.desk.teacher.roster_editor.change([ben._replace(version="easier")])
    tops = {"usual": 6, "easier": 3}
    versions = {k: Version(new_game("product", 2, {"top": n})) for k, n in tops.items()}
    set_homework(desk.desk, Lesson(title="Tables", activities=(Activity(versions),)))
    desk.settle()
    desk.type("amount", "1")
    with choosing(folder):
        desk.press("ok")
    (path,) = folder.iterdir()
    assert not any(each in path.read_text() for each in (ada.id, ben.id, "Ada", "Ben"))
    assert read_lesson(path).due == date.today() + timedelta(days=7)
    assert [row[4] for row in desk.rows("handed-in")] == ["Suggested: Usual", "Suggested: Easier"]
    home = child.window
    open_file(home, path)
    assert home.sheet.pieces["homework"].look.text.startswith("Games finished: 0 of 1 · Due on")
    child.press("version:easier")
    QTest.keyClicks(home.text_boxes.by_id["name"], "Ben")
    press(child, "ok", "product:0:computer")
    play_on(child, lambda: child.playback.quiz)
    missed = "{} × {}".format(*child.playback.quiz.question.operands)
    child.answer(99)
    play_on(child, lambda: child.playback.over)
    home.go_home()
    assert home.sheet.pieces["homework"].look.text.startswith("All done!")
    # On another day nobody is signed in, and the child is picked and not named again.
    (at_home,) = home.laptop.playing
    home.sign_in([])
    home.go_home()
    assert home.sheet.pieces["homework"].look.text.startswith("Due on")
    home.unlocked = True
    with choosing(folder / "ben.cardwork"):
        press(child, "save-homework", f"pupil:{at_home.id}", "go")
        assert home.laptop.pupils.all() == [at_home]
        desk.press("take", "settle")
    desk.choose("who", ben.id)
    desk.press("ok")
    _, state, games, right, version, facts = desk.rows("handed-in")[1]
    assert (state, games, version, facts) == ("✓ Handed in", "1 of 1", "Easier", missed)
    count, answers = map(int, right.split(" of "))
    assert count == answers - 1 and desk.text("count") == "Handed in: 1 of 2"


@pytest.mark.slow
def test_an_investigation_goes_out_and_its_work_comes_back_sealed(desk, window, child, folder):
    (ada, _), theirs = desk.desk.pupils(), child.window
    desk.desk.teacher.use_folder(folder)
    desk.go("now")
    desk.press("lab")
    desk.choose("investigation", "operations")
    desk.press("ok", "ok")
    exchange(window)
    join(theirs.laptop, window.laptop, folder)
    exchange(theirs)
    press(child, "investigate", f"pupil:{ada.id}", "go")
    assert "change:0" not in theirs.sheet.targets
    press(child, "next", "predict:more")
    run_to_the_end(child)
    child.press("report")
    QTest.keyClicks(theirs.text_boxes.by_id["explanation"], "Zero times anything")
    child.press("why")
    assert "ways:count" in theirs.sheet.pieces
    theirs.go_home()
    press(child, "invent", "keep")
    QTest.keyClicks(theirs.text_boxes.by_id["name"], "Zoom")
    child.press("keep")
    exchange(theirs, window)
    assert b"Zero times" not in everything_in(folder)
    desk.press("lab")
    assert desk.rows("lab-work") == [
        ["Ada", "More equal results", "Zero times anything", "Zoom"],
        ["Ben", "Not yet", "", ""],
    ]
    assert desk.text("predictions") == "Prediction: More equal results (1)"
    desk.select("lab-work", 0)
    desk.press("keep-invention")
    assert list(window.laptop.school_settings.inventions) == ["Zoom"]
    theirs.go_home()
    child.press("investigate")
    assert "report" in theirs.sheet.targets  # and no second prediction


def test_the_ways_to_make_twelve():
    tables = {each.result: each for each in pair_tables(INVESTIGATIONS["targets"][1])}
    assert list(map(str, tables[12].ways)) == ["2 + 10", "3 + 9", "4 + 8", "5 + 7", "6 + 6"]
    assert not pair_tables(INVESTIGATIONS["lowest-wins"][1])
