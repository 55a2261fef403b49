"""Lets a teacher choose a deal card by card, for any game."""

import re
from collections import defaultdict
from typing import NamedTuple

from attrs import evolve, frozen

from cardtable.engine.cards import Card, Cards, parse_card
from cardtable.engine.chance import Chance
from cardtable.engine.game import AnyGame
from cardtable.engine.match import Match
from cardtable.engine.zones import EVERYBODY, HAND, STOCK
from cardtable.words import Msg, Problem, msg, nmsg, quote

# Of a face-down pile, only so many cards from the top are worth choosing.
_TOP_OF_A_PILE = 6


class DealZone(NamedTuple):
    name: Msg
    # Where its cards lie in the deck before dealing, from the top.
    positions: tuple[int, ...]


@frozen
class Deal:
    game: AnyGame
    # The whole deck, top first.
    order: Cards
    places: tuple[DealZone, ...]
    # Cards at these positions were chosen, so a typed number takes another if it can.
    chosen: frozenset[int] = frozenset()

    @classmethod
    def of(cls, game: AnyGame, top: str = "", seed: int = 0) -> "Deal":
        order, _ = Chance(seed, (top,)).shuffle(game.deck)
        return cls(game, order, _places(game, order))

    @property
    def decks(self) -> tuple[str, ...]:
        """As a record or a lesson has it."""
        return (_written(self.order),)

    def start(self) -> Match:
        return Match(self.game, 0, self.decks)

    def cards_in(self, place: DealZone) -> Cards:
        return tuple(self.order[at] for at in place.positions)

    def for_rules(self, game: AnyGame) -> "Deal":
        """Chosen cards stay in their places, as far as the new rules still have them."""
        deal = Deal.of(game, _written(tuple(card for card in self.order if card in game.deck)))
        if deal.places == self.places and len(deal.order) == len(self.order):
            return evolve(deal, chosen=self.chosen)
        rooms = {str(place.name): place.positions for place in deal.places}
        for place in self.places:
            for old, new in zip(place.positions, rooms.get(str(place.name), ()), strict=False):
                if old in self.chosen and self.order[old] in game.deck:
                    deal = deal.with_card(new, self.order[old])
        return deal

    def with_card(self, position: int, card: Card) -> "Deal":
        """It changes places with the card that was there."""
        order, other = list(self.order), self.order.index(card)
        order[other], order[position] = order[position], card
        return evolve(self, order=tuple(order), chosen=self.chosen - {other} | {position})

    def with_typed(self, place: DealZone, text: str) -> "Deal":
        """Such as "8 5" or "8s, 5h". A bare number takes any suit, and the other cards stay."""
        words = [word for word in re.split(r"[\s,;+]+", text) if word]
        if len(words) > len(place.positions):
            raise Problem(
                nmsg(
                    "There is room for {n} card here.",
                    "There is room for {n} cards here.",
                    n=len(place.positions),
                )
            )
        typed = dict(zip(place.positions, words, strict=False))
        deal, named = evolve(self, chosen=self.chosen - set(typed)), set()
        changed = {at for at, word in typed.items() if word != str(self.order[at].value)}
        # Named cards go first and then unchanged ones, so that no new number takes one of them.
        for at in sorted(typed, key=lambda at: (typed[at].isdecimal(), at in changed)):
            card = deal._card_for(typed[at], at)
            if card in named:
                raise Problem(msg('"{text}" is there twice.', text=typed[at]))
            named.add(card)
            deal = deal.with_card(at, card)
        return deal

    def _card_for(self, word: str, position: int) -> Card:
        if word.isdecimal():
            fitting = [at for at, card in enumerate(self.order) if str(card.value) == word]
        else:
            fitting = [at for at, card in enumerate(self.order) if card == parse_card(word)]
        if not fitting:
            raise Problem(msg('This game has no card "{text}".', text=quote(word)))
        free = [at for at in fitting if at not in self.chosen or not word.isdecimal()]
        if not free:
            raise Problem(msg("Every {number} has been chosen already.", number=word))
        return self.order[position if position in free else free[-1]]


def _written(cards: Cards) -> str:
    return " ".join(map(str, cards))


def _places(game: AnyGame, order: Cards) -> tuple[DealZone, ...]:
    """Found by dealing, so that it holds for every game."""
    zones = Match(game, 0, [_written(order)]).state.zones
    found: defaultdict[Msg, list[Card]] = defaultdict(list)
    for zone, cards in zones.items():
        if zone.viewers == EVERYBODY:
            found[msg("On the table")] += cards
        elif zone in HAND:
            found[msg("Hand {number}", number=zone.place + 1)] += cards
        elif zone != STOCK:
            found[msg("Top of pile {number}", number=zone.place + 1)] += cards[:_TOP_OF_A_PILE]
    if stock := zones[STOCK]:
        found[msg("Top of the stock")] += stock[:_TOP_OF_A_PILE]
        if stock[-1] != order[-1]:
            found[msg("Under the stock")] += stock[-1:]
    return tuple(DealZone(name, tuple(map(order.index, got))) for name, got in found.items() if got)
