"""Chooses the pair that is likeliest to win in Product."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from attrs import evolve

from cardtable.bots.bot import THINK_AHEAD, Heuristic, Moves
from cardtable.bots.determinization import RuledOut
from cardtable.bots.heuristics import HeuristicBot
from cardtable.coach.operations import ADD, MULTIPLY, SUBTRACT
from cardtable.engine.cards import Card
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.state import State
from cardtable.engine.view import View
from cardtable.engine.zones import HAND, STOCK
from cardtable.games.product.rules import CHOSEN, Product, ProductFacts, choose
from cardtable.words import msg

LAST_TWO = Heuristic(msg("These are your last two cards."), msg("How many cards do you have left?"))
BIGGEST = Heuristic(
    msg("Your two biggest numbers make your biggest product."),
    msg("Which two of your cards make the most when you multiply them?"),
)
BIGGEST_SUM = Heuristic(
    msg("Your two biggest numbers make your biggest sum."),
    msg("Which two of your cards make the most?"),
)
_WHICH_LEAST = msg("The lowest wins. Which two of your cards make the least?")
SMALLEST = Heuristic(msg("Your two smallest numbers make the least."), _WHICH_LEAST)
USE_A_ZERO = Heuristic(
    msg("A zero times anything is zero, so pair it with your biggest card."), _WHICH_LEAST
)
FAR_APART = Heuristic(
    msg("Numbers that are far apart have a big difference."),
    msg("Which two of your numbers are furthest apart?"),
)
CLOSE = Heuristic(
    msg("Numbers that are close together have a small difference."),
    msg("Which two of your numbers are closest together?"),
)
BOTH_PAIRS = Heuristic(
    msg("Plan your last two pairs together. Shared out like this, your cards do best."),
    THINK_AHEAD.nudge,
)

# In a playout, how often the opponent lays any pair: people do not always start with their best.
WHIM = 0.8
# `easy` never wastes a card above this on a zero.
SMALL = 4


class ProductBot(HeuristicBot[Product, ProductFacts]):
    budget = 5000
    easy_notices = 0.35

    def pick(self, state: State[ProductFacts], seat: int, legal: Moves) -> tuple[Move, Heuristic]:
        hand = sorted(state.zones[HAND[seat]])
        pair, heuristic = self._best_pair(hand)
        return choose(seat, *pair), heuristic if len(hand) > 2 else LAST_TWO

    def _best_pair(self, hand: list[Card]) -> tuple[Sequence[Card], Heuristic]:
        """Returns the best pair in a sorted hand, and the reason for it."""
        operation, lowest_wins = self.game.operation, self.game.lowest_wins
        ends = hand[0], hand[-1]
        if operation is SUBTRACT:
            return (
                (min(pairwise(hand), key=self.game.result), CLOSE)
                if lowest_wins
                else (ends, FAR_APART)
            )
        if not lowest_wins:
            return hand[-2:], BIGGEST_SUM if operation is ADD else BIGGEST
        return (
            (ends, USE_A_ZERO)
            if operation is MULTIPLY and not hand[0].value
            else (hand[:2], SMALLEST)
        )

    def sensible(self, view: View[ProductFacts], seat: int, legal: Moves) -> Moves:
        if self.game.operation is not MULTIPLY or self.game.lowest_wins:
            return legal
        return [move for move in legal if move.card.value or max(cards_of(move)).value <= SMALL]

    def candidates(self, view: View[ProductFacts], seat: int, legal: Moves) -> Moves:
        """Keeps one move for each pair of values, since colours make no difference."""
        moves: dict[tuple[int, ...], Move] = {}
        for move in super().candidates(view, seat, legal):
            moves.setdefault(tuple(card.value for card in cards_of(move)), move)
        return list(moves.values())

    def world(
        self, view: View[ProductFacts], dice: Dice, ruled_out: RuledOut
    ) -> State[ProductFacts]:
        """Returns a face-down pair to its hand, since it was chosen and not dealt."""
        world = super().world(view, dice, ruled_out)
        zones = dict(world.zones)
        for seat in self.game.seats:
            if None in view.zones[CHOSEN[seat]]:
                zones[HAND[seat]] += zones[CHOSEN[seat]]
                zones[CHOSEN[seat]] = ()
        return evolve(world, zones=zones)

    def is_small_ending(self, view: View[ProductFacts], seat: int) -> bool:
        return not view.count(STOCK) and view.count(HAND[seat]) <= 4

    def ending_deals(self, view: View[ProductFacts], seat: int) -> Iterable[State[ProductFacts]]:
        """The other hand is all that is unseen. What is not known is the pair that it lays."""
        world = self.world(view, Dice(0, "ending"), {})
        replies = [move for move in self.game.moves_now(world) if move.seat != seat]
        return [self.game.advance(world, reply) for reply in replies]

    def ending_heuristic(self, view: View[ProductFacts], move: Move) -> Heuristic:
        return BOTH_PAIRS

    def playout(self, state: State[ProductFacts], dice: Dice) -> Move:
        seat = state.turn
        hand = state.zones[HAND[seat]]
        if dice.fraction() < WHIM:
            return choose(seat, *dice.shuffled(hand)[-2:])
        return self.own_playout(state, dice)

    def own_playout(self, state: State[ProductFacts], dice: Dice) -> Move:
        return self.pick(state, state.turn, ())[0]

    def settled(self, start: State[ProductFacts], state: State[ProductFacts]) -> bool:
        """Ends a playout at the next deal, on which no choice made now has any bearing."""
        return len(state.zones[STOCK]) < len(start.zones[STOCK])
