"""The two decks."""

from typing import NamedTuple

from cardtable.words import Msg, Problem, msg, quote

STANDARD_SUITS = ("s", "h", "d", "c")
OILER_SUITS = ("b", "y", "p", "r")

SUIT_NAMES = {
    "s": msg("spades"),
    "h": msg("hearts"),
    "d": msg("diamonds"),
    "c": msg("clubs"),
    "b": msg("blue"),
    "y": msg("yellow"),
    "p": msg("purple"),
    "r": msg("red"),
}
_CARD_NAMES = {
    "s": msg("{value} of spades"),
    "h": msg("{value} of hearts"),
    "d": msg("{value} of diamonds"),
    "c": msg("{value} of clubs"),
    "b": msg("blue {value}"),
    "y": msg("yellow {value}"),
    "p": msg("purple {value}"),
    "r": msg("red {value}"),
}


class Card(NamedTuple):
    value: int
    suit: str

    def __str__(self) -> str:
        return f"{self.value}{self.suit}"

    @property
    def spoken(self) -> Msg:
        return _CARD_NAMES[self.suit].fill(value=self.value)

    @property
    def is_red(self) -> bool:
        """A heart or a diamond. The Oiler deck's red suit is a different thing."""
        return self.suit in ("h", "d")


Cards = tuple[Card, ...]

# With 11 and 12, the standard deck takes back its jacks and queens.
COURT_LETTERS = {11: "J", 12: "Q"}
HIGHEST_VALUE = 12


def standard_deck(top: int = 10) -> Cards:
    """Returns the standard deck's cards from 1 to `top`, which is at most 12."""
    return tuple(Card(value, suit) for suit in STANDARD_SUITS for value in range(1, top + 1))


STANDARD_DECK = standard_deck()
OILER_DECK: Cards = tuple(Card(value, suit) for suit in OILER_SUITS for value in range(11))
_BY_TEXT = {str(card): card for card in standard_deck(HIGHEST_VALUE) + OILER_DECK}


def parse_card(text: str) -> Card:
    try:
        return _BY_TEXT[text.lower()]
    except KeyError:
        raise Problem(msg('"{text}" is not a card.', text=quote(text))) from None


def parse_cards(text: str) -> Cards:
    return tuple(parse_card(word) for word in text.split())
