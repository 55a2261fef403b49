"""Stacks a game of War so that it asks the rounds that were planned for one child."""

from itertools import chain

from cardtable.coach.deck_plan import COUNT, DeckPlan
from cardtable.engine.cards import HIGHEST_VALUE, Card
from cardtable.engine.chance import MAX_SEED, Dice
from cardtable.engine.match import Match
from cardtable.games.decks import STANDARD
from cardtable.games.war.rounds import COUNTING, SHUFFLE
from cardtable.games.war.rules import War


def stack_deck(plan: DeckPlan, dice: Dice) -> Match:
    """Returns the game before its first move. In each round a coin gives the sides their cards."""
    pack = {"deck": STANDARD, "top": HIGHEST_VALUE} if plan.is_standard else {}
    every_card = War(2, pack).deck
    signs, decks, left = "", list[list[Card]](), list[Card]()
    for kind, sides in plan.rounds:
        # The piles are dealt a card at a time, so the two sides' cards alternate.
        values = list(chain.from_iterable(zip(*dice.shuffled(sides), strict=True)))
        held = [card.value for card in left]
        if any(held.count(value) < values.count(value) for value in values):
            signs += SHUFFLE * bool(decks)
            decks.append([])
            left = dice.shuffled(every_card)
        for value in values:
            decks[-1].append(card := next(each for each in left if each.value == value))
            left.remove(card)
        signs += COUNTING if kind == COUNT else kind
    stacked = [" ".join(map(str, cards)) for cards in decks]
    return Match(War(2, {**pack, "rounds": signs}), dice.below(MAX_SEED), stacked)
