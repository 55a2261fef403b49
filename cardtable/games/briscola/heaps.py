"""Deals the cards that score into heaps that a child can add."""

from itertools import pairwise

from cardtable.engine.cards import Cards
from cardtable.games.briscola.rules import Briscola
from cardtable.games.tricks.heaps import Heap

MOST_HEAPS = 3
_SMALL_HEAP = 3


def heaps_of(game: Briscola, won: Cards) -> list[Heap]:
    """Equal cards lie together, since doubles and tens are the easiest to add."""
    cards = sorted(filter(game.worth, won), key=lambda card: (-game.worth(card), card))
    count = min(MOST_HEAPS, -(-len(cards) // _SMALL_HEAP))
    cuts = [0, *(-(-len(cards) * (at + 1) // count) for at in range(count))]
    parts = [tuple(cards[start:end]) for start, end in pairwise(cuts)]
    worths = [tuple(map(game.worth, part)) for part in parts]
    return [Heap(sum(each), None, part, each) for part, each in zip(parts, worths, strict=True)]
