"""Lessons and homework, from the desk to a child's laptop and back."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from cardtable.coach.skills import Skill
from cardtable.school.class_messages import Mistake
from cardtable.school.laptop import open_laptop
from cardtable.school.lessons import read_lesson
from cardtable.school.units.catalogue import lesson_for
from cardtable.ui.driver import Driver
from cardtable.ui.home import Home
from cardtable.ui.open_file import open_file
from cardtable.ui.window import Window
from tests.school.folders import join, lesson
from tests.ui.desk_driver import DeskDriver, choosing
from tests.ui.desk_tour import add_class, hear_from


@pytest.fixture
def desk(window):
    add_class(window, "2B", ["Ada Young", "Ben Okoro"])
    return DeskDriver(window).open("lessons")


@pytest.fixture
def child(qtbot, tmp_path):
    with closing(open_laptop(tmp_path / "child")) as laptop:
        window = Window(laptop, Home, "en")
        window.instant = True
        window.apply_settings()
        window.resize(1024, 600)
        qtbot.addWidget(window)
        window.show()
        yield Driver(window)
        window.close()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "shared").mkdir()
    return tmp_path / "shared"


def pick(desk, name):
    desk.type("search", name)
    desk.select("lessons", 0)
    desk.tab("tabs", 1)


def exchange(*windows):
    for window in windows:
        window.classroom.send()
        window.classroom.announce()
        DeskDriver(window).settle()


def play(child, steps=12):
    child.press("six-up:0:computer")
    for _ in range(steps):
        child.step()


def test_a_ready_made_lesson_is_changed_kept_and_saved(desk, driver, window, tmp_path):
    pick(desk, "Making 10")
    desk.type("name", "Monday")
    desk.type("minutes", "12")
    desk.press("same", "hints")
    desk.click_row("games", 1, 3)
    driver.press("step:red")
    driver.press("done")
    desk.open("lessons").tab("tabs", 1)
    with choosing(tmp_path / "monday"):
        desk.menu("more", "save")
    lesson = read_lesson(tmp_path / "monday.cardlesson")
    assert (lesson.title, lesson.minutes, lesson.hints) == ("Monday", 12, False)
    assert lesson.seed is not None and lesson.sealed and not lesson.pupils
    assert "Twelve" not in desk.rows("games")[1][3]
    assert len(window.classroom.teacher.library.all()) == 1
    desk.menu("more", "delete")
    desk.press("ok")
    assert window.classroom.teacher.library.all() == []


@pytest.mark.parametrize(
    ("name", "presses", "speaks"),
    [("Counting to 5", [], True), ("Counting to 5", ["voice"], False), ("Negative", [], False)],
)
def test_the_youngest_are_spoken_to_unless_the_teacher_says(desk, window, name, presses, speaks):
    pick(desk, name)
    desk.press(*presses)
    desk.menu("more", "here")
    window.instant = False  # which is always silent
    assert window.laptop.lesson and window.top.speaks == speaks


def test_a_lessons_pack_is_printed(desk, tmp_path):
    pick(desk, "Making 10")
    with choosing(tmp_path / "pack"):
        desk.menu("more", "pack")
    assert (tmp_path / "pack.pdf").read_bytes().startswith(b"%PDF")
    assert desk.shows("notice") and not desk.find("page:lessons").verticalScrollBar().maximum()


def test_a_new_lesson_is_used_here_and_shows_its_time(desk, driver, window, laptop):
    desk.press("new", "ok")
    desk.type("minutes", "1")
    desk.key(Qt.Key.Key_Tab)
    desk.menu("more", "here")
    window.sign_in(laptop.pupils.all()[:1])
    driver.press(f"{laptop.lesson.activities[0].game.name}:0:computer")
    pieces = window.sheet.pieces
    assert pieces["time:left"].box.w == pieces["time"].box.w
    assert str(window.sheet.described["time"][1]) == "About 1 minute is left."
    host = window.top.host
    host.clock.seconds = 30
    for _ in range(4):
        driver.step()
    assert window.sheet.pieces["time:left"].box.w == pytest.approx(pieces["time"].box.w / 2)
    host.clock.seconds = 60
    assert not all(driver.step() for _ in range(6))
    assert len(laptop.results.of(laptop.owner)) == 1


def test_a_lesson_goes_out_is_watched_paused_and_ended(desk, window, child, folder):
    pick(desk, "Adding three")
    with choosing(folder):
        desk.press("hand-out", "by-folder")
    theirs = child.window
    join(theirs.laptop, desk.window.laptop, folder)
    exchange(theirs)
    theirs.sign_in(theirs.laptop.pupils.all()[:1])
    theirs.go_home()
    play(child, 2)
    exchange(theirs, window)
    assert desk.text("title") == "Adding three or more numbers" and "1 of 1" in desk.text("reach")
    assert [(row[0], *row[2:4]) for row in desk.rows("now")] == [
        ("Ada", "Six Up", "Playing"),
        ("Ben", "", "Away"),
    ]
    for paused in (True, False):
        desk.press("pause")
        exchange(theirs)
        assert theirs.is_paused == paused
    desk.press("end")
    theirs.go_home()
    exchange(theirs)
    assert theirs.laptop.lesson is None and desk.text("title") == "No lesson is on"


def test_a_stuck_pupil_comes_first_and_gets_a_lesson_of_their_own(desk, window, laptop, folder):
    _, ben = laptop.pupils.all()
    slip = Mistake(ben.id, "crossing-ten", "+", (8, 5), ("12", "14"))
    hear_from(laptop, "Lab 1", [ben], game="six-up", mistakes=(slip,), stuck=(ben.id,))
    desk.go("now")
    assert desk.rows("now")[0] == ["Ben", "Lab 1", "Six Up", "▲ Stuck", "8 + 5: said 12, then 14"]
    desk.press("lesson-for-them")
    with choosing(folder):
        desk.press("hand-out", "by-folder")
    (lesson,) = window.classroom.teacher.lessons_on(ben.class_id)
    assert (lesson.title, lesson.only) == ("Adding across ten", (ben.id,))


def test_a_child_who_hands_the_laptop_on_is_remembered(desk, laptop):
    ada, ben = laptop.pupils.all()
    desk.go("now")
    desk.select("now", 1)
    assert desk.text("said") == "Earlier answers are under Progress."
    slip = Mistake(ben.id, "crossing-ten", "+", (8, 5), ("12",))
    hear_from(laptop, "Lab 1", [ben], game="six-up", mistakes=(slip,), stuck=(ben.id,))
    hear_from(laptop, "Lab 1", [ada], game="six-up", beat=1)
    desk.window.classroom.news.emit()
    assert desk.rows("now")[1] == ["Ben", "", "", "Was stuck", "8 + 5: said 12"]
    assert desk.text("said") == "In their last game:\n8 + 5: said 12"


def test_a_renamed_laptop_shows_once(desk, laptop):
    ada, ben = laptop.pupils.all()
    hear_from(laptop, "Old name", [ada], run="one", beat=1)
    hear_from(laptop, "New name", [ben], run="one", beat=2)
    desk.go("now")
    assert [row[:2] for row in desk.rows("now")] == [["Ben", "New name"], ["Ada", ""]]
    assert desk.text("reach") == "1 laptop is on."


def test_homework_goes_home_and_comes_back(desk, child, folder, tmp_path):
    pick(desk, "Adding three")
    with choosing(folder):
        desk.menu("more", "homework")
        desk.press("ok")
    (path,) = folder.glob("*.cardlesson")
    open_file(child.window, path)
    play(child)
    child.window.go_home()
    child.window.unlocked = True
    with choosing(work := tmp_path / "ada.cardwork"):
        child.press("save-homework")
        QTest.keyClicks(child.window.text_boxes.by_id["name"], "Ada")
        child.press("ok")
    (junk := tmp_path / "junk.cardwork").write_text("junk")
    with choosing(work, junk):
        desk.press("take")
    assert "junk.cardwork" in desk.text("notice")
    desk.press("settle")
    desk.choose("who", desk.desk.pupils()[0].id)
    desk.press("ok")
    assert [row[:3] for row in desk.rows("handed-in")] == [
        ["Ada Young", "Part done", "0 of 3"],
        ["Ben Okoro", "Not yet", "0 of 3"],
    ]


def test_results_from_an_unknown_pupil_wait_to_be_named(desk, window, laptop, child, folder):
    pick(desk, "Adding three")
    with choosing(folder):
        desk.press("hand-out", "by-folder")
    theirs, ada = child.window, laptop.pupils.all()[0]
    join(theirs.laptop, desk.window.laptop, folder)
    exchange(theirs)
    stranger = ada._replace(id="5" * 16, given="Addy")
    theirs.laptop.pupils.store(stranger)
    theirs.sign_in([stranger])
    theirs.go_home()
    play(child)
    theirs.go_home()
    exchange(theirs, window)
    desk.go("pupils")
    desk.press("settle")
    desk.choose("who", ada.id)
    desk.press("ok")
    assert len(laptop.results.of(ada.id)) == 1 and desk.text("settle") == "Class card"


@pytest.mark.parametrize("they_pick", [False, True])
def test_the_lessons_target_stands_unless_the_children_are_to_pick(
    desk, driver, window, laptop, they_pick
):
    pick(desk, "Adding three")
    if they_pick:
        desk.press("pick")
    desk.menu("more", "here")
    window.sign_in(laptop.pupils.all()[:1])
    driver.press("six-up:0:computer")
    if they_pick:
        driver.press("target:12")
    assert window.top.host.match.game.options["target"] == (12 if they_pick else 15)


def test_one_class_neither_shows_nor_ends_anothers_lesson(desk, window, laptop):
    (cy,) = add_class(window, "3C", ["Cy Hart"])
    window.classroom.teacher.hand_out(cy.class_id, lesson("Theirs"))
    desk.go("now")
    assert desk.text("title") == "No lesson is on" and not desk.shows("end")
    desk.choose("class", cy.class_id)
    assert desk.text("title") == "Theirs"
    desk.press("end")
    assert laptop.lesson is None


@pytest.mark.parametrize("has_one", [False, True])
def test_an_easier_version_is_promised_only_if_the_lesson_has_one(desk, window, has_one):
    given = lesson_for(Skill.COMPARING) if has_one else lesson()
    window.classroom.teacher.hand_out(desk.desk.class_id, given)
    desk.go("now")
    desk.select("now", 0)
    desk.press("easier")
    assert ("From their next game" in desk.text("notice")) == has_one


def test_a_lesson_is_found_by_its_game_and_space_does_not_end_it(desk, laptop, folder):
    laptop.change_school_settings(class_folder=str(folder))
    pick(desk, "dernier")
    assert desk.rows("lessons") == [["Reception, lesson 3\nMatching a quantity"]]
    desk.press("hand-out")
    desk.key(Qt.Key.Key_Space)
    assert laptop.lesson


def test_a_lesson_goes_to_whom_the_page_says_after_its_pupil_has_left(desk, laptop, folder):
    teacher, id = desk.desk.teacher, desk.desk.class_id
    teacher.use_folder(folder, id)
    desk.press("choose-pupils")
    desk.select("whom-table", 0)
    desk.press("ok")
    teacher.roster_editor.change([desk.desk.pupils()[0]._replace(archived=True)])
    desk.desk.refresh()
    assert desk.text("whom") == "For the whole class"
    desk.press("hand-out")
    assert [each.only for each in teacher.lessons_on(id)] == [()]


@pytest.mark.parametrize("at", [1, 2**40])
def test_a_lesson_that_a_wrong_clock_dated_is_still_listed(desk, at):
    given = lesson("Sevens", id="lesson01", class_id=desk.desk.class_id, homework=True)
    desk.desk.teacher.library.restore(given, at)
    desk.go("homework")
    assert [row[-1] for row in desk.rows("given")] == ["Sevens · Undated"]
    desk.go("progress")
    assert "lesson:lesson01" in desk.find("period").values


def test_a_name_typed_without_its_ending_replaces_no_file_unasked(desk, tmp_path, monkeypatch):
    old, offered = tmp_path / "monday.cardlesson", []
    old.write_text("last week's")
    answers = iter([str(tmp_path / "monday"), ""])

    def ask(window, title, start, kind):
        offered.append(start)
        return next(answers), ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", ask)
    desk.menu("more", "save")
    assert old.read_text() == "last week's" and offered[1:] == [str(old)]


@pytest.mark.parametrize("word", ["Einmaleins", "1x1", "mal", "times tables"])
def test_a_german_teacher_finds_the_times_tables(window, word):
    window.change_settings(language="de")
    desk = DeskDriver(window).open("lessons")
    desk.type("search", word)
    titles = {row[0].split("\n")[1] for row in desk.rows("lessons")}
    assert {f"Die {table}er-Reihe" for table in (3, 4, 6, 7, 8, 9)} <= titles
    assert str(Skill.MAKING_10.label) not in titles


def test_the_search_finds_one_table_and_hides_no_open_lesson(window):
    window.change_settings(language="fr")
    desk = DeskDriver(window).open("lessons")
    desk.type("search", "table de 5")
    assert [row[0].split("\n")[1] for row in desk.rows("lessons")[:2]] == [
        "Les tables de 1, 2, 5 et 10",
        "Diviser par 2, 5 et 10",
    ]
    desk.tab("tabs", 1)
    assert desk.text("name") == "Les tables de 1, 2, 5 et 10"
    desk.type("search", "table de 5 volcans")
    assert not desk.shows("hand-out")
    desk.type("search", "")
    assert desk.shows("hand-out") and len(desk.find("lessons").chosen) == 1


def test_now_says_that_another_class_is_paused(desk, window):
    paused, other = desk.desk.class_id, add_class(window, "3C", ["Cy Dunn"])[0].class_id
    window.classroom.teacher.pause_all(paused)
    desk.open("now").choose("class", other)
    assert "2B is still paused" in desk.text("others-paused")
    desk.choose("class", paused)
    assert not desk.shows("others-paused")
    desk.press("pause")
    desk.choose("class", other)
    assert not desk.shows("others-paused")
