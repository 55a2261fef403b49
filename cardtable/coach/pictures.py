"""Describes the pictures for counting and pairing, which move on a step at each touch."""

from itertools import accumulate
from typing import NamedTuple

from cardtable.engine.cards import Cards


class NumberLine(NamedTuple):
    start: int
    changes: tuple[int, ...]
    # A number to flag, such as the one that the cards were meant to make.
    goal: int | None = None
    # One hop for each change, where there are too many to go by ones.
    leaps: bool = False

    @property
    def stops(self) -> list[int]:
        """Where each hop lands. A long way is gone in tens first, and a score in fives."""
        if self.leaps:
            return list(accumulate(self.changes, initial=self.start))[1:]
        in_fives = not any(each % 5 for each in (self.start, *self.changes))
        unit = 5 if in_fives and sum(map(abs, self.changes)) > 10 else 1
        hops: list[int] = []
        for change in self.changes:
            way = 1 if change > 0 else -1
            tens, rest = divmod(abs(change), 10) if abs(change) > 10 else (0, abs(change))
            hops += [10 * way] * tens + [unit * way] * (rest // unit)
        return list(accumulate(hops, initial=self.start))[1:]


class Pairing(NamedTuple):
    upper: Cards
    lower: Cards

    @property
    def stops(self) -> list[int]:
        return list(range(1, min(sum(card.value for card in row) for row in self) + 1))


class CountOn(NamedTuple):
    """The pips after the first card's are counted. A single card's are counted from one."""

    cards: Cards

    @property
    def start(self) -> int:
        return self.cards[0].value if len(self.cards) > 1 else 0

    @property
    def stops(self) -> list[int]:
        return list(range(self.start + 1, sum(card.value for card in self.cards) + 1))


# Each has `stops`: the number reached at each touch. The last is the answer, but for a Pairing.
Picture = NumberLine | Pairing | CountOn
