"""Infers the other players' hands from their draws and plays.

Whoever drew held nothing that fitted, and nobody holds a card that was just reshuffled. Hands that
explain a player's last cards are likelier. With three or more players, a place whose possible cards
have all been dealt takes any card.
"""

from typing import NamedTuple

from cardtable.bots.determinization import RuledOut
from cardtable.engine.cards import Card
from cardtable.engine.chance import Dice
from cardtable.engine.view import View
from cardtable.engine.zones import HAND
from cardtable.games.common import DREW, PLAYED
from cardtable.games.dernier.playout import MaskedDeal, Playout, each_card
from cardtable.games.dernier.playout_policies import CLOSE, PlayoutPolicies
from cardtable.games.dernier.rules import (
    ALL_DRAWING,
    CAUGHT,
    CAUGHT_DRAWS,
    DEBT_GREW,
    DISCARDS,
    HAND_SIZE,
    NOTHING_TO_DRAW,
    RESHUFFLED,
    TURNED_UP,
    Dernier,
    DernierFacts,
)

# How many of a player's last cards are weighed as signs of its hand.
RECALLED = 4
# How often a player is taken to choose against the usual policy.
UNUSUAL = 0.2
# After this many hands that do not explain a player's cards, the last will do.
MOST_TRIES = 12


def ruled_out(game: Dernier, view: View[DernierFacts]) -> RuledOut:
    """Whoever had to draw held nothing that fitted, and nobody holds what was just reshuffled."""
    if not view.events:
        return {}
    nothing: frozenset[Card] = frozenset()
    hands = [[nothing] * HAND_SIZE for _ in game.seats]
    discards: list[Card] = []
    # Cards drawn as a penalty tell nothing.
    owed: dict[int, int] = {}
    for event in view.events:
        kind, seat = event.kind, event.seat
        if laid := PLAYED.of(event) or TURNED_UP.of(event):
            discards.append(laid.details["card"])
            owed = {}
        elif kind == RESHUFFLED:
            hands = [[bars.union(discards) for bars in hand] for hand in hands]
            del discards[:-1]
        if seat is None:
            continue
        hand = hands[seat]
        if laid:
            # Most is known about the oldest cards, so losing the oldest assumes the least.
            del hand[next(at for at, bars in enumerate(hand) if discards[-1] not in bars)]
        elif debt := DEBT_GREW.of(event):
            owed = {seat: debt.details["n"]}
        elif kind == CAUGHT:
            owed[seat] = CAUGHT_DRAWS
        elif kind == ALL_DRAWING:
            owed = {other: 1 for other in game.seats if other != seat}
        elif kind == NOTHING_TO_DRAW:
            owed[seat] = 0
        elif kind == DREW and owed.get(seat):
            owed[seat] -= 1
            hand.append(nothing)
        elif kind == DREW:
            hand[:] = [*(bars | game.fits[discards[-1]] for bars in hand), nothing]
    return dict(zip(HAND, hands, strict=False))


class ObservedChoice(NamedTuple):
    card: int
    top: int


class HandSampler:
    """Deals the unseen cards at random, leaning to hands that explain how they were played."""

    def __init__(
        self, playout: Playout, policies: PlayoutPolicies, view: View[DernierFacts]
    ) -> None:
        self.playout, self.policies = playout, policies
        game, mask = playout.game, playout.mask
        known = [mask(view.known(HAND[seat])) for seat in game.seats]
        discards, top = mask(view.known(DISCARDS)), playout.bit[view.known(DISCARDS)[-1]]
        self.unseen = playout.deck ^ discards ^ sum(known)
        barred, lacks = ruled_out(game, view), []
        # For each seat, what each of its unknown cards may be, as a mask and one by one.
        self.gaps: dict[int, list[tuple[int, list[int]]]] = {}
        for seat in game.seats:
            cards = view.zones[HAND[seat]]
            bars = [*map(mask, barred[HAND[seat]])] if barred else [0] * len(cards)
            lacks.append(next(filter(None, reversed(bars)), 0))
            may = [self.unseen & ~bar for bar, card in zip(bars, cards, strict=True) if not card]
            if may:
                self.gaps[seat] = [(each, each_card(each)) for each in may]
        # The seats with the least choice are dealt to first.
        self.order = sorted(self.gaps, key=lambda seat: len(self.gaps[seat][0][1]))
        self.choices = self._choices_since_drawing(view)
        self.seen = MaskedDeal(known, [], discards, top, view.turn, view.facts, lacks)

    def deal(self, dice: Dice) -> tuple[MaskedDeal, int]:
        """A deal, and how many cards were handled to find it."""
        hands, free, handled = self.seen.hands.copy(), self.unseen, 0
        for seat in self.order:
            for _ in range(MOST_TRIES):
                hand = self._hand(seat, free, dice)
                handled += len(self.gaps[seat]) + len(self.choices[seat])
                if self._explains(hands[seat] | hand, self.choices[seat], dice):
                    break
            hands[seat] |= hand
            free ^= hand
        stock = dice.shuffled(each_card(free))
        return self.seen._replace(hands=hands, stock=stock), handled + len(stock)

    def _hand(self, seat: int, free: int, dice: Dice) -> int:
        left = free
        for may, cards in self.gaps[seat]:
            # Other seats can have taken every card that would do. Then any must.
            among = cards if may & left else each_card(left)
            while not (card := dice.choice(among)) & left:
                pass
            left ^= card
        return free ^ left

    def _explains(self, hand: int, choices: list[ObservedChoice], dice: Dice) -> bool:
        playout, usual = self.playout, self.policies.usual
        for card, top in reversed(choices):
            hand |= card
            # A power may have been forced, or aimed at somebody, so it tells nothing.
            if playout.powers[card] or card & usual(
                hand & playout.fits[top], hand, 0, CLOSE + 1, 0
            ):
                continue
            if dice.fraction() > UNUSUAL:
                return False
        return True

    def _choices_since_drawing(self, view: View[DernierFacts]) -> list[list[ObservedChoice]]:
        choices: list[list[ObservedChoice]] = [[] for _ in self.playout.game.seats]
        top = 0
        for event in view.events:
            if laid := PLAYED.of(event) or TURNED_UP.of(event):
                card = self.playout.bit[laid.details["card"]]
                if event.seat is not None:
                    choices[event.seat].append(ObservedChoice(card, top))
                top = card
            elif event.kind == DREW and event.seat is not None:
                choices[event.seat].clear()
        return [each[-RECALLED:] for each in choices]
