"""Progress, from a skill or a fact to the children, their mistakes, and what is done next."""

import time

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtPdf import QPdfDocument

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.estimate import Verdict
from cardtable.coach.skills import Skill, skill_of
from cardtable.school.pupils import Name
from cardtable.school.reports.mistakes import mistake_words
from cardtable.school.results import Result
from cardtable.school.units.catalogue import lesson_for
from cardtable.school.years import main_skills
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


def groups_in(desk):
    """The grid, with each cell's group alone."""
    return [[cell.split(" · ")[0] for cell in row] for row in desk.rows("groups")]


def save_report(desk, id, path):
    with choosing(path):
        desk.menu("export", id)
        desk.press("ok")
    return pages_of(path)


def test_it_opens_on_pupils_by_skills_and_says_whom_to_teach(desk):
    assert desk.find("groups").skills == [Skill.CROSSING_TEN, Skill.TABLES_6_TO_9]
    few = "Too few answers"
    assert groups_in(desk) == [
        ["Ada", "Needs practice", few],
        ["Bo", "Secure", few],
        ["Cy", few, few],
        ["Di", few, few],
    ]
    facts = "0 at once, 1 worked out, 15 not yet"
    assert desk.rows("groups")[1][1] == f"Secure · 100% · {facts}"
    assert desk.text("advice").splitlines() == [
        "Adding across ten: teach it to Ada.",
        "Adding three or more numbers: the next step for Bo.",
        "The answer is one out, as when the first number is counted too (12 for 8 + 5): Ada.",
    ]


def test_the_tabs_stay_where_they_are(desk, pupils):
    places = set()
    for at in (1, 2, 0):
        desk.tab("tabs", at)
        places.add(desk.find("tabs").geometry().topLeft().toTuple())
    assert len(places) == 1


def test_a_cell_opens_its_pupil_s_group_and_stays_chosen_through_a_sort(desk, pupils):
    desk.click_row("groups", 1, 1)
    assert desk.rows("misses") == [["Bo", "No mistakes"]]
    desk.sort_by("groups", 1)
    desk.sort_by("groups", 1)
    assert [row[0] for row in desk.rows("groups")] == ["Cy", "Di", "Bo", "Ada"]
    assert desk.find("groups").cell == (pupils[1].id, Skill.CROSSING_TEN)


def test_a_new_class_is_led_from_its_year_to_a_first_check(window, laptop):
    list_pupils(laptop, [Name(each, "", "2B") for each in ("Ada", "Bo")])
    desk = DeskDriver(window).open("progress")
    assert not desk.shows("first-check")
    desk.choose("year", 3)
    assert desk.find("groups").skills == list(main_skills(3))
    ada, bo = laptop.pupils.all()
    for fact in (("+", (8, 5)), ("-", (13, 5)), ("x", (2, 7)), ("x", (3, 7))):
        answer(laptop, ada, fact, [], times=10)
    desk.window.classroom.news.emit()
    desk.settle()
    assert desk.text("first-check") == "Check 1 pupil"
    desk.press("first-check", "ok")
    (lesson,) = desk.desk.teacher.lessons_on(desk.desk.class_id)
    assert (lesson.only, lesson.deck.checks) == ((bo.id,), main_skills(3))


def test_the_class_summary_and_the_workbook_are_saved(desk, tmp_path):
    (page,) = save_report(desk, "class-summary", tmp_path / "summary.pdf")
    assert "played this term: 3 of 4" in page and "teach it to Ada" in page
    with choosing(tmp_path / "class.xlsx"):
        desk.menu("export", "xlsx")
    groups = load_workbook(tmp_path / "class.xlsx").worksheets[0]
    assert [cell.value for cell in groups["F"]][:2] == ["Adding across ten", "Needs practice"]


def test_a_skill_gives_its_groups_and_what_they_said(desk):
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
    desk.click_row("misses", 0, 1)
    assert not desk.find("replay").isEnabled() and not desk.shows("next-step")
    desk.tab("tabs", 1)
    assert shares in desk.text("summary")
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
    desk.tab("tabs", 3)
    desk.click_row("sittings", 0)
    assert not desk.find("watch").isEnabled()


def test_games_in_progress_are_mentioned(desk, laptop, pupils):
    assert not desk.shows("delay")
    hear_from(laptop, "Lab 1", pupils[:1], game="war")
    desk.window.classroom.news.emit()
    assert "two minutes" in desk.text("delay")


