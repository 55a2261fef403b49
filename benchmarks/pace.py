"""Times every step of every ladder for a child who is always right, against `easy`.

`play_through` says how a game is timed, and what counts as a calculation. Presses are counted in
the window, on each first step.
"""

import argparse
from collections.abc import Iterator
from statistics import median, quantiles

from benchmarks.play_through import Sitting, is_calculation, play_through
from benchmarks.window import open_window
from cardtable.engine.about import Step
from cardtable.games import GAMES
from cardtable.play.setup import Setup
from cardtable.play.starting import begin
from cardtable.ui.driver import Driver
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.window import Window

GAMES_TIMED, GAMES_PRESSED = 200, 5
MOST_MINUTES, MOST_TOTALS = 10, 20
YOUNGEST = ("war", "one-two-three", "dernier")
MOST_WAR_MINUTES = 8
# The fewest calculations a minute, by game and step. "" stands for a game's other steps.
AIMS = {
    "war": dict.fromkeys(
        (step.key for step in GAMES["war"].ladder[3:] if step.key not in ("digits", "fractions")), 5
    ),
    "product": {"": 4},
    "addemup": {"": 3.4},
}


def a_minute(sittings: list[Sitting]) -> float:
    """Returns the calculations a minute over all these games."""
    calculations = sum(is_calculation(asked) for each in sittings for asked in each.questions)
    return calculations / sum(minutes(sittings))


def minutes(sittings: list[Sitting]) -> list[float]:
    return [each.seconds / 60 for each in sittings]


class CountingDriver(Driver):
    presses = 0

    def press(self, id: str, drop: str = "") -> None:
        self.presses += 1
        super().press(id, drop)


def presses(window: Window, setup: Setup, seed: int) -> int:
    driver = CountingDriver(window)
    window.go_home(TableScreen(window, begin(setup, seed)))
    while driver.step():
        pass
    return driver.presses


def nine_in_ten(sittings: list[Sitting]) -> float:
    return quantiles(minutes(sittings), n=10)[-1]


def verdicts(name: str, step: Step, sittings: list[Sitting]) -> Iterator[tuple[str, bool]]:
    aims, is_first = AIMS.get(name, {}), step == GAMES[name].ladder[0]
    if least := aims.get(step.key, aims.get("")):
        yield f"{least} a minute", a_minute(sittings) >= least
    if name == "war" or (name in YOUNGEST and is_first):
        most = MOST_WAR_MINUTES if name == "war" else MOST_MINUTES
        yield f"within {most} minutes", nine_in_ten(sittings) <= most
    if name == "six-up" and is_first:
        totals = max(len(each.questions) for each in sittings)
        yield f"under {MOST_TOTALS} totals ({totals})", totals < MOST_TOTALS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=list(GAMES), help="by default, all")
    parser.add_argument("--games", type=int, default=GAMES_TIMED, help="timed on each step")
    given = parser.parse_args()
    print("| game | step | presses | minutes | 9 in 10 within | calculations a minute | aims |")
    print("|---|---|---:|---:|---:|---:|---|")
    with open_window(instant=True) as window:
        for name in given.game or GAMES:
            kind = GAMES[name]
            for step in kind.ladder:
                setup, pressed = Setup.first(kind).at_step(step), ""
                if step == kind.ladder[0]:
                    counts = (presses(window, setup, seed) for seed in range(GAMES_PRESSED))
                    pressed = str(median(counts))
                sittings = [play_through(begin(setup, seed)) for seed in range(given.games)]
                aims = "; ".join(
                    f"{aim}: {'met' if met else 'missed'}"
                    for aim, met in verdicts(name, step, sittings)
                )
                print(
                    f"| {kind.about.title} | {step.name} | {pressed}"
                    f" | {median(minutes(sittings)):.1f}"
                    f" | {nine_in_ten(sittings):.1f} | {a_minute(sittings):.1f} | {aims} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
