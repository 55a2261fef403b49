"""Sets up the guests' and families' laptops that the monkey is given, and where it starts.

A place is a game's name, or else the steps to it from Home: each an id to press, or a `to_` method.
An id that ends in "?" need not be there. After "desk:PAGE", a step is an id, an `at_desk_` method,
"BUTTON>ITEM" for a menu, or "TABLE#ROW,ROW" for some rows.
"""

from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QTimer

from cardtable.games import GAMES
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin, watch
from cardtable.ui.driver import Driver
from cardtable.ui.first_screen import show_first_screen
from cardtable.ui.screens.about import _Licence
from cardtable.ui.screens.review import Review
from cardtable.ui.screens.table import TableScreen
from tests.ui.album_tour import practised_child
from tests.ui.desk_driver import DeskDriver
from tests.ui.tables import play_on, sit


class Guests:
    """Nobody is signed in."""

    places: ClassVar = [
        "war sliders step:table done play? computer? skip-tutorial?",
        *GAMES,
        *("", "ending", "ending", "review", "war sliders", "addemup friend", "last_trick"),
        *("together", "war sliders step:all done", "scopa sliders step:sums done", "licence"),
        *("meet", "meet deck", "pause", "war sliders tab:players seat:0:face", "war sliders rules"),
        *["way"] * 8,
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
