"""Sets up the kinds of laptop that the monkey is given, and the screens that it starts on.

A place is a game's name, or else the steps to it from Home: each an id to press, or a `to_` method.
An id that ends in "?" need not be there. After "desk:PAGE", a step is an id, an `at_desk_` method,
"BUTTON>ITEM" for a menu, or "TABLE#ROW,ROW" for some rows.
"""

import json
import shutil
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QTimer

from cardtable.games import GAMES
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin, watch
from cardtable.room.messages import TableChoice
from cardtable.school import pin
from cardtable.school.class_lists.reimport import ImportRow
from cardtable.school.class_messages import Desks, Pin, decode
from cardtable.school.laptop import open_laptop
from cardtable.school.lesson_files import note_dropped
from cardtable.school.lessons import Lesson, first_check
from cardtable.school.pupils import Pupil
from cardtable.school.result_files import Work
from cardtable.school.results import Result
from cardtable.school.sync import inbox
from cardtable.school.sync.backups import backup, restore
from cardtable.school.units.catalogue import PLANS
from cardtable.school.years import main_skills
from cardtable.ui.desk.deal_editor import CardButton
from cardtable.ui.desk.lesson_list import listed_lessons
from cardtable.ui.desk.page_list import PAGES
from cardtable.ui.driver import Driver, wait_for_tasks
from cardtable.ui.first_screen import show_first_screen
from cardtable.ui.open_file import open_file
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
from tests.ui.album_tour import practised_child
from tests.ui.desk_driver import DeskDriver, choosing
from tests.ui.desk_tour import NAMES, add_class, hear_from
from tests.ui.tables import play_on, sit


class Guests:
    """Nobody is signed in."""

    places: ClassVar = [
        *GAMES,
        *("", "ending", "ending", "review", "war sliders", "addemup friend", "last_trick"),
        *("together", "war sliders step:all done", "scopa sliders step:sums done", "licence"),
        *(
            "war sliders step:table done play? computer? skip-tutorial?",
            "meet",
            "meet deck",
            "pause",
            "war sliders tab:players seat:0:face",
            "war sliders rules",
            *["way"] * 8,
        ),
    ]

    def __init__(self, window, random, folder, clock, stack):
        self.window, self.random, self.folder = window, random, folder
        self.clock, self.stack = clock, stack
        self.driver, self.laptop = Driver(window), window.laptop
        # Other windows for the monkey to work.
        self.others = []
        # The places whose steps did not lead all the way.
        self.astray = []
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
            if id.endswith("?"):
                window.activate(id[:-1])
                continue
            if id.startswith("desk:"):
                try:
                    self._at_the_desk(*place[place.index(id) + len("desk:") :].split())
                except AssertionError as error:  # the way is not there, or is greyed out
                    self.astray.append(f"{place}: {error}")
                return
            for link in ("more", "games"):
                if id not in window.sheet.targets and len(window.screens) == 1:
                    window.activate(link)
            for _ in range(3):
                if id not in window.sheet.targets:
                    window.activate("page:next")
            if id not in window.sheet.targets:
                self.astray.append(f"{place}: no {id} among {list(window.sheet.targets)}")
            window.activate(id)

    def _at_the_desk(self, page, *steps):
        desk = DeskDriver(self.window).open(page)
        for step in steps:
            if route := getattr(self, f"at_desk_{step}", None):
                route(desk)
            elif ">" in step:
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

    def to_way(self):
        """A wrong answer, at any step of War that asks for a number."""
        ladder = GAMES["war"].ladder
        keys = [each.key for each in ladder]
        step = self.random.choice(ladder[keys.index("sums") :])
        sit(self.window, "war", step.options, seed=self.random.randrange(10**6))
        self.to_slip()

    def to_slip(self):
        if not isinstance(self.window.top, TableScreen):
            self.astray.append(f"slip: {self.window.top} is no table")
            return
        with self._real_time():
            play_on(self.driver, lambda: self.driver.playback.quiz)
        quiz = self.driver.playback.quiz
        quiz.answer(int(not quiz.question.answer))
        self.window.release()
        self.window.refresh()

    def to_licence(self):
        """Only a packaged program has a button for it."""
        self._follow("menu menu:info")
        self.window.push(_Licence(self.window, Path(__file__).parents[2] / "LICENSE"))


