"""Works out Whist's score sheet, with its working."""

from typing import NamedTuple

from cardtable.words import in_own_signs, number

# The losses for more tricks than this do not fit in a cell.
_MOST_WRITTEN_OUT = 3


class Rates(NamedTuple):
    """Holds the points for an exact bid, for each of its tricks, and lost for each trick off."""

    exact: int = 10
    trick: int = 5
    miss: int = 5


class SeatScore(NamedTuple):
    """Holds one seat's bid and result in one deal."""

    bid: int
    took: int
    # The seat's score before this deal.
    before: int = 0
    rates: Rates = Rates()

    @property
    def missed_by(self) -> int:
        return abs(self.bid - self.took)

    @property
    def points(self) -> int:
        if self.missed_by:
            return -self.rates.miss * self.missed_by
        return self.rates.exact + self.rates.trick * self.took

    @property
    def total(self) -> int:
        return self.before + self.points

    @property
    def scoring(self) -> str:
        """`10 + 3 × 5`, or for a miss `−5 − 5`."""
        exact, trick, miss = self.rates
        if self.missed_by:
            return " − ".join([number(-miss), *[str(miss)] * (self.missed_by - 1)])
        return f"{exact} + {self.took} × {trick}"

    @property
    def working(self) -> str:
        if self.missed_by and not (self.points and 1 < self.missed_by <= _MOST_WRITTEN_OUT):
            return number(self.points)
        return f"{in_own_signs(self.scoring)} = {number(self.points)}"

    @property
    def new_total(self) -> str:
        """The sum that makes the total: `15 − 10`."""
        return f"{number(self.before)} {'−' if self.points < 0 else '+'} {abs(self.points)}"


class ScoreRow(NamedTuple):
    """Holds one deal, with an entry for each seat."""

    cards: int
    trumps: str
    entries: tuple[SeatScore, ...]
