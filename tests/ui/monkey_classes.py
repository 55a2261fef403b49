"""Sets up the pupils' laptops that the monkey is given. See monkey_laptops.py for the places."""

import shutil
from contextlib import closing
from typing import ClassVar

from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.room.messages import TableChoice
from cardtable.school.laptop import open_laptop
from cardtable.school.lessons import Lesson, first_check
from cardtable.school.units.catalogue import PLANS
from cardtable.school.years import main_skills
from cardtable.ui.driver import wait_for_tasks
from cardtable.ui.first_screen import show_first_screen
from cardtable.ui.open_file import open_file
from cardtable.ui.room.session_screens import session_of
from tests.school.folders import give_class_codes, lesson, new_class
from tests.ui import two_windows as two
from tests.ui.desk_driver import DeskDriver, choosing
from tests.ui.desk_tour import NAMES, add_class
from tests.ui.monkey_laptops import Guests


class Pupils(Guests):
    """Its class folder has two classes, and the desk hands out a lesson before each visit."""

    places: ClassVar = [
        *("", "games_set", "games_set class who", "games_set class menu"),
        *("unit class", "unit class name", *["unit class name my-deck:play"] * 3),
        *("check class name my-deck:play", "check class name my-deck:play slip"),
        *(f"investigation class name {tile}" for tile in ("", "investigate", "invent") * 2),
    ]

    def prepare(self):
        self.desk = self.stack.enter_context(closing(open_laptop(self.folder / "desk")))
        for name in ("2B", "3C"):
            self.teacher, id, _ = new_class(self.desk, self.folder / "stick", name)
            self.teacher.hand_out(id, lesson(name))
        give_class_codes(self.laptop).change_school_settings(
            class_folder=str(self.folder / "stick")
        )

    def go_to(self, place):
        self.window.show()
        self._look()
        self._follow(place)

    def _look(self):
        self.window.go_home()
        self.window.classroom.send()
        with self._real_time():
            wait_for_tasks(self.window)

    def _give(self, given):
        for group in self.desk.classes.all():
            self.teacher.hand_out(group.id, given)
        self._look()

    def to_games_set(self):
        self._give(lesson(game=self.random.choice(["war", "addemup", "six-up"])))

    def to_unit(self):
        self._give(self.random.choice(list(PLANS.values())).lesson())

    def to_check(self):
        self._give(first_check(main_skills(self.random.randrange(7))))

    def to_investigation(self):
        self._give(Lesson(title="Why?", investigation=self.random.choice(list(INVESTIGATIONS))))

    def to_class(self):
        if ids := [id for id in self.window.sheet.targets if id.startswith("class:")]:
            self.window.activate(self.random.choice(ids))

    def to_name(self):
        self.window.sign_in(self.laptop.pupils.all()[:1])
        self.window.go_home()


class Joining(Pupils):
    """It is new, and has not been given the class's pictures."""

    places: ClassVar = ["greeting join-class", "greeting join-class by-address", "file", "folder"]

    def prepare(self):
        admin = self.laptop.admin
        super().prepare()
        self.laptop.admin = admin
        self.laptop.change_school_settings(class_folder="")
        self.stack.callback(lambda: session_of(self.window).leave())

    def to_greeting(self):
        show_first_screen(self.window)

    def to_file(self):
        data = self.teacher.lesson_file(self.desk.classes.all()[0].id, lesson("By hand"))
        (path := self.folder / "files" / "monday.cardlesson").write_bytes(data)
        open_file(self.window, path)

    def to_folder(self):
        pictures = self.desk.keys.pictures(self.desk.classes.all()[1].id)
        with choosing(self.folder / "stick"):
            self._follow("menu menu:teach by-folder " + " ".join(f"picture:{e}" for e in pictures))
        with self._real_time():
            wait_for_tasks(self.window)


class Homework(Pupils):
    """A family's, which opens the files that come from school."""

    places: ClassVar = [
        *("homework", "homework my-deck:play", "homework version:easier", "homework save-homework"),
        *("child homework my-deck:play slip", "homework save-homework", "homework end-homework"),
    ]

    def prepare(self):
        self.desk = self.stack.enter_context(closing(open_laptop(self.folder / "desk")))
        self.teacher, self._class_id, _ = new_class(self.desk, None)

    def to_child(self):
        self.window.sign_in([self.laptop.pupils.add_child("Fox", "fox", 7)])

    def to_homework(self):
        given = self.random.choice(list(PLANS.values())).lesson()
        written = self.teacher.set_homework(self._class_id, given, self.folder / "files")
        open_file(self.window, written.result(30))
        self.window.unlocked = True


class InARoom(Guests):
    """It has a second window. The monkey works both."""

    places: ClassVar = [
        *("open_or_join", "open_or_join join", "open_or_join join by-address", "open_or_join open"),
        "menu menu:teach",
        *("lobby", "lobby new", "lobby new dernier", *["table"] * 6),
        *(f"class desk:room {steps}" for steps in ("let-in", "end-tables", "at-random")),
        *("class desk:room laptops#0 remove", "class desk:room close-room"),
    ]

    def prepare(self):
        self.other = self.stack.enter_context(two.started(self.folder / "other"))
        self.others = [self.other.window]
        for window in (self.window, self.other.window):
            self.stack.callback(lambda window=window: session_of(window).leave())

    def go_to(self, place):
        for window in (self.window, self.other.window):
            session_of(window).leave()
            shutil.rmtree(window.laptop.folder / "room", ignore_errors=True)  # with its tables
            session_of(window).with_friend = False
            window.laptop.sign_in(())
            window.laptop.set_lesson(None)
            window.show()
            window.go_home()
            window.change_settings(scanning=False)
        with self._real_time():
            super().go_to(place)

    def to_open_or_join(self):
        two.to_open_or_join(self.driver)

    def _in_either_role(self):
        return self.random.sample([self.driver, self.other], 2)

    def to_lobby(self):
        two.meet(*self._in_either_role())

    def to_table(self):
        self.to_lobby()
        game = self.random.choice(["briscola", "dernier", "one-two-three", "war", "six-up"])
        two.sit_together(*self._in_either_role(), game)

    def to_class(self):
        """This laptop's desk holds the class's room, and the other's child is at a table."""
        window, other = self.window, self.other
        pupils = add_class(window, f"Class {len(self.laptop.classes.all())}", NAMES[:4])
        desk = DeskDriver(window).open("room").desk
        desk.choose_class(pupils[0].class_id)
        desk.connection.open_room(pupils[0].class_id)
        server = session_of(window).server
        server.let_in()
        other.wait_for(lambda: server.overview.addresses and server.overview.code)
        session_of(other.window).become_client().join(
            server.overview.addresses[0], server.overview.code
        )
        other.wait_for(lambda: other.window.laptop.pupils.find(pupils[0].id))
        other.window.unlocked = False
        other.window.sign_in(pupils[:1])
        other.window.refresh()
        other.wait_for(lambda: server.overview.laptops[-1].children)
        server.seat([[server.overview.laptops[-1].id]], TableChoice("briscola", 2))
        other.wait_for(lambda: server.overview.summaries)
