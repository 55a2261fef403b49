"""Progress, from a skill or a fact to the children, their mistakes, and what is done next."""

import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtPdf import QPdfDocument

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.estimate import Verdict
from cardtable.coach.skills import Skill, skill_of
from cardtable.school.pupils import Name
from cardtable.school.reports.mistakes import mistake_words
from cardtable.school.reports.ready_made_lessons import lesson_for
from cardtable.school.results import Result
from cardtable.ui.screens.review import Review
from tests.school.folders import list_pupils
from tests.ui.desk_driver import CTRL, DeskDriver, choosing
from tests.ui.desk_tour import hear_from
from tests.ui.tables import play_on, sit

DAY = 86400


def answer(laptop, pupil, fact, said, times=1, days_ago=0, lesson=""):
    """`said` holds the wrong answers that came before the right one."""
    at, key = time.time() - days_ago * DAY, f"{len(laptop.results.of(pupil.id))}"
    tries = (*(Attempt(each, False, 3, "") for each in said), Attempt("0", True, 3, ""))
    asked = [(Asked(f"{n}.0.a", at, skill_of(*fact), *fact, 0, tries)) for n in range(times)]
    result = Result(pupil.id, key, at, "six-up", True, False, 0, "", lesson=lesson)
    laptop.results.merge(result, 1, asked)


@pytest.fixture
def pupils(laptop):
    list_pupils(laptop, [Name(each, "", "2B") for each in ("Ada", "Bo", "Cy", "Di")])
    ada, bo, cy, _ = everybody = laptop.pupils.all()
    answer(laptop, ada, ("+", (8, 5)), ["12", "14"], times=12)
    answer(laptop, bo, ("+", (8, 5)), [], times=12)
    answer(laptop, cy, ("+", (9, 4)), ["12"], times=2)
    answer(laptop, bo, ("x", (6, 8)), ["42"], days_ago=20)
    return everybody


@pytest.fixture
def desk(window, pupils):
    return DeskDriver(window).open("progress")


def pages_of(path):
    pdf = QPdfDocument()
    pdf.load(str(path))
    pages = [" ".join(pdf.getAllText(at).text().split()) for at in range(pdf.pageCount())]
    pdf.close()
    return pages


def test_a_skill_gives_its_groups_and_what_they_said(desk):
    assert desk.rows("skills") == [
        ["Adding across ten", "46% of 26", "1 of 4"],
        ["The 6, 7, 8 and 9 times tables", "0% of 1", "Too few answers"],
    ]
    assert desk.rows("misses") == [["Ada", "8 + 5: said 12, then 14"]] * 12
    desk.choose("group", Verdict.TOO_FEW)
    assert desk.rows("misses") == [cy := ["Cy", "9 + 4: said 12"], ["Di", "No answers"], cy]
    desk.choose("group", Verdict.SOUND)
    assert desk.rows("misses") == [["Bo", "No mistakes"]]
    assert desk.text("next-step") == f"Next step: {Skill.THREE_ADDENDS.label}"


def test_a_few_products_claim_no_more_than_they_show(window, laptop):
    list_pupils(laptop, [Name("Ada", "", "2B")])
    (ada,) = laptop.pupils.all()
    answer(laptop, ada, ("x", (6, 6)), [], times=3)
    answer(laptop, ada, ("x", (6, 7)), [])
    answer(laptop, ada, ("x", (6, 8)), ["42"])
    desk = DeskDriver(window).open("progress")
    shares = "Right with no help: 80% · Right after asking for help: 0% · Wrong at first: 20%"
    assert shares in desk.text("summary")
    desk.click_row("misses", 0, 1)
    assert not desk.find("replay").isEnabled() and not desk.shows("next-step")
    desk.tab("tabs", 2)
    desk.click_row("heat", 6, 6)
    desk.key(Qt.Key.Key_C, CTRL)
    assert QGuiApplication.clipboard().text().splitlines() == [
        "6 × 6\tSecure\t3 of 3",
        "6 × 7\tToo few answers\t1 of 1",
        "6 × 8\tToo few answers\t0 of 1",
    ]
    desk.choose("operation", "+")
    assert desk.find("operation").value == "+"
    desk.choose("who", ada.id)
    desk.tab("tabs", 4)
    desk.click_row("sittings", 0)
    assert not desk.find("watch").isEnabled()


def test_games_in_progress_are_mentioned(desk, laptop, pupils):
    assert not desk.shows("delay")
    hear_from(laptop, "Lab 1", pupils[:1], game="war")
    desk.window.classroom.news.emit()
    assert "two minutes" in desk.text("delay")