def test_the_list_of_mistakes_gets_the_panel_s_spare_height(desk, window, qtbot):
    misses = desk.find("misses")
    before = misses.parentWidget().height()
    window.resize(1280, 720)
    qtbot.waitUntil(lambda: misses.parentWidget().height() > before + 100)
    assert misses.height() > misses.parentWidget().height() / 2


def test_a_group_gets_a_lesson_and_the_others_do_not(desk, pupils):
    desk.press("lesson-for")
    desk.click_row("ticks", 3, on_tick=True)
    desk.press("ok")
    (lesson,) = desk.desk.teacher.lessons_on(desk.desk.class_id)
    assert lesson.only == (pupils[0].id, pupils[2].id)
    assert lesson.name == lesson_for(Skill.CROSSING_TEN).name


def test_those_who_missed_small_sums_are_given_small_ones(window, laptop):
    list_pupils(laptop, [Name("Ada", "", "2B")])
    answer(laptop, laptop.pupils.all()[0], ("+", (2, 3, 4)), ["7"], times=12)
    desk = DeskDriver(window).open("progress")
    assert len(desk.rows("misses")) == 12
    desk.press("lesson-for", "ok")
    (lesson,) = desk.desk.teacher.lessons_on(desk.desk.class_id)
    version = lesson.activities[0].version_for(lesson.version_of(laptop.pupils.all()[0]))
    assert version.game.options["target"] == 10


def test_nobody_ticked_is_not_taken_for_everybody(desk):
    desk.press("lesson-for")
    desk.click_row("ticks", 1, on_tick=True)
    desk.press("ok")
    assert desk.text("fault") == "Tick at least one pupil."
    assert not desk.desk.teacher.lessons_on(desk.desk.class_id)


def test_a_fact_leads_to_a_sheet_and_to_the_whiteboard(desk, tmp_path):
    desk.tab("tabs", 1)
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
    desk.tab("tabs", 1)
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
    assert desk.find("groups").skills == [Skill.CROSSING_TEN]
    given = desk.desk.teacher.hand_out(desk.desk.class_id, lesson_for(Skill.CROSSING_TEN))
    answer(laptop, pupils[0], ("+", (7, 6)), [], times=10, lesson=given.id)
    desk.window.classroom.news.emit()
    desk.choose("period", f"lesson:{given.id}")
    assert groups_in(desk)[:2] == [["Ada", "Secure"], ["Bo", "Too few answers"]]
    with choosing(tmp_path / "table.csv"):
        desk.menu("export", "csv")
    assert "Ada,,2B,1,10,10,0" in (tmp_path / "table.csv").read_text("utf-8-sig")


def test_one_pupil_has_verdicts_a_next_step_and_a_report(desk, tmp_path):
    desk.click_row("groups", 1, 1, twice=True)
    assert [row[1] for row in desk.rows("skills")] == ["Secure", "Too few answers"]
    assert "Next step: " in desk.text("summary")
    (page,) = save_report(desk, "pdf", tmp_path / "report.pdf")
    assert page.startswith("Bo") and "6 × 8" not in page, "one slip is no weakness"


def test_reading_on_a_thread_ends_with_the_last_question_asked(window, pupils, tmp_path):
    desk = DeskDriver(window).open("progress")
    desk.waits = False
    desk.choose("who", pupils[1].id)
    desk.waits = True
    desk.choose("who", pupils[0].id)
    assert [row[:2] for row in desk.rows("skills")] == [["Adding across ten", "Needs practice"]]
    assert len(desk.rows("misses")) == 12
    assert save_report(desk, "pdf", tmp_path / "report.pdf")[0].startswith("Ada")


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
    desk.click_row("groups", 0, desk.find("groups").skills.index(question.skill) + 1)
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


def test_a_report_gives_a_next_step_to_a_child_with_no_weak_skill(window, laptop, tmp_path):
    list_pupils(laptop, [Name("Ada", "", "3B")])
    answer(laptop, laptop.pupils.all()[0], ("+", (8, 5)), [], times=12)
    desk = DeskDriver(window).open("progress")
    desk.choose("year", 3)
    with choosing(tmp_path / "ada.pdf"):
        desk.menu("export", "pdf")
        desk.press("ok")
    assert "Next step: Subtracting across ten." in pages_of(tmp_path / "ada.pdf")[0]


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
