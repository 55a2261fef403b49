"""Times opening, undoing and saving a game of 5,000 moves, until the window is painted again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

from attrs import evolve

from benchmarks.window import open_window
from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.ui.open_file import open_file
from cardtable.ui.window import Window

MOVES = 5000


def long_match() -> Match:
    """Dernier in which every card makes the others draw, so that nobody runs out."""
    effects = {str(value): "all_draw" for value in range(1, 11)}
    match = Match(new_game("dernier", 3, {"effects": effects, "turn_limit": MOVES}))
    while len(match.moves) < MOVES - 10:
        match.play(match.legal_moves()[0])
    return match


def move(window: Window) -> None:
    screen = window.top
    screen.playback.play(screen.host.match.legal_moves()[0])


def undo(window: Window) -> None:
    screen = window.top
    screen.host.referee.wind_to(len(screen.host.match.moves) - 1)
    screen.host.publish()
    window.release()


def milliseconds(window: Window, action: Callable[[Window], None]) -> float:
    start = perf_counter()
    action(window)
    window.refresh()
    window.repaint()
    return 1000 * (perf_counter() - start)


def main() -> None:
    record = evolve(long_match().record(), extras={"seats": [{"kind": "human"}] * 3})
    print(f"| {len(record.moves):,} moves | median of 5, ms |\n|---|---:|")
    with open_window(instant=True) as window:
        path = Path(window.laptop.folder, "long.cardtable")
        path.write_text(record.to_json())
        opening = partial(open_file, path=path)
        for name, action in {"open": opening, "move and save": move, "undo and save": undo}.items():
            print(f"| {name} | {median(milliseconds(window, action) for _ in range(5)):.0f} |")


if __name__ == "__main__":
    main()
