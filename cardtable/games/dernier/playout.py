"""Plays imagined deals of Dernier on bit masks, many times faster than the engine.

The rules are those of `rules.py`, to which a property test holds these. A card is one bit.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cardtable.engine.cards import Card
from cardtable.games.dernier.powers import AGAIN, ALL_DRAW, REVERSE, SKIP
from cardtable.games.dernier.rules import Dernier, DernierFacts

# Given the cards that may be played, the hand, the discards, the size of the next player's hand
# and what that player is thought to lack, gives the cards that it likes best.
Policy = Callable[[int, int, int, int, int], int]
# Makes a stock of these cards.
Shuffle = Callable[[int], list[int]]


class MaskedDeal(NamedTuple):
    hands: list[int]
    # The last card is drawn first.
    stock: list[int]
    discards: int
    top: int
    turn: int
    facts: DernierFacts
    # For each seat, what would have fitted when it last had to draw.
    lacks: list[int]


def each_card(cards: int) -> list[int]:
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


class Playout:
    def __init__(self, game: Dernier) -> None:
        self.game = game
        self.bit = {card: 1 << place for place, card in enumerate(game.deck)}
        self.card = {bit: card for card, bit in self.bit.items()}
        self.deck = self.mask(game.deck)
        self.zeros = self.mask(card for card in game.deck if not card.value)
        self.fits = {bit: self.mask(game.fits[top]) for top, bit in self.bit.items()}
        self.twins = {bit: self.mask(game.twins[top]) for top, bit in self.bit.items()}
        self.powers = {bit: game.powers.get(card.value) for card, bit in self.bit.items()}

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(map(self.bit.__getitem__, cards))

    def play(
        self, deal: MaskedDeal, first: int, policies: Sequence[Policy], shuffle: Shuffle, most: int
    ) -> tuple[list[int], int]:
        """The hands after `first` and the moves that follow, `most` in all, and how many were made.

        It is one long loop, as calls would take most of its time.
        """
        fits, twins, powers, zeros = self.fits, self.twins, self.powers, self.zeros
        hands, stock, lacks = deal.hands.copy(), deal.stock.copy(), deal.lacks.copy()
        discards, top, turn, players = deal.discards, deal.top, deal.turn, len(hands)
        direction, debt, skip = deal.facts.direction, deal.facts.debt, deal.facts.skip
        moves, legal = 0, first
        drawing: Sequence[int]
        while moves < most:
            moves += 1
            seat, turn = turn, (turn + direction) % players
            drawing = ()
            if legal:
                if legal & (legal - 1):
                    held = hands[turn].bit_count()
                    legal = policies[seat](legal, hands[seat], discards, held, lacks[turn])
                top = legal & -legal
                discards |= top
                hand = hands[seat] = hands[seat] ^ top
                if not hand & (hand - 1):
                    if not hand or moves == most:
                        break
                    moves += 1  # the call
                if top & zeros:
                    turn = seat
                elif power := powers[top]:
                    debt += power.debt
                    skip = power is SKIP
                    if power is AGAIN:
                        turn = seat
                    elif power is REVERSE:
                        direction = -direction
                        turn = (seat + direction) % players
                    elif power is ALL_DRAW:
                        drawing = _others(seat, direction, players)
            elif skip:
                skip = False
            elif debt:
                drawing, debt, lacks[seat] = (seat,) * debt, 0, 0
            else:
                drawing, lacks[seat] = (seat,), fits[top]
            for seat in drawing:
                if not stock and discards != top:
                    stock, discards = shuffle(discards ^ top), top
                if stock:
                    hands[seat] |= stock.pop()
            legal = hands[turn] & (twins[top] if debt or skip else fits[top])
        return hands, moves


def _others(seat: int, direction: int, players: int) -> list[int]:
    return [(seat + step * direction) % players for step in range(1, players)]
