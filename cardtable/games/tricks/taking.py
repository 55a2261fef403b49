"""Plays games in which tricks are wanted, taking those that count and giving little away."""

from attrs import evolve

from cardtable.bots.bot import THINK_AHEAD, Heuristic, Moves
from cardtable.engine.cards import Card
from cardtable.engine.moves import Move
from cardtable.engine.state import OVER, State
from cardtable.engine.view import View
from cardtable.engine.zones import WON
from cardtable.games.tricks.facts import T
from cardtable.games.tricks.tactics import (
    CAN_YOU_WIN,
    CANNOT_WIN,
    LEAD_TOP,
    PLAY_HIGH,
    TRUMP_IT,
    WHAT_IS_GONE,
    WIN_CHEAPLY,
    G,
    TrickBot,
)
from cardtable.words import msg

_WHO_IS_WINNING = msg("Who is winning this trick so far?")
_WHAT_TO_KEEP = msg("Which cards would you like to keep for later?")

GIVE = Heuristic(msg("Your partner is winning, so add a card that scores."), _WHO_IS_WINNING)
LEAVE_IT = Heuristic(msg("Your partner is winning, so keep your good cards."), _WHO_IS_WINNING)
BANK = Heuristic(msg("Win with a card that scores, and its points are yours."), CAN_YOU_WIN)
WIN_SAFELY = Heuristic(LEAD_TOP.reason, CAN_YOU_WIN)
NOT_WORTH_IT = Heuristic(msg("Keep your best cards for a better trick."), _WHAT_TO_KEEP)
LEAD_LOW = Heuristic(
    msg("Start with a card you can spare, and keep your good ones."), _WHAT_TO_KEEP
)
LEAD_HIGH = Heuristic(msg("Start with a high card. It is hard to beat."), WHAT_IS_GONE)
GO_FOR_IT = Heuristic(
    msg("Go for this trick with this card, and keep the rest for the last tricks."),
    THINK_AHEAD.nudge,
)
LET_IT_GO = Heuristic(
    msg("Let this card go. What you keep is more useful in the last tricks."), THINK_AHEAD.nudge
)

# A card with a whole prize weighs as much as this much strength.
PRIZE = 18
# `easy` never throws away a card that is this much dearer than its cheapest.
WASTEFUL = 9


class TakingBot(TrickBot[G, T]):
    easy_notices = 0.25
    upside_down = (
        *TrickBot.upside_down,
        (LEAD_HIGH.reason, msg("Start with a low card. It is hard to beat.")),
    )

    def __init__(self, game: G) -> None:
        super().__init__(game)
        if game.players > 2:
            # Each ending takes longer to score.
            self.ending_budget = 800
        self.prizes = {card: PRIZE * self.prize(card) for card in game.deck}
        # Under each colour of trumps: what it costs to lose a card, and what it gains to put it
        # in a trick of one's own.
        self.cost = {
            trumps: {card: strength[card] + prize for card, prize in self.prizes.items()}
            for trumps, strength in self.strength.items()
        }
        self.gain = {
            trumps: {card: prize - strength[card] for card, prize in self.prizes.items()}
            for trumps, strength in self.strength.items()
        }

    def rivals_to_play(self, state: State[T], seat: int) -> list[int]:
        return [other for other in self.still_to_play(state, seat) if not self.allied(seat, other)]

    def follow(self, state: State[T], seat: int, cards: list[Card]) -> tuple[Card, Heuristic]:
        trumps = state.facts.trumps
        cost, gain = self.cost[trumps].__getitem__, self.gain[trumps].__getitem__
        taker, best = self.winning(state)
        rivals = self.rivals_to_play(state, seat)
        safe = self.accounted_for(state, seat) if rivals else set()
        ours = self.allied(seat, taker)
        if ours and self.holds(state, best, rivals, safe):
            card = max(cards, key=gain)
            return card, GIVE if self.prizes[card] else LEAVE_IT
        cheapest = min(cards, key=cost)
        winners = [card for card in cards if self.game.beats(card, best, trumps)]
        if not winners:
            return cheapest, LEAVE_IT if ours else CANNOT_WIN
        if trumps != best.suit and all(card.suit == trumps for card in winners):
            if self.worth_a_trump(state, cheapest):
                return max(winners, key=gain), TRUMP_IT
            return cheapest, TRUMP_IT if cheapest in winners else NOT_WORTH_IT
        if sure := [card for card in winners if self.holds(state, card, rivals, safe)]:
            card = max(sure, key=gain)
            if rivals:
                return card, WIN_SAFELY
            return card, BANK if self.prizes[card] else WIN_CHEAPLY
        if ours:
            return cheapest, LEAVE_IT
        card = max(winners, key=lambda each: self.rank[each] - self.prizes[each] / 2)
        return card, PLAY_HIGH

    def worth_a_trump(self, state: State[T], cheapest: Card) -> bool:
        return True

    def outcome(self, state: State[T], seat: int) -> int | None:
        if not (trick := self.last_trick(state)):
            return None
        pile = WON[trick.winner]
        zones = {**state.zones, pile: state.zones[pile] + tuple([card for _, card in trick.plays])}
        facts = state.facts._replace(last_trick=trick)
        return super().outcome(evolve(state, zones=zones, facts=facts, phase=OVER), seat)

    def ending_heuristic(self, view: View[T], move: Move) -> Heuristic:
        if not view.facts.led:
            return super().ending_heuristic(view, move)
        if self.game.beats(move.card, self.winning(view)[1], view.facts.trumps):
            return GO_FOR_IT
        return LET_IT_GO

    def sensible(self, view: View[T], seat: int, legal: Moves) -> Moves:
        """It may win with any card, but throws no good one away and leaves its partner be."""
        if view.phase != "play":
            return self.candidates(view, seat, legal)[:1]
        if not view.facts.led:
            return legal
        trumps, cost = view.facts.trumps, self.cost[view.facts.trumps]
        taker, best = self.winning(view)
        limit = min(cost[move.card] for move in legal) + WASTEFUL
        return [
            move
            for move in legal
            if (
                not self.allied(seat, taker)
                if self.game.beats(move.card, best, trumps)
                else cost[move.card] < limit
            )
        ]
