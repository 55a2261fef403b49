"""Tracks, for the computer, which cards are gone and who lacks a colour."""

from abc import abstractmethod
from collections.abc import Set
from operator import itemgetter
from typing import Any, ClassVar, TypeVar

from cardtable.bots.bot import Advice, Heuristic, Moves
from cardtable.bots.determinization import RuledOut
from cardtable.bots.heuristics import HeuristicBot
from cardtable.engine.cards import OILER_SUITS, Card, Cards
from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.engine.view import View
from cardtable.engine.zones import EVERYBODY, HAND, STOCK, WON
from cardtable.games.common import ON_TABLE
from cardtable.games.tricks.facts import T, Trick
from cardtable.games.tricks.rules import TrickGame, suit_of
from cardtable.words import Msg, msg

G = TypeVar("G", bound=TrickGame[Any])

CAN_YOU_WIN = msg("Which card is winning this trick? Can you beat it?")
WHAT_IS_GONE = msg("Which high cards have been played already?")

ONLY_CARD = Heuristic(
    msg("This is the only card that you may play."), msg("Which cards may you play now?")
)
LONGEST = Heuristic(
    msg("Choose a colour where you have many cards, and high ones."),
    msg("Count your cards of each colour."),
)
LEAD_TOP = Heuristic(msg("Nobody else has a higher card of this colour."), WHAT_IS_GONE)
WIN_CHEAPLY = Heuristic(msg("Win with your lowest card that is high enough."), CAN_YOU_WIN)
TRUMP_IT = Heuristic(msg("A trump beats every other colour, even a small trump."), CAN_YOU_WIN)
PLAY_HIGH = Heuristic(msg("Play high, to make it hard for the others to beat you."), CAN_YOU_WIN)
CANNOT_WIN = Heuristic(msg("You cannot win this trick, so play a card you can spare."), CAN_YOU_WIN)

# In choosing trumps, one more card of a colour is worth this much in numbers.
LENGTH = 8
# The last tricks are a small ending once they have no more cards than this.
ENDING_CARDS = 12


