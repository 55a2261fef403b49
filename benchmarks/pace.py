"""Times every step of every ladder for a child who is always right, against `easy`.

A child takes six seconds for each move and each answer. The table's own time, for showing what
happens and for the computer's moves, is added to that. A calculation is a recorded question that
adds, subtracts, multiplies, divides, reads tens and ones, or compares fractions. Presses are
counted in the window, on each first step.
"""

import argparse
from collections.abc import Iterator
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.window import open_window
from cardtable.bots import choose_move
from cardtable.bots.bot import bot_for
from cardtable.coach.answers import Asked
from cardtable.coach.facts import DIGITS, FRACTIONS, Fact
from cardtable.coach.questions import AnswerMethod
from cardtable.engine.about import Step
from cardtable.engine.chance import Dice
from cardtable.games import GAMES
from cardtable.play.host import Host
from cardtable.play.setup import Setup
from cardtable.play.starting import begin
from cardtable.ui.driver import Driver
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.window import Window

GAMES_TIMED, GAMES_PRESSED = 200, 5
CHILD_SECONDS = 6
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


class Length(NamedTuple):
    child_minutes: float
    table_minutes: float
    totals: int
    calculations: int

    @property
    def minutes(self) -> float:
        return self.child_minutes + self.table_minutes


def is_calculation(asked: Asked) -> bool:
    fact = Fact(asked.operation, asked.operands)
    return fact.is_calculation or fact.operation in (DIGITS, FRACTIONS)


def a_minute(lengths: list[Length]) -> float:
    """Returns the calculations a minute over all these games."""
    return sum(each.calculations for each in lengths) / sum(each.minutes for each in lengths)


def length(host: Host, dice: Dice) -> Length:
    """Plays a game to its end, with the child in seat 0."""
    referee, match = host.referee, host.match
    acts = totals = 0
    table = 0.0
    while not referee.over:
        if question := referee.question:
            referee.answer(question.id, question.answer, 0)
            acts += 1
            totals += question.method in (AnswerMethod.STRIP, AnswerMethod.PAD)
        elif referee.building:
            referee.play(referee.building)
        elif (seat := dice.choice(referee.due)) == 0:
            move = choose_move("easy", match.view(0), 0, match.legal_moves(0), dice)
            referee.try_move(move)
            acts += 1
        else:
            referee.play(host.computers.choice_for(seat)())
            table += bot_for(match.game).pause
        table += sum(frame.happening.pace for frame in referee.narrator.fresh)
        referee.narrator.fresh.clear()
    calculations = sum(map(is_calculation, referee.question_log.asked(0)))
    return Length(acts * CHILD_SECONDS / 60, table / 60, totals, calculations)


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


def nine_in_ten(lengths: list[Length]) -> float:
    return quantiles([each.minutes for each in lengths], n=10)[-1]


def verdicts(name: str, step: Step, lengths: list[Length]) -> Iterator[tuple[str, bool]]:
    aims, is_first = AIMS.get(name, {}), step == GAMES[name].ladder[0]
    if least := aims.get(step.key, aims.get("")):
        yield f"{least} a minute", a_minute(lengths) >= least
    if name == "war" or (name in YOUNGEST and is_first):
        most = MOST_WAR_MINUTES if name == "war" else MOST_MINUTES
        yield f"within {most} minutes", nine_in_ten(lengths) <= most
    if name == "six-up" and is_first:
        totals = max(each.totals for each in lengths)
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
                lengths = [
                    length(begin(setup, seed), Dice(seed, "pace")) for seed in range(given.games)
                ]
                aims = "; ".join(
                    f"{aim}: {'met' if met else 'missed'}"
                    for aim, met in verdicts(name, step, lengths)
                )
                print(
                    f"| {kind.about.title} | {step.name} | {pressed}"
                    f" | {median(each.minutes for each in lengths):.1f}"
                    f" | {nine_in_ten(lengths):.1f} | {a_minute(lengths):.1f} | {aims} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
