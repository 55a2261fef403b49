"""Plays a deal out on bit masks, many times quicker than the engine. A test holds it to the engine.

A card is a number from 1 to 44, in order of strength: the three plain colours rank by rank, and
then the trumps. A set of cards is a mask, so its strongest card is its `bit_length`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.engine.cards import OILER_SUITS, Card
from cardtable.games.whist.rules import Whist

RANKS = 11
LAST_PLAIN = 3 * RANKS
CARDS = range(1, 4 * RANKS + 1)
# These are indexed by card. Card 0 is no card.
BIT = (0, *(1 << card - 1 for card in CARDS))
PLAIN = BIT[LAST_PLAIN + 1] - 1
EVERY_CARD = sum(BIT)
TRUMPS = EVERY_CARD - PLAIN
COLOUR = (0, *[sum(BIT[first : LAST_PLAIN + 1 : 3]) for first in (1, 2, 3)] * RANKS)
COLOUR += (TRUMPS,) * RANKS
# The cards that take a trick over from each card.
BEATEN_BY = tuple((COLOUR[card] | TRUMPS) >> card << card for card in (0, *CARDS))

# A card's trick chance is its chance of taking a trick, in these parts of a trick.
TRICK = 20
# A seat's surplus is the tricks that it expects, less those that it needs. Each choice is made
# with more surplus than this, mostly once the trick chance of the card at stake has been taken off.
# These numbers, and those of `bid_adjustment`, were fitted to the moves of searching players.
LEAD_PLAIN = -52
KEEP_TOP_TRUMP = -22
THROW_HIGH = -5
DUCK = -4
DUCK_EARLY_TRUMP = 12
WIN_HIGH = 2


def numbering(game: Whist, trumps: str) -> dict[Card, int]:
    def strength(card: Card) -> tuple[bool, int, int]:
        return card.suit == trumps, game.rank(card), OILER_SUITS.index(card.suit)

    return dict(zip(sorted(game.deck, key=strength), CARDS, strict=True))


def bid_adjustment(bidders: int, total: int, size: int, players: int) -> float:
    """The tricks that a seat adds to its expectation, when `bidders` before it have bid `total`."""
    return 0.08 * (bidders * size / players - total) - 0.14


def bid_out(
    later: Sequence[int], bids: list[int], expectations: list[int], size: int, hook: bool
) -> None:
    """Fills in the bids of the seats `later`, which are 0 so far."""
    players, total = len(bids), sum(bids)
    for bidders, seat in enumerate(later, start=players - len(later)):
        wish = expectations[seat] / TRICK + bid_adjustment(bidders, total, size, players)
        bid = min(size, max(0, round(wish)))
        if hook and bidders == players - 1 and total + bid == size:
            bid += 1 if not bid or bid < min(wish, size) else -1
        bids[seat] = bid
        total += bid


class TrickSoFar(NamedTuple):
    """Holds who plays next, and the trick so far."""

    seat: int
    # How many seats play to this trick after that one.
    behind: int
    # The colour led, the card that is winning and its seat. All are 0 before the lead.
    led: int = 0
    best: int = 0
    taker: int = 0


def play_out(
    turn: TrickSoFar,
    card: int,
    hands: list[int],
    needs: list[int],
    expectations: list[int],
    trick_chance: Sequence[int],
    whims: int,
) -> list[int]:
    """Plays `card`, unless it is 0, and then the rest of the deal. Returns the cards as played.

    Each seat has a hand, the tricks that it still needs, and those it expects. The three lists
    are kept up to date. A card among `whims` is played at the first chance. No seat's choice rests
    on another's cards. This is the search's inner loop, so the choice is not a function.
    """
    seat, behind, led, best, taker = turn
    last_seat = len(hands) - 1
    threats, played = BEATEN_BY[best], []
    while hand := hands[seat]:
        if not card:
            # The cards are narrowed down, and then the strongest or the weakest of them is played.
            cards, high = hand & led or hand, True
            if not cards & cards - 1:
                pass
            elif cards & whims:
                cards &= whims
            elif (need := needs[seat]) <= 0:
                if not led:
                    # A trump that can still be beaten is best got rid of now.
                    trumps, high = hand & TRUMPS, False
                    if trumps and trick_chance[(trumps & -trumps).bit_length()] < TRICK:
                        cards = trumps
                elif losers := cards & ~threats:
                    cards = losers
                else:
                    high = not behind
            else:
                surplus = expectations[seat] - TRICK * need
                if not led:
                    plain, top = hand & PLAIN, trick_chance[hand.bit_length()]
                    if plain and (plain == hand or surplus - 2 * top >= LEAD_PLAIN):
                        cards = plain
                    else:
                        cards, high = hand ^ plain, surplus - top < KEEP_TOP_TRUMP
                elif not (winners := cards & threats):
                    cards = cards & PLAIN or cards
                    high = surplus - trick_chance[cards.bit_length()] > THROW_HIGH
                else:
                    duck = DUCK_EARLY_TRUMP if behind and not hand & led else DUCK
                    if winners != cards and surplus - trick_chance[winners.bit_length()] > duck:
                        cards ^= winners
                    else:
                        cards = winners
                        high = surplus > WIN_HIGH or bool(behind and hand & led)
            card = (cards if high else cards & -cards).bit_length()
        bit = BIT[card]
        hands[seat] = hand ^ bit
        expectations[seat] -= trick_chance[card]
        played.append(card)
        if not led:
            led, threats, taker = COLOUR[card], BEATEN_BY[card], seat
        elif bit & threats:
            threats, taker = BEATEN_BY[card], seat
        card = 0
        if behind:
            behind -= 1
            seat = seat + 1 if seat < last_seat else 0
        else:
            needs[taker] -= 1
            seat, behind, led = taker, last_seat, 0
    return played
