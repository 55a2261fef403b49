"""Defines a position in a game, and the draft on which a move writes the next one."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from cardtable.engine.cards import Card, Cards
from cardtable.engine.chance import Chance
from cardtable.engine.events import AnyEvent, Event, EventKind
from cardtable.engine.zones import EVERYBODY, STOCK, Zone

# Every move makes a state, and one that is frozen at run time takes four times as long to make.
# So it is mypy that refuses a change to a state, as it does a change to its zones.
if TYPE_CHECKING:
    from attrs import frozen as read_only
else:
    from attrs import define as read_only

F = TypeVar("F")

OVER = "over"


@read_only
class State(Generic[F]):
    zones: Mapping[Zone, Cards]
    # Who knows where a card is, beyond those who can see into its zone.
    seen: Mapping[Card, int]
    # A number for each card that tells nothing about its face, so that the table can follow
    # a face-down card as it moves. A shuffle deals the numbers out again.
    tokens: Mapping[Card, int]
    chance: Chance
    phase: str
    turn: int
    moves: int
    # What else the game must remember. Facts are public: they never hold a hidden card.
    facts: F

    @property
    def over(self) -> bool:
        return self.phase == OVER


class Beat(NamedTuple):
    """Pairs an event with how the table stood as it happened."""

    event: AnyEvent
    state: State[Any]


class Draft(Generic[F]):
    """A scratch copy of a state. Games change it freely, and the state it came from stays."""

    __slots__ = ("beats", "chance", "facts", "moves", "phase", "seen", "tokens", "turn", "zones")

    def __init__(self, state: State[F], beats: list[Beat] | None = None) -> None:
        self.zones = dict(state.zones)
        self.seen = state.seen
        self.tokens = state.tokens
        self.chance = state.chance
        self.phase = state.phase
        self.turn = state.turn
        self.moves = state.moves
        self.facts = state.facts
        self.beats = beats

    def freeze(self) -> State[F]:
        return State(
            # A draft that keeps no beats is frozen only once, when it is finished.
            self.zones if self.beats is None else self.zones.copy(),
            self.seen,
            self.tokens,
            self.chance,
            self.phase,
            self.turn,
            self.moves,
            self.facts,
        )

    def tell(self, kind: EventKind[Any], seat: int | None = None, /, **details: object) -> None:
        """Announce what has just been done. Search and simulation keep no beats."""
        if self.beats is not None:
            self.beats.append(Beat(Event(kind, seat, details), self.freeze()))

    def move(self, card: Card, source: Zone, target: Zone) -> None:
        held = list(self.zones[source])
        held.remove(card)
        self.zones[source] = tuple(held)
        self._land((card,), source, target)

    def draw(self, source: Zone, target: Zone, count: int = 1) -> Cards:
        """Move up to `count` cards from the front of `source`, and return them."""
        held = self.zones[source]
        cards = held[:count]
        self.zones[source] = held[count:]
        self._land(cards, source, target)
        return cards

    def move_all(self, source: Zone, target: Zone) -> Cards:
        return self.draw(source, target, len(self.zones[source]))

    def deal(self, targets: Iterable[Zone], each: int) -> None:
        """Deal from the stock, one card at a time round `targets`, while it lasts."""
        hands = tuple(targets)
        stock = self.zones[STOCK]
        dealt = stock[: each * len(hands)]
        self.zones[STOCK] = stock[len(dealt) :]
        for offset, hand in enumerate(hands):
            self._land(dealt[offset :: len(hands)], STOCK, hand)

    def reveal(self, cards: Iterable[Card], viewers: int = EVERYBODY) -> None:
        """Let `viewers` know these cards, wherever they go, until they are shuffled."""
        seen = dict(self.seen)
        for card in cards:
            seen[card] = seen.get(card, 0) | viewers
        self.seen = seen

    def conceal(self, cards: Cards) -> None:
        """Make these cards unknown again, wherever their zone hides them."""
        hidden = set(cards)
        self.seen = {card: who for card, who in self.seen.items() if card not in hidden}

    def shuffle(self, zone: Zone = STOCK) -> None:
        cards, self.chance = self.chance.shuffle(self.zones[zone])
        self.zones[zone] = cards
        tokens = dict(self.tokens)
        tokens.update(zip(cards, sorted(map(tokens.__getitem__, cards)), strict=True))
        self.tokens = tokens
        if self.seen:
            self.conceal(cards)

    def _land(self, cards: Cards, source: Zone, target: Zone) -> None:
        self.zones[target] += cards
        if source.viewers & ~target.viewers:
            self.reveal(cards, source.viewers)
