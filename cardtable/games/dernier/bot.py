"""Plays Dernier, staying in its longest colour and keeping a zero for when it is stuck."""

from collections.abc import Iterable
from functools import cached_property

from cardtable.bots.bot import Heuristic, Moves
from cardtable.bots.determinization import RuledOut
from cardtable.bots.heuristics import HeuristicBot
from cardtable.engine.cards import Card, Cards
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.state import State
from cardtable.engine.view import View
from cardtable.engine.zones import HAND
from cardtable.games.dernier.hand_inference import ruled_out
from cardtable.games.dernier.playout_policies import CLOSE, FREE_TURN, SLOWING
from cardtable.games.dernier.powers import AGAIN, WILD
from cardtable.games.dernier.rules import DISCARDS, Dernier, DernierFacts
from cardtable.games.dernier.search import Search
from cardtable.words import msg

_WHAT_FITS = msg("Look at the top card. Which of your cards can go on it?")
_SAME_NUMBER = msg("Do you have the same number as the top card?")
_WHAT_NEXT = msg("Think about which cards you will have left.")

CALL = Heuristic(
    msg("You have one card left: call “Dernière!” first."), msg("How many cards do you have left?")
)
CALL_FIRST = Heuristic(msg("You have two cards. Call “Dernière!” before you play one."), CALL.nudge)
CATCH = Heuristic(
    msg("The last player has one card, and did not call. Catch them!"),
    msg("Who has the fewest cards?"),
)
DRAW = Heuristic(msg("None of your cards fits, so draw a card."), _WHAT_FITS)
TAKE_DEBT = Heuristic(msg("You do not have that number, so draw the cards you owe."), _SAME_NUMBER)
PASS = Heuristic(msg("You do not have that number, so you miss this turn."), _SAME_NUMBER)
HAND_ON = Heuristic(msg("Play the same number, and pass it on to the next player."), _SAME_NUMBER)
GO_OUT = Heuristic(msg("Your last card fits. Play it to win!"), _WHAT_FITS)
ONLY_FIT = Heuristic(msg("This is your only card that fits."), _WHAT_FITS)
ZERO = Heuristic(msg("Play a zero, and then you can play any card you like."), _WHAT_FITS)
SLOW_DOWN = Heuristic(
    msg("Someone is close to winning. This card can slow them down."),
    msg("Who has the fewest cards?"),
)
PLAY_AGAIN = Heuristic(msg("This card gives you another turn."), _WHAT_NEXT)
KEEP_COLOUR = Heuristic(
    msg("You have more of this colour, so you may play again soon."), _WHAT_NEXT
)
KEEP_CHOICES = Heuristic(msg("This card fits, and the cards you keep are more useful."), _WHAT_NEXT)
ALL_AT_ONCE = Heuristic(
    msg("Start with this card, and you can play all your cards before anyone else plays."),
    _WHAT_NEXT,
)

_CALLS = ("call", "catch")
_FORCED = {"call": CALL, "pass": PASS, "draw": DRAW, "catch": CATCH}


class DernierBot(HeuristicBot[Dernier, DernierFacts]):
    budget = 14000
    horizon = 80
    win_bonus = 10.0
    head_start = 50.0
    easy_notices = 0.5

    def pick(self, state: State[DernierFacts], seat: int, legal: Moves) -> tuple[Move, Heuristic]:
        first, facts = legal[0], state.facts
        if first.verb == "call" and self.game.catching:
            return first, CALL_FIRST
        if first.verb != "play":
            return first, TAKE_DEBT if first.verb == "draw" and facts.debt else _FORCED[first.verb]
        hand = state.zones[HAND[seat]]
        if len(hand) == 1:
            return first, GO_OUT
        if facts.debt or facts.skip:
            return first, HAND_ON
        if len(legal) == 1:
            return first, ONLY_FIT if first.card.value else ZERO
        following = state.zones[HAND[(seat + facts.direction) % self.game.players]]
        merits = [self._merit(move.card, hand, len(following) <= CLOSE) for move in legal]
        best = max(range(len(legal)), key=lambda at: merits[at][0])
        return legal[best], merits[best][1]

    def _merit(self, card: Card, hand: Cards, urgent: bool) -> tuple[float, Heuristic]:
        if card.value == 0:
            # A zero costs no turn, so it can wait until it ends the game or nothing else fits.
            return (99 if sum(other.value > 0 for other in hand) <= 1 else -99), ZERO
        colour = twins = -1
        for other in hand:
            colour += other.suit == card.suit and other.value > 0
            twins += other.value == card.value
        merit = colour + (twins / 2 if self.game.by_value else 0)
        power = self.game.powers.get(card.value)
        if power is WILD:
            return merit - FREE_TURN, KEEP_CHOICES
        if power is AGAIN and colour:
            return merit + FREE_TURN, PLAY_AGAIN
        if power and urgent and self.game.hinders(power):
            return merit + SLOWING + power.debt, SLOW_DOWN
        return merit, KEEP_COLOUR if colour else KEEP_CHOICES

    def to_look_at(self, view: View[DernierFacts], move: Move) -> Cards:
        return () if move.verb in _CALLS else (*cards_of(move), *view.known(DISCARDS)[-1:])

    def sensible(self, view: View[DernierFacts], seat: int, legal: Moves) -> Moves:
        """It never takes a penalty that it could hand on. It may forget to call, or to catch."""
        return [move for move in legal if move.verb == "play"]

    def candidates(self, view: View[DernierFacts], seat: int, legal: Moves) -> Moves:
        if legal[0].verb in _CALLS:  # which cost nothing
            return legal[:1]
        return super().candidates(view, seat, self.sensible(view, seat, legal))

    def is_small_ending(self, view: View[DernierFacts], seat: int) -> bool:
        """Whether the whole hand might go in this turn: all but one card give another go."""
        values = [card.value for card in view.known(HAND[seat])]
        return sum(bool(value) and self.game.powers.get(value) is not AGAIN for value in values) < 2

    def ending_deals(self, view: View[DernierFacts], seat: int) -> Iterable[State[DernierFacts]]:
        return [self.any_world(view)]

    def outcome(self, state: State[DernierFacts], seat: int) -> int | None:
        return int(not state.zones[HAND[seat]]) if state.over or state.turn != seat else None

    def ending_heuristic(self, view: View[DernierFacts], move: Move) -> Heuristic:
        return ALL_AT_ONCE

    def ruled_out(self, view: View[DernierFacts]) -> RuledOut:
        return ruled_out(self.game, view)

    def own_search(
        self, view: View[DernierFacts], seat: int, legal: Moves, dice: Dice, effort: float
    ) -> Move | None:
        if legal[0].verb in _CALLS:
            return legal[0]
        # The quick playout knows nothing of a subclass's rules.
        if type(self.game) is not Dernier:
            return None
        return self._search.best_move(view, self.sensible(view, seat, legal), dice, effort)

    @cached_property
    def _search(self) -> Search:
        return Search(self.game)
