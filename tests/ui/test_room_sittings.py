"""A shared table never outlives its lesson or its children."""

import time
from types import SimpleNamespace

import pytest

from cardtable.room import shared_table
from cardtable.room.messages import TableChoice
from cardtable.school.child.home_data import HomeData
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.lessons import Activity
from cardtable.ui.room.session_screens import session_of
from cardtable.ui.room.shared_table import SharedTableScreen
from cardtable.ui.screens.sign_in import WhoIsPlaying
from tests.school.folders import play
from tests.ui import two_windows as two
from tests.ui.test_desk_room import children, give, lab, war

__all__ = ["children", "lab"]  # fixtures


def tables(lab):
    return session_of(lab.window).overview.summaries


def seat_and_answer(lab, children):
    """Returns the game's key, once Ada has answered in it."""
    session = session_of(lab.window)
    laptops = [each.id for each in session.overview.laptops if each.children]
    session.server.seat([laptops], TableChoice("product", 2))
    for each in children:
        two.reach(each, SharedTableScreen)
    key, ada = children[0].screen.client_table.key, children[0].window.laptop
    while not ada.results.questions(lab.pupils[0].id, key):
        two.play(*children, steps=1)
    return key


def test_a_table_ends_with_its_lesson_and_its_answers_are_kept(lab, children):
    key = seat_and_answer(lab, children)
    give(lab, Activity({"usual": war(20)}))
    for each in children:
        lab.until(lambda each=each: "war:0:computer" in each.window.sheet.targets)
        assert each.window.laptop.needs_name
    assert not tables(lab) and lab.window.laptop.results.questions(lab.pupils[0].id, key)


@pytest.mark.slow
def test_after_a_restart_a_seat_waits_for_its_own_childs_name(lab, children):
    key, ada = seat_and_answer(lab, children), lab.pupils[0]
    child = lab.start("ada")
    two.reach(child, WhoIsPlaying)
    assert not child.window.laptop.playing
    two.press(child, f"pupil:{ada.id}", "go")
    two.reach(child, SharedTableScreen)
    assert child.screen.client_table.key == key

    cy = lab.teacher.roster_editor.add(lab.class_id, [ImportRow("Cy")])[0]
    child = lab.start("ada")
    lab.until(lambda: child.window.laptop.pupils.find(cy.id))
    two.reach(child, WhoIsPlaying)
    two.press(child, f"pupil:{cy.id}", "go")
    lab.until(lambda: not session_of(child.window).client.table)
    assert len(child.window.screens) == 1 and lab.window.laptop.results.questions(ada.id, key)


@pytest.mark.slow
def test_a_table_ends_after_an_hour_with_nobody_at_it(lab, children, monkeypatch):
    key = seat_and_answer(lab, children)
    lab.stop("ada")
    lab.stop("ben")
    lab.start_teacher()
    lab.until(lambda: tables(lab))
    later = SimpleNamespace(time=lambda: time.time() + shared_table.EMPTY_SECONDS + 60)
    monkeypatch.setattr(shared_table, "time", later)
    lab.until(lambda: not tables(lab))
    assert lab.window.laptop.results.questions(lab.pupils[0].id, key)


def test_a_player_made_before_joining_reaches_the_desk_by_room(lab):
    laptop = lab.start("new").window.laptop
    play(laptop, laptop.pupils.add_child("Fox", "fox", 7), "before00")
    lab.desk.press("open-room")
    lab.until(lambda: lab.desk.shows("let-in"))
    lab.desk.press("let-in")
    child = lab.join("new")
    lab.until(lambda: lab.teacher.roster_editor.strangers(lab.class_id))
    assert child.window.laptop.needs_name


@pytest.mark.slow
def test_a_pupil_finds_their_stars_and_settings_by_room(lab, children):
    (first, second), ada = children, lab.pupils[0]
    first.window.change_settings(large_text=True)
    play(first.window.laptop, ada, "sitting0")
    desk = lab.window.laptop
    lab.until(lambda: desk.results.of(ada.id) and desk.settings_of(ada.id).large_text)
    two.press(second, "who", f"pupil:{ada.id}", "go")
    stickers = HomeData(first.window.laptop).rewards.stickers()
    lab.until(lambda: second.window.laptop.settings.large_text)
    lab.until(lambda: stickers and HomeData(second.window.laptop).rewards.stickers() == stickers)
