"""Chooses `strong`'s bid or card by playing each out in the same likely deals.

A move drops out once it is clearly worse than the best. Work is counted in cards played, so a
result never depends on the machine.
"""

from collections.abc import Iterable
from itertools import islice
from math import sqrt
from operator import mul, sub

from cardtable.bots.bot import Moves
from cardtable.bots.determinization import RuledOut
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move
from cardtable.engine.view import View
from cardtable.engine.zones import HAND, STOCK, WON
from cardtable.games.whist.hand_inference import HandEstimate
from cardtable.games.whist.playout import (
    BIT,
    COLOUR,
    EVERY_CARD,
    TrickSoFar,
    bid_out,
    numbering,
    play_out,
)
from cardtable.games.whist.rules import TURNED, Whist, WhistFacts, bid_of
from cardtable.games.whist.score_sheet import SeatScore
from cardtable.games.whist.trick_chances import TrickChances

# How many cards one choice may play out.
BUDGET = 80_000
# Guessing a deal, or setting out and scoring a playout, takes as long as playing this many cards.
DEAL_COST = 20
PLAYOUT_COST = 5
# Deals come in batches, the first of this size.
FIRST_DEALS = 48
# A move drops out when it is this many standard errors behind the best.
CLEARLY = 3.5
# It drops out too when it has ended just as the best did in this many deals.
CONVINCING = 200
# A hint tries so many deals, and gives up its rule of thumb for a lead of so many standard errors.
HINT_DEALS = 400
HINT_CLEARLY = 2


def best_move(
    game: Whist,
    view: View[WhistFacts],
    moves: Moves,
    ruled_out: RuledOut,
    dice: Dice,
    effort: float,
) -> Move:
    """The best of `moves`, which are all bids or all cards. A tie goes to the earlier."""
    trials = DealSimulator(game, view, dice)
    deals = HandEstimate(game, view, trials.number).deals(ruled_out, dice)
    cost = PLAYOUT_COST + sum(view.count(HAND[seat]) for seat in game.seats)
    budget = effort * BUDGET
    results: dict[Move, list[int]] = {move: [] for move in moves}
    best, tried = moves[0], 0
    while len(results) > 1 and budget > 0:
        each = DEAL_COST + cost * len(results)
        count = min(max(FIRST_DEALS, tried // 2), 1 + int(budget / each))
        leads = trials.leads(list(results), islice(deals, count))
        for move, more in zip(results, leads, strict=True):
            results[move] += more
        budget, tried = budget - count * each, tried + count
        best = max(results, key=lambda move: sum(results[move]))
        results = {
            move: got
            for move, got in results.items()
            if move == best or not _is_out(list(map(sub, results[best], got)))
        }
    return best


def best_for_own_points(
    game: Whist, view: View[WhistFacts], moves: Moves, ruled_out: RuledOut
) -> Move:
    """Returns the first of `moves`, unless another clearly scores more in a sample of deals."""
    dice = Dice(0, "hint")
    trials = DealSimulator(game, view, dice)
    deals = HandEstimate(game, view, trials.number).deals(ruled_out, dice)
    points = trials.leads(moves, islice(deals, HINT_DEALS), counts_rivals=False)
    best = max(range(len(moves)), key=lambda at: sum(points[at]))
    gaps = list(map(sub, points[best], points[0]))
    return moves[best if sum(gaps) > HINT_CLEARLY * sqrt(sum(map(mul, gaps, gaps))) else 0]


def _is_out(gaps: list[int]) -> bool:
    """Whether a move that has been this far behind the best, deal by deal, needs no more deals."""
    squares = sum(map(mul, gaps, gaps))
    return sum(gaps) > CLEARLY * sqrt(squares) if squares else len(gaps) >= CONVINCING


class DealSimulator:
    """Plays the deal out from what a seat sees."""

    def __init__(self, game: Whist, view: View[WhistFacts], dice: Dice) -> None:
        facts, seat = view.facts, view.turn
        assert facts.trumps is not None
        self.game, self.facts, self.dice = game, facts, dice
        self.number = number = numbering(game, facts.trumps)
        self.size = size = game.hand_sizes[facts.deal]
        gone = [card for zone in (STOCK, TURNED, *WON[: game.players]) for card in view.known(zone)]
        live = EVERY_CARD - sum(BIT[number[card]] for card in gone)
        self.trick_chances = TrickChances(game.players, view.count(HAND[seat]), live)
        self.turn = TrickSoFar(facts.leader, game.players - 1)
        if trick := game.trick_so_far(view.zones, facts):
            taker, best = game.taker(trick, facts.trumps)
            led = COLOUR[number[trick[0][1]]]
            self.turn = TrickSoFar(seat, game.players - 1 - len(trick), led, number[best], taker)
        # The points for each bid and each number of tricks that it still needs at the end. A need
        # below zero counts from the end of its row.
        needs = (*range(size + 1), *range(-size, 0))
        self.points = [
            [SeatScore(bid, bid - need, rates=game.rates).points for need in needs]
            for bid in range(size + 1)
        ]

    def leads(
        self, moves: Moves, deals: Iterable[list[int]], counts_rivals: bool = True
    ) -> list[list[int]]:
        """For each move and deal, the seat's lead over all its rivals, or else its own points."""
        game, facts, turn, points = self.game, self.facts, self.turn, self.points
        seat, trick_chance, expectation_of = (
            moves[0].seat,
            self.trick_chances.by_card,
            self.trick_chances.of_hand,
        )
        is_bid = moves[0].verb == "bid"
        choices = [bid_of(move) if is_bid else self.number[move.card] for move in moves]
        bids = [bid or 0 for bid in facts.bids]
        needed = list(map(sub, bids, facts.tricks))
        rows = [points[bid] for bid in bids]
        later = [each for each in game.clockwise_from(seat)[1:] if facts.bids[each] is None]
        results: list[list[int]] = [[] for _ in moves]
        for hands in deals:
            expectations, whims = list(map(expectation_of, hands)), self._whims() & ~hands[seat]
            for choice, result in zip(choices, results, strict=True):
                if is_bid:
                    needs = bids[:]
                    needs[seat] = choice
                    bid_out(later, needs, expectations, self.size, game.hook)
                    rows = [points[bid] for bid in needs]
                else:
                    needs = needed[:]
                play_out(
                    turn,
                    0 if is_bid else choice,
                    hands[:],
                    needs,
                    expectations[:],
                    trick_chance,
                    whims,
                )
                scores = list(map(list.__getitem__, rows, needs))
                own = scores[seat]
                result.append(game.players * own - sum(scores) if counts_rivals else own)
        return results

    def _whims(self) -> int:
        """One card in eight. Without whims, the search would count on its rivals' habits."""
        below, limit = self.dice.below, EVERY_CARD + 1
        return below(limit) & below(limit) & below(limit)