class RealTime(Guests):
    """As outside tests, its moves are saved on another thread while the screen holds still."""

    places: ClassVar = [*GAMES, "ending", "six-up teach", "addemup friend", "way", "way"]

    def prepare(self):
        self.window.instant = False


def _child_of_four(laptop):
    return laptop.pupils.add_child("Mia", "frog", 4)


class Family(Guests):
    places: ClassVar = [
        *("greeting", "", "next", "who", "who new", "stickers", "parents", "together", "puzzles"),
        *("meet", "games", "dernier sliders tab:options option:effects", "six-up teach"),
        "six-up sliders tab:options option:holes",
        "briscola sliders tab:options inventing:True option:card_points",
        *("menu", "menu menu:sliders", "menu menu:info", "gate"),
        *("ending", "unfinished briscola continue", "parents", "greeting"),
        *("youngest", "youngest more", "youngest meet", "youngest first", "youngest first"),
        *("practised my-deck", "practised my-deck slip", "practised next", "practised puzzles"),
        *("practised stickers", "practised stickers tab:multiply card:3:4", "practised parents"),
        *("practised parents details", "one_removed parents removed", "practised addemup puzzle"),
        *(f"practised together everybody go {game} friend skip-tutorial?" for game in GAMES),
        "practised together everybody go addemup friend skip-tutorial? target:10",
        "practised together everybody go war computer",
    ]

    def prepare(self):
        self._children = {}

    def _sign_in(self, make):
        """The monkey may have removed the child."""
        if self._children.get(make) not in self.laptop.pupils.all():
            self._children[make] = make(self.laptop)
        self.window.sign_in([self._children[make]])
        self.window.go_home()
        self.window.unlocked = True

    def to_youngest(self):
        self._sign_in(_child_of_four)

    def to_practised(self):
        self._sign_in(practised_child)

    def to_first(self):
        self.window.activate(self.window.sheet.suggested)

    def to_one_removed(self):
        self.laptop.pupils.delete([_child_of_four(self.laptop).id])
        self.to_practised()

    def to_everybody(self):
        others = [each for each in self.laptop.pupils.all() if each not in self.laptop.playing]
        self.window.activate(f"pupil:{self.random.choice(others).id}")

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
        if not place.startswith("greeting") and not self.laptop.pupils.all():
            for animal, age in (("penguin", 4), ("rabbit", 9)):
                super().go_to(f"who new animal:{animal} age:{age}")
        self.laptop.set_lesson(None)
        super().go_to(place)


class Lab(Guests):
    places: ClassVar = [
        *("lab", "invent", "invent game:war", "invent game:briscola", "lab kind:contrast"),
        *("results", "results by-hand", "results mirror", "results try", "results try computer"),
        *(
            "results report",
            "results try computer home keep keep",
            "lab ready:targets next vote predict:3",
        ),
        *("lab kind:fusion", "lab kind:generalisation", "lab notebook", "lab inventions"),
        *("lab ready:targets next", "results"),
        "lab ready:targets next predict:3 count:10 finish report why",
    ]

    def to_results(self):
        self._follow(f"lab kind:contrast game:war change:1 {'option:top:back ' * 7}done next")
        self._follow("question:moves predict:less count:10 finish")

    def to_finish(self):
        self._follow("run")
        with self._real_time():
            self.driver.wait_for(lambda: "stop" not in self.window.sheet.targets)


