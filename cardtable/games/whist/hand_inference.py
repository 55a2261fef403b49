"""Guesses the other hands from what their owners have bid and played."""

from collections.abc import Iterator
from functools import cache
from math import exp

from cardtable.bots.determinization import RuledOut, imagine
from cardtable.engine.cards import Card
from cardtable.engine.chance import Dice
from cardtable.engine.events import DEALT
from cardtable.engine.view import View
from cardtable.engine.zones import HAND, STOCK
from cardtable.games.common import PLAYED
from cardtable.games.whist.playout import (
    BEATEN_BY,
    BIT,
    CARDS,
    COLOUR,
    EVERY_CARD,
    LAST_PLAIN,
    TRICK,
    TRUMPS,
    bid_adjustment,
)
from cardtable.games.whist.rules import TURNED, Whist, WhistFacts
from cardtable.games.whist.trick_chances import TrickChances

# How likely a play is that passes over a likelier card, and a bid that the hand does not explain.
ODD_PLAY = 0.3
ODD_BID = 0.03
# Rounds of exchanges before the first deal is used.
SETTLING = 12


@cache
def _bid_odds(size: int, middle: int, barred: int | None) -> list[float]:
    """How well each expectation fits a bid. `middle` fits best, and `barred` the barred bid."""
    spread = TRICK * (0.2 + 0.05 * size)

    def fit(expectation: int) -> float:
        near = exp(-(((expectation - middle) / spread) ** 2) / 2)
        if barred is not None:
            near += exp(-(((expectation - barred) / spread) ** 2) / 2) / 2
        return ODD_BID + near

    return [fit(expectation) for expectation in range(size * TRICK + 1)]


def _likelier(card: int, led: int, best: int, is_last: bool, need: int) -> int:
    """The cards that a player would sooner have played than `card`, had it held them."""
    weaker = BIT[card] - 1
    stronger = ~(weaker | BIT[card])
    if not led:
        return weaker if need <= 0 else 0
    allowed, winners = led if BIT[card] & led else ~led, BEATEN_BY[best]
    if need > 0:
        return 0 if BIT[card] & winners else allowed & winners
    if BIT[card] & winners:
        return allowed & (~winners | (stronger if is_last else weaker))
    return allowed & ~winners & stronger & (TRUMPS if card > LAST_PLAIN else -1)


class HandEstimate:
    """Holds how likely each seat is to hold each card, and to have each expectation."""

    def __init__(self, game: Whist, view: View[WhistFacts], number: dict[Card, int]) -> None:
        self.game, self.view, self.number = game, view, number
        facts = view.facts
        self.size = size = game.hand_sizes[facts.deal]
        undealt = sum(BIT[number[card]] for card in view.known(STOCK) + view.known(TURNED))
        self.trick_chance = TrickChances(game.players, size, EVERY_CARD - undealt).by_card
        # The stock comes after the seats, and any cards suit it.
        self.card_odds = [[1.0] * len(BIT) for _ in range(game.players + 1)]
        self.expectation_odds = [[1.0] * (size * TRICK + 1) for _ in game.seats]
        # The trick chance of the cards that each seat has played.
        self.spent = [0] * game.players
        self._hear_bids()
        self._watch_play()

    def _hear_bids(self) -> None:
        game, size, earlier = self.game, self.size, list[int]()
        for seat in game.clockwise_from(self.view.facts.deal % game.players):
            if (bid := self.view.facts.bids[seat]) is None:
                return
            shift, rest = (
                bid_adjustment(len(earlier), sum(earlier), size, game.players),
                size - sum(earlier),
            )
            hooked = game.hook and len(earlier) == game.players - 1 and abs(rest - bid) == 1
            barred = round(TRICK * (rest - shift)) if hooked and rest >= 0 else None
            self.expectation_odds[seat] = _bid_odds(size, round(TRICK * (bid - shift)), barred)
            earlier.append(bid)

    def _watch_play(self) -> None:
        players = self.game.players
        needs = [bid or 0 for bid in self.view.facts.bids]
        led = best = taker = 0
        for count, (seat, card) in enumerate(self._plays(), start=1):
            is_last = count % players == 0
            unlikely = _likelier(card, led, best, is_last, needs[seat])
            for other in CARDS:
                if BIT[other] & unlikely:
                    self.card_odds[seat][other] *= ODD_PLAY
            self.spent[seat] += self.trick_chance[card]
            if not led or BIT[card] & BEATEN_BY[best]:
                led, best, taker = led or COLOUR[card], card, seat
            if is_last:
                needs[taker] -= 1
                led = 0

    def _plays(self) -> list[tuple[int, int]]:
        """The seat and card of each play in this deal."""
        plays = []
        for event in reversed(self.view.events):
            if DEALT.of(event):
                break
            if (played := PLAYED.of(event)) and played.seat is not None:
                plays.append((played.seat, self.number[played.details["card"]]))
        return plays[::-1]

    def deals(self, ruled_out: RuledOut, dice: Dice) -> Iterator[list[int]]:
        """Each seat's hand, in deal after deal without end.

        From any deal that fits, unseen cards are exchanged by the Metropolis rule, so that deals
        come up as often as they are likely.
        """
        stock, trick_chance, expectation_odds = (
            self.game.players,
            self.trick_chance,
            self.expectation_odds,
        )
        zones = imagine(self.view, dice, ruled_out).zones
        hands, expectations = [0] * stock, self.spent[:]
        odds = [each[:] for each in self.card_odds]
        cards, owners = [], []
        for owner, zone in enumerate((*HAND[:stock], STOCK)):
            places = zip(self.view.zones[zone], zones[zone], strict=True)
            for at, (known, card) in enumerate(places):
                if owner != stock:
                    hands[owner] |= BIT[self.number[card]]
                    expectations[owner] += trick_chance[self.number[card]]
                if known is None:
                    cards.append(self.number[card])
                    owners.append(owner)
                    for barred in ruled_out[zone][at] if zone in ruled_out else ():
                        odds[owner][self.number[barred]] = 0
        in_hands = [(at, owner) for at, owner in enumerate(owners) if owner != stock]
        fraction, unseen, rounds = dice.fraction, len(cards), 0
        while True:
            for at, seat in in_hands:
                there = int(fraction() * unseen)
                if (other := owners[there]) == seat:
                    continue
                given, taken = cards[at], cards[there]
                gain, expectation = trick_chance[taken] - trick_chance[given], expectations[seat]
                before = odds[seat][given] * expectation_odds[seat][expectation]
                after = odds[seat][taken] * expectation_odds[seat][expectation + gain]
                if other != stock:
                    before *= odds[other][taken] * expectation_odds[other][expectations[other]]
                    after *= (
                        odds[other][given] * expectation_odds[other][expectations[other] - gain]
                    )
                if fraction() * before < after:
                    cards[at], cards[there] = taken, given
                    both = BIT[given] | BIT[taken]
                    hands[seat] ^= both
                    expectations[seat] += gain
                    if other != stock:
                        hands[other] ^= both
                        expectations[other] -= gain
            rounds += 1
            if rounds > SETTLING:
                yield hands[:]
