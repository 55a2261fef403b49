"""Opening, undoing and saving a game of 5,000 moves, each until the window is painted again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

from attrs import evolve

from benchmarks.window import open_window
from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.ui.opening import open_file
from cardtable.ui.window import Window

MOVES = 5000
LONG_GAMES = {
    "One, Two, Three!": ("one-two-three", {}),
    "Dernier, with a reshuffle at every move": (
        "dernier",
        {"effects": {str(value): "all_draw" for value in range(1, 11)}},
    ),
}


def long_match(name: str, options: dict[str, object]) -> Match:
    """Whoever has fewest cards wins each race, so that nobody runs out."""
    match = Match(new_game(name, 3, {**options, "turn_limit": MOVES}))
    while len(match.moves) < MOVES - 10:
        cards = match.game.scores(match.state)
        match.play(min(match.legal_moves(), key=lambda move: cards[move.seat]))
    return match


def move(window: Window) -> None:
    sitting = window.top.sitting
    sitting.play(sitting.match.legal_moves()[0])


def undo(window: Window) -> None:
    sitting = window.top.sitting
    sitting.wind_to(len(sitting.match.moves) - 1)


def milliseconds(window: Window, action: Callable[[Window], None]) -> float:
    start = perf_counter()
    action(window)
    window.refresh()
    window.repaint()
    return 1000 * (perf_counter() - start)


def main() -> None:
    print("| game | open, ms | move and save, ms | undo and save, ms |\n|---|---:|---:|---:|")
    with open_window(instant=True) as window:
        path = Path(window.laptop.folder, "long.cardtable")
        for title, rules in LONG_GAMES.items():
            record = evolve(long_match(*rules).record(), extras={"seats": [{"kind": "human"}] * 3})
            path.write_text(record.to_json())
            actions = (partial(open_file, path=path), move, undo)
            times = (median(milliseconds(window, action) for _ in range(5)) for action in actions)
            print(f"| {title} |", " | ".join(f"{each:.0f}" for each in times), "|")


if __name__ == "__main__":
    main()
