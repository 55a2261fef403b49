"""Defines the rules that trick games share: following, trumps, taking and drawing."""

from collections.abc import Sequence
from typing import ClassVar, TypedDict, cast

from cardtable.engine.about import Origin, Rule
from cardtable.engine.cards import OILER_DECK, OILER_SUITS, SUIT_NAMES, Card, Cards
from cardtable.engine.events import DEALT, EventKind
from cardtable.engine.moves import ONE_CARD, Move, arguments
from cardtable.engine.options import Flag, Options
from cardtable.engine.state import OVER, Draft, State
from cardtable.engine.zones import HAND, STOCK, WON
from cardtable.games.common import (
    COLLECTED,
    DREW,
    ON_TABLE,
    PLAYED,
    OneCard,
    Zones,
    not_held,
)
from cardtable.games.partnerships import PARTNER_RULE as PARTNER_RULE
from cardtable.games.partnerships import SidedGame
from cardtable.games.tricks.facts import BasicTrickFacts, T, Trick
from cardtable.words import Msg, Problem, msg, quote


class TrickWon(TypedDict):
    card: Card
    trick: Trick


class Trumps(TypedDict):
    suit: str
    colour: Msg
    card: Card | None


# The cards still lie in ON_TABLE.
TRICK_WON: EventKind[TrickWon] = EventKind(
    "trick-won", msg("{who} wins the trick with the {card}."), pace=1.5
)
DREW_SHOWN: EventKind[OneCard] = EventKind("drew-shown", msg("{who} draws the {card}."), pace=1.2)
TRUMP_TURNED: EventKind[Trumps] = EventKind(
    "trump-turned", msg("The {card} is turned up. Trumps: {colour}.")
)
TRUMP_CHOSEN: EventKind[Trumps] = EventKind("trump-chosen", msg("{who} chooses trumps: {colour}."))
TRUMP_SET: EventKind[Trumps] = EventKind("trump-set", msg("Trumps: {colour}."))

_MUST_FOLLOW = {
    "b": msg("Blue was led: play a blue."),
    "y": msg("Yellow was led: play a yellow."),
    "p": msg("Purple was led: play a purple."),
    "r": msg("Red was led: play a red."),
}
FOLLOW_RULE = Rule(msg("Play the colour that was led, if you have it."), "5y → 2y")
COLOUR_RULE = Rule(msg("The highest card of the colour led takes the trick."), "5y 8b 7y → 7y")
TRUMP_RULE = Rule(
    msg("The highest trump takes the trick. With no trump, the highest of the colour led does."),
    "icon:crown 2p > 9b",
)
_LOW_COLOUR_RULE = Rule(
    msg("The lowest card of the colour led takes the trick."), "5y 1b 3y → 3y", Origin.HOUSE
)
_LOW_TRUMP_RULE = Rule(
    msg("The lowest trump takes the trick. With no trump, the lowest of the colour led does."),
    "icon:crown 2p 9p → 2p",
    Origin.HOUSE,
)

LOWEST_WINS = Flag(
    key="lowest_wins",
    label=msg("Lowest wins"),
    help=msg("Low cards beat high ones."),
    house=True,
    inventive=True,
)


def _parse_colour(text: str) -> str:
    if text not in OILER_SUITS:
        raise Problem(msg('"{text}" is not a colour. Write b, y, p or r.', text=quote(text)))
    return text


ONE_COLOUR = arguments(_parse_colour)


def suit_of(move: Move) -> str:
    """The colour that a `trump` chooses."""
    suit: str = move.args[0]
    return suit


