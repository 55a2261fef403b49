"""Defines Scopa: capture table cards with a card of the same value, or of their sum."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple, TypedDict

from cardtable.engine.about import About, Rule, Step
from cardtable.engine.cards import OILER_DECK, Card, Cards, parse_card
from cardtable.engine.events import DEALT, SHUFFLED, EventKind, Plain
from cardtable.engine.moves import ONE_CARD, Move
from cardtable.engine.options import Options
from cardtable.engine.state import OVER, Draft, State
from cardtable.engine.zones import EVERYBODY, HAND, STOCK, WON, Zone
from cardtable.games.common import COLLECTED, ON_TABLE, HowMany, OneCard, Zones, not_held, sole_best
from cardtable.games.partnerships import SidedGame
from cardtable.games.scopa.options import OPTIONS
from cardtable.games.scopa.points import POINT_NAMES, POINT_OPTIONS, Award, awards
from cardtable.games.scopa.rules_page import rules_page
from cardtable.words import Msg, Problem, Who, all_of, msg, nmsg

TABLE = Zone("table", 0, EVERYBODY)


class Capture(TypedDict):
    card: Card
    taken: Cards


class Sweep(TypedDict):
    # Whether it earns a point.
    scores: bool


class Totals(TypedDict):
    totals: tuple[Msg, ...]


# The card lies in ON_TABLE, and the cards `taken` are still in TABLE.
CAPTURED: EventKind[Capture] = EventKind(
    "captured", msg("{who} plays the {card} and captures: {taken}."), pace=1.3
)
DISCARDED: EventKind[OneCard] = EventKind(
    "discarded", msg("{who} leaves the {card} on the table."), sound="place"
)
SWEPT: EventKind[Sweep] = EventKind(
    "swept", msg("Scopa! {who} clears the table."), pace=1.8, sound="score"
)
LEFTOVERS: EventKind[HowMany] = EventKind(
    "leftovers",
    nmsg(
        "{who} captured last, and takes the {n} card left.",
        "{who} captured last, and takes the {n} cards left.",
    ),
    pace=1.6,
)
# In a match. The count-up comes between these two.
DEAL_ENDED: Plain = EventKind("deal-ended", msg("The deal is over."))
DEAL_ADDED: EventKind[Totals] = EventKind("deal-added", msg("The match so far. {totals}."), pace=4)

HAND_SIZE = 3
TABLE_SIZE = 4
# These points are certain as soon as they are won. The others wait for the end.
_WON_AT_ONCE = ("scopa", "settebello")


class ScopaFacts(NamedTuple):
    # By seat, in the whole match.
    sweeps: tuple[int, ...]
    last_capturer: int | None = None
    # The cards that have swept the table in this deal.
    crosswise: Cards = ()
    # Each side's points, for each finished deal of a match.
    deals: tuple[tuple[int, ...], ...] = ()


def capture(seat: int, card: Card, taken: Iterable[Card]) -> Move:
    """The move as `legal_moves` lists it."""
    return Move(seat, "capture", (card, *sorted(taken)))


def taken_by(move: Move) -> Cards:
    """The cards that a move takes from the table: none, if it is a discard."""
    return move.args[1:]


def _read_capture(words: list[str]) -> Cards:
    if len(words) < 2:
        raise Problem(msg("A capture names your card, then the cards that it takes."))
    return (parse_card(words[0]), *sorted(map(parse_card, words[1:])))


def _wrong_sum(cards: list[Card], wanted: int) -> Msg:
    values = [card.value for card in cards]
    text = msg("{sum} makes {total}, not {value}.")
    return text.fill(sum=" + ".join(map(str, values)), total=sum(values), value=wanted)


def _up_to(last: int) -> dict[str, bool]:
    return dict.fromkeys(("sums", *POINT_OPTIONS)[:last], True)


class Scopa(SidedGame[ScopaFacts]):
    name = "scopa"
    about = About(
        title=msg("Scopa"), practises=msg("Making numbers"), from_age=5, picture="7y = 3b 4r"
    )
    player_counts = (2, 3, 4)
    declared = OPTIONS
    ladder = (
        Step("equal", msg("Equal cards"), {}, "7y = 7b"),
        Step("sums", msg("Sums"), _up_to(1), "7y = 3b 4r", head_start=8),
        Step("scopa", POINT_NAMES["scopa"], _up_to(2), "icon:broom", head_start=1),
        Step("settebello", POINT_NAMES["settebello"], _up_to(3), "7y icon:star", head_start=1),
        Step("denari", POINT_NAMES["denari"], _up_to(4), "2y 4y 9y", head_start=1),
        Step("primiera", POINT_NAMES["primiera"], _up_to(5), "7b 7y 6p 1r", head_start=1),
    )
    verbs: ClassVar = {"capture": _read_capture, "discard": ONE_CARD}

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.sums: bool = self.options["sums"]
        self.make: int = self.invented.get("make", 0)
        self.equal_first: bool = self.invented.get("equal_first", False) and not self.make
        self.partnered = self.invented.get("pairs", False)
        self.must_capture: bool = self.options["must_capture"]
        self.scores_sweeps: bool = self.options["scopa"]
        self.scores_settebello: bool = self.options["settebello"]
        self.scores_yellows: bool = self.options["denari"]
        self.scores_primiera: bool = self.options["primiera"]
        self.match_to: int = self.invented.get("match_to", 0)
        self.takes_several = self.sums or bool(self.make)
        self.for_points = bool(self.match_to) or any(self.options[key] for key in POINT_OPTIONS)
        self.deck = OILER_DECK
        self.zones = (TABLE, *HAND[:players], *ON_TABLE[:players], *WON[:players])
        self.first_facts = ScopaFacts((0,) * players)

    def deal(self, draft: Draft[ScopaFacts]) -> None:
        draft.phase = "play"
        self._deal_hands(draft)
        draft.draw(STOCK, TABLE, TABLE_SIZE)
        draft.tell(DEALT)

    def _deal_hands(self, draft: Draft[ScopaFacts]) -> None:
        """The lead moves on with each deal of a match."""
        draft.turn = len(draft.facts.deals) % self.players
        draft.deal([HAND[seat] for seat in self.clockwise_from(draft.turn)], HAND_SIZE)

    def wanted(self, card: Card) -> int:
        """What the table cards that `card` takes must add up to."""
        return self.make - card.value if self.make else card.value

    def captures(self, card: Card, table: Cards) -> list[Cards]:
        """Every set of table cards that `card` can take, each in sorted order."""
        if not self.make and (self.equal_first or not self.sums):
            equals: list[Cards] = [(other,) for other in table if other.value == card.value]
            if equals or not self.sums:
                return equals
        partial: list[tuple[int, Cards]] = [(self.wanted(card), ())]
        for other in sorted(table):
            value = other.value
            partial += [(rest - value, (*cards, other)) for rest, cards in partial if rest >= value]
        return [cards for rest, cards in partial if cards and not rest]

    def moves_now(self, state: State[ScopaFacts]) -> list[Move]:
        seat, table = state.turn, state.zones[TABLE]
        captures: list[Move] = []
        discards: list[Move] = []
        for card in state.zones[HAND[seat]]:
            if found := self.captures(card, table):
                captures += [Move(seat, "capture", (card, *taken)) for taken in found]
            else:
                discards.append(Move(seat, "discard", (card,)))
        return captures if captures and self.must_capture else captures + discards

    def allows(self, state: State[ScopaFacts], move: Move) -> bool:
        if move.verb == "capture":
            move = capture(move.seat, move.card, taken_by(move))
        return super().allows(state, move)

    def why_not(self, state: State[ScopaFacts], move: Move) -> Msg:
        card, *taken = move.args
        table = state.zones[TABLE]
        if card not in state.zones[HAND[move.seat]]:
            return not_held(card)
        if move.verb == "discard":
            if self.captures(card, table):
                return msg("The {card} can capture. Look again!", card=card)
            return msg("Another of your cards can capture. Look again!")
        if not taken:
            return msg("Choose the cards to capture.")
        if missing := [other for other in taken if other not in table]:
            return msg("The {card} is not on the table.", card=missing[0])
        if len(set(taken)) < len(taken):
            return msg("Each card can be used only once.")
        if self.make:
            return _wrong_sum([card, *taken], self.make)
        if len(taken) == 1:
            text = msg("{other} is not the same as {value}.")
            return text.fill(other=taken[0].value, value=card.value)
        if not self.sums:
            return msg("Take just one card, with the same number as yours.")
        if self.equal_first and any(other.value == card.value for other in table):
            return msg("A card on the table has the same number as yours. Take just that one.")
        return _wrong_sum(taken, card.value)

    def perform(self, draft: Draft[ScopaFacts], move: Move) -> None:
        seat, card = move.seat, move.card
        if move.verb == "discard":
            draft.move(card, HAND[seat], TABLE)
            draft.tell(DISCARDED, seat, card=card)
        else:
            self._capture(draft, seat, card, taken_by(move))
        if self._hands_hold_cards(draft):
            # Only the uneven last deal of three players leaves a hand empty, and that is its end.
            draft.turn = (seat + 1) % self.players
        elif draft.zones[STOCK]:
            self._deal_hands(draft)
            draft.tell(DEALT)
        else:
            last = draft.facts.last_capturer
            if last is not None and (cards := draft.move_all(TABLE, WON[last])):
                draft.tell(LEFTOVERS, last, n=len(cards))
            if self.match_to:
                self._finish_deal(draft)
            else:
                draft.phase = OVER

    def _finish_deal(self, draft: Draft[ScopaFacts]) -> None:
        draft.tell(DEAL_ENDED)
        facts = draft.facts
        points = self._add_up(self.awards(draft.zones, facts))
        draft.facts = facts = facts._replace(deals=(*facts.deals, points))
        totals = self.totals(facts)
        lines = tuple(
            msg("{who}: {points}", who=all_of(map(Who, side)), points=total)
            for side, total in zip(self.sides, totals, strict=True)
        )
        draft.tell(DEAL_ADDED, totals=lines)
        ahead = self.with_added(self.for_each_seat(totals))[: len(self.sides)]
        if max(ahead) >= self.match_to and sole_best(ahead) is not None:
            draft.phase = OVER
            return
        for zone in self.zones:
            draft.move_all(zone, STOCK)
        draft.shuffle()
        draft.facts = ScopaFacts(facts.sweeps, deals=facts.deals)
        draft.tell(SHUFFLED)
        self.deal(draft)

    def _capture(self, draft: Draft[ScopaFacts], seat: int, card: Card, taken: Cards) -> None:
        draft.move(card, HAND[seat], ON_TABLE[seat])
        draft.tell(CAPTURED, seat, card=card, taken=taken)
        for other in taken:
            draft.move(other, TABLE, WON[seat])
        draft.move_all(ON_TABLE[seat], WON[seat])
        sweeps, _, crosswise, deals = draft.facts
        draft.facts = ScopaFacts(sweeps, seat, crosswise, deals)
        draft.tell(COLLECTED, seat, n=len(taken) + 1)
        if not draft.zones[TABLE] and (draft.zones[STOCK] or self._hands_hold_cards(draft)):
            sweeps = (*sweeps[:seat], sweeps[seat] + 1, *sweeps[seat + 1 :])
            draft.facts = ScopaFacts(sweeps, seat, (*crosswise, card), deals)
            draft.tell(SWEPT, seat, scores=self.scores_sweeps)

    def _hands_hold_cards(self, draft: Draft[ScopaFacts]) -> bool:
        return any(draft.zones[hand] for hand in HAND[: self.players])

    def awards(self, zones: Zones, facts: ScopaFacts) -> list[Award]:
        """How each side wins points in this deal. Empty where the score is simply cards."""
        if not self.for_points:
            return []
        won = self.won_by_sides(zones)
        sweeps = tuple(sum(card in own for card in facts.crosswise) for own in won)
        return awards(self.options, won, sweeps)

    def _add_up(self, found: list[Award]) -> tuple[int, ...]:
        return tuple(sum(award.points[side] for award in found) for side in range(len(self.sides)))

    def totals(self, facts: ScopaFacts) -> tuple[int, ...]:
        """Each side's points from the finished deals of a match."""
        return tuple(sum(deal[side] for deal in facts.deals) for side in range(len(self.sides)))

    def scores(self, state: State[ScopaFacts]) -> tuple[int, ...]:
        if self.match_to:
            return self.for_each_seat(self.totals(state.facts))
        if not self.for_points:
            return self.for_each_seat([len(cards) for cards in self.won_by_sides(state.zones)])
        found = self.awards(state.zones, state.facts)
        counted = [award for award in found if state.over or award.key in _WON_AT_ONCE]
        return self.for_each_seat(self._add_up(counted))

    def rules(self) -> list[Rule]:
        return rules_page(self)
