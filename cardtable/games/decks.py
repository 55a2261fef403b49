"""Declares the options that choose the deck and its highest card."""

import re
from collections.abc import Iterable
from typing import Any

from attrs import asdict, frozen

from cardtable.engine.about import Origin, Rule
from cardtable.engine.cards import HIGHEST_VALUE, OILER_SUITS, Cards, standard_deck
from cardtable.engine.options import Choice, Number, Options
from cardtable.games.common import TOP, deck_up_to
from cardtable.words import msg

OILER, STANDARD = "oiler", "standard"

DECK = Choice(
    key="deck",
    label=msg("The cards"),
    help=msg("An ordinary pack has no zeros, and can go up to 12."),
    default=OILER,
    choices={OILER: msg("Oiler deck"), STANDARD: msg("Ordinary pack")},
    house=True,
    inventive=True,
)


@frozen(kw_only=True)
class HighestCard(Number):
    """Limits the highest card to what the deck has, and to 9 where cards are digits."""

    def span(self, others: Options) -> range:
        highest = HIGHEST_VALUE if others.get("deck") == STANDARD else self.high
        return range(self.low, 1 + (9 if others.get("operation") == "digits" else highest))


HIGHEST_CARD = HighestCard(**asdict(TOP, recurse=False))
_STANDARD_SUIT = dict(zip(OILER_SUITS, "sdch", strict=True))


def cards_in(deck: str, top: int) -> Cards:
    return standard_deck(top) if deck == STANDARD else deck_up_to(top)


def in_suits_of(deck: str, text: str) -> str:
    """Rewrites the Oiler cards of a picture or a deal as cards of this deck."""
    if deck == OILER:
        return text
    return re.sub(r"(?<=\d)[bypr]\b", lambda suit: _STANDARD_SUIT[suit[0]], text)


def court_cards_rule(top: int) -> Rule:
    """Says what the picture cards are worth, in a pack that goes above 10."""
    if top == HIGHEST_VALUE:
        return Rule(msg("A jack is 11, and a queen is 12."), "11s 12h", Origin.HOUSE)
    return Rule(msg("A jack is 11."), "11s", Origin.HOUSE)


def deck_holding(values: Iterable[int]) -> dict[str, Any]:
    """Returns the options that a deal needs if one of its values is a jack or a queen."""
    return {"deck": STANDARD, "top": HIGHEST_VALUE} if max(values) > TOP.default else {}
