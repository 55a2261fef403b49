"""The results of one trial so far. Only counts are kept, so a million games take little room."""

from collections import Counter, defaultdict
from math import fsum
from typing import NamedTuple

from cardtable.lab.measures import LENGTH, Measure
from cardtable.lab.simulate import Played, Trial


class Spread(NamedTuple):
    games: int
    mean: float
    variance: float


class Sample:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.games = 0
        # For each measure, how many games had each amount.
        self.counts: defaultdict[str, Counter[float]] = defaultdict(Counter)
        self._winners: Counter[tuple[int, ...]] = Counter()
        self._first_of_length: dict[float, int] = {}

    def add(self, played: Played) -> None:
        self.games += 1
        self._winners[played.winners] += 1
        for key, amount in played.amounts.items():
            self.counts[key][amount] += 1
        length = played.amounts[LENGTH.key]
        earliest = self._first_of_length.get(length, played.number)
        self._first_of_length[length] = min(earliest, played.number)

    def spread(self, measure: Measure) -> Spread:
        counts = self.counts[measure.key].items()
        mean = fsum(amount * games for amount, games in counts) / max(1, self.games)
        squares = fsum((amount - mean) ** 2 * games for amount, games in counts)
        return Spread(self.games, mean, squares / max(1, self.games - 1))

    @property
    def win_shares(self) -> list[float]:
        """A shared win is divided among its winners."""
        wins = self._winners.items()
        return [
            fsum(games / len(won) for won, games in wins if seat in won) / max(1, self.games)
            for seat in self.trial.game.seats
        ]

    def game_at(self, rank: float) -> int:
        """The number of a game, by its rank in length: 0 is the shortest and 1 the longest."""
        lengths = sorted(self.counts[LENGTH.key].elements())
        return self._first_of_length[lengths[round(rank * (len(lengths) - 1))]]
