"""Defines small decks that practise some of the times tables, whichever two cards a child lays."""

from typing import NamedTuple

from cardtable.engine.cards import OILER_DECK, Cards, parse_card
from cardtable.engine.options import Choice
from cardtable.words import msg


class TimesTables(NamedTuple):
    """Describes a deck of every card of these values, and a few others to multiply them by."""

    values: tuple[int, ...]
    others: Cards
    hand_size: int = 4

    @property
    def deck(self) -> Cards:
        return tuple(
            card for card in OILER_DECK if card.value in self.values or card in self.others
        )

    def next_hands(self, stock: Cards) -> tuple[Cards, Cards]:
        """Shares the other cards evenly. In a hand with only one, every pair is in the tables."""
        size = min(self.hand_size, len(stock) // 2)
        others = [card for card in stock if card in self.others]
        own = [card for card in stock if card not in self.others]
        share = round(size * len(others) / len(stock))
        # A computer player imagines stocks that are short of one kind.
        dealt = [*others[: 2 * share], *own, *others[2 * share :]][: 2 * size]
        return tuple(dealt[::2]), tuple(dealt[1::2])


def _cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


TIMES_TABLES = {
    "1-2-10": TimesTables((1, 2, 10), _cards("3b 4r 5y 6p")),
    "1-2-5-10": TimesTables((1, 2, 5, 10), _cards("6b 7r 8y 9p")),
    # There are only eight 3s and 4s, so a game of any length needs as many others.
    "3-4": TimesTables((3, 4), _cards("2b 5r 6y 6p 7b 8r 9y 10p"), hand_size=6),
    "6-7-8-9": TimesTables((6, 7, 8, 9), _cards("2b 3r 4y 5p")),
}
TABLES = Choice(
    key="tables",
    label=msg("Times tables"),
    help=msg("To multiply with a small deck for these tables, whatever the highest card."),
    default="all",
    choices={"all": msg("All tables"), **{key: key.replace("-", ", ") for key in TIMES_TABLES}},
    house=True,
    inventive=True,
)
