"""Plays Scopa, capturing what counts most and leaving little for the next player."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from attrs import evolve

from cardtable.bots.bot import THINK_AHEAD, Heuristic, Moves
from cardtable.bots.determinization import RuledOut
from cardtable.bots.heuristics import HeuristicBot
from cardtable.engine.averages import mean
from cardtable.engine.cards import OILER_SUITS, Card, Cards
from cardtable.engine.events import DEALT
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.state import OVER, State
from cardtable.engine.view import View
from cardtable.engine.zones import HAND, STOCK, WON
from cardtable.games.scopa.points import SETTEBELLO
from cardtable.games.scopa.rules import (
    CAPTURED,
    DISCARDED,
    HAND_SIZE,
    TABLE,
    Scopa,
    ScopaFacts,
    taken_by,
)
from cardtable.words import msg

_MATCH = msg("Is one of your numbers on the table too?")
_ADD = msg("Which cards on the table add up to one of yours?")
_WHAT_NEXT = msg("Think about what the next player could capture.")

EQUAL = Heuristic(msg("These two cards have the same number, so you can capture."), _MATCH)
MOST = Heuristic(msg("These cards add up to yours, so you can capture them all."), _ADD)
MAKE = Heuristic(
    msg("With your card, this makes just the number that you need."),
    msg("Choose one of your cards. How many more does it need?"),
)
SWEEP = Heuristic(
    msg("This clears the table, and that wins a point."),
    msg("How much is on the table altogether?"),
)
YELLOW_SEVEN = Heuristic(
    msg("This wins the yellow 7, which is worth a point."), msg("Which card is worth a point?")
)
SET_UP = Heuristic(
    msg("Put this card down, and you may be able to capture on your next turn."),
    msg("Think about which cards you will have left."),
)
SPARE = Heuristic(msg("Put down the card that gives the least away."), _WHAT_NEXT)
LAST_CAPTURE = Heuristic(
    THINK_AHEAD.reason, msg("The end is near. Whoever captures last takes the cards left.")
)

# Worths are in cards. A point is worth about this many.
POINT = 9.0
_PRIMIERA_EXTRA = {7: 1.6, 6: 0.7, 1: 0.4, 5: 0.2}
# About how likely a capture is to be there still on one's next turn.
STILL_THERE = 0.5
HIGHEST = 10
MOST_CANDIDATES = 6
# With a stock as small as this, a playout runs to the end of the game.
ENDGAME_STOCK = 10
# With no more cards than this to be played, a hint plays them out.
ENDING_CARDS = 8


class ScopaBot(HeuristicBot[Scopa, ScopaFacts]):
    budget = 5000
    ending_budget = 600
    horizon = 7
    easy_notices = 0.4

    def __init__(self, game: Scopa) -> None:
        super().__init__(game)
        self.sweep = POINT * game.scores_sweeps
        self.worths = {
            card: 1
            + POINT * (game.scores_settebello and card == SETTEBELLO)
            + 1.5 * (game.scores_yellows and card.suit == "y")
            + game.scores_primiera * _PRIMIERA_EXTRA.get(card.value, 0)
            for card in game.deck
        }
        self.usual_worth = mean(self.worths.values())
        self._catches = lru_cache(maxsize=4096)(self._work_out_catches)
        self.win_bonus = 2 * POINT if game.match_to else 2.0 if game.for_points else 4.0

    def pick(self, state: State[ScopaFacts], seat: int, legal: Moves) -> tuple[Move, Heuristic]:
        move, table = self._ranked(state, seat, legal)[0], state.zones[TABLE]
        if move.verb == "discard":
            card, chances = move.card, self._catches((*table, move.card))
            others = [other for other in state.zones[HAND[seat]] if other != card]
            return move, SET_UP if any(other.value in chances for other in others) else SPARE
        taken = len(taken_by(move))
        # The game's last card earns no point for a sweep.
        if self.sweep and taken == len(table) and self._cards_to_come(state) > 1:
            return move, SWEEP
        if self.game.scores_settebello and SETTEBELLO in cards_of(move):
            return move, YELLOW_SEVEN
        if self.game.make:
            return move, MAKE
        return move, MOST if taken > 1 else EQUAL

    def _ranked(self, state: State[ScopaFacts], seat: int, legal: Moves) -> Moves:
        """By what a move takes, what it leaves the next player, and what it leaves oneself."""
        zones, worths = state.zones, self.worths
        table, hand = zones[TABLE], zones[HAND[seat]]
        unseen = [len(OILER_SUITS)] * (HIGHEST + 1)
        for zone in (TABLE, HAND[seat], *WON[: self.game.players]):
            for card in zones[zone]:
                unseen[card.value] -= 1
        held = len(zones[HAND[(seat + 1) % self.game.players]]) or HAND_SIZE
        total = sum(unseen) or 1
        lacks = [(1 - count / total) ** held for count in unseen]

        def merit(move: Move) -> float:
            played, gain = move.card, 0.0
            if move.verb == "discard":
                left = (*table, played)
            else:
                won = (played, *taken_by(move))
                left = tuple([card for card in table if card not in won])
                gain = sum([worths[card] for card in won]) + (0 if left else self.sweep)
            catches, nothing_better = self._catches(left), 1.0
            for value, catch in catches.items():
                gain -= nothing_better * (1 - lacks[value]) * (catch + self.usual_worth)
                nothing_better *= lacks[value]
            own = [catches[c.value] + worths[c] for c in hand if c != played and c.value in catches]
            return gain + STILL_THERE * max(own, default=0)

        return sorted(legal, key=merit, reverse=True)

    def _work_out_catches(self, table: Cards) -> dict[int, float]:
        """The most that a card of each value could win from this table, richest first."""
        game, worths = self.game, self.worths
        best: dict[int, float] = {}
        for card in table:
            for value, worth in [(0, 0.0), *best.items()] if game.takes_several else [(0, 0.0)]:
                value, worth = value + card.value, worth + worths[card]
                if value <= (game.make or HIGHEST) and worth > best.get(value, 0):
                    best[value] = worth
        total = sum([card.value for card in table])
        if total in best and (game.takes_several or len(table) == 1):
            best[total] += self.sweep
        if game.make:
            best = {game.make - n: worth for n, worth in best.items() if game.make - n <= HIGHEST}
        elif game.equal_first and len(table) > 1:
            best |= {card.value: worths[card] for card in sorted(table, key=worths.__getitem__)}
        return dict(sorted(best.items(), key=itemgetter(1), reverse=True))

    def _cards_to_come(self, table: State[ScopaFacts] | View[ScopaFacts]) -> int:
        return sum(len(table.zones[zone]) for zone in (STOCK, *HAND[: self.game.players]))

    def sensible(self, view: View[ScopaFacts], seat: int, legal: Moves) -> Moves:
        """It captures when it can, and does not throw the yellow 7 away."""
        captures = [move for move in legal if move.verb == "capture"]
        return captures or [move for move in legal if self.worths[move.card] < POINT]

    def candidates(self, view: View[ScopaFacts], seat: int, legal: Moves) -> Moves:
        ranked = self._ranked(self.any_world(view), seat, legal)
        return ranked if self.is_small_ending(view, seat) else ranked[:MOST_CANDIDATES]

    def is_small_ending(self, view: View[ScopaFacts], seat: int) -> bool:
        return self._cards_to_come(view) <= ENDING_CARDS

    def outcome(self, state: State[ScopaFacts], seat: int) -> int | None:
        """In a match, an ending is over once the next deal lies ready."""
        is_new_deal = len(state.zones[STOCK]) > ENDING_CARDS
        return super().outcome(evolve(state, phase=OVER) if is_new_deal else state, seat)

    def ending_heuristic(self, view: View[ScopaFacts], move: Move) -> Heuristic:
        return LAST_CAPTURE

    def ruled_out(self, view: View[ScopaFacts]) -> RuledOut:
        """Where players must capture, one who discarded held nothing that could."""
        if not self.game.must_capture:
            return {}
        barred: list[set[Card]] = [set() for _ in self.game.seats]
        table = view.known(TABLE)
        # Back through this deal, putting the table as it was.
        for event in reversed(view.events):
            if DEALT.of(event):
                break
            if captured := CAPTURED.of(event):
                table += captured.details["taken"]
            elif (discarded := DISCARDED.of(event)) and (seat := event.seat) is not None:
                table = tuple(card for card in table if card != discarded.details["card"])
                barred[seat].update(c for c in self.game.deck if self.game.captures(c, table))
        return {HAND[seat]: [barred[seat]] * view.count(HAND[seat]) for seat in self.game.seats}

    def settled(self, start: State[ScopaFacts], state: State[ScopaFacts]) -> bool:
        if len(state.facts.deals) > len(start.facts.deals):
            return True
        return len(start.zones[STOCK]) > ENDGAME_STOCK and super().settled(start, state)

    def standing(self, state: State[ScopaFacts]) -> Sequence[float]:
        game, crosswise = self.game, state.facts.crosswise
        if state.over:
            return [score * (POINT if game.match_to else 1) for score in game.scores(state)]
        by_side = [
            POINT * total
            + sum([self.worths[card] for card in won])
            + self.sweep * sum([card in won for card in crosswise])
            for won, total in zip(
                game.won_by_sides(state.zones), game.totals(state.facts), strict=True
            )
        ]
        return [by_side[game.side_of(seat)] for seat in game.seats]
