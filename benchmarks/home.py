"""Measures how long Home takes to open for a child who has played every day for a year."""

import random
import time
from statistics import median

from benchmarks.window import open_window
from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.skills import skill_of
from cardtable.games import GAMES
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil
from cardtable.school.results import Result

GAMES_PLAYED, QUESTIONS_A_GAME = 730, 20
AIM_MS = 150


def add_child_who_has_played(laptop: Laptop, games: int) -> Pupil:
    """Twice a day, up to today."""
    dice, child = random.Random(1), laptop.pupils.add_child("Ada", "fox", 8)
    for count in range(games):
        kind, at = dice.choice(list(GAMES.values())), time.time() - count * 43_200
        step, record = dice.choice(kind.ladder).key, "x" * 2000
        result = Result(child.id, f"{count:032}", at, kind.name, True, False, 0, record, step)
        questions = []
        for place in range(QUESTIONS_A_GAME):
            fact = dice.choice("+-x"), (dice.randint(1, 10), dice.randint(1, 10))
            attempts = (Attempt("1", dice.random() < 0.8, 3, ""),)
            questions.append(Asked(str(place), at, skill_of(*fact), *fact, 0, attempts))
        laptop.results.note(result, questions)
    return child


def main() -> None:
    with open_window(instant=True) as window:
        window.sign_in([add_child_who_has_played(window.laptop, GAMES_PLAYED)])
        costs = []
        for _ in range(7):
            began = time.process_time()
            window.go_home()
            window.repaint()
            costs.append((time.process_time() - began) * 1000)
    verdict = "met" if median(costs) < AIM_MS else "missed"
    print(f"Home after {GAMES_PLAYED} games and {GAMES_PLAYED * QUESTIONS_A_GAME} questions:")
    print(f"{median(costs):.0f} ms of CPU, and {costs[0]:.0f} ms the first time")
    print(f"aim, a median under {AIM_MS} ms: {verdict}")


if __name__ == "__main__":
    main()
