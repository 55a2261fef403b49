"""A teacher's window and two children's, in a class's room, with no class folder."""

from contextlib import ExitStack

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from cardtable.games import GAMES, new_game
from cardtable.play.setup import Setup
from cardtable.room.client import ConnectionState
from cardtable.room.errors import Trouble
from cardtable.room.messages import Child
from cardtable.room.network import parse_address
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.ui.driver import Driver
from cardtable.ui.room.session_screens import session_of
from cardtable.ui.room.shared_table import SharedTableScreen
from cardtable.ui.screens.sign_in import WhoIsPlaying
from cardtable.words import languages
from tests.room.rooms import Laptops
from tests.ui import two_windows as two
from tests.ui.desk_driver import LEFT, PLAIN, DeskDriver
from tests.ui.desk_tour import add_class
from tests.ui.test_desk_layout import faults_of


class Lab(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.running = folder, {}

    def start(self, name):
        """Again, if it is running."""
        self.stop(name)
        self.running[name] = self.enter_context(ExitStack())
        return self.running[name].enter_context(two.started(self.folder / name))

    def stop(self, name):
        self.running.pop(name, ExitStack()).close()

    def start_teacher(self):
        driver = self.start("teacher")
        self.window, self.until, self.desk = (
            driver.window,
            driver.wait_for,
            DeskDriver(driver.window),
        )
        self.teacher = driver.window.classroom.teacher

    def tap_pictures(self, name):
        child = self.start(name)
        two.to_open_or_join(child)
        child.press("join")
        self.until(lambda: self.desk.find("code").pictures)
        two.tap_code(child, self.desk.find("code").pictures)
        return child

    def join(self, name):
        child = self.tap_pictures(name)
        two.see(child, "This laptop has joined")
        child.press("go")
        self.until(lambda: child.window.laptop.pupils.all() and len(child.window.screens) == 1)
        return child

    def column(self, table, at):
        return [each[at] for each in self.desk.rows(table)]

    def see(self, table, at, wanted):
        self.until(
            lambda: self.desk.shows(table) and sorted(self.column(table, at)) == sorted(wanted)
        )


@pytest.fixture
def lab(qapp, tmp_path):
    with two.spare_port(), Lab(tmp_path) as lab:
        lab.start_teacher()
        lab.pupils = add_class(lab.window, "2B", ["Ada Young", "Ben Okoro"])
        lab.class_id = lab.pupils[0].class_id
        lab.desk.open("room")
        yield lab


@pytest.fixture
def children(lab):
    """Ada and Ben, each signed in at a laptop that has joined."""
    lab.desk.press("open-room")
    lab.until(lambda: lab.desk.shows("let-in"))
    lab.desk.press("let-in")
    children = [lab.join("ada"), lab.join("ben")]
    lab.until(lambda: lab.desk.text("count") == "2 laptops have joined.")
    lab.desk.press("ok")
    sign_in(lab, children)
    lab.see("laptops", 0, ["Ada", "Ben"])
    return children


def sign_in(lab, children):
    """Each taps their name, as they must again after every new lesson."""
    for child, pupil in zip(children, lab.pupils, strict=True):
        lab.until(lambda child=child: child.window.laptop.needs_name)
        two.press(child, "who", f"pupil:{pupil.id}", "go")


def war(turns):
    return Version(new_game("war", 2, {"turn_limit": turns}))


def give(lab, activity, **more):
    lab.teacher.hand_out(lab.class_id, Lesson(title="Monday", activities=(activity,), **more))
    lab.desk.go("now")
    lab.desk.go("room")


def seated(*children):
    for each in children:
        two.reach(each, SharedTableScreen)


def test_a_lesson_offers_its_class_where_a_child_of_no_class_was_playing(lab):
    lab.desk.press("open-room")
    lab.until(lambda: lab.desk.shows("let-in"))
    lab.desk.press("let-in")
    child = lab.join("home")
    lab.desk.press("ok")
    laptop, ada = child.window.laptop, lab.pupils[0]
    child.window.sign_in([laptop.pupils.add_child("Mia", "fox", 8)])
    give(lab, Activity({"usual": war(20)}))
    lab.until(lambda: laptop.lesson)
    two.press(child, "who", f"pupil:{ada.id}", "go")
    assert [each.id for each in laptop.playing] == [ada.id]


@pytest.mark.slow
def test_a_laptop_says_that_it_has_joined_until_the_child_goes_on(lab):
    lab.desk.press("open-room")
    lab.until(lambda: lab.desk.shows("let-in"))
    give(lab, Activity({"usual": war(20)}))
    lab.desk.press("let-in")
    child = lab.tap_pictures("ada")
    lab.until(lambda: child.window.laptop.current_class.lessons_of(lab.class_id))
    lab.desk.press("ok")
    assert child.window.sheet.caption == "This laptop has joined 2B."
    child.press("go")
    lab.until(lambda: "war:0:computer" in child.window.sheet.targets)


def test_all_that_a_folder_carries_travels_by_room(lab, children):
    desk, (ada, _) = lab.desk, children
    laptops = [each.window.laptop for each in children]
    assert desk.text("folder-state") == "2 laptops are in the room."
    assert not session_of(lab.window).overview.code

    desk.go("lessons")
    desk.type("search", "Adding three")
    desk.select("lessons", 0)
    desk.press("hand-out")
    lab.until(lambda: desk.text("reach") == "Laptops that have the lesson: 2 of 2.")
    for wanted in (True, False):
        desk.press("pause")
        lab.until(lambda wanted=wanted: all(e.window.is_paused == wanted for e in children))

    sign_in(lab, children)
    two.press(ada, "six-up:0:computer")
    lab.see("now", 2, ["Six Up", ""])
    for _ in range(12):
        ada.step()
    ada.window.go_home()
    ada.window.sign_in(())
    lab.until(lambda: lab.window.laptop.results.of(lab.pupils[0].id))

    desk.press("end")
    lab.until(lambda: not any(each.lesson for each in laptops))
    desk.go("whiteboard")
    desk.press("send", "ok")
    assert "has been handed out" in desk.text("notice")
    lab.until(lambda: all(each.lesson and each.lesson.is_stacked for each in laptops))

    lab.teacher.roster_editor.change([lab.pupils[1]._replace(given="Benji")])
    lab.until(lambda: laptops[0].pupils.find(lab.pupils[1].id).given == "Benji")
    desk.go("now")
    sign_in(lab, children)
    lab.until(lambda: sum(bool(each.status.pupils) for each in lab.teacher.now(lab.class_id)) == 2)
    lab.stop("ben")
    lab.until(lambda: "Not heard" in lab.column("now", 3))


@pytest.mark.slow
def test_one_press_seats_the_class_and_the_desk_follows_the_table(lab, children):
    desk = lab.desk
    lab.teacher.roster_editor.change([lab.pupils[1]._replace(version="easier")])
    give(lab, Activity({"usual": war(20), "easier": war(10)}), minutes=9)
    sign_in(lab, children)
    lab.see("laptops", 0, ["Ada", "Ben"])
    assert desk.find("game").currentText() == "War (in the lesson)"
    desk.press("by-level")
    seated(*children)
    playback = children[0].playback
    assert playback.game.options["turn_limit"] == 10
    lab.until(lambda: playback.status.seconds_allowed == 9 * 60)
    lab.see("tables", 0, ["1 · War"])

    def the_desk_names_who_is_wanted():
        wanted = [p.given for p, e in zip(lab.pupils, children, strict=True) if two.is_wanted(e)]
        return wanted and set(lab.column("tables", 1)[0].split(" and ")) == set(wanted)

    for _ in range(3):
        lab.until(the_desk_names_who_is_wanted)
        two.play(*children, steps=1)
    two.play(*children)
    lab.see("tables", 1, ["Finished"])
    results = lab.window.laptop.results
    lab.until(lambda: all(any(e.finished for e in results.of(p.id)) for p in lab.pupils))
    desk.press("end-tables")
    lab.until(lambda: not any(isinstance(e.window.top, SharedTableScreen) for e in children))


def test_seating_by_hand_and_again_in_the_middle_of_a_game(lab, children):
    desk, (ada, ben) = lab.desk, children
    games = desk.find("game")
    desk.choose("game", games.findText("Dernier"))
    desk.press("set-up")
    step = GAMES["dernier"].ladder[-1]
    two.press(Driver(lab.window), f"step:{step.key}", "done")
    desk.choose("seats", 3)
    desk.select("laptops", lab.column("laptops", 0).index("Ben"))
    desk.press("by-hand")
    seated(ben)
    assert [each.is_person for each in ben.playback.seating.players] == [True, False, False]
    assert Setup(ben.playback.game, ben.playback.seating.players).step == step
    lab.see("laptops", 1, ["", "1"])

    desk.press("at-random")
    assert "middle of a game" in desk.text("question")
    desk.press("ok")
    seated(ada)
    # Between his two tables, Ben is at none.
    lab.until(
        lambda: (
            isinstance(ben.window.top, SharedTableScreen) and len(ben.playback.seating.people) == 2
        )
    )
    lab.stop("ada")
    lab.stop("ben")
    lab.until(lambda: "(away)" in lab.column("tables", 1)[0])


@pytest.mark.slow
def test_a_restart_brings_back_the_room_its_laptops_and_their_choice(lab, children):
    ada, ben = children
    assert not ada.window.room_has_tables
    lab.desk.press("free")
    for each in children:
        each.window.go_home()
        lab.until(lambda each=each: each.window.room_has_tables)
        each.press("together")
    two.sit_together(ada, ben, "dernier")
    lab.start_teacher()
    ben = lab.start("ben")
    lab.desk.open("room")
    two.reach(ben, WhoIsPlaying)
    two.press(ben, f"pupil:{lab.pupils[1].id}", "go")
    seated(ben)
    lab.see("laptops", 0, ["Ada", "Ben"])
    assert lab.column("laptops", 1) == ["1", "1"] and lab.desk.find("free").isChecked()


@pytest.mark.slow
def test_removing_a_laptop_and_closing_the_room(lab, children):
    desk, (ada, ben) = lab.desk, children
    desk.select("laptops", lab.column("laptops", 0).index("Ben"))
    desk.press("remove", "ok")
    lab.until(lambda: session_of(ben.window).client.trouble is Trouble.REMOVED)
    lab.see("laptops", 0, ["Ada"])

    desk.go("now")
    desk.press("pause")
    lab.until(lambda: ada.window.is_paused)
    desk.go("room")
    desk.press("close-room", "ok")
    lab.until(lambda: session_of(ada.window).client.state is ConnectionState.COMING_BACK)
    lab.until(lambda: not ada.window.is_paused)
    lab.start_teacher()
    lab.desk.open("room")
    assert not session_of(lab.window).server
    lab.desk.press("open-room")
    lab.see("laptops", 0, ["Ada"])


def test_another_class_has_a_room_of_its_own(lab, children):
    desk, ada = lab.desk, children[0]
    (cy,) = add_class(lab.window, "Owls", ["Cy Berg"])
    desk.go("now")
    desk.go("room")
    desk.choose("class", cy.class_id)
    assert desk.text("why") == "The room of 2B is open. Opening this one closes it."
    desk.press("open-room")
    lab.until(lambda: desk.shows("laptops"))
    lab.until(lambda: session_of(ada.window).client.state is ConnectionState.COMING_BACK)
    assert not desk.rows("laptops") and not ada.window.laptop.pupils.find(cy.id)
    desk.press("at-random")
    assert "Nobody can be seated" in desk.text("notice")
    lab.teacher.roster_editor.archive_class(cy.class_id)
    desk.go("now")
    assert not session_of(lab.window).server


def test_handing_out_with_no_way_offers_the_room(lab):
    desk = lab.desk
    desk.go("lessons")
    desk.select("lessons", 0)
    desk.press("hand-out", "ok")
    lab.until(lambda: desk.shows("let-in"))
    desk.press("let-in")
    ada = lab.join("ada")
    lab.until(lambda: ada.window.laptop.lesson)
    arrivals = desk.find("arrivals")
    lab.until(arrivals.count)
    place = arrivals.visualItemRect(arrivals.item(0)).center()
    QTest.mouseClick(arrivals.viewport(), LEFT, PLAIN, place)
    desk.press("remove")
    lab.until(lambda: desk.text("count") == "0 laptops have joined.")


def test_the_administrator_can_forbid_it(lab):
    lab.window.laptop.admin = evolve(lab.window.laptop.admin, rooms=False)
    lab.desk.open("room")
    assert "administrator" in lab.desk.text("why") and not lab.desk.find("open-room").isEnabled()


def test_by_level_puts_like_with_like_and_too_many_by_hand_are_refused(lab, tmp_path):
    desk = lab.desk
    pupils = add_class(lab.window, "Owls", [f"{name} Berg" for name in "ABCDEF"])
    versions = ["harder", "usual", "easier"] * 2
    lab.teacher.roster_editor.change(
        p._replace(version=v) for p, v in zip(pupils, versions, strict=True)
    )
    desk.open("room").choose("class", pupils[0].class_id)
    desk.press("open-room")
    lab.until(lambda: desk.shows("let-in"))
    desk.press("let-in")
    lab.until(lambda: desk.find("code").pictures)
    with Laptops(tmp_path) as room:
        room.port = parse_address(desk.text("address").split()[-1]).port
        room.code = desk.find("code").pictures
        for each in pupils:
            room.join(each.given, Child("fox", each.id))
        desk.press("ok")
        lab.see("laptops", 0, "ABCDEF")
        desk.choose("game", desk.find("game").findText("Scopa"))
        desk.press("by-level")
        lab.until(lambda: len(desk.rows("tables")) == 3)
        assert [sorted(each.split(", ")) for each in lab.column("tables", 2)] == [
            ["C", "F"],
            ["B", "E"],
            ["A", "D"],
        ]
        desk.select("laptops", *range(6))
        desk.press("by-hand")
        assert desk.text("notice") == "At most 4 can sit at one table of Scopa."


def test_the_open_room_fits_in_each_language(lab):
    desk = lab.desk
    desk.press("open-room")
    lab.until(lambda: desk.shows("let-in"))
    for language in languages():
        lab.window.change_settings(language=language)
        assert not list(faults_of(desk.open("room"))), language
        desk.press("let-in")
        assert not list(faults_of(desk)), language
        desk.press("ok")


@pytest.mark.slow
def test_the_open_room_fits_with_larger_text(lab, monkeypatch):
    monkeypatch.setenv("COMPUTERNAME", "LIBRARY-TROLLEY-LAPTOP-12")
    desk = lab.desk
    desk.press("open-room")
    lab.until(lambda: desk.shows("let-in"))
    desk.press("let-in")
    lab.join("ada")
    desk.press("ok")
    lab.until(lambda: desk.rows("laptops"))
    give(lab, Activity({"usual": Version(new_game("one-two-three", 2))}))
    lab.window.change_settings(large_text=True, language="fr")
    try:
        assert not list(faults_of(desk.open("room")))
        game = desk.find("game")
        assert game.fontMetrics().horizontalAdvance(game.currentText()) < game.width() - 40
        assert not desk.find("laptops").horizontalScrollBar().maximum()
        desk.press("let-in")
        assert not list(faults_of(desk))
        code, steps, arrivals, address = map(desk.find, ("code", "steps", "arrivals", "address"))
        assert code.geometry().bottom() < steps.y() and arrivals.geometry().bottom() < address.y()
        assert steps.height() >= steps.heightForWidth(steps.width()) and arrivals.height() > 80
    finally:
        lab.window.change_settings(large_text=False)


def test_tab_reaches_the_pictures_and_a_screen_reader_has_their_names(lab):
    desk = lab.desk
    desk.press("open-room")
    lab.until(lambda: desk.shows("let-in"))
    desk.press("let-in")
    lab.until(lambda: desk.find("code").pictures)
    heard = []
    for _ in range(4):
        desk.key(Qt.Key.Key_Tab)
        focused = QAccessible.queryAccessibleInterface(desk.dialog.focusWidget())
        heard.append(focused.text(QAccessible.Text.Name).lower())
    assert ", ".join(desk.find("code").pictures) in heard
