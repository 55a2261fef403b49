"""Opening, undoing and saving a game of 5,000 moves, each until the window is painted again."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

from attrs import evolve
from PySide6.QtCore import QCoreApplication

from benchmarks.window import open_window
from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.ui.opening import open_file

MOVES = 5000


def long_match() -> Match:
    """War, since no game with an Undo button lasts this long."""
    for seed in count():
        match = Match(new_game("war", 2, {"face_down": 0, "turn_limit": 5000}), seed)
        while not match.state.over and len(match.moves) < MOVES:
            match.play(match.legal_moves()[0])
        if not match.state.over:
            return match
    raise AssertionError


def milliseconds(action: Callable[[], object]) -> float:
    start = perf_counter()
    action()
    QCoreApplication.processEvents()
    return 1000 * (perf_counter() - start)


def main() -> None:
    record = evolve(long_match().record(), extras={"seats": [{"help": "never"}, {}]})
    with open_window(instant=True) as window:
        path = Path(window.laptop.folder, "long.cardtable")
        path.write_text(record.to_json())

        def move() -> None:
            sitting = window.top.sitting
            sitting.play(sitting.match.legal_moves()[0])
            window.refresh()

        actions = {
            "open": lambda: open_file(window, path),
            "undo, and save": lambda: (window.top.sitting.undo(), window.refresh()),
            "move, and save": move,
        }
        print(f"| {MOVES:,} moves | median of 5, ms |\n|---|---:|")
        for name, action in actions.items():
            print(f"| {name} | {median(milliseconds(action) for _ in range(5)):.0f} |")


if __name__ == "__main__":
    main()
