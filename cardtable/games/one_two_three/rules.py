"""Defines One, Two, Three!: turn up cards in turn, and be the first to slap a pair."""

from typing import ClassVar, NamedTuple, TypedDict

from attrs import frozen

from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import Card
from cardtable.engine.events import DEALT, EventKind, Plain
from cardtable.engine.game import Game
from cardtable.engine.moves import NOTHING, Move
from cardtable.engine.options import Flag, Number, Options
from cardtable.engine.state import OVER, Draft, State
from cardtable.engine.zones import EVERYBODY, Zone
from cardtable.games.common import (
    COLLECTED,
    MOVE_LIMIT,
    PILE,
    TOP,
    OneCard,
    deck_up_to,
    move_limit_rules,
)
from cardtable.words import Msg, Who, msg, nmsg

# The last card is on top.
CENTRE = Zone("centre", 0, EVERYBODY)


class Debt(TypedDict):
    payer: Who
    n: int


# The state of this beat is in the phase "slap" if the card makes a pair. No event announces a
# pair: spotting it is the game. Nor does the table give words to an event that names a quantity.
FLIPPED: EventKind[OneCard] = EventKind(
    "flipped", msg("{who} turns up the {card}."), pace=0, sound="flip", wordless=True
)
SLAPPED: Plain = EventKind("slapped", msg("{who} slaps first!"), pace=0.9, sound="slap")
CHALLENGED: EventKind[Debt] = EventKind(
    "challenged", nmsg("{payer} owes {n} card.", "{payer} owes {n} cards."), pace=0.5, wordless=True
)
DROPPED_OUT: Plain = EventKind("dropped-out", msg("{who} has no cards left."))

PENALTY_VALUES = (1, 2, 3)


@frozen(kw_only=True)
class SumOfTwo(Number):
    """Limits a sum to what two cards of the deck in play can make."""

    def span(self, others: Options) -> range:
        return range(self.low, 2 * others.get("top", TOP.default) + 1)


class OneTwoThreeFacts(NamedTuple):
    still_in: tuple[int, ...]
    # Who laid the top card of the centre.
    laid_by: int | None = None
    challenger: int | None = None
    # The flips that the seat to move still owes the challenger.
    owed: int = 0


