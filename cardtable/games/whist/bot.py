"""Plays Whist, bidding what its cards should take, then winning or losing tricks to match."""

from cardtable.bots.bot import Advice, Heuristic, Moves
from cardtable.engine.cards import Card, Cards
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.engine.view import View
from cardtable.engine.zones import HAND
from cardtable.games.tricks.tactics import (
    CANNOT_WIN,
    LEAD_TOP,
    PLAY_HIGH,
    TRUMP_IT,
    WIN_CHEAPLY,
    TrickBot,
)
from cardtable.games.whist.rules import Whist, WhistFacts, bid_of
from cardtable.games.whist.score_sheet import SeatScore
from cardtable.games.whist.search import best_for_own_points, best_move
from cardtable.words import msg

_WHICH_WIN = msg("Which of your cards could win a trick?")
_HOW_MANY_MORE = msg("Look at your bid. How many more tricks do you need?")

BID_WINNERS = Heuristic(
    msg("Count your trumps and high cards. Some should win tricks."), _WHICH_WIN
)
BID_NONE = Heuristic(msg("Your cards are not likely to win, so bid no tricks."), _WHICH_WIN)
BID_NEAREST = Heuristic(msg("The hook stops your best bid, so take the next best."), _WHICH_WIN)
LEAD_TO_WIN = Heuristic(msg("You need another trick, so start with a strong card."), _HOW_MANY_MORE)
PLAY_TO_LOSE = Heuristic(msg("You need no more tricks, so play low."), _HOW_MANY_MORE)
DUCK = Heuristic(msg("You need no more tricks, so play your best card that loses."), _HOW_MANY_MORE)
SHED = Heuristic(msg("You have to win this trick, so use up your best card."), _HOW_MANY_MORE)
TRUMPS_WILL_DO = Heuristic(
    msg("Your top trumps are sure to win all the tricks you need, so try to lose this one."),
    _HOW_MANY_MORE,
)
CASH_TRUMP = Heuristic(
    msg("This trump is sure to win a trick anyway, so use it now."), _HOW_MANY_MORE
)
DRAW_TRUMPS = Heuristic(
    msg("You need every trick that is left, so start with your top trump."), _HOW_MANY_MORE
)
LAST_NEEDED = Heuristic(
    msg("Win with this card now, so that it cannot win a trick too many later."),
    _HOW_MANY_MORE,
)
EVERY_TRICK = Heuristic(
    msg("You need every trick that is left, and this card gives you the best chance."),
    _HOW_MANY_MORE,
)
NEAR_THE_BID = Heuristic(
    msg("Think ahead to the last trick: this card gives you the best chance to end near your bid."),
    _HOW_MANY_MORE,
)

# How much of its chance a card loses to each higher one unseen: a trump, and any other card.
TRUMP_DANGER = 0.12
SIDE_DANGER = 0.65
BIDS_TRIED = 3
# How far from the tricks that it expects `easy` may bid.
EASY_SLACK = 0.8


