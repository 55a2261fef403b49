"""Times the teacher's desk with ten classes of thirty, each pupil with a year of made-up play.

    python3 dev.py benchmark class_view

Opening runs from the press until the window is painted, and includes loading the desk's code.
A wait is the longest time without an answer while a page opens and then shows another class.
"""

import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, cast

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.operations import Operation
from cardtable.coach.skills import skill_of
from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.school import pin
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_lists.reimport import ImportPlan
from cardtable.school.laptop import Laptop, open_laptop
from cardtable.school.progress import fact_at
from cardtable.school.results import Result
from cardtable.school.roster_editor import RosterEditor
from cardtable.ui.app import make_application
from cardtable.ui.home import Home
from cardtable.ui.window import Window

if TYPE_CHECKING:
    from cardtable.ui.desk.screen import DeskScreen

PUPILS, CLASS_SIZE, GAMES_A_YEAR, ANSWERS_A_GAME = 300, 30, 200, 20
_MOST_TURNS = 20_000
YEAR_SECONDS = 40 * 7 * 86400


def finished_game(name: str) -> str:
    match, random = Match(new_game(name, 2), 1), Random(1)
    while moves := match.legal_moves():
        match.play(random.choice(moves))
    return match.record().to_json()


def invent_play(laptop: Laptop, games: int) -> None:
    """Gives each pupil a school year of games. Large facts are missed most, and less with time."""
    random, start = Random(0), time.time() - YEAR_SECONDS
    records = {name: finished_game(name) for name in ("six-up", "scopa", "product")}
    for pupil in laptop.pupils.all():
        weakness = random.uniform(0.1, 1.1)
        for count in range(games):
            at, name = start + YEAR_SECONDS * count / games, random.choice(list(records))
            answers = []
            for each in range(ANSWERS_A_GAME):
                row, column = random.randint(1, 10), random.randint(1, 10)
                fact = fact_at(Operation(random.choice("++-x")), row, column)
                risk = weakness * row * column / 100 * (1.5 - count / games)
                right, helped = random.random() > risk, random.random() < risk / 3
                seconds, said = round(random.uniform(2, 9), 1), fact.result + random.randint(1, 5)
                tries = (Attempt(str(said), False, seconds, ""),) * (not right)
                tries += (Attempt(str(fact.result), True, seconds, "picture" if helped else ""),)
                answers.append(Asked(f"{each}.0.1", at + each, skill_of(*fact), *fact, 0, tries))
            won, hints = random.random() < 0.5, int(3 * weakness * random.random())
            result = Result(pupil.id, f"{count:08}", at, name, True, won, hints, records[name])
            laptop.database.queue(partial(laptop.results.merge, result, 1, answers))
        laptop.database.flush()


def fill_school(folder: Path) -> None:
    with closing(open_laptop(folder)) as laptop:
        joiners = [ImportRow(f"Pupil {n}", "", f"Class {n // CLASS_SIZE}") for n in range(PUPILS)]
        RosterEditor(laptop).carry_out(ImportPlan(joiners, [], [], [], {}), claim=False)
        invent_play(laptop, GAMES_A_YEAR)


def measure(folder: Path) -> list[tuple[str, float, float, str]]:
    """Each figure with its aim and unit."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = make_application()
    with closing(open_laptop(folder)) as laptop:
        pin.set_pin(folder, "2468")
        window = Window(laptop, Home, "en")
        window.resize(1366, 720)
        window.show()
        application.processEvents()
        window.unlocked, began = True, time.perf_counter()
        window.activate("desk")
        window.grab()
        figures = [("Opening the desk", time.perf_counter() - began, 1.0, "s")]
        desk = cast("DeskScreen", window.top).desk

        def longest_wait(action: Callable[[], object]) -> float:
            began, longest = time.perf_counter(), 0.0
            action()
            for turn in range(_MOST_TURNS):
                application.processEvents()
                longest = max(longest, time.perf_counter() - began)
                if turn and not desk.tasks.busy:
                    return longest
                began = time.perf_counter()
                time.sleep(0.005)
            raise TimeoutError("the page is still loading")

        from cardtable.ui.desk.page_list import PAGES

        # Nothing has been read of this class, and the page's code has not been loaded.
        began = time.process_time()
        longest_wait(partial(desk.go, "progress"))
        window.grab()
        figures.append(
            ("Filling Progress, first time", time.process_time() - began, 1.0, "s of CPU")
        )
        began = time.process_time()
        longest_wait(partial(desk.choose_class, laptop.classes.all()[-1].id))
        window.grab()
        figures.append(
            ("Filling it for another class", time.process_time() - began, 1.0, "s of CPU")
        )
        for page in PAGES:
            other = next(each.id for each in laptop.classes.all() if each.id != desk.class_id)
            actions = partial(desk.go, page), partial(desk.choose_class, other)
            wait = max(map(longest_wait, actions))
            figures.append((f"Longest wait on the page {page}", wait, 0.5, "s"))
        window.close()
    if sys.platform != "win32":
        from resource import RUSAGE_SELF, getrusage

        peak = getrusage(RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        figures.append(("Most memory", peak, 200, "MB"))
    return figures


def main() -> None:
    # A process for each, so that inventing the play is not counted as the desk's memory.
    apart = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as folder, apart:
        apart.submit(fill_school, Path(folder)).result()
        figures = apart.submit(measure, Path(folder)).result()
    print(f"{PUPILS} pupils, {PUPILS * GAMES_A_YEAR * ANSWERS_A_GAME:,} answers\n")
    print("| | measured | aim | |\n|---|---|---|---|")
    for name, value, aim, unit in figures:
        verdict = "met" if value < aim else "missed"
        print(f"| {name} | {value:.2f} {unit} | under {aim:g} {unit} | {verdict} |")


if __name__ == "__main__":
    main()