def test_the_list_of_mistakes_gets_the_panel_s_spare_height(desk, window, qtbot):
    window.resize(1280, 720)
    misses = desk.find("misses")
    qtbot.waitUntil(lambda: misses.parentWidget().height() > 500)
    assert misses.height() > misses.parentWidget().height() / 2


def test_a_group_gets_a_lesson_and_the_others_do_not(desk, pupils):
    desk.press("lesson-for")
    desk.click_row("ticks", 3, on_tick=True)
    desk.press("ok")
    (lesson,) = desk.desk.teacher.lessons_on(desk.desk.class_id)
    assert lesson.only == (pupils[0].id, pupils[2].id)
    assert lesson.name == lesson_for(Skill.CROSSING_TEN).name


@pytest.mark.parametrize(("line", "targets"), [((2, 3, 4), {8, 10}), ((4, 5, 6), {12, 15})])
def test_their_lesson_has_sums_of_the_size_that_they_missed(window, laptop, line, targets):
    list_pupils(laptop, [Name("Ada", "", "2B")])
    answer(laptop, laptop.pupils.all()[0], ("+", line), ["7"], times=12)
    desk = DeskDriver(window).open("progress")
    assert len(desk.rows("misses")) == 12
    desk.press("lesson-for", "ok")
    (lesson,) = desk.desk.teacher.lessons_on(desk.desk.class_id)
    versions = lesson.activities[0].versions.values()
    assert {each.game.options["target"] for each in versions} == targets


def test_nobody_ticked_is_not_taken_for_everybody(desk):
    desk.press("lesson-for")
    desk.click_row("ticks", 1, on_tick=True)
    desk.press("ok")
    assert desk.text("fault") == "Tick at least one pupil."
    assert not desk.desk.teacher.lessons_on(desk.desk.class_id)


def test_a_fact_leads_to_a_sheet_and_to_the_whiteboard(desk, tmp_path):
    desk.tab("tabs", 2)
    desk.click_row("heat", 9, 4)
    assert desk.rows("misses") == [["Cy", "9 + 4: said 12"]] * 2
    with choosing(tmp_path / "sheet.pdf"):
        desk.press("sheet-for")
    page, _ = pages_of(tmp_path / "sheet.pdf")
    assert "Cy" in page and "9 + 4 = _" in page
    desk.press("board")
    assert desk.find("target").value() == 13
    assert [desk.find(f"card:{hand}:0").face.value for hand in (0, 1)] == [9, 4]


def test_a_heat_map_is_text_too(desk):
    desk.tab("tabs", 2)
    desk.click_row("heat", 8, 5)
    spoken = desk.find("heat").currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "8 + 5, Needs practice, 12 of 24"
    desk.key(Qt.Key.Key_C, CTRL)
    copied = "8 + 5\tNeeds practice\t12 of 24\n9 + 4\tNeeds practice\t0 of 2"
    assert QGuiApplication.clipboard().text() == copied
    desk.choose("operation", "list")
    assert [row[0] for row in desk.rows("facts")] == ["8 + 5", "9 + 4", "6 × 8"]


def test_dates_and_lessons_narrow_everything(desk, laptop, pupils, tmp_path):
    desk.choose("period", "week")
    assert [row[0] for row in desk.rows("skills")] == ["Adding across ten"]
    given = desk.desk.teacher.hand_out(desk.desk.class_id, lesson_for(Skill.CROSSING_TEN))
    answer(laptop, pupils[0], ("+", (7, 6)), [], times=10, lesson=given.id)
    desk.window.classroom.news.emit()
    desk.choose("period", f"lesson:{given.id}")
    assert desk.rows("skills") == [["Adding across ten", "100% of 10", "0 of 4"]]
    with choosing(tmp_path / "table.csv"):
        desk.menu("export", "csv")
    assert "Ada,,2B,1,10,10,0" in (tmp_path / "table.csv").read_text("utf-8-sig")


def test_one_pupil_has_verdicts_a_next_step_and_a_report(desk, tmp_path):
    desk.tab("tabs", 1)
    needs = [row[3] for row in desk.rows("profiles")]
    assert needs == ["Adding across ten", "", "Too few answers", "Too few answers"]
    desk.click_row("profiles", 1, twice=True)
    assert [row[2] for row in desk.rows("skills")] == ["Secure", "Too few answers"]
    assert "Next step: " in desk.text("summary")
    with choosing(tmp_path / "report.pdf"):
        desk.menu("export", "pdf")
    (page,) = pages_of(tmp_path / "report.pdf")
    assert page.startswith("Bo") and "6 × 8" not in page, "one slip is no weakness"