class TrickBot(HeuristicBot[G, T]):
    budget = 7000
    # Each hint that speaks of high or low, with what is said in its place when the lowest wins.
    upside_down: ClassVar[tuple[tuple[Msg, Msg], ...]] = (
        (WHAT_IS_GONE, msg("Which low cards have been played already?")),
        (LONGEST.reason, msg("Choose a colour where you have many cards, and low ones.")),
        (LEAD_TOP.reason, msg("Nobody else has a lower card of this colour.")),
        (WIN_CHEAPLY.reason, msg("Win with your highest card that is low enough.")),
        (TRUMP_IT.reason, msg("Any trump beats every other colour.")),
        (PLAY_HIGH.reason, msg("Play low, to make it hard for the others to beat you.")),
    )

    def __init__(self, game: G) -> None:
        super().__init__(game)
        self.colours = {
            suit: frozenset(card for card in game.deck if card.suit == suit) for suit in OILER_SUITS
        }
        self.rank = rank = {card: game.rank(card) for card in game.deck}
        # The cards of its colour that beat each card.
        self.above = {
            card: frozenset(other for other in self.colours[card.suit] if rank[other] > rank[card])
            for card in game.deck
        }
        seen_by_all = [z for z in game.zones if z in WON or z.viewers == EVERYBODY]
        self._out_of_play = itemgetter(*seen_by_all)
        self._places_from = [
            [(seat, ON_TABLE[seat]) for seat in game.clockwise_from(first)] for first in game.seats
        ]
        # A card's strength under each colour of trumps.
        self.strength = {
            trumps: {card: rank[card] + 11 * (card.suit == trumps) for card in game.deck}
            for trumps in (None, *OILER_SUITS)
        }

    @abstractmethod
    def open_trick(self, state: State[T], seat: int, cards: list[Card]) -> tuple[Card, Heuristic]:
        """Which of `cards` to lead."""

    @abstractmethod
    def follow(self, state: State[T], seat: int, cards: list[Card]) -> tuple[Card, Heuristic]:
        """Which of `cards` to add to the trick."""

    def advise(self, view: View[T], seat: int, legal: Moves) -> Advice:
        advice = super().advise(view, seat, legal)
        for usual, turned in self.upside_down if self.game.lowest_wins else ():
            if advice.reason == usual:
                advice = advice._replace(reason=turned)
            if advice.nudge == usual:
                advice = advice._replace(nudge=turned)
        return advice

    def pick(self, state: State[T], seat: int, legal: Moves) -> tuple[Move, Heuristic]:
        if state.phase == "trump":
            hand = state.zones[HAND[seat]]
            return max(legal, key=lambda move: self._as_trumps(hand, suit_of(move))), LONGEST
        if len(legal) == 1:
            return legal[0], ONLY_CARD
        cards = [move.card for move in legal]
        card, heuristic = (self.follow if state.facts.led else self.open_trick)(state, seat, cards)
        return legal[cards.index(card)], heuristic

    def winning(self, table: State[T] | View[T]) -> tuple[int, Card]:
        """The seat and the card that are winning a trick that has been led."""
        # Every playout asks this at most moves, so the trick is not built first.
        facts, zones = table.facts, table.zones
        taker, best = facts.leader, None
        for seat, place in self._places_from[taker]:
            if not (played := zones[place]) or not (card := played[0]):
                break
            if best is None or self.game.beats(card, best, facts.trumps):
                taker, best = seat, card
        assert best is not None
        return taker, best

    def still_to_play(self, state: State[T], seat: int) -> list[int]:
        zones = state.zones
        return [other for other in self.game.seats if other != seat and not zones[ON_TABLE[other]]]

    def accounted_for(self, state: State[T], seat: int) -> set[Card]:
        """The cards that nobody else can play."""
        zones = state.zones
        return set(zones[HAND[seat]]).union(*self._out_of_play(zones))

    def holds(self, state: State[T], card: Card, rivals: list[int], safe: Set[Card]) -> bool:
        """Whether a winning card should stay so: none is higher, and no trump is to be feared."""
        if not rivals:
            return True
        if not self.above[card] <= safe or (self.game.loose_zeros and not card.value):
            return False
        trumps, lacks = state.facts.trumps, state.facts.lacks
        if trumps is None or trumps == card.suit or self.colours[trumps] <= safe:
            return True
        exhausted = self.colours[card.suit] <= safe
        return not any(
            (exhausted or card.suit in lacks[rival]) and trumps not in lacks[rival]
            for rival in rivals
        )

    def to_look_at(self, view: View[T], move: Move) -> Cards:
        if move.verb == "trump":
            return tuple(card for card in view.known(HAND[move.seat]) if card.suit == suit_of(move))
        return (move.card, self.winning(view)[1]) if view.facts.led else (move.card,)

    def candidates(self, view: View[T], seat: int, legal: Moves) -> Moves:
        """Of cards that no card in play comes between, and that score alike, one is enough."""
        moves = super().candidates(view, seat, legal)
        if view.phase != "play":
            return moves
        safe = self.accounted_for(self.any_world(view), seat)
        safe -= {card for _, card in self.game.trick_so_far(view.zones, view.facts)}
        kinds: dict[object, Move] = {}
        for move in moves:
            card = move.card
            loose = self.game.loose_zeros and not card.value
            kinds.setdefault((card.suit, self.above[card] - safe, self.prize(card), loose), move)
        return list(kinds.values())

    def is_small_ending(self, view: View[T], seat: int) -> bool:
        to_come = view.count(STOCK) // self.game.players if self.game.draws else 0
        tricks = view.count(HAND[seat]) + to_come
        return view.phase == "play" and tricks * self.game.players <= ENDING_CARDS

    def last_trick(self, state: State[T]) -> Trick | None:
        """The trick that is left once every hand has one card, and nobody has a choice."""
        facts, zones = state.facts, state.zones
        if facts.led or len(zones[HAND[facts.leader]]) > 1 or (self.game.draws and zones[STOCK]):
            return None
        order = self.game.clockwise_from(facts.leader)
        plays = tuple([(seat, zones[HAND[seat]][0]) for seat in order])
        return Trick(plays, self.game.taker(plays, facts.trumps)[0])

    def prize(self, card: Card) -> float:
        """What the card adds to a trick beyond being a card, from 0 to 1."""
        return 0

    def ruled_out(self, view: View[T]) -> RuledOut:
        return {
            hand: [{card for suit in lacks for card in self.colours[suit]}] * view.count(hand)
            for hand, lacks in zip(HAND, view.facts.lacks, strict=False)
        }

    def _as_trumps(self, hand: Cards, suit: str) -> int:
        return sum(LENGTH + self.rank[card] for card in hand if card.suit == suit)