class Teachers(Guests):
    places: ClassVar = [
        *(
            "desk:pupils settle",
            "desk:pupils twins settle",
            "desk:pupils pupils#1,3 change>merge",
            "desk:pupils settle",
        ),
        *("desk:pupils pupils#0 change>move", "desk:pupils pupils#2 change>delete"),
        *(
            "desk:pupils read_list",
            "desk:pupils read_list ok",
            "desk:pupils type",
            "desk:pupils type names ok",
            "desk:lessons lessons#0 choose-pupils",
        ),
        *("desk:lessons new", "desk:lessons lessons#0 more>copy more>delete"),
        *("desk:lessons lessons#0 hand-out", "desk:lessons unit plan", "desk:homework set"),
        *("desk:lessons unit show-way", "desk:lessons unit print", "board"),
        *(
            "desk:laptop pin",
            "desk:laptop class-card",
            "desk:now lab",
            "desk:whiteboard card",
            "desk:whiteboard send",
        ),
        *("desk:progress export>pdf", "desk:progress export>class-summary", "desk:pupils no_pin"),
        *("desk:pupils deleted class-menu>deleted erase", "desk:pupils deleted restore"),
        *("desk:now old_laptop settle", "desk:now offer settle", "desk:now other_desk settle"),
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
        stranger = Pupil("stranger1", "Sam", "Bergg", "2B", class_id=pupils[0].class_id)
        result = Result(stranger.id, "sitting9", 10**9, "war", True, False, 0, "")
        inbox.apply(laptop, Work(stranger, result, 1, []))

    def to_board(self):
        DeskDriver(self.window).open("whiteboard").desk.page._play()

    def at_desk_unit(self, desk):
        keys = list(listed_lessons(desk.desk))
        with_a_way = [key for key, plan in PLANS.items() if plan.way]
        desk.select("lessons", keys.index(self.random.choice(with_a_way)))

    def at_desk_read_list(self, desk):
        with choosing(self.folder / "files" / "class.csv"):
            desk.press("import")

    def at_desk_twins(self, desk):
        editor = desk.desk.teacher.roster_editor
        editor.delete(each.pupil.id for each in editor.strangers(desk.desk.class_id))
        add_class(self.window, f"Twins {len(editor.classes())}", NAMES[:6])
        desk.desk.refresh()

    def at_desk_names(self, desk):
        desk.keys(NAMES[-1])

    def at_desk_card(self, desk):
        desk.press(desk.desk.page.findChild(CardButton).objectName())

    def at_desk_no_pin(self, desk):
        (self.laptop.folder / pin.FILE).unlink()
        self.laptop.class_state.issue(Pin(desk.desk.class_id))
        desk.desk.refresh()
        desk.settle()

    def at_desk_deleted(self, desk):
        assert desk.desk.class_id, "there is no class"
        editor = desk.desk.teacher.roster_editor
        added = editor.add(desk.desk.class_id, [ImportRow("Gone", "Away")])
        (self.folder / "backup").write_bytes(backup(self.laptop, desk.desk.class_id))
        editor.delete(each.id for each in added)
        desk.desk.refresh()

    def at_desk_restore(self, desk):
        with choosing(self.folder / "backup"):
            desk.menu("class-menu", "restore")

    def at_desk_old_laptop(self, desk):
        assert desk.desk.pupils(), "there is no pupil"
        hear_from(self.laptop, "trolley01", desk.desk.pupils()[:1], needs="upgrade")
        desk.desk.refresh()

    def at_desk_offer(self, desk):
        note_dropped(self.laptop.database, [lesson("Dropped")], (), all_read=False)
        desk.desk.refresh()

    def at_desk_other_desk(self, desk):
        state, id = self.laptop.class_state, desk.desk.class_id
        assert id, "there is no class"
        state.issue(Desks(id, {state.identity: "This", "b" * 16: "STAFF-12"}))
        desk.desk.refresh()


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


LAPTOPS = (Guests, RealTime, Family, Lab, Teachers, DamagedMessages)
LAPTOPS += (Pupils, Joining, Homework, InARoom)