def test_reading_on_a_thread_ends_with_the_last_question_asked(window, pupils, qtbot, tmp_path):
    desk = DeskDriver(window).open("progress")
    desk.waits = False
    desk.choose("who", pupils[1].id)
    desk.waits = True
    desk.choose("who", pupils[0].id)
    assert desk.rows("skills") == [["Adding across ten", "0% of 12", "Needs practice"]]
    assert len(desk.rows("misses")) == 12
    with choosing(tmp_path / "report.pdf"):
        desk.menu("export", "pdf")
    qtbot.waitUntil(lambda: desk.text("notice") == 'Saved as "report.pdf".')
    assert pages_of(tmp_path / "report.pdf")[0].startswith("Ada")


def test_a_replay_opens_at_the_wrong_answer(window, driver, laptop):
    list_pupils(laptop, [Name("Ada", "", "2B")])
    (ada,) = laptop.pupils.all()
    table = sit(window, "six-up", {"point_limit": 2}, pupil=ada.id)
    play_on(driver, lambda: table.playback.quiz and table.playback.quiz.has_chosen)
    question, moves = table.playback.quiz.question, len(table.host.match.moves)
    driver.answer(0)
    play_on(driver, lambda: table.playback.over)
    words = f"{' + '.join(map(str, question.operands))}: said 0"
    desk = DeskDriver(window).open("progress")
    desk.select("skills", desk.find("skills").keys.index(question.skill))
    desk.click_row("misses", 0, 1)
    desk.press("replay")
    driver.wait_for(lambda: window.sheet.caption == words)
    assert isinstance(window.top, Review) and window.top.playback.status.moves == moves
    driver.press("to-end")
    assert window.sheet.caption != words
    driver.press("mistake")
    driver.wait_for(lambda: window.sheet.caption == words)
    driver.press("back")
    assert desk.find("misses").chosen


@pytest.mark.parametrize(
    ("operation", "operands", "given", "words"),
    [
        ("<", (2, 9), "1", "2 < 9: pointed at the wrong one"),
        (">", (7, 6), "same", "7 > 6: said they are the same"),
        ("match", (5,), "7y", "Matching 5: said yellow 7"),
        ("-", (3, 5), "-1", "3 − 5: said −1"),
        ("+", (9, 9), "more", "9 + 9: said more than 20"),
        ("+", (9, 9), "", "9 + 9: answered wrongly"),
    ],
)
def test_what_was_pointed_at_is_not_told_as_a_number(operation, operands, given, words):
    asked = Asked("1", 0, "", operation, operands, 0, (Attempt(given, False, 1, ""),))
    assert str(mistake_words(asked)) == words


def test_the_pack_is_of_the_lesson_that_is_on(desk, tmp_path):
    lesson = lesson_for(Skill.MAKING_10)
    desk.desk.teacher.hand_out(desk.desk.class_id, lesson)
    desk.go("print")
    with choosing(tmp_path / "pack.pdf"):
        desk.press("save")
    front, *_ = pages_of(tmp_path / "pack.pdf")
    assert lesson.name in front and "Make 10" in front and "Ada, Bo, Cy and Di" in front


def test_practice_is_printed_for_typed_facts_and_ticked_pupils(desk, tmp_path):
    desk.go("print")
    desk.select("sheets", 1)
    desk.click_row("ticks", 2, on_tick=True)
    desk.type("facts", "7x8, seven")
    desk.press("save")
    assert desk.text("notice") == '"seven" is not a fact such as 8 + 5.'
    desk.type("facts", "7x8; 9 * 6")
    with choosing(tmp_path / "sheet.pdf"):
        desk.press("save")
    page, _ = pages_of(tmp_path / "sheet.pdf")
    assert all(each in page for each in ("Bo", "times tables", "7 × 8", "9 × 6", "6 × 8"))


def test_one_mistake_in_a_class_comes_first_and_nothing_is_cut(window, laptop):
    list_pupils(laptop, [Name(each, "", "2B") for each in ("Ada", "Bo", "Cy")])
    answer(laptop, laptop.pupils.all()[2], ("+", (2, 6, 2)), ["9", "8"])
    desk = DeskDriver(window).open("progress")
    assert desk.rows("misses")[0] == ["Cy", "2 + 6 + 2: said 9, then 8"]
    assert not desk.find("misses").horizontalScrollBar().maximum()
    assert not desk.find("page:progress").verticalScrollBar().maximum()


def test_the_button_says_how_many_get_a_sheet_and_a_chosen_row_gets_its_own(desk, tmp_path):
    desk.choose("group", Verdict.TOO_FEW)
    assert desk.find("sheet-for").text() == "Print sheets for 2 pupils"
    desk.select("misses", 1)
    assert desk.find("sheet-for").text() == "Print a sheet for 1 pupil"
    with choosing(tmp_path / "sheet.pdf"):
        desk.press("sheet-for")
    page, _ = pages_of(tmp_path / "sheet.pdf")
    assert "Di" in page