class WhistBot(TrickBot[Whist, WhistFacts]):
    easy_notices = 0.3
    upside_down = (
        *TrickBot.upside_down,
        (BID_WINNERS.reason, msg("Count your trumps and low cards. Some should win tricks.")),
        (PLAY_TO_LOSE.reason, msg("You need no more tricks, so play a weak card.")),
        (
            TRUMPS_WILL_DO.reason,
            msg(
                "Your lowest trumps are sure to win all the tricks you need, "
                "so try to lose this one."
            ),
        ),
        (
            DRAW_TRUMPS.reason,
            msg("You need every trick that is left, so start with your lowest trump."),
        ),
    )

    def __init__(self, game: Whist) -> None:
        super().__init__(game)
        # What it costs to miss a bid of none by one trick.
        self.head_start = game.rates.exact + game.rates.miss

    def pick(self, state: State[WhistFacts], seat: int, legal: Moves) -> tuple[Move, Heuristic]:
        if state.phase != "bid":
            return super().pick(state, seat, legal)
        expected = sum(self._chances(state, seat).values())
        move = self._bids(state, seat, legal, expected)[0]
        if round(expected) == self.game.barred_bid(state.facts):
            return move, BID_NEAREST
        return move, BID_WINNERS if bid_of(move) else BID_NONE

    def _chances(self, state: State[WhistFacts], seat: int) -> dict[Card, float]:
        """About how likely each card in the hand is to take a trick."""
        hand, safe = state.zones[HAND[seat]], self.accounted_for(state, seat)
        others = len(hand) * (self.game.players - 1)
        dealt = others / (len(self.game.deck) - len(safe))
        # In a short hand, a colour may never be led, or be trumped at once.
        lasts = min(0.85, 0.1 + 0.08 * len(hand) + 0.15 * (seat == state.facts.leader))
        return {
            card: (1 - TRUMP_DANGER) ** len(self.above[card] - safe)
            if card.suit == state.facts.trumps
            else lasts
            * (1 - dealt * SIDE_DANGER) ** len(self.above[card] - safe)
            * self.rank[card]
            / 10
            for card in hand
        }

    def _bids(self, state: State[WhistFacts], seat: int, legal: Moves, expected: float) -> Moves:
        """Nearest first, and never fewer than the trumps that cannot be beaten."""
        certain = len(self._certain(state, seat))
        possible = [move for move in legal if bid_of(move) >= certain] if certain else legal
        return sorted(possible or legal, key=lambda move: abs(bid_of(move) - expected))

    def _certain(self, state: State[WhistFacts], seat: int) -> list[Card]:
        """The seat's trumps that no card still to be played can beat."""
        trumps, zones = state.facts.trumps, state.zones
        own = [card for card in zones[HAND[seat]] if card.suit == trumps]
        lacks = state.facts.lacks
        # Where nobody else can have a trump, even the smallest is certain.
        if not own or (
            trumps in lacks[seat - 1] and sum(trumps not in each for each in lacks) == 1
        ):
            return own
        safe = self.accounted_for(state, seat)
        return [card for card in own if self.above[card] <= safe]

    def open_trick(
        self, state: State[WhistFacts], seat: int, cards: list[Card]
    ) -> tuple[Card, Heuristic]:
        strength, needed = self.strength[state.facts.trumps].__getitem__, _needed(state, seat)
        if needed <= 0:
            return min(cards, key=strength), PLAY_TO_LOSE
        certain = self._certain(state, seat)
        if needed <= len(certain) < len(cards):
            return min(cards, key=strength), TRUMPS_WILL_DO
        if certain and needed >= len(cards):
            return max(certain, key=strength), DRAW_TRUMPS
        safe, rivals = self.accounted_for(state, seat), self.still_to_play(state, seat)
        for card in sorted(cards, key=strength):
            if self.above[card] <= safe and self.holds(state, card, rivals, safe):
                return card, LEAD_TOP
        return max(cards, key=lambda card: (self.rank[card], strength(card))), LEAD_TO_WIN

    def follow(
        self, state: State[WhistFacts], seat: int, cards: list[Card]
    ) -> tuple[Card, Heuristic]:
        trumps, needed = state.facts.trumps, _needed(state, seat)
        strength, best = self.strength[trumps].__getitem__, self.winning(state)[1]
        winners = [card for card in cards if self.game.beats(card, best, trumps)]
        last = (seat + 1) % self.game.players == state.facts.leader
        if needed <= 0:
            if losers := [card for card in cards if card not in winners]:
                return max(losers, key=strength), DUCK
            if last:
                return max(cards, key=strength), SHED
            return min(cards, key=strength), PLAY_TO_LOSE
        certain = self._certain(state, seat)
        if needed <= len(certain):
            # Any trick but those of the certain trumps would be one too many.
            kept = certain if needed == len(certain) else ()
            if losers := [card for card in cards if card not in winners and card not in kept]:
                return max(losers, key=strength), TRUMPS_WILL_DO
            if sure := [card for card in winners if card in certain]:
                return max(sure, key=strength), CASH_TRUMP
            if winners:
                if last:
                    return max(cards, key=strength), SHED
                return min(cards, key=strength), TRUMPS_WILL_DO
        if not winners:
            return min(cards, key=strength), CANNOT_WIN
        if last and needed == len(certain) + 1 and (spare := set(winners).difference(certain)):
            return max(spare, key=lambda card: (self.rank[card], card)), LAST_NEEDED
        if winners[0].suit != state.facts.led:
            return min(winners, key=strength), TRUMP_IT
        if last:
            return min(winners, key=strength), WIN_CHEAPLY
        return max(winners, key=strength), PLAY_HIGH

    def outcome(self, state: State[WhistFacts], seat: int) -> int | None:
        """The seat's points for this deal."""
        if not (trick := self.last_trick(state)):
            return None
        took = state.facts.tricks[seat] + (trick.winner == seat)
        return SeatScore(state.facts.bids[seat] or 0, took, rates=self.game.rates).points

    def ending_heuristic(self, view: View[WhistFacts], move: Move) -> Heuristic:
        seat = move.seat
        needs_all = _needed(view, seat) == view.count(HAND[seat])
        return EVERY_TRICK if needs_all else NEAR_THE_BID

    def checked_by_sample(self, view: View[WhistFacts], legal: Moves, advice: Advice) -> Advice:
        seat = advice.move.seat
        # The quick playout knows nothing of a subclass's rules.
        if len(legal) == 1 or not self.is_small_ending(view, seat) or type(self.game) is not Whist:
            return advice
        moves = self.candidates(view, seat, legal)
        best = best_for_own_points(self.game, view, moves, self.ruled_out(view))
        if best == advice.move:
            return advice
        return Advice(best, *self.ending_heuristic(view, best), self.to_look_at(view, best))

    def to_look_at(self, view: View[WhistFacts], move: Move) -> Cards:
        if move.verb != "bid":
            return super().to_look_at(view, move)
        chances = self._chances(self.any_world(view), move.seat)
        return tuple(sorted(chances, key=lambda card: -chances[card])[: bid_of(move)])

    def sensible(self, view: View[WhistFacts], seat: int, legal: Moves) -> Moves:
        """It may round its bid the wrong way, and it loses track of what it needs."""
        if view.phase == "play":
            return legal
        best, *others = self.candidates(view, seat, legal)
        if view.phase == "trump":
            return [best]
        expected = sum(self._chances(self.any_world(view), seat).values())
        return [best, *(move for move in others if abs(bid_of(move) - expected) < EASY_SLACK)]

    def candidates(self, view: View[WhistFacts], seat: int, legal: Moves) -> Moves:
        if view.phase != "bid":
            return super().candidates(view, seat, legal)
        world = self.any_world(view)
        return self._bids(world, seat, legal, sum(self._chances(world, seat).values()))[:BIDS_TRIED]

    def own_search(
        self, view: View[WhistFacts], seat: int, legal: Moves, dice: Dice, effort: float
    ) -> Move | None:
        # The quick playout needs trumps, and knows nothing of a subclass's rules.
        if view.phase == "trump" or type(self.game) is not Whist:
            return None
        moves = self.candidates(view, seat, legal)
        if view.phase == "bid":
            moves = [*moves, *(move for move in legal if move not in moves)]
        return best_move(self.game, view, moves, self.ruled_out(view), dice, effort)

    def settled(self, start: State[WhistFacts], state: State[WhistFacts]) -> bool:
        return len(state.facts.sheet) > len(start.facts.sheet)


def _needed(state: State[WhistFacts] | View[WhistFacts], seat: int) -> int:
    """How many more tricks would make the seat's bid."""
    return (state.facts.bids[seat] or 0) - state.facts.tricks[seat]
