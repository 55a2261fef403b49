"""Opening, undoing and saving a game of 5,000 moves, each until the window is painted again."""

from collections.abc import Callable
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
    """Dernier in which every card makes the others draw, so that nobody runs out."""
    effects = {str(value): "all_draw" for value in range(1, 11)}
    match = Match(new_game("dernier", 3, {"effects": effects, "turn_limit": MOVES}))
    while len(match.moves) < MOVES - 10:
        match.play(match.legal_moves()[0])
    return match


def milliseconds(action: Callable[[], object]) -> float:
    start = perf_counter()
    action()
    QCoreApplication.processEvents()
    return 1000 * (perf_counter() - start)


def main() -> None:
    record = evolve(long_match().record(), extras={"seats": [{"kind": "human"}, {}, {}]})
    with open_window(instant=True) as window:
        path = Path(window.laptop.folder, "long.cardtable")
        path.write_text(record.to_json())

        def move() -> None:
            sitting = window.top.sitting
            sitting.play(sitting.match.legal_moves()[0])
            window.refresh()

        actions = {
            "open": lambda: open_file(window, path),
            "move, and save": move,
            "undo, and save": lambda: (window.top.sitting.undo(), window.refresh()),
        }
        print(f"| {MOVES:,} moves | median of 5, ms |\n|---|---:|")
        for name, action in actions.items():
            print(f"| {name} | {median(milliseconds(action) for _ in range(5)):.0f} |")


if __name__ == "__main__":
    main()
