"""Accumulates one trial's results. Only counts are kept, so a million games take little room."""

from collections import Counter, defaultdict
from math import fsum

from cardtable.lab.confidence_interval import Spread, spread_of
from cardtable.lab.measures import LENGTH, Measure, share_of_win, sides
from cardtable.lab.simulate import SimulatedGame, Trial

_SEVERAL, _MANY = 10, 100


class Sample:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.games = 0
        # For each measure, how many games had each amount.
        self.counts: defaultdict[str, Counter[float]] = defaultdict(Counter)
        self._winners: Counter[tuple[int, ...]] = Counter()
        self._first_of_length: dict[float, int] = {}

    def add(self, played: SimulatedGame) -> None:
        self.games += 1
        self._winners[played.winners] += 1
        for key, amount in played.amounts.items():
            self.counts[key][amount] += 1
        length = played.amounts[LENGTH.key]
        earliest = self._first_of_length.get(length, played.number)
        self._first_of_length[length] = min(earliest, played.number)

    def spread(self, measure: Measure) -> Spread:
        return spread_of(list(self.counts[measure.key].items()))

    def always(self, measure: Measure) -> float | None:
        """The amount that every game has had, once there are enough for that to be striking."""
        amount, *others = self.counts[measure.key] or [0]
        # What is merely rare is often missing from a few games.
        enough = _MANY if measure.is_share or not amount else _SEVERAL
        return None if others or self.games < enough else amount

    def wins_of(self, seat: int) -> Spread:
        """The share of the games that the seat's side has won."""
        game = self.trial.game
        return spread_of([(share_of_win(game, won, seat), n) for won, n in self._winners.items()])

    @property
    def endings(self) -> list[int]:
        """How many games each side won alone, and last how many were drawn."""
        game, counts = self.trial.game, [0] * (sides(self.trial.game) + 1)
        for won, games in self._winners.items():
            is_alone = share_of_win(game, won, won[0]) == 1
            counts[won[0] % sides(game) if is_alone else -1] += games
        return counts

    @property
    def win_shares(self) -> list[float]:
        """A shared win is divided among its winners."""
        wins = self._winners.items()
        return [
            fsum(games / len(won) for won, games in wins if seat in won) / max(1, self.games)
            for seat in self.trial.game.seats
        ]

    def length_at(self, rank: float) -> int:
        """By rank: 0 is the shortest, 0.5 the median and 1 the longest."""
        lengths = sorted(self.counts[LENGTH.key].elements())
        return int(lengths[round(rank * (len(lengths) - 1))])

    def game_at(self, rank: float) -> int:
        """The number of the first game of that length."""
        return self._first_of_length[self.length_at(rank)]
