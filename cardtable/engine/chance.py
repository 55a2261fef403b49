"""Provides seeded random numbers that are the same on every system and every Python."""

from collections.abc import Iterable, Sequence
from math import floor
from random import Random
from typing import NamedTuple, TypeVar

from cardtable.engine.cards import Card, Cards, parse_cards
from cardtable.words import Problem, msg

T = TypeVar("T")

MAX_SEED = 2**53


class Dice:
    """Gives one stream of random numbers, named by a seed and by what it is for.

    Python promises a stable sequence from `Random.random` alone, so all else is built on that.
    """

    def __init__(self, seed: int, *purpose: object) -> None:
        self.fraction = Random("/".join(map(str, (seed, *purpose)))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[floor(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        fraction = self.fraction
        for last in range(len(result) - 1, 0, -1):
            other = floor(fraction() * (last + 1))
            result[last], result[other] = result[other], result[last]
        return result


class BadDeck(Problem):
    """An entry of a record's `decks` does not fit its shuffle."""


class Chance(NamedTuple):
    """Holds all that decides a game's luck. No view ever contains it."""

    seed: int = 0
    decks: tuple[str, ...] = ()
    shuffles: int = 0

    def shuffle(self, cards: Cards) -> tuple[Cards, "Chance"]:
        """The cards in their new order, top first, and the chance that is left."""
        order = sorted(cards)
        if len(order) > 1:  # Dernier can reshuffle a single card at every move, and seeding is slow
            order = Dice(self.seed, "shuffle", self.shuffles).shuffled(order)
        if self.shuffles < len(self.decks):
            top = self._stacked(cards)
            order = [*top, *(card for card in order if card not in top)]
        return tuple(order), Chance(self.seed, self.decks, self.shuffles + 1)

    def _stacked(self, cards: Cards) -> Cards:
        entry = self.shuffles + 1
        try:
            top = parse_cards(self.decks[self.shuffles])
        except Problem as problem:
            raise BadDeck(
                msg('Entry {entry} of "decks": {reason}', entry=entry, reason=problem.message)
            ) from None
        named: set[Card] = set()
        for card in top:
            if card in named:
                fault = msg('Entry {entry} of "decks" names {card} twice.')
            elif card not in cards:
                fault = msg('Entry {entry} of "decks" names {card}, which is not in that shuffle.')
            else:
                named.add(card)
                continue
            raise BadDeck(fault.fill(entry=entry, card=str(card)))
        return top
