"""Works out who wins each of Scopa's points."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.engine.cards import OILER_SUITS, Card, Cards
from cardtable.engine.options import Options
from cardtable.games.common import sole_best
from cardtable.words import Msg, msg

SETTEBELLO = Card(7, "y")
# What each value, from 0 to 10, counts in a primiera.
PRIMIERA_WORTH = (10, 16, 12, 13, 14, 15, 18, 21, 10, 10, 10)

POINT_NAMES = {
    "cards": msg("Most cards"),
    "scopa": msg("Sweeps"),
    "settebello": msg("The yellow 7"),
    "denari": msg("Most yellows"),
    "primiera": msg("Primiera"),
}
POINT_OPTIONS = ("scopa", "settebello", "denari", "primiera")


class Award(NamedTuple):
    """Describes one way of winning points. Each tuple has an entry for every side."""

    key: str
    # What is compared: cards, sweeps, yellow 7s, yellows, or the primiera's total.
    amounts: tuple[int, ...]
    points: tuple[int, ...]
    # The cards that count towards it.
    cards: tuple[Cards, ...]

    @property
    def name(self) -> Msg:
        return POINT_NAMES[self.key]


def primiera_cards(won: Cards) -> Cards:
    """The best card of each colour that is there."""
    colours = ([card for card in won if card.suit == suit] for suit in OILER_SUITS)
    return tuple(
        max(cards, key=lambda card: (PRIMIERA_WORTH[card.value], card.value))
        for cards in colours
        if cards
    )


def primiera_total(best: Cards) -> int:
    """0 for a player who lacks a colour."""
    return sum(PRIMIERA_WORTH[card.value] for card in best) if len(best) == len(OILER_SUITS) else 0


def awards(options: Options, won: Sequence[Cards], sweeps: tuple[int, ...]) -> list[Award]:
    """The points in force, if the deal ended now."""
    found = [_contest("cards", won)]
    if options["scopa"]:
        found.append(Award("scopa", sweeps, sweeps, ((),) * len(won)))
    if options["settebello"]:
        found.append(_contest("settebello", [(SETTEBELLO,) * (SETTEBELLO in own) for own in won]))
    if options["denari"]:
        found.append(_contest("denari", [tuple(c for c in own if c.suit == "y") for own in won]))
    if options["primiera"]:
        best = [primiera_cards(own) for own in won]
        found.append(_contest("primiera", best, tuple(map(primiera_total, best))))
    return found


def _contest(key: str, cards: Sequence[Cards], amounts: tuple[int, ...] = ()) -> Award:
    amounts = amounts or tuple(map(len, cards))
    winner = sole_best(amounts)
    points = tuple(int(seat == winner) for seat in range(len(cards)))
    return Award(key, amounts, points, tuple(cards))
