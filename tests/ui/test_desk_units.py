"""The units at the desk: finding, showing, printing, planning and handing out their lessons."""

from datetime import date

import pytest
from PySide6.QtCore import Qt

from cardtable.coach.skills import Skill
from cardtable.paper.document import Paper
from cardtable.paper.lesson_page import lesson_page
from cardtable.school.units.catalogue import PLANS
from cardtable.ui.desk.year_choice import set_year
from tests.ui.desk_driver import CTRL, DeskDriver
from tests.ui.desk_tour import add_class


@pytest.fixture
def desk(window, tmp_path):
    add_class(window, "3B", ["Ada Young", "Ben Okoro", "Cy Hart"])
    desk = DeskDriver(window).open()
    set_year(desk.desk, 3)
    (tmp_path / "shared").mkdir()
    desk.desk.teacher.use_folder(tmp_path / "shared", desk.desk.class_id)
    desk.go("lessons")
    return desk


def found(desk, text):
    desk.type("search", text)
    return [row[0].split("\n") for row in desk.rows("lessons")]


def play_the_deck(driver, pupil):
    driver.window.sign_in([pupil])
    driver.window.go_home()
    driver.press("my-deck:play")
    host = driver.window.top.host
    while driver.step():
        pass
    assert host.referee.over


def test_lessons_are_found_by_year_and_by_topic_with_the_classs_own_first(desk):
    assert desk.rows("lessons")[0] == ["Year 3\nFirst check"]
    assert [place[:6] for place, _ in found(desk, "year 4")] == ["Year 4"] * 7
    titles = [title for _, title in found(desk, "divide")]
    assert titles[0] == "Dividing by 3, 4 and 8" and all("ividing" in each for each in titles)
    assert found(desk, "year 2 minus") == [["Year 2, lesson 2", "Subtracting across ten"]]


def test_a_new_search_opens_its_own_first_lesson(desk):
    found(desk, "divide")
    desk.key(Qt.Key.Key_A, CTRL)
    desk.keys("3 times table")
    assert desk.find("lessons").chosen == ["table-3"]


def test_what_the_class_has_had_is_ticked_and_the_next_lesson_is_open(desk):
    teacher, (ada, ben, _) = desk.desk.teacher, desk.desk.pupils()
    teacher.roster_editor.change([ben._replace(version="easier")])
    found(desk, "The 3 times table")
    desk.press("hand-out")
    desk.press("join")
    assert desk.dialog.windowTitle() == "Tap these pictures to join 3B"
    desk.press("cancel")
    teacher.hand_out(ada.class_id, PLANS["table-8"].lesson(), [ada.id])
    assert desk.open("lessons").find("lessons").chosen == ["table-3"]
    desk.press("end")
    desk.open("lessons")
    ticked = [text.split("\n")[1] for (text,) in desk.rows("lessons") if "✓" in text]
    assert ticked == ["The 3 times table"] and desk.find("lessons").chosen == ["table-4"]
    assert desk.text("versions") == "Easier: Ben"


def test_both_games_of_a_lesson_show_without_scrolling(desk):
    found(desk, "divide")
    desk.tab("tabs", 1)
    assert len(desk.rows("games")) == 2 and not desk.find("games").verticalScrollBar().maximum()


def test_the_print_page_begins_with_the_classs_own_year(desk):
    desk.go("print")
    assert desk.find("lesson").currentText() == "Year 3: Quick ways across ten"
    desk.select("sheets", 1)
    assert desk.find("skill").value is Skill.CROSSING_TEN


def test_the_way_is_shown_a_step_at_a_time(desk, driver, window):
    found(desk, "The 3 times table")
    desk.press("show-way")
    captions = []
    while "21" not in window.sheet.caption:
        captions.append(window.sheet.caption)
        driver.press("next")
    assert len(set(captions)) == 2 and window.sheet.caption == "3 × 7 = 21"


def test_a_first_check_gives_groups_and_each_lesson_follows_its_own_skill(desk, driver, laptop):
    teacher, (ada, ben, _) = desk.desk.teacher, desk.desk.pupils()
    desk.press("hand-out")
    for _ in range(2):
        play_the_deck(driver, ada)
    driver.window.go_home()
    teacher.roster_editor.change([ben := ben._replace(version="easier")])
    tables = teacher.hand_out(ada.class_id, PLANS["table-3"].lesson())
    dividing = teacher.with_versions(ada.class_id, PLANS["dividing-3-4-8"].lesson())
    assert [tables.version_of(ada), tables.version_of(ben)] == ["harder", "easier"]
    assert dividing.version_of(ada) == "usual"
    play_the_deck(driver, ada)
    driver.press("onward")
    assert driver.window.sheet.suggested == "war:0:computer"
    driver.press("war:0:computer")
    assert driver.window.top.host.match.game.options["top"] == 12
    asked = laptop.results.questions(ada.id, laptop.results.keys(ada.id)[2])
    assert {each.operation for each in asked} == {"x", "/"}


def test_an_easier_version_lasts_for_the_lesson_and_signs_nobody_out(desk, window, laptop):
    teacher, (ada, ben, _) = desk.desk.teacher, desk.desk.pupils()
    teacher.hand_out(ada.class_id, PLANS["table-3"].lesson())
    window.sign_in([ben])
    desk.open("now").select("now", [row[0] for row in desk.rows("now")].index("Ada"))
    desk.press("easier")
    assert laptop.lesson.versions == {ada.id: "easier"} and laptop.playing == (ben,)
    assert desk.desk.pupils()[0].version == "usual" and not desk.find("easier").isEnabled()


def test_a_planned_lesson_waits_for_its_day_and_is_then_one_press(desk, laptop):
    teacher, ben = desk.desk.teacher, desk.desk.pupils()[1]
    found(desk, "The 4 times table")
    desk.press("choose-pupils")
    desk.select("whom-table", 1)
    desk.press("ok", "plan", "ok")
    assert desk.rows("lessons")[0][0].endswith("\nThe 4 times table")
    desk.go("now")
    assert not teacher.lessons_on(ben.class_id) and not teacher.planned.due(ben.class_id)
    desk.go("lessons")
    desk.press("plan")
    desk.choose("day", date.today())
    desk.press("ok")
    desk.go("now")
    desk.press("settle")
    (lesson,) = teacher.lessons_on(ben.class_id)
    assert (lesson.skill, lesson.only) == (Skill.TABLES_3_4, (ben.id,))
    desk.go("lessons")
    assert desk.rows("lessons")[0] == ["Year 3\nFirst check"]
    assert desk.text("whom") == "For the whole class"


@pytest.mark.parametrize(
    "language", ["en", *(pytest.param(e, marks=pytest.mark.slow) for e in ("de", "es", "fr", "it"))]
)
def test_every_lesson_fits_one_page_with_nothing_cut_short(window, monkeypatch, language):
    from cardtable.art import text

    pupils = add_class(window, "3B", [f"Christopher{at} Young" for at in range(32)])
    window.change_settings(language=language)
    fitted = []
    monkeypatch.setattr(text, "paint_fitted", lambda _, box, each, *more: fitted.append(each))
    for plan in PLANS.values():
        data = lesson_page(Paper("letter"), plan, plan.lesson(), pupils)
        assert data.count(b"/Type /Page\n") == 1
    assert fitted and [each.lines for each in fitted if not each.whole] == []
