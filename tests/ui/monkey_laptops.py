"""Sets up the kinds of laptop that the monkey is given, and the screens that it starts on.

A place is a game's name, or else the steps to it from Home: each an id to press, or a `to_` method.
After "desk:PAGE", a step is an id, "BUTTON>ITEM" for a menu, or "TABLE#ROW,ROW" for some rows.
"""

import json
import shutil
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QCoreApplication, QTimer

from cardtable.games import GAMES
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin, watch
from cardtable.room.messages import TableChoice
from cardtable.school.class_messages import decode
from cardtable.school.laptop import open_laptop
from cardtable.school.pupils import Pupil
from cardtable.school.result_files import Work
from cardtable.school.results import Result
from cardtable.school.sync import inbox
from cardtable.school.sync.backups import backup, restore
from cardtable.ui.desk.page_list import PAGES
from cardtable.ui.driver import Driver
from cardtable.ui.first_screen import show_first_screen
from cardtable.ui.room.session_screens import session_of
from cardtable.ui.screens.about import _Licence
from cardtable.ui.screens.review import Review
from cardtable.ui.screens.table import TableScreen
from cardtable.words import Problem
from tests.damage import damage
from tests.fuzz.files import sent_profiles, sent_results, sent_status
from tests.fuzz.school import school
from tests.school.folders import give_class_codes, lesson, new_class, play
from tests.ui import two_windows as two
from tests.ui.desk_driver import DeskDriver
from tests.ui.desk_tour import NAMES, add_class, hear_from


class Guests:
    """Nobody is signed in."""

    places: ClassVar = [
        *GAMES,
        *("", "ending", "ending", "review", "war sliders", "addemup friend", "last_trick"),
        *("together", "war sliders step:all done", "scopa sliders step:sums done", "licence"),
    ]

    def __init__(self, window, random, folder, clock, stack):
        self.window, self.random, self.folder = window, random, folder
        self.clock, self.stack = clock, stack
        self.driver, self.laptop = Driver(window), window.laptop
        # Other windows for the monkey to work.
        self.others = []
        self.prepare()

    def prepare(self):
        pass

    def go_to(self, place):
        self.window.show()
        self.window.go_home()
        self.window.unlocked = True
        if place in GAMES:
            self._sit_at(place)
        else:
            self._follow(place)

    def _follow(self, place):
        """As far as it still leads, after all that the monkey has changed."""
        window = self.window
        for id in place.split():
            if route := getattr(self, f"to_{id}", None):
                route()
                continue
            if id.startswith("desk:"):
                self._at_the_desk(*place[place.index(id) + len("desk:") :].split())
                return
            if id not in window.sheet.targets and len(window.screens) == 1:
                window.activate("games")
            for _ in range(3):
                if id not in window.sheet.targets:
                    window.activate("page:next")
            window.activate(id)

    def _at_the_desk(self, page, *steps):
        desk = DeskDriver(self.window).open(page)
        with suppress(AssertionError):  # the way is not there, or is greyed out
            for step in steps:
                if ">" in step:
                    desk.menu(*step.split(">"))
                elif "#" in step:
                    table, rows = step.split("#")
                    desk.select(table, *map(int, rows.split(",")))
                else:
                    desk.press(step)

    @contextmanager
    def _real_time(self):
        """For workers and other laptops, which the stopped clock would never hear from."""
        timer = QTimer(interval=10)
        timer.timeout.connect(lambda: self.clock.advance(0.01))
        timer.start()
        try:
            yield
        finally:
            timer.stop()

    def _sit_at(self, name, kinds=("human", "easy", "medium")):
        choice = self.random.choice
        setup = Setup.first(GAMES[name]).with_count(choice(GAMES[name].player_counts))
        game = setup.at_step(choice(setup.game.ladder)).game
        players = usual_players(game, ["human", *(choice(kinds) for _ in game.seats[1:])])
        host = begin(Setup(game, players), self.random.randrange(10**6))
        self.window.push(TableScreen(self.window, host))
        return host

    def to_ending(self):
        host = self._sit_at(self.random.choice(["addemup", "briscola", "product", "scopa"]))
        host.referee.skip_to_end()
        host.publish()
        self.window.release()
        self.window.refresh()

    def to_review(self):
        self.to_ending()
        host = self.window.top.host
        self.window.push(Review(self.window, watch(host.match, host.seating.players)))

    def to_last_trick(self):
        host = self._sit_at("briscola", ["easy"])
        for _ in range(2 * host.match.game.players):
            host.referee.play(host.match.legal_moves()[0])
        host.referee.wind_to(len(host.match.moves))
        host.publish()
        self.window.release()
        self.window.refresh()
        self.window.activate("last-trick")

    def to_licence(self):
        """Only a packaged program has a button for it."""
        self._follow("menu menu:info")
        self.window.push(_Licence(self.window, Path(__file__).parents[2] / "LICENSE"))


class RealTime(Guests):
    """As outside tests, its moves are saved on another thread while the screen holds still."""

    places: ClassVar = [*GAMES, "ending", "six-up teach", "addemup friend"]

    def prepare(self):
        self.window.instant = False


