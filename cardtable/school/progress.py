"""Counts a pupil's progress, with each question once. It is `known` if right first time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from attrs import define, field

from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operation
from cardtable.coach.thresholds import PRACTICE_BELOW, PRACTICE_MISSES
from cardtable.school.dates import ALWAYS, Period, day_of, monday_of
from cardtable.school.storage import statistics
from cardtable.school.storage.database import Database
from cardtable.words import Msg, msg, percent

HEAT_NOTES = {
    ADD: msg("row + column = cell"),
    SUBTRACT: msg("cell − column = row"),
    MULTIPLY: msg("row × column = cell"),
    DIVIDE: msg("cell ÷ column = row"),
}
# The numbers that head the rows and the columns of each heat map.
HEAT_NUMBERS = {ADD: range(11), SUBTRACT: range(11), MULTIPLY: range(13), DIVIDE: range(1, 13)}


def fact_at(operation: Operation, row: int, column: int) -> Fact:
    """A cell of a heat map. Subtraction and division are laid out as the facts that they undo."""
    if operation.is_commutative:
        return Fact(operation, (row, column))
    return Fact(operation.inverse, (row, column)).inverse


class Tally(NamedTuple):
    """Counts the questions answered, and how many of them have each standing."""

    answers: int = 0
    known: int = 0
    missed: int = 0
    helped: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self[0] + other[0], self[1] + other[1], self[2] + other[2], self[3] + other[3])

    @classmethod
    def sum_of(cls, tallies: Iterable["Tally"]) -> "Tally":
        return cls(*map(sum, zip(*tallies, strict=True)))

    @property
    def share(self) -> float | None:
        return self.known / self.answers if self.answers else None


@define
class Progress:
    facts: defaultdict[Fact, Tally] = field(factory=lambda: defaultdict(Tally))
    # By the Monday of each week.
    weeks: defaultdict[date, Tally] = field(factory=lambda: defaultdict(Tally))
    # From a laptop whose clock was wrong. They are in no week, and count like the rest.
    undated: Tally = field(factory=Tally)
    games: int = 0
    hints: int = 0

    @property
    def total(self) -> Tally:
        return Tally.sum_of([*self.weeks.values(), self.undated])

    def figures(self) -> list[tuple[Msg, str]]:
        total = self.total

        def share(count: int) -> str:
            return percent(count / total.answers) if total.answers else "-"

        return [
            (msg("Games"), str(self.games)),
            (msg("Answers"), str(total.answers)),
            (msg("Right with no help"), share(total.known)),
            (msg("Right after asking for help"), share(total.helped)),
            (msg("Wrong at first"), share(total.missed)),
            (msg("Hints"), str(self.hints)),
        ]

    def heat(self, operation: Operation) -> tuple[tuple[Tally, ...], ...]:
        numbers = HEAT_NUMBERS[operation]
        cells = ((fact_at(operation, row, column) for column in numbers) for row in numbers)
        return tuple(tuple(self.facts.get(fact, Tally()) for fact in row) for row in cells)

    def answers_on_map(self, operation: Operation) -> int:
        return sum(each.answers for row in self.heat(operation) for each in row)

    def trend(self, most: int = 12) -> list[tuple[date, float]]:
        weeks = sorted(self.weeks)
        return [(week, self.weeks[week].share or 0) for week in weeks[-most:]]

    def needs_practice(self, most: int = 6, misses: int = PRACTICE_MISSES) -> list[Fact]:
        weak = [
            f
            for f, each in self.facts.items()
            if each.missed >= misses and (each.share or 0) < PRACTICE_BELOW
        ]
        return sorted(weak, key=lambda fact: (-self.facts[fact].missed, fact))[:most]


def progress_of(database: Database, pupil: str, period: Period = ALWAYS) -> Progress:
    progress = Progress()
    for operation, operands, *counts in statistics.counts_by_fact(database, pupil, period):
        fact = Fact(operation, tuple(map(int, operands.split())))
        if fact.can_be_written:  # a trick or a slap is no number fact
            progress.facts[fact] = Tally(*counts)
    progress.games, progress.hints = statistics.games_and_hints(database, pupil, period)
    for at, *counts in statistics.counts_by_time(database, pupil, period):
        if day := day_of(at):
            progress.weeks[monday_of(day)] = progress.weeks[monday_of(day)].plus(Tally(*counts))
        else:
            progress.undated = progress.undated.plus(Tally(*counts))
    return progress


def together(everyone: Iterable[Progress]) -> Progress:
    whole = Progress()
    for each in everyone:
        for fact, tally in each.facts.items():
            whole.facts[fact] = whole.facts[fact].plus(tally)
        for week, tally in each.weeks.items():
            whole.weeks[week] = whole.weeks[week].plus(tally)
        whole.undated = whole.undated.plus(each.undated)
        whole.games += each.games
        whole.hints += each.hints
    return whole


def hard_pairs(database: Database, pupil: str) -> Sequence[tuple[int, int]]:
    """Pairs of card values whose sum or difference the pupil misses."""
    pairs = (fact.addends for fact in progress_of(database, pupil).needs_practice(12, misses=1))
    return [pair for pair in pairs if pair and all(1 <= value <= 10 for value in pair)]