class OneTwoThree(Game[OneTwoThreeFacts]):
    name = "one-two-three"
    about = About(
        title=msg("One, Two, Three!"),
        practises=msg("Seeing how many at a glance"),
        from_age=4,
        picture="1b 2y 3r",
    )
    player_counts = (2, 3, 4)
    declared = (
        TOP,
        Flag(
            key="penalties",
            label=msg("The 1, 2 and 3"),
            help=msg("After a 1, 2 or 3, the next player owes that many cards."),
        ),
        MOVE_LIMIT,
        SumOfTwo(
            key="slap_sum",
            label=msg("Slap a sum"),
            help=msg("Slap two cards that add up to this number."),
            default=0,
            low=2,
            high=20,
            zero=msg("Equal cards"),
            house=True,
            inventive=True,
        ),
    )
    ladder = (
        Step("to-4", msg("Cards up to 4"), {"top": 4}, "3b = 3r"),
        Step("all", msg("The whole deck"), {}, "8y = 8p"),
        Step("penalties", msg("The 1, 2 and 3"), {"penalties": True}, "1b 2y 3r", from_age=6),
    )
    verbs: ClassVar = {"flip": NOTHING, "slap": NOTHING}
    race_verb = "slap"

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.penalties: bool = self.options["penalties"]
        self.slap_sum: int = self.invented.get("slap_sum", 0)
        self.move_limit = self.options["turn_limit"]
        self.deck = deck_up_to(self.options["top"])
        self.zones = (CENTRE, *PILE[:players])
        self.first_facts = OneTwoThreeFacts(tuple(self.seats))
        self._flips = [Move(seat, "flip") for seat in self.seats]
        self._slaps = [Move(seat, "slap") for seat in self.seats]

    def go_together(self, under: Card, over: Card) -> bool:
        """Whether two neighbours are a pair, if different players laid them."""
        if self.slap_sum:
            return under.value + over.value == self.slap_sum
        return under.value == over.value

    @property
    def practises(self) -> Msg:
        return msg("Adding at a glance") if self.slap_sum else super().practises

    @property
    def call_to_slap(self) -> Msg:
        if self.slap_sum:
            return msg("Look! Two cards add up to {total}: slap them.", total=self.slap_sum)
        return msg("Look! Two cards show the same number: slap them.")

    def deal(self, draft: Draft[OneTwoThreeFacts]) -> None:
        draft.phase = "flip"
        draft.deal(PILE[: self.players], len(self.deck))
        draft.tell(DEALT)

    def waiting_for(self, state: State[OneTwoThreeFacts]) -> tuple[int, ...]:
        return state.facts.still_in if state.phase == "slap" else (state.turn,)

    def moves_now(self, state: State[OneTwoThreeFacts]) -> list[Move]:
        if state.phase == "slap":
            return [self._slaps[seat] for seat in state.facts.still_in]
        return [self._flips[state.turn]]

    def still_playing(self, state: State[OneTwoThreeFacts]) -> tuple[int, ...]:
        return state.facts.still_in

    def why_wait(self, state: State[OneTwoThreeFacts], move: Move) -> Msg:
        if move.seat not in state.facts.still_in:
            return msg("You have no cards left.")
        return self.why_not(state, move) if move.verb == "slap" else super().why_wait(state, move)

    def why_not(self, state: State[OneTwoThreeFacts], move: Move) -> Msg:
        if move.verb == "flip":
            return self.call_to_slap
        centre = state.zones[CENTRE]
        if len(centre) > 1 and self.go_together(*centre[-2:]):
            return msg("One player laid both cards, so they are not a pair.")
        if self.slap_sum:
            return msg("Slap only when two cards in a row add up to {total}.", total=self.slap_sum)
        return msg("Slap only when two cards in a row show the same number.")

    def perform(self, draft: Draft[OneTwoThreeFacts], move: Move) -> None:
        if move.verb == "slap":
            draft.phase = "flip"
            draft.tell(SLAPPED, move.seat)
            self._collect(draft, move.seat)
            self._drop_out(draft)
        else:
            self._flip(draft, move.seat)
        if len(draft.facts.still_in) == 1:
            if draft.zones[CENTRE]:
                self._collect(draft, draft.facts.still_in[0])
            draft.phase = OVER

    def _flip(self, draft: Draft[OneTwoThreeFacts], seat: int) -> None:
        still_in, laid_by, challenger, owed = draft.facts
        centre = draft.zones[CENTRE]
        (card,) = draft.draw(PILE[seat], CENTRE)
        draft.facts = OneTwoThreeFacts(still_in, seat, challenger, max(owed - 1, 0))
        if centre and self.go_together(centre[-1], card) and laid_by != seat:
            draft.phase = "slap"
        draft.tell(FLIPPED, seat, card=card)
        if draft.phase == "slap":
            return
        if self.penalties and card.value in PENALTY_VALUES:
            draft.facts = OneTwoThreeFacts(still_in, seat, seat, card.value)
            self._pass_turn(draft, seat)
            if draft.turn != seat:
                draft.tell(CHALLENGED, seat, payer=Who(draft.turn), n=card.value)
        elif challenger is None:
            self._pass_turn(draft, seat)
        elif owed == 1 or not draft.zones[PILE[seat]]:
            self._collect(draft, challenger)
            self._drop_out(draft)

    def _pass_turn(self, draft: Draft[OneTwoThreeFacts], seat: int) -> None:
        self._drop_out(draft)
        still_in = draft.facts.still_in
        draft.turn = next((other for other in still_in if other > seat), still_in[0])

    def _drop_out(self, draft: Draft[OneTwoThreeFacts]) -> None:
        for seat in draft.facts.still_in:
            if not draft.zones[PILE[seat]] and seat != draft.facts.challenger:
                others = tuple(other for other in draft.facts.still_in if other != seat)
                draft.facts = draft.facts._replace(still_in=others)
                draft.tell(DROPPED_OUT, seat)

    def _collect(self, draft: Draft[OneTwoThreeFacts], seat: int) -> None:
        cards = draft.move_all(CENTRE, PILE[seat])
        draft.conceal(cards)
        draft.facts = OneTwoThreeFacts(draft.facts.still_in)
        draft.turn = seat
        draft.tell(COLLECTED, seat, n=len(cards))

    def scores(self, state: State[OneTwoThreeFacts]) -> tuple[int, ...]:
        return tuple(len(state.zones[PILE[seat]]) for seat in self.seats)

    def _slap_rule(self) -> Rule:
        if not (total := self.slap_sum):
            return Rule(
                msg("The same number twice? Slap first to take the pile!"), "3r = 3b icon:hand"
            )
        text = msg(
            "Two cards in a row add up to {total}? Slap first to take the pile!", total=total
        )
        larger = min(total // 2 + 1, self.options["top"])
        return Rule(text, f"{larger}r + {total - larger}b = {total}", Origin.HOUSE)

    def rules(self) -> list[Rule]:
        rules = [
            Rule(msg("Take turns to turn up a card in the middle."), "back → 3r"),
            self._slap_rule(),
        ]
        if self.penalties:
            rules += [
                Rule(
                    msg("After your 1, 2 or 3, the next player turns up that many cards."),
                    "2y → back back",
                ),
                Rule(
                    msg("If one is a 1, 2 or 3, the next player owes. If not, you take the pile."),
                    "1b 2y 3r",
                ),
            ]
        out = (
            msg("With no cards you are out, unless somebody still owes you.")
            if self.penalties
            else msg("With no cards you are out.")
        )
        return [
            *rules,
            Rule(out, "icon:close", Origin.RULING),
            Rule(msg("The last player with cards wins."), "icon:trophy"),
            *move_limit_rules(self.move_limit),
        ]