class Family(Guests):
    places: ClassVar = [
        *("greeting", "", "next", "who", "who new", "stickers", "parents", "together", "puzzles"),
        *("meet", "games", "dernier sliders tab:options option:effects", "six-up teach"),
        *("six-up sliders tab:options option:holes", "war sliders tab:players seat:0:face"),
        "briscola sliders tab:options inventing:True option:card_points",
        *("menu", "menu menu:sliders", "menu menu:info", "gate"),
        *("ending", "unfinished briscola continue", "parents", "greeting"),
    ]

    def to_greeting(self):
        show_first_screen(self.window)

    def to_gate(self):
        self.window.unlocked = False
        self.window.activate("desk")

    def to_unfinished(self):
        for _ in range(2):
            host = self._sit_at("briscola", ["human"])
            host.referee.play(host.match.legal_moves()[0])
            host.publish()
            self.window.go_home()

    def go_to(self, place):
        if place != "greeting" and not self.laptop.pupils.all():
            for animal, age in (("penguin", 4), ("rabbit", 9)):
                super().go_to(f"who new animal:{animal} age:{age}")
        self.laptop.set_lesson(None)
        super().go_to(place)


class Lab(Guests):
    places: ClassVar = [
        *("lab", "invent", "invent game:war", "invent game:briscola", "lab kind:contrast"),
        *("results", "results by-hand", "results mirror", "results try", "results try computer"),
        *("results report", "results keep", "lab ready:targets next vote predict:3"),
        *("lab kind:fusion", "lab kind:generalisation", "lab notebook", "lab inventions"),
    ]

    def to_results(self):
        self._follow(f"lab kind:contrast game:war change:1 {'option:top:back ' * 7}done next")
        self._follow("question:moves predict:less count:10 run")
        with self._real_time():
            self.driver.wait_for(lambda: "stop" not in self.window.sheet.targets)


class Teachers(Guests):
    places: ClassVar = [
        *("desk:pupils settle", "desk:pupils pupils#1,3 change>merge", "desk:pupils settle"),
        *("desk:pupils pupils#0 change>move", "desk:pupils pupils#2 change>delete"),
        *("desk:pupils import", "desk:pupils type", "desk:lessons lessons#0 choose-pupils"),
        *("desk:lessons new add", "desk:lessons lessons#0 more>copy more>delete"),
        *(
            "desk:lessons lessons#0 hand-out",
            "desk:lessons lessons#16 plan",
            "desk:lessons lessons#16 show-way",
            "desk:homework set",
            "desk:laptop pin",
            "desk:laptop class-card",
            "board",
        ),
        *(f"desk:{page}" for page in PAGES),
        *(
            f"desk:pupils class-menu>{item}"
            for item in ("rename", "new", "recover", "hand-over", "delete")
        ),
    ]

    def prepare(self):
        window, laptop = self.window, self.laptop
        pupils = add_class(window, "2B", NAMES[:6])
        add_class(window, "<b>&3", NAMES[:7])
        for at, pupil in enumerate(pupils):
            play(laptop, pupil, f"sitting{at}", self.random.choice(["right", "wrong helped"]))
        hear_from(laptop, "laptop01", pupils[:2], game="war")
        if self.random.random() < 0.5:
            stranger = Pupil("stranger1", "Sam", "Bergg", "2B", class_id=pupils[0].class_id)
            result = Result(stranger.id, "sitting9", 10**9, "war", True, False, 0, "")
            inbox.apply(laptop, Work(stranger, result, 1, []))

    def to_board(self):
        DeskDriver(self.window).open("whiteboard").desk.page._play()


class DamagedMessages(Teachers):
    """A desk that has been sent hundreds of damaged messages, and has kept those that it could."""

    places: ClassVar = [*["desk:progress"] * 5, "desk:now", "desk:now", "desk:print", "desk:pupils"]
    places += ["", "next", "stickers", "games", "war sliders", "puzzles"]

    def prepare(self):
        (path := self.folder / "backup").write_bytes(backup(school().desk, school().class_id))
        restore(self.laptop, path)
        sound = [*sent_results(), *sent_profiles(), *[sent_status()] * 4]
        for count, text in enumerate(sound * 8):
            fresh = {
                "key": f"sitting{count}",
                "laptop": f"laptop{count:03}",
                "at": int(time.time()),
            }
            with suppress(Problem):
                text = json.dumps(json.loads(text) | fresh)
                inbox.apply(self.laptop, decode(damage(text, self.random)))

    def go_to(self, place):
        if ":" not in place:
            self.laptop.set_lesson(None)
            self.window.sign_in([e for e in self.laptop.pupils.all() if e.id == school().pupil.id])
        super().go_to(place)


class Pupils(Guests):
    """Its class folder has two classes, each with a lesson."""

    places: ClassVar = ["", "", "who", "", "menu", ""]

    def prepare(self):
        desk = self.stack.enter_context(closing(open_laptop(self.folder / "desk")))
        for name in ("2B", "3C"):
            teacher, id, _ = new_class(desk, self.folder / "stick", name)
            teacher.hand_out(id, lesson(name, self.random.choice(["war", "addemup", "six-up"])))
        give_class_codes(self.laptop).change_desk(class_folder=str(self.folder / "stick"))

    def go_to(self, place):
        self.window.show()
        self.window.go_home()
        QCoreApplication.processEvents()
        self._follow(place)


class InARoom(Guests):
    """It has a second window. The monkey works both."""

    places: ClassVar = [
        *("open-or-join", "open-or-join join", "open-or-join join by-address", "open-or-join open"),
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


LAPTOPS = (Guests, RealTime, Family, Lab, Teachers, DamagedMessages, Pupils, InARoom)
