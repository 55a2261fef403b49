"""Defines the base class of every game. An instance is one set of rules, and holds no play."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from cardtable.engine.about import About, Rule, Step
from cardtable.engine.cards import Cards
from cardtable.engine.chance import Chance
from cardtable.engine.events import SHUFFLED
from cardtable.engine.handicaps import HANDICAPS, Handicap, HarderRule, read_handicaps
from cardtable.engine.moves import ArgumentReader, Move, Refusal, parse_move
from cardtable.engine.options import Option, Options, resolve_options
from cardtable.engine.state import OVER, Beat, Draft, F, State
from cardtable.engine.zones import EVERYBODY, HAND, STOCK, Zone
from cardtable.words import Msg, Problem, Who, msg, nmsg, quote


class Outcome(NamedTuple):
    state: State[Any]
    beats: tuple[Beat, ...]


class Game(ABC, Generic[F]):
    name: ClassVar[str]
    about: ClassVar[About]
    player_counts: ClassVar[tuple[int, ...]]
    usual_players: ClassVar[int] = 2
    declared: ClassVar[tuple[Option, ...]] = ()
    ladder: ClassVar[tuple[Step, ...]]
    # Options that are offered beside every step of the ladder, to be laid over the step's own.
    long_game: ClassVar[Options] = {}
    verbs: ClassVar[Mapping[str, ArgumentReader]]
    lowest_score_wins: ClassVar[bool] = False
    # The move that the seats race to make, and the one that a clock makes when its time is up.
    race_verb: ClassVar[str] = ""
    clock_verb: ClassVar[str] = "time"
    # Whether people at one screen show their hands, unless they choose the curtain.
    open_handed: ClassVar[bool] = False
    # Whether starting is worth so much that two players should start a game each, and add them up.
    has_return_game: ClassVar[bool] = False

    # A game sets these in its __init__. The stock is always among the zones.
    deck: Cards
    zones: Sequence[Zone]
    first_facts: F
    move_limit = 0
    minutes = 0
    partnered = False

    def __init_subclass__(cls, **arguments: Any) -> None:
        """A game's own option or class attribute takes the place of an inherited inventive one."""
        super().__init_subclass__(**arguments)
        own = {option.key for option in cls.declared if not option.inventive}
        cls.declared = tuple(
            option
            for option in cls.declared
            if not option.inventive
            or (
                option.key not in own
                and vars(cls).get(option.key, option.default) == option.default
            )
        )

    def __init__(self, players: int, options: Options) -> None:
        if players not in self.player_counts:
            message = msg('"players" is {players}, but this game can have: {counts}.')
            raise Problem(message.fill(players=quote(players), counts=self.player_counts))
        self.players = players
        self.seats = range(players)
        shared = {key: value for key, value in options.items() if key != HANDICAPS}
        self.options = resolve_options(self.declared, players, shared)
        self.handicaps = read_handicaps(options.get(HANDICAPS), players, self.harder_rules)
        if any(written := [each.to_json() for each in self.handicaps]):
            self.options[HANDICAPS] = written
        # The inventive options that are in use. A game reads them here, since a subclass may
        # declare none of them.
        self.invented = {
            option.key: self.options[option.key]
            for option in self.declared
            if option.inventive and self.options[option.key] != option.default
        }

    @property
    def declared_in_use(self) -> list[Option]:
        """Lists the options worth showing: all but the inventive ones left at their default."""
        return [each for each in self.declared if not each.inventive or each.key in self.invented]

    def __reduce__(self) -> tuple[Any, ...]:
        # Worker processes rebuild the look-up tables; they need not be sent.
        return type(self), (self.players, self.options)

    # What each game says for itself.

    @abstractmethod
    def deal(self, draft: Draft[F]) -> None:
        """Lay out a shuffled stock, and set the first phase."""

    @abstractmethod
    def moves_now(self, state: State[F]) -> list[Move]:
        """Every legal move of every seat, in a game that is not over."""

    @abstractmethod
    def perform(self, draft: Draft[F], move: Move) -> None:
        """Carry out a legal move, and all that follows from it."""

    @abstractmethod
    def why_not(self, state: State[F], move: Move) -> Msg:
        """Why a move is not legal, although its seat may move."""

    @abstractmethod
    def scores(self, state: State[F]) -> tuple[int, ...]: ...

    @abstractmethod
    def rules(self) -> list[Rule]:
        """The rules page for the options in force."""

    @property
    def practises(self) -> Msg:
        """What a child practises under the options in force."""
        return self.about.practises

    def changed_options(self, changes: Options) -> Options:
        """The options after a person changes some. A game may change others to go with them."""
        return {**self.options, **changes}

    def harder_rules(self, own: Options) -> Mapping[str, HarderRule]:
        """The rules that a seat with these `own` rules may play by. It may read only `options`."""
        return {}

    def waiting_for(self, state: State[F]) -> tuple[int, ...]:
        """The seats that may move, in a game that is not over."""
        return (state.turn,)

    def still_playing(self, state: State[F]) -> tuple[int, ...]:
        """The seats that are not out, in a game that goes on without them."""
        return tuple(self.seats)

    def is_automatic(self, state: State[F]) -> bool:
        """Whether each seat has only one move here, which the host makes for people too."""
        return False

    def allows(self, state: State[F], move: Move) -> bool:
        return move in self.moves_now(state)

    def winners(self, state: State[F]) -> tuple[int, ...]:
        scores = self.with_added(self.scores(state))
        best = min(scores) if self.lowest_score_wins else max(scores)
        return tuple(seat for seat in self.seats if scores[seat] == best and state.over)

    # What every game does alike.

    @classmethod
    def first_step(cls, age: int | None = None) -> Step:
        """Where a child of this age starts on the ladder. A guest has no age."""
        starts = [s for s in cls.ladder if s.start_from_age]
        return [cls.ladder[0], *(s for s in starts if age is None or age >= s.start_from_age)][-1]

    def with_handicaps(self, handicaps: Sequence[Handicap] = ()) -> Self:
        """The same rules with a handicap for each seat, or with none."""
        written = [each.to_json() for each in handicaps] or None
        return type(self)(self.players, {**self.options, HANDICAPS: written})

    def with_added(self, scores: Sequence[int]) -> tuple[int, ...]:
        """Each seat's score with its head start and its first game. Partners share theirs."""
        added = [each.added for each in self.handicaps]
        if self.partnered:
            added = [sum(added[seat % 2 :: 2]) for seat in self.seats]
        return tuple(map(sum, zip(scores, added, strict=True)))

    def handicaps_in_words(self, names: Sequence[str] = ()) -> list[Msg]:
        return [
            words
            for seat, each in enumerate(self.handicaps)
            for words in each.in_words(names[seat] if names else Who(seat), self.harder_rules)
        ]

    def start(self, chance: Chance) -> Outcome:
        zones: dict[Zone, Cards] = {**dict.fromkeys(self.zones, ()), STOCK: self.deck}
        tokens = dict(zip(self.deck, count()))
        beats: list[Beat] = []
        draft = Draft(State(zones, {}, tokens, chance, "deal", 0, 0, self.first_facts), beats)
        draft.shuffle()
        draft.tell(SHUFFLED)
        self.deal(draft)
        return Outcome(draft.freeze(), tuple(beats))

    def legal_moves(self, state: State[F]) -> list[Move]:
        return [] if state.phase == OVER else self.moves_now(state)

    def actors(self, state: State[F]) -> tuple[int, ...]:
        return () if state.phase == OVER else self.waiting_for(state)

    def is_race(self, state: State[F]) -> bool:
        moves = self.legal_moves(state) if self.race_verb else []
        return any(move.verb == self.race_verb for move in moves)

    def objection(self, state: State[F], move: Move) -> Msg | None:
        """Why the move cannot be made, or None if it can."""
        if state.over:
            return msg("The game is over.")
        if move.seat not in self.seats:
            return msg("There is no seat {seat} in this game.", seat=move.seat)
        if move.seat not in self.waiting_for(state):
            return self.why_wait(state, move)
        return None if self.allows(state, move) else self.why_not(state, move)

    def why_wait(self, state: State[F], move: Move) -> Msg:
        """Why this move's seat may not move at all just now."""
        return msg("It is not your turn.")

    def apply(self, state: State[F], move: Move) -> Outcome:
        """The next state and what happened on the way, or a Refusal."""
        if objection := self.objection(state, move):
            raise Refusal(objection)
        beats: list[Beat] = []
        return Outcome(self.advance(state, move, beats), tuple(beats))

    def advance(self, state: State[F], move: Move, beats: list[Beat] | None = None) -> State[F]:
        """The quick path for search and simulation: `move` must come from `legal_moves`."""
        draft = Draft(state, beats)
        draft.moves += 1
        self.perform(draft, move)
        if draft.moves == self.move_limit:
            draft.phase = OVER
        return draft.freeze()

    def dealing_rule(self) -> Rule:
        """How to begin, for people with real cards."""
        zones = self.start(Chance()).state.zones
        if not zones[STOCK] and HAND[0] not in zones:
            return Rule(msg("Deal all the cards into face-down piles."), "back back")
        each = len(zones.get(HAND[0], ()))
        face_up = sum(len(cards) for zone, cards in zones.items() if zone.viewers == EVERYBODY)
        text = msg("Cards in each hand: {each}. Cards face up on the table: {face_up}.")
        if not face_up:
            text = nmsg("Deal {n} card each.", "Deal {n} cards each.", n=each)
        elif not each:
            text = nmsg("Lay out {n} card, face up.", "Lay out {n} cards, face up.", n=face_up)
        return Rule(text.fill(each=each, face_up=face_up), "icon:cards")

    def parse(self, text: str) -> Move:
        return parse_move(text, self.verbs)

    def clockwise_from(self, seat: int) -> list[int]:
        return [(seat + step) % self.players for step in self.seats]


AnyGame = Game[Any]
G = TypeVar("G", bound=AnyGame)
