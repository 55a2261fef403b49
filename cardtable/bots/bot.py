"""Defines what a computer player knows about one game. These defaults can play any game."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from cardtable.bots.determinization import RuledOut, imagine, possible_deals
from cardtable.engine.cards import Cards
from cardtable.engine.chance import Dice
from cardtable.engine.game import AnyGame
from cardtable.engine.game_parts import part_of
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.state import F, State
from cardtable.engine.view import View
from cardtable.words import Msg, msg

G = TypeVar("G", bound=AnyGame)
Moves = Sequence[Move]


class Advice(NamedTuple):
    move: Move
    # The rule of thumb behind the move, in a child's words.
    reason: Msg
    # A first hint, which gives nothing away.
    nudge: Msg
    # The cards to look at. Empty where no card that the seat can see matters.
    cards: Cards = ()


class Heuristic(NamedTuple):
    """Holds a rule of thumb in a child's words, and a question that leads to it."""

    reason: Msg
    nudge: Msg


THINK_AHEAD = Heuristic(
    msg("Think ahead to the last card: this move gives you your best chance."),
    msg("The end is near. What will you have left after this move?"),
)


class Bot(Generic[G, F]):
    """`G` is the game, and `F` its facts."""

    # How many moves `strong` may simulate for one decision.
    budget = 2000
    # How many moves a playout looks ahead.
    horizon = 40
    # What the first candidate starts with, in units of `worth`: a few lucky deals for another
    # move should not overrule a good rule of thumb.
    head_start = 0.0
    # What winning adds to `worth`, so that a safe win beats a gamble on a bigger one.
    win_bonus = 0.0
    # How often `easy` notices what `medium` would do.
    easy_notices = 0.5
    # How many moves a hint may simulate in a small ending.
    ending_budget = 1200
    # How many seconds it seems to think at a table, at the normal pace.
    pause = 0.7

    def __init__(self, game: G) -> None:
        self.game = game

    # The strengths that do not search.

    def advise(self, view: View[F], seat: int, legal: Moves) -> Advice:
        world = imagine(view, Dice(0, "advice"))
        move = max(legal, key=lambda each: self.lead(self.game.advance(world, each), seat))
        return Advice(
            move, msg("This looks best for your score."), msg("What can you do?"), cards_of(move)
        )

    def advise_on(self, view: View[F], begun: Move, advice: Advice) -> Advice:
        """Fits the advice to a move that the player has begun to build."""
        return advice

    def medium(self, view: View[F], seat: int, legal: Moves, dice: Dice) -> Move:
        return self.advise(view, seat, legal).move

    def easy(self, view: View[F], seat: int, legal: Moves, dice: Dice) -> Move:
        if dice.fraction() < self.easy_notices:
            return self.medium(view, seat, legal, dice)
        return dice.choice(self.sensible(view, seat, legal) or legal)

    def sensible(self, view: View[F], seat: int, legal: Moves) -> Moves:
        """The moves that would not make a beginner laugh."""
        return legal

    def to_look_at(self, view: View[F], move: Move) -> Cards:
        """The cards that a hint marks."""
        return cards_of(move)

    # What a hint asks, to check itself in an ending.

    def is_small_ending(self, view: View[F], seat: int) -> bool:
        """Whether so little is left that it is worth playing out exactly."""
        return False

    def checked_by_sample(self, view: View[F], legal: Moves, advice: Advice) -> Advice:
        """Returns `advice`, or a move that does better on average over likely deals."""
        return advice

    def ending_deals(self, view: View[F], seat: int) -> Iterable[State[F]]:
        return possible_deals(view, Dice(0, "ending"), self.ruled_out(view))

    def outcome(self, state: State[F], seat: int) -> int | None:
        """How an ending has turned out for `seat`, or None while that is open."""
        if not state.over:
            return None
        scores = self.game.scores(state)
        sign = -1 if self.game.lowest_score_wins else 1
        rivals = [sign * scores[other] for other in self.game.seats if not self.allied(seat, other)]
        return sign * scores[seat] - max(rivals, default=0)

    def ending_heuristic(self, view: View[F], move: Move) -> Heuristic:
        """Why the move that came out best is good."""
        return THINK_AHEAD

    # What the search asks.

    def own_search(
        self, view: View[F], seat: int, legal: Moves, dice: Dice, effort: float
    ) -> Move | None:
        """What `strong` does, where the game has a better search than the common one."""
        return None

    def candidates(self, view: View[F], seat: int, legal: Moves) -> Moves:
        """The moves worth trying, likeliest first."""
        return legal

    def ruled_out(self, view: View[F]) -> RuledOut:
        """For each place in a hidden zone, the cards that play so far shows are not there."""
        return {}

    def world(self, view: View[F], dice: Dice, ruled_out: RuledOut) -> State[F]:
        return imagine(view, dice, ruled_out)

    def playout(self, state: State[F], dice: Dice) -> Move:
        """A quick, plausible move in an imagined world."""
        return dice.choice(self.game.legal_moves(state))

    def own_playout(self, state: State[F], dice: Dice) -> Move:
        """The same for the seat that is searching, which knows its own habits."""
        return self.playout(state, dice)

    def settled(self, start: State[F], state: State[F]) -> bool:
        """Whether a playout from `start` has gone far enough to be judged."""
        return state.moves - start.moves >= self.horizon

    def worth(self, state: State[F], seat: int) -> float:
        """How good the end of a playout is for `seat`."""
        winners = self.game.winners(state) if state.over else ()
        allies = sum(self.allied(seat, winner) for winner in winners)
        return self.lead(state, seat) + (self.win_bonus * allies / len(winners) if allies else 0)

    def lead(self, state: State[F], seat: int) -> float:
        """The seat's score less the average of its opponents'."""
        scores = self.standing(state)
        rivals = [scores[other] for other in self.game.seats if not self.allied(seat, other)]
        lead = scores[seat] - sum(rivals) / max(1, len(rivals))
        return -lead if self.game.lowest_score_wins else lead

    def standing(self, state: State[F]) -> Sequence[float]:
        """The scores, or something finer where they say little before the end."""
        return self.game.scores(state)

    def allied(self, seat: int, other: int) -> bool:
        return seat == other or (self.game.partnered and (seat - other) % 2 == 0)


@lru_cache(maxsize=8)
def bot_for(game: AnyGame) -> Bot[Any, Any]:
    return part_of(type(game), "bot", Bot)(game)