class TrickGame(SidedGame[T]):
    """The phases are "play", and "trump" while the seat to move chooses trumps."""

    verbs: ClassVar = {"play": ONE_CARD}

    hand_size = 11
    must_follow = True
    # Whether the seats draw from the stock after a trick, and whether they show what they draw.
    draws = False
    shows_draws = False
    # Whether a zero may always be played, and loses when it is led.
    loose_zeros = False
    has_trumps = False
    lowest_wins = False
    # Whether the score is in points, and not in cards won.
    for_points = False

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.lowest_wins = self.invented.get("lowest_wins", self.lowest_wins)
        self.deck = OILER_DECK
        self.zones = (*HAND[:players], *ON_TABLE[:players], *WON[:players])
        # A game that remembers more puts its own facts in their place.
        self.first_facts = cast(T, BasicTrickFacts((0,) * players, (frozenset(),) * players))
        self._plays = [{c: Move(seat, "play", (c,)) for c in self.deck} for seat in self.seats]
        self._order = [self.clockwise_from(seat) for seat in self.seats]

    def trick_so_far(self, zones: Zones, facts: T) -> tuple[tuple[int, Card], ...]:
        """Seat and card in the order played, from a state's zones and facts or a view's."""
        order = self._order[facts.leader]
        return tuple([(seat, card) for seat in order for card in zones[ON_TABLE[seat]] if card])

    def playable(self, hand: Cards, led: str | None) -> Sequence[Card]:
        if led is None or not self.must_follow:
            return hand
        following = [card for card in hand if card.suit == led]
        if following and self.loose_zeros:
            return [card for card in hand if card.suit == led or card.value == 0]
        return following or hand

    @property
    def taking_rule(self) -> Rule:
        if self.has_trumps:
            return _LOW_TRUMP_RULE if self.lowest_wins else TRUMP_RULE
        return _LOW_COLOUR_RULE if self.lowest_wins else COLOUR_RULE

    def rank(self, card: Card) -> int:
        """Its strength within its colour, from 0 to 10."""
        return 10 - card.value if self.lowest_wins else card.value

    def beats(self, card: Card, best: Card, trumps: str | None) -> bool:
        """Whether `card` takes over from the best card so far."""
        if self.loose_zeros and best.value == 0:
            return card.value > 0
        if card.suit != best.suit:
            return card.suit == trumps
        return card.value < best.value if self.lowest_wins else card.value > best.value

    def taker(self, plays: Sequence[tuple[int, Card]], trumps: str | None) -> tuple[int, Card]:
        """The play that is winning a trick, finished or not."""
        best = plays[0]
        for play in plays[1:]:
            if self.beats(play[1], best[1], trumps):
                best = play
        return best

    def deal(self, draft: Draft[T]) -> None:
        self.deal_hands(draft, self.hand_size)

    def deal_hands(self, draft: Draft[T], each: int) -> None:
        draft.phase, draft.turn = "play", draft.facts.leader
        draft.deal([HAND[seat] for seat in self._order[draft.turn]], each)
        draft.tell(DEALT)

    def set_trumps(
        self,
        draft: Draft[T],
        kind: EventKind[Trumps],
        suit: str,
        seat: int | None = None,
        card: Card | None = None,
    ) -> None:
        draft.facts = draft.facts._replace(trumps=suit, trump_card=card)
        draft.tell(kind, seat, suit=suit, colour=SUIT_NAMES[suit], card=card)

    def moves_now(self, state: State[T]) -> list[Move]:
        seat = state.turn
        if state.phase == "trump":
            return [Move(seat, "trump", (suit,)) for suit in OILER_SUITS]
        plays = self._plays[seat]
        return [plays[card] for card in self.playable(state.zones[HAND[seat]], state.facts.led)]

    def why_not(self, state: State[T], move: Move) -> Msg:
        if state.phase == "trump":
            return msg("Choose trumps first.")
        if move.verb == "trump":
            return msg("Trumps are already settled.")
        if move.card not in state.zones[HAND[move.seat]]:
            return not_held(move.card)
        assert state.facts.led is not None
        return _MUST_FOLLOW[state.facts.led]

    def perform(self, draft: Draft[T], move: Move) -> None:
        if move.verb == "trump":
            self.set_trumps(draft, TRUMP_CHOSEN, suit_of(move), move.seat)
            draft.phase, draft.turn = "play", draft.facts.leader
        else:
            self._play(draft, move.seat, move.card)

    def _play(self, draft: Draft[T], seat: int, card: Card) -> None:
        facts = draft.facts
        draft.move(card, HAND[seat], ON_TABLE[seat])
        if facts.led is None:
            draft.facts = facts._replace(led=card.suit)
        elif self.must_follow and card.suit != facts.led and (card.value or not self.loose_zeros):
            lacks = list(facts.lacks)
            lacks[seat] |= {facts.led}
            draft.facts = facts._replace(lacks=tuple(lacks))
        draft.tell(PLAYED, seat, card=card)
        following = (seat + 1) % self.players
        if following == facts.leader:
            self._finish_trick(draft)
        else:
            draft.turn = following

    def _finish_trick(self, draft: Draft[T]) -> None:
        facts = draft.facts
        plays = self.trick_so_far(draft.zones, facts)
        winner, card = self.taker(plays, facts.trumps)
        trick = Trick(plays, winner)
        draft.tell(TRICK_WON, winner, card=card, trick=trick)
        for seat, _ in plays:
            draft.move_all(ON_TABLE[seat], WON[winner])
        tricks = list(facts.tricks)
        tricks[winner] += 1
        draft.facts = facts._replace(
            tricks=tuple(tricks), leader=winner, led=None, last_trick=trick
        )
        draft.turn = winner
        draft.tell(COLLECTED, winner, n=self.players)
        if self.draws and draft.zones[STOCK]:
            for seat in self._order[winner]:
                self._draw(draft, seat)
        if not draft.zones[HAND[winner]]:
            self.finish_deal(draft)

    def _draw(self, draft: Draft[T], seat: int) -> None:
        (card,) = draft.draw(STOCK, HAND[seat])
        if self.shows_draws or card == draft.facts.trump_card:
            draft.reveal((card,))
            draft.tell(DREW_SHOWN, seat, card=card)
        else:
            if draft.facts.lacks[seat]:
                # The new card may be of any colour.
                lacks = list(draft.facts.lacks)
                lacks[seat] = frozenset()
                draft.facts = draft.facts._replace(lacks=tuple(lacks))
            draft.tell(DREW, seat)

    def finish_deal(self, draft: Draft[T]) -> None:
        draft.phase = OVER
