"""In Product both players choose two cards, and the higher product takes all four."""

from itertools import combinations
from typing import ClassVar, NamedTuple, TypedDict

from attrs import evolve

from cardtable.coach.facts import Fact
from cardtable.coach.operations import MULTIPLY
from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import Card, Cards, parse_card
from cardtable.engine.events import DEALT, EventKind, Plain
from cardtable.engine.game import Game
from cardtable.engine.moves import Move, arguments
from cardtable.engine.options import Choice, Flag, Options
from cardtable.engine.state import OVER, Draft, State
from cardtable.engine.zones import HAND, STOCK, WON, zone_per_seat
from cardtable.games.card_pairs import OPERATION_NAMED, fact_of_pair
from cardtable.games.common import COLLECTED, TOP, not_held, sole_best
from cardtable.games.decks import (
    DECK,
    HIGHEST_CARD,
    OILER,
    STANDARD,
    cards_in,
    court_cards_rule,
    in_suits_of,
)
from cardtable.games.product.times_tables import TABLES, TIMES_TABLES
from cardtable.games.product.wording import WORDING
from cardtable.words import Msg, Problem, all_of, msg

# A seat's two cards: face down, and known to it alone, until `ProductFacts.turned`.
CHOSEN = zone_per_seat("chosen")


class Pairs(TypedDict):
    # These two are by seat.
    pairs: tuple[Cards, ...]
    products: tuple[int, ...]
    # None on a tie.
    winner: int | None


class Turned(Pairs):
    first: Msg
    second: Msg


class Compared(Pairs):
    high: int
    low: int


CHOSE: Plain = EventKind("chose", msg("{who} lays two cards face down."), pace=0.3, sound="place")
TURNED: EventKind[Turned] = EventKind(
    "turned", msg("The cards are turned up: {first} against {second}."), pace=1.3
)
COMPARED: EventKind[Compared] = EventKind(
    "compared", msg("{high} is more than {low}: {who} wins."), pace=2.2
)
COMPARED_LOW: EventKind[Compared] = EventKind(
    "compared-low", msg("{low} is less than {high}: {who} wins."), pace=2.2
)
TIED: EventKind[Compared] = EventKind(
    "tied", msg("Both make {high}, so each keeps their own."), pace=2.2
)

HAND_SIZE = 6
_TWO_CARDS = arguments(parse_card, parse_card)


class RoundResult(NamedTuple):
    pairs: tuple[Cards, ...]
    products: tuple[int, ...]
    winner: int | None


class ProductFacts(NamedTuple):
    turned: bool = False
    last: RoundResult | None = None


def choose(seat: int, first: Card, second: Card) -> Move:
    """Returns the move as `legal_moves` lists it."""
    return Move(seat, "play", tuple(sorted((first, second))))


def _read_pair(words: list[str]) -> Cards:
    return tuple(sorted(_TWO_CARDS(words)))


class Product(Game[ProductFacts]):
    name = "product"
    about = About(
        title=msg("Product"),
        practises=msg("Times tables"),
        from_age=7,
        picture="3p × 4y",
        stars_for_sticker=3,
    )
    player_counts = (2,)
    declared = (
        TABLES,
        Choice(
            key="operation",
            label=msg("The calculation"),
            help=msg("What you do with your two numbers."),
            default="product",
            choices={key: WORDING[each].name for key, each in OPERATION_NAMED.items()},
            house=True,
            inventive=True,
        ),
        Flag(
            key="lowest_wins",
            label=msg("Lowest wins"),
            help=msg("The lower result takes the cards."),
            house=True,
            inventive=True,
        ),
        evolve(HIGHEST_CARD, house=True, inventive=True),
        DECK,
    )
    ladder = (
        Step(
            "tables-2-5-10",
            msg("The 2, 5 and 10 tables"),
            {"tables": "1-2-5-10"},
            "2b × 5r",
            head_start=2,
        ),
        Step("tables-3-4", msg("The 3 and 4 tables"), {"tables": "3-4"}, "3p × 4y", head_start=2),
        Step(
            "tables-6-9",
            msg("The 6 to 9 tables"),
            {"tables": "6-7-8-9"},
            "6y × 8b",
            from_age=8,
            head_start=2,
        ),
        Step(
            "product",
            msg("The whole deck"),
            {},
            "10r × 7p",
            from_age=8,
            start_from_age=9,
            head_start=4,
        ),
        Step(
            "to-12",
            msg("Cards up to 12"),
            {"deck": STANDARD, "top": 12},
            "12h × 11s",
            from_age=8,
            head_start=4,
        ),
    )
    verbs: ClassVar = {"play": _read_pair}

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.operation = OPERATION_NAMED[self.invented.get("operation", "product")]
        self.wording = WORDING[self.operation]
        self._pack: str = self.invented.get("deck", OILER)
        if "tables" in self.invented and self._pack != OILER:
            raise Problem(msg('For the option "tables", the option "deck" must be oiler.'))
        self.lowest_wins: bool = self.invented.get("lowest_wins", False)
        self.top: int = self.invented.get("top", TOP.default)
        multiplies = self.operation is MULTIPLY
        self.tables = TIMES_TABLES.get(self.invented.get("tables", "")) if multiplies else None
        self.deck = self.tables.deck if self.tables else cards_in(self._pack, self.top)
        # Computer players compare millions of pairs.
        values = range(max(self.deck).value + 1)
        self._results = [
            [fact_of_pair(self.operation, a, b).result for b in values] for a in values
        ]
        self.zones = (*HAND[:players], *CHOSEN[:players], *WON[:players])
        self.first_facts = ProductFacts()

    @property
    def practises(self) -> Msg:
        if self.tables:
            return msg("The {tables} times tables", tables=all_of(self.tables.values))
        return self.wording.practises if "operation" in self.invented else super().practises

    def changed_options(self, changes: Options) -> Options:
        """The small decks for the times tables are made of Oiler cards."""
        wanted = {**self.options, **changes}
        if changes.get("tables", TABLES.default) != TABLES.default:
            wanted["deck"] = OILER
        elif wanted.get("deck") == STANDARD:
            wanted["tables"] = TABLES.default
        return wanted | {"top": min(wanted["top"], HIGHEST_CARD.span(wanted)[-1])}

    def fact(self, pair: Cards) -> Fact:
        first, second = pair
        return fact_of_pair(self.operation, first.value, second.value)

    def result(self, pair: Cards) -> int:
        first, second = pair
        return self._results[first.value][second.value]

    def strength(self, pair: Cards) -> int:
        """Returns a number that is higher for the pair that wins."""
        return -self.result(pair) if self.lowest_wins else self.result(pair)

    def deal(self, draft: Draft[ProductFacts]) -> None:
        draft.phase = "play"
        if self.tables:
            for seat, hand in enumerate(self.tables.next_hands(draft.zones[STOCK])):
                for card in hand:
                    draft.move(card, STOCK, HAND[seat])
        else:
            draft.deal(HAND[: self.players], HAND_SIZE)
        draft.tell(DEALT)

    def waiting_for(self, state: State[ProductFacts]) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if not state.zones[CHOSEN[seat]])

    def moves_now(self, state: State[ProductFacts]) -> list[Move]:
        return [
            Move(seat, "play", pair)
            for seat in self.waiting_for(state)
            for pair in combinations(sorted(state.zones[HAND[seat]]), 2)
        ]

    def allows(self, state: State[ProductFacts], move: Move) -> bool:
        return super().allows(state, choose(move.seat, *move.args))

    def why_wait(self, state: State[ProductFacts], move: Move) -> Msg:
        return msg("You have chosen your cards. Wait for the other player.")

    def why_not(self, state: State[ProductFacts], move: Move) -> Msg:
        if missing := [card for card in move.args if card not in state.zones[HAND[move.seat]]]:
            return not_held(missing[0])
        return msg("Choose two different cards.")

    def perform(self, draft: Draft[ProductFacts], move: Move) -> None:
        seat = move.seat
        for card in move.args:
            draft.move(card, HAND[seat], CHOSEN[seat])
        draft.tell(CHOSE, seat)
        if not draft.zones[CHOSEN[1 - seat]]:
            draft.turn = 1 - seat
            return
        self._compare_pairs(draft)
        draft.turn = 0
        if not draft.zones[HAND[seat]]:
            if draft.zones[STOCK]:
                self.deal(draft)
            else:
                draft.phase = OVER

    def _compare_pairs(self, draft: Draft[ProductFacts]) -> None:
        pairs = tuple(draft.zones[CHOSEN[seat]] for seat in self.seats)
        products = tuple(map(self.result, pairs))
        winner = sole_best([self.strength(pair) for pair in pairs])
        result = RoundResult(pairs, products, winner)
        details = result._asdict()
        draft.reveal(pairs[0] + pairs[1])
        draft.facts = ProductFacts(True, draft.facts.last)
        first, second = (self.operation.written(*self.fact(pair).operands) for pair in pairs)
        draft.tell(TURNED, first=first, second=second, **details)
        kind = TIED if winner is None else COMPARED_LOW if self.lowest_wins else COMPARED
        draft.tell(kind, winner, high=max(products), low=min(products), **details)
        for taker in self.seats if winner is None else (winner,):
            taken: Cards = ()
            for seat in (taker,) if winner is None else self.seats:
                taken += draft.move_all(CHOSEN[seat], WON[taker])
            draft.facts = ProductFacts(
                any(draft.zones[CHOSEN[seat]] for seat in self.seats), result
            )
            draft.tell(COLLECTED, taker, n=len(taken))

    def scores(self, state: State[ProductFacts]) -> tuple[int, ...]:
        return tuple(len(state.zones[WON[seat]]) for seat in self.seats)

    def rules(self) -> list[Rule]:
        wording = self.wording
        pair, less, same = wording.examples
        made = self.result(tuple(map(parse_card, pair.split())))
        worked = f"{pair.replace(' ', f' {self.operation.symbol} ')} → {made}"
        origin = Origin.HOUSE if "operation" in self.invented else Origin.ORIGINAL
        rules = [
            Rule(msg("Both players lay two cards face down."), "back back"),
            Rule(wording.instruction, worked, origin),
            Rule(wording.lower_wins, f"{less} < {pair}", Origin.HOUSE)
            if self.lowest_wins
            else Rule(wording.higher_wins, f"{pair} > {less}"),
            Rule(wording.tie, f"{pair} = {same}", Origin.RULING),
            Rule(msg("When the cards run out, whoever has won the most wins."), "icon:trophy"),
        ]
        if self.tables:
            text = msg("Play with every {values}, and a few other cards, shared among the hands.")
            picture = " ".join(f"{value}b" for value in self.tables.values)
            rules.insert(
                0, Rule(text.fill(values=all_of(self.tables.values)), picture, Origin.HOUSE)
            )
        elif self.top > TOP.default:
            rules.insert(0, court_cards_rule(self.top))
        elif self._pack == STANDARD:
            text = msg("Play with the cards from 1 to {top}.", top=self.top)
            rules.insert(0, Rule(text, f"1b → {self.top}b", Origin.HOUSE))
        elif "top" in self.invented:
            text = msg("Play with the cards from 0 to {top}.", top=self.top)
            rules.insert(0, Rule(text, f"0b → {self.top}b", Origin.HOUSE))
        return [evolve(each, picture=in_suits_of(self._pack, each.picture)) for each in rules]
